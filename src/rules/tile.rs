//! Kinds of tile, their pictures and the items that they give.

use super::{Effect, Label, Shape, Step};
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
        Task = "task", Cake = "cake", Music = "music", Sums = "sums", Ladder = "ladder", Slide = "slide",
    }
}

impl Picture {
    /// What stands in for it in format 1, which lacks some.
    pub fn in_first_format(self) -> Self {
        match self {
            Self::Task | Self::Cake | Self::Music | Self::Sums => Self::Star,
            Self::Ladder => Self::Jump,
            Self::Slide => Self::Banana,
            Self::Banana | Self::Warp | Self::Trap | Self::Star | Self::Swap | Self::Pistol => self,
            Self::Cannon | Self::Wheel | Self::Mine | Self::Pause | Self::Tunnel | Self::Tailwind => self,
            Self::Headwind | Self::Portal | Self::Jump | Self::Flight | Self::RemoteGift => self,
            Self::ShieldGift | Self::Umbrella => self,
        }
    }
}

/// One kind of tile on a board, and where its tiles lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileKind {
    pub(crate) name: Label,
    pub(crate) picture: Picture,
    pub(crate) effect: Effect,
    pub(crate) steps: Vec<Step>,
    pub(crate) tasks: Vec<Label>,
}

impl TileKind {
    /// With the effect's usual picture, and on no step yet.
    pub(crate) fn new(name: Label, effect: Effect) -> Self {
        Self { name, picture: effect.picture(), effect, steps: Vec::new(), tasks: Vec::new() }
    }

    pub(crate) fn is_painted(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Where it leads, if it is a ladder or a slide and has no other picture.
    pub(crate) fn link_end(&self) -> Option<Step> {
        let Effect::GoTo(to) = self.effect else { return None };
        matches!(self.picture, Picture::Ladder | Picture::Slide).then_some(to)
    }

    /// Whether both are ladders of one name, or slides of one name, which players take for one kind.
    pub(crate) fn is_link_like(&self, other: &Self) -> bool {
        let are_links = self.link_end().is_some() && other.link_end().is_some();
        are_links && self.picture == other.picture && self.name == other.name
    }

    /// The first format of board files that can hold it.
    pub(crate) fn oldest_format(&self, shape: Shape) -> u32 {
        if self.picture.in_first_format() == self.picture { self.effect.oldest_format(shape) } else { 2 }
    }

    /// What an [`Effect::Task`] asks for, landing by landing, and then again from the first.
    /// Empty for any other effect.
    pub fn tasks(&self) -> &[Label] {
        &self.tasks
    }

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
