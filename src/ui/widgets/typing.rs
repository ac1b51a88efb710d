//! Fields to type in.

use crate::ui::platform::fonts;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Context, Id, Response, SurrenderFocusOn, Ui, ViewportCommand, vec2};

const MOST_CHARACTERS: usize = 2000;
const MARGIN: egui::Vec2 = vec2(8.0, 4.0);

/// Its id comes from its label, so that it keeps the keyboard when a warning appears above it.
pub(in crate::ui) fn field(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    label: &str,
    width: f32,
    text: &mut String,
    hint: String,
) -> Response {
    field_with_id(ui, frame, Id::unique(("field", label)), label, width, text, hint)
}

/// For a field whose label may change while someone types in it.
pub(in crate::ui) fn field_with_id(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    id: Id,
    label: &str,
    width: f32,
    text: &mut String,
    hint: String,
) -> Response {
    let field = egui::TextEdit::singleline(text)
        .desired_width(width.min(ui.max_rect().width()) - 2.0 * MARGIN.x)
        .char_limit(MOST_CHARACTERS)
        .hint_text(hint)
        .margin(MARGIN);
    with_menu(ui, frame, id, field).accessible_name(label)
}

fn menu_id(field: Id) -> Id {
    field.with("menu")
}

/// Adds a field that offers Cut, Copy and Paste on a right click.
pub(in crate::ui) fn with_menu(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    id: Id,
    field: egui::TextEdit<'_>,
) -> Response {
    let before = egui::TextEdit::load_state(ui.ctx(), id);
    let has_selection =
        before.as_ref().and_then(|state| state.cursor.char_range()).is_some_and(|range| !range.is_empty());
    let response = ui.add(field.id(id));
    // egui moves the cursor for any button, which would leave nothing to copy.
    let is_right_click =
        ui.input(|input| input.pointer.secondary_down() || input.pointer.secondary_pressed());
    if let Some(before) = before.filter(|_| has_selection && is_right_click) {
        before.store(ui.ctx(), id);
    }
    egui::Popup::context_menu(&response).id(menu_id(id)).show(|ui| {
        for (key, is_offered, command) in [
            ("field-cut", has_selection, ViewportCommand::RequestCut),
            ("field-copy", has_selection, ViewportCommand::RequestCopy),
            ("field-paste", true, ViewportCommand::RequestPaste),
        ] {
            if ui.add_enabled(is_offered, egui::Button::new(frame.say(key))).clicked() {
                response.request_focus();
                ui.ctx().send_viewport_cmd(command);
            }
        }
    });
    response
}

/// A click on a field's own menu must not count as leaving the field. Call it before anything is drawn.
pub(in crate::ui) fn keep_focus_under_menu(ctx: &Context) {
    let is_open =
        ctx.memory(|memory| memory.focused()).is_some_and(|id| egui::Popup::is_id_open(ctx, menu_id(id)));
    let surrender = if is_open { SurrenderFocusOn::Never } else { SurrenderFocusOn::Clicks };
    ctx.options_mut(|options| options.input_options.surrender_focus_on = surrender);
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
