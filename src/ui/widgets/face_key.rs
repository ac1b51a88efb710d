//! A large key with a face on it, for choosing somebody.

use super::button::paint_key;
use super::strips::{GAP, Strips};
use super::words::{Words, line_height};
use crate::picture::{Face, Mood, Outfit};
use crate::rules::Colour;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets;
use eframe::egui::{Id, Rect, Ui, vec2};

const FACE: f32 = 68.0;
const PADDING: f32 = 6.0;

#[must_use]
pub(in crate::ui) struct FaceKey {
    face: Face,
    outfit: Outfit,
    colour: Colour,
    name: String,
    note: Option<String>,
    is_lit: bool,
}

impl FaceKey {
    pub fn new(face: Face, colour: Colour, name: String) -> Self {
        Self { face, outfit: Outfit::default(), colour, name, note: None, is_lit: false }
    }

    pub fn wearing(self, outfit: Outfit) -> Self {
        Self { outfit, ..self }
    }

    pub fn with_note(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// As many to a row as fit at that width or more. Returns the one that was pressed.
    pub fn rows(ui: &mut Ui, name: &str, least_width: f32, keys: Vec<Self>) -> Option<usize> {
        let width = ui.available_width();
        let columns = (((width + GAP) / (least_width + GAP)) as usize).max(1);
        let notes = if keys.iter().any(|key| key.note.is_some()) { line_height(text::NOTE) } else { 0.0 };
        let height = FACE + line_height(text::BODY) + notes + 2.0 * PADDING + 4.0;
        let mut pressed = None;
        for (first, row) in (0..).step_by(columns).zip(keys.chunks(columns)) {
            let (_, room) = ui.allocate_space(vec2(width, height));
            for (column, key) in row.iter().enumerate() {
                if key.show(ui, room.column(column, columns, GAP), Id::unique((name, first + column))) {
                    pressed = Some(first + column);
                }
            }
        }
        pressed
    }

    fn show(&self, ui: &Ui, rect: Rect, id: Id) -> bool {
        let response = widgets::hotspot(ui, rect, id, true, &self.name);
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_toggled(self.is_lit.into());
            node.set_description(self.note.clone().unwrap_or_default());
        });
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let ground = if self.is_lit { theme::SUNNY } else { theme::CARD };
        let mut room = paint_key(ui.painter(), rect, ground, Some(&response)).shrink(PADDING);
        let mood = if self.is_lit || response.hovered() { Mood::Glad } else { Mood::Calm };
        self.face.dressed(self.outfit, self.colour, mood).paint(
            ui.painter(),
            room.take_top(FACE).center(),
            FACE,
        );
        let (name, note) =
            room.translate(vec2(0.0, -GAP)).split_top_bottom_at_y(room.top() - GAP + line_height(text::BODY));
        Words::new(self.name.clone(), bold(text::BODY)).centred().paint(ui.painter(), name);
        if let Some(text) = &self.note {
            let line = note.with_max_y(note.top() + line_height(text::NOTE));
            Words::new(text.clone(), regular(text::NOTE))
                .colour(theme::SOFT_INK)
                .centred()
                .paint(ui.painter(), line);
        }
        response.clicked()
    }
}
