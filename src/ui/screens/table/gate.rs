//! One click is one roll: decides when the game may take input.

use crate::ui::paint::sizes::seconds;
use eframe::egui::{Context, Event, Key};

#[derive(Default)]
pub(super) struct Gate {
    rest_until: f64,
    open_since: Option<f64>,
    is_covered: bool,
    pressed_while_shut: bool,
    /// The button came up this frame, from a press that the game did not want.
    stale_click: bool,
}

impl Gate {
    pub fn rest(&mut self, now: f64) {
        self.rest_until = now + seconds::DEAF_AFTER_MOVE;
        self.open_since = None;
    }

    pub fn update(&mut self, ctx: &Context, now: f64, has_caught_up: bool, is_covered: bool) {
        self.is_covered = is_covered;
        if now < self.rest_until {
            ctx.request_repaint_after_secs((self.rest_until - now) as f32);
        }
        self.open_since =
            (has_caught_up && !is_covered && now >= self.rest_until).then(|| self.open_since.unwrap_or(now));
        let (pressed, released) =
            ctx.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_released()));
        if pressed {
            self.pressed_while_shut = self.open_since.is_none();
        }
        self.stale_click = released && self.pressed_while_shut;
    }

    pub fn open_since(&self) -> Option<f64> {
        self.open_since
    }

    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    pub fn admits(&self) -> bool {
        self.open_since.is_some() && !self.stale_click
    }
}

/// A held key acts once. Keys that move about may repeat, and so may any key in a text field.
pub(in crate::ui) fn drop_key_repeats(ctx: &Context) {
    let moves_about = |key: Key| {
        matches!(
            key,
            Key::Tab
                | Key::ArrowLeft
                | Key::ArrowRight
                | Key::ArrowUp
                | Key::ArrowDown
                | Key::PageUp
                | Key::PageDown
        )
    };
    if !ctx.text_edit_focused() {
        ctx.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, Event::Key { repeat: true, key, .. } if !moves_about(*key)))
        });
    }
}
