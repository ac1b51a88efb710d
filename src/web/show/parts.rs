//! The small things that every message is made of.

use super::Staging;
use crate::picture::{Pose, Sign, Sprite};
use crate::text::Rich;
use emath::{Pos2, Rect};
use serde_json::{Value, json};

/// Finer than a phone can show, and short to write.
pub(super) fn rounded(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

pub(super) fn point(at: Pos2) -> Value {
    json!([at.x, at.y].map(rounded))
}

pub(super) fn rect(rect: Rect) -> Value {
    json!([rect.left(), rect.top(), rect.width(), rect.height()].map(rounded))
}

pub(super) fn pose(Pose { ground, size, lift, heading, bank }: Pose) -> Value {
    json!([ground.x, ground.y, size, lift, heading, bank].map(rounded))
}

/// Its parts, each with its colour if it is a name. The page never takes any of them for markup.
pub(super) fn rich(text: impl Into<Rich>) -> Value {
    text.into().spans().map(|span| json!(span)).collect()
}

pub(super) fn sign(staging: &Staging, sign: Sign) -> Value {
    let picture = |kind: &str, sprite: Sprite| json!({ "kind": kind, "picture": sprite.0 });
    match sign {
        Sign::Emblem(sprite) => picture("emblem", sprite),
        Sign::Detail(sprite) => picture("detail", sprite),
        Sign::Not(sprite) => picture("not", sprite),
        Sign::Pilot(colour, mood) => picture("emblem", staging.portrait(colour, mood)),
        Sign::Victim(colour) => picture("victim", Sprite::plane(colour)),
        Sign::Cube(_) => picture("detail", Sprite("die")),
        Sign::Plane(piece, number) => {
            json!({ "kind": "plane", "picture": Sprite::plane(piece.colour()).0, "colour": piece.colour(), "number": number })
        }
        Sign::Face(colour, face) => json!({ "kind": "face", "colour": colour, "number": face }),
        Sign::Cells(by) => json!({ "kind": "cells", "number": by }),
    }
}

pub(super) fn signs(staging: &Staging, signs: &[Sign]) -> Value {
    signs.iter().map(|&one| sign(staging, one)).collect()
}
