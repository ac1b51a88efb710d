//! What is brought up to date in each frame: the title, the settings' file, the sound and the window's size.

use super::App;
use super::lock::Lock;
use crate::audio::sound;
use crate::audio::voice::Readiness;
use crate::picture::Contrast;
use crate::present::{Speaker, Speech, Tune};
use crate::text::say;
use crate::ui::paint::theme;
use crate::ui::platform::click_run::ClickRun;
use crate::ui::platform::viewport;
use crate::ui::screens::Screen;
use crate::ui::widgets;
use eframe::egui::{self, Context, Id, ViewportCommand};

/// Settings are written once they have stopped changing, not at each step of a drag.
const SETTLE_SECONDS: f64 = 0.5;

impl App {
    pub(super) fn keep_window_in_step(&mut self, ctx: &Context, now: f64) {
        let game = self.language.label(self.referee.view().game().rules().name());
        let title = say!(self.language, "title-with-game", game = game);
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(title.as_str()));
        if self.title.as_ref() != Some(&title) {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = Some(title);
        }
        if self.settings != self.known_settings {
            self.known_settings = self.settings.clone();
            self.save_settings_at = Some(now + SETTLE_SECONDS);
        }
        self.notice.take_if(|(_, until)| now >= *until);
        if self.save_settings_at.is_some_and(|at| now >= at) {
            self.keep_settings();
            // The bar may have a warning to show.
            ctx.request_repaint();
        }
        for due in self.save_settings_at.into_iter().chain(self.notice.as_ref().map(|(_, until)| *until)) {
            ctx.request_repaint_after_secs((due - now) as f32);
        }
    }

    pub(super) fn keep_clicks_in_step(&self, ctx: &Context) {
        let dialogs = (self.dialogs.len(), self.dialogs.last().map(std::mem::discriminant));
        let sitters = self.referee.view().setup().map_or(&[][..], |setup| setup.sitters());
        let people: Vec<_> = sitters.iter().map(|sitter| sitter.person).collect();
        let page = if let Screen::NewGame(screen) = &self.screen { Some(screen.page) } else { None };
        let hangar = if let Screen::Hangar(screen) = &self.screen { Some(screen.shown()) } else { None };
        let shown =
            (self.screen.title_key(), page, hangar, people, dialogs, self.game_number, self.table.overlays());
        ClickRun::follow(ctx, Id::unique(shown));
    }

    pub(super) fn is_locked(&self) -> bool {
        self.referee.view().household().is_locked && self.lock == Lock::Shut
    }

    pub(super) fn keep_lock_in_step(&mut self, ctx: &Context, now: f64) {
        let is_busy =
            !self.dialogs.is_empty() || egui::Popup::is_any_open(ctx) || self.screen.is_for_grown_ups();
        let was_locked = self.is_locked();
        self.lock.follow(self.referee.view().household().is_locked, is_busy, now);
        if let Lock::Open(until) = self.lock {
            ctx.request_repaint_after_secs((until - now) as f32);
        } else if was_locked != self.is_locked() {
            ctx.request_repaint();
        }
    }

    /// Writes a change without waiting for it to settle.
    pub(super) fn keep_settings(&mut self) {
        if self.save_settings_at.take().is_some() {
            self.settings_file.keep(&self.settings);
        }
    }

    /// The tune plays while the window is in front. With the music off, a place's own is heard once, on arriving.
    pub(super) fn keep_music_in_step(&mut self, ctx: &Context, now: f64) {
        let board = &self.referee.view().game().rules().board;
        let welcome =
            Tune::own_to(board).zip(self.arrived_at).map(|(tune, at)| at + f64::from(tune.seconds()) - now);
        let welcome = welcome.filter(|&left| left > 0.0);
        welcome.into_iter().for_each(|left| ctx.request_repaint_after_secs(left as f32));
        let is_wanted =
            (self.settings.preferences.music || welcome.is_some()) && ctx.input(|input| input.focused);
        let (tune, loudness) = (Tune::of(board), if is_wanted { self.settings.loudness() } else { 0.0 });
        let music = (loudness > 0.0).then_some((tune, loudness));
        if music != self.music {
            if sound::set_music(tune, loudness) { self.music = music } else { ctx.request_repaint() }
        }
    }

    pub(super) fn is_spoken(&self) -> bool {
        let is_at_table = matches!(self.screen, Screen::Table);
        self.settings.preferences.voice
            && !self.settings.muted
            && is_at_table
            && self.table.can_be_spoken(self.referee.view().game())
    }

    /// Stops the voice when it is not wanted. Says why it is silent to whoever has just switched it on, or heard it.
    pub(super) fn keep_voice_in_step(&mut self, ctx: &Context, now: f64) {
        let is_on = self.settings.preferences.voice && !self.settings.muted;
        let says_names = is_on
            && matches!(self.screen, Screen::NewGame(_) | Screen::Hangar(_))
            && !self.screen.is_for_grown_ups();
        let pointed = widgets::take_pointed(ctx).filter(|_| says_names);
        let present = if let Screen::Hangar(screen) = &mut self.screen { screen.take_line() } else { None };
        let new_name = present.filter(|_| says_names).or(pointed.clone().filter(|_| pointed != self.pointed));
        self.pointed = pointed;
        if new_name.is_some() || !(says_names || self.is_spoken()) {
            self.voice.hush();
        }
        if let Some(name) = new_name {
            Speech::new(&mut self.voice, self.language, &self.settings).say(name);
        }
        if let Some(time) = self.voice.time_left() {
            ctx.request_repaint_after(time);
        }
        let readiness = is_on.then(|| self.voice.readiness(self.language));
        match readiness.and_then(Readiness::trouble_key) {
            Some(key) if std::mem::take(&mut self.expects_voice) => {
                self.notify(now, say!(self.language, key))
            }
            Some(_) => {}
            None => self.expects_voice |= readiness != Some(Readiness::Checking),
        }
    }

    pub(super) fn follow_viewport(&mut self, ctx: &Context) {
        let is_first_frame = self.is_first_frame();
        let preferences = &mut self.settings.preferences;
        if is_first_frame {
            ctx.request_repaint();
            if !preferences.maximised && !preferences.full_screen {
                viewport::fit_to_screen(ctx, self.settings.window.into());
            }
        } else {
            self.settings.window = viewport::own_size(ctx).unwrap_or(self.settings.window);
            self.shape.follow(ctx, preferences);
        }
        viewport::keep_zoom(ctx, preferences.large_print);
        theme::set_gliding(ctx, !self.settings.reduced_motion);
        theme::set_contrast(ctx, if preferences.large_print { Contrast::Strong } else { Contrast::Usual });
    }
}
