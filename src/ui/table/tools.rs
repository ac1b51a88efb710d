//! Undo, redo, and the hint or whatever is of more use than one.

use super::TableView;
use crate::picture::Sprite;
use crate::referee::{Intent, View};
use crate::ui::Command;
use crate::ui::button::{Tone, ToyButton};
use crate::ui::cut::Cut;
use eframe::egui::Ui;

pub(super) fn show(ui: &Ui, table: &TableView<'_>, view: View<'_>) {
    let last = if view.may_finish_at_once() {
        ("fast-forward", "finish-at-once", true, Intent::FinishAtOnce.into())
    } else if table.advice.is_some() {
        ("button-review", "hint-figures", true, Command::ToggleFigures)
    } else {
        ("button-hint", "menu-hint", view.may_advise() && !table.game.is_over(), Intent::Hint.into())
    };
    let tools = [
        ("button-undo", "menu-undo", view.may_undo(), Intent::Undo.into()),
        ("button-redo", "menu-redo", view.may_redo(), Intent::Redo.into()),
        last,
    ];
    let count = tools.len();
    for (index, (picture, key, is_enabled, command)) in tools.into_iter().enumerate() {
        let button =
            ToyButton::new(Sprite(picture), table.frame.say(key)).text_size(14.0).enabled(is_enabled);
        let tone = if key == "finish-at-once" { Tone::Go } else { Tone::Plain };
        if button.tone(tone).show(ui, table.layout.tools.column(index, count, 4.0)) {
            table.frame.send(command);
        }
    }
}
