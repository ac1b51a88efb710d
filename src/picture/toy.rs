//! Scenery that answers a touch: a few pictures, each with its own motion.

use super::{Sprite, Stamp};
use emath::easing::sin_in_out;
use emath::{Pos2, Rot2, Vec2, lerp, vec2};
use serde::Deserialize;

/// How long a toy plays before it rests.
pub(crate) const TOY_SECONDS: f64 = 1.8;
/// The side of a part's picture, in which its pivot and its shifts are measured.
const SIDE: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Noise {
    Squeak,
    Chirp,
    Splash,
    Chime,
    Drum,
    Whoosh,
    Bleat,
    Boing,
}

impl Noise {
    /// Each tone's start and length in seconds, its first and last MIDI pitch, and how much of a hiss it is.
    pub fn slides(self) -> &'static [[f32; 5]] {
        match self {
            Self::Squeak => &[[0.1, 0.16, 79.0, 91.0, 0.0], [0.35, 0.25, 81.0, 95.0, 0.0]],
            Self::Chirp => {
                &[[0.1, 0.08, 98.0, 91.0, 0.0], [0.22, 0.08, 98.0, 91.0, 0.0], [0.4, 0.2, 91.0, 101.0, 0.0]]
            }
            Self::Splash => {
                &[[0.2, 0.6, 98.0, 76.0, 0.9], [0.5, 0.1, 76.0, 88.0, 0.0], [0.7, 0.1, 81.0, 93.0, 0.0]]
            }
            Self::Chime => {
                &[[0.0, 0.7, 88.0, 88.0, 0.0], [0.25, 0.7, 84.0, 84.0, 0.0], [0.5, 0.9, 91.0, 91.0, 0.0]]
            }
            Self::Drum => {
                &[[0.2, 0.3, 52.0, 40.0, 0.2], [0.55, 0.3, 52.0, 40.0, 0.2], [0.9, 0.5, 57.0, 43.0, 0.2]]
            }
            Self::Whoosh => &[[0.0, 0.8, 64.0, 88.0, 0.8], [0.6, 0.8, 88.0, 67.0, 0.8]],
            Self::Bleat => &[
                [0.1, 0.14, 72.0, 70.0, 0.15],
                [0.2, 0.14, 72.0, 70.0, 0.15],
                [0.3, 0.14, 72.0, 69.0, 0.15],
                [0.4, 0.3, 71.0, 67.0, 0.15],
            ],
            Self::Boing => &[[0.1, 0.35, 50.0, 74.0, 0.0], [0.7, 0.35, 55.0, 79.0, 0.0]],
        }
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Toy {
    pub name: String,
    pub sound: Noise,
    /// Its centre and its size in each picture of its place.
    pub(super) wide: Option<[f32; 3]>,
    pub(super) square: Option<[f32; 3]>,
    #[serde(rename = "part")]
    pub(super) parts: Vec<Part>,
}

/// Each list has keys that are spread evenly over the time. The first is the toy at rest.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Part {
    pub picture: String,
    pivot: Option<[f32; 2]>,
    /// In degrees, clockwise.
    turn: Vec<f32>,
    x: Vec<f32>,
    y: Vec<f32>,
    grow: Vec<f32>,
    /// Upwards, on top of `grow`.
    stretch: Vec<f32>,
    opacity: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlacedToy {
    pub toy: &'static Toy,
    pub centre: Pos2,
    pub size: f32,
}

fn eased(keys: &[f32], progress: f32, usual: f32) -> f32 {
    let Some(last) = keys.len().checked_sub(1) else { return usual };
    let along = progress.clamp(0.0, 1.0) * last as f32;
    lerp(keys[along as usize]..=keys[(along as usize + 1).min(last)], sin_in_out(along.fract()))
}

impl PlacedToy {
    /// Every part from the back to the front, seen or not. `progress` runs from 0, at rest, to 1.
    pub fn stamps(self, progress: f32) -> impl Iterator<Item = Stamp> {
        self.toy.parts.iter().filter_map(move |part| {
            let key = |keys: &[f32], usual: f32| eased(keys, progress, usual);
            let pivot = part.pivot.map_or(Vec2::ZERO, |pivot| Vec2::from(pivot) - Vec2::splat(SIDE / 2.0));
            let (angle, shift) =
                (key(&part.turn, 0.0).to_radians(), vec2(key(&part.x, 0.0), key(&part.y, 0.0)));
            let scale = vec2(1.0, key(&part.stretch, 1.0)) * key(&part.grow, 1.0);
            let offset = pivot + shift - Rot2::from_angle(angle) * (pivot * scale);
            let stamp =
                Sprite::of_file(&part.picture)?.at(self.centre + offset * self.size / SIDE, self.size);
            Some(stamp.stretched(scale).turned(angle).faded(key(&part.opacity, 1.0)))
        })
    }

    pub fn at_rest(self) -> impl Iterator<Item = Stamp> {
        self.stamps(0.0).filter(|stamp| stamp.opacity > 0.0)
    }
}
