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
use super::sound::Speaker;
use super::{Command, ThisFrame, widgets};
use crate::ai::Chances;
use crate::engine::{Action, Due, Position};
use crate::game::{Decision, Dice, Game};
use crate::referee::{Awaited, Referee};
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

/// How long a computer player seems to think, and auto-roll waits, so that people can follow.
const THINKING: f64 = 0.4;

pub(super) struct Table {
    timeline: Timeline,
    log: LogView,
    replay: Option<Replay>,
    gate: Gate,
    particles: Particles,
    speaker: Speaker,
    /// These two hold for one decision.
    hint_wanted: bool,
    remote_open: bool,
    odds: Option<(Position, Chances)>,
    advice: Option<crate::ai::Advice>,
}

impl Table {
    pub fn new(game: &Game) -> Self {
        Self {
            timeline: Timeline::at_end(game),
            log: LogView::default(),
            replay: None,
            gate: Gate::default(),
            particles: Particles::default(),
            speaker: Speaker::default(),
            hint_wanted: false,
            remote_open: false,
            odds: None,
            advice: None,
        }
    }

    /// After any action: the game is deaf for a moment, and what was about the last decision goes.
    pub fn rest(&mut self, now: f64) {
        self.gate.rest(now);
        (self.hint_wanted, self.remote_open, self.advice) = (false, false, None);
    }

    pub fn skip_to_end(&mut self, game: &Game) {
        self.timeline = Timeline::at_end(game);
        self.particles = Particles::default();
    }

    pub fn ask_hint(&mut self) {
        (self.hint_wanted, self.remote_open) = (true, true);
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

    pub fn leave_replay(&mut self, game: &Game) {
        self.replay = None;
        self.skip_to_end(game);
    }

    /// The game on the screen.
    pub fn shown<'a>(&'a self, referee: &'a Referee) -> &'a Game {
        self.replay.as_ref().map_or(referee.game(), |replay| &replay.game)
    }

    /// Moves the picture on, and lets computers and auto-roll act once it has caught up.
    pub fn advance(
        &mut self,
        ctx: &Context,
        frame: ThisFrame<'_>,
        origin: Pos2,
        referee: &Referee,
        settings: &Settings,
        covered: bool,
    ) {
        let pace = Pace { stretch: settings.speed.stretch(), reduced_motion: frame.reduced_motion };
        let live = referee.game();
        let passed = match &mut self.replay {
            Some(replay) => replay.advance(frame.now, pace),
            None => self.timeline.advance(live, live.log().len(), frame.now, pace),
        };
        let rules = self.replay.as_ref().map_or(live, |replay| &replay.game).rules();
        let layout = Layout::new(origin, rules);
        for passed in passed {
            effects::cue(rules, passed)
                .into_iter()
                .for_each(|cue| self.speaker.play(cue, settings.loudness()));
            if !frame.reduced_motion {
                self.particles.follow(PiecePlacer { layout: &layout, rules }, passed, frame.now);
            }
        }
        let caught_up = self.timeline.is_at(live.log().len());
        if self.replay.as_ref().map_or(!caught_up, Replay::is_moving) {
            ctx.request_repaint();
        }
        self.gate.update(ctx, frame.now, caught_up && !covered && self.replay.is_none());
        let command = match referee.awaited() {
            Awaited::Computer(_) => Command::PlayComputer,
            Awaited::Person(_)
                if settings.auto_roll && live.position().must_roll() && live.dice() != Dice::Entered =>
            {
                Command::Play(Decision::Roll)
            }
            _ => return,
        };
        match self.gate.open_since().map(|since| since + THINKING * pace.stretch - frame.now) {
            Some(wait) if wait > 0.0 => ctx.request_repaint_after_secs(wait as f32),
            Some(_) => frame.send(command),
            None => {}
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        origin: Pos2,
        referee: &Referee,
        show_odds: bool,
    ) {
        let live = referee.game();
        let layout = Layout::new(origin, self.shown(referee).rules());
        let awaited =
            (self.replay.is_none() && self.timeline.is_at(live.log().len())).then(|| referee.awaited());
        let decides = matches!(awaited, Some(Awaited::Person(_))) && referee.person_decides();
        let position = live.position();
        if decides && self.hint_wanted && self.advice.is_none() {
            self.advice = referee.oracle().and_then(|oracle| oracle.advice(&position));
        }
        let rolling = position.due() == Some(Due::Roll);
        let offers = if decides && (!rolling || self.remote_open) {
            Narrator::new(frame.language, live).offers(&position)
        } else {
            Vec::new()
        };
        let odds = (show_odds && referee.may_advise() && self.shown(referee).rules() == live.rules())
            .then(|| self.odds(referee));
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
            advice: self.advice.as_ref(),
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
        let previewed = middle(ui, &table, referee, replaying);
        homes::show(ui, &table);
        odds.into_iter().for_each(|odds| odds::show(ui, &table, odds));
        if !replaying {
            tools(ui, &table, referee);
        }
        pieces::show(ui, &table, previewed);
        log.show(ui, &table, name);
        self.replay.iter_mut().for_each(|replay| replay.controls(ui, frame, layout.card));
        self.particles.paint(ui.painter(), frame.now);
    }

    /// For the last action that has been shown to its end, so that the bar gives nothing away.
    fn odds(&mut self, referee: &Referee) -> Option<(Chances, crate::ai::Precision)> {
        let oracle = referee.oracle()?;
        let game = self.shown(referee);
        let position = game
            .position_at(self.replay.as_ref().map_or(&self.timeline, |replay| &replay.timeline).moment(game));
        let known = self
            .odds
            .filter(|&(known, _)| known == position)
            .unwrap_or_else(|| (position, oracle.chances(&position)));
        self.odds = Some(known);
        Some((known.1, oracle.precision()))
    }
}

/// The rules, and whatever takes their place or stands above them. Returns the option pointed at.
fn middle(ui: &mut Ui, table: &TableView<'_>, referee: &Referee, replaying: bool) -> Option<Action> {
    let is_road = table.layout.grid.shape.is_road();
    match &table.awaited {
        _ if replaying => {}
        Some(Awaited::Nothing) => cards::win(ui, table),
        Some(Awaited::Paused(pause)) => cards::pause(ui, table, pause, referee.link()),
        _ => {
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

fn tools(ui: &mut Ui, table: &TableView<'_>, referee: &Referee) {
    let (frame, game) = (table.frame, table.game);
    let buttons = [
        ("menu-undo", game.undoable().is_some(), Command::Undo),
        ("menu-redo", game.can_redo(), Command::Redo),
        ("menu-hint", referee.may_advise() && !game.is_over(), Command::Hint),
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
