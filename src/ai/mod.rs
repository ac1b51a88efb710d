//! Computer players and odds. All of it plays through the one engine and sees only positions.

mod balance;
mod features;
mod learn;
mod lone;
mod network;
mod oracle;
mod review;
mod shuffle;
mod simple;
mod simulate;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use balance::{Balance, Warning};
pub(crate) use learn::{Course, train};
pub(crate) use oracle::{Chances, Oracle};
pub(crate) use review::{Review, Verdict};
pub(crate) use shuffle::shuffle;
pub(crate) use simulate::{MAX_ROLLS, Results, Tenth, simulate};

use crate::engine::{Action, Due, Position};
use crate::game::Level;
use crate::rules::Rules;
use arrayvec::ArrayVec;
use rand::RngExt;
use std::fmt;

/// Fast, and the same in every version of `rand`. Real games roll with `game::Dice` instead.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

/// What a player can decide: to leave it to the die, or an action of their own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Roll,
    Act(Action),
}

impl Move {
    pub fn all(rules: &Rules, position: &Position) -> ArrayVec<Self, 12> {
        let roll = (position.due() == Some(Due::Roll)).then_some(Self::Roll);
        roll.into_iter().chain(position.choices(rules).into_iter().map(Self::Act)).collect()
    }

    /// The decision that led to an action.
    pub fn behind(action: Action) -> Self {
        if let Action::Roll(_) = action { Self::Roll } else { Self::Act(action) }
    }

    fn with_die(self, dice: &mut Random) -> Action {
        match self {
            Self::Roll => Action::Roll(dice.random_range(1..=6)),
            Self::Act(action) => action,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Act(action) => action.fmt(f),
        }
    }
}

/// A computer player that is ready to decide.
#[derive(Clone, Copy)]
pub(crate) enum Computer<'a> {
    Random,
    Easy,
    Normal,
    Expert(&'a Oracle),
}

impl<'a> Computer<'a> {
    /// Only an expert needs the oracle, so only it can be kept waiting for one.
    pub fn of(level: Level, oracle: impl FnOnce() -> Option<&'a Oracle>) -> Option<Self> {
        match level {
            Level::Random => Some(Self::Random),
            Level::Easy => Some(Self::Easy),
            Level::Normal => Some(Self::Normal),
            Level::Expert => oracle().map(Self::Expert),
        }
    }

    /// `whim` breaks ties for the weaker levels; it has nothing to do with the dice.
    #[inline]
    pub fn decide(self, rules: &Rules, position: &Position, whim: &mut Random) -> Move {
        if position.must_roll() {
            return Move::Roll;
        }
        match self {
            Self::Random => simple::random(rules, position, whim),
            Self::Easy => simple::easy(rules, position, whim),
            Self::Normal => simple::normal(rules, position),
            Self::Expert(oracle) => oracle.best(position).unwrap_or(Move::Roll),
        }
    }
}

/// The item with the highest score; of equals, the first.
fn best_by<T, S: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> S,
) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
