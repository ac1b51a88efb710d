//! Plays the game's events one after another, so that the picture catches up with the game.

use crate::engine::{Due, Event, VisibleState};
use crate::game::{Game, Task};
use crate::picture::duration;
use crate::referee::View;
use crate::rules::Colour;

/// How many actions back a last roll is looked for.
const ROLLS_REMEMBERED: usize = 100;
/// With reduced motion nothing travels, but each event still gets long enough to be noticed.
const REDUCED_MOTION_BEAT: f64 = 0.3;
/// Past this backlog, as after a time minimised in a network game, the picture jumps ahead.
const MOST_BEHIND: usize = 60;

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub stretch: f64,
    pub reduced_motion: bool,
    /// Something is being said, so no further event begins.
    pub waits_for_voice: bool,
}

/// The event that is being shown.
#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub event: Event,
    /// From 0 to 1.
    pub progress: f32,
    start: f64,
    duration: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Timeline {
    /// How many of the log's records have been shown to their end.
    shown: usize,
    /// Everything as it was before the beat.
    pub(super) visible: VisibleState,
    pub(super) beat: Option<Beat>,
    pub(super) last_roll: Option<(Colour, u8)>,
    /// Whether that roll is still being played, so that the die shows it.
    pub(super) shows_roll: bool,
    /// Each colour's own last roll.
    pub(super) last_rolls: [Option<u8>; 4],
}

/// A stretch of one event that has just gone by, for whatever must happen at a point in it.
#[derive(Clone, Copy)]
pub(crate) struct Passed {
    pub(super) event: Event,
    from: f32,
    to: f32,
}

impl Passed {
    pub fn includes(&self, point: f32) -> bool {
        self.from < point && point <= self.to
    }
}

impl Timeline {
    pub fn at_end(game: &Game) -> Self {
        Self { shown: game.log().len(), ..Self::at(game, game.plays().len()) }
    }

    pub fn at(game: &Game, moment: usize) -> Self {
        let position = game.position_at(moment);
        let mut timeline = Self {
            shown: game.records_until(moment),
            visible: VisibleState::of(&position),
            beat: None,
            last_roll: None,
            shows_roll: false,
            last_rolls: [None; 4],
        };
        for play in &game.plays()[moment.saturating_sub(ROLLS_REMEMBERED)..moment] {
            if let Some(event) = game.log()[play.records.clone()].first().and_then(|record| record.event()) {
                timeline.follow_die(event);
            }
        }
        Self { shows_roll: position.due() != Some(Due::Roll), ..timeline }
    }

    fn follow_die(&mut self, event: Event) {
        if let Event::Rolled { colour, face, .. } = event {
            (self.last_roll, self.shows_roll) = (Some((colour, face)), true);
            self.last_rolls[colour.index()] = Some(face);
        } else if let Event::TurnPassed { .. } | Event::RollAgain { .. } = event {
            self.shows_roll = false;
        }
    }

    /// Whose turn it seems to be.
    pub fn turn(&self) -> Option<Colour> {
        self.visible.turn
    }

    /// The task that is up, with its place in the log, once its plane has been seen to land.
    pub fn task<'a>(&self, view: View<'a>) -> Option<(usize, Task<'a>)> {
        view.task_record().filter(|&record| self.is_at(record + 1)).zip(view.task())
    }

    /// How many records have been shown, less those of an action that is being shown.
    pub fn settled(&self, game: &Game) -> usize {
        if self.beat.is_some() { game.records_until(self.moment(game)) } else { self.told() }
    }

    pub(super) fn is_rolling(&self) -> bool {
        self.beat.is_some_and(|beat| matches!(beat.event, Event::Rolled { .. }))
    }

    pub fn is_at(&self, records: usize) -> bool {
        self.shown >= records
    }

    /// How many records the log may show. A roll is kept back until the die has come to rest.
    pub fn told(&self) -> usize {
        self.shown + usize::from(self.beat.is_some() && !self.is_rolling())
    }

    /// How many actions have been shown to their end.
    pub fn moment(&self, game: &Game) -> usize {
        game.plays().partition_point(|play| play.records.end <= self.shown)
    }

    /// Only moves that are made elsewhere can come faster than they are shown.
    pub fn lags_behind_others(&self, game: &Game) -> bool {
        game.plays().len() - self.moment(game) > 3
    }

    fn end_beat(&mut self, event: Event) {
        self.beat = None;
        self.visible.follow(event);
        self.follow_die(event);
    }

    /// For a screen that keeps its own time: the start of each beat still to come, with its seconds at
    /// normal speed.
    pub fn beats_to_come(mut self, game: &Game) -> Vec<(Self, f64)> {
        let mut beats = Vec::new();
        for record in &game.log()[self.shown..] {
            if let Some(event) = record.event().filter(|_| !record.undone) {
                let duration = duration(game.rules(), event);
                self.beat = Some(Beat { event, progress: 0.0, start: 0.0, duration });
                beats.extend((duration > 0.0).then_some((self, duration)));
                self.end_beat(event);
            }
            self.shown += 1;
        }
        beats
    }

    /// The same beat, so far on from 0 to 1.
    pub fn part_way(self, progress: f32) -> Self {
        Self { beat: self.beat.map(|beat| Beat { progress, ..beat }), ..self }
    }

    /// Moves on towards `records`, and returns what went by.
    pub fn advance(&mut self, game: &Game, records: usize, now: f64, pace: Pace) -> Vec<Passed> {
        if records == game.log().len() && game.plays().len() - self.moment(game) > MOST_BEHIND {
            *self = Self::at_end(game);
        }
        let mut passed = Vec::new();
        while self.shown < records {
            let record = game.log()[self.shown];
            if let Some(event) = record.event().filter(|_| !record.undone) {
                if pace.waits_for_voice && self.beat.is_none() {
                    break;
                }
                let duration = duration(game.rules(), event);
                let duration = if pace.reduced_motion { duration.min(REDUCED_MOTION_BEAT) } else { duration }
                    * pace.stretch;
                let beat = self.beat.get_or_insert(Beat { event, progress: -1.0, start: now, duration });
                let progress = if now - beat.start >= beat.duration {
                    1.0
                } else {
                    ((now - beat.start) / beat.duration) as f32
                };
                passed.push(Passed {
                    event,
                    from: std::mem::replace(&mut beat.progress, progress),
                    to: progress,
                });
                if progress < 1.0 {
                    break;
                }
                self.end_beat(event);
            }
            self.shown += 1;
        }
        passed
    }
}
