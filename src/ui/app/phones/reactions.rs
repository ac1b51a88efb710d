//! A phone's reaction floats up the window, with its sender's face.

use super::PhoneTable;
use crate::rules::Colour;
use crate::ui::paint::portraits;
use crate::ui::paint::sizes::{line, seconds, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use crate::web::Reaction;
use eframe::egui::{Id, LayerId, Order, Painter, Pos2, Rect, Stroke, Ui, vec2};

const LANES: usize = 5;
const SIZE: f32 = 64.0;

pub(super) struct Bubble {
    reaction: Reaction,
    seat: Option<Colour>,
    lane: usize,
    /// None until it is first drawn.
    since: Option<f64>,
}

impl Bubble {
    /// It takes the oldest one's lane if none is free.
    pub fn add(bubbles: &mut Vec<Self>, reaction: Reaction, seat: Option<Colour>) {
        let free = (0..LANES).find(|&lane| bubbles.iter().all(|bubble| bubble.lane != lane));
        let lane = free.unwrap_or_else(|| bubbles.remove(0).lane);
        bubbles.push(Self { reaction, seat, lane, since: None });
    }

    fn paint(&self, painter: &Painter, frame: ThisFrame<'_>, centre: Pos2) {
        let words = Words::new(self.reaction.words(frame.language), bold(text::TITLE)).centred();
        let pictures = SIZE * if self.seat.is_some() { 2.0 } else { 1.0 };
        let card =
            Rect::from_center_size(centre, vec2(pictures.max(words.width(painter)) + 20.0, SIZE + 44.0));
        widgets::card(
            painter,
            card,
            theme::CARD,
            Stroke::new(line::BOLD, self.seat.map_or(theme::SUNNY, theme::fill)),
        );
        let first = card.center_top() + vec2((SIZE - pictures) / 2.0, SIZE / 2.0 + 8.0);
        let face = self.seat.map(|seat| portraits::portrait(painter.ctx(), seat, self.reaction.mood()));
        for (index, sprite) in face.into_iter().chain([self.reaction.picture()]).enumerate() {
            sprite.paint(painter, first + vec2(SIZE * index as f32, 0.0), SIZE - 4.0);
        }
        words.paint(painter, card.with_min_y(card.top() + SIZE + 8.0).with_max_y(card.bottom() - 6.0));
    }
}

impl PhoneTable {
    pub fn paint_reactions(&mut self, ui: &Ui, frame: ThisFrame<'_>, room: Rect) {
        self.bubbles
            .retain_mut(|bubble| frame.now - *bubble.since.get_or_insert(frame.now) < seconds::REACTION);
        for bubble in &self.bubbles {
            let age = ((frame.now - bubble.since.unwrap_or(frame.now)) / seconds::REACTION) as f32;
            let risen = if frame.reduced_motion { 0.5 } else { 1.0 - (1.0 - age).powi(3) };
            // From the middle outwards, to either side in turn.
            let aside = bubble.lane.div_ceil(2) as f32 * if bubble.lane % 2 == 0 { 1.0 } else { -1.0 };
            let mut painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("reactions")));
            painter.multiply_opacity(((1.0 - age) * 6.0).min(1.0));
            bubble.paint(&painter, frame, room.lerp_inside(vec2(0.5 + 0.18 * aside, 0.95 - 0.45 * risen)));
            ui.ctx().request_repaint();
        }
    }
}
