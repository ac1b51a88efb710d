//! `odds`, `review` and `check`.

use super::console::{Console, by_colour};
use crate::ai::{Balance, Odds, Review, Verdict};
use crate::error::Result;
use crate::game::Game;
use crate::rules::{Board, Colour, Rules};
use crate::text::{Narrator, fine_percent, say};
use serde_json::{Value, json};
use std::path::Path;

pub(super) fn odds(console: Console, game: &Game, json: bool) -> Result<()> {
    let (oracle, position, colours) =
        (Odds::new(game.shared_rules().clone()), game.position(), game.rules().colours());
    let chances = oracle.chances(&position);
    if json {
        let options = oracle.options(&position);
        return console.line(json!({
            "exact": oracle.is_exact() || game.is_over(),
            "win": by_colour(colours, |colour| chances[colour]),
            "best": Odds::best_of(&options).map(|(best, _)| best.to_string()),
            "options": options.iter().map(|(option, chance)| (option.to_string(), *chance)).collect::<Value>(),
        }));
    }
    let narrator = Narrator::new(console.language, game);
    console.line(console.language.exactness(oracle.is_exact() || game.is_over()))?;
    colours.iter().try_for_each(|&colour| {
        console.rich(format!("  {:>6}  {}", fine_percent(chances[colour]), narrator.who(colour)))
    })?;
    hint(console, game, &oracle)
}

pub(super) fn hint(console: Console, game: &Game, oracle: &Odds) -> Result<()> {
    let (narrator, position) = (Narrator::new(console.language, game), game.position());
    let options = oracle.options(&position);
    let Some((best, _)) = Odds::best_of(&options) else { return Ok(()) };
    let text = |option| narrator.decision(&position, option);
    console.rich(say!(console.language, "cli-best", action = best, text = text(best).marked()))?;
    options.into_iter().try_for_each(|(option, chance)| {
        console.rich(format!("  {:>6}  {}", fine_percent(chance), text(option).marked()))
    })
}

pub(super) fn review(console: Console, game: &Game, json: bool) -> Result<()> {
    let review = Review::of(game, &Odds::new(game.shared_rules().clone()));
    let colours = game.rules().colours();
    if json {
        let verdict = |verdict: &Verdict| {
            json!({
                "number": verdict.moment, "colour": verdict.colour, "action": verdict.action.to_string(),
                "luck": verdict.luck, "cost": verdict.cost, "best": verdict.best.map(|best| best.to_string()),
            })
        };
        let player = |colour: Colour| json!({ "luck": review.luck(colour), "cost": review.cost(colour), "mistakes": review.mistakes(colour).count() });
        return console.line(json!({
            "exact": review.exact,
            "players": by_colour(colours, player),
            "turning_points": review.turning_points().iter().map(|point| point.moment).collect::<Vec<_>>(),
            "actions": review.verdicts.iter().map(verdict).collect::<Vec<_>>(),
            "chances": review.chances.iter().map(|chances| by_colour(colours, |colour| chances[colour])).collect::<Vec<_>>(),
        }));
    }
    let narrator = Narrator::new(console.language, game);
    console.line(console.language.exactness(review.exact))?;
    colours.iter().try_for_each(|&colour| console.rich(narrator.fortune(&review, colour)))?;
    for (heading, verdicts) in review.highlights() {
        console.line(format_args!("\n{}", say!(console.language, heading)))?;
        verdicts.iter().try_for_each(|verdict| console.rich(narrator.verdict(game, &review, verdict)))?;
    }
    Ok(())
}

pub(super) fn check(console: Console, path: &Path, json: bool) -> Result<()> {
    let (language, rules) = (console.language, Rules::standard(&Board::find(path)?));
    let balance = Balance::of(&rules);
    if json {
        let length = |rolls: u64| json!({ "rolls": rolls, "minutes": Balance::minutes(rolls) });
        return console.line(json!({
            "name": { "zh": rules.board.name.zh, "en": rules.board.name.en },
            "cells": rules.goal() + 1,
            "games": balance.games,
            "unfinished": balance.unfinished,
            "median": length(balance.median),
            "percentile_99": length(balance.percentile_99),
            "exact": balance.exact,
            "win": rules.colours().iter().map(|colour| colour.word()).zip(balance.shares.clone()).collect::<Value>(),
            "first_player_advantage": balance.first_player_advantage(),
            "warning": balance.warning,
            "blamed_steps": balance.blamed,
            "landings": balance.landings,
        }));
    }
    let tiles: usize = rules.board.kinds.iter().map(|kind| kind.steps.len()).sum();
    console.line(say!(
        language,
        "cli-board",
        name = language.label(&rules.board.name),
        cells = rules.goal() + 1,
        tiles = tiles
    ))?;
    language.balance(&balance).into_iter().try_for_each(|line| console.line(line))?;
    let mut busiest: Vec<usize> = (1..balance.landings.len() - 1).collect();
    busiest.sort_by(|&a, &b| balance.landings[b].total_cmp(&balance.landings[a]));
    console.line(say!(
        language,
        "cli-busiest",
        cells = language.all(busiest.iter().take(5).map(|step| step + 1))
    ))?;
    language.balance_warning(&balance).map_or(Ok(()), |warning| console.line(warning))
}
