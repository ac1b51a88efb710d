//! Sparks and confetti, which outlast the events that threw them.

use super::timeline::Passed;
use crate::ai::Random;
use crate::engine::{Cause, Event};
use crate::picture::{Placer, Rgb, SHOT_LANDS, paint_of};
use crate::rules::{Colour, Hit};
use emath::{Pos2, Rect, Vec2, vec2};
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

struct Particle {
    from: Pos2,
    velocity: Vec2,
    gravity: f32,
    born: f64,
    life: f32,
    size: f32,
    colour: Rgb,
}

/// A particle at one instant.
pub(crate) struct Scrap {
    pub corners: [Pos2; 4],
    pub colour: Rgb,
    pub opacity: f32,
}

#[derive(Default)]
pub(crate) struct Particles(Vec<Particle>);

impl Particles {
    /// Confetti is thrown from the lower corners of `room`.
    pub fn follow(&mut self, passed: Passed, placer: Placer<'_>, room: Rect, now: f64) {
        if let Event::Moved { piece, from, cause, .. } = passed.event {
            let (spot, colour) = (placer.spot(piece, from).ground, paint_of(piece.colour()));
            if (passed.event.is_capture() || cause == Cause::Crashed) && passed.includes(0.0) {
                self.spray(spot, 22, &[colour, Rgb::GOLD, Rgb::ACCENT], now);
            } else if let Cause::Attacked { kind, .. } = cause
                && passed.includes(SHOT_LANDS)
            {
                let sparks = if placer.rules.kind(kind).effect.hit() == Some(Hit::Home) { 48 } else { 10 };
                self.spray(spot, sparks, &[colour, Rgb::SUNNY], now);
            }
        } else if let Event::Finished { piece } = passed.event
            && passed.includes(0.0)
        {
            let goal = placer.on_cell(piece, placer.rules.goal()).ground;
            self.spray(goal, 24, &[Rgb::GOLD, paint_of(piece.colour())], now);
        } else if let Event::Won { colour } | Event::Placed { colour, .. } = passed.event
            && (passed.includes(0.0) || (passed.includes(1.0) && matches!(passed.event, Event::Won { .. })))
        {
            self.confetti(room, colour, now);
        }
    }

    fn spray(&mut self, from: Pos2, count: usize, colours: &[Rgb], born: f64) {
        let mut random = Random::seed_from_u64(self.0.len() as u64);
        self.0.extend(colours.iter().cycle().take(count).map(|&colour| Particle {
            from,
            velocity: Vec2::angled(random.random_range(0.0..TAU)) * random.random_range(60.0..220.0)
                - vec2(0.0, 60.0),
            gravity: 420.0,
            born,
            life: random.random_range(0.5..0.9),
            size: random.random_range(5.0..10.0),
            colour,
        }));
    }

    fn confetti(&mut self, board: Rect, winner: Colour, now: f64) {
        let mut random = Random::seed_from_u64(self.0.len() as u64);
        let colours = Colour::FOUR.into_iter().chain([winner; 3]).map(paint_of).cycle();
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
                colour,
            }
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that have burnt out are let go.
    pub fn at(&mut self, now: f64) -> impl Iterator<Item = Scrap> {
        self.0.retain(|particle| now - particle.born < particle.life.into());
        self.0.iter().filter(move |particle| particle.born <= now).map(move |particle| {
            let age = (now - particle.born) as f32;
            let centre =
                particle.from + particle.velocity * age + vec2(0.0, particle.gravity * age * age / 2.0);
            let along = Vec2::angled(age * 7.0 + particle.size * 9.0) * particle.size / 2.0;
            let across = along.rot90() * (0.2 + 0.5 * (age * 9.0 + particle.size).sin().abs());
            Scrap {
                corners: [along + across, along - across, -along - across, across - along]
                    .map(|it| centre + it),
                colour: particle.colour,
                opacity: (3.0 * (1.0 - age / particle.life)).min(1.0),
            }
        })
    }
}
