//! What host and guests say to each other, as JSON. Fields may be added, never changed.

use crate::error::{Error, error};
use crate::game::{Digest, Player};
use crate::rules::{Colour, Label};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ToHost {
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
pub(crate) struct Hello {
    #[serde(with = "hex")]
    pub token: Digest,
    #[serde(with = "hex")]
    pub commitment: Digest,
    pub name: Option<String>,
    /// The newest that the guest knows. The first release does not say.
    pub protocol: Option<u16>,
    /// The seat that it had in the last game.
    pub seat: Option<Colour>,
}

impl Hello {
    pub fn knows_format_two(&self) -> bool {
        self.protocol >= Some(2)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ToGuest {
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
    /// The game is ending, and the host's next lobby will have this code.
    Next {
        code: String,
    },
    Refused {
        why: Refusal,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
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

/// Who will sit where in a network game that has not started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LobbyView {
    pub(crate) game_zh: String,
    pub(crate) game_en: String,
    /// In turn order.
    pub seats: Vec<LobbySeat>,
    /// A guest's own seat.
    pub you: Option<Colour>,
}

impl LobbyView {
    /// The game's name.
    pub fn game(&self) -> Label {
        Label { zh: self.game_zh.clone(), en: self.game_en.clone() }
    }
}

/// One seat in a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LobbySeat {
    /// Its colour.
    pub colour: Colour,
    /// Without one, it goes by its colour.
    pub name: Option<String>,
    /// Who has it.
    pub holder: Holder,
}

/// Who has a seat in a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holder {
    /// A person or a computer player at the host.
    Host(Player),
    /// Kept for a guest who has not come yet.
    Open,
    /// A guest who is here.
    Guest,
}
