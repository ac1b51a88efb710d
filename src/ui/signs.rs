//! An event as a row of signs.

use super::rebus::Sign;
use crate::engine::{Cause, Event, Outcome};
use crate::picture::{Mood, Sprite};
use crate::rules::{Colour, Piece, Rules, Step};

/// With the roll that led to it. Empty for what is no news.
pub(super) fn of(rules: &Rules, (roller, face): (Colour, u8), event: Event) -> Vec<Sign> {
    let pilot = |colour: Colour, mood: Mood, picture: &'static str| {
        vec![Sign::Pilot(colour, mood), Sign::Emblem(Sprite(picture))]
    };
    match event {
        Event::Moved { piece, from, to, cause } => move_signs(rules, piece.colour(), (from, to), cause, face),
        Event::Tile { piece, kind, outcome } => tile_signs(rules, piece.colour(), kind, outcome, face),
        Event::Swapped { piece, other, from, to } => {
            let (own, theirs) =
                if to >= from { (Mood::Glad, Mood::Startled) } else { (Mood::Startled, Mood::Glad) };
            [pilot(piece.colour(), own, "swap"), vec![Sign::Pilot(other.colour(), theirs)]].concat()
        }
        Event::Stuck { .. } | Event::ThirdSix => {
            let picture =
                if matches!(event, Event::Stuck { at_home: true, .. }) { "grounded" } else { "stay" };
            vec![Sign::Pilot(roller, Mood::Calm), Sign::Face(roller, face), Sign::Emblem(Sprite(picture))]
        }
        Event::Stayed { colour } => vec![Sign::Pilot(colour, Mood::Calm), Sign::Not(Sprite("swap"))],
        Event::Won { colour } | Event::Placed { colour, .. } => pilot(colour, Mood::Glad, "trophy"),
        Event::Mercy { colour } => pilot(colour, Mood::Glad, "mercy"),
        Event::Skipped { colour } => pilot(colour, Mood::Calm, "sleep"),
        Event::Shielded { piece } => pilot(piece.colour(), Mood::Glad, "shield"),
        Event::Finished { piece } => pilot(piece.colour(), Mood::Glad, "goal"),
        Event::Rolled { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => Vec::new(),
    }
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
