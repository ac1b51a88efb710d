//! The small things that every message is made of.

use crate::picture::{Faces, Pose, Sign, Sprite};
use crate::text::Rich;
use crate::web::messages as page;
use emath::{Pos2, Rect};

/// Finer than a phone can show, and short to write.
pub(super) fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

pub(super) fn point(at: Pos2) -> page::Point {
    [at.x, at.y].map(rounded)
}

pub(super) fn rect(rect: Rect) -> page::Rect {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(rounded)
}

pub(super) fn pose(Pose { ground, size, lift, heading, bank }: Pose) -> page::Pose {
    [ground.x, ground.y, size, lift, heading, bank].map(rounded)
}

pub(super) fn rich(text: &Rich) -> page::Rich {
    text.spans().map(|(colour, words)| (colour, words.to_owned())).collect()
}

pub(super) fn sign(faces: Faces, sign: Sign) -> page::Sign {
    let (kind, picture, colour, number) = match sign {
        Sign::Emblem(sprite) => ("emblem", Some(sprite), None, None),
        Sign::Detail(sprite) => ("detail", Some(sprite), None, None),
        Sign::Not(sprite) => ("not", Some(sprite), None, None),
        Sign::Pilot(colour, mood) => ("emblem", Some(faces.portrait(colour, mood)), None, None),
        Sign::Victim(colour) => ("victim", Some(Sprite::plane(colour)), None, None),
        Sign::Cube(_) => ("detail", Some(Sprite::DIE), None, None),
        Sign::Plane(piece, number) => {
            ("plane", Some(Sprite::plane(piece.colour())), Some(piece.colour()), number.map(i16::from))
        }
        Sign::Face(colour, face) => ("face", None, Some(colour), Some(face.into())),
        Sign::Cells(by) => ("cells", None, None, Some(by)),
    };
    page::Sign { kind, picture: picture.map(Sprite::name), colour, number }
}

pub(super) fn signs<'a>(faces: Faces, signs: impl IntoIterator<Item = &'a Sign>) -> Vec<page::Sign> {
    signs.into_iter().map(|&one| sign(faces, one)).collect()
}
