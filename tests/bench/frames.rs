//! `cargo bench --bench frames`: opening, scrubbing and drawing games of different lengths,
//! and the busiest animation. With `-- wins` after it, only that.

mod common;

use common::{long_game, measure, window};
use eframe::egui::{Key, Modifiers};
use flying_chess::{Due, Game, Rules};

fn main() {
    if !std::env::args().any(|argument| argument == "wins") {
        long_games();
    }
    wins();
}

fn long_games() {
    println!("game     actions  open ms  frame ms  scrub ms");
    for (name, actions) in
        ["free", "classic"].into_iter().flat_map(|name| [100, 1000, 10_000].map(|actions| (name, actions)))
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("current.fxq");
        long_game(name, actions).save(&path).unwrap();
        let open = measure(21, |_| drop(Game::open(&path).unwrap()));
        let mut window = window(folder.path());
        let frame = measure(501, |_| window.frame(None));
        window.frame(Some((Modifiers::COMMAND, Key::R)));
        // Each run jumps to the start, draws it, jumps to the end and draws that.
        let scrub = measure(101, |_| {
            [Key::Home, Key::End]
                .into_iter()
                .flat_map(|key| [Some((Modifiers::NONE, key)), None])
                .for_each(|key| window.frame(key))
        });
        println!("{name:8} {actions:7} {open:8.2} {frame:9.2} {:9.2}", scrub / 4.0);
    }
}

fn wins() {
    println!("\nthe win    busiest quarter second, ms a frame  slowest frame ms");
    for name in ["tour-8", "free", "party", "classic"] {
        let frames = filmed_win(name);
        let busiest = frames.chunks_exact(15).map(|quarter| quarter.iter().sum::<f64>() / 15.0);
        let slowest = frames.iter().copied().fold(0.0, f64::max);
        println!("{name:10} {:34.2} {slowest:17.2}", busiest.fold(0.0, f64::max));
    }
}

/// The CPU time of each frame from the last roll to the end of the confetti, the median of five takes.
fn filmed_win(name: &str) -> Vec<f64> {
    let mut game = Game::new(Rules::load(name, Some(4), &[]).unwrap(), 1);
    while let Some(due) = game.position().due() {
        match due {
            Due::Roll => drop(game.roll().unwrap()),
            _ => game.act(game.position().legal(game.rules()).last().unwrap()).unwrap(),
        }
    }
    game.undo().unwrap();
    assert_eq!(game.position().due(), Some(Due::Roll));
    let take = |_| {
        let folder = tempfile::tempdir().unwrap();
        game.save(folder.path().join("current.fxq")).unwrap();
        if name.starts_with("tour") {
            dress_everyone(folder.path());
        }
        let mut window = window(folder.path());
        window.frame(Some((Modifiers::NONE, Key::Space)));
        let frames: Vec<f64> = (0..9 * 60).map(|_| measure(1, |_| window.frame(None))).collect();
        assert!(Game::open(folder.path().join("current.fxq")).unwrap().is_over());
        frames
    };
    let takes: [Vec<f64>; 5] = std::array::from_fn(take);
    let median = |frame: usize| {
        let mut times = takes.each_ref().map(|take| take[frame]);
        times.sort_by(f64::total_cmp);
        times[2]
    };
    (0..takes[0].len()).map(median).collect()
}

/// Each guest wears a hat, a plane, a trail, a sticker and a die.
fn dress_everyone(folder: &std::path::Path) {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/v4/household.sqlite");
    std::fs::copy(sample, folder.join("household.sqlite")).unwrap();
    let dressing = "INSERT INTO presents (owner, present, is_opened, is_worn)
        SELECT 'guest ' || value, present, TRUE, TRUE FROM presents, json_each('[\"fox\", \"chick\", \"penguin\", \"frog\"]')
        WHERE is_worn";
    rusqlite::Connection::open(folder.join("household.sqlite")).unwrap().execute_batch(dressing).unwrap();
}
