//! A field for a name, which may be unfit for a moment while it is typed.

use crate::error::Error;
use crate::rules::{Label, typed_text};
use crate::ui::ThisFrame;
use crate::ui::widgets::typing;
use eframe::egui::Ui;

#[derive(Default)]
pub(super) struct NameField {
    typing: Option<String>,
    error: Option<Error>,
}

impl NameField {
    /// `name` only ever takes a fit text, and takes it for both languages.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        key: &str,
        width: f32,
        name: &mut Label,
        limit: usize,
    ) {
        let mut text = self.typing.take().unwrap_or_else(|| frame.language.label(name).to_owned());
        let field = typing::field(ui, &frame.say(key), width, &mut text, String::new());
        if field.changed() {
            self.error = typed_text(&text, limit).map(|text| *name = Label::same(&text)).err();
        }
        if field.has_focus() {
            self.typing = Some(text);
        } else {
            self.error = None;
        }
    }

    /// For a text that can be left out.
    pub fn show_optional(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        key: &str,
        width: f32,
        text: &mut Option<Label>,
        limit: usize,
    ) {
        let mut label = text.take().unwrap_or_default();
        self.show(ui, frame, key, width, &mut label, limit);
        if self.typing.as_ref().is_some_and(|typed| typed.trim().is_empty()) {
            self.error = None;
        } else {
            *text = Some(label).filter(|label| !label.zh.is_empty());
        }
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }
}
