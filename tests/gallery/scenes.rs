//! What the gallery shows: for each picture, the files to start from and the way there.

use Step::{Click, Press, Rest, TypeInvitation, Until, UntilGone};
use eframe::egui::{Key, Modifiers};
use flying_chess::{Due, Game, Rules};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// Controls are named by the key of their message, so one way serves both languages.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Click(&'static str),
    Press(Modifiers, Key),
    /// Starts a host in the terminal, and types its invitation.
    TypeInvitation,
    Until(&'static str),
    UntilGone(&'static str),
    /// Lets everything come to rest.
    Rest,
}

pub struct Scene {
    pub name: &'static str,
    /// Fills the data folder, which is the current one, and returns the window's flags.
    pub prepare: fn() -> &'static str,
    pub steps: &'static [Step],
    /// The language in which it is compared with a kept picture.
    pub kept_in: Option<&'static str>,
}

const fn scene(name: &'static str, prepare: fn() -> &'static str, steps: &'static [Step]) -> Scene {
    Scene { name, prepare, steps, kept_in: None }
}

impl Scene {
    const fn kept(self, language: &'static str) -> Self {
        Self { kept_in: Some(language), ..self }
    }
}

const EXACT: Step = Until("odds-exact");
const ESTIMATED: Step = Until("odds-estimated");
const GAME: Step = Click("menu-game");
const VIEW: Step = Click("menu-view");
const HELP: Step = Click("menu-help");
const NEW_GAME: Step = Press(Modifiers::COMMAND, Key::N);

pub const SCENES: &[Scene] = &[
    scene("table-first-start", first_start, &[EXACT]).kept("zh"),
    scene("table-free", free, &[EXACT]),
    scene("table-lucky", || after_rolls("lucky", 2, 20), &[EXACT]),
    scene("table-sprint", || after_rolls("sprint", 4, 40), &[ESTIMATED]).kept("en"),
    scene("table-ring", || after_rolls("ring", 4, 150), &[ESTIMATED]),
    scene("table-classic", || after_rolls("classic", 4, 150), &[ESTIMATED]).kept("zh"),
    scene("table-party", || after_rolls("party", 2, 30), &[EXACT]),
    scene("table-rough-odds", rough, &[Click("menu-hint"), Until("prompt-hint-rough")]),
    scene("table-real-die", first_start, &[NEW_GAME, Click("setup-real-die"), Click("setup-start"), EXACT]),
    scene("table-not-saved", blocked_folder, &[EXACT]),
    scene(
        "choice-swap-hint",
        || played("free", "2 2 6 1 6 1 6 2"),
        &[EXACT, Click("menu-hint"), Until("prompt-hint")],
    )
    .kept("en"),
    scene("choice-piece", || until_due("classic", 4, Due::Piece), &[ESTIMATED]),
    scene("choice-target", || until_due("lucky", 4, Due::Target), &[ESTIMATED]),
    scene("choice-remote", || played("party", "6 1"), &[EXACT, Click("remote-use")]).kept("zh"),
    scene("win", won, &[EXACT]).kept("en"),
    scene("replay", free, &[Press(Modifiers::COMMAND, Key::R), Click("replay-forward"), Rest, EXACT])
        .kept("zh"),
    scene("menu-game", free, &[EXACT, GAME]),
    scene("menu-view", free, &[EXACT, VIEW]),
    scene("menu-help", free, &[EXACT, HELP]),
    scene("new-game", first_start, &[NEW_GAME]).kept("zh"),
    scene("workshop", first_start, &[GAME, Click("menu-workshop"), Until("balance-median")]).kept("en"),
    scene("network-new-game", first_start, &[GAME, Click("menu-host")]),
    scene("network-lobby", first_start, &[GAME, Click("menu-host"), Click("setup-host")]),
    scene(
        "network-lobby-unreached",
        first_start,
        &[GAME, Click("menu-host"), Click("setup-host"), Rest, Rest, Rest, Rest, Until("net-unreached")],
    ),
    scene("network-join", first_start, &[GAME, Click("menu-join")]),
    scene("network-join-refused", first_start, &[GAME, Click("menu-join"), Click("join-go")]),
    scene(
        "network-joined",
        first_start,
        &[GAME, Click("menu-join"), TypeInvitation, Click("join-go"), Until("join-waiting")],
    ),
    scene("network-guest-missing", interrupted_host, &[]),
    scene("network-stopped", interrupted, &[]).kept("en"),
    scene("dialog-players", free, &[EXACT, GAME, Click("page-players")]).kept("zh"),
    scene("dialog-settings", free, &[EXACT, VIEW, Click("page-settings")]),
    scene("dialog-recent", recent, &[EXACT, GAME, Click("page-recent"), UntilGone("working")]),
    scene("dialog-review", won, &[EXACT, VIEW, Click("page-review"), Until("review-note")]).kept("en"),
    scene("dialog-dice", won, &[EXACT, VIEW, Click("page-dice")]),
    scene("dialog-records", won, &[EXACT, VIEW, Click("page-records")]),
    scene("dialog-how-to-play", free, &[EXACT, HELP, Click("page-how-to-play")]),
    scene("dialog-shortcuts", free, &[EXACT, HELP, Click("page-shortcuts")]),
    scene("dialog-about", free, &[EXACT, HELP, Click("page-about")]),
    scene("dialog-file", free, &[EXACT, Press(Modifiers::COMMAND, Key::S), Until("file-type-path")]),
    scene("dialog-confirm", free, &[NEW_GAME, Click("setup-start")]),
    scene("dialog-quit", interrupted_host, &[GAME, Click("menu-quit"), Until("confirm-cut-off")]),
    scene("dialog-settings-slip", mistyped_settings, &[EXACT]),
    scene("table-records-trouble", newer_records, &[EXACT, Click("roll-die"), Rest, Until("not-counted")]),
    scene("dialog-error", || "missing.fxq", &[EXACT]),
];

fn first_start() -> &'static str {
    "--seed 1"
}

fn leave(game: &Game) -> &'static str {
    game.save("game.fxq").unwrap();
    "game.fxq"
}

fn played(name: &str, actions: &str) -> &'static str {
    let mut game = Game::new(Rules::load(name, None, &[]).unwrap(), 1);
    for action in actions.split(' ') {
        game.act(action.parse().unwrap()).unwrap();
    }
    leave(&game)
}

/// A seeded game in which everyone takes the first option.
fn played_until(name: &str, players: usize, is_done: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(Rules::load(name, Some(players), &[]).unwrap(), 7);
    while !is_done(&game) {
        match game.position().due().unwrap() {
            Due::Roll => drop(game.roll().unwrap()),
            _ => game.act(game.position().legal(game.rules()).next().unwrap()).unwrap(),
        }
    }
    game
}

fn after_rolls(name: &str, players: usize, actions: usize) -> &'static str {
    leave(&played_until(name, players, |game| {
        game.actions().count() >= actions && game.position().due() == Some(Due::Roll)
    }))
}

fn until_due(name: &str, players: usize, due: Due) -> &'static str {
    leave(&played_until(name, players, |game| game.position().due() == Some(due)))
}

fn free() -> &'static str {
    after_rolls("free", 2, 24)
}

/// Rules whose odds take seconds to learn, at a choice.
fn rough() -> &'static str {
    let mut game = Game::new(Rules::load("classic", Some(4), &[("launch", "5,6")]).unwrap(), 1);
    ["6", "6"].into_iter().for_each(|face| game.act(face.parse().unwrap()).unwrap());
    leave(&game)
}

fn won() -> &'static str {
    let game = played_until("free", 2, |game| game.position().due().is_none());
    std::fs::write("records.toml", sample("records.toml")).unwrap();
    leave(&game)
}

fn recent() -> &'static str {
    played_until("classic", 4, |game| game.actions().count() == 60).save("current.fxq").unwrap();
    won()
}

/// The game that is being replaced has nowhere to go, so nothing can be saved.
fn blocked_folder() -> &'static str {
    std::fs::write("recent", "in the way").unwrap();
    recent()
}

fn mistyped_settings() -> &'static str {
    std::fs::write("settings.toml", "format = 1\nvolum = 40").unwrap();
    first_start()
}

/// One roll before the win.
fn newer_records() -> &'static str {
    std::fs::write("records.toml", "format = 2").unwrap();
    let mut game = played_until("free", 2, |game| game.position().due().is_none());
    game.undo().unwrap();
    leave(&game)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(crate::project().join("tests/data/v1").join(name)).unwrap()
}

/// A network game after ten rolls.
fn interrupted() -> &'static str {
    let whole = sample("network-game.fxq");
    let (end, _) = whole.match_indices("call\n").nth(10).unwrap();
    std::fs::write("current.fxq", format!("{}[end]\n", &whole[..end])).unwrap();
    ""
}

fn interrupted_host() -> &'static str {
    std::fs::create_dir("network").unwrap();
    std::fs::write("network/ticket.toml", sample("ticket.toml")).unwrap();
    interrupted()
}

/// It has two seats for guests, so it is still waiting once the window has joined.
pub fn start_host() -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flying-chess-cli"));
    command.args("host --seats human,guest,guest --listen 127.0.0.1:0 --data-dir host".split(' '));
    let mut host = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    let mut invitation = String::new();
    BufReader::new(host.stdout.as_mut().unwrap()).read_line(&mut invitation).unwrap();
    (host, invitation.trim().to_owned())
}
