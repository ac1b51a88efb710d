//! What is said aloud. It is shorter than the log, and needs nothing to be read.

use super::{Language, Narrator, Offer, Rich, say};
use crate::engine::{Action, Cause, Event, Outcome, Position};
use crate::files::narrow;
use crate::rules::Label;

impl Narrator<'_> {
    pub(crate) fn spoken(self, event: Event) -> String {
        let (narrator, language) = (self.aloud(), self.language);
        let line = match event {
            Event::Rolled { face, .. } => say!(language, "spoken-face", face = face),
            Event::Moved { cause: Cause::Launch, .. } => say!(language, "news-launch"),
            Event::Moved { cause: Cause::Roll { turned: None }, from, to, .. } => {
                say!(language, "spoken-forward", cells = to - from)
            }
            Event::Stuck { at_home: true, failures } => {
                let needs = || say!(language, "spoken-needs", faces = narrator.launch_faces());
                narrator.mercy_to_come(failures).unwrap_or_else(needs)
            }
            Event::Stuck { at_home: false, .. } => say!(language, "spoken-inexact"),
            Event::ThirdSix => say!(language, "spoken-third-six"),
            Event::TurnPassed { to } => narrator.turn(to).marked().to_owned(),
            // What comes of it follows at once.
            Event::Tile { outcome: Outcome::Offer, kind, .. } => {
                say!(language, "news-tile", tile = narrator.tile(kind))
            }
            Event::Moved { .. } | Event::Swapped { .. } | Event::Tile { .. } | Event::Stayed { .. } => {
                narrator.event(event)
            }
            Event::Mercy { .. } | Event::Shielded { .. } | Event::Finished { .. } | Event::Placed { .. } => {
                narrator.event(event)
            }
            Event::RollAgain { .. } | Event::Skipped { .. } | Event::Won { .. } => narrator.event(event),
        };
        Rich::from(line).to_string()
    }

    /// An option of the choice that is open in the game, with what would come of it.
    pub(crate) fn spoken_offer(self, position: &Position, action: Action) -> Option<String> {
        let is_it = |offer: &Offer| offer.action == action;
        self.aloud().offers(position).into_iter().find(is_it).map(|offer| offer.text.to_string())
    }
}

impl Language {
    /// Voices skip the signs of a sum, or name them oddly.
    pub(crate) fn spoken_task(self, task: &Label) -> String {
        let text = self.label(task);
        let letters: Vec<char> = text.chars().map(narrow).collect();
        let is_number = |c: Option<&char>| c.is_some_and(|c| c.is_ascii_digit() || "?()".contains(*c));
        let is_sum = letters.contains(&'=');
        let word = |(at, letter): (usize, char)| {
            let before = letters[..at].iter().rfind(|c| **c != ' ');
            let after = letters[at + 1..].iter().find(|c| **c != ' ');
            let is_between = is_number(before) && is_number(after);
            let key = match letters[at] {
                '×' if is_between => "spoken-times",
                'x' | '*' if is_between && is_sum => "spoken-times",
                '÷' if is_between => "spoken-divided",
                '/' if is_between && is_sum => "spoken-divided",
                '+' if is_between => "spoken-plus",
                '-' | '−' if is_between && is_sum => "spoken-minus",
                '=' if is_number(before) => "spoken-equals",
                '?' if is_sum && (before == Some(&'=') || after.is_some_and(|c| "=+-×÷".contains(*c))) => {
                    "spoken-what"
                }
                _ => return letter.to_string(),
            };
            format!(" {} ", say!(self, key))
        };
        let spoken: String = text.chars().enumerate().map(word).collect();
        spoken.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_is_said_in_words_and_any_other_task_as_it_is() {
        for (language, task, said) in [
            (Language::Chinese, "7 × 8 = ?", "7 乘 8 等于 几"),
            (Language::Chinese, "9－4＝？", "9 减 4 等于 几"),
            (Language::English, "? + 3 = 12/2", "what plus 3 equals 12 divided by 2"),
            (Language::English, "Hop 3-5 times. Can you?", "Hop 3-5 times. Can you?"),
        ] {
            assert_eq!(language.spoken_task(&Label::same(task)), said);
        }
    }
}
