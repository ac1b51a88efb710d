//! The pictures, which are built into the program as SVG.

use super::pilot;
use crate::game::Badge;
use crate::rules::{Colour, Item, Picture};
use std::borrow::Cow;

macro_rules! embed {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../img/", $folder, "/", $name, ".svg")))),+]
    };
}

const FIGURES: &[(&str, &str)] = embed! { "svg":
    "add" "badge-comeback" "badge-explorer" "badge-fifty-games" "badge-first-flight" "badge-first-win"
    "badge-five-wins" "badge-long-flight" "badge-patient" "badge-peacemaker" "badge-sixes" "badge-team"
    "badge-ten-games" "badge-twenty-wins" "ball" "banana" "bomb" "bounce" "burst" "button-again"
    "button-copy" "button-hint" "button-large" "button-log" "button-muted" "button-new" "button-redo"
    "button-review" "button-sound" "button-television" "button-undo" "cake" "cannon" "cannon-barrel"
    "cannon-base" "clock" "cloud" "crown" "die" "emblem-blue" "emblem-green" "emblem-red" "emblem-yellow"
    "eraser" "even" "fast-forward" "finished" "flight" "goal" "grounded" "hand" "headwind" "heart" "icon"
    "jump" "ladder" "mercy" "mine" "music" "pause" "phone" "pistol" "plane-blue" "plane-green" "plane-red"
    "plane-yellow" "portal" "preset-little" "preset-printed" "preset-quick" "printer" "puff" "react-bravo"
    "react-hurry" "react-love" "react-oops" "remote" "remote-gift" "rules" "save" "scissors" "share"
    "shield" "shield-gift" "sleep" "slide" "sparkle" "splash" "star" "start" "stay" "sums" "swap" "tailwind"
    "take-off" "task" "trap" "trophy" "tunnel" "umbrella" "unplugged" "voice" "vortex" "warp" "wheel"
};

/// All drawn in red.
pub(super) const PILOTS: &[(&str, &str)] = embed! { "pilots":
    "cat-glad" "cat-oops" "cat" "chick-glad" "chick-oops" "chick" "dog-glad" "dog-oops" "dog"
    "dragon-glad" "dragon-oops" "dragon" "fox-glad" "fox-oops" "fox" "frog-glad" "frog-oops" "frog"
    "monkey-glad" "monkey-oops" "monkey" "panda-glad" "panda-oops" "panda" "penguin-glad" "penguin-oops"
    "penguin" "pig-glad" "pig-oops" "pig" "rabbit-glad" "rabbit-oops" "rabbit" "robot-easy-glad"
    "robot-easy-oops" "robot-easy" "robot-expert-glad" "robot-expert-oops" "robot-expert"
    "robot-gentle-glad" "robot-gentle-oops" "robot-gentle" "robot-normal-glad" "robot-normal-oops"
    "robot-normal" "tiger-glad" "tiger-oops" "tiger"
};

const SCENERY: &[(&str, &str)] = embed! { "scenery":
    "candy-1" "candy-2" "candy-3" "candy-4" "candy-5" "candy-6" "candy-finish" "candy-ground" "fairground-1"
    "fairground-2" "fairground-3" "fairground-4" "fairground-5" "fairground-6" "fairground-finish"
    "fairground-ground" "journey" "meadow-1" "meadow-2" "meadow-3" "meadow-4" "meadow-5" "meadow-6"
    "meadow-finish" "meadow-ground" "paper-1" "paper-2" "paper-3" "paper-4" "paper-5" "paper-6"
    "paper-finish" "paper-ground" "sky-1" "sky-2" "sky-3" "sky-4" "sky-5" "sky-6" "sky-finish" "sky-ground"
    "space-1" "space-2" "space-3" "space-4" "space-5" "space-6" "space-finish" "space-ground"
};

/// A picture, by its file's name. One that has a direction points right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite(pub &'static str);

impl Sprite {
    pub fn plane(colour: Colour) -> Self {
        Self(["plane-red", "plane-yellow", "plane-blue", "plane-green"][colour.index()])
    }

    /// The plane as it is stamped on a counter.
    pub fn emblem(colour: Colour) -> Self {
        Self(["emblem-red", "emblem-yellow", "emblem-blue", "emblem-green"][colour.index()])
    }

    pub fn badge(badge: Badge) -> Self {
        let wanted = format!("badge-{badge}");
        Self(FIGURES.iter().map(|&(name, _)| name).find(|&name| name == wanted).unwrap_or("star"))
    }

    pub fn tile(picture: Picture) -> Self {
        Self(picture.word())
    }

    pub fn item(item: Item) -> Self {
        Self(item.word())
    }

    /// A figure, a piece of scenery or a dressed portrait.
    pub fn named(wanted: &str) -> Option<Self> {
        let mut names = FIGURES.iter().chain(SCENERY).map(|&(name, _)| name);
        names.find(|&name| name == wanted).map(Self).or_else(|| pilot::portrait_named(wanted))
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        FIGURES.iter().chain(SCENERY).chain(PILOTS).map(|&(name, _)| Self(name))
    }

    pub fn svg(self) -> Cow<'static, str> {
        pilot::dressed(self).map_or_else(|| self.file().into(), Cow::Owned)
    }

    pub(super) fn file(self) -> &'static str {
        let found = FIGURES.iter().chain(SCENERY).chain(PILOTS).find(|(name, _)| *name == self.0);
        debug_assert!(found.is_some(), "there is no picture {self:?}");
        found.map_or("", |(_, source)| source)
    }
}
