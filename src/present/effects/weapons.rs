//! A weapon turns to its victim, kicks back, and its shot flies.

use super::{Animator, Mark};
use crate::picture::{Rgb, SHOT_FIRED, SHOT_LANDS, Sprite, arch};
use crate::rules::{Picture, Piece};
use emath::easing::{cubic_in_out, cubic_out};
use emath::{Pos2, Vec2, vec2};
use std::f32::consts::TAU;

impl Animator<'_> {
    pub(super) fn attack(&mut self, by: Piece, victim: Piece, picture: Picture) {
        let unit = self.unit;
        let (pivot, to) = (self.foot(by) - vec2(0.0, unit * 0.7), self.foot(victim));
        let height = if picture == Picture::Pistol { 0.04 } else { 0.1 } * pivot.distance(to) + unit * 0.4;
        let path = |part: f32| pivot.lerp(to, part) - vec2(0.0, 4.0 * height * part * (1.0 - part));
        let aim = (path(0.02) - pivot).normalized();
        let turning = cubic_in_out(self.during(0.0, SHOT_FIRED * 0.9));
        let pointing = Vec2::angled(-0.4 + (aim.angle() + 0.4) * turning);
        let kick = arch(self.during(SHOT_FIRED, SHOT_FIRED + 0.15));
        let (held, size) = (pivot - aim * unit * 0.25 * kick, unit * 1.9 * self.presence());
        let flight = self.during(SHOT_FIRED, SHOT_LANDS);
        if flight < 1.0 {
            self.sights(to, unit * (1.5 - 0.85 * cubic_out(self.during(0.0, SHOT_FIRED))));
        }
        if picture == Picture::Pistol {
            self.water(path, to);
            return self.over(Sprite::tile(picture).at(held, size).facing(pointing));
        }
        if 0.0 < flight && flight < 1.0 {
            for puff in (1..=5_u8).map(f32::from) {
                self.over(Sprite::PUFF.at(path((flight - puff * 0.06).max(0.0)), unit * (0.5 - 0.07 * puff)));
            }
            let shot = if picture == Picture::Cannon { Sprite::BALL } else { Sprite::BOMB };
            self.over(shot.at(path(flight), unit * 0.75).turned(flight * TAU));
        }
        if picture == Picture::Cannon {
            self.over(Sprite::CANNON_BARREL.at(held, size).facing(pointing));
            self.over(Sprite::CANNON_BASE.at(pivot, size));
            self.over(Sprite::BURST.at(pivot + aim * unit * 0.9, unit * kick));
        } else {
            self.over(Sprite::tile(picture).at(held, size * 0.8).turned(turning * TAU));
        }
        if flight >= 1.0 {
            self.blast(to, self.during(SHOT_LANDS, 0.76));
        }
    }

    fn sights(&mut self, centre: Pos2, radius: f32) {
        for (width, colour) in [(7.0, Rgb::WHITE), (3.5, Rgb::WARNING)] {
            self.over(Mark::Ring { centre, radius, width, colour });
            for outwards in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
                let points = [0.7, 1.3].map(|share| centre + outwards * radius * share).into();
                self.over(Mark::Line { points, width, colour });
            }
        }
    }

    fn water(&mut self, path: impl Fn(f32) -> Pos2, victim: Pos2) {
        let (head, tail) =
            (self.during(SHOT_FIRED, SHOT_LANDS), self.during(SHOT_FIRED + 0.18, SHOT_LANDS + 0.12));
        if head > tail {
            let jet: Vec<Pos2> =
                (0..=20_u8).map(|point| path(tail + (head - tail) * f32::from(point) / 20.0)).collect();
            self.over(Mark::Line { points: jet.clone(), width: self.unit * 0.24, colour: Rgb::WHITE });
            self.over(Mark::Line { points: jet, width: self.unit * 0.15, colour: Rgb::WATER });
        }
        let splash = self.during(SHOT_LANDS, 0.9);
        self.over(Sprite::SPLASH.at(victim, self.unit * 2.6 * cubic_out(splash)).faded(3.0 * (1.0 - splash)));
    }
}
