//! What has just happened, as a row of signs. It is the news until the next roll.

use super::TableView;
use super::timeline::{Beat, Timeline};
use crate::engine::{Cause, Event};
use crate::game::Game;
use crate::picture::{Mood, SHOT_LANDS, Sign, signs};
use crate::rules::{Colour, HOME, Piece, Rules, Step};

pub(super) struct News {
    pub event: Event,
    /// Whom it is about, and the step where it happened.
    pub colour: Colour,
    pub step: Step,
    pub signs: Vec<Sign>,
}

impl News {
    /// The newest of what has been shown since the last roll.
    pub fn latest(game: &Game, timeline: &Timeline) -> Option<Self> {
        /// Far more than one roll can bring about.
        const LOOK_BACK: usize = 200;
        let roll = timeline.last_roll.filter(|_| !timeline.is_rolling())?;
        let last_play = game.plays().partition_point(|play| play.records.start < timeline.told());
        let end = game.records_until(last_play).min(timeline.told());
        let told = game.log()[..end].iter().rev().take(LOOK_BACK).filter(|record| !record.undone);
        let mut events = told
            .filter_map(|record| record.event())
            .take_while(|event| !matches!(event, Event::Rolled { .. }));
        if timeline.beat.is_some_and(is_undecided) {
            events.next();
        }
        // Once all is still, a bump is bigger news than whatever followed it.
        let bump = events.clone().find(|event| event.is_capture()).filter(|_| timeline.beat.is_none());
        bump.into_iter().chain(events).find_map(|event| Self::of(game.rules(), timeline, roll, event))
    }

    fn of(rules: &Rules, timeline: &Timeline, roll: (Colour, u8), event: Event) -> Option<Self> {
        let where_is = |piece: Piece| (piece.colour(), timeline.visible.step(piece));
        let foremost = |colour: Colour| {
            (colour, rules.pieces_of(colour).map(|piece| timeline.visible.step(piece)).max().unwrap_or(HOME))
        };
        let (colour, step) = match event {
            Event::Moved { piece, to, cause: Cause::Launch | Cause::Roll { .. }, .. } => (piece.colour(), to),
            Event::Moved { piece, from, .. } | Event::Swapped { piece, from, .. } => (piece.colour(), from),
            Event::Tile { piece, .. } | Event::Shielded { piece } | Event::Finished { piece } => {
                where_is(piece)
            }
            Event::Stuck { .. } | Event::ThirdSix => foremost(roll.0),
            Event::Stayed { colour } | Event::Skipped { colour } => foremost(colour),
            Event::Mercy { colour } => (colour, HOME),
            Event::Won { colour } | Event::Placed { colour, .. } => (colour, rules.goal()),
            Event::Rolled { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => return None,
        };
        Some(Self { event, colour, step, signs: signs::of(rules, roll, event) })
    }

    /// Whether somebody else is up by now.
    pub fn is_past(&self, table: &TableView<'_>) -> bool {
        table
            .roller()
            .is_some_and(|up| !matches!(self.signs.first(), Some(&Sign::Pilot(own, _)) if own == up))
    }

    pub fn mood_of(&self, colour: Colour) -> Mood {
        signs::mood_in(&self.signs, colour)
    }
}

/// A flight is no news until it is known where it has led, nor a hit until the shot has landed.
fn is_undecided(beat: Beat) -> bool {
    let Event::Moved { cause, .. } = beat.event else { return false };
    let is_aiming = matches!(cause, Cause::Attacked { .. }) && beat.progress < SHOT_LANDS;
    is_aiming || matches!(cause, Cause::Roll { .. })
}
