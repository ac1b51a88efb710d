//! A field for a name. What is unfit stays in it, with its fault, until it is mended or undone.

use crate::error::Error;
use crate::rules::{Label, as_about, typed_text};
use crate::ui::ThisFrame;
use crate::ui::widgets::typing;
use eframe::egui::Ui;

#[derive(Default)]
pub(super) struct NameField {
    /// The text, and the name as it left it. A name that has changed some other way replaces the text.
    typing: Option<(String, Label)>,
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
        let typed = self.typing.take().filter(|(_, left)| left == name).map(|(text, _)| text);
        self.error.take_if(|_| typed.is_none());
        let mut text = typed.unwrap_or_else(|| frame.language.label(name).to_owned());
        let field = typing::field(ui, frame, &frame.say(key), width, &mut text, String::new());
        if field.changed() {
            self.error = typed_text(&text, limit).map(|text| *name = Label::same(&text)).err();
        }
        if field.has_focus() || (self.error.is_some() && !text.trim().is_empty()) {
            self.typing = Some((text, name.clone()));
        } else {
            self.error = None;
        }
    }

    /// For the sentence about a board, which can be left out.
    pub fn show_about(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, about: &mut Option<Label>, limit: usize) {
        let (mut label, was) = (about.take().unwrap_or_default(), self.error.clone());
        self.show(ui, frame, "workshop-about", ui.available_width(), &mut label, limit);
        if let Some((_, left)) = self.typing.as_mut().filter(|(text, _)| text.trim().is_empty()) {
            (*left, self.error) = (Label::default(), None);
            return;
        }
        if self.error != was {
            self.error = self.error.take().map(as_about);
        }
        *about = Some(label).filter(|label| !label.zh.is_empty());
    }

    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }
}
