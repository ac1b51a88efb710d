//! The pictures, which are built into the program as SVG.

use crate::rules::{Colour, Item, Picture};

macro_rules! embed {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../img/", $folder, "/", $name, ".svg")))),+]
    };
}

const FIGURES: &[(&str, &str)] = embed! { "svg":
    "ball" "banana" "bomb" "bounce" "burst" "button-again" "button-copy" "button-hint"
    "button-large" "button-log" "button-muted" "button-new" "button-redo" "button-review"
    "button-sound" "button-television" "button-undo" "cannon-barrel" "cannon-base" "cannon" "cloud" "crown"
    "emblem-blue" "emblem-green" "emblem-red" "emblem-yellow"
    "eraser" "finished" "flight" "goal" "grounded" "hand" "headwind" "heart" "icon" "jump"
    "mine" "pause" "pilot-blue-glad" "pilot-blue-oops" "pilot-blue" "pilot-green-glad" "pilot-green-oops"
    "pilot-green" "pilot-red-glad" "pilot-red-oops" "pilot-red" "pilot-yellow-glad" "pilot-yellow-oops"
    "pilot-yellow" "pistol" "plane-blue" "plane-green" "plane-red" "plane-yellow" "portal" "puff"
    "remote-gift" "remote" "robot" "shield-gift" "shield" "sleep" "sparkle" "splash" "star" "start" "stay"
    "swap" "tailwind" "take-off" "trap" "trophy" "tunnel" "umbrella" "unplugged" "vortex" "warp" "wheel"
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Glad,
    Startled,
}

impl Sprite {
    pub fn plane(colour: Colour) -> Self {
        Self(["plane-red", "plane-yellow", "plane-blue", "plane-green"][colour.index()])
    }

    /// The plane as it is stamped on a counter.
    pub fn emblem(colour: Colour) -> Self {
        Self(["emblem-red", "emblem-yellow", "emblem-blue", "emblem-green"][colour.index()])
    }

    pub fn pilot(colour: Colour, mood: Mood) -> Self {
        let names = match mood {
            Mood::Calm => ["pilot-red", "pilot-yellow", "pilot-blue", "pilot-green"],
            Mood::Glad => ["pilot-red-glad", "pilot-yellow-glad", "pilot-blue-glad", "pilot-green-glad"],
            Mood::Startled => ["pilot-red-oops", "pilot-yellow-oops", "pilot-blue-oops", "pilot-green-oops"],
        };
        Self(names[colour.index()])
    }

    pub fn tile(picture: Picture) -> Self {
        Self(picture.word())
    }

    pub fn item(item: Item) -> Self {
        Self(item.word())
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        FIGURES.iter().chain(SCENERY).map(|&(name, _)| Self(name))
    }

    pub fn svg(self) -> &'static str {
        let found = FIGURES.iter().chain(SCENERY).find(|(name, _)| *name == self.0);
        debug_assert!(found.is_some(), "there is no picture {self:?}");
        found.map_or("", |(_, source)| source)
    }
}
