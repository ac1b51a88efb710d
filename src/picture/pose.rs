//! Where a piece stands when it is at rest.

use super::{BoardMap, nearest_in};
use crate::engine::VisibleState;
use crate::rules::{Effect, HOME, Piece, Rules, Step};
use arrayvec::ArrayVec;
use emath::{Pos2, Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_4;

/// As a share of a cell.
const SMALLEST_IN_CROWD: f32 = 0.42;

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
        Pose::level(self.map.centre(piece.colour(), step), self.map.resting_size(), heading)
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

    /// All that stand on this piece's cell, itself included, colour by colour.
    pub fn crowd(self, visible: &VisibleState, piece: Piece) -> ArrayVec<Piece, 16> {
        let cell = |piece: Piece| {
            let step = visible.step(piece);
            (!self.is_parked(step)).then(|| self.map.centre(piece.colour(), step))
        };
        let own = cell(piece);
        self.rules.pieces().filter(|&other| other == piece || (own.is_some() && cell(other) == own)).collect()
    }

    /// The line along which so many spread on that piece's cell, how many stand in one row, and how wide each is.
    fn places(self, visible: &VisibleState, piece: Piece, count: usize) -> (Vec2, usize, f32) {
        let (direction, room) = self.map.room_for_crowd(piece.colour(), visible.step(piece));
        let width = |in_row: usize| (room / vec2(in_row as f32, count.div_ceil(in_row) as f32)).min_elem();
        let in_row = (1..=count).max_by(|&one, &other| width(one).total_cmp(&width(other))).unwrap_or(1);
        (direction, in_row, width(in_row).min(self.map.resting_size()))
    }

    /// Whether they would be too small to see, so that each colour makes a pile.
    fn must_pile(self, visible: &VisibleState, crowd: &[Piece]) -> bool {
        crowd.len() > 1 && self.places(visible, crowd[0], crowd.len()).2 < self.map.cell * SMALLEST_IN_CROWD
    }

    /// The pieces in this one's pile, from the bottom to the top. As a rule it is alone.
    pub fn pile(self, visible: &VisibleState, piece: Piece) -> impl Iterator<Item = Piece> {
        let crowd = self.crowd(visible, piece);
        let is_piled = self.must_pile(visible, &crowd);
        crowd
            .into_iter()
            .filter(move |&other| other == piece || (is_piled && other.colour() == piece.colour()))
    }

    /// Pieces that share a cell stand side by side, so that each can be seen and clicked.
    pub fn resting(self, visible: &VisibleState, piece: Piece) -> Pose {
        const THICKNESS: f32 = 0.1;
        let mut pose = self.spot(piece, visible.step(piece));
        let mut crowd = self.crowd(visible, piece).to_vec();
        if crowd.len() > 1 {
            let is_piled = self.must_pile(visible, &crowd);
            crowd.dedup_by(|one, other| is_piled && one.colour() == other.colour());
            let index = crowd
                .iter()
                .rposition(|other| other.colour() == piece.colour() && other.index() <= piece.index());
            pose = self.in_crowd(
                pose,
                self.places(visible, crowd[0], crowd.len()),
                index.unwrap_or(0),
                crowd.len(),
            );
            pose.ground.y -= self.pile(visible, piece).take_while(|&other| other != piece).count() as f32
                * THICKNESS
                * pose.size;
        }
        if self.is_trapped(visible, piece) {
            // Nose down in the hole.
            (pose.size, pose.heading) = (pose.size * 0.85, 1.1);
        }
        pose
    }

    /// A square on the piece that touches no other pile's, for pointing at it.
    pub fn target(self, visible: &VisibleState, piece: Piece, pose: Pose) -> Rect {
        let others = self.rules.pieces().filter(|&other| self.pile(visible, piece).all(|own| own != other));
        let gaps = others.map(|other| (self.resting(visible, other).ground - pose.ground).abs().max_elem());
        Rect::from_center_size(pose.ground, Vec2::splat(gaps.fold(pose.size, f32::min)))
    }

    fn in_crowd(
        self,
        alone: Pose,
        (direction, across, size): (Vec2, usize, f32),
        index: usize,
        count: usize,
    ) -> Pose {
        let offset = |index: usize| {
            let (row, rows) = (index / across, count.div_ceil(across));
            let in_row = across.min(count - row * across);
            let centred = |place: usize, places: usize| (place as f32 - (places - 1) as f32 / 2.0) * size;
            direction * centred(index % across, in_row) + direction.rot90() * centred(row, rows)
        };
        // A crowd at the edge would otherwise spill off the board.
        let reach = (0..count).map(|index| offset(index).abs()).fold(Vec2::ZERO, Vec2::max)
            + Vec2::splat(size * 0.35);
        Pose {
            ground: nearest_in(self.map.frame.shrink2(reach), alone.ground) + offset(index),
            size,
            ..alone
        }
    }
}
