//! What lies behind the secret: the page's files, its words, its pictures and its socket.

use super::{Shared, socket};
use crate::picture::{Sprite, palette};
use crate::text::Language;
use crate::web::broadcast;
use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use std::sync::Arc;
use tower_http::compression::CompressionLayer;

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const CSS: &str = "text/css; charset=utf-8";
pub(super) const SVG: &str = "image/svg+xml";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const JSON: &str = "application/json";

macro_rules! page_files {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../page/", $name)))),+] };
}

const FILES: &[(&str, &str)] = page_files! {
    "parts.css" "layout.css" "die.css" "task.css" "main.js" "board.js" "connection.js" "controls.js" "die.js" "dom.js" "effects.js"
    "log.js" "players.js" "podium.js" "playback.js" "reactions.js" "seats.js" "sheets.js" "signs.js"
    "sound.js" "storage.js" "task.js"
};

type Found = Result<Response, StatusCode>;

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(async || typed(HTML, include_str!("../page/index.html"))))
        .route("/palette.css", get(async || typed(CSS, palette::style_sheet())))
        .route("/{file}", get(file))
        .route("/words/{language}", get(words))
        .route("/art/{name}", get(art))
        .route("/board/{key}", get(board))
        .layer(CompressionLayer::new())
        .route("/socket", get(socket::open))
        .with_state(shared)
}

pub(super) fn typed(kind: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, kind)], body.into()).into_response()
}

fn picture(svg: impl Into<Body>) -> Response {
    let mut response = typed(SVG, svg);
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("private, max-age=86400"));
    response
}

async fn file(Path(wanted): Path<String>) -> Found {
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted).ok_or(StatusCode::NOT_FOUND)?;
    Ok(typed(if name.ends_with(".css") { CSS } else { SCRIPT }, text))
}

async fn words(Path(language): Path<String>) -> Found {
    let language: Language = language.parse().map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(typed(JSON, serde_json::json!(broadcast::words(language)).to_string()))
}

async fn art(Path(name): Path<String>) -> Found {
    Sprite::named(&name).map(|sprite| picture(sprite.svg())).ok_or(StatusCode::NOT_FOUND)
}

async fn board(State(shared): State<Arc<Shared>>, Path(key): Path<String>) -> Found {
    let published = shared.published();
    let board = published.messages.as_ref().map(|messages| &messages.board).filter(|board| board.key == key);
    board.map(|board| picture(board.svg.clone())).ok_or(StatusCode::NOT_FOUND)
}
