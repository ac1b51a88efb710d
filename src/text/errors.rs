//! Errors as one plain sentence.

use super::{Language, say};
use crate::error::Error;
use crate::rules::is_control;
use crate::store::{Kept, Unwritten};
use std::fmt;
use std::path::Path;

const MAX_QUOTE: usize = 160;

impl Error {
    /// The cause and its place, as one sentence.
    pub fn message(&self, language: Language) -> String {
        let details = &self.0;
        let args: Vec<_> =
            details.args.iter().map(|(name, text)| (*name, harmless(text, MAX_QUOTE))).collect();
        let path = |path: &Path| harmless(&path.display().to_string(), 400);
        let mut cause = language.say(details.key, &args);
        if let Some(aside) = &details.set_aside {
            cause = say!(language, "error-set-aside", cause = cause, path = path(aside));
        }
        if let Some(copy) = &details.copied_to {
            cause = say!(language, "error-copied", cause = cause, path = path(copy));
        }
        let place: Vec<String> = [
            details.file.as_deref().map(path),
            details.line.map(|line| say!(language, "error-at-line", line = line)),
            details.action.map(|number| say!(language, "error-at-action", number = number)),
        ]
        .into_iter()
        .flatten()
        .collect();
        if place.is_empty() {
            let mut letters = cause.chars();
            let cause: String =
                letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect();
            return say!(language, "error-sentence", cause = cause);
        }
        say!(
            language,
            "error-placed",
            place = place.join(&say!(language, "error-place-comma")),
            cause = cause
        )
    }
}

/// Text from a file or a peer must not be able to steer a terminal, or fill a screen.
fn harmless(text: &str, limit: usize) -> String {
    let shown = text.chars().take(limit).map(|c| if is_control(c) { '?' } else { c });
    shown.chain(text.chars().nth(limit).map(|_| '…')).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl Language {
    /// With the cause before the file's path, since a narrow place cuts off the end.
    pub(crate) fn warning(self, key: &str, error: &Error) -> String {
        let mut unplaced = error.clone();
        let cause = match unplaced.0.file.take() {
            Some(path) => say!(
                self,
                "error-cause-first",
                cause = unplaced.message(self),
                place = harmless(&path.display().to_string(), 400)
            ),
            None => error.message(self),
        };
        say!(self, key, cause = cause)
    }

    pub(crate) fn unwritten(self, (what, cause): &(Unwritten, Error)) -> String {
        let key = match what {
            Unwritten::Moves => "not-saved",
            Unwritten::Board => "not-saved-board",
            Unwritten::Records => "not-counted",
            Unwritten::Seats => "not-saved-seats",
            Unwritten::Settings => "not-saved-settings",
        };
        self.warning(key, cause)
    }

    pub(crate) fn kept(self, Kept { from, to }: &Kept) -> String {
        let path = |path: &Path| harmless(&path.display().to_string(), 400);
        say!(self, "kept-as", from = path(from), to = path(to))
    }
}
