//! `simulate` and `train`: long runs with a progress bar.

use super::commands::Simulate;
use super::console::{Console, by_colour};
use super::progress::{await_odds, with_bar};
use crate::ai::{self, Course, MAX_ROLLS, Results, Strategy, Tenth};
use crate::error::{Error, Result, error};
use crate::game::Player;
use crate::rules::Rules;
use crate::store::{Folder, OldContents};
use crate::text::{fine_percent, say};
use indicatif::ProgressBar;
use serde_json::json;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

pub(super) fn run(console: Console, folder: &Folder, options: &Simulate) -> Result<()> {
    let rules = Arc::new(options.rules.rules(console, Some(options.seats.len()))?);
    let needs_odds = options.calibration || options.seats.iter().copied().any(Strategy::needs_odds);
    let odds = needs_odds.then(|| await_odds(console.language, folder, &rules));
    let entries: Vec<Strategy<'_>> =
        options.seats.iter().filter_map(|&level| Strategy::of(level, odds.as_ref())).collect();
    let tested = odds.as_ref().filter(|_| options.calibration);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|cause| error!(System, "error-system", cause = cause))?;
    let seed = options.seed.unwrap_or_else(rand::random);
    let bar = ProgressBar::new(options.games);
    let start = Instant::now();
    let results =
        pool.install(|| ai::simulate(&rules, &entries, options.games, seed, tested, |games| bar.inc(games)));
    let seconds = start.elapsed().as_secs_f64();
    bar.finish_and_clear();
    if !options.json {
        return print(console, options, &rules, &results, seconds);
    }
    let mut report = json!({
        "games": options.games,
        "wins": results.wins[..entries.len()],
        "wins_by_colour": by_colour(rules.colours(), |colour| results.wins_by_colour[colour.index()]),
        "unfinished": results.unfinished,
        "rolls": results.rolls,
        "seconds": seconds,
        "seed": seed,
    });
    if options.calibration {
        let tenth = |tenth: Tenth| json!({ "forecasts": tenth.forecasts, "predicted": tenth.predicted(), "observed": tenth.observed() });
        report["calibration"] = results.tenths.into_iter().map(tenth).collect();
    }
    console.line(report)
}

fn print(console: Console, options: &Simulate, rules: &Rules, results: &Results, seconds: f64) -> Result<()> {
    let (language, games) = (console.language, options.games as f64);
    let share = |wins: u64, name: String| {
        let share = wins as f64 / games;
        let margin = 1.96 * (share * (1.0 - share) / games).sqrt();
        console.line(format_args!("  {:>6} ± {:.1}  {name}", fine_percent(share), margin * 100.0))
    };
    let rolls = format!("{:.1}", results.rolls as f64 / games);
    console.line(say!(
        language,
        "cli-simulated",
        games = options.games,
        rolls = rolls,
        seconds = format!("{seconds:.1}")
    ))?;
    options
        .seats
        .iter()
        .zip(results.wins)
        .try_for_each(|(&level, wins)| share(wins, language.player(Player::Computer(level))))?;
    console.line(say!(language, "cli-by-colour"))?;
    rules
        .colours()
        .iter()
        .try_for_each(|&colour| share(results.wins_by_colour[colour.index()], language.colour(colour)))?;
    if results.unfinished > 0 {
        console.line(say!(language, "cli-unfinished", games = results.unfinished, rolls = MAX_ROLLS))?;
    }
    results.tenths.iter().filter(|tenth| tenth.forecasts > 0).try_for_each(|tenth| {
        let (predicted, observed) = (fine_percent(tenth.predicted()), fine_percent(tenth.observed()));
        console.line(say!(
            language,
            "cli-tenth",
            predicted = predicted,
            observed = observed,
            count = tenth.forecasts
        ))
    })
}

pub(super) fn train(
    console: Console,
    folder: &Folder,
    rules: &Rules,
    positions: u64,
    out: &Path,
) -> Result<()> {
    let failed = |cause: std::io::Error| Error::io(&cause).in_file(out);
    // A path that cannot be written should fail now, not after the training.
    std::fs::File::options().create(true).append(true).open(out).map_err(failed)?;
    let weights =
        with_bar(console.language, |progress| ai::train(rules, Course::FULL.of_length(positions), progress));
    if let Some(kept) = folder.write_for_player(out, &weights, OldContents::KeepText)? {
        console.tell_kept(&kept);
    }
    Ok(())
}
