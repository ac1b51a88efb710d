//! The people who play at this computer, what they have won, and how they like to play.
//!
//! This is only data and its rules. `store` keeps it on disk, and the referee owns it.

mod lineup;
mod occupants;
mod person;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use lineup::{Lineup, Pick, Sitter};
pub(crate) use occupants::{Evening, Finisher, GameResult, Occupant, Occupants};
pub(crate) use person::{Deed, First, Person, PersonId, Score};
pub(crate) use setup::{SeatChange, Setup, SetupChange};

use crate::picture::Pilot;
use crate::rules::{Board, Colour, builtins, likeness};
use std::collections::BTreeMap;

/// How a game's house rules differ from its board's, as keys and values.
pub(crate) type RuleChanges = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Household {
    /// Those who played last come first.
    pub people: Vec<Person>,
    /// The results of those who gave no name.
    pub guests: BTreeMap<Colour, Score>,
    /// By [`game_key`].
    pub house_rules: BTreeMap<String, RuleChanges>,
    /// The last game that was set up, if there has been one.
    pub lineup: Option<Lineup>,
}

/// A built-in game's name in commands, or else the board's own name, which outlasts a change of tiles.
fn game_key(board: &Board) -> String {
    let builtin = builtins().iter().find(|(_, known)| known == board);
    builtin.map_or_else(|| format!("board {}", board.name.zh), |(name, _)| (*name).to_owned())
}

impl Household {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// However the name is typed.
    pub fn named(&self, name: &str) -> Option<&Person> {
        let wanted = likeness(name);
        self.people.iter().find(|person| !wanted.is_empty() && person.likeness == wanted)
    }

    /// For someone who has none. It is the colour's usual one unless that is somebody's already, and
    /// never one of those `at_table`.
    pub fn spare_pilot(&self, colour: Colour, at_table: &[Pilot]) -> Pilot {
        let usual = Pilot::usual_for(colour);
        let is_owned = |pilot: Pilot| self.people.iter().any(|it| it.is_listed() && it.pilot == pilot);
        // The other colours' own come last, since their guests may want them.
        let (of_colours, others) = Pilot::ALL.split_at(Colour::FOUR.len());
        let free = [&usual].into_iter().chain(others).chain(of_colours).filter(|it| !at_table.contains(it));
        free.copied().min_by_key(|&pilot| is_owned(pilot)).unwrap_or(usual)
    }
}
