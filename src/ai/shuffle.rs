//! Deals a board's tiles onto random cells, until the deal is fair and no drag.

use super::{Balance, Random, Warning};
use crate::error::{Result, error};
use crate::rules::{Board, DEFAULT_GAME, Draft, Effect, Rules, Step, TileKind, builtin};
use rand::SeedableRng;
use rand::seq::SliceRandom;

const DEALS: usize = 60;
/// The most that any seat's share of wins may differ from an even one.
const FAIR: f64 = 0.025;
/// A deal's median length must be within this factor of the same road's without tiles.
const LENGTH_FACTOR: f64 = 1.4;
const CELLS_PER_TILE: Step = 3;

/// The same road and rules, with its tile kinds dealt anew. A blank road borrows the default game's.
pub(crate) fn shuffle(rules: &Rules, seed: u64) -> Result<Board> {
    let players = rules.colours().len();
    let with_kinds = |kinds: Vec<TileKind>| {
        Ok(Rules::standard(&Draft { kinds, players, house: rules.house, ..rules.board.draft() }.check()?))
    };
    let plain_length = Balance::sampled(&with_kinds(Vec::new())?, 500).median as f64;
    let fits = |balance: &Balance, slack: f64| {
        let stretch = balance.median as f64 / plain_length;
        // The shortest roads are short whatever is dealt onto them.
        matches!(balance.warning, None | Some(Warning::VeryShort))
            && balance.unfairness() <= FAIR + slack
            && (1.0 / LENGTH_FACTOR..=LENGTH_FACTOR).contains(&stretch)
    };
    let mut random = Random::seed_from_u64(seed);
    for _ in 0..DEALS {
        let dealt = with_kinds(deal(rules, &mut random))?;
        // A small sample weeds out most bad deals cheaply.
        if fits(&Balance::sampled(&dealt, 500), 0.04) && fits(&Balance::of(&dealt), 0.0) {
            return Ok(dealt.board);
        }
    }
    Err(error!(InvalidRules, "error-no-fair-deal"))
}

fn deal(rules: &Rules, random: &mut Random) -> Vec<TileKind> {
    let goal = rules.goal();
    let in_use = |board: &Board| board.painted().cloned().collect::<Vec<_>>();
    let mut kinds = in_use(&rules.board);
    if kinds.is_empty() {
        kinds = builtin(DEFAULT_GAME).map(in_use).unwrap_or_default();
    }
    let weight: usize = kinds.iter().map(|kind| kind.steps.len()).sum();
    let tiles = (goal / CELLS_PER_TILE) as usize;
    let mut free: Vec<Step> = (1..goal).collect();
    free.shuffle(random);
    for kind in &mut kinds {
        if let Some(end) = kind.link_end() {
            // A ladder stays a ladder of its length, and a slide a slide.
            let span = end - kind.steps[0];
            let start = free.iter().position(|start| (1..goal).contains(&(start + span)));
            kind.steps = start.map(|index| free.remove(index)).into_iter().collect();
            kind.effect = Effect::GoTo(kind.steps.first().map_or(end, |start| start + span));
            continue;
        }
        let count = ((kind.steps.len() * tiles + weight / 2) / weight).clamp(1, tiles).min(free.len());
        kind.steps = free.split_off(free.len() - count);
        // A portal onto itself would be a tile that does nothing.
        kind.steps.retain(|&step| kind.effect.carry().is_none_or(|carry| carry.reach(step) != step));
    }
    kinds
}
