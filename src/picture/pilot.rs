//! The players' faces. Any of them can wear any colour's helmet and scarf.

use super::costume::Costume;
use super::{Kind, Outfit, Sprite};
use crate::files::keywords;
use crate::game::{Level, Player};
use crate::rules::Colour;

keywords! {
    /// The pictures that a person can choose from.
    pub(crate) enum Pilot as "pilot" {
        Fox = "fox", Chick = "chick", Penguin = "penguin", Frog = "frog", Panda = "panda", Tiger = "tiger",
        Cat = "cat", Dog = "dog", Rabbit = "rabbit", Pig = "pig", Monkey = "monkey", Dragon = "dragon",
    }
}

impl Pilot {
    /// For someone who has chosen none.
    pub fn usual_for(colour: Colour) -> Self {
        [Self::Fox, Self::Chick, Self::Penguin, Self::Frog][colour.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Person(Pilot),
    Robot(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Glad,
    Startled,
}

/// Whose face each colour has, and what they wear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Faces(pub [Face; 4], pub [Outfit; 4]);

impl Default for Faces {
    fn default() -> Self {
        Self(Colour::FOUR.map(|colour| Face::Person(Pilot::usual_for(colour))), Default::default())
    }
}

impl Faces {
    pub fn portrait(self, colour: Colour, mood: Mood) -> Sprite {
        self.0[colour.index()].dressed(self.outfit(colour), colour, mood)
    }

    pub fn outfit(self, colour: Colour) -> Outfit {
        self.1[colour.index()]
    }

    pub fn plane(self, colour: Colour) -> Sprite {
        self.outfit(colour).plane(colour)
    }
}

impl Face {
    pub fn of(player: Player, pilot: Pilot) -> Self {
        if let Player::Computer(level) = player { Self::Robot(level) } else { Self::Person(pilot) }
    }

    pub fn portrait(self, colour: Colour, mood: Mood) -> Sprite {
        self.dressed(Outfit::default(), colour, mood)
    }

    pub fn dressed(self, outfit: Outfit, colour: Colour, mood: Mood) -> Sprite {
        let face = match self {
            Self::Person(pilot) => pilot.word(),
            Self::Robot(Level::Gentle) => "robot-gentle",
            Self::Robot(Level::Random | Level::Easy) => "robot-easy",
            Self::Robot(Level::Normal) => "robot-normal",
            Self::Robot(Level::Expert) => "robot-expert",
        };
        let mood = match mood {
            Mood::Calm => "",
            Mood::Glad => "-glad",
            Mood::Startled => "-oops",
        };
        let drawn = || Costume::of(Sprite::of_file(&format!("{face}{mood}")).unwrap_or(Sprite(face)));
        let worn = [Kind::Hat, Kind::Sticker].into_iter().filter_map(|kind| outfit.worn(kind));
        outfit.photo.map_or_else(drawn, Costume::of_photo).painted(colour).with(worn).sprite()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::costume::HELMETS;
    use std::collections::BTreeSet;

    #[test]
    fn every_face_has_every_mood_in_every_colour() {
        let people = Pilot::ALL.iter().copied().map(Face::Person);
        let mut drawn = BTreeSet::new();
        for face in people.chain(Level::ALL.iter().copied().map(Face::Robot)) {
            for (colour, mood) in Colour::FOUR
                .into_iter()
                .flat_map(|colour| [Mood::Calm, Mood::Glad, Mood::Startled].map(|mood| (colour, mood)))
            {
                let svg = face.portrait(colour, mood).svg();
                assert!(svg.contains(HELMETS[colour.index()][1]), "{face:?} {colour} {mood:?}");
                drawn.insert(svg);
            }
        }
        assert_eq!(drawn.len(), 16 * 4 * 3);
    }
}
