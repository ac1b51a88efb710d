//! Undo, redo, and the hint or whatever is of more use than one.

use super::TableView;
use crate::picture::Sprite;
use crate::referee::{Intent, View};
use crate::ui::Command;
use crate::ui::paint::sizes::text;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::Strips;
use eframe::egui::Ui;

pub(super) fn show(ui: &Ui, table: &TableView<'_>, view: View<'_>) {
    let button = |picture: Sprite, key: &str| ToyButton::new(picture, table.frame.say(key));
    let last = match table.scene.finish {
        Some(finish) => (ToyButton::of(finish, table.frame.language).tone(Tone::Go), finish.intent().into()),
        None if table.advised().is_some() => {
            (button(Sprite::BUTTON_REVIEW, "hint-figures"), Command::ToggleFigures)
        }
        None => {
            let may_hint = view.may_advise() && !view.game().is_over();
            (button(Sprite::BUTTON_HINT, "menu-hint").enabled(may_hint), Intent::Hint.into())
        }
    };
    let tools = [
        (button(Sprite::BUTTON_UNDO, "menu-undo").enabled(view.may_undo()), Intent::Undo.into()),
        (button(Sprite::BUTTON_REDO, "menu-redo").enabled(view.may_redo()), Intent::Redo.into()),
        last,
    ];
    for (index, (button, command)) in tools.into_iter().enumerate() {
        if button.text_size(text::NOTE).show(ui, table.layout.tools.column(index, 3, 4.0)) {
            table.frame.send(command);
        }
    }
}
