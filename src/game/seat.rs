//! Who plays each colour.

use crate::error::{Error, Result, error};
use crate::files::keywords;
use crate::rules::{Colour, MAX_NAME, checked_text};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

keywords! {
    pub(crate) enum Level as "level" { Random = "random", Easy = "easy", Normal = "normal", Expert = "expert" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Player {
    #[default]
    Human,
    Computer(Level),
}

impl Player {
    /// Those that the window offers.
    pub const OFFERED: [Self; 4] = [
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Expert),
    ];
}

impl FromStr for Player {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if crate::files::tidy(text) == "human" {
            return Ok(Self::Human);
        }
        let expected = "human, random, easy, normal, expert";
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    /// Without one, the seat goes by its colour, in whichever language is showing.
    pub name: Option<String>,
    pub player: Player,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats([Seat; 4]);

impl Seats {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|seat| seat.name.as_deref())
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

/// The name trimmed, if it is fit to show and unlike all `others`.
pub(crate) fn check_name(name: &str, others: impl IntoIterator<Item = impl AsRef<str>>) -> Result<String> {
    let name = checked_text(name, MAX_NAME)?;
    if others.into_iter().any(|other| other.as_ref().trim().to_lowercase() == name.to_lowercase()) {
        return Err(error!(InvalidName, "error-name-taken"));
    }
    Ok(name)
}
