//! `cargo bench --bench limits`: saving, the recent games and the review, up to the longest game.
//! It reads Linux's own figures for memory and for bytes written.

mod common;

use common::{Window, long_game, measure, window};
use eframe::App;
use eframe::egui::{Event, Modifiers, PointerButton, pos2};
use flying_chess::{Colour, Game, Intent, Level, Player, Policy, Referee, Services};
use std::time::{Duration, Instant};

const SAVES: usize = 100;

fn figure(file: &str, name: &str) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/self/{file}")).unwrap();
    text.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// The median milliseconds and the mean bytes that it takes to save one more entry.
fn saving(game: Game) -> (f64, f64) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut referee =
        Referee::new(Services::in_memory().with_folder(Some(folder.path().into())), Policy::default());
    referee.submit(Intent::Open(Box::new(game))).unwrap();
    let written = figure("io", "wchar:");
    let time = |player| {
        let start = Instant::now();
        referee.submit(Intent::Reseat(Colour::Red, player)).unwrap();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> =
        [Player::Computer(Level::Easy), Player::Human].into_iter().cycle().take(SAVES).map(time).collect();
    times.sort_by(f64::total_cmp);
    (times[SAVES / 2], (figure("io", "wchar:") - written) / SAVES as f64)
}

fn click(window: &mut Window<impl App>, label: &str) {
    (0..5).for_each(|_| window.frame(None));
    let (_, pos) = window.frame_with(Vec::new()).into_iter().rfind(|(own, _)| own == label).unwrap();
    let press = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.frame_with(vec![Event::PointerMoved(pos)]);
    window.frame_with(vec![press(true), press(false)]);
}

/// The most extra megabytes while a page opens, and the milliseconds of a frame as the mouse moves over it.
fn page(window: &mut Window<impl App>, menu: &str, page: &str, when_ready: &str) -> (f64, f64) {
    click(window, menu);
    // This starts the count of the peak afresh.
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let before = figure("status", "VmRSS:");
    click(window, page);
    while !window.frame_with(Vec::new()).iter().any(|(label, _)| label.contains(when_ready)) {
        std::thread::sleep(Duration::from_millis(50));
    }
    let frame = measure(201, |run| {
        drop(window.frame_with(vec![Event::PointerMoved(pos2(400.0 + run as f32, 200.0))]))
    });
    let extra = (figure("status", "VmHWM:") - before) / 1e3;
    click(window, "Close");
    (extra, frame)
}

/// Each length has a process of its own, so that none reuses memory that another has freed.
fn main() {
    let Some(entries) = std::env::args().nth(1).and_then(|word| word.parse::<usize>().ok()) else {
        println!("| Entries | Save, ms | Save, bytes | Recent, MB | Recent, ms | Review, MB | Review, ms |");
        println!("|---|---|---|---|---|---|---|");
        for entries in ["100", "10000", "100000"] {
            assert!(
                std::process::Command::new(std::env::current_exe().unwrap())
                    .arg(entries)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let game = long_game("classic", entries);
    game.save(folder.path().join("current.fxq")).unwrap();
    std::fs::create_dir(folder.path().join("recent")).unwrap();
    (0..50).for_each(|number| game.save(folder.path().join(format!("recent/{number}.fxq"))).unwrap());
    let mut window = window(folder.path());
    window.ctx.enable_accesskit();
    let (recent, review) = (
        page(&mut window, "Game", "Recent games", "unfinished after"),
        page(&mut window, "View", "Review", "Show the numbers"),
    );
    let (time, bytes) = saving(long_game("classic", entries.saturating_sub(SAVES).max(1)));
    println!(
        "| {entries} | {time:.2} | {bytes:.0} | {:.0} | {:.1} | {:.0} | {:.1} |",
        recent.0, recent.1, review.0, review.1
    );
}
