//! The tour as a winding line of postcards.

use super::words::Words;
use crate::picture::{Rgb, Sprite};
use crate::present::Postcard;
use crate::rules::Stop;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::emath::easing::cubic_in_out;
use eframe::egui::epaint::RectShape;
use eframe::egui::{Id, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

/// Of the sky that they hang in, wide over tall.
pub(in crate::ui) const SKY_SHAPE: f32 = 1200.0 / 440.0;
const NAME: f32 = 22.0;
/// As shares of a column: how far every other card hangs lower, and how much a card takes.
const WINDING: f32 = 0.15;
const FILL: f32 = 0.8;
/// A postcard's height in its frame, as a share of its width.
const SHAPE: f32 = 0.69;

pub(in crate::ui) struct PostcardLine<'a> {
    pub postcards: &'a [Postcard],
    pub columns: usize,
    pub chosen: Option<Stop>,
    /// It waits at the first stop whose postcard is still to come.
    pub plane: Sprite,
}

impl PostcardLine<'_> {
    fn row_height(&self, width: f32) -> f32 {
        width / self.columns as f32 * (FILL * SHAPE + WINDING) + NAME + 14.0
    }

    pub fn height(&self, width: f32) -> f32 {
        self.row_height(width) * self.postcards.len().div_ceil(self.columns) as f32
    }

    /// Each row runs back the other way.
    fn card(&self, room: Rect, index: usize) -> Rect {
        let (row, along, pitch) =
            (index / self.columns, index % self.columns, room.width() / self.columns as f32);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let size = vec2(1.0, SHAPE) * pitch * FILL;
        let top = self.row_height(room.width()) * row as f32 + 10.0 + WINDING * pitch * (column % 2) as f32;
        Rect::from_center_size(room.min + vec2(pitch * (column as f32 + 0.5), top + size.y / 2.0), size)
    }

    /// Returns the one that was pressed.
    pub fn show(&self, ui: &Ui, frame: ThisFrame<'_>, room: Rect) -> Option<&Postcard> {
        let (painter, mut pressed) = (ui.painter(), None);
        for index in 1..self.postcards.len() {
            let ends = [index - 1, index].map(|index| self.card(room, index).center());
            paint_way(painter, ends, self.postcards[index].hindrance.is_none());
        }
        let next = self.postcards.iter().position(|it| !it.is_owned && it.hindrance.is_none());
        for (index, postcard) in self.postcards.iter().enumerate() {
            let (card, is_chosen) = (self.card(room, index), self.chosen == Some(postcard.stop));
            let (id, name) = (Id::unique(("postcard", index)), &postcard.keepsake.name);
            let response = widgets::hotspot(ui, card.with_max_y(card.bottom() + NAME), id, true, name);
            let state = frame.say(if postcard.is_owned { "tour-visited" } else { "tour-waiting" });
            ui.ctx().accesskit_node_builder(id, |node| {
                node.set_toggled(is_chosen.into());
                node.set_description(postcard.hindrance.clone().unwrap_or(state));
            });
            if ui.is_rect_visible(card) {
                let tilt = if is_chosen || response.hovered() {
                    0.0
                } else {
                    [-0.05, 0.04, -0.025, 0.055][index % 4]
                };
                paint_card(painter, card, postcard, tilt, is_chosen);
                if next == Some(index) {
                    self.plane
                        .at(card.left_top() + vec2(0.1, 0.1) * card.width(), card.width() * 0.36)
                        .turned(-0.35)
                        .paint(painter);
                }
            }
            pressed = pressed.or(response.clicked().then_some(postcard));
        }
        pressed
    }
}

fn paint_way(painter: &Painter, [from, to]: [Pos2; 2], is_open: bool) {
    let eased = |part: f32| vec2(part, if from.x == to.x { part } else { cubic_in_out(part) });
    let points: Vec<Pos2> =
        (0..=24_u8).map(|point| from + (to - from) * eased(f32::from(point) / 24.0)).collect();
    painter.line(points.clone(), Stroke::new(12.0, theme::CARD));
    let stroke = Stroke::new(line::FRAME, if is_open { theme::ACCENT } else { theme::SAND });
    painter.extend(Shape::dashed_line(&points, stroke, 7.0, 4.0));
}

fn paint_card(painter: &Painter, card: Rect, postcard: &Postcard, tilt: f32, is_chosen: bool) {
    let (is_shut, mark) = (postcard.hindrance.is_some(), (card.width() * 0.2).max(20.0));
    if is_chosen {
        painter.rect_filled(card.expand(6.0), 10, theme::ACCENT);
    }
    postcard.keepsake.picture.at(card.center(), card.width() * 1.02).turned(tilt).paint(painter);
    if is_shut {
        painter.add(RectShape::filled(card, 5, theme::rgb(Rgb::HAZE).gamma_multiply(0.4)).with_angle(tilt));
        Sprite::LOCK.paint(painter, card.left_top() + Vec2::splat(mark * 0.3), mark * 1.3);
    }
    if postcard.is_owned {
        Sprite::FINISHED.paint(painter, card.left_top() + Vec2::splat(mark * 0.25), mark * 1.2);
    }
    if is_chosen {
        widgets::tick(painter, card.right_top() + vec2(-4.0, 4.0), mark * 0.5, true);
    }
    let size = if card.width() >= 120.0 { text::LABEL } else { text::FINE };
    let words = Words::new(postcard.keepsake.name.clone(), bold(size)).centred();
    let width = (words.width(painter) + 14.0).min(card.width() / FILL - 2.0);
    let plate = Rect::from_center_size(card.center_bottom() + vec2(0.0, NAME / 2.0 - 2.0), vec2(width, NAME));
    painter.rect_filled(plate, NAME / 2.0, if is_chosen { theme::SUNNY } else { theme::PAPER });
    words.colour(if is_shut { theme::soft_ink(painter.ctx()) } else { theme::INK }).paint(painter, plate);
}
