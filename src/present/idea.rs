//! A stop's new idea, shown before anyone needs it.

use super::{Caption, Mark, Presenter};
use crate::picture::{Mood, Rgb, Sign, Sprite, arch};
use crate::rules::{Carry, Colour, Effect, Idea, Step, Stop, TileKind};
use emath::{Pos2, vec2};

impl Presenter<'_> {
    fn idea(self) -> Option<Idea> {
        let idea = Stop::of(&self.rules().board)?.idea();
        Some(idea).filter(|idea| !matches!(idea, Idea::TwoPlanes) || self.rules().house.pieces == 2)
    }

    /// In pictures and a few words, until the first roll.
    pub fn idea_caption(self) -> Option<Caption> {
        let idea =
            self.idea().filter(|_| self.timeline.last_roll.is_none() && !self.timeline.is_rolling())?;
        let (up, house) = (self.rules().first(), &self.rules().house);
        let signs = match idea {
            Idea::TwoPlanes => vec![Sign::Plane(up), Sign::Detail(Sprite::HAND), Sign::Plane(up)],
            Idea::Tile(tile) => {
                let result = match house.in_force(tile.effect) {
                    Effect::Move(by) => vec![Sign::Plane(up), Sign::Cells(by)],
                    Effect::GoTo(to) => vec![Sign::Plane(up), Sign::Cells(to - tile.steps[0])],
                    Effect::Push(by) => vec![Sign::Victim(self.rules().after(up)), Sign::RivalLoses(by)],
                    Effect::RollAgain => vec![Sign::Detail(Sprite::BUTTON_AGAIN), Sign::Cube(up)],
                    Effect::Gift(_) => vec![Sign::Detail(Sprite::HAND), Sign::Face(up, 6)],
                    Effect::Task => vec![Sign::Detail(Sprite::VOICE), Sign::Pilot(up, Mood::Glad)],
                    Effect::MissTurn | Effect::Swap | Effect::Wheel(_) | Effect::Cannon => Vec::new(),
                    Effect::Flight { .. } | Effect::Safe => Vec::new(),
                };
                [vec![Sign::Emblem(Sprite::tile(tile.picture))], result].concat()
            }
        };
        let [title, detail] = self.language.idea(idea, house).map(Into::into);
        Some(Caption { signs, title, detail })
    }

    /// A ring marks the first of the new tiles, and an arrow shows where it leads, until a plane is that far.
    pub(super) fn idea_marks(self) -> Vec<Mark> {
        let Some(Idea::Tile(tile)) = self.idea().filter(|_| self.timeline.is_still()) else {
            return Vec::new();
        };
        let (first, map) = (tile.steps[0], self.placer.map);
        if self.rules().pieces().any(|piece| self.timeline.visible.step(piece) >= first) {
            return Vec::new();
        }
        let (centre, cell) = (map.centre(Colour::Red, first), map.cell);
        let ring =
            |width: f32, colour: Rgb| Mark::Ring { centre, radius: cell * 0.58, width: cell * width, colour };
        let mut marks = vec![ring(0.16, Rgb::WHITE), ring(0.09, Rgb::GOLD)];
        if let Some(to) = landing(tile, first) {
            let end = map.centre(Colour::Red, to);
            let bulge = (end - centre).normalized().rot90();
            let bulge = bulge * cell * if bulge.y > 0.0 { -1.15 } else { 1.15 };
            let on_way = |part: f32| -> Pos2 { centre.lerp(end, part) + bulge * arch(part) };
            let way: Vec<Pos2> = (3..=15_u8).map(|point| on_way(f32::from(point) / 18.0)).collect();
            let (tip, heading) =
                (on_way(15.0 / 18.0), (on_way(0.84) - on_way(0.78)).normalized() * cell * 0.24);
            let head =
                vec![tip - heading + heading.rot90() * 0.8, tip, tip - heading - heading.rot90() * 0.8];
            let colour = if to > first { Rgb::GO } else { Rgb::WARNING };
            for (width, colour) in [(cell * 0.2, Rgb::WHITE), (cell * 0.11, colour)] {
                marks.extend([&way, &head].map(|points| Mark::Line {
                    points: points.clone(),
                    width,
                    colour,
                }));
            }
        }
        for (x, y, size) in [(0.55, -0.5, 0.46), (-0.6, 0.45, 0.34)] {
            marks.push(Sprite::SPARKLE.at(centre + vec2(x, y) * cell, cell * size).tinted(Rgb::SUNNY).into());
        }
        marks
    }
}

/// Only for a tile that has no line of its own to there.
fn landing(tile: &TileKind, step: Step) -> Option<Step> {
    if let Carry::By(cells) = tile.effect.carry()? { Some(step + cells) } else { None }
}
