//! The reason for a hint, and the story of a game, in a sentence or two.

use super::{Narrator, Rich, percent, rows, say};
use crate::ai::{Meaning, Reason, Review, Swing};
use crate::engine::Event;
use crate::game::Record;
use crate::rules::{Colour, Finish};

impl Narrator<'_> {
    pub(crate) fn reason(self, reason: Reason) -> Rich {
        let language = self.language;
        let about = |key: &str, colour: Colour| say!(language, key, who = self.who(colour));
        match reason {
            Reason::Wins => say!(language, "why-wins"),
            Reason::Hits { victim, cells } => {
                say!(language, "why-hits", who = self.who(victim), cells = cells)
            }
            Reason::Swaps { cells } => say!(language, "why-swaps", cells = cells),
            Reason::Escapes { from } => about("why-escapes", from),
            Reason::Finishes => say!(language, "why-finishes"),
            Reason::Launches => say!(language, "why-launches"),
            Reason::Boosted { kind, cells } => {
                say!(language, "why-boosted", meets = self.meets(kind), cells = cells)
            }
            Reason::Shelters => say!(language, "why-shelters"),
            Reason::Gift(item) => say!(language, "why-gift", item = self.item(item)),
            Reason::UsesTile { kind } => say!(language, "why-uses-tile", meets = self.meets(kind)),
            Reason::KeepsPlace { cells } => say!(language, "why-keeps-place", cells = cells),
            Reason::StaysClear { of } => about("why-stays-clear", of),
            Reason::Dodges { kind } => say!(language, "why-dodges", tile = self.tile(kind)),
            Reason::AvoidsBounce => say!(language, "why-avoids-bounce"),
            Reason::BreaksShield { of } => about("why-breaks-shield", of),
            Reason::KeepsRemote => say!(language, "why-keeps-remote"),
            Reason::FinishCanWait => say!(language, "why-finish-can-wait"),
            Reason::GoesFurther { cells } => say!(language, "why-goes-further", cells = cells),
            Reason::Close => say!(language, "why-close"),
            Reason::Chases { prey } => about("why-chases", prey),
            Reason::MovesLeader => say!(language, "why-moves-leader"),
            Reason::MovesLast => say!(language, "why-moves-last"),
            Reason::BestChance => say!(language, "why-best-chance"),
        }
        .into()
    }

    /// A colour, with its partner if it has one.
    fn side(self, colour: Colour) -> String {
        let members = self.rules.colours().iter().filter(|&&other| self.rules.allied(colour, other));
        self.language.all(members.map(|&member| self.who(member)))
    }

    /// What happened in a swing.
    pub(crate) fn tale(self, swing: &Swing) -> Rich {
        if swing.is_about_near_misses() {
            let key =
                if self.rules.house.finish == Finish::Bounce { "story-bounced" } else { "story-inexact" };
            return say!(self.language, key, loser = self.side(swing.loser), count = swing.near_misses)
                .into();
        }
        if let Some(run) = swing.run {
            return say!(
                self.language,
                if run.losers_cells > 1 { "story-run" } else { "story-run-alone" },
                rolls = run.rolls,
                gainer = self.side(swing.gainer),
                loser = self.side(swing.loser),
                cells = run.gainers_cells,
                fewer = run.losers_cells,
            )
            .into();
        }
        let is_told = |event: &&Event| !matches!(event, Event::RollAgain { .. });
        let records: Vec<Record> =
            swing.key.events.iter().filter(is_told).copied().map(Record::alone).collect();
        let has_highlight =
            |row: &&[Record]| row.iter().any(|record| record.event() == swing.key.highlight());
        self.row(rows(&records).find(has_highlight).or(rows(&records).next()).unwrap_or_default())
    }

    /// Why it mattered.
    pub(crate) fn moral(self, swing: &Swing) -> Rich {
        let key = match swing.meaning {
            Meaning::Decided => "story-decided",
            Meaning::Overtook => "story-overtook",
            Meaning::BecameFavourite => "story-became-favourite",
            Meaning::PulledAway => "story-pulled-away",
            Meaning::Opened => "story-opened",
            Meaning::CaughtUp => "story-caught-up",
        };
        say!(self.language, key, gainer = self.side(swing.gainer), loser = self.side(swing.loser)).into()
    }

    /// "Red: 68% → 33%".
    pub(crate) fn swing_in_figures(self, review: &Review, swing: &Swing) -> Rich {
        let [before, after] =
            [swing.from, swing.to].map(|moment| percent(review.chances[moment][swing.colour]));
        say!(self.language, "story-figures", who = self.side(swing.colour), before = before, after = after)
            .into()
    }
}
