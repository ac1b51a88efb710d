//! Who plays each colour.

use crate::error::{Error, Result, error};
use crate::files::keywords;
use crate::rules::{Colour, MAX_NAME, checked_text, likeness, typed_text};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

keywords! {
    /// How well a computer plays.
    #[non_exhaustive]
    pub enum Level as "level" {
        /// Takes any choice.
        Random = "random",
        /// Captures if it can, else takes a tile that carries it forward.
        Easy = "easy",
        /// Follows good rules of thumb.
        Normal = "normal",
        /// Takes the choice with the best [`Odds`](crate::Odds).
        Expert = "expert",
        /// Hits nobody if it can help it, and otherwise plays as `Easy` does.
        Gentle = "gentle",
    }
}

/// Who decides for a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Player {
    /// Someone, or something, that acts through a front end.
    #[default]
    Human,
    /// One of the game's own computer players.
    Computer(Level),
}

impl Player {
    /// Those that the window offers.
    pub(crate) const OFFERED: [Self; 5] = [
        Self::Human,
        Self::Computer(Level::Gentle),
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Expert),
    ];

    /// The nearest that format 1 and protocol 1 have.
    pub(crate) fn in_first_format(self) -> Self {
        if self == Self::Computer(Level::Gentle) { Self::Computer(Level::Easy) } else { self }
    }

    pub(crate) fn oldest_format(self) -> u32 {
        if self == self.in_first_format() { 1 } else { 2 }
    }
}

impl FromStr for Player {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if crate::files::tidy(text) == "human" {
            return Ok(Self::Human);
        }
        let expected = "human, random, gentle, easy, normal, expert";
        text.parse().map(Self::Computer).map_err(|_| {
            error!(Malformed, "error-keyword", what = "player", found = text, expected = expected)
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Human => "human",
            Self::Computer(level) => level.word(),
        })
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl TryFrom<String> for Player {
    type Error = Error;
    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

/// One colour's place at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Without one, the seat goes by its colour, in whichever language is showing.
    pub name: Option<String>,
    /// Who decides for it.
    pub player: Player,
}

/// Every colour's seat: `seats[Colour::Red]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats([Seat; 4]);

/// What a seat without a name goes by, in each language. A test holds them to the message files.
pub(crate) fn colour_names(colour: Colour) -> [&'static str; 2] {
    match colour {
        Colour::Red => ["红方", "Red"],
        Colour::Yellow => ["黄方", "Yellow"],
        Colour::Blue => ["蓝方", "Blue"],
        Colour::Green => ["绿方", "Green"],
    }
}

impl Seats {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|seat| seat.name.as_deref())
    }

    /// The one rule for a name that has just been typed: it must be fit to show, and unlike whatever
    /// the other `colours` in play go by. Returns it trimmed.
    pub(crate) fn check_new_name(&self, colours: &[Colour], colour: Colour, name: &str) -> Result<String> {
        let goes_by = |&other: &Colour| match &self[other].name {
            Some(name) => vec![name.as_str()],
            None => colour_names(other).to_vec(),
        };
        let name = typed_text(name, MAX_NAME)?;
        let mut others = colours.iter().filter(|&&other| other != colour).flat_map(goes_by);
        if others.any(|other| likeness(other) == likeness(&name)) {
            return Err(error!(InvalidName, "error-name-taken"));
        }
        Ok(name)
    }
}

impl Index<Colour> for Seats {
    type Output = Seat;
    fn index(&self, colour: Colour) -> &Seat {
        &self.0[colour.index()]
    }
}

impl IndexMut<Colour> for Seats {
    fn index_mut(&mut self, colour: Colour) -> &mut Seat {
        &mut self.0[colour.index()]
    }
}

/// A name from a saved game, trimmed, if it is fit to show and unlike all `others`.
pub(crate) fn check_name(name: &str, others: impl IntoIterator<Item = impl AsRef<str>>) -> Result<String> {
    let name = checked_text(name, MAX_NAME)?;
    if others.into_iter().any(|other| other.as_ref().trim().to_lowercase() == name.to_lowercase()) {
        return Err(error!(InvalidName, "error-name-taken"));
    }
    Ok(name)
}
