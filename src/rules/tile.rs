//! Kinds of tile and what they do.

use super::{Label, Step};
use crate::files::keywords;

keywords! { pub(crate) enum Item as "item" { Remote = "remote", Shield = "shield" } }

keywords! {
    pub(crate) enum Picture as "picture" {
        Banana = "banana", Warp = "warp", Trap = "trap", Star = "star", Swap = "swap", Pistol = "pistol",
        Cannon = "cannon", Wheel = "wheel", Mine = "mine", Pause = "pause", Tunnel = "tunnel",
        Tailwind = "tailwind", Headwind = "headwind", Portal = "portal", Jump = "jump", Flight = "flight",
        RemoteGift = "remote-gift", ShieldGift = "shield-gift", Umbrella = "umbrella",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Move(Step),
    GoTo(Step),
    /// Goes to a step, over the opposite colour's step `crosses`.
    Flight {
        to: Step,
        crosses: Step,
    },
    MissTurn,
    RollAgain,
    Swap,
    Wheel(Step),
    Push(Step),
    Cannon,
    Gift(Item),
    Safe,
}

impl Effect {
    pub fn word(self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::GoTo(_) => "go-to",
            Self::Flight { .. } => "flight",
            Self::MissTurn => "miss-turn",
            Self::RollAgain => "roll-again",
            Self::Swap => "swap",
            Self::Wheel(_) => "wheel",
            Self::Push(_) => "push",
            Self::Cannon => "cannon",
            Self::Gift(_) => "gift",
            Self::Safe => "safe",
        }
    }

    /// The picture for a tile kind that names none.
    pub fn picture(self) -> Picture {
        match self {
            Self::Move(..0) => Picture::Banana,
            Self::Move(_) => Picture::Warp,
            Self::GoTo(_) => Picture::Portal,
            Self::Flight { .. } => Picture::Flight,
            Self::MissTurn => Picture::Trap,
            Self::RollAgain => Picture::Star,
            Self::Swap => Picture::Swap,
            Self::Wheel(_) => Picture::Wheel,
            Self::Push(_) => Picture::Pistol,
            Self::Cannon => Picture::Cannon,
            Self::Gift(Item::Remote) => Picture::RemoteGift,
            Self::Gift(Item::Shield) => Picture::ShieldGift,
            Self::Safe => Picture::Umbrella,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileKind {
    pub name: Label,
    pub picture: Picture,
    pub effect: Effect,
    pub steps: Vec<Step>,
}
