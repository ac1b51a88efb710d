//! Plays the game's events one after another, so that the picture catches up with the game.

use crate::engine::{Cause, Event, Outcome, VisibleState};
use crate::game::Game;
use crate::rules::{Carry, Colour, Rules, Step};

const HOP: f64 = 0.15;
/// With reduced motion nothing travels, but each event still gets long enough to be noticed.
const REDUCED_MOTION_BEAT: f64 = 0.3;
/// Past this backlog, as after a time minimised in a network game, the picture jumps ahead.
const MOST_BEHIND: usize = 60;

#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub stretch: f64,
    pub reduced_motion: bool,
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

pub(super) struct Timeline {
    /// How many of the log's records have been shown to their end.
    shown: usize,
    /// Everything as it was before the beat.
    pub visible: VisibleState,
    pub beat: Option<Beat>,
    pub last_roll: Option<(Colour, u8)>,
}

/// A stretch of one event that has just gone by, for whatever must happen at a point in it.
#[derive(Clone, Copy)]
pub(super) struct Passed {
    pub event: Event,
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
        let roll = |event: Event| {
            if let Event::Rolled { colour, face, .. } = event { Some((colour, face)) } else { None }
        };
        let mut earlier = game.plays()[..moment].iter().rev();
        let last_roll = earlier.find_map(|play| roll(game.log()[play.records.clone()].first()?.event()?));
        Self {
            shown: game.records_until(moment),
            visible: VisibleState::of(&game.position_at(moment)),
            beat: None,
            last_roll,
        }
    }

    pub fn is_at(&self, records: usize) -> bool {
        self.shown >= records
    }

    /// How many records the log may show. A roll is kept back until the die has come to rest.
    pub fn told(&self) -> usize {
        self.shown + usize::from(self.beat.is_some_and(|beat| !matches!(beat.event, Event::Rolled { .. })))
    }

    /// How many actions have been shown to their end.
    pub fn moment(&self, game: &Game) -> usize {
        game.plays().partition_point(|play| play.records.end <= self.shown)
    }

    /// Moves on towards `records`, and returns what went by.
    pub fn advance(&mut self, game: &Game, records: usize, now: f64, pace: Pace) -> Vec<Passed> {
        if records == game.log().len() && game.plays().len() - self.moment(game) > MOST_BEHIND {
            *self = Self::at_end(game);
        }
        // A guest on a slow setting must not fall ever further behind a fast host.
        let hurry =
            if game.sharing().is_some() && game.plays().len() - self.moment(game) > 3 { 0.4 } else { 1.0 };
        let mut passed = Vec::new();
        while self.shown < records {
            let record = game.log()[self.shown];
            if let Some(event) = record.event().filter(|_| !record.undone) {
                let duration = duration(game.rules(), event);
                let duration = if pace.reduced_motion { duration.min(REDUCED_MOTION_BEAT) } else { duration }
                    * pace.stretch
                    * hurry;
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
                self.beat = None;
                self.visible.follow(event);
                if let Event::Rolled { colour, face, .. } = event {
                    self.last_roll = Some((colour, face));
                }
            }
            self.shown += 1;
        }
        passed
    }
}

/// Every step that a count touches, from first to last.
pub(super) fn route(from: Step, turned: Option<Step>, to: Step) -> Vec<Step> {
    let leg =
        |from: Step, to: Step| (1..=(to - from).abs()).map(move |along| from + along * (to - from).signum());
    let turn = turned.unwrap_or(to);
    [from].into_iter().chain(leg(from, turn)).chain(leg(turn, to)).collect()
}

/// In seconds, at normal speed.
fn duration(rules: &Rules, event: Event) -> f64 {
    match event {
        Event::Rolled { remote, .. } => {
            if remote {
                0.25
            } else {
                0.5
            }
        }
        Event::Moved { from, to, cause: Cause::Roll { turned }, .. } => {
            HOP * (route(from, turned, to).len() - 1) as f64
        }
        Event::Moved { cause: Cause::Launch, .. } => 0.55,
        Event::Moved { cause: Cause::Tile { kind, .. }, .. }
            if matches!(rules.kind(kind).effect.carry(), Some(Carry::FlightTo(_))) =>
        {
            1.1
        }
        Event::Moved { cause: Cause::Attacked { .. }, .. } => 1.2,
        Event::Moved {
            cause:
                Cause::Tile { .. }
                | Cause::Captured { .. }
                | Cause::Overflown { .. }
                | Cause::Crashed
                | Cause::ThirdSix,
            ..
        }
        | Event::Swapped { .. } => 0.85,
        Event::Tile { outcome: Outcome::Offer, .. } | Event::Stuck { .. } => 0.35,
        Event::Tile { .. } | Event::Shielded { .. } | Event::Skipped { .. } | Event::ThirdSix => 0.65,
        Event::Finished { .. } => 0.5,
        Event::Stayed { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } | Event::Won { .. } => 0.0,
    }
}
