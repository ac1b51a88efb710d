//! The frame loop: consult the referee, draw, then carry out what was asked for.

mod background;
mod bar;
mod cards;
mod clock;
pub(super) mod command;
mod input;
pub(super) mod launch;
mod lock;
mod menu;
mod perform;
#[cfg_attr(not(feature = "web"), path = "phones/absent.rs")]
pub(super) mod phones;
mod upkeep;

use crate::audio::voice::Voice;
use crate::awake::Awake;
use crate::net::Waker;
use crate::picture::Look;
use crate::present::{Speaker, Speech, Tune};
use crate::referee::{Attention, Intent, OddsFor, Phase, Policy, Referee};
use crate::rules::LookName;
use crate::store::Folder;
use crate::store::settings::{Settings, SettingsFile};
use crate::text::Language;
use crate::ui::dialogs::{self, Dialog, FilePicker};
use crate::ui::paint::{backdrop, portraits, theme};
use crate::ui::platform::click_run::ClickRun;
use crate::ui::platform::composition::Composition;
use crate::ui::platform::desktop::Desktop;
use crate::ui::platform::viewport;
use crate::ui::screens::table::Table;
use crate::ui::screens::{self, JoinScreen, Screen, Workshop, lobby};
use crate::ui::{ThisFrame, widgets};
use clock::Clock;

use eframe::egui::{self, Context, Ui};
use launch::Launch;
use lock::Lock;
use phones::PhoneTable;
use std::cell::RefCell;
use std::time::Duration;

/// How long a computer player seems to think at normal speed.
const THINKING_TIME: Duration = Duration::from_millis(400);

pub(in crate::ui) struct App {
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
    pub phones: PhoneTable,
    pub voice: Voice,
    pub desktop: Desktop,
    /// The voice has been off or working since the start, or since the player was told why it is silent.
    expects_voice: bool,
    /// The name of what was last pointed at in New game.
    pointed: Option<String>,
    lock: Lock,
    awake: Awake,
    /// A word of confirmation, and when it goes.
    pub notice: Option<(String, f64)>,
    /// The player has said yes to the question before closing.
    pub is_quitting: bool,
    /// How many of the referee's kept files the player has been told of.
    kept_files_told: usize,
    /// How many things that could not be written the bar knows of.
    unwritten_shown: usize,
    /// What the command line asked for; the settings add the rest.
    policy: Policy,
    clock: Clock,
    shape: viewport::Shape,
    /// The referee's number for the game that `table` shows.
    game_number: u64,
    settings_file: SettingsFile,
    known_settings: Settings,
    save_settings_at: Option<f64>,
    /// The tune and its loudness, as the sound thread knows them.
    music: Option<(Tune, f32)>,
    /// When a game began at a place with a tune of its own.
    arrived_at: Option<f64>,
    /// None until the first frame has been drawn.
    title: Option<String>,
}

impl App {
    fn new(ctx: &Context, launch: Launch, referee: Referee, wake: Waker) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Composition::default());
        ctx.add_plugin(ClickRun::default());
        let Launch {
            folder,
            mut settings,
            settings_file,
            language,
            policy,
            phone_flags,
            desktop,
            mut errors,
            ..
        } = launch;
        let mut phones = PhoneTable::new(phone_flags, policy.listen, wake);
        // Phones that were playing when the computer stopped come back by themselves.
        if settings.preferences.phones {
            errors.extend(phones.open(&folder).unwrap_or_else(Some));
            settings.preferences.phones = phones.is_open();
        }
        let window = ctx.clone();
        Self {
            table: Table::new(referee.view().game()),
            game_number: referee.view().game_number(),
            referee,
            screen: Screen::Table,
            dialogs: Dialog::of_faults(errors).into_iter().collect(),
            picker: None,
            parked_workshop: None,
            settings_file,
            known_settings: settings.clone(),
            settings,
            language,
            folder,
            phones,
            voice: Voice::new(move || window.request_repaint()),
            desktop,
            expects_voice: false,
            pointed: None,
            lock: Lock::default(),
            awake: Awake::default(),
            notice: None,
            is_quitting: false,
            kept_files_told: 0,
            unwritten_shown: 0,
            policy,
            clock: Clock::new(),
            shape: viewport::Shape::Opening,
            save_settings_at: None,
            music: None,
            arrived_at: None,
            title: None,
        }
    }

    fn is_first_frame(&self) -> bool {
        self.title.is_none()
    }

    /// Working out the odds would compete with drawing the first frame.
    fn shows_odds(&self) -> bool {
        self.settings.show_odds && !self.is_first_frame()
    }

    /// Tells the referee what the players can see and what time it is, and follows where it has gone.
    fn consult_referee(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let is_at_table = matches!(self.screen, Screen::Table);
        let attention = match self.table.attention(self.referee.view().game()) {
            _ if !is_at_table || !self.dialogs.is_empty() => Attention::Away,
            Attention::Ready if self.voice.is_speaking() => Attention::Animating,
            attention @ (Attention::Ready | Attention::Animating | Attention::Away) => attention,
        };
        // A question's timer starts and stops with it, and has to be drawn so.
        let timer = |referee: &Referee| referee.view().question().is_some_and(|it| it.timer.is_some());
        let had_timer = timer(&self.referee);
        let odds_for =
            if self.shows_odds() { self.table.odds_for(self.referee.view()) } else { OddsFor::Nothing };
        let time = self.clock.at_frame(now);
        for wish in
            [Intent::SetPolicy(self.policy()), Intent::SetAttention(attention), Intent::ShowOdds(odds_for)]
        {
            // These are never refused.
            let _ = self.referee.submit(wish);
        }
        self.referee.tick(time);
        if timer(&self.referee) != had_timer {
            ctx.request_repaint();
        }
        self.attend_phones();
        if let Some(text) = self.phones.take_notice(self.language, self.referee.view()) {
            self.notify(now, text);
            ctx.request_repaint();
        }
        self.follow_referee(ctx, now);
        // Something that was written as this frame was drawn may have failed, after the bar was.
        let unwritten = self.referee.view().unwritten().len();
        if std::mem::replace(&mut self.unwritten_shown, unwritten) != unwritten {
            ctx.request_repaint();
        }
        if let Some(due) = self.referee.view().next_tick() {
            ctx.request_repaint_after(due.saturating_sub(time));
        }
    }

    fn policy(&self) -> Policy {
        let view = self.referee.view();
        // An automatic roll would put the card away, but other computers must not wait for someone else's.
        let waits_for_task =
            view.task().is_some_and(|task| view.is_person_here(task.colour) || !view.is_linked());
        Policy {
            thinking_time: THINKING_TIME.mul_f64(self.table.stretch(&self.settings)),
            auto_roll: self.settings.auto_roll && !waits_for_task,
            is_watched_elsewhere: self.phones.phones_here() > 0,
            can_count: self.phones.users(view).away.map(|is_away| !is_away),
            ..self.policy.clone()
        }
    }

    fn attend_phones(&mut self) {
        let is_at_table = matches!(self.screen, Screen::Table) && !self.table.is_replaying();
        let may_start_next = is_at_table && matches!(self.dialogs[..], [] | [Dialog::Phones]);
        let played = |referee: &Referee| (referee.view().game_number(), referee.view().game().plays().len());
        let (number, before) = played(&self.referee);
        self.phones.attend(&mut self.referee, &self.settings, may_start_next);
        if self.desktop == Desktop::Real {
            self.awake.follow(self.referee.view(), self.phones.phones_here());
        }
        if played(&self.referee) != (number, before) {
            // As after a click here: whoever acts has heard enough, and a finish at once is shown at once.
            self.voice.hush();
            let game = self.referee.view().game();
            if game.is_over() && game.plays().len() > before + 1 {
                self.table.skip_to_last_move(game);
            }
        }
    }

    pub fn attend_between_frames(&mut self) {
        self.referee.tick(self.clock.between_frames());
        self.attend_phones();
    }

    /// Whether phones or other computers depend on this one, so that it must go on even when it is not drawn.
    pub fn is_needed_by_others(&self) -> bool {
        self.phones.is_open()
            || self.referee.view().is_linked()
            || self.referee.view().phase() != Phase::Playing
    }

    /// Keeps the game going while no frames are drawn.
    pub fn tick_unseen(&mut self) {
        let _ = self.referee.submit(Intent::SetAttention(Attention::Away));
        let _ = self.referee.submit(Intent::SetPolicy(self.policy()));
        self.attend_between_frames();
    }

    pub fn time_until_next_tick(&self) -> Option<Duration> {
        Some(self.referee.view().next_tick()?.saturating_sub(self.clock.peek()))
    }

    /// Changes the screen when a game has begun or a lobby has opened.
    pub fn follow_referee(&mut self, ctx: &Context, now: f64) {
        if self.game_number != self.referee.view().game_number() {
            self.game_number = self.referee.view().game_number();
            // The table is built anew, so nothing of the last game can linger.
            self.table = Table::new(self.referee.view().game());
            self.table.rest(now);
            self.voice.hush();
            self.arrived_at = self.referee.view().game().plays().is_empty().then_some(now);
            self.show(Screen::Table);
            self.dialogs.clear();
            self.settings.preferences.voice |= self.referee.view().asks_for_voice();
            ctx.request_repaint();
        }
        if self.table.notice_moves(self.referee.view().game(), now) {
            ctx.request_repaint();
        }

        for kept in &self.referee.view().kept_files()[self.kept_files_told..] {
            self.dialogs.push(Dialog::Kept(self.language.kept(kept)));
            self.kept_files_told += 1;
        }
        match self.referee.view().phase() {
            Phase::Playing => {}
            Phase::Hosting(_) => self.show(Screen::Lobby),
            Phase::AwaitingInvitation(_) | Phase::Connecting | Phase::Joined(_) => {
                if !matches!(self.screen, Screen::Join(_)) {
                    self.show(Screen::Join(Box::<JoinScreen>::default()));
                }
            }
        }
    }

    pub fn show(&mut self, screen: Screen) {
        if let Screen::Workshop(workshop) = std::mem::replace(&mut self.screen, screen) {
            self.parked_workshop = Some(workshop);
        }
    }

    fn draw(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        let (ctx, view) = (&ui.ctx().clone(), self.referee.view());
        portraits::set(ctx, view.lobby_faces().unwrap_or_else(|| self.table.faces(view)));
        let window = viewport::usable(ctx);
        let (top, room) = screens::split(window);
        if let Some(title) = self.screen.title_key() {
            backdrop::paint(ui.painter(), ctx.content_rect(), Look::named(LookName::Meadow), None, &[]);
            let has_voice = matches!(self.screen, Screen::NewGame(_) | Screen::Hangar(_));
            bar::titled(ui, frame, top, frame.say(title), view, &self.settings, has_voice);
        }
        let is_spoken = self.is_spoken();
        match &mut self.screen {
            Screen::Table => {
                let speech = is_spoken.then(|| Speech::new(&mut self.voice, self.language, &self.settings));
                let top = self.table.show(ui, frame, window, view, &self.settings, speech);
                bar::at_table(
                    ui,
                    frame,
                    top,
                    view,
                    self.table.has_caught_up(view.game()),
                    &mut self.settings,
                );
            }
            Screen::NewGame(screen) => screen.show(ui, frame, room, view, &self.settings, &mut self.voice),
            Screen::Hangar(screen) => screen.show(ui, frame, room, view, self.settings.loudness()),
            Screen::Lobby => lobby::show(ui, frame, room, view),
            Screen::Join(screen) => screen.show(ui, frame, room, view, &mut self.settings.guest_name),
            Screen::Workshop(workshop) => workshop.show(ui, frame, room),
        }
        if let Some((text, _)) = &self.notice {
            bar::notice(ui, self.screen.room_for_notice(room), text);
        }
        if let Some(dialog) = self.dialogs.last_mut() {
            let shown = self.table.shown(view);
            let around = dialogs::Around {
                view,
                shown,
                settings: &mut self.settings,
                voice: &mut self.voice,
                phones: &mut self.phones,
            };
            dialogs::show(ctx, frame, dialog, self.picker.as_mut(), around);
        }
        self.phones.paint_reactions(ui, frame, room);
        widgets::show_focus(ctx);
    }

    pub fn run_frame(&mut self, ui: &mut Ui, window: &eframe::Frame) {
        let ctx = &ui.ctx().clone();
        let now = ctx.input(|input| input.time);
        self.consult_referee(ctx);
        self.follow_viewport(ctx);
        widgets::typing::keep_focus_under_menu(ctx);
        let (commands, phones) = (RefCell::new(Vec::new()), self.phones.users(self.referee.view()));
        let frame = ThisFrame {
            language: self.language,
            reduced_motion: self.settings.reduced_motion,
            now,
            is_covered: !self.dialogs.is_empty() || egui::Popup::is_any_open(ctx),
            is_locked: self.is_locked(),
            phones: &phones,
            commands: &commands,
        };
        if Composition::has_held_click(ctx) {
            self.notify(now, frame.say("setup-half-typed"));
        }
        self.read_keys(ctx, frame);
        self.draw(ui, frame);
        self.read_arrivals(ctx, frame);

        for command in commands.into_inner() {
            // A menu closes itself for the mouse, but not for a key or a screen reader.
            egui::Popup::close_all(ctx);
            if let Err(error) = self.perform(ctx, window, now, command) {
                self.tell_of([error]);
            }
            ctx.request_repaint();
        }
        self.keep_lock_in_step(ctx, now);
        self.keep_voice_in_step(ctx, now);
        // The animation may have ended in this frame, and the window may not draw another unasked.
        self.consult_referee(ctx);
        self.keep_window_in_step(ctx, now);
        self.keep_music_in_step(ctx, now);
        self.keep_clicks_in_step(ctx);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.keep_settings();
    }
}
