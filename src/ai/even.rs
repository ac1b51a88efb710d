//! Even it up: the head start that gives one player a chosen share of the wins.

use super::solver::Solution;
use super::study::ALL_WORK;
use super::work::Budget;
use super::{LearnedStore, Progress, Strategy, best_by, finished_odds, simulate};
use crate::engine::Position;
use crate::rules::{Colour, Ending, HouseRules, Piece, Rules, Step};
use std::sync::Arc;

/// Shares are offered in steps of so many percent.
const SHARE_STEP: usize = 5;
/// The most that a head start's chance may be from the share that it is offered for.
const NEAR: f64 = 0.008;
const CHECKED_STEPS: usize = 7;
const ROLLS_PER_CHECK: u64 = 5_000_000;
const MOST_GAMES: u64 = 20_000;
/// Fewer would be further from the truth than the odds are.
const FEWEST_GAMES: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Handicap {
    /// In percent.
    pub share: u8,
    pub step: Step,
}

/// What head starts can do for one player, if everyone plays like `normal`.
#[derive(Clone, Debug)]
pub(crate) struct Handicaps {
    /// The chance with none.
    pub without: f64,
    /// The shares that can be reached, from the least.
    pub offered: Vec<Handicap>,
}

impl Handicaps {
    /// Any head start that the colour has in these rules is what it has without help.
    pub fn of(rules: &Rules, colour: Colour, store: &dyn LearnedStore, progress: &Progress) -> Self {
        let by_step =
            solved(rules, colour, progress).unwrap_or_else(|| estimated(rules, colour, store, progress));
        let chance_from = |step: Step| by_step[(step - rules.home()) as usize];
        let without = chance_from(Position::opening(rules).step(Piece::of(colour, 0)));
        let reach = |share: u8| {
            let wanted = f64::from(share) / 100.0;
            let miss = |step: Step| (chance_from(step) - wanted).abs();
            let step = best_by(0..rules.goal(), |&step| -miss(step))?;
            (miss(step) <= NEAR && wanted > without + 2.0 * NEAR).then_some(Handicap { share, step })
        };
        Self { without, offered: (0..100).step_by(SHARE_STEP).filter_map(reach).collect() }
    }
}

/// The opening with the colour's first piece on each step in turn, from home.
fn openings(rules: &Rules, colour: Colour) -> Vec<Position> {
    let from = |step: Step| {
        let mut opening = Position::opening(rules);
        opening.put(Piece::of(colour, 0), step);
        opening
    };
    (rules.home()..rules.goal()).map(from).collect()
}

/// The colour's chance in each of the [`openings`].
fn solved(rules: &Rules, colour: Colour, progress: &Progress) -> Option<Vec<f64>> {
    let openings = openings(rules, colour);
    let solution = Solution::from_openings(rules, &openings, &mut Budget::new(ALL_WORK, progress))?;
    let own = |chance: f64| if colour == rules.colours()[0] { chance } else { 1.0 - chance };
    openings.iter().map(|opening| solution.first_wins(opening).map(own)).collect()
}

/// The same from learned odds. Their games seldom had one plane far ahead of a full hangar, and they
/// can be three points out there, so games are played from a few of the steps to set them right.
fn estimated(rules: &Rules, colour: Colour, store: &dyn LearnedStore, progress: &Progress) -> Vec<f64> {
    let odds = finished_odds(&Arc::new(rules.clone()), store, progress);
    let chances: Vec<f64> =
        openings(rules, colour).iter().map(|opening| odds.chances(opening)[colour]).collect();
    let last = chances.len() - 1;
    let mut errors: Vec<(usize, f64)> = Vec::new();
    for index in (0..CHECKED_STEPS).map(|check| check * last / (CHECKED_STEPS - 1)) {
        let step = Some(rules.home() + index as Step).filter(|&step| step >= 0);
        let Some(share) = played_share(rules, colour, step).filter(|_| !progress.is_stopped()) else {
            return chances;
        };
        errors.push((index, share - chances[index]));
    }
    let error_at = |index: usize| {
        let between = errors.windows(2).find(|pair| index <= pair[1].0);
        let Some(&[(from, first), (to, second)]) = between else { return 0.0 };
        first + (second - first) * (index - from) as f64 / (to - from) as f64
    };
    chances.iter().enumerate().map(|(index, chance)| chance + error_at(index)).collect()
}

/// Between `normal` players. None if the games are too long for enough of them to be played.
fn played_share(rules: &Rules, colour: Colour, step: Option<Step>) -> Option<f64> {
    const TRIAL_GAMES: u64 = 64;
    let head_start = rules.house.head_start.with(colour, step);
    let rules = rules.with_house(HouseRules { head_start, ending: Ending::First, ..rules.house });
    let play = |games: u64| simulate(&rules, &[Strategy::Normal], games, 0, None, |_| {});
    let games = (ROLLS_PER_CHECK * TRIAL_GAMES / play(TRIAL_GAMES).rolls.max(1)).min(MOST_GAMES);
    (games >= FEWEST_GAMES).then(|| play(games).wins_by_colour[colour.index()] as f64 / games as f64)
}
