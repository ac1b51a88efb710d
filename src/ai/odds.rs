//! The odds of one game: exact where it is solved, estimated elsewhere.

use super::features::Features;
use super::learn::{Course, Estimator};
use super::network::Network;
use super::solver::Solution;
use super::{Decision, best_by};
use crate::engine::{Action, Position};
use crate::rules::{Colour, Rules, builtin};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// Weights from `flying-chess-cli train`, for a built-in game and a number of players.
const TRAINED: [(&str, usize, &[u8]); 5] = [
    ("sprint", 4, include_bytes!("weights/sprint-4.bin")),
    ("ring", 4, include_bytes!("weights/ring-4.bin")),
    ("classic", 2, include_bytes!("weights/classic-2.bin")),
    ("classic", 3, include_bytes!("weights/classic-3.bin")),
    ("classic", 4, include_bytes!("weights/classic-4.bin")),
];

/// How many rolls an estimate looks past the end of a move.
const LOOKAHEAD: u8 = 1;

/// Each colour's chance of winning. Partners have the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Chances(pub [f64; 4]);

impl Chances {
    pub(super) fn of_ended(rules: &Rules, position: &Position) -> Self {
        Self(Colour::FOUR.map(|colour| f64::from(position.has_won(rules, colour))))
    }

    /// The chances once `option` is taken: for a roll, the mean over its six faces.
    pub(super) fn after(
        rules: &Rules,
        position: &Position,
        option: Decision,
        value: impl Fn(&Position) -> Self,
    ) -> Self {
        match option {
            Decision::Act(action) => value(&position.after(rules, action)),
            Decision::Roll => {
                let faces = [1, 2, 3, 4, 5, 6].map(|face| value(&position.after(rules, Action::Roll(face))));
                Self(
                    Colour::FOUR.map(|colour| faces.iter().map(|chances| chances[colour]).sum::<f64>() / 6.0),
                )
            }
        }
    }

    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        Self(Colour::FOUR.map(|colour| self[colour] + (other[colour] - self[colour]) * share))
    }
}

impl Index<Colour> for Chances {
    type Output = f64;
    fn index(&self, colour: Colour) -> &f64 {
        &self.0[colour.index()]
    }
}

impl IndexMut<Colour> for Chances {
    fn index_mut(&mut self, colour: Colour) -> &mut f64 {
        &mut self.0[colour.index()]
    }
}

enum Method {
    Solved(Solution),
    Estimated(Box<Estimator>),
}

pub(crate) struct Odds {
    rules: Arc<Rules>,
    method: Method,
}

impl Odds {
    /// Can take a few seconds, so it does not belong on the UI thread.
    pub fn new(rules: Arc<Rules>) -> Self {
        let estimator =
            || trained(&rules).unwrap_or_else(|| Estimator::learn(&rules, Course::quick(&rules), |_| {}));
        let method =
            Solution::of(&rules).map_or_else(|| Method::Estimated(Box::new(estimator())), Method::Solved);
        Self { rules, method }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Solved(_))
    }

    pub fn chances(&self, position: &Position) -> Chances {
        match &self.method {
            Method::Estimated(estimator) => estimator.chances(&self.rules, position, LOOKAHEAD),
            Method::Solved(solution) => {
                // The solution holds every position that these rules can reach.
                let red = solution.red_wins(position).unwrap_or(0.5);
                let mut chances = Chances::default();
                chances[Colour::Red] = red;
                chances[self.rules.after(Colour::Red)] = 1.0 - red;
                chances
            }
        }
    }

    pub fn chances_after(&self, position: &Position, option: Decision) -> Chances {
        Chances::after(&self.rules, position, option, |next| self.chances(next))
    }

    /// What the player who is up can decide, each with their chance after it. Empty if they can only roll.
    pub fn options(&self, position: &Position) -> Vec<(Decision, f64)> {
        let Some(turn) = position.turn().filter(|_| !position.must_roll()) else { return Vec::new() };
        let with_chance = |option: Decision| (option, self.chances_after(position, option)[turn]);
        Decision::all(&self.rules, position).into_iter().map(with_chance).collect()
    }

    pub fn best(&self, position: &Position) -> Option<Decision> {
        Self::best_of(&self.options(position)).map(|(option, _)| option)
    }

    pub fn best_of(options: &[(Decision, f64)]) -> Option<(Decision, f64)> {
        best_by(options.iter().copied(), |&(_, chance)| chance)
    }
}

fn trained(rules: &Rules) -> Option<Estimator> {
    let fits = |name: &str, players: usize| {
        builtin(name).is_some_and(|board| *board == rules.board && board.house == rules.house)
            && players == rules.colours().len()
    };
    let (_, _, weights) = TRAINED.into_iter().find(|&(name, players, _)| fits(name, players))?;
    let features = Features::new(rules);
    Some(Estimator { network: Network::from_bytes(weights, features.mark_count())?, features })
}
