//! The count of each face.

use crate::game::{Dice, Game, Tally};
use crate::rules::Colour;
use crate::text::{Narrator, say};
use crate::ui::paint::cube;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Align2, Rect, Stroke, Ui, pos2, vec2};

/// The least width for the bars and their words in one row.
const SIDE_BY_SIDE: f32 = 520.0;

pub(super) fn dice(ui: &mut Ui, frame: ThisFrame<'_>, game: &Game) {
    let narrator = Narrator::new(frame.language, game);
    let source = match game.dice() {
        Dice::Seeded(_) => "dice-seeded",
        Dice::Entered => "dice-entered",
        Dice::Shared => "dice-shared",
    };
    widgets::note(ui, frame.language.sentences([frame.say(source)].into_iter().chain(narrator.proof(game))));
    for &colour in game.rules().colours() {
        let tally = Tally::of(game, colour);
        ui.separator();
        let layout = if ui.available_width() < SIDE_BY_SIDE {
            egui::Layout::top_down(egui::Align::Min)
        } else {
            egui::Layout::left_to_right(egui::Align::Min)
        };
        ui.with_layout(layout, |ui| {
            bars(ui, frame, colour, tally);
            ui.vertical(|ui| {
                widgets::rich(
                    ui,
                    &say!(frame.language, "dice-rolls", who = narrator.who(colour), rolls = tally.rolls())
                        .into(),
                );
                widgets::paragraph(ui, frame.language.ordinariness(tally));
            });
        });
    }
}

fn bars(ui: &mut Ui, frame: ThisFrame<'_>, colour: Colour, tally: Tally) {
    const TALLEST: f32 = 46.0;
    let (id, rect) = ui.allocate_space(vec2(270.0, 96.0));
    let (floor, most) = (rect.bottom() - 28.0, tally.0.into_iter().max().unwrap_or(0).max(1) as f32);
    for (face, count) in (1..).zip(tally.0) {
        let x = rect.left() + f32::from(face) * 42.0 - 20.0;
        let bar = Rect::from_x_y_ranges(x - 12.0..=x + 12.0, floor - TALLEST * count as f32 / most..=floor);
        ui.painter().rect_filled(bar, 4, theme::fill(colour));
        ui.painter().text(bar.center_top(), Align2::CENTER_BOTTOM, count, bold(text::NOTE), theme::INK);
        cube::paint_face(ui.painter(), pos2(x, floor + 15.0), 22.0, None, face);
        let column = Rect::from_x_y_ranges(bar.x_range(), rect.y_range());
        widgets::described(
            ui,
            column,
            id.with(face),
            &say!(frame.language, "dice-count", face = face, count = count),
        );
    }
    let even = floor - TALLEST * tally.rolls() as f32 / 6.0 / most;
    ui.painter().extend(egui::Shape::dashed_line(
        &[pos2(rect.left(), even), pos2(rect.right() - 16.0, even)],
        Stroke::new(line::HAIR, theme::SOFT_INK),
        3.0,
        4.0,
    ));
}
