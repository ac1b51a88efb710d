//! What a page can ask for, and how it is turned down.

use super::messages::ToPage;
use crate::error::Error;
use crate::picture::{Mood, Sprite};
use crate::rules::Colour;
use crate::text::{Language, say};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ToComputer"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Request {
    Sit {
        seat: Colour,
        #[serde(default)]
        name: String,
    },
    Leave {
        seat: Colour,
    },
    /// `roll`, an action's word, `done`, `again` or `finish`, in answer to the table as it was at that moment.
    Act {
        act: String,
        moment: String,
    },
    React {
        reaction: Reaction,
    },
    Ping,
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
