//! The rings, badges and arrows that previews are drawn with.

use super::Mark;
use crate::picture::{Pose, Rgb, Sprite, Tag};
use emath::easing::sin_in_out;
use emath::{Pos2, Rect, Vec2, lerp, vec2};
use std::f32::consts::PI;

/// How far an arrow may bow to either side, in planes.
const BOWS: [f32; 6] = [1.25, -1.25, 1.8, -1.8, 2.5, -2.5];

/// Something round that an arrow leaves or points at.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub centre: Pos2,
    pub radius: f32,
}

impl Spot {
    pub(super) fn of(pose: Pose) -> Self {
        Self { centre: pose.ground, radius: pose.size * 0.56 }
    }

    pub(super) fn disc(self, share: f32, colour: Rgb) -> Mark {
        Mark::Disc { centre: self.centre, radius: self.radius * share, colour, opacity: 1.0 }
    }

    pub(super) fn ring(self, colour: Rgb, width: f32) -> [Mark; 2] {
        let Self { centre, radius } = self;
        [(Rgb::WHITE, width * 1.9), (colour, width)].map(|(colour, width)| Mark::Ring {
            centre,
            radius,
            width,
            colour,
        })
    }

    pub(super) fn badge(self, tag: Tag) -> [Mark; 3] {
        [
            self.disc(1.0, Rgb::WHITE),
            self.disc(0.85, tag.hue),
            tag.shape.at(self.centre, self.radius * 1.2).into(),
        ]
    }

    /// A smaller one on its rim.
    pub(super) fn towards(self, direction: Vec2, radius: f32) -> Self {
        Self { centre: self.centre + direction.normalized() * (self.radius + radius * 0.15), radius }
    }
}

/// From the edge of one spot to the edge of the other. `bow` is how far its middle swings aside. A `roundness`
/// of 1 makes it leave and arrive sideways.
pub(super) fn arc(from: Spot, to: Spot, bow: f32, roundness: f32) -> Vec<Pos2> {
    const SAMPLES: u8 = 48;
    let span = to.centre - from.centre;
    let at = |sample: u8| {
        let part = f32::from(sample) / f32::from(SAMPLES);
        from.centre
            + span * lerp(part..=sin_in_out(part), roundness)
            + span.normalized().rot90() * bow * (part * PI).sin()
    };
    let is_clear =
        |point: &Pos2| [from, to].iter().all(|spot| spot.centre.distance(*point) > spot.radius * 1.08);
    (0..=SAMPLES).map(at).filter(is_clear).collect()
}

pub(super) fn arrow(points: &[Pos2], colour: Rgb, width: f32) -> Vec<Mark> {
    let Some(&tip) = points.last() else { return Vec::new() };
    let behind = points.iter().rev().find(|point| point.distance(tip) > width * 2.0).unwrap_or(&points[0]);
    let back = (*behind - tip).normalized() * width * 1.9;
    let head = vec![tip + back + back.rot90() * 0.8, tip, tip + back - back.rot90() * 0.8];
    let strokes = |(colour, width): (Rgb, f32)| {
        [points.to_vec(), head.clone()].map(|points| Mark::Line { points, width, colour })
    };
    let is_long_enough = *behind != tip;
    [(Rgb::WHITE, width * 1.9), (colour, width)]
        .into_iter()
        .filter(|_| is_long_enough)
        .flat_map(strokes)
        .collect()
}

/// Of several bows, the one that hides least of the `spots` and keeps furthest from the `earlier` arrows.
pub(super) fn clearest_arc(
    [from, to]: [Spot; 2],
    unit: f32,
    frame: Rect,
    spots: &[Spot],
    earlier: &[Pos2],
) -> Vec<Pos2> {
    let others = || {
        spots
            .iter()
            .filter(|spot| spot.centre.distance(to.centre) > to.radius * 0.9 && spot.centre != from.centre)
    };
    let cost_at = |point: Pos2| {
        let nearness = |other: Pos2, reach: f32| (1.0 - other.distance(point) / reach).max(0.0);
        let hiding =
            others().map(|spot| nearness(spot.centre, spot.radius + 0.35 * unit)).fold(0.0, f32::max);
        let crossing = earlier.iter().map(|&other| nearness(other, 0.6 * unit)).fold(0.0, f32::max);
        8.0 * hiding + crossing + if frame.contains(point) { 0.6 } else { 4.0 }
    };
    // Its badge and its head are larger than its line.
    let cost = |way: &[Pos2]| {
        way.windows(2).map(|pair| cost_at(pair[0]) * pair[0].distance(pair[1])).sum::<f32>()
            + unit * (cost_at(way[0]) + cost_at(way[way.len() - 1]))
    };
    let ways =
        BOWS.into_iter().flat_map(|bow| [0.3, 1.0].map(|roundness| arc(from, to, bow * unit, roundness)));
    let costed = ways.filter(|way| way.len() > 1).map(|way| (cost(&way), way));
    costed.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, way)| way).unwrap_or_default()
}

pub(super) fn burst(on: Spot, unit: f32) -> Mark {
    Sprite::BURST.at(on.centre + vec2(0.75, -0.75) * on.radius, unit * 0.8).into()
}
