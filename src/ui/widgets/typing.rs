//! Fields to type in.

use crate::ui::platform::fonts;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Id, Response, Ui, vec2};

const MOST_CHARACTERS: usize = 2000;
const MARGIN: egui::Vec2 = vec2(8.0, 4.0);

/// Its id comes from its label, so that it keeps the keyboard when a warning appears above it.
pub(in crate::ui) fn field(
    ui: &mut Ui,
    label: &str,
    width: f32,
    text: &mut String,
    hint: String,
) -> Response {
    field_with_id(ui, Id::unique(("field", label)), label, width, text, hint)
}

/// For a field whose label may change while someone types in it.
pub(in crate::ui) fn field_with_id(
    ui: &mut Ui,
    id: Id,
    label: &str,
    width: f32,
    text: &mut String,
    hint: String,
) -> Response {
    let field = egui::TextEdit::singleline(text)
        .id(id)
        .desired_width(width.min(ui.max_rect().width()) - 2.0 * MARGIN.x)
        .char_limit(MOST_CHARACTERS)
        .hint_text(hint)
        .margin(MARGIN);
    ui.add(field).accessible_name(label)
}

/// Whether no font on this computer can draw some of the text.
pub(in crate::ui) fn has_boxes(ui: &Ui, text: &str) -> bool {
    fonts::lacks_some_of(ui.ctx(), text)
}

pub(in crate::ui) fn warn_of_boxes(ui: &mut Ui, frame: ThisFrame<'_>, text: &str) {
    if has_boxes(ui, text) {
        widgets::warning(ui, frame.say("setup-no-font"));
    }
}
