//! Text that people write: names of players, boards and tiles.

use crate::error::{Result, error};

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
