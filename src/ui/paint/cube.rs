//! The die: a rounded cube that can be turned in space, and its face alone for small places.

use super::{portraits, theme};
use crate::picture::{Kind, Present, Sprite};
use crate::rules::{Ask, Colour};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

/// x runs right, y down and z towards the player.
type Vector = [f32; 3];

/// As shares of half the cube's side.
const ROUNDING: f32 = 0.3;
const PIP_SPREAD: f32 = 0.47;
const LIGHT: Vector = [-0.35, -0.62, 0.7];

/// How the cube is turned, in radians: about the upright, then tipped forwards, then as a wheel.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Attitude {
    pub spin: f32,
    pub tip: f32,
    pub roll: f32,
}

impl Attitude {
    /// One face to the player.
    pub const LANDED: Self = Self { spin: -0.2, tip: 0.2, roll: 0.0 };
    /// Three faces alike, so that none can be taken for a roll.
    pub const WAITING: Self = Self { spin: -FRAC_PI_4, tip: 0.58, roll: 0.0 };

    pub fn towards(self, other: Self, part: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * part;
        Self {
            spin: mix(self.spin, other.spin),
            tip: mix(self.tip, other.tip),
            roll: mix(self.roll, other.roll),
        }
    }

    fn turn(self, [x, y, z]: Vector) -> Vector {
        let rotate = |angle: f32, a: f32, b: f32| {
            (a * angle.cos() + b * angle.sin(), b * angle.cos() - a * angle.sin())
        };
        let (x, z) = rotate(self.spin, x, z);
        let (y, z) = rotate(self.tip, y, z);
        let (y, x) = rotate(self.roll, y, x);
        [x, y, z]
    }
}

fn pips(face: u8) -> impl Iterator<Item = Vec2> {
    let middle = (face % 2 == 1).then_some(Vec2::ZERO);
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(usize::from(face / 2));
    pairs.flat_map(|pip| [pip, -pip]).chain(middle).map(|pip| pip * PIP_SPREAD)
}

fn pip_radius(face: u8) -> f32 {
    if face == 1 { 0.33 } else { 0.185 }
}

fn body_and_pips(colour: Option<Colour>) -> (Color32, Color32) {
    colour.map_or((theme::CREAM, theme::ACCENT), |colour| (theme::fill(colour), theme::on_ground(colour)))
}

/// `front` is the face that [`Attitude::LANDED`] shows.
pub(in crate::ui) fn paint(
    painter: &Painter,
    centre: Pos2,
    side: f32,
    attitude: Attitude,
    colour: Colour,
    front: u8,
    ask: Ask,
) {
    let (body, pip_colour) = body_and_pips(Some(colour));
    let half = side / 2.0;
    let motif = portraits::outfit(painter.ctx(), colour).worn(Kind::Die).map(Present::motif);
    let axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|axis| attitude.turn(axis));
    let flat = |[x, y, _]: Vector| vec2(x, y) * half;

    let outline = |margin: f32| silhouette(centre, axes.map(flat), half * ROUNDING + margin);
    painter.add(Shape::convex_polygon(outline(side * 0.085), Color32::WHITE, Stroke::NONE));
    painter.add(Shape::convex_polygon(
        outline(side * 0.035),
        body.lerp_to_gamma(theme::INK, 0.72),
        Stroke::NONE,
    ));
    painter.add(Shape::convex_polygon(outline(0.0), body.lerp_to_gamma(theme::INK, 0.16), Stroke::NONE));

    // Opposite faces add up to seven.
    let lowest = front.min(7 - front);
    let faces = [lowest % 3 + 1, 7 - ((lowest + 1) % 3 + 1), front];
    for (index, axis) in axes.into_iter().enumerate() {
        let (sign, face) = if axis[2] >= 0.0 { (1.0, faces[index]) } else { (-1.0, 7 - faces[index]) };
        if axis[2].abs() < 0.04 {
            continue;
        }
        let (across, down) = (flat(axes[(index + 1) % 3]), flat(axes[(index + 2) % 3]));
        let place = |point: Vec2| centre + flat(axis) * sign * 0.96 + across * point.x + down * point.y;
        let lit: f32 = (0..3).map(|part| axis[part] * sign * LIGHT[part]).sum();
        let shade = match lit - 0.45 {
            light @ 0.0.. => body.lerp_to_gamma(Color32::WHITE, light * 0.42),
            dark => body.lerp_to_gamma(theme::INK, -dark * 0.42),
        };
        painter.add(Shape::convex_polygon(rounded_square().map(place).collect(), shade, Stroke::NONE));
        // On a face that is nearly edge on, a motif would be a smear.
        for pip in pips(face).filter(|_| motif.is_none() || axis[2].abs() > 0.3) {
            if let Some(motif) = motif {
                let corner = |x: f32, y: f32| place(pip + vec2(x, y) * pip_radius(face) * 1.3);
                motif.paint_skewed(
                    painter,
                    [corner(-1.0, -1.0), corner(1.0, -1.0), corner(-1.0, 1.0)],
                    side * 0.5,
                );
                continue;
            }
            let rim =
                (0..16_u8).map(|point| pip + Vec2::angled(TAU * f32::from(point) / 16.0) * pip_radius(face));
            painter.add(Shape::convex_polygon(rim.map(place).collect(), pip_colour, Stroke::NONE));
        }
        // No face has a pip at the middle of its upper edge.
        if ask.has(face) && axis[2].abs() > 0.25 {
            let mark = Sprite::QUESTION.at(place(vec2(0.0, -0.66)), side * 0.3 * axis[2].abs().sqrt());
            mark.paint(painter);
        }
    }
}

fn rounded_square() -> impl Iterator<Item = Vec2> {
    const REACH: f32 = 0.84;
    const CORNER: f32 = 0.3;
    (0..4_u8).flat_map(|corner| {
        let start = f32::from(corner) * FRAC_PI_2;
        let pivot = Vec2::angled(start + FRAC_PI_4) * (REACH - CORNER) * 2_f32.sqrt();
        (0..=4_u8).map(move |point| pivot + Vec2::angled(start + f32::from(point) * FRAC_PI_2 / 4.0) * CORNER)
    })
}

/// In each direction, the outline is the furthest corner of a smaller, sharp cube, and `radius` more.
fn silhouette(centre: Pos2, axes: [Vec2; 3], radius: f32) -> Vec<Pos2> {
    const POINTS: u8 = 60;
    let furthest = |point: u8| {
        let direction = Vec2::angled(TAU * f32::from(point) / f32::from(POINTS));
        let corner = axes.iter().fold(Vec2::ZERO, |sum, &axis| sum + axis * axis.dot(direction).signum());
        centre + corner * (1.0 - ROUNDING) + direction * radius
    };
    (0..POINTS).map(furthest).collect()
}

/// In the colour of whoever rolled it, or plain.
pub(in crate::ui) fn paint_face(
    painter: &Painter,
    centre: Pos2,
    side: f32,
    colour: Option<Colour>,
    face: u8,
) {
    let (body, pip_colour) = body_and_pips(colour);
    let edge = Stroke::new((side * 0.04).max(1.0), body.lerp_to_gamma(theme::INK, 0.6));
    painter.rect(
        Rect::from_center_size(centre, Vec2::splat(side)),
        side * 0.24,
        body,
        edge,
        StrokeKind::Inside,
    );
    for pip in pips(face) {
        painter.circle_filled(centre + pip * side / 2.0, pip_radius(face) * side / 2.0, pip_colour);
    }
}
