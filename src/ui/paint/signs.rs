//! Paints rows of signs.

use super::theme::{self, bold};
use super::{cube, portraits};
use crate::picture::{Pair, Sign, Sprite};
use crate::rules::Ask;
use eframe::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

impl Sign {
    /// As a share of the row's height.
    fn width(self) -> f32 {
        match self {
            Self::Emblem(_) | Self::Not(_) => 1.0,
            Self::Pilot(..) | Self::Plane(..) | Self::Victim(_) => 0.86,
            Self::Detail(_) | Self::Face(..) | Self::Cube(_) => 0.72,
            Self::Cells(by) | Self::RivalLoses(by) => {
                0.54 + 0.26 * by.unsigned_abs().to_string().len() as f32
            }
        }
    }

    pub(in crate::ui) fn paint_alone(self, painter: &Painter, centre: Pos2, size: f32) {
        self.paint(painter, Rect::from_center_size(centre, Vec2::splat(size)));
    }

    fn paint(self, painter: &Painter, rect: Rect) {
        let (centre, size) = (rect.center(), rect.width());
        match self {
            Self::Emblem(sprite) | Self::Detail(sprite) => sprite.at(centre, size).paint(painter),
            Self::Pilot(colour, mood) => {
                portraits::portrait(painter.ctx(), colour, mood).at(centre, size).paint(painter)
            }
            Self::Plane(colour) => {
                portraits::outfit(painter.ctx(), colour).plane(colour).at(centre, size).paint(painter)
            }
            Self::Victim(colour) => {
                Sprite::BURST.at(centre + vec2(-0.16, -0.14) * size, size * 0.8).paint(painter);
                portraits::outfit(painter.ctx(), colour)
                    .plane(colour)
                    .at(centre + vec2(0.1, 0.1) * size, size * 0.8)
                    .turned(0.9)
                    .paint(painter);
            }
            Self::Face(colour, face) => cube::paint_face(painter, centre, size * 0.9, Some(colour), face),
            Self::Cube(colour) => {
                cube::paint(painter, centre, size * 0.7, cube::Attitude::WAITING, colour, 1, Ask::OFF)
            }
            Self::Not(sprite) => {
                let (pen, radius) = (Stroke::new(size * 0.09, theme::WARNING), size * 0.38);
                sprite.at(centre, size * 0.66).paint(painter);
                painter.circle_stroke(centre, radius, pen);
                painter.line_segment([-0.72, 0.72].map(|end| centre + Vec2::splat(end * radius)), pen);
            }
            Self::Cells(by) => {
                paint_cells(painter, rect, by, if by < 0 { theme::WARNING } else { theme::GO })
            }
            Self::RivalLoses(cells) => paint_cells(painter, rect, -cells, theme::SOFT_INK),
        }
    }
}

fn paint_cells(painter: &Painter, rect: Rect, by: i16, ground: Color32) {
    let plate = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height() * 0.62));
    let edge = Stroke::new((plate.height() * 0.05).max(1.0), theme::INK);
    painter.rect(plate, plate.height() * 0.4, ground, edge, StrokeKind::Inside);
    // Few sizes, since each has its own glyphs to draw.
    let font = bold(((plate.height() * 0.74 / 4.0).floor() * 4.0).max(12.0));
    let galley =
        painter.layout_no_wrap(format!("{}{}", if by < 0 { '−' } else { '+' }, by.abs()), font, theme::CARD);
    painter.galley(rect.center() - galley.mesh_bounds.center().to_vec2(), galley, theme::CARD);
}

const SPACING: f32 = 0.06;

/// The row's width, as a multiple of its height.
pub(in crate::ui) fn aspect(signs: &[Sign]) -> f32 {
    signs.iter().map(|sign| sign.width() + SPACING).sum::<f32>() - SPACING
}

/// As large as fits, in the middle of `room`.
pub(in crate::ui) fn paint(painter: &Painter, room: Rect, signs: &[Sign]) {
    const TALLEST: f32 = 110.0;
    let height = room.height().min(room.width() / aspect(signs)).min(TALLEST);
    let mut corner = room.center() - vec2(aspect(signs), 1.0) * height / 2.0;
    for sign in signs {
        sign.paint(painter, Rect::from_min_size(corner, vec2(sign.width(), 1.0) * height));
        corner += Vec2::RIGHT * (sign.width() + SPACING) * height;
    }
}

/// In one row or in two, whichever makes the pictures larger.
impl Pair {
    const UPPER_SHARE: f32 = 0.56;

    /// The pictures' height in one row, and in two.
    fn heights(&self, room: Vec2) -> (f32, f32) {
        let in_one_row = room.y.min(room.x / aspect(&[&self.deed[..], &self.result].concat()));
        let in_two_rows = (room.y * Self::UPPER_SHARE).min(room.x / aspect(&self.deed));
        (in_one_row, if self.result.is_empty() { 0.0 } else { in_two_rows })
    }

    pub(in crate::ui) fn tallest(&self, room: Vec2) -> f32 {
        let (in_one_row, in_two_rows) = self.heights(room);
        in_one_row.max(in_two_rows)
    }

    pub(in crate::ui) fn paint(&self, painter: &Painter, room: Rect, tallest: f32) {
        let (in_one_row, in_two_rows) = self.heights(room.size());
        let lowered = |height: f32| {
            Rect::from_center_size(room.center(), vec2(room.width(), height.min(room.height())))
        };
        if in_one_row >= in_two_rows.min(tallest) {
            return paint(painter, lowered(tallest), &[&self.deed[..], &self.result].concat());
        }
        let both = lowered(in_two_rows.min(tallest) / Self::UPPER_SHARE);
        let (upper, lower) = both.split_top_bottom_at_fraction(Self::UPPER_SHARE);
        paint(painter, upper, &self.deed);
        paint(painter, lower, &self.result);
    }
}
