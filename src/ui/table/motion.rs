//! Where a piece is drawn: at rest, and during each kind of move.

use super::layout::Layout;
use super::timeline::{Beat, route};
use crate::engine::{Cause, Event, VisibleState};
use crate::rules::{Carry, HOME, Hit, Piece, Rules, Shape, Step};
use crate::ui::board::Grid;
use eframe::egui::emath::easing::{cubic_in_out, cubic_out};
use eframe::egui::{Pos2, lerp, remap_clamp, vec2};
use std::f32::consts::{PI, TAU};

/// How far into an attack the shot arrives.
pub(super) const SHOT_LANDS: f32 = 0.4;
/// A piece lingers on a tile before the tile takes it, so that the cause is seen.
const TILE_FIRES: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Pose {
    /// The point on the board under the piece.
    pub ground: Pos2,
    pub size: f32,
    pub lift: f32,
    pub angle: f32,
}

impl Pose {
    fn at(ground: Pos2, size: f32) -> Self {
        Self { ground, size, lift: 0.0, angle: 0.0 }
    }

    pub fn centre(self) -> Pos2 {
        self.ground - vec2(0.0, self.lift)
    }

    /// Part of the way to `end`, along an arc of that height.
    fn arc(self, end: Self, part: f32, height: f32) -> Self {
        let rise = (part * PI).sin();
        let size = lerp(self.size..=end.size, part) * (1.0 + rise * (height / 150.0).min(0.5));
        Self { ground: self.ground.lerp(end.ground, part), size, lift: rise * height, angle: 0.0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct PiecePlacer<'a> {
    pub layout: &'a Layout,
    pub rules: &'a Rules,
}

impl PiecePlacer<'_> {
    /// Where a piece would stand on a step if it were alone there.
    pub fn spot(self, piece: Piece, step: Step) -> Pose {
        let (grid, colour) = (self.layout.grid, piece.colour());
        let in_room = |room| Pose::at(Grid::slot(room, piece.index()), room.width() * 0.38);
        match grid.shape {
            Shape::Road { .. } if step == HOME => match self.layout.home(colour) {
                ring if self.rules.house.pieces == 1 => Pose::at(ring.center(), ring.width() * 0.8),
                ring => in_room(ring.shrink(ring.width() * 0.04)),
            },
            Shape::Loop | Shape::Cross if step == HOME => in_room(grid.hangar(colour)),
            Shape::Loop if step == self.rules.goal() => in_room(grid.podium(colour)),
            Shape::Road { .. } | Shape::Loop | Shape::Cross => {
                Pose::at(grid.centre(colour, step), (grid.cell * 0.98).clamp(37.0, 62.0))
            }
        }
    }

    /// Pieces on one cell spread out, so that each can be seen and clicked.
    pub fn resting(self, visible: &VisibleState, piece: Piece) -> Pose {
        let spot = self.spot(piece, visible.step(piece));
        let together = || {
            self.rules.pieces().filter(|&other| self.spot(other, visible.step(other)).ground == spot.ground)
        };
        let count = together().count();
        if count < 2 {
            return spot;
        }
        let index = together().take_while(|&other| other != piece).count();
        let columns = (count as f32).sqrt().ceil() as usize;
        let size = (spot.size * if count == 2 { 0.72 } else { 0.62 }).max(25.0);
        let offset = match count {
            2 => vec2(0.72, 0.72) * (index as f32 - 0.5),
            _ => {
                vec2(
                    (index % columns) as f32 - (columns - 1) as f32 / 2.0,
                    (index / columns) as f32 - (count.div_ceil(columns) - 1) as f32 / 2.0,
                ) * 0.86
            }
        };
        // A crowd on the first row would otherwise spill over the homes.
        let middle = self.layout.grid.rect.shrink(size * 0.43 * columns as f32 - 14.0).clamp(spot.ground);
        Pose::at(middle + offset * size, size)
    }

    /// The pose of a piece that the beat moves.
    pub fn moving(self, visible: &VisibleState, beat: Beat, piece: Piece) -> Option<Pose> {
        let mut after = *visible;
        after.follow(beat.event);
        let ends = || (self.resting(visible, piece), self.resting(&after, piece));
        match beat.event {
            Event::Moved { piece: moved, from, to, cause } if moved == piece => {
                Some(self.travel(piece, ends(), (from, to), cause, beat.progress))
            }
            Event::Swapped { piece: one, other, .. } if [one, other].contains(&piece) => {
                let ((start, end), part) = (ends(), cubic_in_out(beat.progress));
                Some(Pose {
                    angle: part * TAU,
                    ..start.arc(end, part, if piece == one { 60.0 } else { 15.0 })
                })
            }
            Event::Finished { piece: own } | Event::Shielded { piece: own } if own == piece => {
                Some(ends().0.arc(ends().0, beat.progress, 22.0))
            }
            Event::Stuck { .. }
                if visible.turn == Some(piece.colour()) && visible.step(piece) != self.rules.goal() =>
            {
                Some(Pose { angle: (beat.progress * 2.0 * TAU).sin() * 0.2, ..ends().0 })
            }
            Event::Moved { .. } | Event::Swapped { .. } | Event::Finished { .. } | Event::Shielded { .. } => {
                None
            }
            Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } | Event::Tile { .. } => None,
            Event::Stayed { .. } | Event::RollAgain { .. } | Event::Skipped { .. } => None,
            Event::TurnPassed { .. } | Event::Won { .. } => None,
        }
    }

    fn travel(
        self,
        piece: Piece,
        (start, end): (Pose, Pose),
        (from, to): (Step, Step),
        cause: Cause,
        progress: f32,
    ) -> Pose {
        let cell = self.layout.grid.cell;
        let after = |delay: f32| remap_clamp(progress, delay..=1.0, 0.0..=1.0);
        let along = |turned: Option<Step>, part: f32, hop: f32| {
            let steps = route(from, turned, to);
            let hops = (steps.len() - 1).max(1);
            let index = ((part * hops as f32) as usize).min(hops - 1);
            let pose = |index: usize| match index {
                0 => start,
                _ if index == hops => end,
                _ => Pose {
                    size: self.spot(piece, 0).size,
                    ..Pose::at(self.layout.grid.centre(piece.colour(), steps[index]), 0.0)
                },
            };
            // A plane that has bounced comes back tail first.
            let backwards = turned.is_some() && steps.get(index + 1) < steps.get(index);
            Pose {
                angle: if backwards { PI } else { 0.0 },
                ..pose(index).arc(pose(index + 1), part * hops as f32 - index as f32, hop)
            }
        };
        let tumble =
            |part: f32| Pose { angle: -2.0 * TAU * cubic_out(part), ..start.arc(end, cubic_out(part), 70.0) };
        match cause {
            Cause::Launch => start.arc(end, cubic_in_out(progress), 30.0),
            Cause::Roll { turned } => along(turned, progress, cell.min(40.0) * 0.45),
            Cause::Tile { kind, turned } => {
                let part = cubic_in_out(after(TILE_FIRES));
                match self.rules.kind(kind).effect.carry() {
                    Some(Carry::By(..0)) => Pose { angle: -TAU * part, ..along(turned, part, 0.0) },
                    Some(Carry::By(_)) if self.layout.grid.shape.is_road() => along(turned, part, 0.0),
                    Some(Carry::By(_)) => start.arc(end, part, cell * 1.2),
                    Some(Carry::FlightTo(_)) => Pose {
                        size: start.size * (1.0 + 0.7 * (part * PI).sin()),
                        ..start.arc(end, part, cell * 0.4)
                    },
                    Some(Carry::To(_)) | None => {
                        let side = if part < 0.5 { start } else { end };
                        Pose { size: side.size * (2.0 * part - 1.0).abs(), angle: part * 2.0 * TAU, ..side }
                    }
                }
            }
            Cause::Attacked { kind, .. } if self.rules.kind(kind).effect.hit() != Some(Hit::Home) => {
                along(None, cubic_out(after(SHOT_LANDS)), 0.0)
            }
            Cause::Attacked { .. } => tumble(after(SHOT_LANDS)),
            Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed | Cause::ThirdSix => {
                tumble(progress)
            }
        }
    }
}
