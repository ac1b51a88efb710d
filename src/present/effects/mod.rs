//! What is drawn round the planes while an event is shown. `tiles.rs` has each tile's own act.

mod peace;
mod tiles;
mod weapons;

use super::Motion;
use super::timeline::Beat;
use crate::engine::{Cause, Event, Outcome, VisibleState};
use crate::picture::{Faces, Kind, Outfit, Placer, Rgb, Sprite, Stamp, arch};
use crate::rules::{Colour, Picture, Piece};
use emath::easing::{back_out, cubic_in_out, cubic_out};
use emath::{Pos2, TSTransform, Vec2, remap_clamp, vec2};
use std::f32::consts::{PI, TAU};

/// One thing to draw. Every screen can draw each kind, so a new effect needs nothing of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Picture(Stamp),
    Line {
        points: Vec<Pos2>,
        width: f32,
        colour: Rgb,
    },
    Ring {
        centre: Pos2,
        radius: f32,
        width: f32,
        colour: Rgb,
    },
    Disc {
        centre: Pos2,
        radius: f32,
        colour: Rgb,
        opacity: f32,
    },
    /// A ribbon behind a plane of that `size`, which thins out from the first point to the last.
    Trail {
        points: Vec<Pos2>,
        size: f32,
        colour: Colour,
    },
}

impl From<Stamp> for Mark {
    fn from(stamp: Stamp) -> Self {
        Self::Picture(stamp)
    }
}

impl Mark {
    pub fn transformed(&self, by: TSTransform) -> Self {
        let mut mark = self.clone();
        let (points, lengths): (&mut [Pos2], Vec<&mut f32>) = match &mut mark {
            Self::Picture(Stamp { centre, size: length, .. }) | Self::Disc { centre, radius: length, .. } => {
                (std::slice::from_mut(centre), vec![length])
            }
            Self::Ring { centre, radius, width, .. } => (std::slice::from_mut(centre), vec![radius, width]),
            Self::Line { points, width: length, .. } | Self::Trail { points, size: length, .. } => {
                (points, vec![length])
            }
        };
        points.iter_mut().for_each(|point| *point = by * *point);
        lengths.into_iter().for_each(|length| *length *= by.scaling);
        mark
    }

    /// `place` gives where the plane was, so long ago from 0 to 1.
    pub(super) fn trail(colour: Colour, size: f32, place: impl Fn(f32) -> Option<Pos2>) -> Option<Self> {
        const SAMPLES: u8 = 36;
        let mut points: Vec<Pos2> =
            (0..=SAMPLES).map_while(|sample| place(f32::from(sample) / f32::from(SAMPLES))).collect();
        points.dedup_by(|older, newer| older.distance(*newer) < 2.0);
        (points.len() > 1).then_some(Self::Trail { points, size, colour })
    }
}

/// Draws one instant of one beat.
struct Animator<'a> {
    motion: &'a mut Motion,
    placer: Placer<'a>,
    faces: Faces,
    /// As it was before the beat.
    visible: &'a VisibleState,
    event: Event,
    /// How far the beat has got, from 0 to 1.
    progress: f32,
    /// The size of a plane, by which everything here is measured.
    unit: f32,
}

pub(super) fn draw(
    motion: &mut Motion,
    placer: Placer<'_>,
    faces: Faces,
    visible: &VisibleState,
    beat: Beat,
) {
    let Beat { event, progress, .. } = beat;
    let mut animator =
        Animator { motion, placer, faces, visible, event, progress, unit: placer.map.plane_size() };
    let picture = |kind: u8| placer.rules.kind(kind).picture;
    match event {
        Event::Moved { piece, from, cause, .. } => {
            animator.trail(piece, if let Cause::Roll { .. } = cause { 0.35 } else { 0.5 });
            match cause {
                Cause::Tile { kind, .. } => animator.tile(piece, picture(kind)),
                Cause::Attacked { by, kind } => animator.attack(by, piece, picture(kind)),
                Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed => {
                    animator.bump(placer.spot(piece, from).ground)
                }
                Cause::Launch | Cause::Roll { .. } | Cause::ThirdSix => {}
            }
        }
        Event::Tile { piece, kind, outcome: Outcome::RollAgain } if picture(kind) == Picture::Cannon => {
            animator.fireworks(piece)
        }
        Event::Tile { piece, kind, outcome: Outcome::RollAgain } if picture(kind) == Picture::Pistol => {
            animator.water_flower(piece)
        }
        Event::NightFell => animator.stars(),
        Event::RoundEnded { .. } => {}
        Event::Tile { piece, kind, outcome } => {
            animator.tile(piece, picture(kind));
            if let Outcome::Gift(item) = outcome {
                animator.gift(piece, Sprite::item(item));
            }
        }
        Event::Swapped { piece, other, .. } => {
            [piece, other].into_iter().for_each(|it| animator.trail(it, 0.5))
        }
        Event::Shielded { piece } => animator.shield(piece),
        Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } | Event::Mercy { .. } => {}
        Event::Stayed { .. } | Event::Finished { .. } | Event::Placed { .. } | Event::Won { .. } => {}
        Event::RollAgain { .. } | Event::Skipped { .. } | Event::TurnPassed { .. } => {}
        Event::Asked { .. } | Event::Answered { .. } | Event::Bell { .. } => {}
    }
}

/// The trail that a pilot is wearing. Each scrap is dropped on the way, floats up, and lasts to the end of the flight.
pub(super) fn strewn(
    outfit: Outfit,
    unit: f32,
    count: u8,
    progress: f32,
    place: impl Fn(f32) -> Option<Pos2>,
) -> Vec<Mark> {
    let scrap = |index: u8| {
        let (dropped, side) =
            (0.8 * f32::from(index) / f32::from(count), if index.is_multiple_of(2) { 1.0 } else { -1.0 });
        let age = Some(progress - dropped).filter(|&age| age > 0.0)?;
        let grown = back_out((age * 6.0).min(1.0)) * remap_clamp(progress, 0.9..=1.0, 1.0..=0.0);
        let point = place(dropped)? + vec2(0.0, side * 0.3 * grown - 0.4 * age) * unit;
        let stamp = outfit.worn(Kind::Trail)?.motif().at(point, unit * (0.56 + 0.08 * side));
        // Stretched rather than drawn anew at each size.
        Some(stamp.stretched(Vec2::splat(grown)).turned(side * (age * TAU).sin() * 0.4).into())
    };
    (0..count).filter_map(scrap).collect()
}

/// Whether a tile's picture or a weapon is raised over that piece.
pub(super) fn holds_something(beat: Beat, piece: Piece) -> bool {
    let is_on_tile = matches!(beat.event, Event::Tile { piece: own, .. } if own == piece);
    is_on_tile || matches!(beat.event, Event::Moved { cause: Cause::Attacked { by, .. }, .. } if by == piece)
}

impl Animator<'_> {
    fn under(&mut self, mark: impl Into<Mark>) {
        self.motion.under.push(mark.into());
    }

    fn over(&mut self, mark: impl Into<Mark>) {
        self.motion.over.push(mark.into());
    }

    /// Where the piece stood before the beat.
    fn foot(&self, piece: Piece) -> Pos2 {
        self.placer.resting(self.visible, piece).ground
    }

    /// Where it is at that point of the beat, if the beat moves it.
    fn place(&self, piece: Piece, progress: f32) -> Option<Pos2> {
        Some(self.placer.moving(self.visible, self.event, progress, piece)?.centre())
    }

    /// How far the beat is between two of its moments, from 0 to 1.
    fn during(&self, from: f32, to: f32) -> f32 {
        remap_clamp(self.progress, from..=to, 0.0..=1.0)
    }

    /// Springs from 0 to 1 as the beat begins, and is gone by its end.
    fn presence(&self) -> f32 {
        back_out(self.during(0.0, 0.2)) * (1.0 - self.during(0.85, 1.0))
    }

    /// `length` is a share of the beat. The trail catches up as the plane lands.
    fn trail(&mut self, piece: Piece, length: f32) {
        let length = length * (1.0 - self.during(0.8, 1.0));
        let place = |age: f32| self.place(piece, (self.progress - age * length).max(0.0));
        let trail = Mark::trail(piece.colour(), self.unit, place);
        self.motion.under.extend(trail);
        let (outfit, place) = (self.faces.outfit(piece.colour()), |part: f32| self.place(piece, part));
        let far = place(0.0).zip(place(1.0)).map_or(0.0, |(from, to)| from.distance(to) / self.unit);
        let scraps = strewn(outfit, self.unit, (2.0 + far * 1.6).min(10.0) as u8, self.progress, place);
        self.motion.under.extend(scraps);
    }

    fn sparkles(&mut self, centre: Pos2, colour: Rgb) {
        for index in 0..6_u8 {
            let angle = TAU * (f32::from(index) / 6.0 + self.progress * 0.6);
            let point = centre + Vec2::angled(angle) * self.unit * (0.4 + 0.5 * self.progress);
            self.over(Sprite::SPARKLE.at(point, self.unit * 0.4 * self.presence()).tinted(colour));
        }
    }

    fn dust(&mut self, centre: Pos2, part: f32) {
        for side in [-1.0, -0.4, 0.4, 1.0] {
            let point = centre + vec2(side * 0.9, side * side * 0.4 - 0.6) * self.unit * cubic_out(part);
            self.over(Sprite::PUFF.at(point, self.unit * 0.55 * arch(part)));
        }
    }

    fn blast(&mut self, centre: Pos2, part: f32) {
        self.dust(centre, part);
        let size = self.unit * (1.5 + 1.8 * cubic_out(part));
        self.over(Sprite::BURST.at(centre, size).turned(part).faded(2.0 * (1.0 - part)));
    }

    fn bump(&mut self, centre: Pos2) {
        let part = self.during(0.0, 0.35);
        self.over(
            Sprite::BURST
                .at(centre, self.unit * (0.9 + 1.1 * part))
                .turned(0.35 * part)
                .faded(3.0 * (1.0 - part)),
        );
    }

    /// The item springs out of the box, and flies to its owner's home.
    fn gift(&mut self, piece: Piece, item: Sprite) {
        let (from, part) = (self.foot(piece) - vec2(0.0, self.unit), cubic_in_out(self.during(0.5, 1.0)));
        let to = self.placer.aprons[piece.colour().index()].center();
        let size = self.unit * back_out(self.during(0.3, 0.5)) * (1.2 - 0.6 * part);
        self.over(item.at(from.lerp(to, part) - vec2(0.0, self.unit * (part * PI).sin()), size));
        self.sparkles(from, Rgb::SUNNY);
    }

    fn shield(&mut self, piece: Piece) {
        let (centre, radius, width) =
            (self.foot(piece), self.unit * 0.85 * self.presence(), 3.0 * self.presence());
        self.over(Mark::Disc { centre, radius, colour: Rgb::BUBBLE, opacity: 0.5 });
        self.over(Mark::Ring { centre, radius: radius + width / 2.0, width, colour: Rgb::WHITE });
        self.over(Sprite::SHIELD.at(centre - vec2(0.0, radius), radius * 1.3));
        self.sparkles(centre, Rgb::WHITE);
    }
}
