//! Teaches a network the odds of a game by letting it play itself: temporal-difference learning.

use super::features::{Features, Inputs, slot};
use super::network::Network;
use super::{Chances, Decision, MAX_ROLLS, Random, best_by};
use crate::engine::{Due, Position};
use crate::rules::{Colour, Rules};
use rand::SeedableRng;
use rand::seq::SliceRandom;

/// Positions are learned in shuffled batches, since those of one game all pull the same way.
const BATCH: usize = 30_000;

/// How long and how hard to study. Each pair runs from its first value to its second.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub positions: u64,
    hidden: usize,
    rate: (f32, f32),
    /// How much a position learns from the game's distant future, rather than from its next position.
    lambda: (f32, f32),
}

impl Course {
    /// For any rules, when a game starts.
    pub(super) fn quick(rules: &Rules) -> Self {
        let positions = if rules.house.pieces == 1 { 2_000_000 } else { 3_000_000 };
        Self { positions, hidden: 32, rate: (0.03, 0.0007), lambda: (0.92, 0.8) }
    }

    /// For the weights that come with the program.
    pub const FULL: Self =
        Self { positions: 100_000_000, hidden: 96, rate: (0.02, 0.0005), lambda: (0.95, 0.7) };

    pub fn of_length(self, positions: u64) -> Self {
        Self { positions, ..self }
    }
}

/// A network with the features that it reads.
pub(super) struct Estimator {
    pub features: Features,
    pub network: Network,
}

impl Estimator {
    /// Each colour's chance, looking `rolls` rolls ahead and assuming that everyone chooses best.
    pub fn chances(&self, rules: &Rules, position: &Position, rolls: u8) -> Chances {
        let Some(turn) = position.turn() else { return Chances::of_ended(rules, position) };
        if rolls == 0 && position.due() == Some(Due::Roll) {
            return to_chances(rules, turn, self.network.scores(&self.features.of(rules, position, turn)).0);
        }
        let rolls_left = rolls - u8::from(position.due() == Some(Due::Roll));
        let options = Decision::all(rules, position).into_iter().map(|option| {
            Chances::after(rules, position, option, |next| self.chances(rules, next, rolls_left))
        });
        best_by(options, |chances| chances[turn]).unwrap_or_default()
    }

    /// Plays one game, and adds each position in it to `lessons` with the chances it should have had.
    fn play(&self, rules: &Rules, dice: &mut Random, lambda: f32, lessons: &mut Vec<Lesson>) {
        let first = lessons.len();
        let mut position = Position::opening(rules);
        while let Some(turn) = position.turn().filter(|_| lessons.len() - first < MAX_ROLLS as usize) {
            if position.due() == Some(Due::Roll) {
                let inputs = self.features.of(rules, &position, turn);
                let chances = to_chances(rules, turn, self.network.scores(&inputs).0);
                lessons.push(Lesson { inputs, turn, chances });
            }
            let worth = |option: &Decision| {
                Chances::after(rules, &position, *option, |next| self.chances(rules, next, 0))[turn]
            };
            let best =
                if position.must_roll() { None } else { best_by(Decision::all(rules, &position), worth) };
            position = position.after(rules, best.unwrap_or(Decision::Roll).with_die(dice));
        }
        let mut future = self.chances(rules, &position, 0);
        for lesson in lessons[first..].iter_mut().rev() {
            let guess = std::mem::replace(&mut lesson.chances, future);
            future = guess.towards(future, lambda.into());
        }
    }

    fn study(&mut self, rules: &Rules, lesson: &Lesson, rate: f32) {
        let (scores, activity) = self.network.scores(&lesson.inputs);
        let guess = to_chances(rules, lesson.turn, scores);
        let mut nudges = [0.0; 4];
        for &colour in rules.colours() {
            nudges[slot(rules, lesson.turn, colour)] = rate * (lesson.chances[colour] - guess[colour]) as f32;
        }
        self.network.nudge(&lesson.inputs, &activity, nudges);
    }

    /// The same rules and course give the same network.
    pub fn learn(rules: &Rules, course: Course, mut progress: impl FnMut(u64)) -> Self {
        let mut random = Random::seed_from_u64(1);
        let features = Features::new(rules);
        let network = Network::new(features.mark_count(), course.hidden, &mut random);
        let mut estimator = Self { features, network };
        let mut lessons: Vec<Lesson> = Vec::new();
        let mut studied = 0;
        while studied < course.positions {
            let done = (studied as f64 / course.positions as f64) as f32;
            let now = |(first, last): (f32, f32)| first * (last / first).powf(done);
            lessons.clear();
            while lessons.len() < BATCH {
                estimator.play(rules, &mut random, now(course.lambda), &mut lessons);
            }
            let mut order: Vec<&Lesson> = lessons.iter().collect();
            order.shuffle(&mut random);
            let rate = now(course.rate);
            order.into_iter().for_each(|lesson| estimator.study(rules, lesson, rate));
            studied += lessons.len() as u64;
            progress(studied);
        }
        estimator
    }
}

struct Lesson {
    inputs: Inputs,
    turn: Colour,
    chances: Chances,
}

/// A softmax over the sides. Partners pool their scores and share one chance.
fn to_chances(rules: &Rules, turn: Colour, scores: [f32; 4]) -> Chances {
    let score = |colour: Colour| scores[slot(rules, turn, colour)];
    let mut chances = Chances::default();
    let mut total = 0.0;
    for &side in rules.sides() {
        let partner = rules.partner(side);
        let pooled = if partner == side { score(side) } else { score(side) + score(partner) };
        let weight = f64::from(pooled.clamp(-60.0, 60.0).exp());
        chances[side] = weight;
        chances[partner] = weight;
        total += weight;
    }
    Chances(chances.0.map(|weight| weight / total))
}

/// Trains the weights for one game.
pub(crate) fn train(rules: &Rules, course: Course, progress: impl FnMut(u64)) -> Vec<u8> {
    Estimator::learn(rules, course, progress).network.to_bytes()
}
