//! After a game: what the dice did, and what the players did.

use super::{Chances, Odds, Precision, Progress};
use crate::engine::Action;
use crate::game::{Decision, Game};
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
    pub precision: Precision,
    /// At the opening and after each action.
    pub chances: Vec<Chances>,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// None if it is stopped before it is done.
    pub fn of(game: &Game, odds: &Odds, progress: &Progress) -> Option<Self> {
        let mut chances = vec![odds.chances(&game.position_at(0))];
        let mut verdicts = Vec::new();
        for (action, moment) in game.actions().zip(1..) {
            if progress.is_stopped() {
                return None;
            }
            progress.report(moment as f64 / game.plays().len() as f64);
            let (before, decision) = (game.position_at(moment - 1), Decision::behind(action));
            let colour = before.turn()?;
            let advice = odds.advice(&before);
            let chance_of = |decision: Decision| advice.as_ref()?.chance_of(decision);
            let chosen = chance_of(decision).unwrap_or_else(|| odds.chances_after(&before, decision)[colour]);
            let best = advice.as_ref().map(|advice| advice.best);
            let cost = best.and_then(chance_of).map_or(0.0, |chance| chance - chosen);
            let after = odds.chances(&game.position_at(moment));
            // Only a roll is luck, whatever two estimates of one position may differ by.
            let luck = if decision == Decision::Roll { after[colour] - chosen } else { 0.0 };
            chances.push(after);
            verdicts.push(Verdict { moment, colour, action, luck, cost, best });
        }
        Some(Self { precision: odds.precision(), chances, verdicts })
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
