//! The table: the board and everything round it, for the game in progress or a replay.

mod choice;
mod counting;
mod die;
mod gate;
mod heading;
mod homes;
mod layout;
mod log;
mod news;
mod odds;
mod parts;
mod pause;
mod pieces;
mod podium;
mod presents;
mod question;
mod replay;
mod rules_box;
mod sky;
mod task;
mod token;
mod tools;
mod toys;
mod view;

pub(in crate::ui) use gate::drop_key_repeats;

use crate::audio::sound;
use crate::engine::Due;
use crate::game::{Decision, Game, Player};
use crate::picture::{Faces, Placer};
use crate::present::{Choosing, Commentary, Pace, Particles, Passed, Presenter, Speech, Timeline, cues};
use crate::referee::{Attention, OddsFor, View};
use crate::store::settings::Settings;
use crate::text::Narrator;
use crate::ui::paint::board::BoardPicture;
use crate::ui::paint::{backdrop, marks};
use crate::ui::platform::viewport;
use crate::ui::{Command, ThisFrame, screens};
use eframe::egui::{Context, Key, Rect, Ui};
use gate::Gate;
use homes::Home;
use layout::Layout;
use log::LogView;
use parts::{cover, in_play, surroundings};
use replay::Replay;
use view::TableView;

/// How long things take while computers are being hurried, as a share of the usual.
const HURRIED: f64 = 0.2;
/// And while the table is behind a fast host or fast phones, which it must not be for ever.
const CATCHING_UP: f64 = 0.4;
/// How loud sounds are while the game is spoken, since a plane flies off just as its roll is said.
const UNDER_THE_VOICE: f32 = 0.5;

pub(in crate::ui) struct Table {
    timeline: Timeline,
    log: LogView,
    replay: Option<Replay>,
    gate: Gate,
    board: BoardPicture,
    particles: Particles,
    toys: toys::Toys,
    /// When the podium rose, once it has.
    podium_since: Option<f64>,
    /// The task that is up, by its place in the log and its side, and since when.
    task: Option<((usize, bool), f64)>,
    question: Option<question::Shown>,
    /// The move that is being counted out, by its place in the log.
    count: Option<usize>,
    wiggle: counting::Wiggle,
    commentary: Commentary,
    /// Whether a hint shows its percentages. It holds for one decision.
    shows_figures: bool,
    /// Whether the faces of a remote-control die are shown. It holds for one decision.
    remote_open: bool,
    /// The option that has had its first tap. It holds for one decision.
    tapped: Option<Decision>,
    /// Set by a click while computers play, until a person is up.
    is_hurried: bool,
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
            board: BoardPicture::default(),
            particles: Particles::default(),
            toys: toys::Toys::default(),
            podium_since: None,
            task: None,
            question: None,
            count: None,
            wiggle: None,
            commentary: Commentary::default(),
            shows_figures: false,
            remote_open: false,
            tapped: None,
            is_hurried: false,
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
            (self.remote_open, self.tapped, self.podium_since) = (false, None, None);
            self.shows_figures = false;
        }
        has_moved
    }

    pub fn skip_to_end(&mut self, view: View<'_>, now: f64) {
        self.timeline = Timeline::at_rest(view.game(), view.count());
        (self.particles, self.commentary) = Default::default();
        self.rest(now);
    }

    /// So that a game which was finished at once is still seen to end.
    pub fn skip_to_last_move(&mut self, game: &Game) {
        self.timeline = Timeline::at(game, game.plays().len().saturating_sub(1));
    }

    /// Whether everything that has happened has been shown.
    pub fn has_caught_up(&self, live: &Game) -> bool {
        self.timeline.is_at(live.log().len())
    }

    /// Whether there is time to say what happens.
    pub fn can_be_spoken(&self, live: &Game) -> bool {
        !self.is_hurried
            && !self.is_replaying()
            && (self.count.is_some() || !self.timeline.lags_behind_others(live))
    }

    pub fn toggle_figures(&mut self) {
        self.shows_figures = !self.shows_figures;
    }

    pub fn open_remote_die(&mut self) {
        self.remote_open = true;
    }

    pub fn toggle_remote_die(&mut self) {
        (self.remote_open, self.tapped) = (!self.remote_open, None);
    }

    /// Whether Escape would close something on the table.
    pub fn has_use_for_escape(&self) -> bool {
        self.remote_open
    }

    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn preview(&mut self, decision: Decision) {
        self.tapped = Some(decision);
    }

    /// How many times as long as at normal speed everything takes.
    pub fn stretch(&self, settings: &Settings) -> f64 {
        settings.speed.stretch() * if self.is_hurried { HURRIED } else { 1.0 }
    }

    /// Whether the players could follow another move.
    pub fn attention(&self, live: &Game) -> Attention {
        let has_rested = self.is_hurried || self.gate.open_since().is_some();
        if self.is_replaying() || self.gate.is_covered() {
            Attention::Away
        } else if has_rested && self.has_caught_up(live) {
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

    /// Whether the podium is up, and which task, question and count are.
    pub fn overlays(&self) -> impl std::hash::Hash + std::fmt::Debug + use<> {
        let question = self.question.as_ref().map(|shown| shown.stage);
        (self.podium_since.is_some(), self.task.map(|(stage, _)| stage), question, self.count)
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn replay(&mut self, faces: Faces, game: Game) {
        self.replay = Some(Replay::new(game, faces, 0));
    }

    /// In the replay that is open, or else in the game in progress.
    pub fn show_moment(&mut self, view: View<'_>, moment: usize) {
        self.replay
            .get_or_insert_with(|| Replay::new(view.game().clone(), view.faces(), moment))
            .jump(moment);
    }

    pub fn leave_replay(&mut self, view: View<'_>, now: f64) {
        self.replay = None;
        self.skip_to_end(view, now);
    }

    pub fn replayed(&self) -> Option<&Game> {
        self.replay.as_ref().map(|replay| &replay.game)
    }

    /// The game on the screen.
    pub fn shown<'a>(&'a self, view: View<'a>) -> &'a Game {
        self.replayed().unwrap_or(view.game())
    }

    pub fn faces(&self, view: View<'_>) -> Faces {
        self.replay
            .as_ref()
            .map_or_else(|| view.faces_at(self.timeline.moment(view.game())), |replay| replay.faces)
    }

    /// With a real die, a computer's roll waits for the table, and there is nothing to hurry.
    fn is_computer_playing(&self, live: &Game) -> bool {
        let is_computer = |colour| live.seats()[colour].player != Player::Human;
        let awaits_table =
            live.has_real_die() && self.has_caught_up(live) && live.position().due() == Some(Due::Roll);
        self.replay.is_none() && self.timeline.turn().is_some_and(is_computer) && !awaits_table
    }

    /// A click on the board or the die, or Space, hurries a run of computer turns.
    fn listen_for_hurry(&mut self, ui: &Ui, frame: ThisFrame<'_>, layout: &Layout, live: &Game) {
        let is_on_table = |point| layout.board.contains(point) || layout.die.contains(point);
        let clicked = ui.input(|input| {
            input.pointer.primary_pressed() && input.pointer.interact_pos().is_some_and(is_on_table)
        });
        self.is_hurried = self.is_computer_playing(live)
            && (self.is_hurried
                || (clicked && !frame.is_covered && self.task.is_none())
                || (die::has_keyboard(ui) && frame.pressed(ui, Key::Space)));
    }

    /// Moves the picture on, and returns what went by.
    fn advance(
        &mut self,
        ctx: &Context,
        frame: ThisFrame<'_>,
        view: View<'_>,
        settings: &Settings,
        waits_for_voice: bool,
    ) -> Vec<Passed> {
        let (live, count) = (view.game(), view.count().filter(|_| self.replay.is_none()));
        let is_behind = self.replay.is_none() && self.timeline.lags_behind_others(live);
        let stretch = self.stretch(settings) * if is_behind { CATCHING_UP } else { 1.0 };
        let pace = Pace { stretch, reduced_motion: frame.reduced_motion, waits_for_voice, count };
        let passed = match &mut self.replay {
            Some(replay) => replay.advance(frame.now, pace),
            None => self.timeline.advance(live, live.log().len(), frame.now, pace),
        };
        if self.is_hurried && !self.is_computer_playing(live) {
            // Whoever is still clicking must not roll unawares.
            self.is_hurried = false;
            self.rest(frame.now);
        }
        let caught_up = self.has_caught_up(live);
        if self.replay.as_ref().map_or(!caught_up && !self.timeline.awaits(count), Replay::is_moving) {
            ctx.request_repaint();
        }
        self.gate.update(ctx, frame.now, caught_up && self.replay.is_none(), frame.is_covered);
        passed
    }

    fn follow_task(&mut self, view: View<'_>, now: f64) {
        let record = self.timeline.task(view).filter(|_| self.replay.is_none()).map(|(record, _)| record);
        let stage = record.map(|record| (record, view.is_task_turned()));
        if stage != self.task.map(|(stage, _)| stage) {
            self.task = stage.map(|stage| (stage, now));
            self.rest(now);
        }
    }

    /// Returns the place that it has left for the bar.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        window: Rect,
        view: View<'_>,
        settings: &Settings,
        speech: Option<Speech<'_>>,
    ) -> Rect {
        let live = view.game();
        let narrator = Narrator::new(frame.language, self.shown(view));
        let mut layout = Layout::new(window, viewport::magnification(ui.ctx()), narrator.rules, settings);
        layout.fit_rules(|width| rules_box::height(ui.painter(), width, narrator));
        self.listen_for_hurry(ui, frame, &layout, live);
        let is_speaking = speech.as_ref().is_some_and(|speech| speech.speaker.is_speaking());
        let passed = self.advance(ui.ctx(), frame, view, settings, is_speaking);

        self.follow_task(view, frame.now);
        let faces = self.faces(view);
        let shows_odds = view.may_advise() && self.odds_for(view) != OddsFor::Nothing;
        let (replaying, can_hurry) =
            (self.is_replaying(), self.is_computer_playing(live) && !self.is_hurried);
        let (game, timeline, log) = match &mut self.replay {
            Some(Replay { game, timeline, log, .. }) => (&*game, &*timeline, log),
            None => (live, &self.timeline, &mut self.log),
        };
        let board = self.board.fit(ui.ctx(), layout.form, layout.board, &game.rules().board);
        let homes = Home::all(layout.homes, game.rules());
        let aprons = homes.map(|home| home.apron);
        let presenter = Presenter {
            game,
            view: (!replaying).then_some(view),
            timeline,
            faces,
            away: if replaying { [false; 4] } else { frame.phones.away },
            language: frame.language,
            placer: Placer { map: &board.map, rules: game.rules(), aprons: &aprons },
            look: board.look,
            reduced_motion: frame.reduced_motion,
        };
        let scene = presenter.scene();
        let choices = scene.choices.as_ref().filter(|_| scene.task.is_none());
        let has_remote = choices.is_some_and(|it| it.roll.is_some() && !it.options.is_empty());
        let mut table = TableView {
            frame,
            presenter,
            scene: &scene,
            layout: &layout,
            map: &board.map,
            board,
            homes,
            cover: None,
            choices,
            options: choices.filter(|_| !has_remote || self.remote_open).map_or(&[], |it| &it.options),
            shows_figures: self.shows_figures,
            tapped: self.tapped,
            can_hurry,
            open_since: self.gate.open_since(),
            admits_input: self.gate.admits(),
        };
        let for_question = question::room(layout.board, screens::split(window).1);
        table.cover = scene.question.as_ref().map(|_| for_question).or(cover(&table, replaying));
        let loudness = settings.loudness() * if speech.is_some() { UNDER_THE_VOICE } else { 1.0 };
        for &passed in &passed {
            cues(game.rules(), passed).for_each(|cue| sound::play(cue, loudness));
            if !frame.reduced_motion {
                self.particles.follow(passed, presenter.placer, layout.podium, frame.now);
            }
        }

        let podium = scene.podium.as_ref().filter(|_| scene.task.is_none());
        let is_over = podium.is_some();
        let largest = if is_over { layout.podium } else { board.map.frame };
        let covers: Vec<Rect> = [Some(largest), table.uncovered(layout.log), table.uncovered(layout.rules)]
            .into_iter()
            .flatten()
            .collect();
        backdrop::paint(ui.painter(), ui.ctx().content_rect(), board.look, scene.sky.as_ref(), &covers);
        if !is_over {
            self.toys.paint_board(ui, &table);
            homes::name_hangars(ui.painter(), &table);
        }
        surroundings(ui, &table, has_remote);
        if has_remote && (frame.pressed(ui, Key::R) || (self.remote_open && frame.pressed(ui, Key::Escape))) {
            frame.send(Command::ToggleRemoteDie);
        }
        match (table.uncovered(layout.odds), &scene.sky) {
            (Some(rect), Some(sky)) => sky::strip(ui, rect, sky),
            (Some(rect), None) if shows_odds => odds::show(ui, &table, rect, view.forecast()),
            (Some(_) | None, _) => {}
        }
        let mut pointed = None;
        if let Some(podium) = podium {
            // A game that was over before it was shown has no rising podium.
            let began = if passed.is_empty() { f64::NEG_INFINITY } else { frame.now };
            podium::show(ui, &table, podium, *self.podium_since.get_or_insert(began));
        } else {
            if ui.ctx().cumulative_frame_nr() > 0 {
                podium::prepare(ui, &table, &game.rules().board);
            }
            pointed = in_play(ui, &table, view);
        }
        self.count = scene.count.as_ref().map(|card| card.record);
        if let Some(card) = &scene.count {
            counting::show(ui, &table, card, &mut self.wiggle);
        }
        if let Some(mut speech) = speech {
            let hint = choices.and_then(|it| it.advice).map(|advice| (advice.best, advice.reason));
            let choice = (!table.options.is_empty()).then_some(Choosing { pointed, hint });
            self.commentary.follow_cards(&mut speech, scene.task.as_ref(), scene.question.as_ref());
            self.commentary.follow(
                &mut speech,
                (live, table.narrator()),
                &passed,
                table.scene.awaited.is_some(),
                choice,
            );
        } else {
            self.commentary = Commentary::default();
        }
        if !replaying && !table.is_covered(layout.tools) {
            tools::show(ui, &table, view);
        }
        if let Some(rect) = table.uncovered(layout.log) {
            log.show(ui, &table, rect, if replaying { "replay-log" } else { "log" });
        }
        if !is_over {
            self.toys.listen(ui, &table, loudness);
        }
        log::announce(ui, &table);
        if let Some((card, (_, since))) = scene.task.as_ref().zip(self.task) {
            task::show(ui, &table, task::room(layout.board, screens::split(window).1), card, since);
        }
        question::Shown::follow(&mut self.question, scene.question.as_ref(), frame.now);
        if let Some((card, shown)) = scene.question.as_ref().zip(self.question.as_mut()) {
            question::show(ui, &table, view, for_question, card, shown);
        }
        if let Some(replay) = &mut self.replay {
            replay.controls(ui, frame, layout.panel);
        }
        marks::paint_particles(ui.painter(), &mut self.particles, frame.now);
        layout.bar
    }
}
