//! A row of pictures that tells something to a child who cannot read.

use crate::picture::{Mood, Sprite};
use crate::rules::{Colour, Piece};
use crate::ui::theme::{self, bold};
use crate::ui::{cube, widgets};
use eframe::egui::{Align2, Painter, Rect, Stroke, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sign {
    /// What it is all about, drawn large.
    Emblem(Sprite),
    Detail(Sprite),
    Pilot(Colour, Mood),
    /// With its number, if it has to be told from its sisters.
    Plane(Piece, Option<u8>),
    /// A plane that is hit.
    Victim(Colour),
    Face(Colour, u8),
    /// A die that is yet to be thrown.
    Cube(Colour),
    /// Something that is turned down.
    Not(Sprite),
    /// The way that the road runs there.
    Onwards(Vec2),
    /// So many cells along a road that runs that way, or back if negative.
    Cells(i16, Vec2),
}

impl Sign {
    /// As a share of the row's height.
    fn width(self) -> f32 {
        match self {
            Self::Emblem(_) | Self::Not(_) => 1.0,
            Self::Pilot(..) | Self::Plane(..) | Self::Victim(_) => 0.86,
            Self::Detail(_) | Self::Face(..) | Self::Cube(_) | Self::Onwards(_) => 0.72,
            Self::Cells(by, _) => 0.66 + 0.28 * by.unsigned_abs().to_string().len() as f32,
        }
    }

    fn paint(self, painter: &Painter, rect: Rect) {
        let (centre, size) = (rect.center(), rect.width());
        match self {
            Self::Emblem(sprite) | Self::Detail(sprite) => sprite.at(centre, size).paint(painter),
            Self::Pilot(colour, mood) => Sprite::pilot(colour, mood).at(centre, size).paint(painter),
            Self::Plane(piece, number) => {
                Sprite::plane(piece.colour()).at(centre, size).paint(painter);
                if let Some(number) = number {
                    let (corner, height) = (centre + vec2(-0.3, 0.3) * size, (size * 0.4).max(14.0).round());
                    widgets::badge(
                        painter,
                        corner,
                        height,
                        &number.to_string(),
                        theme::ink(piece.colour()),
                        theme::CARD,
                    );
                }
            }
            Self::Victim(colour) => {
                Sprite("burst").at(centre + vec2(-0.16, -0.14) * size, size * 0.8).paint(painter);
                Sprite::plane(colour)
                    .at(centre + vec2(0.1, 0.1) * size, size * 0.8)
                    .turned(0.9)
                    .paint(painter);
            }
            Self::Face(colour, face) => cube::paint_face(painter, centre, size * 0.9, Some(colour), face),
            Self::Cube(colour) => {
                cube::paint(painter, centre, size * 0.7, cube::Attitude::WAITING, colour, 1)
            }
            Self::Not(sprite) => {
                let (pen, radius) = (Stroke::new(size * 0.09, theme::WARNING), size * 0.38);
                sprite.at(centre, size * 0.66).paint(painter);
                painter.circle_stroke(centre, radius, pen);
                painter.line_segment([-0.72, 0.72].map(|end| centre + Vec2::splat(end * radius)), pen);
            }
            Self::Onwards(heading) => {
                Sprite("forward").at(centre, size).facing(upright(heading)).paint(painter)
            }
            Self::Cells(by, heading) => {
                let (arrow, ink) = if by < 0 { ("backward", theme::WARNING) } else { ("forward", theme::GO) };
                let unit = rect.height();
                Sprite(arrow)
                    .at(rect.left_center() + vec2(unit * 0.32, 0.0), unit * 0.6)
                    .facing(upright(heading))
                    .paint(painter);
                // Few sizes, since each has its own glyphs to draw.
                let font = bold(((unit * 0.5 / 4.0).floor() * 4.0).max(12.0));
                painter.text(
                    rect.left_center() + vec2(unit * 0.64, 0.0),
                    Align2::LEFT_CENTER,
                    by.abs(),
                    font,
                    ink,
                );
            }
        }
    }
}

/// The nearest of left, right, up and down.
fn upright(heading: Vec2) -> Vec2 {
    if heading.x.abs() >= heading.y.abs() {
        Vec2::X * heading.x.signum()
    } else {
        Vec2::Y * heading.y.signum()
    }
}

const SPACING: f32 = 0.06;

/// The row's width, as a multiple of its height.
pub(super) fn aspect(signs: &[Sign]) -> f32 {
    signs.iter().map(|sign| sign.width() + SPACING).sum::<f32>() - SPACING
}

/// As large as fits, in the middle of `room`.
pub(super) fn paint(painter: &Painter, room: Rect, signs: &[Sign]) {
    const TALLEST: f32 = 110.0;
    let height = room.height().min(room.width() / aspect(signs)).min(TALLEST);
    let mut corner = room.center() - vec2(aspect(signs), 1.0) * height / 2.0;
    for sign in signs {
        sign.paint(painter, Rect::from_min_size(corner, vec2(sign.width(), 1.0) * height));
        corner += Vec2::RIGHT * (sign.width() + SPACING) * height;
    }
}

/// A deed and what comes of it: in one row or in two, whichever makes the pictures larger.
pub(super) fn paint_pair(painter: &Painter, room: Rect, deed: &[Sign], result: &[Sign]) {
    let together = [deed, result].concat();
    let in_one_row = room.height().min(room.width() / aspect(&together));
    let in_two_rows = (room.height() * 0.56).min(room.width() / aspect(deed));
    if result.is_empty() || in_one_row >= in_two_rows {
        return paint(painter, room, &together);
    }
    let (upper, lower) = room.split_top_bottom_at_fraction(0.56);
    paint(painter, upper, deed);
    paint(painter, lower, result);
}
