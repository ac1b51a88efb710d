//! Where a piece stands when it is at rest.

use super::{BoardMap, nearest_in};
use crate::engine::VisibleState;
use crate::rules::{Effect, HOME, Piece, Rules, Step};
use emath::{Pos2, Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// The point on the board under the piece.
    pub ground: Pos2,
    pub size: f32,
    /// How high above that point it flies.
    pub lift: f32,
    /// Where the nose points: radians clockwise from the right.
    pub heading: f32,
    /// How far it has rolled about its length, in radians.
    pub bank: f32,
}

impl Pose {
    pub(super) fn level(ground: Pos2, size: f32, heading: f32) -> Self {
        Self { ground, size, lift: 0.0, heading, bank: 0.0 }
    }

    pub fn centre(self) -> Pos2 {
        self.ground - vec2(0.0, self.lift)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Placer<'a> {
    pub map: &'a BoardMap,
    pub rules: &'a Rules,
    /// Where each colour's planes wait, if the board has no hangars.
    pub aprons: &'a [Rect; 4],
}

impl Placer<'_> {
    /// Whether a piece on that step has gone back to its hangar, to stand there with a star.
    pub fn is_retired(self, step: Step) -> bool {
        self.map.hangars.is_some() && step == self.rules.goal()
    }

    /// Whether a piece on that step is off the route: waiting to take off, or retired.
    pub fn is_parked(self, step: Step) -> bool {
        step == HOME || self.is_retired(step)
    }

    pub fn on_cell(self, piece: Piece, step: Step) -> Pose {
        let heading = self.map.heading(piece.colour(), step.into()).angle();
        Pose::level(self.map.centre(piece.colour(), step), self.map.plane_size(), heading)
    }

    pub(super) fn parked(self, piece: Piece) -> Pose {
        let colour = piece.colour().index();
        let Some(hangars) = self.map.hangars else { return self.on_apron(piece, self.aprons[colour]) };
        let stand = BoardMap::stand(hangars[colour], piece.index());
        Pose::level(stand.center(), stand.width() * 0.98, -FRAC_PI_4)
    }

    /// In a row, or in two if that makes them larger.
    fn on_apron(self, piece: Piece, apron: Rect) -> Pose {
        let count = usize::from(self.rules.house.pieces);
        let slot = |columns: usize| apron.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
        let columns = if count > 1 && slot(2).min_elem() > slot(count).min_elem() { 2 } else { count };
        let place = vec2((piece.index() % columns) as f32 + 0.5, (piece.index() / columns) as f32 + 0.5);
        Pose::level(apron.min + place * slot(columns), slot(columns).min_elem() * 1.12, -FRAC_PI_4)
    }

    /// Where a piece would stand on a step if it were alone there.
    pub fn spot(self, piece: Piece, step: Step) -> Pose {
        if self.is_parked(step) { self.parked(piece) } else { self.on_cell(piece, step) }
    }

    /// Whether it stands on the tile that is costing its owner a turn.
    pub fn is_trapped(self, visible: &VisibleState, piece: Piece) -> bool {
        let tile = self.rules.tile_at(visible.step(piece));
        visible.owes[piece.colour().index()] && tile.is_some_and(|tile| tile.effect == Effect::MissTurn)
    }

    /// The pieces of one colour that share a cell with this one, from the bottom of the pile to its top.
    pub fn pile(self, visible: &VisibleState, piece: Piece) -> impl Iterator<Item = Piece> {
        let step = visible.step(piece);
        let is_parked = self.is_parked(step);
        let is_in_pile = move |&other: &Piece| other == piece || (!is_parked && visible.step(other) == step);
        self.rules.pieces_of(piece.colour()).filter(is_in_pile)
    }

    /// Pieces of one colour pile up on a cell, and the piles spread out so that each can be clicked.
    pub fn resting(self, visible: &VisibleState, piece: Piece) -> Pose {
        const THICKNESS: f32 = 0.13;
        let step = visible.step(piece);
        let mut pose = self.spot(piece, step);
        if self.is_parked(step) {
            return pose;
        }
        if self.is_trapped(visible, piece) {
            // Nose down in the hole.
            (pose.size, pose.heading) = (pose.size * 0.85, 1.1);
        }
        let is_here = |other: Piece| {
            let theirs = visible.step(other);
            !self.is_parked(theirs) && self.map.centre(other.colour(), theirs) == pose.ground
        };
        let present =
            || self.rules.colours().iter().filter(|&&colour| self.rules.pieces_of(colour).any(is_here));
        let (count, index) =
            (present().count(), present().take_while(|&&other| other != piece.colour()).count());
        let mut pose = if count < 2 { pose } else { self.in_crowd(pose, index, count) };
        let below = self.pile(visible, piece).take_while(|&other| other != piece).count();
        pose.ground.y -= below as f32 * THICKNESS * pose.size;
        pose
    }

    /// A square on the piece that touches no other pile's, for pointing at it.
    pub fn target(self, visible: &VisibleState, piece: Piece, pose: Pose) -> Rect {
        let others = self.rules.pieces().filter(|&other| self.pile(visible, piece).all(|own| own != other));
        let gaps = others.map(|other| (self.resting(visible, other).ground - pose.ground).abs().max_elem());
        Rect::from_center_size(pose.ground, Vec2::splat(gaps.fold(pose.size, f32::min)))
    }

    fn in_crowd(self, alone: Pose, index: usize, count: usize) -> Pose {
        let (scale, offset) = if count == 2 {
            (0.84, vec2(0.4, 0.66) * (index as f32 - 0.5))
        } else {
            (0.68, vec2((index % 2) as f32 - 0.5, (index / 2) as f32 - 0.5) * 0.78)
        };
        let size = alone.size * scale;
        // A crowd at the edge would otherwise spill off the board.
        Pose {
            ground: nearest_in(self.map.frame.shrink(size * 0.4), alone.ground) + offset * size,
            size,
            ..alone
        }
    }
}
