//! Kills the real window `KILLS` times, or a hundred, at random moments, and checks that every action which it
//! had shown is still there. It needs a display, so `.ci/run` runs it.

use eframe::egui::{self, Context, FullOutput, RawInput};
use flying_chess::{Game, Rules};
use rand::{RngExt, SeedableRng};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A wall of tiles makes a game that outlasts any number of kills.
const BOARD: &str = "format = 1\nname = 'wall'\ncells = 60\n[[tile]]\nname = 'wall'\neffect = 'go-to'\nto = 0\nsteps = [50, 51, 52, 53, 54, 55]";
const SETTINGS: &str = "language = 'en'\nmuted = true\nauto-roll = true\nreduced-motion = true\nshow-odds = false\nwindow = [650, 350]";

/// Runs the window's clock fast, and prints the newest move in each frame's log.
struct Onlooker(f64);

impl egui::Plugin for Onlooker {
    fn debug_name(&self) -> &'static str {
        "onlooker"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.0 += 1.0;
        input.time = Some(self.0);
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        ui.ctx().request_repaint();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let moves =
            nodes.filter_map(|(_, node)| node.label()?.strip_prefix("Show move ")?.parse::<usize>().ok());
        println!("{}", moves.max().unwrap_or(0));
    }
}

fn run_window(folder: &str) {
    // Only ends a hang.
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(120));
        std::process::exit(1)
    });
    let open = |creation: &eframe::CreationContext<'_>| {
        let arguments = ["flying-chess", "--data-dir", folder].map(Into::into);
        let app = flying_chess::programs::window_app(&creation.egui_ctx, &arguments).unwrap();
        creation.egui_ctx.enable_accesskit();
        creation.egui_ctx.add_plugin(Onlooker(0.0));
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native(
        "flying-chess",
        flying_chess::programs::window_options([650.0, 350.0]),
        Box::new(open),
    )
    .unwrap();
}

/// Returns the newest move that the window showed.
fn start_and_kill(folder: &Path, frames: usize, then: Duration) -> usize {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(folder).env_remove("WAYLAND_DISPLAY").env("TMPDIR", folder).stdout(Stdio::piped());
    let mut window = command.spawn().unwrap();
    let mut shown =
        BufReader::new(window.stdout.take().unwrap()).lines().map_while(|line| line.ok()?.parse().ok());
    let early: Vec<usize> = shown.by_ref().take(frames).collect();
    std::thread::sleep(then);
    assert!(window.try_wait().unwrap().is_none(), "the window ended by itself");
    window.kill().unwrap();
    window.wait().unwrap();
    early.into_iter().chain(shown).max().unwrap_or(0)
}

fn main() {
    if let Some(folder) = std::env::args().nth(1) {
        return run_window(&folder);
    }
    let kills: usize = std::env::var("KILLS").map_or(100, |count| count.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("wall.toml"), BOARD).unwrap();
    std::fs::write(path("settings.toml"), SETTINGS).unwrap();
    let mut unbroken = Game::new(Rules::load(path("wall.toml").to_str().unwrap(), None, &[]).unwrap(), 8);
    unbroken.save(path("current.fxq")).unwrap();
    let (mut random, mut most_shown) = (rand::rngs::StdRng::seed_from_u64(1), 0);
    for kill in 0..kills {
        // One in four comes while the window is starting.
        let (frames, longest) =
            if kill % 4 == 0 { (0, 250_000) } else { (random.random_range(1..30), 20_000) };
        let shown =
            start_and_kill(folder.path(), frames, Duration::from_micros(random.random_range(0..longest)));
        most_shown = most_shown.max(shown);
        let saved = Game::open(path("current.fxq")).unwrap();
        let (before, now) = (unbroken.actions().count(), saved.actions().count());
        assert!(now >= before.max(shown), "kill {kill}: {now} saved, {before} before, {shown} shown");
        (before..now).for_each(|_| drop(unbroken.roll()));
        assert!(saved.actions().eq(unbroken.actions()), "kill {kill}: the dice have changed");
    }
    assert!(most_shown > kills, "only {most_shown} moves were shown");
    println!("The window was killed {kills} times over {most_shown} moves, and lost none.");
    println!("kills: 1 passed, 0 failed");
}
