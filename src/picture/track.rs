//! The centre line of a road: straight stretches, joined by quarter circles.

use emath::{Pos2, Rot2, Vec2, lerp};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Copy)]
struct Stretch {
    start: Pos2,
    heading: Vec2,
    length: f32,
    /// Radians turned to the right for each point travelled.
    curve: f32,
}

impl Stretch {
    fn at(self, distance: f32) -> (Pos2, Vec2) {
        if self.curve == 0.0 {
            return (self.start + self.heading * distance, self.heading);
        }
        let to_pivot = -self.heading.rot90() / self.curve;
        let turn = Rot2::from_angle(self.curve * distance);
        (self.start + to_pivot - turn * to_pivot, turn * self.heading)
    }
}

pub(super) struct Track(Vec<Stretch>);

impl Track {
    /// Every corner between the first point and the last is a right angle, rounded to `radius`.
    pub fn through(points: &[Pos2], radius: f32) -> Self {
        let mut stretches = Vec::new();
        for (index, leg) in points.windows(2).enumerate() {
            let heading = (leg[1] - leg[0]).normalized();
            let start = if index == 0 { leg[0] } else { leg[0] + heading * radius };
            let next = points.get(index + 2).map(|&next| (next - leg[1]).normalized());
            let end = if next.is_some() { leg[1] - heading * radius } else { leg[1] };
            stretches.push(Stretch { start, heading, length: start.distance(end), curve: 0.0 });
            if let Some(next) = next {
                let curve = -heading.rot90().dot(next) / radius;
                stretches.push(Stretch { start: end, heading, length: FRAC_PI_2 * radius, curve });
            }
        }
        Self(stretches)
    }

    pub fn length(&self) -> f32 {
        self.0.iter().map(|stretch| stretch.length).sum()
    }

    /// The point that far along, and the heading there. The line runs straight on past both ends.
    pub fn at(&self, mut distance: f32) -> (Pos2, Vec2) {
        for (index, stretch) in self.0.iter().enumerate() {
            if distance <= stretch.length || index + 1 == self.0.len() {
                return stretch.at(distance);
            }
            distance -= stretch.length;
        }
        (Pos2::ZERO, Vec2::RIGHT)
    }

    /// The outline of the road between two distances, less `inset` at each end. In a bend the outer
    /// edge is the longer, and both lose the same length, so that the gaps between cells stay even.
    pub fn outline(&self, from: f32, to: f32, width: f32, inset: f32) -> Vec<Pos2> {
        const SLICES_IN_A_BEND: u8 = 8;
        let is_straight = self.at(from + inset).1 == self.at(to - inset).1;
        let slices = if is_straight { 1 } else { SLICES_IN_A_BEND };
        let edge = |side: f32| {
            let at = move |distance: f32| {
                let (point, heading) = self.at(distance);
                point + heading.rot90() * side * width / 2.0
            };
            let trim = |end: f32, inwards: f32| {
                let stretch = at(end).distance(at(end + inwards * inset)) / inset;
                end + inwards * (inset / stretch).min((to - from) / 2.0)
            };
            let ends = trim(from, 1.0)..=trim(to, -1.0);
            (0..=slices).map(move |slice| at(lerp(ends.clone(), f32::from(slice) / f32::from(slices))))
        };
        edge(1.0).chain(edge(-1.0).rev()).collect()
    }

    /// Points along the line, close enough together in the bends to look smooth.
    pub fn line(&self, from: f32, to: f32) -> Vec<Pos2> {
        const SPACING: f32 = 3.0;
        let count = ((to - from) / SPACING).ceil() as usize;
        let samples: Vec<_> =
            (0..=count).map(|index| self.at(from + (to - from) * index as f32 / count as f32)).collect();
        let is_needed =
            |&index: &usize| index == 0 || index == count || samples[index - 1].1 != samples[index + 1].1;
        (0..=count).filter(is_needed).map(|index| samples[index].0).collect()
    }
}
