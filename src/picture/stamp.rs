//! A picture in its place, turned, stretched or faded.

use super::{Rgb, Sprite};
use emath::{Pos2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub(crate) struct Stamp {
    pub sprite: Sprite,
    pub centre: Pos2,
    pub size: f32,
    pub stretch: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    /// Its colours are multiplied by this.
    pub tint: Rgb,
    pub opacity: f32,
}

impl Sprite {
    pub fn at(self, centre: Pos2, size: f32) -> Stamp {
        Stamp {
            sprite: self,
            centre,
            size,
            stretch: Vec2::splat(1.0),
            angle: 0.0,
            tint: Rgb::WHITE,
            opacity: 1.0,
        }
    }
}

impl Stamp {
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// It is mirrored to face left, so that it is never upside down.
    pub fn facing(self, direction: Vec2) -> Self {
        let upright = if direction.x < -0.3 { -1.0 } else { 1.0 };
        self.stretched(Vec2::new(1.0, upright)).turned(direction.angle())
    }

    pub fn stretched(self, by: Vec2) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn tinted(self, tint: Rgb) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }
}
