//! The table: the board and everything round it, for the game in progress or a replay.

mod acts;
mod choice;
mod commentary;
mod die;
mod finale;
mod gate;
mod ghosts;
mod heading;
mod homes;
mod layout;
mod log;
mod news;
mod odds;
mod particles;
mod pause;
mod pieces;
mod replay;
mod rules_box;
mod sounds;
mod stage;
mod task;
mod timeline;
mod token;
mod tools;
mod view;

pub(super) use commentary::Mouth;
pub(super) use gate::drop_key_repeats;

use super::board::BoardPicture;
use super::settings::Settings;
use super::{Command, ThisFrame, backdrop, sound};
use crate::engine::Due;
use crate::game::{Badge, Decision, Game, Player};
use crate::referee::{Attention, Awaited, Hint, OddsFor, View};
use crate::rules::Colour;
use crate::text::Narrator;
use commentary::{Choosing, Commentary};
use eframe::egui::{Context, Key, Rect, Ui};
use finale::Finale;
use gate::Gate;
use homes::Home;
use layout::Layout;
use log::LogView;
use news::News;
use particles::Particles;
use replay::Replay;
use task::TaskCard;
use timeline::{Pace, Passed, Timeline};
use view::TableView;

/// How long things take while computers are being hurried, as a share of the usual.
const HURRIED: f64 = 0.2;
/// And while the table is behind a fast host or fast phones, which it must not be for ever.
const CATCHING_UP: f64 = 0.4;
/// How loud sounds are while the game is spoken, since a plane flies off just as its roll is said.
const UNDER_THE_VOICE: f32 = 0.5;

pub(super) struct Table {
    timeline: Timeline,
    log: LogView,
    replay: Option<Replay>,
    gate: Gate,
    board: BoardPicture,
    particles: Particles,
    finale: Option<Finale>,
    task_card: Option<TaskCard>,
    commentary: Commentary,
    /// Those that this game has newly earned, once it is over and they have been looked up.
    pub new_badges: Option<Vec<(Colour, Badge)>>,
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
            finale: None,
            task_card: None,
            commentary: Commentary::default(),
            new_badges: None,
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
            (self.remote_open, self.tapped, self.finale) = (false, None, None);
            (self.new_badges, self.shows_figures) = (None, false);
        }
        has_moved
    }

    pub fn skip_to_end(&mut self, game: &Game, now: f64) {
        self.timeline = Timeline::at_end(game);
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
        !self.is_hurried && !self.is_replaying() && !self.timeline.lags_behind_others(live)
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

    /// With a real die, a computer's roll waits for the table, and there is nothing to hurry.
    fn is_computer_playing(&self, live: &Game) -> bool {
        let is_computer = |colour| live.seats()[colour].player != Player::Human;
        let awaits_table =
            live.has_real_die() && self.has_caught_up(live) && live.position().due() == Some(Due::Roll);
        self.replay.is_none() && self.timeline.visible.turn.is_some_and(is_computer) && !awaits_table
    }

    /// A click on the board or the die, or Space, hurries a run of computer turns.
    fn listen_for_hurry(&mut self, ui: &Ui, frame: ThisFrame<'_>, layout: &Layout, live: &Game) {
        let is_on_table = |point| layout.board.contains(point) || layout.die.contains(point);
        let clicked = ui.input(|input| {
            input.pointer.primary_pressed() && input.pointer.interact_pos().is_some_and(is_on_table)
        });
        self.is_hurried = self.is_computer_playing(live)
            && (self.is_hurried
                || (clicked && !frame.is_covered && self.task_card.is_none())
                || (die::has_keyboard(ui) && frame.pressed(ui, Key::Space)));
    }

    /// Moves the picture on, and returns what went by.
    fn advance(
        &mut self,
        ctx: &Context,
        frame: ThisFrame<'_>,
        live: &Game,
        settings: &Settings,
        waits_for_voice: bool,
    ) -> Vec<Passed> {
        let is_behind = self.replay.is_none() && self.timeline.lags_behind_others(live);
        let stretch = self.stretch(settings) * if is_behind { CATCHING_UP } else { 1.0 };
        let pace = Pace { stretch, reduced_motion: frame.reduced_motion, waits_for_voice };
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
        if self.replay.as_ref().map_or(!caught_up, Replay::is_moving) {
            ctx.request_repaint();
        }
        self.gate.update(ctx, frame.now, caught_up && self.replay.is_none(), frame.is_covered);
        passed
    }

    /// A task's card comes up once its plane has been seen to land.
    fn follow_task(&mut self, view: View<'_>, now: f64) {
        let record =
            view.task_record().filter(|&record| self.replay.is_none() && self.timeline.is_at(record + 1));
        if record != self.task_card.map(|card| card.record) {
            self.task_card = record.map(|record| TaskCard { record, since: now });
            self.rest(now);
        }
    }

    /// Nothing until the picture has caught up. People and the finale wait for a task too.
    fn awaited(&self, view: View<'_>) -> Option<Awaited> {
        let awaited = (self.replay.is_none() && self.has_caught_up(view.game())).then(|| view.awaited());
        awaited.filter(|it| self.task_card.is_none() || !matches!(it, Awaited::Person(_) | Awaited::Nothing))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        room: Rect,
        view: View<'_>,
        settings: &Settings,
        mouth: Option<Mouth<'_>>,
    ) {
        let live = view.game();
        let narrator = Narrator::new(frame.language, self.shown(view));
        let mut layout = Layout::new(room, narrator.rules, settings);
        layout.fit_rules(|width| rules_box::height(ui.painter(), width, narrator));
        self.listen_for_hurry(ui, frame, &layout, live);
        let is_speaking = mouth.as_ref().is_some_and(|mouth| mouth.speaker.is_speaking());
        let passed = self.advance(ui.ctx(), frame, live, settings, is_speaking);

        self.follow_task(view, frame.now);
        let (awaited, task) = (self.awaited(view), self.task_card.zip(view.task()));
        let decides = matches!(awaited, Some(Awaited::Person(_))) && view.person_decides();
        let has_remote = decides && live.position().due() == Some(Due::Roll);
        let advice = match view.hint() {
            Hint::Given(advice) if decides => Some(advice),
            Hint::Given(_) | Hint::Coming | Hint::None => None,
        };
        let offers = if decides && (!has_remote || self.remote_open) {
            Narrator::new(frame.language, live).offers(&live.position())
        } else {
            Vec::new()
        };
        let shows_odds = view.may_advise() && self.odds_for(view) != OddsFor::Nothing;
        let (replaying, can_hurry) =
            (self.is_replaying(), self.is_computer_playing(live) && !self.is_hurried);
        let (game, timeline, log) = match &mut self.replay {
            Some(Replay { game, timeline, log, .. }) => (&*game, &*timeline, log),
            None => (live, &self.timeline, &mut self.log),
        };
        let board = self.board.fit(ui.ctx(), layout.form, layout.board, &game.rules().board);
        let homes = Home::all(layout.homes, game.rules());
        let mut table = TableView {
            frame,
            game,
            timeline,
            layout: &layout,
            map: &board.map,
            look: board.look,
            homes,
            aprons: homes.map(|home| home.apron),
            news: News::latest(game, timeline),
            cover: None,
            awaited,
            has_task: task.map(|(_, task)| task.colour),
            offers,
            advice,
            reason: advice.map(|advice| advice.reason(live.rules(), &live.position())),
            shows_figures: self.shows_figures,
            tapped: self.tapped,
            can_hurry,
            open_since: self.gate.open_since(),
            admits_input: self.gate.admits(),
        };
        table.cover = cover(&table, replaying);
        let loudness = settings.loudness() * if mouth.is_some() { UNDER_THE_VOICE } else { 1.0 };
        for &passed in &passed {
            sounds::cues(game.rules(), passed).for_each(|cue| sound::play(cue, loudness));
            if !frame.reduced_motion {
                self.particles.follow(&table, passed);
            }
        }

        let is_over = table.awaited == Some(Awaited::Nothing);
        let largest = if is_over { layout.finale } else { board.map.frame };
        let covers: Vec<Rect> = [Some(largest), table.uncovered(layout.log), table.uncovered(layout.rules)]
            .into_iter()
            .flatten()
            .collect();
        backdrop::paint(ui.painter(), ui.ctx().content_rect(), board.look, &covers);
        if !is_over {
            board.paint(ui.painter());
            homes::name_hangars(ui.painter(), &table);
        }
        surroundings(ui, &table, has_remote);
        if has_remote && (frame.pressed(ui, Key::R) || (self.remote_open && frame.pressed(ui, Key::Escape))) {
            frame.send(Command::ToggleRemoteDie);
        }
        if let Some(rect) = table.uncovered(layout.odds).filter(|_| shows_odds) {
            odds::show(ui, &table, rect, view.forecast());
        }
        let mut pointed = None;
        if is_over {
            let began = if passed.is_empty() { f64::NEG_INFINITY } else { frame.now };
            let finale = self.finale.get_or_insert_with(|| Finale::new(&table, began));
            finale.show(ui, &table, view, self.new_badges.as_deref().unwrap_or_default());
        } else {
            pointed = in_play(ui, &table, view);
        }
        if let Some(mut mouth) = mouth {
            let hint = table.advised().zip(table.reason);
            let choice = (!table.offers.is_empty()).then_some(Choosing { pointed, hint });
            self.commentary.follow_task(&mut mouth, task.map(|(card, task)| (card.record, task)));
            self.commentary.follow(&mut mouth, live, &passed, table.awaited.is_some(), choice);
        } else {
            self.commentary = Commentary::default();
        }
        if !replaying && !table.is_covered(layout.tools) {
            tools::show(ui, &table, view);
        }
        if let Some(rect) = table.uncovered(layout.log) {
            log.show(ui, &table, rect, if replaying { "replay-log" } else { "log" });
        }
        log::announce(ui, &table);
        if let Some((card, task)) = task {
            card.show(ui, &table, task::room(layout.board, room), task);
        }
        if let Some(replay) = &mut self.replay {
            replay.controls(ui, frame, layout.panel);
        }
        self.particles.paint(ui.painter(), frame.now);
    }
}

/// The rectangle that something takes over for now.
fn cover(table: &TableView<'_>, replaying: bool) -> Option<Rect> {
    match &table.awaited {
        _ if replaying => Some(table.layout.panel),
        Some(Awaited::Nothing) => Some(table.layout.finale),
        Some(Awaited::Paused(_)) => Some(table.layout.panel),
        Some(Awaited::Person(_) | Awaited::Computer(_) | Awaited::Peer(_)) | None => {
            (!table.offers.is_empty()).then(|| choice::room(table))
        }
    }
}

/// Everything round the board.
fn surroundings(ui: &mut Ui, table: &TableView<'_>, has_remote: bool) {
    if !table.is_covered(table.layout.heading) {
        heading::show(ui, table);
    }
    if let Some(rect) = table.uncovered(table.layout.rules) {
        rules_box::show(ui, rect, table.narrator());
    }
    stage::show(ui, table);
    die::show(ui, table, has_remote);
    homes::show(ui, table);
}

/// The planes, and whatever the game is waiting for. Returns the option that is pointed at.
fn in_play(ui: &mut Ui, table: &TableView<'_>, view: View<'_>) -> Option<Decision> {
    let choice = table.cover.filter(|_| !table.offers.is_empty());
    let pointed = choice.and_then(|card| choice::show(ui, table, card));
    let pointed = pieces::show(ui, table, pointed);
    if let Some(Awaited::Paused(pause)) = &table.awaited {
        pause::show(ui, table, pause, view);
    }
    if let Some((winner, progress)) = table.on_lap_of_honour() {
        finale::lap_of_honour(ui.painter(), table, winner, progress);
    }
    pointed
}
