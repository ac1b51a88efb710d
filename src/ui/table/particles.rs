//! Sparks and confetti, which outlast the events that threw them.

use super::TableView;
use super::timeline::Passed;
use crate::ai::Random;
use crate::engine::{Cause, Event};
use crate::picture::{SHOT_LANDS, Sprite};
use crate::rules::{Colour, Hit};
use crate::ui::theme;
use eframe::egui::{self, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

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
    pub fn follow(&mut self, table: &TableView<'_>, passed: Passed) {
        let (placer, now) = (table.placer(), table.frame.now);
        match passed.event {
            Event::Moved { piece, from, cause, .. } => {
                let (spot, colour) = (placer.spot(piece, from).ground, piece.colour());
                match cause {
                    Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed
                        if passed.includes(0.0) =>
                    {
                        self.burst(spot, 22, colour, now);
                    }
                    Cause::Attacked { kind, .. } if passed.includes(SHOT_LANDS) => {
                        let sparks =
                            if placer.rules.kind(kind).effect.hit() == Some(Hit::Home) { 48 } else { 10 };
                        self.spray(spot, sparks, &[theme::fill(colour), theme::SUNNY], now);
                    }
                    Cause::Captured { .. }
                    | Cause::Overflown { .. }
                    | Cause::Crashed
                    | Cause::Attacked { .. } => {}
                    Cause::Launch | Cause::Roll { .. } | Cause::Tile { .. } | Cause::ThirdSix => {}
                }
            }
            Event::Finished { piece } if passed.includes(0.0) => {
                let goal = placer.on_cell(piece, placer.rules.goal()).ground;
                self.spray(goal, 24, &[theme::GOLD, theme::fill(piece.colour())], now);
            }
            Event::Won { colour } if passed.includes(0.0) || passed.includes(1.0) => {
                self.confetti(table.layout.finale, colour, now);
            }
            Event::Placed { colour, .. } if passed.includes(0.0) => {
                self.confetti(table.layout.finale, colour, now)
            }
            Event::Mercy { .. } | Event::Placed { .. } | Event::Won { .. } => {}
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
        let mut random = Random::seed_from_u64(self.0.len() as u64);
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
        let mut random = Random::seed_from_u64(self.0.len() as u64);
        let colours = Colour::FOUR.into_iter().chain([winner; 3]).map(theme::fill).cycle();
        self.0.extend(colours.take(130).enumerate().map(|(index, colour)| {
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
                Sprite("burst")
                    .at(centre, particle.size * (0.6 + age * 2.0))
                    .turned(age)
                    .faded(opacity)
                    .paint(painter);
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
