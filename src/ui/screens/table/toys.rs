//! Scenery that answers a touch, and then rests.

use super::TableView;
use crate::audio::sound;
use crate::picture::TOY_SECONDS;
use crate::present::Cue;
use crate::ui::widgets;
use eframe::egui::{Id, Rect, Ui, Vec2};
use std::collections::BTreeMap;

/// With reduced motion, a toy shows this instant of its play and keeps still.
const HEIGHT_OF_PLAY: f32 = 0.45;

/// When each toy that is playing was touched, by its index.
#[derive(Default)]
pub(super) struct Toys(BTreeMap<usize, f64>);

impl Toys {
    pub fn paint_board(&mut self, ui: &Ui, table: &TableView<'_>) {
        let now = table.frame.now;
        self.0.retain(|_, since| now - *since < TOY_SECONDS);
        if !self.0.is_empty() {
            ui.ctx().request_repaint();
        }
        let progress = |since: &f64| {
            if table.frame.reduced_motion { HEIGHT_OF_PLAY } else { ((now - since) / TOY_SECONDS) as f32 }
        };
        table.board.paint_playing(ui.painter(), |index| self.0.get(&index).map_or(0.0, progress));
    }

    /// They give way to anything that is asked of a player on the board.
    pub fn listen(&mut self, ui: &Ui, table: &TableView<'_>, loudness: f32) {
        let scene = table.scene;
        if !table.options.is_empty()
            || scene.count.is_some()
            || scene.task.is_some()
            || scene.question.is_some()
        {
            return;
        }
        for (index, placed) in table.board.toys.iter().enumerate() {
            let rect = Rect::from_center_size(placed.centre, Vec2::splat(placed.size * 0.7));
            if table.is_covered(rect) {
                continue;
            }
            let name = table.frame.say(&format!("toy-{}", placed.toy.name));
            let is_touched = widgets::hotspot(ui, rect, Id::unique(("toy", index)), true, &name).clicked();
            if is_touched && !self.0.contains_key(&index) {
                self.0.insert(index, table.frame.now);
                sound::play(Cue::Toy(placed.toy.sound), loudness);
                ui.ctx().request_repaint();
            }
        }
    }
}
