//! What has just happened, as a row of signs. It is the news until the next roll.

use super::TableView;
use super::rebus::Sign;
use super::timeline::{Beat, Timeline};
use crate::engine::{Cause, Event, Outcome};
use crate::game::Game;
use crate::picture::{Mood, SHOT_LANDS, Sprite};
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

    fn of(rules: &Rules, timeline: &Timeline, (roller, face): (Colour, u8), event: Event) -> Option<Self> {
        let step_of = |piece: Piece| timeline.visible.step(piece);
        let first_step = |colour: Colour| rules.pieces_of(colour).map(step_of).max().unwrap_or(HOME);
        let pilot = |colour: Colour, mood: Mood, picture: &'static str| {
            vec![Sign::Pilot(colour, mood), Sign::Emblem(Sprite(picture))]
        };
        let (colour, step, signs) = match event {
            Event::Moved { piece, from, to, cause } => {
                let step = if let Cause::Launch | Cause::Roll { .. } = cause { to } else { from };
                (piece.colour(), step, move_signs(rules, piece.colour(), (from, to), cause, face))
            }
            Event::Tile { piece, kind, outcome } => {
                (piece.colour(), step_of(piece), tile_signs(rules, piece.colour(), kind, outcome, face))
            }
            Event::Swapped { piece, other, from, to } => {
                let (own, theirs) =
                    if to >= from { (Mood::Glad, Mood::Startled) } else { (Mood::Startled, Mood::Glad) };
                (
                    piece.colour(),
                    from,
                    [pilot(piece.colour(), own, "swap"), vec![Sign::Pilot(other.colour(), theirs)]].concat(),
                )
            }
            Event::Stuck { .. } | Event::ThirdSix => {
                let picture =
                    if matches!(event, Event::Stuck { at_home: true, .. }) { "grounded" } else { "stay" };
                let signs = vec![
                    Sign::Pilot(roller, Mood::Calm),
                    Sign::Face(roller, face),
                    Sign::Emblem(Sprite(picture)),
                ];
                (roller, first_step(roller), signs)
            }
            Event::Stayed { colour } => {
                (colour, first_step(colour), vec![Sign::Pilot(colour, Mood::Calm), Sign::Not(Sprite("swap"))])
            }
            Event::Won { colour } => (colour, rules.goal(), pilot(colour, Mood::Glad, "trophy")),
            Event::Placed { colour, .. } => (colour, rules.goal(), pilot(colour, Mood::Glad, "trophy")),
            Event::Mercy { colour } => (colour, HOME, pilot(colour, Mood::Glad, "mercy")),
            Event::Skipped { colour } => (colour, first_step(colour), pilot(colour, Mood::Calm, "sleep")),
            Event::Shielded { piece } => {
                (piece.colour(), step_of(piece), pilot(piece.colour(), Mood::Glad, "shield"))
            }
            Event::Finished { piece } => {
                (piece.colour(), rules.goal(), pilot(piece.colour(), Mood::Glad, "goal"))
            }
            Event::Rolled { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => return None,
        };
        Some(Self { event, colour, step, signs })
    }

    /// Whether somebody else is up by now.
    pub fn is_past(&self, table: &TableView<'_>) -> bool {
        table
            .roller()
            .is_some_and(|up| !matches!(self.signs.first(), Some(&Sign::Pilot(own, _)) if own == up))
    }

    pub fn mood_of(&self, colour: Colour) -> Mood {
        let mood = |sign: &Sign| {
            if let Sign::Pilot(own, mood) = *sign { (own == colour).then_some(mood) } else { None }
        };
        self.signs.iter().find_map(mood).unwrap_or(Mood::Calm)
    }
}

/// A flight is no news until it is known where it has led, nor a hit until the shot has landed.
fn is_undecided(beat: Beat) -> bool {
    let Event::Moved { cause, .. } = beat.event else { return false };
    let is_aiming = matches!(cause, Cause::Attacked { .. }) && beat.progress < SHOT_LANDS;
    is_aiming || matches!(cause, Cause::Roll { .. })
}

fn move_signs(rules: &Rules, colour: Colour, (from, to): (Step, Step), cause: Cause, face: u8) -> Vec<Sign> {
    let (cells, startled) = (Sign::Cells(to - from), Sign::Pilot(colour, Mood::Startled));
    let tile = |kind: u8| Sign::Emblem(Sprite::tile(rules.kind(kind).picture));
    let burst = Sign::Emblem(Sprite("burst"));
    match cause {
        Cause::Launch => {
            vec![Sign::Pilot(colour, Mood::Glad), Sign::Face(colour, face), Sign::Emblem(Sprite("take-off"))]
        }
        Cause::Roll { turned: None } => {
            vec![
                Sign::Pilot(colour, Mood::Calm),
                Sign::Face(colour, face),
                Sign::Plane(Piece::of(colour, 0), None),
            ]
        }
        Cause::Roll { turned: Some(_) } => {
            vec![startled, Sign::Face(colour, face), Sign::Emblem(Sprite("bounce"))]
        }
        Cause::Tile { kind, .. } if to > from => vec![Sign::Pilot(colour, Mood::Glad), tile(kind), cells],
        Cause::Tile { kind, .. } => vec![startled, tile(kind), cells],
        Cause::Attacked { by, kind } => vec![Sign::Pilot(by.colour(), Mood::Glad), tile(kind), startled],
        Cause::Captured { by } | Cause::Overflown { by } => {
            vec![Sign::Pilot(by.colour(), Mood::Glad), burst, startled]
        }
        Cause::Crashed => vec![burst, startled],
        Cause::ThirdSix => vec![startled, Sign::Face(colour, face), Sign::Detail(Sprite("grounded"))],
    }
}

fn tile_signs(rules: &Rules, colour: Colour, kind: u8, outcome: Outcome, face: u8) -> Vec<Sign> {
    let (mood, more) = match outcome {
        Outcome::MissTurn(_) => (Mood::Startled, Some(Sign::Detail(Sprite("sleep")))),
        Outcome::RollAgain => (Mood::Glad, Some(Sign::Detail(Sprite("button-again")))),
        Outcome::Gift(item) => (Mood::Glad, Some(Sign::Detail(Sprite::item(item)))),
        Outcome::Safe | Outcome::Offer => (Mood::Glad, None),
        Outcome::Overshoot => (Mood::Calm, Some(Sign::Face(colour, face))),
        Outcome::GiftWithheld | Outcome::NoTarget | Outcome::Barred => (Mood::Calm, None),
    };
    [Sign::Pilot(colour, mood), Sign::Emblem(Sprite::tile(rules.kind(kind).picture))]
        .into_iter()
        .chain(more)
        .collect()
}
