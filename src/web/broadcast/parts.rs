//! The small things that every message is made of.

use crate::picture::{Faces, Pose, Rgb, Sign, Sprite, paint_of};
use crate::present::Mark;
use crate::text::Rich;
use crate::web::messages as page;
use emath::{Pos2, Rect};

/// A curve is sent as so many points in every frame, so that the page can fill in between frames.
const CURVE_POINTS: usize = 12;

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
        Sign::Victim(colour) => ("victim", Some(faces.plane(colour)), None, None),
        Sign::Cube(_) => ("detail", Some(Sprite::DIE), None, None),
        Sign::Plane(colour) => ("plane", Some(faces.plane(colour)), Some(colour), None),
        Sign::Face(colour, face) => ("face", None, Some(colour), Some(face.into())),
        Sign::RivalLoses(cells) => ("loss", None, None, Some(-cells)),
        Sign::Cells(by) => ("cells", None, None, Some(by)),
    };
    page::Sign { kind, picture: picture.map(Sprite::name), colour, number }
}

pub(super) fn signs<'a>(faces: Faces, signs: impl IntoIterator<Item = &'a Sign>) -> Vec<page::Sign> {
    signs.into_iter().map(|&one| sign(faces, one)).collect()
}

fn curve(width: f32, points: &[Pos2], count: usize) -> Vec<f32> {
    let last = points.len() - 1;
    let sampled = (0..count).map(|index| {
        let along = (index * last) as f32 / (count - 1) as f32;
        points[along as usize].lerp(points[(along as usize + 1).min(last)], along.fract())
    });
    [width].into_iter().chain(sampled.flat_map(|point| [point.x.round(), point.y.round()])).collect()
}

pub(super) fn figure(mark: &Mark) -> page::Figure {
    let (shape, picture, colour, numbers): (_, _, Rgb, Vec<f32>) = match *mark {
        Mark::Picture(it) => {
            let size = it.stretch * it.size;
            let numbers = vec![it.centre.x, it.centre.y, size.x, size.y, it.angle, it.opacity];
            (page::Shape::Picture, Some(it.sprite.name()), it.tint, numbers)
        }
        Mark::Line { ref points, width, colour } => {
            (page::Shape::Line, None, colour, curve(width, points, points.len().min(CURVE_POINTS)))
        }
        Mark::Trail { ref points, size, colour } => {
            (page::Shape::Trail, None, paint_of(colour), curve(size, points, CURVE_POINTS))
        }
        Mark::Ring { centre, radius, width, colour } => {
            (page::Shape::Ring, None, colour, vec![centre.x, centre.y, radius, width])
        }
        Mark::Disc { centre, radius, colour, opacity } => {
            (page::Shape::Disc, None, colour, vec![centre.x, centre.y, radius, opacity])
        }
    };
    page::Figure {
        shape,
        picture,
        colour: colour.to_string(),
        numbers: numbers.into_iter().map(rounded).collect(),
    }
}
