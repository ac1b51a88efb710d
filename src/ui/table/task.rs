//! A task, on a large card over the board.

use super::TableView;
use crate::game::Task;
use crate::picture::{Mood, Sprite, nearest_in};
use crate::referee::Intent;
use crate::ui::button::{Tone, ToyButton};
use crate::ui::cut::Cut;
use crate::ui::theme::{self, bold};
use crate::ui::words::Words;
use crate::ui::{cast, widgets};
use eframe::egui::emath::easing::back_out;
use eframe::egui::{Id, Key, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};

const LARGEST: Vec2 = vec2(680.0, 380.0);
const SMALLEST: Vec2 = vec2(420.0, 280.0);
const TURNING_SECONDS: f64 = 0.3;
/// A click that was meant for the die, or for the card before, must not put this one away.
const DEAF_SECONDS: f64 = 0.6;
const TEXT_SIZES: [f32; 7] = [64.0, 50.0, 40.0, 32.0, 26.0, 21.0, 17.0];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TaskCard {
    /// Its task's place in the log.
    pub record: usize,
    pub since: f64,
}

/// Over the board, and over its surroundings too if the board is small.
pub(super) fn room(board: Rect, window: Rect) -> Rect {
    let size = (board.size() * 0.86).clamp(SMALLEST, LARGEST).min(window.size());
    Rect::from_center_size(nearest_in(window.shrink2(size / 2.0), board.center()), size)
}

impl TaskCard {
    pub fn show(self, ui: &Ui, table: &TableView<'_>, rect: Rect, task: Task<'_>) {
        let (frame, age) = (table.frame, table.frame.now - self.since);
        let first = widgets::next_shape(ui);
        ui.interact(rect, Id::unique("under the task"), Sense::CLICK);
        widgets::card(ui.painter(), rect, theme::CARD, Stroke::new(5.0, theme::fill(task.colour)));

        let mut room = rect.shrink(14.0);
        let strip = (rect.height() * 0.18).round();
        heading(ui, table, room.cut_top(strip), task);
        let button = room.cut_bottom(strip.min(58.0));
        let words = largest_that_fits(ui.painter(), frame.language.label(task.text), room);
        widgets::announce(ui.ctx(), words.caption(ui, room, "task").id);

        let is_ready = age >= DEAF_SECONDS;
        let done = ToyButton::new(Sprite("finished"), frame.say("task-done")).tone(Tone::Go).text_size(26.0);
        let place = Rect::from_center_size(button.center(), vec2(280.0, button.height()));
        let is_pressed = done.enabled(is_ready).show(ui, place);
        let has_keyboard = ui.memory(|memory| memory.focused().is_none());
        if is_pressed || (is_ready && has_keyboard && frame.pressed(ui, Key::Enter)) {
            frame.send(Intent::TaskDone);
        }

        if age < TURNING_SECONDS && !frame.reduced_motion {
            let scaling = 0.4 + 0.6 * back_out((age / TURNING_SECONDS) as f32);
            widgets::scale_since(ui, first, rect.center(), scaling);
        }
        if !is_ready {
            ui.ctx().request_repaint();
        }
    }
}

fn heading(ui: &Ui, table: &TableView<'_>, mut strip: Rect, task: Task<'_>) {
    let (painter, size) = (ui.painter(), strip.height());
    painter.rect_filled(strip, size / 2.0, theme::pale(task.colour));
    cast::portrait(ui.ctx(), task.colour, Mood::Glad).paint(
        painter,
        strip.cut_left(size).center(),
        size * 1.1,
    );
    Sprite::tile(task.tile.picture).paint(painter, strip.cut_right(size).center(), size * 1.05);
    let title = table.narrator().whose_task(task.colour);
    let font = bold(if strip.width() > 400.0 { 26.0 } else { 19.0 });
    Words::new(title, font).centred().caption(ui, strip, "whose task");
}

fn largest_that_fits(painter: &Painter, text: &str, room: Rect) -> Words {
    let sized = |size: f32| Words::new(text.to_owned(), bold(size)).centred();
    let fits = |words: &Words| words.height(painter, room.width()) <= room.height();
    TEXT_SIZES.into_iter().map(sized).find(fits).unwrap_or_else(|| sized(TEXT_SIZES[TEXT_SIZES.len() - 1]))
}
