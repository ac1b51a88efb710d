//! The real app, driven through its accessibility tree. The autosave says what the game is.

mod access;
mod cards;
mod children;
mod controls;
mod family;
mod files;
mod input;
mod layouts;
mod phones;
mod play;
mod screens;
mod tour;
mod unwritten;
mod workshop;

use crate::process::{Scratch, eventually};
use eframe::egui::{self, Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use flying_chess::{Due, Game, Rules};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const FRAME: f32 = 0.1;
const DIE: &str = "Roll the die";

struct Boxed(Box<dyn eframe::App>);

impl eframe::App for Boxed {
    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        self.0.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.0.ui(ui, frame);
    }
}

/// A real window keeps its size in pixels when it zooms, and the harness its size in points.
struct Glass(egui::Vec2);

impl egui::Plugin for Glass {
    fn debug_name(&self) -> &'static str {
        "glass"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.0 / ctx.zoom_factor()));
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

struct Window {
    harness: Harness<'static, Boxed>,
    autosave: PathBuf,
}

/// A folder whose settings keep the tests quiet and quick.
fn scratch(settings: &str) -> Scratch {
    let scratch = Scratch::new();
    std::fs::write(scratch.path("settings.toml"), format!("language = 'en'\nmuted = true\n{settings}"))
        .unwrap();
    scratch
}

/// Leaves a game in the folder for the window to resume.
fn leave_game(scratch: &Scratch, game: &str, actions: &str) {
    let mut game = Game::new(Rules::load(game, None, &[]).unwrap(), 1);
    actions.split_whitespace().for_each(|action| game.act(action.parse().unwrap()).unwrap());
    game.save(scratch.path("current.fxq")).unwrap();
}

impl Window {
    fn open(scratch: &Scratch, flags: &str) -> Self {
        Self::sized(scratch, flags, [1300.0, 700.0])
    }

    fn sized(scratch: &Scratch, flags: &str, size: [f32; 2]) -> Self {
        let fixed: [OsString; 5] = [
            "flying-chess".into(),
            "--listen".into(),
            "127.0.0.1:0".into(),
            "--data-dir".into(),
            scratch.path("").into(),
        ];
        let arguments: Vec<OsString> =
            fixed.into_iter().chain(flags.split_whitespace().map(Into::into)).collect();
        let builder = Harness::builder().with_size(size).with_step_dt(FRAME);
        let harness = builder.build_eframe(|creation| {
            creation.egui_ctx.add_plugin(Glass(size.into()));
            Boxed(Box::new(flying_chess::programs::window_app(&creation.egui_ctx, &arguments).unwrap()))
        });
        Self { harness, autosave: scratch.path("current.fxq") }
    }

    fn resize(&mut self, size: [f32; 2]) {
        self.harness.ctx.with_plugin(|glass: &mut Glass| glass.0 = size.into());
        self.harness.run_steps(2);
    }

    fn game(&self) -> Game {
        Game::open(&self.autosave).unwrap()
    }

    fn actions(&self) -> usize {
        self.game().actions().count()
    }

    fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).ceil() as usize);
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn can_use(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).any(|node| !node.accesskit_node().is_disabled())
    }

    /// Runs frames until a thread or an animation has brought something about.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        eventually(|| {
            (0..10).find(|_| {
                self.harness.step();
                done(self)
            })
        });
    }

    /// Of several with one label, the last, which is the one on top.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.until(|window| window.can_use(label));
        // A dialog that has just opened or grown takes a frame or two to find its place.
        self.harness.run_steps(3);
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.harness.run_steps(3);
    }

    #[track_caller]
    fn click_containing(&mut self, text: &str) {
        self.until(|window| window.shows(text));
        let node = self.harness.get_all_by_label_contains(text).last().unwrap();
        let label = node.accesskit_node().label().unwrap();
        self.click(&label);
    }

    fn menu(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    fn choose(&mut self, list: &str, value: &str) {
        self.click_in_list(&format!("{list}: {value}"));
    }

    /// For a control that may have to be scrolled to.
    #[track_caller]
    fn click_in_list(&mut self, label: &str) {
        self.until(|window| window.can_use(label));
        self.harness.get_all_by_label(label).last().unwrap().scroll_to_me();
        self.wait(0.5);
        self.click(label);
    }

    fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// Opens that tab of New game's page for grown-ups.
    fn grown_ups(&mut self, tab: &str) {
        if !self.can_use("Lock and more") {
            if !self.can_use("For grown-ups") {
                self.control(Key::N);
            }
            self.click("For grown-ups");
        }
        self.click(tab);
    }

    fn open_workshop(&mut self) {
        self.grown_ups("Lock and more");
        self.click("Board workshop");
    }

    fn host(&mut self) {
        self.grown_ups("Lock and more");
        self.click_all(&["Host a network game", "Host"]);
    }

    fn press_at(&mut self, pos: egui::Pos2, pressed: bool) {
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        self.harness.step();
    }

    /// A long press.
    fn hold(&mut self, label: &str) {
        self.wait(1.0);
        let place = self.harness.get_by_label(label).rect().center();
        self.press_at(place, true);
        self.wait(2.3);
        self.press_at(place, false);
        self.harness.event(Event::PointerGone);
    }

    fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(2);
    }

    fn control(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.harness.run_steps(3);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(egui::Role::TextInput, label).focus();
        self.harness.step();
        self.control(Key::A);
        self.key(Key::Delete);
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.run_steps(2);
    }

    /// Asks to close the window, and says whether it would close.
    fn close(&mut self) -> bool {
        let root = egui::ViewportId::ROOT;
        self.harness.input_mut().viewports.entry(root).or_default().events.push(egui::ViewportEvent::Close);
        self.harness.step();
        let stays = self.harness.output().viewport_output[&root]
            .commands
            .contains(&egui::ViewportCommand::CancelClose);
        self.harness.run_steps(2);
        !stays
    }

    fn drop_file(&mut self, path: impl Into<PathBuf>) {
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.into())));
        self.harness.run_steps(3);
    }

    /// Plays to the win with the mouse for the die, or with keys alone.
    fn play_out(&mut self, by_mouse: bool) {
        while let Some(due) = self.game().position().due() {
            if due == Due::Roll && by_mouse {
                self.click(DIE);
            } else if due == Due::Roll {
                self.until(|window| window.can_use(DIE));
                self.key(Key::Space);
            } else {
                // A piece's key is its number; any other option's is its place in the list.
                let game = self.game();
                let first = game.position().legal(game.rules()).next().unwrap().to_string();
                self.key(Key::from_name(if due == Due::Piece { &first[1..] } else { "1" }).unwrap());
            }
        }
        self.until(|window| window.shows("Play again"));
        self.wait(0.6);
    }
}
