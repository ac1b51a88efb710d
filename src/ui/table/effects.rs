//! The sounds and particles that go with events.

use super::motion::{PiecePlacer, SHOT_LANDS};
use super::timeline::{Passed, route};
use crate::engine::{Cause, Event};
use crate::rules::{Colour, Hit, Rules};
use crate::ui::art::Sprite;
use crate::ui::sound::Cue;
use crate::ui::theme;
use eframe::egui::{self, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

pub(super) fn cue(rules: &Rules, passed: Passed) -> Option<Cue> {
    let at_start = |cue: Cue| passed.includes(0.0).then_some(cue);
    match passed.event {
        Event::Rolled { .. } => at_start(Cue::Roll),
        Event::Moved { from, to, cause: Cause::Roll { turned }, .. } => {
            let hops = route(from, turned, to).len() - 1;
            (1..=hops).rev().find(|&hop| passed.includes(hop as f32 / hops as f32)).map(Cue::Hop)
        }
        Event::Moved { cause: Cause::Launch, .. } => at_start(Cue::Launch),
        Event::Tile { kind, .. } | Event::Moved { cause: Cause::Tile { kind, .. }, .. } => {
            at_start(Cue::Tile(rules.kind(kind).picture))
        }
        Event::Moved { cause: Cause::Attacked { .. }, .. } => {
            passed.includes(SHOT_LANDS).then_some(Cue::Capture)
        }
        Event::Moved {
            cause: Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed | Cause::ThirdSix,
            ..
        } => at_start(Cue::Capture),
        Event::Swapped { .. } => at_start(Cue::Launch),
        Event::Stuck { .. } | Event::ThirdSix | Event::Skipped { .. } => at_start(Cue::Nothing),
        Event::Shielded { .. } | Event::Finished { .. } => at_start(Cue::Chime),
        Event::Won { .. } => at_start(Cue::Win),
        Event::Stayed { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => None,
    }
}

struct Particle {
    from: Pos2,
    velocity: Vec2,
    gravity: f32,
    born: f64,
    life: f32,
    size: f32,
    /// None is the flash of a hit.
    colour: Option<Color32>,
}

#[derive(Default)]
pub(super) struct Particles(Vec<Particle>);

impl Particles {
    pub fn follow(&mut self, placer: PiecePlacer<'_>, passed: Passed, now: f64) {
        match passed.event {
            Event::Moved { piece, from, cause, .. } => {
                let (point, sparks) = match cause {
                    Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed => (0.0, 22),
                    Cause::Attacked { kind, .. } => (
                        SHOT_LANDS,
                        if placer.rules.kind(kind).effect.hit() == Some(Hit::Home) { 48 } else { 10 },
                    ),
                    Cause::Launch | Cause::Roll { .. } | Cause::Tile { .. } | Cause::ThirdSix => return,
                };
                if passed.includes(point) {
                    self.burst(placer.spot(piece, from).ground, sparks, piece.colour(), now);
                }
            }
            Event::Finished { piece } if passed.includes(0.0) => {
                let goal = placer.spot(piece, placer.rules.goal()).ground;
                self.spray(goal, 18, &[theme::GOLD, theme::fill(piece.colour())], now);
            }
            Event::Won { colour } => self.confetti(placer.layout.grid.rect, colour, now),
            Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } | Event::Swapped { .. } => {}
            Event::Tile { .. } | Event::Stayed { .. } | Event::Shielded { .. } | Event::Finished { .. } => {}
            Event::RollAgain { .. } | Event::Skipped { .. } | Event::TurnPassed { .. } => {}
        }
    }

    fn burst(&mut self, from: Pos2, sparks: usize, victim: Colour, born: f64) {
        let size = 50.0 + sparks as f32;
        self.0.push(Particle {
            from,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            born,
            life: 0.35,
            size,
            colour: None,
        });
        self.spray(from, sparks, &[theme::fill(victim), theme::GOLD, theme::ACCENT], born);
    }

    fn spray(&mut self, from: Pos2, count: usize, colours: &[Color32], born: f64) {
        let mut random = rand::rng();
        self.0.extend(colours.iter().cycle().take(count).map(|&colour| Particle {
            from,
            velocity: Vec2::angled(random.random_range(0.0..TAU)) * random.random_range(60.0..220.0)
                - vec2(0.0, 60.0),
            gravity: 420.0,
            born,
            life: random.random_range(0.5..0.9),
            size: random.random_range(5.0..10.0),
            colour: Some(colour),
        }));
    }

    fn confetti(&mut self, board: Rect, winner: Colour, now: f64) {
        let mut random = rand::rng();
        let colours = Colour::FOUR.into_iter().chain([winner; 3]).map(theme::fill).cycle();
        self.0.extend(colours.take(180).enumerate().map(|(index, colour)| {
            let (from, inward) =
                if index % 2 == 0 { (board.left_bottom(), 1.0) } else { (board.right_bottom(), -1.0) };
            Particle {
                from,
                velocity: vec2(inward * random.random_range(40.0..330.0), -random.random_range(260.0..600.0)),
                gravity: 380.0,
                born: now + random.random_range(0.0..0.9),
                life: random.random_range(2.0..2.8),
                size: random.random_range(9.0..15.0),
                colour: Some(colour),
            }
        }));
    }

    pub fn paint(&mut self, painter: &Painter, now: f64) {
        self.0.retain(|particle| now - particle.born < particle.life.into());
        for particle in self.0.iter().filter(|particle| particle.born <= now) {
            let age = (now - particle.born) as f32;
            let centre =
                particle.from + particle.velocity * age + vec2(0.0, particle.gravity * age * age / 2.0);
            let opacity = (3.0 * (1.0 - age / particle.life)).min(1.0);
            let Some(colour) = particle.colour else {
                Sprite("burst").paint_with(
                    painter,
                    centre,
                    particle.size * (0.6 + age * 2.0),
                    age,
                    Color32::WHITE.gamma_multiply(opacity),
                );
                continue;
            };
            let along = Vec2::angled(age * 7.0 + particle.size * 9.0) * particle.size / 2.0;
            let across = along.rot90() * (0.2 + 0.5 * (age * 9.0 + particle.size).sin().abs());
            let corners = vec![
                centre + along + across,
                centre + along - across,
                centre - along - across,
                centre - along + across,
            ];
            painter.add(egui::Shape::convex_polygon(corners, colour.gamma_multiply(opacity), Stroke::NONE));
        }
        if !self.0.is_empty() {
            painter.ctx().request_repaint();
        }
    }
}
