//! The presents, and what someone is wearing. None of it changes a game, or enters a save or the network.

use super::costume::Costume;
use super::{Photo, Sprite};
use crate::files::keywords;
use crate::rules::Colour;

keywords! {
    /// One of each can be worn at a time. They are given in this order, round and round.
    pub(crate) enum Kind as "kind" { Hat = "hat", Plane = "plane", Trail = "trail", Sticker = "sticker", Die = "die" }
}

keywords! {
    /// Its word is its picture's name, and begins with its kind's.
    pub(crate) enum Present as "present" {
        CrownHat = "hat-crown", TigerHat = "hat-tiger", StrawHat = "hat-straw",
        PartyHat = "hat-party", WizardHat = "hat-wizard", FlowersHat = "hat-flowers",
        ChefHat = "hat-chef", PirateHat = "hat-pirate", BowHat = "hat-bow",
        OperaHat = "hat-opera", UnicornHat = "hat-unicorn", PropellerHat = "hat-propeller",
        TigerPlane = "plane-tiger", LadybirdPlane = "plane-ladybird", DragonPlane = "plane-dragon",
        ButterflyPlane = "plane-butterfly", SharkPlane = "plane-shark", BunnyPlane = "plane-bunny",
        PhoenixPlane = "plane-phoenix", StarryPlane = "plane-starry",
        HeartsTrail = "trail-hearts", StarsTrail = "trail-stars", BubblesTrail = "trail-bubbles",
        PetalsTrail = "trail-petals", NotesTrail = "trail-notes", SnowTrail = "trail-snow",
        RainbowsTrail = "trail-rainbows", SweetsTrail = "trail-sweets",
        PandaSticker = "sticker-panda", DragonSticker = "sticker-dragon", KoiSticker = "sticker-koi",
        LanternSticker = "sticker-lantern", DumplingSticker = "sticker-dumpling", TanghuluSticker = "sticker-tanghulu",
        MooncakeSticker = "sticker-mooncake", LionSticker = "sticker-lion", RocketSticker = "sticker-rocket",
        RainbowSticker = "sticker-rainbow", DinosaurSticker = "sticker-dinosaur", ButterflySticker = "sticker-butterfly",
        IceCreamSticker = "sticker-ice-cream", WhaleSticker = "sticker-whale", KittenSticker = "sticker-kitten",
        WatermelonSticker = "sticker-watermelon",
        HeartsDie = "die-hearts", StarsDie = "die-stars", PawsDie = "die-paws",
        FlowersDie = "die-flowers", StrawberriesDie = "die-strawberries", MoonsDie = "die-moons",
        GemsDie = "die-gems", ChicksDie = "die-chicks",
    }
}

impl Present {
    pub fn kind(self) -> Kind {
        Kind::ALL.iter().copied().find(|kind| self.word().starts_with(kind.word())).unwrap_or(Kind::Sticker)
    }

    /// As it is drawn: a hat's place on a helmet, a trail's one scrap, or a die's one pip.
    pub fn motif(self) -> Sprite {
        Sprite(self.word())
    }

    /// As it lies on the shelf of someone with that colour.
    pub fn picture(self, colour: Colour) -> Sprite {
        match self.kind() {
            Kind::Hat | Kind::Trail => Costume::of(self.motif()).alone().sprite(),
            Kind::Die => Costume::of(self.motif()).alone().painted(colour).sprite(),
            Kind::Plane => Outfit::default().with(self).plane(colour),
            Kind::Sticker => self.motif(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outfit {
    /// By kind.
    worn: [Option<Present>; 5],
    /// It stands in for their pilot's face.
    pub photo: Option<Photo>,
}

impl Outfit {
    pub fn worn(self, kind: Kind) -> Option<Present> {
        self.worn[kind as usize]
    }

    pub fn wears(self, present: Present) -> bool {
        self.worn(present.kind()) == Some(present)
    }

    /// In place of any other of its kind.
    pub fn with(mut self, present: Present) -> Self {
        self.worn[present.kind() as usize] = Some(present);
        self
    }

    pub fn without_photo(self) -> Self {
        Self { photo: None, ..self }
    }

    pub fn plane(self, colour: Colour) -> Sprite {
        match self.worn(Kind::Plane) {
            Some(present) => Costume::of(Sprite::plane(colour)).with([present]).sprite(),
            None => Sprite::plane(colour),
        }
    }
}
