//! A look: the colours and the scenery that a board is drawn with.

use super::place::Place;
use super::{Rgb, Sprite};
use crate::rules::{Draft, LookName, Picture, Shape, Stop, builtin};
use std::collections::BTreeSet;
use std::sync::OnceLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// What lies round the board, from top to bottom.
    pub backdrop: [Rgb; 2],
    /// What floats in it.
    pub ornament: Sprite,
    /// The board's raised edge.
    pub rim: Rgb,
    /// The road between the cells, and its side.
    pub(super) road: Rgb,
    pub(super) kerb: Rgb,
    /// Plain cells take these in turn.
    pub(super) cells: &'static [Rgb],
    pub(super) ground: Sprite,
    /// In the order in which the road passes them.
    pub(super) props: [Sprite; 6],
    pub finish: Sprite,
}

macro_rules! look {
    ($name:literal, $($field:ident: $value:expr),+ $(,)?) => {
        Look {
            ground: Sprite(concat!($name, "-ground")),
            props: [
                Sprite(concat!($name, "-1")), Sprite(concat!($name, "-2")), Sprite(concat!($name, "-3")),
                Sprite(concat!($name, "-4")), Sprite(concat!($name, "-5")), Sprite(concat!($name, "-6")),
            ],
            finish: Sprite(concat!($name, "-finish")),
            $($field: $value),+
        }
    };
}

const MEADOW: Look = look!("meadow",
    backdrop: [Rgb(0x5CBCF2), Rgb(0xC4ECFA)], ornament: Sprite::CLOUD, rim: Rgb(0xFFF6DF),
    road: Rgb(0xD39A45), kerb: Rgb(0x96621F), cells: &[Rgb(0xFFFBEE), Rgb(0xFFEFC4)],
);
const FAIRGROUND: Look = look!("fairground",
    backdrop: [Rgb(0x3B1E63), Rgb(0xC2508A)], ornament: Sprite::SPARKLE, rim: Rgb(0xFFCB4D),
    road: Rgb(0xF7B731), kerb: Rgb(0x9C4B12), cells: &[Rgb(0xFFF9EC), Rgb(0xFFDDB0)],
);
const SKY: Look = look!("sky",
    backdrop: [Rgb(0xFFB88A), Rgb(0xFFEFC9)], ornament: Sprite::CLOUD, rim: Rgb(0xFFFFFF),
    road: Rgb(0xFFFFFF), kerb: Rgb(0x7DB2E3),
    cells: &[Rgb(0xFFE3DE), Rgb(0xFFF2C2), Rgb(0xDDF5D5), Rgb(0xD8EEFF), Rgb(0xECE2FF)],
);
const SPACE: Look = look!("space",
    backdrop: [Rgb(0x151A45), Rgb(0x4A3C96)], ornament: Sprite::SPARKLE, rim: Rgb(0xA9B8F5),
    road: Rgb(0x6E86E8), kerb: Rgb(0x2B3593), cells: &[Rgb(0xF3F6FF), Rgb(0xD9E3FF)],
);
const PAPER: Look = look!("paper",
    backdrop: [Rgb(0xE8B273), Rgb(0xC98644)], ornament: Sprite("paper-1"), rim: Rgb(0xFFFDF6),
    road: Rgb(0x86B9DD), kerb: Rgb(0x4B80AB), cells: &[Rgb(0xFFFFFF), Rgb(0xFFF5DC)],
);
const CANDY: Look = look!("candy",
    backdrop: [Rgb(0x7EDCCB), Rgb(0xDDF8EC)], ornament: Sprite::CLOUD, rim: Rgb(0xFFF7EE),
    road: Rgb(0x9A5B3A), kerb: Rgb(0x63351F), cells: &[Rgb(0xFFFAF0), Rgb(0xFFEFB8), Rgb(0xFFFAF0), Rgb(0xD9F3FF)],
);

/// Kept here and not in their files, so that it never enters a save or a network header.
const BUILT_IN: [(&str, LookName); 6] = [
    ("free", LookName::Meadow),
    ("lucky", LookName::Fairground),
    ("sprint", LookName::Sky),
    ("ring", LookName::Space),
    ("classic", LookName::Paper),
    ("party", LookName::Candy),
];

impl Look {
    pub fn named(name: LookName) -> &'static Self {
        match name {
            LookName::Meadow => &MEADOW,
            LookName::Fairground => &FAIRGROUND,
            LookName::Sky => &SKY,
            LookName::Space => &SPACE,
            LookName::Paper => &PAPER,
            LookName::Candy => &CANDY,
            LookName::GreatWall => Self::at(Stop::GreatWall, &MEADOW),
            LookName::Bamboo => Self::at(Stop::Bamboo, &MEADOW),
            LookName::Guilin => Self::at(Stop::Guilin, &MEADOW),
            LookName::Grassland => Self::at(Stop::Grassland, &MEADOW),
            LookName::Harbin => Self::at(Stop::Harbin, &SPACE),
            LookName::Dunhuang => Self::at(Stop::Dunhuang, &SKY),
            LookName::WestLake => Self::at(Stop::WestLake, &MEADOW),
            LookName::Hainan => Self::at(Stop::Hainan, &SKY),
        }
    }

    /// A board that does not fit the place's road is drawn on the `plain` look's ground.
    fn at(stop: Stop, plain: &Self) -> &'static Self {
        static LOOKS: [OnceLock<Look>; Stop::ALL.len()] = [const { OnceLock::new() }; _];
        LOOKS[stop as usize].get_or_init(|| {
            let (backdrop, rim) = Place::named(stop.word()).colours();
            Self { backdrop, rim, finish: Sprite::postcard(stop), ..plain.clone() }
        })
    }

    /// The one that the board names, or else that of the built-in game with the same tiles.
    pub fn of(board: &Draft) -> &'static Self {
        let pictures =
            |board: &Draft| -> BTreeSet<Picture> { board.painted().map(|kind| kind.picture).collect() };
        let is_alike = |game: &Draft| match game.shape {
            Shape::Road { .. } => board.shape.is_road() && pictures(game) == pictures(board),
            Shape::Loop | Shape::Cross => game.shape == board.shape,
        };
        let alike =
            || BUILT_IN.into_iter().find(|(game, _)| builtin(game).is_some_and(|game| is_alike(game)));
        Self::named(board.look.or_else(|| alike().map(|(_, look)| look)).unwrap_or(LookName::Meadow))
    }
}
