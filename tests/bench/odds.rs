//! `cargo bench --bench odds [NAME]`: how long odds keep anyone waiting, under the slowest rules known,
//! and how the expert fares against `normal` with rough odds and with finished ones.

use cpu_time::ProcessTime;
use flying_chess::{Bot, Computer, Decision, Game, Level, Odds, Position, Question, Rules, contest};
use std::time::Instant;

/// Each contest is given about this many rolls.
const ROLLS: u64 = 600_000;

/// A road with kinds of tile that share its cells in turn. An empty kind leaves its cells bare.
fn road(cells: usize, players: usize, house: &str, kinds: &[&str]) -> Rules {
    let mut board =
        format!("format = 1\nname = 'x'\ncells = {cells}\nplayers = {players}\n[rules]\n{house}\n");
    for (index, effect) in kinds.iter().enumerate().filter(|(_, effect)| !effect.is_empty()) {
        let steps: Vec<usize> = (1 + index..cells - 1).step_by(kinds.len()).collect();
        board += &format!("[[tile]]\nname = 't'\neffect = {effect}\nsteps = {steps:?}\n");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, board).unwrap();
    Rules::load(file.path().to_str().unwrap(), None, &[]).unwrap()
}

fn cases() -> Vec<(&'static str, Rules)> {
    let built_in = |name, players, house: &[_]| Rules::load(name, Some(players), house).unwrap();
    let (remote, wheel) = ("'gift'\nitem = 'remote'", "'wheel'\namount = 3");
    let (on, back) = ("'move'\namount = 1", "'move'\namount = -6");
    let chain_of_gifts = [&[on; 30][..], &[remote, wheel]].concat();
    let wall = [&[""; 190][..], &[back; 6]].concat();
    let slog = [&[""; 40][..], &["'go-to'\nto = 0"; 4]].concat();
    let items = [remote, "'gift'\nitem = 'shield'", wheel, "'miss-turn'", "", back];
    let sixes = "six = 'always'\nthird-six = 'sends-home'\nfinish = 'bounce'";
    vec![
        ("free for 2", built_in("free", 2, &[])),
        ("party for 2", built_in("party", 2, &[])),
        ("free for 4", built_in("free", 4, &[])),
        ("lucky for 4", built_in("lucky", 4, &[])),
        ("party for 4", built_in("party", 4, &[])),
        ("sprint for 2", built_in("sprint", 2, &[])),
        ("ring for 3", built_in("ring", 3, &[])),
        ("classic for 4, launch=5,6", built_in("classic", 4, &[("launch", "5,6")])),
        ("classic for 4, stacks and teams", built_in("classic", 4, &[("stacks", "block"), ("teams", "on")])),
        ("party for 4, pieces=4", built_in("party", 4, &[("pieces", "4")])),
        (
            "gifts and wheels everywhere, 16 planes",
            road(200, 4, "pieces = 4\nsix = 'always'", &[remote, wheel]),
        ),
        ("wheels everywhere, 16 planes", road(200, 4, "pieces = 4", &[wheel])),
        ("chains of 30 tiles, 16 planes", road(200, 4, "pieces = 4", &chain_of_gifts)),
        ("a wall that nobody passes, 16 planes", road(200, 4, "pieces = 4", &wall)),
        ("too large to solve", road(200, 2, sixes, &items)),
        ("slow to solve", road(200, 2, "", &slog)),
        ("chains of 30 tiles, solved", road(200, 2, "", &chain_of_gifts)),
    ]
}

/// The positions of a game between `normal` players in which there is something to decide, and its rolls.
fn decisions(rules: &Rules, seed: u64) -> (Vec<Position>, u64) {
    let (mut game, mut normal) = (Game::new(rules.clone(), seed), Computer::new(Level::Normal));
    let (mut positions, mut rolls) = (Vec::new(), 0);
    while game.position().due().is_some() && rolls < 20_000 {
        let question = Question::new(rules, game.position());
        positions.extend(question.as_ref().map(|question| question.position));
        match question.map_or(Decision::Roll, |question| normal.choose(&question).decision()) {
            Decision::Roll => rolls += u64::from(game.roll().is_ok()),
            Decision::Act(action) => game.act(action).unwrap(),
        }
    }
    (positions, rolls)
}

/// The longest that the bar's chances and a hint take together, in milliseconds.
fn slowest_answer(odds: &Odds, positions: &[Position]) -> f64 {
    let time = |position: &Position| {
        let start = Instant::now();
        std::hint::black_box((odds.chances(position), odds.advice(position)));
        start.elapsed().as_secs_f64() * 1e3
    };
    positions.iter().step_by(positions.len() / 2000 + 1).map(time).fold(0.0, f64::max)
}

/// The percentage of games won against `normal` players. Every contender gets the same dice.
fn share(rules: &Rules, mut contender: Computer, games: u64) -> f64 {
    let mut rivals = vec![Computer::new(Level::Normal); rules.colours().len() - 1];
    let mut bots: Vec<&mut dyn Bot> = vec![&mut contender];
    bots.extend(rivals.iter_mut().map(|rival| rival as &mut dyn Bot));
    100.0 * contest(rules, &mut bots, games, 1).unwrap().wins[0] as f64 / games as f64
}

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    println!(
        "| Rules | First hint, s | Slowest later, ms | Finished, CPU s | Games | `normal` | Rough | Finished |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (name, rules) in cases().into_iter().filter(|(name, _)| name.contains(&wanted)) {
        let (positions, rolls) = decisions(&rules, 1);
        let first = 0.0; //FIRST
        let start = ProcessTime::now();
        let finished = Odds::new(&rules);
        let learning = start.elapsed().as_secs_f64();
        let rough = Odds::rough(&rules);
        let slowest = slowest_answer(&rough, &positions).max(slowest_answer(&finished, &positions));
        let games = (ROLLS / (rolls + positions.len() as u64 * (1 + slowest as u64))).clamp(40, 20_000);
        let [normal, rough, finished] =
            [Computer::new(Level::Normal), Computer::expert(rough), Computer::expert(finished)]
                .map(|contender| share(&rules, contender, games));
        println!(
            "| {name} | {first:.2} | {slowest:.1} | {learning:.1} | {games} | {normal:.1} | {rough:.1} | {finished:.1} |"
        );
    }
}
