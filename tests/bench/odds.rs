//! `cargo bench --bench odds [NAME]`: how long odds keep anyone waiting, under the slowest rules known,
//! and how the expert fares against `normal` with rough odds and with finished ones.

use cpu_time::ProcessTime;
use flying_chess::{
    Bot, Computer, Decision, Game, Hint, Intent, Level, Odds, OddsFor, Player, Policy, Position, Question,
    Referee, Rules, Services, contest,
};
use std::time::{Duration, Instant};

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

/// Each with the number of games for its contests: none where games hardly ever end.
fn cases() -> Vec<(&'static str, Rules, u64)> {
    let built_in = |name, players, house: &[_]| Rules::load(name, Some(players), house).unwrap();
    let (remote, wheel) = ("'gift'\nitem = 'remote'", "'wheel'\namount = 3");
    let (on, back) = ("'move'\namount = 1", "'move'\namount = -6");
    let chain_of_gifts = [&[on; 30][..], &[remote, wheel]].concat();
    let wall = [&[""; 190][..], &[back; 6]].concat();
    let slog = [&[""; 40][..], &["'go-to'\nto = 0"; 4]].concat();
    let items = [remote, "'gift'\nitem = 'shield'", wheel, "'miss-turn'", "", back];
    let sixes = "six = 'always'\nthird-six = 'sends-home'\nfinish = 'bounce'";
    vec![
        ("`free` for 2", built_in("free", 2, &[]), 10_000),
        ("`party` for 2", built_in("party", 2, &[]), 10_000),
        ("`free` for 4", built_in("free", 4, &[]), 5000),
        ("`classic` for 4, `launch=5,6`", built_in("classic", 4, &[("launch", "5,6")]), 2000),
        ("`party` for 4, `pieces=4`", built_in("party", 4, &[("pieces", "4")]), 500),
        (
            "Gifts and wheels on every cell, 16 planes",
            road(200, 4, "pieces = 4\nsix = 'always'", &[remote, wheel]),
            20,
        ),
        ("Wheels on every cell, 16 planes", road(200, 4, "pieces = 4", &[wheel]), 0),
        ("Chains of 30 tiles, 16 planes", road(200, 4, "pieces = 4", &chain_of_gifts), 0),
        ("A wall that nobody passes, 16 planes", road(200, 4, "pieces = 4", &wall), 0),
        ("Too large to solve", road(200, 2, sixes, &items), 1000),
        ("Slow to solve", road(200, 2, "", &slog), 0),
        ("Chains of 30 tiles, 2 planes", road(200, 2, "", &chain_of_gifts), 0),
    ]
}

/// A game between `normal` players, and the positions in it where there is something to decide.
fn sample_game(rules: &Rules) -> (Game, Vec<Position>) {
    let (mut game, mut normal) = (Game::new(rules.clone(), 1), Computer::new(Level::Normal));
    let mut positions = Vec::new();
    while !game.is_over() && game.actions().count() < 3000 {
        let question = Question::new(rules, game.position());
        positions.extend(question.as_ref().map(|question| question.position));
        match question.map_or(Decision::Roll, |question| normal.choose(&question).decision()) {
            Decision::Act(action) => game.act(action).unwrap(),
            _ => drop(game.roll().unwrap()),
        }
    }
    (game, positions)
}

/// Seconds from opening a game at its last choice, with nothing learned, until a referee run as the
/// window runs it has given odds, a hint and an expert's move.
fn first_answers(mut game: Game) -> f64 {
    while Question::new(game.rules(), game.position()).is_none() && game.undo().is_ok() {}
    let (start, thread) = (Instant::now(), std::thread::current());
    let mut referee =
        Referee::new(Services::in_memory().with_threads(move || thread.unpark()), Policy::default());
    let (colour, actions) = (game.position().turn().unwrap(), game.actions().count());
    let mut submit_and_await = |intents: Vec<Intent>, is_done: &dyn Fn(&Referee) -> bool| {
        intents.into_iter().for_each(|intent| drop(referee.submit(intent)));
        while !is_done(&referee) {
            std::thread::park_timeout(Duration::from_millis(16));
            referee.tick(start.elapsed());
        }
    };
    let opening = vec![Intent::Open(Box::new(game)), Intent::ShowOdds(OddsFor::Now), Intent::Hint];
    submit_and_await(opening, &|referee| {
        referee.view().forecast().is_some() && referee.view().hint() != Hint::Coming
    });
    let expert = vec![Intent::Reseat(colour, Player::Computer(Level::Expert))];
    submit_and_await(expert, &|referee| referee.view().game().actions().count() > actions);
    start.elapsed().as_secs_f64()
}

/// The longest that the bar's chances and a hint take together, in milliseconds.
fn slowest_answer(odds: &Odds, positions: &[Position]) -> f64 {
    let time = |position: &Position| {
        let start = Instant::now();
        std::hint::black_box((odds.chances(position), odds.advice(position)));
        start.elapsed().as_secs_f64() * 1e3
    };
    positions.iter().step_by(positions.len() / 300 + 1).map(time).fold(0.0, f64::max)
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
        "| Rules | First answers, s | Slowest later, ms | Finished, CPU s | Games | `normal` | Rough | Finished |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (name, rules, games) in cases().into_iter().filter(|(name, ..)| name.contains(&wanted)) {
        let start = ProcessTime::now();
        let finished = Odds::new(&rules);
        let learning = start.elapsed().as_secs_f64();
        let (rough, (game, positions)) = (Odds::rough(&rules), sample_game(&rules));
        let first = first_answers(game);
        let slowest = slowest_answer(&rough, &positions).max(slowest_answer(&finished, &positions));
        let contenders = [Computer::new(Level::Normal), Computer::expert(rough), Computer::expert(finished)];
        let shares = contenders.map(|contender| match games {
            0 => "–".to_owned(),
            _ => format!("{:.1}", share(&rules, contender, games)),
        });
        println!("| {name} | {first:.2} | {slowest:.1} | {learning:.1} | {games} | {} |", shares.join(" | "));
    }
}
