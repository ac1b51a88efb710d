//! The pictures, which are built into the program as SVG.

use super::costume::Costume;
use crate::game::Badge;
use crate::rules::{Colour, Difficulty, Item, Picture, Preset, Stop};
use std::borrow::Cow;

macro_rules! embed {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../img/", $folder, "/", $name, ".svg")))),+]
    };
}

/// A picture that the code asks for by itself gets a constant. The rest are found by a tile's or a badge's word.
macro_rules! figures {
    ($($constant:ident = $name:literal),+; $($other:literal)+) => {
        const FIGURES: &[(&str, &str)] = embed! { "svg": $($name)+ $($other)+ };

        impl Sprite {
            $(pub const $constant: Self = Self($name);)+
        }
    };
}

figures! {
    ADD = "add", BALL = "ball", BOMB = "bomb", BOUNCE = "bounce", BURST = "burst",
    BUTTON_AGAIN = "button-again", BUTTON_COPY = "button-copy", BUTTON_HINT = "button-hint",
    BUTTON_LARGE = "button-large", BUTTON_LOG = "button-log", BUTTON_MUTED = "button-muted",
    BUTTON_NEW = "button-new", BUTTON_REDO = "button-redo", BUTTON_REVIEW = "button-review",
    BUTTON_SOUND = "button-sound", BUTTON_TELEVISION = "button-television", BUTTON_UNDO = "button-undo",
    CANNON_BARREL = "cannon-barrel", CANNON_BASE = "cannon-base", CLOCK = "clock", CLOUD = "cloud",
    CROWN = "crown", DIE = "die", EMBLEM_BLUE = "emblem-blue", EMBLEM_GREEN = "emblem-green",
    EMBLEM_RED = "emblem-red", EMBLEM_YELLOW = "emblem-yellow", ERASER = "eraser", EVEN = "even",
    FAST_FORWARD = "fast-forward", FINISHED = "finished", FLIGHT = "flight", GOAL = "goal",
    GROUNDED = "grounded", HAND = "hand", HEART = "heart", ICON = "icon", LADDER = "ladder", MERCY = "mercy",
    PHONE = "phone", PLANE_BLUE = "plane-blue", PLANE_GREEN = "plane-green", PLANE_RED = "plane-red",
    PLANE_YELLOW = "plane-yellow", PRESET_LITTLE = "preset-little", PRESET_PRINTED = "preset-printed",
    PRESET_QUICK = "preset-quick", PRINTER = "printer", PUFF = "puff", REACT_BRAVO = "react-bravo",
    REACT_HURRY = "react-hurry", REACT_LOVE = "react-love", REACT_OOPS = "react-oops", REMOTE = "remote",
    RULES = "rules", SAVE = "save", SCISSORS = "scissors", SHARE = "share", SHIELD = "shield",
    SLEEP = "sleep", SLIDE = "slide", SPARKLE = "sparkle", SPLASH = "splash", STAR = "star", START = "start",
    STAY = "stay", SWAP = "swap", TAKE_OFF = "take-off", TASK = "task", TROPHY = "trophy",
    TAG_BOLT = "tag-bolt", TAG_CLOVER = "tag-clover", TAG_HEART = "tag-heart", TAG_MOON = "tag-moon",
    OWN_COLOUR = "own-colour", UNPLUGGED = "unplugged", VOICE = "voice", VORTEX = "vortex",
    PENCIL = "pencil", WATCH = "watch", SUN = "sun", MOON = "moon", HOUSE = "house", FIREWORKS = "fireworks",
    FLOWER = "flower", LOCK = "lock", GROWN_UPS = "grown-ups", COUNT = "count", PLAY = "play",
    DUSK_EASY = "dusk-easy", DUSK_FAIR = "dusk-fair", DUSK_HARD = "dusk-hard", COMPUTERS = "computers",
    QUESTION = "question", DECK = "deck", BELL = "bell", CREW = "crew", TURN_OVER = "turn-over",
    NOT_YET = "not-yet", SHEET = "sheet", TICK = "tick", HANGAR = "hangar", CAMERA = "camera",
    POSTCARD = "postcard", ALBUM = "album", HANGER = "hanger", STICKER_PAGE = "sticker-page",
    ZOOM_IN = "zoom-in", ZOOM_OUT = "zoom-out";
    "badge-comeback" "badge-explorer" "badge-fifty-games" "badge-first-flight" "badge-first-win"
    "badge-five-wins" "badge-long-flight" "badge-patient" "badge-peacemaker" "badge-sixes" "badge-team"
    "badge-ten-games" "badge-twenty-wins" "banana" "cake" "cannon" "headwind" "jump" "mine" "music" "pause"
    "pistol" "portal" "remote-gift" "shield-gift" "sums" "tailwind" "trap" "tunnel" "umbrella" "warp" "wheel"
    "snake"
}

/// All drawn in red.
const PILOTS: &[(&str, &str)] = embed! { "pilots":
    "cat-glad" "cat-oops" "cat" "chick-glad" "chick-oops" "chick" "dog-glad" "dog-oops" "dog"
    "dragon-glad" "dragon-oops" "dragon" "fox-glad" "fox-oops" "fox" "frog-glad" "frog-oops" "frog"
    "monkey-glad" "monkey-oops" "monkey" "panda-glad" "panda-oops" "panda" "penguin-glad" "penguin-oops"
    "penguin" "pig-glad" "pig-oops" "pig" "rabbit-glad" "rabbit-oops" "rabbit" "robot-easy-glad"
    "robot-easy-oops" "robot-easy" "robot-expert-glad" "robot-expert-oops" "robot-expert"
    "robot-gentle-glad" "robot-gentle-oops" "robot-gentle" "robot-normal-glad" "robot-normal-oops"
    "robot-normal" "tiger-glad" "tiger-oops" "tiger"
};

/// All that is in `img/scenery/`, `img/tour/` and `img/presents/`.
const SCENERY: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/scenery.rs"));

const THINGS: &[(&str, &str)] = embed! { "cards":
    "card-apple" "card-ball" "card-balloon" "card-bee" "card-bird" "card-boat" "card-book" "card-bread"
    "card-bus" "card-car" "card-carrot" "card-cat" "card-cup" "card-dog" "card-duck" "card-egg" "card-elephant"
    "card-fish" "card-frog" "card-grapes" "card-hat" "card-key" "card-milk" "card-pear" "card-pig"
    "card-rabbit" "card-shoe" "card-strawberry" "card-train" "card-tree"
};

fn files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    PILOTS.iter().chain(FIGURES).chain(SCENERY).chain(THINGS)
}

/// A picture, by its file's name or its [`Costume`]'s. One that has a direction points right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite(pub(super) &'static str);

impl Sprite {
    pub const BOX: Self = Self("box");
    pub const BOX_LID: Self = Self("box-lid");
    pub const RAYS: Self = Self("rays");
    pub const HANGAR_ROOM: Self = Self("hangar-room");
    pub const STICKER_LAND: Self = Self("sticker-land");
    pub const TOUR_SKY: Self = Self("tour-sky");

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn plane(colour: Colour) -> Self {
        [Self::PLANE_RED, Self::PLANE_YELLOW, Self::PLANE_BLUE, Self::PLANE_GREEN][colour.index()]
    }

    /// The plane as it is stamped on a counter.
    pub fn emblem(colour: Colour) -> Self {
        [Self::EMBLEM_RED, Self::EMBLEM_YELLOW, Self::EMBLEM_BLUE, Self::EMBLEM_GREEN][colour.index()]
    }

    pub fn badge(badge: Badge) -> Self {
        Self::named(&format!("badge-{badge}")).unwrap_or(Self::STAR)
    }

    /// One of the things that a card can show.
    pub fn thing(word: &str) -> Option<Self> {
        Self::things().find(|thing| thing.word() == word)
    }

    pub fn things() -> impl Iterator<Item = Self> {
        THINGS.iter().map(|&(name, _)| Self(name))
    }

    pub fn is_postcard(self) -> bool {
        self.0.contains("-postcard")
    }

    pub(super) fn is_pilot(self) -> bool {
        PILOTS.iter().any(|&(name, _)| name == self.0)
    }

    /// What a deck's file calls it.
    pub fn word(self) -> &'static str {
        self.0.trim_start_matches("card-")
    }

    pub fn tile(picture: Picture) -> Self {
        Self(picture.word())
    }

    pub fn preset(preset: Preset) -> Self {
        match preset {
            Preset::Printed => Self::PRESET_PRINTED,
            Preset::Quick => Self::PRESET_QUICK,
            Preset::Little => Self::PRESET_LITTLE,
        }
    }

    /// A race, or a game that is played together.
    pub fn mode(together: Option<Difficulty>) -> Self {
        match together {
            None => Self::TROPHY,
            Some(Difficulty::Easy) => Self::DUSK_EASY,
            Some(Difficulty::Fair) => Self::DUSK_FAIR,
            Some(Difficulty::Hard) => Self::DUSK_HARD,
        }
    }

    pub fn item(item: Item) -> Self {
        Self(item.word())
    }

    /// A wrapped present.
    pub fn gift() -> Self {
        Costume::of(Self::BOX).alone().sprite()
    }

    /// In its frame, across the middle of a square.
    pub fn postcard(stop: Stop) -> Self {
        Self::of_file(&format!("{stop}-postcard"))
            .map_or(Self::POSTCARD, |it| Costume::of(it).alone().sprite())
    }

    /// Its wide painting, whose shape is [`PLACE_SHAPE`](super::PLACE_SHAPE).
    pub fn place(stop: Stop) -> Self {
        Self::of_file(&format!("{stop}-wide")).unwrap_or(Self::TOUR_SKY)
    }

    /// Any picture that has a file, or is put together from several.
    pub fn named(wanted: &str) -> Option<Self> {
        Self::of_file(wanted).or_else(|| Some(Costume::named(wanted)?.sprite()))
    }

    pub(super) fn of_file(wanted: &str) -> Option<Self> {
        files().find(|(name, _)| *name == wanted).map(|(name, _)| Self(name))
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        files().map(|&(name, _)| Self(name))
    }

    pub fn svg(self) -> Cow<'static, str> {
        Costume::named(self.0).map_or_else(|| self.file().into(), |costume| costume.svg().into())
    }

    pub(super) fn file(self) -> &'static str {
        let found = files().find(|(name, _)| *name == self.0);
        debug_assert!(found.is_some(), "there is no picture {self:?}");
        found.map_or("", |(_, source)| source)
    }
}
