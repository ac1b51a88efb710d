//! What the window's benchmarks share: long games, and a window without a display.

use cpu_time::ThreadTime;
use eframe::App;
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use flying_chess::{Game, Rules};
use std::path::Path;

/// The median CPU time of one run, in milliseconds.
pub fn measure(runs: usize, mut run: impl FnMut(usize)) -> f64 {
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
pub fn long_game(name: &str, actions: usize) -> Game {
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

pub struct Window<A> {
    pub ctx: Context,
    app: A,
    time: f64,
}

impl<A: App> Window<A> {
    pub fn frame(&mut self, key: Option<(Modifiers, Key)>) {
        let press = |(modifiers, key)| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
        };
        self.frame_with(key.into_iter().flat_map(press).collect());
    }

    /// Lays out and tessellates one frame. Returns its labels with their places, if they are being made.
    pub fn frame_with(&mut self, events: Vec<Event>) -> Vec<(String, Pos2)> {
        self.time += 1.0 / 60.0;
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
        let nodes =
            output.platform_output.accesskit_update.take().into_iter().flat_map(|update| update.nodes);
        output.drop_without_applying_deltas();
        let placed = nodes.filter_map(|(_, node)| {
            let middle =
                node.bounds().map(|it| pos2((it.x0 + it.x1) as f32 / 2.0, (it.y0 + it.y1) as f32 / 2.0))?;
            Some((node.label().or(node.value())?.to_owned(), middle))
        });
        placed.collect()
    }
}

pub fn window(folder: &Path) -> Window<impl App + use<>> {
    let ctx = Context::default();
    let app = flying_chess::programs::window_app(
        &ctx,
        &["bench".into(), "--lang=en".into(), "--data-dir".into(), folder.into()],
    )
    .unwrap();
    let mut window = Window { ctx, app, time: 0.0 };
    (0..30).for_each(|_| window.frame(None));
    // The odds are worked out on another thread, and belong in the frame.
    for _ in 0..80 {
        std::thread::sleep(std::time::Duration::from_millis(100));
        window.frame(None);
    }
    window
}
