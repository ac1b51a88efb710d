//! After a game: what the dice did, and what the players did.

use super::{Chances, Decision, Odds};
use crate::engine::Action;
use crate::game::Game;
use crate::rules::Colour;

/// Choices that cost less are added up but not called mistakes: estimates are not that sharp.
const MISTAKE: f64 = 0.01;
const LISTED: usize = 5;

/// One action, judged by what it did to the chance of the player who took it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    /// The action's number, from 1.
    pub moment: usize,
    pub colour: Colour,
    pub action: Action,
    /// The chance after a roll, less the mean over all six.
    pub luck: f64,
    /// The best option's chance, less the chosen one's.
    pub cost: f64,
    pub best: Option<Decision>,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        self.cost >= MISTAKE
    }
}

pub(crate) struct Review {
    pub exact: bool,
    /// At the opening and after each action.
    pub chances: Vec<Chances>,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    pub fn of(game: &Game, odds: &Odds) -> Self {
        let chances: Vec<Chances> =
            (0..=game.plays().len()).map(|moment| odds.chances(&game.position_at(moment))).collect();
        let judge = |(action, moment): (Action, usize)| {
            let before = game.position_at(moment - 1);
            let colour = before.turn()?;
            let chosen = odds.chances_after(&before, Decision::behind(action))[colour];
            let best = Odds::best_of(&odds.options(&before));
            let cost = best.map_or(0.0, |(_, chance)| chance - chosen);
            Some(Verdict {
                moment,
                colour,
                action,
                luck: chances[moment][colour] - chosen,
                cost,
                best: best.map(|(best, _)| best),
            })
        };
        let verdicts = game.actions().zip(1..).filter_map(judge).collect();
        Self { exact: odds.is_exact(), chances, verdicts }
    }

    fn by(&self, colour: Colour) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(move |verdict| verdict.colour == colour)
    }

    pub fn luck(&self, colour: Colour) -> f64 {
        self.by(colour).fold(0.0, |sum, verdict| sum + verdict.luck)
    }

    pub fn cost(&self, colour: Colour) -> f64 {
        self.by(colour).fold(0.0, |sum, verdict| sum + verdict.cost)
    }

    pub fn mistakes(&self, colour: Colour) -> impl Iterator<Item = &Verdict> {
        self.by(colour).filter(|verdict| verdict.is_mistake())
    }

    /// The actions that moved the chances most.
    pub fn turning_points(&self) -> Vec<Verdict> {
        self.largest(|verdict| verdict.luck.abs() + verdict.cost)
    }

    /// The turning points and the worst mistakes, each under its heading's key, if there are any.
    pub fn highlights(&self) -> impl Iterator<Item = (&'static str, Vec<Verdict>)> {
        let (points, mut mistakes) = (self.turning_points(), self.largest(|verdict| verdict.cost));
        mistakes.retain(|mistake| points.iter().all(|point| point.moment != mistake.moment));
        let lists = [("review-turning-points", points), ("review-worst-mistakes", mistakes)];
        lists.into_iter().filter(|(_, verdicts)| !verdicts.is_empty())
    }

    /// A handful, in the order in which they were played.
    fn largest(&self, size: fn(&Verdict) -> f64) -> Vec<Verdict> {
        let mut largest: Vec<Verdict> =
            self.verdicts.iter().copied().filter(|verdict| size(verdict) >= MISTAKE).collect();
        largest.sort_by(|a, b| size(b).total_cmp(&size(a)));
        largest.truncate(LISTED);
        largest.sort_by_key(|verdict| verdict.moment);
        largest
    }
}
