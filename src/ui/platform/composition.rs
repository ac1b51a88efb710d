//! Holds clicks back while an input method has a word half typed.
//!
//! A click would take the keyboard from the field. The pinyin would then be lost or kept raw, and
//! some systems would leave their list of candidates over the game.

use eframe::egui::{self, Context, Event, ImeEvent, Key, RawInput};

/// A quick typist's last letter comes up after the word has been finished, but within this time.
const ROLL_OVER_SECONDS: f64 = 0.25;

#[derive(Default)]
pub(in crate::ui) struct Composition {
    /// How many letters are waiting in the input method.
    letters: usize,
    /// The keys whose press has reached the window.
    keys_down: Vec<Key>,
    has_held_click: bool,
    now: f64,
    last_finished: Option<f64>,
}

impl Composition {
    /// Whether a click has been held back since this was last asked.
    pub fn has_held_click(ctx: &Context) -> bool {
        ctx.with_plugin(|own: &mut Self| std::mem::take(&mut own.has_held_click)).unwrap_or(false)
    }

    fn follow(&mut self, event: &Event) {
        if let Event::Ime(ImeEvent::Preedit { text, .. }) = event {
            self.letters = text.chars().count();
        } else if let Event::Key { key, pressed: true, .. } = *event {
            self.pressed(key);
        } else if let Event::Key { key, pressed: false, .. } = *event {
            self.released(key);
        } else if let Event::Copy | Event::Cut | Event::Paste(_) = event {
            // These arrive in place of their keys.
            [Key::C, Key::X, Key::V].into_iter().for_each(|key| self.pressed(key));
        } else if let Event::Ime(ImeEvent::Commit(_)) | Event::Text(_) | Event::WindowFocused(_) = event {
            (self.letters, self.last_finished) = (0, Some(self.now));
        }
    }

    /// An input method with a word open would have kept the key for itself.
    fn pressed(&mut self, key: Key) {
        if is_letter(key) || matches!(key, Key::Escape | Key::Backspace | Key::Enter) {
            self.letters = 0;
        }
        if !self.keys_down.contains(&key) {
            self.keys_down.push(key);
        }
    }

    /// On X11 an input method may say nothing of its word. A key that comes up without having gone
    /// down is then the only sign.
    fn released(&mut self, key: Key) {
        let was_kept = self.keys_down.extract_if(.., |down| *down == key).count() == 0;
        if !was_kept || !cfg!(target_os = "linux") {
            return;
        }
        if is_letter(key) {
            let is_late = self.last_finished.is_some_and(|then| self.now - then < ROLL_OVER_SECONDS);
            self.letters += usize::from(!is_late);
        } else if key == Key::Backspace {
            self.letters = self.letters.saturating_sub(1);
        } else if key == Key::Escape {
            self.letters = 0;
        }
    }
}

fn is_letter(key: Key) -> bool {
    matches!(key.name().as_bytes(), [b'A'..=b'Z'])
}

impl egui::Plugin for Composition {
    fn debug_name(&self) -> &'static str {
        "composition"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.now = input.time.unwrap_or_else(|| ctx.input(|input| input.time));
        input.events.retain(|event| {
            self.follow(event);
            let is_held = self.letters > 0 && matches!(event, Event::PointerButton { pressed: true, .. });
            self.has_held_click |= is_held;
            !is_held
        });
        if !ctx.text_edit_focused() {
            self.letters = 0;
        }
    }
}
