//! Times opening a household of 200 people and 20,000 games, and recording a win in it.

use flying_chess::{Decision, Intent, Plan, Policy, Referee, Rules, Services};
use std::path::Path;
use std::time::{Duration, Instant};

const PEOPLE: usize = 200;
const GAMES: usize = 20_000;
const RUNS: usize = 21;

fn open(folder: &Path) -> Referee {
    Referee::new(Services::in_memory().with_folder(Some(folder.to_owned())), Policy::default())
}

/// A game of four that the next roll wins.
fn begin(referee: &mut Referee, number: usize) {
    let rules = Rules::load("free", Some(4), &[("head-start", "red:98")]).unwrap();
    let names = [0, 1, 2, 3].map(|seat| format!("同学{}", (4 * number + seat) % PEOPLE));
    let plan = Plan::new(rules).with_names(&names.each_ref().map(|name| Some(name.as_str()))).unwrap();
    referee.submit(Intent::NewGame(plan)).unwrap();
}

/// Everyone sits down for real. The games and 25 firsts for each person are then written directly.
fn fill(folder: &Path) {
    let mut referee = open(folder);
    (0..PEOPLE / 4).for_each(|number| begin(&mut referee, number));
    let statements = format!(
        "BEGIN;
        CREATE TEMP TABLE numbers AS WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n LIMIT {GAMES}) SELECT n FROM n;
        INSERT INTO counted SELECT random() FROM numbers;
        INSERT INTO seats SELECT game, people.colour, likeness, id, pilot FROM counted
            JOIN people ON (id - 1) / 4 = abs(game % ({PEOPLE} / 4));
        INSERT INTO firsts SELECT id, 'played', '棋盘 ' || n, 'Board ' || n, random(), unixepoch() FROM people, numbers WHERE n <= 25;
        UPDATE people SET games = 4 * {GAMES} / {PEOPLE}, wins = {GAMES} / {PEOPLE};
        COMMIT"
    );
    rusqlite::Connection::open(folder.join("household.sqlite")).unwrap().execute_batch(&statements).unwrap();
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{what}: median {:.1?}, slowest {:.1?}", times[RUNS / 2], times[RUNS - 1]);
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    fill(folder.path());
    let (mut openings, mut wins) = (Vec::new(), Vec::new());
    for run in 0..RUNS {
        let start = Instant::now();
        let mut referee = open(folder.path());
        openings.push(start.elapsed());
        begin(&mut referee, run);
        let start = Instant::now();
        referee.submit(Intent::Play(Decision::Roll)).unwrap();
        wins.push(start.elapsed());
        assert!(referee.view().game().is_over() && referee.view().records_error().is_none());
    }
    println!("{:.1} MB", folder.path().join("household.sqlite").metadata().unwrap().len() as f64 / 1e6);
    report("Opening, with the last game", openings);
    report("A winning roll, saved and recorded", wins);
}
