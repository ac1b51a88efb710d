//! A task, on a large card over the board.

use super::TableView;
use crate::picture::nearest_in;
use crate::present::TaskCard;
use crate::ui::paint::sizes::{line, seconds, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::Words;
use eframe::egui::emath::easing::back_out;
use eframe::egui::{Id, Key, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};

const LARGEST: Vec2 = vec2(680.0, 380.0);
const SMALLEST: Vec2 = vec2(420.0, 280.0);
const TEXT_SIZES: [f32; 7] = [64.0, 50.0, 40.0, 32.0, 26.0, 21.0, 17.0];

/// Over the board, and over its surroundings too if the board is small.
pub(super) fn room(board: Rect, window: Rect) -> Rect {
    let size = (board.size() * 0.86).clamp(SMALLEST, LARGEST).min(window.size());
    Rect::from_center_size(nearest_in(window.shrink2(size / 2.0), board.center()), size)
}

pub(super) fn show(ui: &Ui, table: &TableView<'_>, rect: Rect, task: &TaskCard, since: f64) {
    let (frame, age) = (table.frame, table.frame.now - since);
    let first = widgets::next_shape(ui);
    ui.interact(rect, Id::unique("under the task"), Sense::CLICK);
    widgets::card(ui.painter(), rect, theme::CARD, Stroke::new(line::FRAME, theme::fill(task.colour)));

    let mut room = rect.shrink(14.0);
    let strip = (rect.height() * 0.18).round();
    heading(ui, room.take_top(strip), task);
    let button = room.take_bottom(strip.min(58.0));
    let words = largest_that_fits(ui.painter(), &task.text, room);
    widgets::announce(ui.ctx(), words.caption(ui, room, "task").id);

    let is_ready = age >= seconds::TASK_DEAF;
    let done = ToyButton::of(task.done, frame.language).tone(Tone::Go).text_size(text::POSTER);
    let place = Rect::from_center_size(button.center(), vec2(280.0, button.height()));
    let is_pressed = done.enabled(is_ready).show(ui, place);
    let has_keyboard = ui.memory(|memory| memory.focused().is_none());
    if is_pressed || (is_ready && has_keyboard && frame.pressed(ui, Key::Enter)) {
        frame.send(task.done.intent());
    }

    if age < seconds::TASK_TURNING && !frame.reduced_motion {
        let scaling = 0.4 + 0.6 * back_out((age / seconds::TASK_TURNING) as f32);
        widgets::scale_since(ui, first, rect.center(), scaling);
    }
    if !is_ready {
        ui.ctx().request_repaint();
    }
}

fn heading(ui: &Ui, mut strip: Rect, task: &TaskCard) {
    let (painter, size) = (ui.painter(), strip.height());
    painter.rect_filled(strip, size / 2.0, theme::pale(task.colour));
    task.portrait.paint(painter, strip.take_left(size).center(), size * 1.1);
    task.picture.paint(painter, strip.take_right(size).center(), size * 1.05);

    let font = bold(if strip.width() > 400.0 { text::POSTER } else { text::TITLE });
    Words::new(task.title.clone(), font).centred().caption(ui, strip, "whose task");
}

fn largest_that_fits(painter: &Painter, text: &str, room: Rect) -> Words {
    let sized = |size: f32| Words::new(text.to_owned(), bold(size)).centred();
    let fits = |words: &Words| words.height(painter, room.width()) <= room.height();
    TEXT_SIZES.into_iter().map(sized).find(fits).unwrap_or_else(|| sized(TEXT_SIZES[TEXT_SIZES.len() - 1]))
}
