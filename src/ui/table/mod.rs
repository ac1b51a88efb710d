//! The table: the board and everything round it, for the game in progress or a replay.

mod cards;
mod choice;
mod die;
mod effects;
mod gate;
mod homes;
mod layout;
mod log;
mod motion;
mod odds;
mod pieces;
mod prompt;
mod replay;
mod rules_box;
mod timeline;
mod view;

pub(super) use gate::drop_key_repeats;

use super::settings::Settings;
use super::sound;
use super::{ThisFrame, widgets};
use crate::engine::{Action, Due};
use crate::game::{Decision, Game};
use crate::referee::{Attention, Awaited, Hint, Intent, OddsFor, View};
use crate::text::{Narrator, fine_percent, say};
use effects::Particles;
use eframe::egui::{self, Context, Key, Modifiers, Pos2, Ui};
use gate::Gate;
use layout::Layout;
use log::LogView;
use motion::PiecePlacer;
use replay::Replay;
use timeline::{Pace, Timeline};
use view::TableView;

pub(super) struct Table {
    timeline: Timeline,
    log: LogView,
    replay: Option<Replay>,
    gate: Gate,
    particles: Particles,
    /// Whether the faces of a remote-control die are listed. It holds for one decision.
    remote_open: bool,
    /// The journal's length at the last move that the table knows of.
    entries_seen: usize,
}

impl Table {
    pub fn new(game: &Game) -> Self {
        Self {
            timeline: Timeline::at_end(game),
            log: LogView::default(),
            replay: None,
            gate: Gate::default(),
            particles: Particles::default(),
            remote_open: false,
            entries_seen: game.journal().len(),
        }
    }

    /// The game is deaf for a moment, so that the second half of a double click does nothing.
    pub fn rest(&mut self, now: f64) {
        self.gate.rest(now);
    }

    /// Rests after any move, whoever made it. Says whether there has been one.
    pub fn notice_moves(&mut self, game: &Game, now: f64) -> bool {
        let has_moved =
            std::mem::replace(&mut self.entries_seen, game.journal().len()) != game.journal().len();
        if has_moved {
            self.rest(now);
            self.remote_open = false;
        }
        has_moved
    }

    pub fn skip_to_end(&mut self, game: &Game, now: f64) {
        self.timeline = Timeline::at_end(game);
        self.particles = Particles::default();
        self.rest(now);
    }

    pub fn open_remote_die(&mut self) {
        self.remote_open = true;
    }

    /// Whether the players could follow another move.
    pub fn attention(&self, live: &Game) -> Attention {
        if self.is_replaying() || self.gate.is_covered() {
            Attention::Away
        } else if self.gate.open_since().is_some() && self.timeline.is_at(live.log().len()) {
            Attention::Ready
        } else {
            Attention::Animating
        }
    }

    /// The last action that has been shown to its end, so that the bar gives nothing away.
    pub fn odds_for(&self, view: View<'_>) -> OddsFor {
        let game = self.shown(view);
        if game.rules() != view.game().rules() {
            return OddsFor::Nothing;
        }
        let timeline = self.replay.as_ref().map_or(&self.timeline, |replay| &replay.timeline);
        OddsFor::Position(game.position_at(timeline.moment(game)))
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn replay(&mut self, game: Game) {
        self.replay = Some(Replay::new(game, 0));
    }

    /// In the replay that is open, or else in the game in progress.
    pub fn show_moment(&mut self, game: &Game, moment: usize) {
        self.replay.get_or_insert_with(|| Replay::new(game.clone(), moment)).jump(moment);
    }

    pub fn leave_replay(&mut self, game: &Game, now: f64) {
        self.replay = None;
        self.skip_to_end(game, now);
    }

    pub fn replayed(&self) -> Option<&Game> {
        self.replay.as_ref().map(|replay| &replay.game)
    }

    /// The game on the screen.
    pub fn shown<'a>(&'a self, view: View<'a>) -> &'a Game {
        self.replayed().unwrap_or(view.game())
    }

    /// Moves the picture on. `covered`: a menu or a dialog lies over it.
    pub fn advance(
        &mut self,
        ctx: &Context,
        frame: ThisFrame<'_>,
        origin: Pos2,
        live: &Game,
        settings: &Settings,
        covered: bool,
    ) {
        let pace = Pace { stretch: settings.speed.stretch(), reduced_motion: frame.reduced_motion };
        let passed = match &mut self.replay {
            Some(replay) => replay.advance(frame.now, pace),
            None => self.timeline.advance(live, live.log().len(), frame.now, pace),
        };
        let rules = self.replay.as_ref().map_or(live, |replay| &replay.game).rules();
        let layout = Layout::new(origin, rules);
        for passed in passed {
            if let Some(cue) = effects::cue(rules, passed) {
                sound::play(cue, settings.loudness());
            }
            if !frame.reduced_motion {
                self.particles.follow(PiecePlacer { layout: &layout, rules }, passed, frame.now);
            }
        }
        let caught_up = self.timeline.is_at(live.log().len());
        if self.replay.as_ref().map_or(!caught_up, Replay::is_moving) {
            ctx.request_repaint();
        }
        self.gate.update(ctx, frame.now, caught_up && self.replay.is_none(), covered);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        origin: Pos2,
        view: View<'_>,
        shows_odds: bool,
    ) {
        let live = view.game();
        let layout = Layout::new(origin, self.shown(view).rules());
        let awaited =
            (self.replay.is_none() && self.timeline.is_at(live.log().len())).then(|| view.awaited());
        let decides = matches!(awaited, Some(Awaited::Person(_))) && view.person_decides();
        let position = live.position();
        let advice = match view.hint() {
            Hint::Given(advice) if decides => Some(advice),
            Hint::Given(_) | Hint::Coming | Hint::None => None,
        };
        let rolling = position.due() == Some(Due::Roll);
        let offers = if decides && (!rolling || self.remote_open) {
            Narrator::new(frame.language, live).offers(&position)
        } else {
            Vec::new()
        };
        let shows_odds = shows_odds && view.may_advise() && self.odds_for(view) != OddsFor::Nothing;
        let replaying = self.is_replaying();
        let (game, timeline, log, name) = match &mut self.replay {
            Some(Replay { game, timeline, log, .. }) => (&*game, &*timeline, log, "replay-log"),
            None => (live, &self.timeline, &mut self.log, "log"),
        };
        let (open_since, admits_input) = (self.gate.open_since(), self.gate.admits());
        let table = TableView {
            frame,
            game,
            timeline,
            layout: &layout,
            awaited,
            offers,
            advice,
            open_since,
            admits_input,
        };
        layout.grid.paint(ui.painter(), &game.rules().board);
        prompt::show(ui, &table);
        die::show(ui, &table);
        if decides && rolling && remote_switch(ui, &table, self.remote_open) {
            self.remote_open = !self.remote_open;
            ui.ctx().request_repaint();
        }
        let previewed = middle(ui, &table, view, replaying);
        homes::show(ui, &table);
        if shows_odds {
            odds::show(ui, &table, view.forecast());
        }
        if !replaying {
            tools(ui, &table, view);
        }
        pieces::show(ui, &table, previewed);
        log.show(ui, &table, name);
        if let Some(replay) = &mut self.replay {
            replay.controls(ui, frame, layout.card);
        }
        self.particles.paint(ui.painter(), frame.now);
    }
}

/// The rules, and whatever takes their place or stands above them. Returns the option pointed at.
fn middle(ui: &mut Ui, table: &TableView<'_>, view: View<'_>, replaying: bool) -> Option<Action> {
    let is_road = table.layout.grid.shape.is_road();
    match &table.awaited {
        _ if replaying => {}
        Some(Awaited::Nothing) => cards::win(ui, table),
        Some(Awaited::Paused(pause)) => cards::pause(ui, table, pause, view),
        Some(Awaited::Person(_) | Awaited::Computer(_) | Awaited::Peer(_)) | None => {
            let previewed = (!table.offers.is_empty()).then(|| choice::show(ui, table));
            if previewed.is_none() && !is_road {
                cards::news(ui, table);
            }
            if table.offers.len() <= if is_road { 0 } else { 4 } {
                rules_box::show(ui, table.layout.rules, table.frame.language, table.game.rules());
            }
            return previewed.flatten();
        }
    }
    None
}

/// Whether the list of a remote-control die's faces was asked to open or close.
fn remote_switch(ui: &mut Ui, table: &TableView<'_>, is_open: bool) -> bool {
    let text = match table.chance_of(Decision::Roll) {
        Some(chance) if is_open => {
            let is_best = table.advised() == Some(Decision::Roll);
            say!(
                table.frame.language,
                if is_best { "remote-keep-best" } else { "remote-keep-chance" },
                chance = fine_percent(chance)
            )
        }
        _ => table.frame.say(if is_open { "remote-keep" } else { "remote-use" }),
    };
    let button = egui::Button::new(egui::RichText::new(text).size(14.0)).fill(super::theme::GOLD).truncate();
    ui.put(table.layout.remote, button).clicked()
        || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::R))
}

fn tools(ui: &mut Ui, table: &TableView<'_>, view: View<'_>) {
    let (frame, game) = (table.frame, table.game);
    let buttons = [
        ("menu-undo", view.may_undo(), Intent::Undo),
        ("menu-redo", view.may_redo(), Intent::Redo),
        ("menu-hint", view.may_advise() && !game.is_over(), Intent::Hint),
    ];
    widgets::within(ui, table.layout.tools, "tools", |ui| {
        ui.columns(buttons.len(), |columns| {
            for (ui, (key, enabled, command)) in columns.iter_mut().zip(buttons) {
                if ui
                    .vertical_centered_justified(|ui| {
                        ui.add_enabled(enabled, egui::Button::new(frame.say(key)))
                    })
                    .inner
                    .clicked()
                {
                    frame.send(command);
                }
            }
        });
    });
}

fn digit_pressed(ui: &Ui, digit: u8) -> bool {
    Key::from_name(&digit.to_string())
        .is_some_and(|key| ui.input(|input| input.modifiers.is_none() && input.key_pressed(key)))
}
