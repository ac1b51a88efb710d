//! What is said aloud. It is shorter than the log, and needs nothing to be read.

use super::{Narrator, Offer, Rich, say};
use crate::engine::{Action, Cause, Event, Outcome, Position};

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
