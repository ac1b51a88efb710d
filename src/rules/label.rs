//! Text that people write: names of players, boards and tiles.

use crate::error::{Result, error};
use crate::files::{is_invisible, plain};
use unicode_normalization::UnicodeNormalization;

pub(crate) const MAX_NAME: usize = 16;

/// A name in both languages. [`Language::label`](crate::Language::label) picks one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub(crate) zh: String,
    pub(crate) en: String,
}

impl Label {
    pub(crate) fn same(text: &str) -> Self {
        Self { zh: text.to_owned(), en: text.to_owned() }
    }

    pub(crate) fn checked(&self, limit: usize) -> Result<Self> {
        Ok(Self { zh: checked_text(&self.zh, limit)?, en: checked_text(&self.en, limit)? })
    }
}

/// Also counts the invisible characters that break a line or turn its direction.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The text trimmed, if it is fit to show.
pub(crate) fn checked_text(text: &str, limit: usize) -> Result<String> {
    let text = text.trim();
    // A Mac writes é as two characters, which should count as the one that people see.
    let composed: String = if text.chars().count() > limit { text.nfc().collect() } else { text.to_owned() };
    let text = composed.as_str();
    if text.is_empty() {
        Err(error!(InvalidName, "error-name-empty"))
    } else if text.chars().count() > limit {
        Err(error!(InvalidName, "error-name-long", limit = limit))
    } else if text.chars().any(is_control) {
        Err(error!(InvalidName, "error-name-control"))
    } else {
        Ok(text.to_owned())
    }
}

/// The text without the unseen marks that a chat or a web page leaves in what is copied from it.
pub(crate) fn without_marks(text: &str) -> String {
    text.replace(|c: char| is_control(c) && is_invisible(c), "")
}

/// Like [`checked_text`], for what has just been typed or pasted. Saved games from before this
/// rule may hold names that it would refuse, and they still open.
pub(crate) fn typed_text(text: &str, limit: usize) -> Result<String> {
    if likeness(text).is_empty() && !text.trim().is_empty() {
        return Err(error!(InvalidName, "error-name-invisible"));
    }
    // An emoji may end in an unseen character of its own, so the end keeps those.
    let text = without_marks(text);
    checked_text(text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c)), limit)
}

/// The same for any two names that people would take for one: `Ann`, `ａｎｎ`.
pub(crate) fn likeness(name: &str) -> String {
    let composed: String = plain(name).nfkc().collect();
    composed.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
