//! What host and guests say to each other, as JSON. Fields may be added, never changed.

use crate::error::{Error, error};
use crate::game::{Digest, Player};
use crate::rules::Colour;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToHost {
    Hello(Hello),
    /// A call or an action for the guest's own seat, after `at` actions.
    Propose {
        at: usize,
        entry: String,
    },
    Reveal {
        number: usize,
        #[serde(with = "hex")]
        link: Digest,
    },
    /// The guest has the end of the game.
    Done,
    Disagree,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    #[serde(with = "hex")]
    pub token: Digest,
    #[serde(with = "hex")]
    pub commitment: Digest,
    pub name: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ToGuest {
    Lobby(LobbyView),
    /// The saved game's header, and how many entries there are to catch up with.
    Start {
        header: String,
        total: usize,
    },
    Entries {
        from: usize,
        entries: Vec<String>,
    },
    Missing {
        seats: Vec<Colour>,
    },
    Refused {
        why: Refusal,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Refusal {
    Full,
    OutOfTurn,
    FalseReveal,
    /// The same guest has connected again from elsewhere.
    Replaced,
    #[serde(other)]
    Illegal,
}

impl Refusal {
    pub fn error(self) -> Error {
        match self {
            Self::Full => error!(NoSeat, "error-game-full"),
            Self::OutOfTurn => error!(OutOfTurn, "error-out-of-turn"),
            Self::FalseReveal => error!(FalseProof, "error-false-reveal"),
            Self::Replaced => error!(Refused, "error-replaced"),
            Self::Illegal => error!(Disagreement, "error-disagreement"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LobbyView {
    pub game_zh: String,
    pub game_en: String,
    pub seats: Vec<LobbySeat>,
    pub you: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LobbySeat {
    pub colour: Colour,
    pub name: Option<String>,
    pub holder: Holder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    /// A person or a computer player at the host.
    Host(Player),
    /// Kept for a guest who has not come yet.
    Open,
    Guest,
}
