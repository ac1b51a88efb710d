//! The frame loop: poll the referee, draw, then carry out what was asked for.

use super::command::{Command, SHORTCUTS};
use super::dialogs::{self, Dialog, FilePicker, FilePurpose};
use super::launch::{Launch, Seeds};
use super::screens::{Screen, Workshop};
use super::settings::Settings;
use super::table::{Table, drop_key_repeats};
use super::{ThisFrame, menu, theme, trouble, viewport, widgets};
use crate::net::Waker;
use crate::referee::{Awaited, Folder, Referee};
use crate::text::{Language, say};
use eframe::egui::{self, Context, Key, Ui, ViewportCommand};
use std::cell::RefCell;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// Settings are written once they have stopped changing, not at each step of a drag.
const SETTLE_SECONDS: f64 = 0.5;
const NETWORK_TICK: Duration = Duration::from_millis(500);

pub(super) struct App {
    pub referee: Referee,
    pub table: Table,
    pub screen: Screen,
    /// The last is on top, and the only one drawn.
    pub dialogs: Vec<Dialog>,
    /// It outlives its dialog, because the system's own cannot be closed from here.
    pub picker: Option<FilePicker>,
    /// The workshop while it is closed, so that its undo history is there on return.
    pub parked_workshop: Option<Box<Workshop>>,
    pub settings: Settings,
    pub language: Language,
    pub folder: Folder,
    pub seeds: Seeds,
    pub listen: Option<SocketAddr>,
    pub waker: Waker,
    /// A word of confirmation, and when it goes.
    pub notice: Option<(String, f64)>,
    known_settings: Settings,
    save_settings_at: Option<f64>,
    title: String,
    last_hidden_move: Instant,
}

impl App {
    pub fn new(ctx: &Context, launch: Launch, referee: Referee, waker: Waker) -> Self {
        theme::install(ctx);
        let Launch { folder, settings, language, seeds, listen, errors } = launch;
        Self {
            table: Table::new(referee.game()),
            referee,
            screen: Screen::Table,
            dialogs: errors.into_iter().map(Dialog::Error).collect(),
            picker: None,
            parked_workshop: None,
            known_settings: settings.clone(),
            settings,
            language,
            folder,
            seeds,
            listen,
            waker,
            notice: None,
            save_settings_at: None,
            title: String::new(),
            last_hidden_move: Instant::now(),
        }
    }

    fn read_keys(&self, ctx: &Context, frame: ThisFrame<'_>) {
        drop_key_repeats(ctx);
        let at_table = matches!(self.screen, Screen::Table);
        if !self.dialogs.is_empty() {
            return;
        }
        for shortcut in SHORTCUTS.iter().filter(|shortcut| shortcut.anywhere || at_table) {
            if ctx.input_mut(|input| input.consume_shortcut(&shortcut.keys)) {
                frame.send((shortcut.command)());
            }
        }
        if at_table
            && self.table.is_replaying()
            && !ctx.any_popup_open()
            && ctx.input(|input| input.key_pressed(Key::Escape))
        {
            frame.send(Command::LeaveReplay);
        }
    }

    fn carry_out(&mut self, ctx: &Context, now: f64, command: Command) {
        // An expert may still be studying the board; it wakes the window when it is ready.
        let may_do_nothing = matches!(command, Command::PlayComputer);
        let failure = self.perform(ctx, now, command).err();
        if failure.is_some() || !may_do_nothing {
            ctx.request_repaint();
        }
        self.dialogs.extend(failure.map(Dialog::Error));
    }

    fn keep_window_in_step(&mut self, ctx: &Context, now: f64) {
        let game = self.language.label(&self.referee.game().rules().board.name);
        let title = say!(self.language, "title-with-game", game = game);
        if self.title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if self.settings != self.known_settings {
            self.known_settings = self.settings.clone();
            self.save_settings_at = Some(now + SETTLE_SECONDS);
        }
        self.notice.take_if(|(_, until)| now >= *until);
        if self.save_settings_at.take_if(|at| now >= *at).is_some() {
            // A disk that refuses this refuses the autosave too, and that has the warning.
            let _ = self.settings.save(&self.folder);
        }
        for due in self.save_settings_at.into_iter().chain(self.notice.as_ref().map(|(_, until)| *until)) {
            ctx.request_repaint_after_secs((due - now) as f32);
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is minimised, when a network game must still go on.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.referee.poll();
        match &mut self.screen {
            Screen::Lobby(lobby) => lobby.poll(),
            Screen::Join(screen) => screen
                .poll()
                .into_iter()
                .for_each(|joined| self.carry_out(ctx, ctx.input(|input| input.time), joined)),
            _ => {}
        }
        let unwatched = ctx.input(|input| input.viewport().visible() == Some(false))
            || self.table.is_replaying()
            || !self.dialogs.is_empty()
            || !matches!(self.screen, Screen::Table);
        let others_wait = unwatched
            && self.referee.link().is_some()
            && matches!(self.referee.awaited(), Awaited::Computer(_));
        if others_wait && self.last_hidden_move.elapsed() > 3 * NETWORK_TICK {
            self.last_hidden_move = Instant::now();
            // Its only failure, a game past the greatest length, is reported when the table is seen again.
            let _ = self.referee.play_computer();
        }
        if others_wait || self.referee.is_on_the_clock() {
            ctx.request_repaint_after(NETWORK_TICK);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        let is_first = self.title.is_empty();
        if is_first {
            ctx.request_repaint();
            viewport::fit_to_screen(ctx, self.settings.window.into());
        } else {
            self.settings.window = viewport::own_size(ctx).unwrap_or(self.settings.window);
        }
        let design = viewport::zoom_to_fit(ctx);
        let top = design.with_min_y(ctx.content_rect().top());
        let commands = RefCell::new(Vec::new());
        let frame = ThisFrame {
            language: self.language,
            reduced_motion: self.settings.reduced_motion,
            now,
            commands: &commands,
        };
        self.read_keys(ctx, frame);
        self.picker.iter_mut().for_each(|picker| picker.poll(frame));
        let dropped = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        dropped.into_iter().for_each(|path| frame.send(Command::UseFile(FilePurpose::Open, path)));
        trouble::background_failure().into_iter().for_each(|error| frame.send(Command::Fail(error)));
        match &mut self.screen {
            Screen::Table => {
                let covered = !self.dialogs.is_empty() || ctx.any_popup_open();
                self.table.advance(ctx, frame, design.min, &self.referee, &self.settings, covered);
                // Working out the odds would compete with drawing the first frame.
                let show_odds = self.settings.show_odds && !is_first;
                self.table.show(ui, frame, design.min, &self.referee, show_odds);
                menu::show(ui, frame, top, &self.referee, &mut self.settings);
            }
            Screen::NewGame(screen) => screen.show(ui, frame, design.min, &mut self.settings.setup),
            Screen::Lobby(lobby) => super::screens::lobby::show(ui, frame, design, lobby),
            Screen::Join(screen) => screen.show(ui, frame, design, &mut self.settings.guest_name),
            Screen::Workshop(workshop) => workshop.show(ui, frame, design.min, &self.settings.setup),
        }
        menu::status(ui, frame, top, &self.referee, self.notice.as_ref().map(|(text, _)| text.as_str()));
        if let Some(dialog) = self.dialogs.last_mut() {
            dialogs::show(
                ctx,
                frame,
                dialog,
                self.picker.as_mut(),
                &self.referee,
                self.table.shown(&self.referee),
                &mut self.settings,
            );
        }
        widgets::show_focus(ctx);
        commands.into_inner().into_iter().for_each(|command| self.carry_out(ctx, now, command));
        self.keep_window_in_step(ctx, now);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::PAPER.to_normalized_gamma_f32()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if self.save_settings_at.is_some() {
            let _ = self.settings.save(&self.folder);
        }
        if self.referee.save_error().is_some() && !std::thread::panicking() {
            self.referee.save_now();
        }
    }
}
