//! What someone has collected: presents, postcards and what they wear. Nothing is ever taken out of it.

use super::{Household, PersonId};
use crate::error::{Error, Result};
use crate::game::derive_seed;
use crate::picture::{Face, Kind, Mood, Outfit, Pilot, Present, Sprite};
use crate::rules::{Colour, Label, Stop};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

/// How many presents the games from before there were any bring.
pub(crate) const MOST_FOR_EARLIER_GAMES: u32 = 3;

/// Whose a collection is. A child who cannot type goes by her face, so a guest's is their pilot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Owner {
    Person(PersonId),
    Guest(Pilot),
}

impl Owner {
    /// None for a robot.
    pub fn of(person: Option<PersonId>, face: Face) -> Option<Self> {
        let Face::Person(pilot) = face else { return None };
        Some(person.map_or(Self::Guest(pilot), Self::Person))
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(id) => f.write_str(&id.known_as()),
            Self::Guest(pilot) => write!(f, "guest {pilot}"),
        }
    }
}

impl FromStr for Owner {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.strip_prefix("person ").and_then(|id| id.parse().ok()) {
            Some(id) => Ok(Self::Person(PersonId(id))),
            None => text.trim_start_matches("guest ").parse().map(Self::Guest),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collection {
    /// The oldest first.
    pub gifts: Vec<Gift>,
    /// With the game that first brought each.
    pub postcards: BTreeMap<Stop, u64>,
    pub outfit: Outfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gift {
    pub present: Present,
    /// None if it is for earlier games.
    pub game: Option<u64>,
    pub is_opened: bool,
    /// Where a sticker has been put.
    pub spot: Option<Spot>,
}

/// From the left and from the top of the sticker page, in thousandths.
pub(crate) type Spot = [u16; 2];

/// Something that an owner does in their hangar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HangarChange {
    Unwrap(Present),
    Wear(Present),
    TakeOff(Present),
    Stick(Present, Spot),
    /// A small JPEG, or none to have the pilot's face again.
    Photo(Option<Vec<u8>>),
}

/// A podium, for the album.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub board_zh: String,
    pub board_en: String,
    pub stop: Option<Stop>,
    /// The best first.
    pub pilots: Vec<Posed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Posed {
    /// All are first when they have played together.
    pub place: usize,
    pub colour: Colour,
    pub name: Option<String>,
    /// Pictures' names: as they looked, and the same without a photo, which may since have been removed.
    pub portraits: [String; 2],
}

impl Snapshot {
    pub fn board(&self) -> Label {
        Label { zh: self.board_zh.clone(), en: self.board_en.clone() }
    }
}

impl Collection {
    pub fn gift(&self, present: Present) -> Option<&Gift> {
        self.gifts.iter().find(|gift| gift.present == present)
    }

    pub fn has_opened(&self, present: Present) -> bool {
        self.gift(present).is_some_and(|gift| gift.is_opened)
    }

    pub fn wrapped(&self) -> impl Iterator<Item = Present> {
        self.gifts.iter().filter(|gift| !gift.is_opened).map(|gift| gift.present)
    }

    pub fn is_complete(&self) -> bool {
        self.gifts.len() == Present::ALL.len()
    }

    /// One that they lack, of the kind whose turn it is. None once they have them all.
    pub fn next_present(&self, seed: u64) -> Option<Present> {
        let lacking = |kind: &Kind| -> Vec<Present> {
            Present::ALL.iter().copied().filter(|&it| it.kind() == *kind && self.gift(it).is_none()).collect()
        };
        let kinds = Kind::ALL.iter().cycle().skip(self.gifts.len()).take(Kind::ALL.len());
        let choice = kinds.map(lacking).find(|choice| !choice.is_empty())?;
        Some(choice[(derive_seed(seed, self.gifts.len() as u64) % choice.len() as u64) as usize])
    }
}

impl Household {
    pub fn collection(&self, owner: Owner) -> &Collection {
        static EMPTY: std::sync::LazyLock<Collection> = std::sync::LazyLock::new(Collection::default);
        self.collections.get(&owner).unwrap_or(&EMPTY)
    }

    pub fn outfit(&self, owner: Option<Owner>) -> Outfit {
        owner.map(|owner| self.collection(owner).outfit).unwrap_or_default()
    }

    /// Of that person, or of the guest with that face, in whatever they are wearing.
    pub fn portrait(&self, person: Option<PersonId>, face: Face, colour: Colour, mood: Mood) -> Sprite {
        face.dressed(self.outfit(Owner::of(person, face)), colour, mood)
    }

    /// Whether any of those `travellers` has been there, or to the stop before.
    pub fn may_fly_to(&self, stop: Stop, travellers: &[Owner]) -> bool {
        let has_been = |stop: Stop| self.has_postcard(stop, travellers);
        self.is_tour_open || has_been(stop) || stop.previous().is_none_or(has_been)
    }

    pub fn has_postcard(&self, stop: Stop, travellers: &[Owner]) -> bool {
        travellers.iter().any(|&owner| self.collection(owner).postcards.contains_key(&stop))
    }
}
