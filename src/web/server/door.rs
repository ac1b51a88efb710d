//! All that is served without the secret: a page that asks for the short code.

use super::Shared;
use super::gate::{is_same, text_of};
use super::limits::lock;
use super::routes::{CSS, HTML, SVG, typed};
use crate::files::plain;
use crate::picture::{Sprite, palette};
use crate::store::pass::{Pass, looks_like_code};
use crate::text::{Language, say};
use axum::extract::Query;
use axum::http::{Request, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use hyper::body::Incoming;
use serde::Deserialize;
use std::time::Instant;

#[derive(Deserialize)]
struct TypedCode {
    code: String,
}

/// `path` is from the table's root, with no slash before it.
pub(super) fn answer(shared: &Shared, pass: &Pass, path: &str, request: &Request<Incoming>) -> Response {
    // Addresses are relative, since a proxy may have taken its sub-path off this one.
    let root = format!("./{}", "../".repeat(path.matches('/').count()));
    let page =
        |status: StatusCode, note: &str| (status, door(language_of(request), &root, note)).into_response();
    let code = match path.trim_end_matches('/') {
        "door.css" => return typed(CSS, palette::style_sheet() + include_str!("../page/door.css")),
        "icon.svg" => return typed(SVG, Sprite::ICON.svg()),
        "" => match Query::<TypedCode>::try_from_uri(request.uri()) {
            Ok(form) => plain(&form.code).split_whitespace().collect(),
            Err(_) => return page(StatusCode::OK, "door-ask"),
        },
        code if looks_like_code(code) => code.to_owned(),
        _ => {
            return ([("x-no-such-link", "1")], page(StatusCode::NOT_FOUND, "door-old-link")).into_response();
        }
    };
    // The right code waits too, or its answer would tell a guesser all the same.
    let (guesses, now) = (&mut lock(&shared.rates).wrong_codes, Instant::now());
    if !guesses.has_some(now) {
        return page(StatusCode::TOO_MANY_REQUESTS, "door-wait");
    }
    if is_same(&code, &pass.code) {
        return Redirect::to(&format!("{root}{}/", pass.secret)).into_response();
    }
    guesses.take(now);
    page(StatusCode::FORBIDDEN, "door-wrong")
}

fn language_of(request: &Request<Incoming>) -> Language {
    let wanted = text_of(request.headers(), header::ACCEPT_LANGUAGE).unwrap_or_default();
    if wanted.to_lowercase().starts_with("zh") { Language::Chinese } else { Language::English }
}

/// Nothing that a client has sent goes into it.
fn door(language: Language, root: &str, note: &str) -> Response {
    let page = include_str!("../page/door.html")
        .replace("{language}", language.word())
        .replace("{root}", root)
        .replace("{title}", &say!(language, "title"))
        .replace("{note}", &say!(language, note))
        .replace("{enter}", &say!(language, "door-enter"));
    typed(HTML, page)
}
