//! The three presets, and a few words on the chosen game as it will be played.

use crate::audio::voice::Voice;
use crate::household::Setup;
use crate::picture::Sprite;
use crate::rules::Preset;
use crate::store::settings::Settings;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, regular};
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::{Words, line_height};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{Rect, Ui, Vec2, vec2};

pub(super) const BUTTONS: f32 = 52.0;
const BUTTONS_WIDTH: f32 = 570.0;
/// In less, the note is below the buttons.
const SIDE_BY_SIDE: f32 = 1000.0;
const PADDING: Vec2 = vec2(12.0, 6.0);

pub(super) struct Note(Words);

/// The message that says whether little ones will hear the game.
pub(super) fn voice_key(frame: ThisFrame<'_>, settings: &Settings, voice: &mut Voice) -> &'static str {
    if settings.muted {
        "preset-little-muted"
    } else if voice.readiness(frame.language).trouble_key().is_some() {
        "preset-little-silent"
    } else {
        "preset-little-voice"
    }
}

pub(super) fn note(frame: ThisFrame<'_>, setup: &Setup, voice_key: Option<&str>) -> Note {
    let (language, board) = (frame.language, setup.board());
    let mut sentences = vec![match setup.preset() {
        Some(Preset::Printed) => language.about(board),
        Some(Preset::Quick) if board.house.pieces == 1 => frame.say("preset-quick-lone-note"),
        Some(Preset::Quick) => frame.say("preset-quick-note"),
        Some(Preset::Little) if board.house.launch.is_none() => frame.say("preset-little-airborne-note"),
        Some(Preset::Little) => frame.say("preset-little-note"),
        None => frame.say("preset-own-note"),
    }];
    sentences.extend(voice_key.map(|key| frame.say(key)));
    Note(Words::new(language.sentences(sentences), regular(text::LABEL)))
}

fn note_height(ui: &Ui, width: f32, note: &Note) -> f32 {
    // Two lines at least, so that a click on a preset seldom moves the cards.
    note.0.height(ui.painter(), width - 2.0 * PADDING.x).max(2.0 * line_height(text::LABEL)) + 2.0 * PADDING.y
}

pub(super) fn height(ui: &Ui, width: f32, note: &Note) -> f32 {
    if width >= SIDE_BY_SIDE {
        note_height(ui, width - BUTTONS_WIDTH - GAP, note).max(BUTTONS)
    } else {
        note_height(ui, width, note) + GAP + BUTTONS
    }
}

/// Returns the one that was clicked.
pub(super) fn show(
    ui: &Ui,
    frame: ThisFrame<'_>,
    mut room: Rect,
    chosen: Option<Preset>,
    note: &Note,
) -> Option<Preset> {
    let row =
        if room.width() >= SIDE_BY_SIDE { room.take_left(BUTTONS_WIDTH) } else { room.take_top(BUTTONS) };
    ui.painter().rect_filled(room, widgets::CARD_RADIUS, theme::PAPER);
    note.0.caption(ui, room.shrink2(PADDING), "preset note");
    let mut clicked = None;
    for (index, &preset) in Preset::ALL.iter().enumerate() {
        let picture = match preset {
            Preset::Printed => Sprite::PRESET_PRINTED,
            Preset::Quick => Sprite::PRESET_QUICK,
            Preset::Little => Sprite::PRESET_LITTLE,
        };
        let is_on = chosen == Some(preset);
        let button = ToyButton::new(picture, frame.say(&format!("preset-{preset}")))
            .text_size(if row.width() >= BUTTONS_WIDTH { text::NAME } else { text::NOTE })
            .switch(is_on)
            .tone(if is_on { Tone::Lit } else { Tone::Plain });
        if button.show(ui, row.column(index, Preset::ALL.len(), 6.0)) {
            clicked = Some(preset);
        }
    }
    clicked
}
