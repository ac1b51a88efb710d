//! Each tile acts itself out, and a plane in flight leaves a trail.

use super::TableView;
use super::timeline::Beat;
use crate::engine::{Cause, Event, Outcome};
use crate::picture::{SHOT_FIRED, SHOT_LANDS, Sprite, TILE_FIRES, arch};
use crate::rules::{Colour, Picture, Piece};
use crate::ui::theme;
use eframe::egui::emath::easing::{back_out, cubic_in_out, cubic_out};
use eframe::egui::{Color32, Mesh, Painter, Pos2, Stroke, Vec2, remap_clamp, vec2};
use std::f32::consts::{PI, TAU};

struct Stage<'a> {
    painter: &'a Painter,
    table: &'a TableView<'a>,
    beat: Beat,
    /// The size of a plane, by which everything here is measured.
    unit: f32,
}

pub(super) fn under_planes(painter: &Painter, table: &TableView<'_>, beat: Beat) {
    let stage = Stage { painter, table, beat, unit: table.map.plane_size() };
    if let Event::Swapped { piece, other, .. } = beat.event {
        stage.trail(piece, 0.5);
        stage.trail(other, 0.5);
    } else if let Event::Moved { piece, cause, .. } = beat.event {
        stage.trail(piece, if let Cause::Roll { .. } = cause { 0.35 } else { 0.5 });
    }
    if let Some((piece, picture)) = stage.tile() {
        stage.on_the_ground(piece, picture);
    }
}

pub(super) fn over_planes(painter: &Painter, table: &TableView<'_>, beat: Beat) {
    let stage = Stage { painter, table, beat, unit: table.map.plane_size() };
    if let Some((piece, picture)) = stage.tile() {
        stage.in_the_air(piece, picture);
    }
    match beat.event {
        Event::Moved { piece, cause: Cause::Attacked { by, kind }, .. } => {
            stage.attack(stage.at(by), stage.at(piece), table.game.rules().kind(kind).picture);
        }
        Event::Tile { piece, outcome: Outcome::Gift(item), .. } => stage.gift(piece, Sprite::item(item)),
        Event::Shielded { piece } => stage.shield(stage.at(piece)),
        Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } | Event::Moved { .. } => {}
        Event::Mercy { .. } | Event::Placed { .. } => {}
        Event::Swapped { .. } | Event::Tile { .. } | Event::Stayed { .. } | Event::Finished { .. } => {}
        Event::RollAgain { .. } | Event::Skipped { .. } | Event::TurnPassed { .. } | Event::Won { .. } => {}
    }
}

/// Whether a tile's picture or a weapon is raised over that piece.
pub(super) fn holds_something(beat: Beat, piece: Piece) -> bool {
    let is_on_tile = matches!(beat.event, Event::Tile { piece: own, .. } if own == piece);
    is_on_tile || matches!(beat.event, Event::Moved { cause: Cause::Attacked { by, .. }, .. } if by == piece)
}

/// A ribbon along the way that a plane has come. `place` gives where it was, so long ago from 0 to 1.
pub(super) fn paint_trail(painter: &Painter, colour: Colour, unit: f32, place: impl Fn(f32) -> Option<Pos2>) {
    const SAMPLES: u8 = 36;
    let mut points: Vec<Pos2> =
        (0..=SAMPLES).map_while(|sample| place(f32::from(sample) / f32::from(SAMPLES))).collect();
    points.dedup_by(|older, newer| older.distance(*newer) < 2.0);
    for (tint, width) in [(theme::CARD, 0.2), (theme::fill(colour), 0.08)] {
        let mut mesh = Mesh::default();
        for (index, pair) in (0..).zip(points.windows(2)) {
            let youth = 1.0 - index as f32 / (points.len() - 1) as f32;
            let across = (pair[1] - pair[0]).normalized().rot90() * unit * width * youth;
            // Clear edges, since a mesh is not smoothed.
            for (side, opacity) in [(-1.0, 0.0), (-0.75, 0.9), (0.75, 0.9), (1.0, 0.0)] {
                mesh.colored_vertex(pair[0] + across * side, tint.gamma_multiply(opacity * youth.sqrt()));
            }
            for corner in (4 * index..4 * index + 3).filter(|_| index > 0) {
                mesh.add_triangle(corner - 4, corner - 3, corner);
                mesh.add_triangle(corner - 3, corner, corner + 1);
            }
        }
        painter.add(mesh);
    }
}

impl Stage<'_> {
    fn at(&self, piece: Piece) -> Pos2 {
        self.table.placer().resting(&self.table.timeline.visible, piece).ground
    }

    /// How far the beat is between two of its moments, from 0 to 1.
    fn during(&self, from: f32, to: f32) -> f32 {
        remap_clamp(self.beat.progress, from..=to, 0.0..=1.0)
    }

    /// Springs from 0 to 1 as the beat begins, and is gone by its end.
    fn presence(&self) -> f32 {
        back_out(self.during(0.0, 0.2)) * (1.0 - self.during(0.85, 1.0))
    }

    /// The tile that is firing, and the piece on it.
    fn tile(&self) -> Option<(Piece, Picture)> {
        let (Event::Tile { piece, kind, .. } | Event::Moved { piece, cause: Cause::Tile { kind, .. }, .. }) =
            self.beat.event
        else {
            return None;
        };
        Some((piece, self.table.game.rules().kind(kind).picture))
    }

    fn place(&self, piece: Piece, progress: f32) -> Option<Pos2> {
        let pose =
            self.table.placer().moving(&self.table.timeline.visible, self.beat.event, progress, piece)?;
        (progress >= 0.0).then(|| pose.centre())
    }

    /// `length` is a share of the beat. The trail catches up as the plane lands.
    fn trail(&self, piece: Piece, length: f32) {
        let length = length * (1.0 - self.during(0.8, 1.0));
        let place = |age: f32| self.place(piece, (self.beat.progress - age * length).max(0.0));
        paint_trail(self.painter, piece.colour(), self.unit, place);
    }

    /// What the plane drops into, or springs from.
    fn on_the_ground(&self, piece: Piece, picture: Picture) {
        let (centre, size) = (self.at(piece), self.unit * 1.6 * self.presence());
        let stamp = Sprite::tile(picture).at(centre, size);
        match picture {
            Picture::Trap => stamp.paint(self.painter),
            Picture::Warp | Picture::Tunnel | Picture::Portal => {
                let exit = self.place(piece, 1.0).unwrap_or(centre);
                let opening = arch(self.during(0.5, 1.0));
                for (mouth, size) in [(centre, size * 1.2), (exit, self.unit * 1.8 * opening)] {
                    if picture == Picture::Warp {
                        Sprite("vortex")
                            .at(mouth, size)
                            .turned(self.beat.progress * 3.0 * TAU)
                            .paint(self.painter);
                    } else {
                        Sprite::tile(picture).at(mouth, size).paint(self.painter);
                    }
                }
            }
            Picture::Jump => {
                let squash = 1.0 - 0.5 * (self.during(0.0, 2.0 * TILE_FIRES) * TAU).sin();
                stamp.stretched(vec2(0.7, 0.7 * squash)).paint(self.painter);
            }
            Picture::Banana
            | Picture::Star
            | Picture::Swap
            | Picture::Pistol
            | Picture::Cannon
            | Picture::Wheel
            | Picture::Mine
            | Picture::Pause
            | Picture::Tailwind
            | Picture::Headwind
            | Picture::Flight
            | Picture::RemoteGift
            | Picture::ShieldGift
            | Picture::Umbrella
            | Picture::Task
            | Picture::Cake
            | Picture::Music
            | Picture::Sums
            | Picture::Ladder
            | Picture::Slide => {}
        }
    }

    fn in_the_air(&self, piece: Piece, picture: Picture) {
        let (painter, unit, progress) = (self.painter, self.unit, self.beat.progress);
        let (foot, sprite) = (self.at(piece), Sprite::tile(picture));
        let step = self.table.timeline.visible.step(piece);
        let onwards = self.table.map.heading(piece.colour(), step.into());
        let raised =
            sprite.at(foot - vec2(0.0, unit * 0.85 * self.presence()), unit * 1.35 * self.presence());
        let wobble = (progress * 3.0 * TAU).sin();
        match picture {
            Picture::Banana => {
                // The peel shoots out from under the plane.
                let part = self.during(TILE_FIRES * 0.5, 1.0);
                let flung = foot + onwards * unit * 1.3 * part - vec2(0.0, unit * 1.5 * (part * PI).sin());
                sprite.at(flung, unit * 1.2 * self.presence()).turned(part * 1.5 * TAU).paint(painter);
            }
            Picture::Mine if progress < TILE_FIRES => raised.turned(wobble * 0.3).paint(painter),
            Picture::Mine => self.blast(foot, self.during(TILE_FIRES, 0.7)),
            Picture::Tailwind | Picture::Headwind => self.wind(piece, picture, onwards),
            Picture::Star => {
                raised.turned(cubic_in_out(progress) * TAU).paint(painter);
                self.sparkles(foot, theme::SUNNY);
            }
            Picture::Wheel => raised.turned(cubic_out(progress) * 2.0 * TAU).paint(painter),
            Picture::Swap => raised.turned(cubic_in_out(progress) * PI).paint(painter),
            Picture::Umbrella => {
                raised.stretched(vec2(0.2 + 0.9 * back_out(self.during(0.1, 0.5)), 1.0)).paint(painter)
            }
            Picture::Pause
            | Picture::Pistol
            | Picture::Cannon
            | Picture::RemoteGift
            | Picture::ShieldGift => {
                raised.turned(wobble * 0.18).paint(painter);
            }
            Picture::Trap => self.dust(foot, self.during(0.55, 1.0)),
            Picture::Warp | Picture::Tunnel | Picture::Portal => {
                self.place(piece, progress).into_iter().for_each(|plane| self.sparkles(plane, theme::CARD));
            }
            // It is turned over, like a card.
            Picture::Task => raised
                .stretched(vec2((cubic_in_out(progress) * TAU).cos().abs().max(0.05), 1.0))
                .paint(painter),
            Picture::Cake | Picture::Music | Picture::Sums => {
                raised.turned(wobble * 0.18).paint(painter);
                self.sparkles(foot, theme::SUNNY);
            }
            Picture::Jump | Picture::Flight | Picture::Ladder | Picture::Slide => {}
        }
    }

    /// The cloud follows the plane, and blows at it.
    fn wind(&self, piece: Piece, picture: Picture, onwards: Vec2) {
        let Some(plane) = self.place(piece, self.beat.progress) else { return };
        let blowing = if picture == Picture::Tailwind { onwards } else { -onwards };
        let puffing = 1.0 + 0.1 * (self.beat.progress * 4.0 * TAU).sin();
        let cloud = plane - blowing * self.unit - vec2(0.0, self.unit * 0.2);
        Sprite::tile(picture)
            .at(cloud, self.unit * 1.3 * self.presence() * puffing)
            .facing(onwards)
            .paint(self.painter);
    }

    fn sparkles(&self, centre: Pos2, colour: Color32) {
        for index in 0..6_u8 {
            let angle = TAU * (f32::from(index) / 6.0 + self.beat.progress * 0.6);
            let point = centre + Vec2::angled(angle) * self.unit * (0.4 + 0.5 * self.beat.progress);
            Sprite("sparkle").at(point, self.unit * 0.4 * self.presence()).tinted(colour).paint(self.painter);
        }
    }

    fn dust(&self, centre: Pos2, part: f32) {
        for side in [-1.0, -0.4, 0.4, 1.0] {
            let point = centre + vec2(side * 0.9, side * side * 0.4 - 0.6) * self.unit * cubic_out(part);
            let size = self.unit * 0.55 * arch(part);
            Sprite("puff").at(point, size).paint(self.painter);
        }
    }

    fn blast(&self, centre: Pos2, part: f32) {
        self.dust(centre, part);
        let size = self.unit * (1.5 + 1.8 * cubic_out(part));
        Sprite("burst").at(centre, size).turned(part).faded(2.0 * (1.0 - part)).paint(self.painter);
    }

    /// The weapon turns to its victim, kicks back, and its shot flies.
    fn attack(&self, from: Pos2, to: Pos2, picture: Picture) {
        let (painter, unit) = (self.painter, self.unit);
        let pivot = from - vec2(0.0, unit * 0.7);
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
        let is_flying = 0.0 < flight && flight < 1.0;
        if picture == Picture::Pistol {
            self.water(path, to);
            Sprite::tile(picture).at(held, size).facing(pointing).paint(painter);
            return;
        }
        if is_flying {
            for puff in 1..=5_u8 {
                let behind = (flight - f32::from(puff) * 0.06).max(0.0);
                Sprite("puff").at(path(behind), unit * (0.5 - 0.07 * f32::from(puff))).paint(painter);
            }
            let shot = Sprite(if picture == Picture::Cannon { "ball" } else { "bomb" });
            shot.at(path(flight), unit * 0.75).turned(flight * TAU).paint(painter);
        }
        if picture == Picture::Cannon {
            Sprite("cannon-barrel").at(held, size).facing(pointing).paint(painter);
            Sprite("cannon-base").at(pivot, size).paint(painter);
            Sprite("burst").at(pivot + aim * unit * 0.9, unit * kick).paint(painter);
        } else {
            Sprite::tile(picture).at(held, size * 0.8).turned(turning * TAU).paint(painter);
        }
        if flight >= 1.0 {
            self.blast(to, self.during(SHOT_LANDS, 0.76));
        }
    }

    fn sights(&self, centre: Pos2, radius: f32) {
        for pen in [Stroke::new(7.0, theme::CARD), Stroke::new(3.5, theme::WARNING)] {
            self.painter.circle_stroke(centre, radius - pen.width / 2.0, pen);
            for outwards in [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT] {
                self.painter.line_segment([0.7, 1.3].map(|share| centre + outwards * radius * share), pen);
            }
        }
    }

    fn water(&self, path: impl Fn(f32) -> Pos2, victim: Pos2) {
        const WATER: Color32 = Color32::from_rgb(0x4F, 0xC3, 0xF7);
        let (head, tail) =
            (self.during(SHOT_FIRED, SHOT_LANDS), self.during(SHOT_FIRED + 0.18, SHOT_LANDS + 0.12));
        if head > tail {
            let jet: Vec<Pos2> =
                (0..=20_u8).map(|point| path(tail + (head - tail) * f32::from(point) / 20.0)).collect();
            self.painter.line(jet.clone(), Stroke::new(self.unit * 0.24, theme::CARD));
            self.painter.line(jet, Stroke::new(self.unit * 0.15, WATER));
        }
        let splash = self.during(SHOT_LANDS, 0.9);
        Sprite("splash")
            .at(victim, self.unit * 2.6 * cubic_out(splash))
            .faded(3.0 * (1.0 - splash))
            .paint(self.painter);
    }

    /// The item springs out of the box, and flies to its owner's home.
    fn gift(&self, piece: Piece, item: Sprite) {
        let (from, part) = (self.at(piece) - vec2(0.0, self.unit), cubic_in_out(self.during(0.5, 1.0)));
        let to = self.table.homes[piece.colour().index()].apron.center();
        let size = self.unit * back_out(self.during(0.3, 0.5)) * (1.2 - 0.6 * part);
        item.at(from.lerp(to, part) - vec2(0.0, self.unit * (part * PI).sin()), size).paint(self.painter);
        self.sparkles(from, theme::SUNNY);
    }

    fn shield(&self, centre: Pos2) {
        const BUBBLE: Color32 = Color32::from_rgba_premultiplied(50, 100, 130, 130);
        let radius = self.unit * 0.85 * self.presence();
        self.painter.circle(centre, radius, BUBBLE, Stroke::new(3.0 * self.presence(), theme::CARD));
        Sprite("shield").at(centre - vec2(0.0, radius), radius * 1.3).paint(self.painter);
        self.sparkles(centre, theme::CARD);
    }
}
