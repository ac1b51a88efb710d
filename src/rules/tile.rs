//! Kinds of tile, their pictures and the items that they give.

use super::{Effect, Label, Step};
use crate::files::keywords;

keywords! {
    /// What a gift holds. A player has at most one item.
    #[non_exhaustive]
    pub enum Item as "item" {
        /// A remote-control die, which can be spent on any face in place of a roll.
        Remote = "remote",
        /// Stops the first hit.
        Shield = "shield",
    }
}

keywords! {
    pub(crate) enum Picture as "picture" {
        Banana = "banana", Warp = "warp", Trap = "trap", Star = "star", Swap = "swap", Pistol = "pistol",
        Cannon = "cannon", Wheel = "wheel", Mine = "mine", Pause = "pause", Tunnel = "tunnel",
        Tailwind = "tailwind", Headwind = "headwind", Portal = "portal", Jump = "jump", Flight = "flight",
        RemoteGift = "remote-gift", ShieldGift = "shield-gift", Umbrella = "umbrella",
    }
}

/// One kind of tile on a board, and where its tiles lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileKind {
    pub(crate) name: Label,
    pub(crate) picture: Picture,
    pub(crate) effect: Effect,
    pub(crate) steps: Vec<Step>,
}

impl TileKind {
    /// What the board calls it.
    pub fn name(&self) -> &Label {
        &self.name
    }

    /// What it does.
    pub fn effect(&self) -> Effect {
        self.effect
    }

    /// The steps that have such a tile, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
