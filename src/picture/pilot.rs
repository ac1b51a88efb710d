//! The players' faces. Any of them can wear any colour's helmet and scarf.

use super::Sprite;
use super::sprite::PILOTS;
use crate::files::keywords;
use crate::game::{Level, Player};
use crate::rules::Colour;
use std::collections::BTreeSet;
use std::sync::LazyLock;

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

/// By colour: the light, main and dark paint of a helmet. The files have red's.
const HELMETS: [[&str; 3]; 4] = [
    ["#FF6A55", "#E23C32", "#B92826"],
    ["#FFE572", "#FFCF33", "#F0A61C"],
    ["#5590F7", "#2F62D6", "#2249AE"],
    ["#66D98B", "#3DB96B", "#279552"],
];

/// A portrait's name is its file's and its colour's, as in `fox-glad in blue`.
const IN: &str = " in ";

/// Whose face each colour has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Faces(pub [Face; 4]);

impl Default for Faces {
    fn default() -> Self {
        Self(Colour::FOUR.map(|colour| Face::Person(Pilot::usual_for(colour))))
    }
}

impl Faces {
    pub fn portrait(self, colour: Colour, mood: Mood) -> Sprite {
        self.0[colour.index()].portrait(colour, mood)
    }
}

impl Face {
    pub fn of(player: Player, pilot: Pilot) -> Self {
        if let Player::Computer(level) = player { Self::Robot(level) } else { Self::Person(pilot) }
    }

    pub fn portrait(self, colour: Colour, mood: Mood) -> Sprite {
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
        portrait_named(&format!("{face}{mood}{IN}{colour}")).unwrap_or(Sprite(face))
    }
}

pub(super) fn portrait_named(name: &str) -> Option<Sprite> {
    static NAMES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        PILOTS.iter().flat_map(|(file, _)| Colour::FOUR.map(|colour| format!("{file}{IN}{colour}"))).collect()
    });
    NAMES.get(name).map(|name| Sprite(name))
}

/// None for a picture that is no portrait.
pub(super) fn dressed(portrait: Sprite) -> Option<String> {
    let (file, colour) = portrait.0.split_once(IN)?;
    let paints = HELMETS[0].into_iter().zip(HELMETS[colour.parse::<Colour>().ok()?.index()]);
    Some(paints.fold(Sprite(file).file().to_owned(), |svg, (red, own)| svg.replace(red, own)))
}

#[cfg(test)]
mod tests {
    use super::*;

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
