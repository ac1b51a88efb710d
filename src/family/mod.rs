//! The people who play at this computer, who sat down last, and each game's own house rules.

mod lineup;
#[cfg(test)]
mod tests;

pub(crate) use lineup::Sitter;

use crate::game::{Player, Seat};
use crate::picture::{Face, Pilot};
use crate::rules::{Board, Colour, HouseRules, Preset, builtins, likeness};
use serde::Serialize;
use std::collections::BTreeMap;

pub(crate) const FORMAT: u32 = 1;
/// Those who have not played for longest make room.
pub(crate) const MOST_PEOPLE: usize = 60;

/// Known by name, as in the records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Person {
    pub name: String,
    pub pilot: Option<Pilot>,
    /// The favourite.
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Family {
    format: u32,
    /// Those who played last come first.
    #[serde(rename = "person", skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Person>,
    /// Two to four, in the order in which they sat down. Empty until a game has been set up.
    #[serde(rename = "seat", skip_serializing_if = "Vec::is_empty")]
    pub sitters: Vec<Sitter>,
    /// By [`game_key`]: how its house rules differ from its board's.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Family {
    fn default() -> Self {
        Self { format: FORMAT, people: Vec::new(), sitters: Vec::new(), rules: BTreeMap::new() }
    }
}

/// A built-in game's name in commands, or else the board's own name, which outlasts a change of tiles.
pub(crate) fn game_key(board: &Board) -> String {
    let builtin = builtins().iter().find(|(_, known)| known == board);
    builtin.map_or_else(|| format!("board {}", board.name.zh), |(name, _)| (*name).to_owned())
}

impl Family {
    pub fn person(&self, name: &str) -> Option<&Person> {
        let wanted = likeness(name.trim());
        self.people.iter().find(|person| likeness(&person.name) == wanted)
    }

    /// Adds someone who is known only by name.
    pub fn meet(&mut self, name: &str) {
        if self.person(name).is_none() && self.people.len() < MOST_PEOPLE {
            self.people.push(Person { name: name.to_owned(), ..Person::default() });
        }
    }

    /// Their records stay.
    pub fn forget(&mut self, name: &str) {
        self.people.retain(|person| likeness(&person.name) != likeness(name.trim()));
    }

    /// The face for a seat in any game. Someone without a name is looked for among those who sat down
    /// last, by the colour that they would have on that board.
    pub fn face_at(&self, seat: &Seat, colour: Colour, board: Option<&Board>) -> Face {
        if let Player::Computer(level) = seat.player {
            return Face::Robot(level);
        }
        let chosen = match (&seat.name, board) {
            (Some(name), _) => self.person(name).and_then(|person| person.pilot),
            (None, Some(board)) => {
                let mut seated = self.sitters.iter().zip(self.colours(board));
                seated
                    .find(|(sitter, own)| *own == colour && sitter.name.is_empty())
                    .and_then(|(it, _)| it.pilot)
            }
            (None, None) => None,
        };
        Face::Person(chosen.unwrap_or(Pilot::usual_for(colour)))
    }

    /// The game's own house rules, before they are fitted to the players.
    pub fn house(&self, board: &Board) -> HouseRules {
        let mut house = board.house;
        for (key, value) in self.rules.get(&game_key(board)).into_iter().flatten() {
            // Each was checked when it was read.
            let _ = house.set(key, value);
        }
        // The board may have been changed under the same name.
        let fitted = house.fitted(board.shape, 4);
        if fitted.check(board.shape, 4).is_ok() { house } else { board.house }
    }

    pub fn set_house(&mut self, board: &Board, house: HouseRules) {
        let changes = house.changes_from(&board.house).map(|(key, value)| (key.to_owned(), value));
        self.rules.insert(game_key(board), changes.collect());
        self.rules.retain(|_, changes| !changes.is_empty());
    }

    /// None if the family has rules of its own for this game.
    pub fn preset(&self, board: &Board) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.on(board) == self.house(board))
    }
}
