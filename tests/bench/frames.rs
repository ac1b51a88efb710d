//! `cargo bench`: opening, scrubbing and drawing games of different lengths. It needs no display.

use cpu_time::ThreadTime;
use eframe::App;
use eframe::egui::{Context, Event, Key, Modifiers, RawInput, Rect, pos2, vec2};
use flying_chess::{Game, Rules};
use std::path::Path;

/// The median CPU time of one run, in milliseconds.
fn measure(runs: usize, mut run: impl FnMut(usize)) -> f64 {
    let time = |number| {
        let start = ThreadTime::now();
        run(number);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

/// Four players on a built-in board, with any roll that would finish a piece replaced by another.
fn long_game(name: &str, actions: usize) -> Game {
    let mut game = Game::new(Rules::load(name, Some(4), &[("finish", "bounce")]).unwrap(), 1);
    for number in 0..actions {
        let legal: Vec<_> = game.position().legal(game.rules()).collect();
        let goes_on = |action: &&flying_chess::Action| {
            let (mut after, rules) = (game.position(), game.rules());
            after.apply(rules, **action).unwrap();
            rules
                .colours()
                .iter()
                .all(|&colour| after.steps(rules, colour).iter().any(|&step| step != rules.goal()))
        };
        let action = *legal
            .iter()
            .cycle()
            .skip(number.wrapping_mul(2_654_435_761) >> 7 & 63)
            .take(12)
            .find(goes_on)
            .unwrap();
        game.act(action).unwrap();
    }
    game
}

struct Window<A> {
    ctx: Context,
    app: A,
    time: f64,
}

impl<A: App> Window<A> {
    /// Lays out and tessellates one frame.
    fn frame(&mut self, key: Option<(Modifiers, Key)>) {
        self.time += 1.0 / 60.0;
        let press = |(modifiers, key)| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        let events = key.into_iter().flat_map(press).collect();
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1300.0, 700.0)));
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(
            RawInput { screen_rect, time: Some(self.time), events, ..Default::default() },
            |ui| {
                self.app.logic(ui.ctx(), &mut frame);
                self.app.ui(ui, &mut frame);
            },
        );
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.drop_without_applying_deltas();
    }
}

fn window(folder: &Path) -> Window<impl App + use<>> {
    let ctx = Context::default();
    let app = flying_chess::programs::window_app(&ctx, &["bench".into(), "--data-dir".into(), folder.into()])
        .unwrap();
    let mut window = Window { ctx, app, time: 0.0 };
    (0..30).for_each(|_| window.frame(None));
    // The odds are worked out on another thread, and belong in the frame.
    std::thread::sleep(std::time::Duration::from_secs(6));
    window
}

fn main() {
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
