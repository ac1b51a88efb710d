//! What lies behind the secret: the page's files, its words, its pictures and its socket.

use super::{Shared, socket};
use crate::picture::{Sprite, palette};
use crate::text::Language;
use crate::web::broadcast::{self, PageBoard};
use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use std::sync::Arc;
use tower_http::compression::{CompressionLayer, CompressionLevel};

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const CSS: &str = "text/css; charset=utf-8";
pub(super) const SVG: &str = "image/svg+xml";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const JSON: &str = "application/json";

macro_rules! page_files {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("../page/", $name)))),+] };
}

const SCRIPTS: &[(&str, &str)] = page_files! {
    "main.js" "aim.js" "arrange.js" "awake.js" "board.js" "book.js" "chairs.js" "choice.js" "connection.js"
    "controls.js" "count.js" "die.js" "dom.js" "effects.js" "fit.js" "guard.js" "handles.js" "log.js" "menu.js" "notice.js"
    "page.js" "playback.js" "players.js" "podium.js" "reactions.js" "seats.js" "sheets.js" "signs.js" "sound.js"
    "sky.js" "storage.js" "task.js" "card.js" "hangar.js" "later.js" "stickers.js" "toys.js" "visit.js"
};

/// They are served as one, in this order, since each request costs a first visit a kilobyte.
const STYLES: &[(&str, &str)] = page_files! {
    "parts.css" "table.css" "players.css" "board.css" "stage.css" "die.css" "task.css" "podium.css" "sheets.css"
};

type Found = Result<Response, StatusCode>;

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(async || typed(HTML, include_str!("../page/index.html"))))
        // A page that was loaded from an earlier release asks for it alone.
        .route("/palette.css", get(async || typed(CSS, palette::style_sheet())))
        .route("/page.css", get(async || typed(CSS, palette::style_sheet() + &styles())))
        .route("/card.css", get(async || typed(CSS, include_str!("../page/card.css"))))
        .route("/hangar.css", get(async || typed(CSS, include_str!("../page/hangar.css"))))
        .route("/{file}", get(script))
        .route("/words/{language}", get(words))
        .route("/art/{name}", get(art))
        .route("/board/{key}", get(board))
        .route("/bare/{key}", get(bare_board))
        .route("/toys/{key}", get(toys))
        .route("/game/{key}", get(game))
        .layer(CompressionLayer::new().quality(CompressionLevel::Best))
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

async fn script(Path(wanted): Path<String>) -> Found {
    let &(_, text) = SCRIPTS.iter().find(|(name, _)| *name == wanted).ok_or(StatusCode::NOT_FOUND)?;
    Ok(typed(SCRIPT, without_comments(text)))
}

/// The types in a script's comments are a twentieth of a first visit. Each line keeps its number.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let is_whole = line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        is_whole || line.starts_with("//") || line.starts_with('*')
    };
    script.lines().map(str::trim).flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

/// Without their comments and their layout.
fn styles() -> String {
    let lines = STYLES.iter().flat_map(|(_, text)| text.lines()).map(str::trim);
    let is_comment = |line: &&str| line.starts_with("/*") && line.ends_with("*/");
    lines.filter(|line| !line.is_empty() && !is_comment(line)).flat_map(|line| [line, "\n"]).collect()
}

async fn words(Path(language): Path<String>) -> Found {
    let language: Language = language.parse().map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(typed(JSON, serde_json::json!(broadcast::words(language)).to_string()))
}

async fn art(Path(name): Path<String>) -> Found {
    Sprite::named(&name).map(|sprite| picture(sprite.svg())).ok_or(StatusCode::NOT_FOUND)
}

fn board_with(shared: &Shared, key: &str) -> Result<Arc<PageBoard>, StatusCode> {
    let board = shared.published().messages.as_ref().map(|messages| messages.board.clone());
    board.filter(|board| board.key == key).ok_or(StatusCode::NOT_FOUND)
}

async fn board(State(shared): State<Arc<Shared>>, Path(key): Path<String>) -> Found {
    Ok(picture(board_with(&shared, &key)?.svg.clone()))
}

async fn bare_board(State(shared): State<Arc<Shared>>, Path(key): Path<String>) -> Found {
    Ok(picture(board_with(&shared, &key)?.bare_svg()))
}

async fn toys(State(shared): State<Arc<Shared>>, Path(key): Path<String>) -> Found {
    Ok(typed(JSON, board_with(&shared, &key)?.toys_in_json()))
}

async fn game(State(shared): State<Arc<Shared>>, Path(key): Path<String>) -> Found {
    let published = shared.published();
    let game =
        published.messages.iter().flat_map(|messages| messages.games.iter()).find(|game| game.key == key);
    game.map(|game| picture(broadcast::thumbnail(&game.board))).ok_or(StatusCode::NOT_FOUND)
}
