//! Computer players and odds. All of it plays through the one engine and sees only positions.

mod balance;
mod features;
mod learn;
mod lone;
mod network;
mod odds;
mod review;
mod shuffle;
mod simple;
mod simulate;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use balance::{Balance, Warning};
pub(crate) use learn::{Course, train};
pub(crate) use odds::{Chances, Odds};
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
pub(crate) enum Decision {
    Roll,
    Act(Action),
}

impl Decision {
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

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Act(action) => action.fmt(f),
        }
    }
}

/// A computer player that is ready to decide.
#[derive(Clone, Copy)]
pub(crate) enum Strategy<'a> {
    Random,
    Easy,
    Normal,
    Expert(&'a Odds),
}

impl<'a> Strategy<'a> {
    /// Only an expert needs the oracle, so only it can be kept waiting for one.
    pub fn of(level: Level, odds: impl FnOnce() -> Option<&'a Odds>) -> Option<Self> {
        match level {
            Level::Random => Some(Self::Random),
            Level::Easy => Some(Self::Easy),
            Level::Normal => Some(Self::Normal),
            Level::Expert => odds().map(Self::Expert),
        }
    }

    /// `tie_breaker` breaks ties for the weaker levels; it has nothing to do with the dice.
    #[inline]
    pub fn decide(self, rules: &Rules, position: &Position, tie_breaker: &mut Random) -> Decision {
        if position.must_roll() {
            return Decision::Roll;
        }
        match self {
            Self::Random => simple::random(rules, position, tie_breaker),
            Self::Easy => simple::easy(rules, position, tie_breaker),
            Self::Normal => simple::normal(rules, position),
            Self::Expert(odds) => odds.best(position).unwrap_or(Decision::Roll),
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
