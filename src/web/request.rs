//! What a page can ask for, and how it is turned down.

use super::messages::ToPage;
use crate::error::Error;
use crate::picture::{Mood, Pilot, Present, Sprite};
use crate::rules::{Colour, Difficulty, Preset};
use crate::text::{Language, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ToComputer"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Request {
    /// With a name, the person of that name takes the seat. The pilot is for someone new.
    Sit {
        seat: Colour,
        #[serde(default)]
        name: String,
        #[cfg_attr(test, ts(optional, type = "string"))]
        pilot: Option<Pilot>,
        /// The name only says who the phone is, and it plays for whoever has the seat.
        #[serde(default, rename = "keepsName")]
        keeps_name: bool,
    },
    Leave {
        seat: Colour,
    },
    /// The phone is that person of the household, and has their seat if they are playing.
    Be {
        person: u32,
    },
    /// The same by name, for someone who may be new.
    Meet {
        name: String,
        #[cfg_attr(test, ts(optional, type = "string"))]
        pilot: Option<Pilot>,
    },
    /// The phone's own person keeps their history.
    Rename {
        name: String,
        #[cfg_attr(test, ts(optional, type = "string"))]
        pilot: Option<Pilot>,
    },
    /// The phone is nobody, and has no seat.
    NotMe,
    /// Changes places with whoever has that seat. If they are on a phone, they must ask too.
    Move {
        seat: Colour,
    },
    /// Takes back a wish to change places, or turns one down.
    Stay,
    Next(NextGame),
    /// Asks for a hangar, after doing any deed in it.
    Hangar(HangarVisit),
    /// `roll`, an action's word, `done`, `again`, `fly-on`, `finish`, `undo`, `hint` or `stand-in`, in answer to the
    /// table as it was at that moment.
    Act {
        act: String,
        moment: String,
    },
    React {
        reaction: Reaction,
    },
    Ping,
}

/// The game and the players are given by their keys in the table's menu.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NextGame {
    pub moment: String,
    pub game: String,
    /// Without one, the household's own rules for that game.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub preset: Option<Preset>,
    pub players: Vec<String>,
    /// Without one, it is a race.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub together: Option<Difficulty>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HangarVisit {
    pub owner: String,
    #[cfg_attr(test, ts(optional))]
    pub deed: Option<Deed>,
    #[cfg_attr(test, ts(optional, type = "string"))]
    pub present: Option<Present>,
    /// For `stick`, in thousandths of the page.
    #[cfg_attr(test, ts(optional))]
    pub spot: Option<[u16; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Deed {
    Unwrap,
    Wear,
    TakeOff,
    Stick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reaction {
    Love,
    Bravo,
    Oops,
    Hurry,
}

impl Reaction {
    pub(super) const ALL: [Self; 4] = [Self::Love, Self::Bravo, Self::Oops, Self::Hurry];

    pub fn picture(self) -> Sprite {
        match self {
            Self::Love => Sprite::REACT_LOVE,
            Self::Bravo => Sprite::REACT_BRAVO,
            Self::Oops => Sprite::REACT_OOPS,
            Self::Hurry => Sprite::REACT_HURRY,
        }
    }

    pub fn mood(self) -> Mood {
        match self {
            Self::Love | Self::Bravo => Mood::Glad,
            Self::Oops => Mood::Startled,
            Self::Hurry => Mood::Calm,
        }
    }

    /// Its message has its picture's name.
    pub fn words(self, language: Language) -> String {
        say!(language, self.picture().name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// The game has moved on since.
    Stale,
    NotYourSeat,
    SeatTaken,
    TooFast,
    Malformed,
    /// The referee has said no.
    Refused(Error),
}

impl Refusal {
    pub fn to_message(&self, language: Language) -> String {
        let worded =
            |key: &'static str| (key.split_once('-').map_or(key, |(_, why)| why), say!(language, key));
        let (why, text) = match self {
            Self::Stale => worded("web-stale"),
            Self::NotYourSeat => worded("web-not-your-seat"),
            Self::SeatTaken => worded("web-seat-taken"),
            Self::TooFast => worded("web-too-fast"),
            Self::Malformed => worded("web-malformed"),
            Self::Refused(error) => ("refused", error.message(language)),
        };
        ToPage::Refused { why, text }.to_text()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}
