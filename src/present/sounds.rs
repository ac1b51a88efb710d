//! The sound that goes with each moment of an event.

use super::timeline::Passed;
use crate::engine::{Cause, Event, Outcome};
use crate::picture::{Noise, SHOT_FIRED, SHOT_LANDS, TILE_FIRES, route};
use crate::rules::{Picture, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Roll,
    /// The hum of a flight of so many cells.
    Engine(usize),
    /// Each cell that a plane passes is a little higher than the last.
    Cell(usize),
    Bounce,
    Swoosh,
    Splash,
    Launch,
    Tile(Picture),
    Capture,
    Nothing,
    Chime,
    Win,
    Fireworks,
    Lullaby,
    Toy(Noise),
    /// A present shakes, and its lid flies off.
    Unwrap,
}

pub(crate) fn cues(rules: &Rules, passed: Passed) -> impl Iterator<Item = Cue> {
    let tile = |kind: u8| Cue::Tile(rules.kind(kind).picture);
    let timed = match passed.event {
        Event::Moved { .. } if let Some(number) = passed.counted => vec![(0.0, Cue::Cell(number.into()))],
        Event::Rolled { remote: false, .. } => vec![(0.0, Cue::Roll)],
        Event::Moved { from, to, cause, .. } => match cause {
            Cause::Launch => vec![(0.0, Cue::Launch)],
            Cause::Roll { turned } => {
                let steps = route(from, turned, to);
                let cells = steps.len() - 1;
                let passing =
                    |cell: usize| if Some(steps[cell]) == turned { Cue::Bounce } else { Cue::Cell(cell) };
                let notes = (1..=cells).map(|cell| (cell as f32 / cells as f32, passing(cell)));
                notes.chain([(0.0, Cue::Engine(cells))]).collect()
            }
            Cause::Tile { kind, .. } => vec![(TILE_FIRES / 2.0, tile(kind))],
            Cause::Attacked { kind, .. } if rules.kind(kind).picture == Picture::Pistol => {
                vec![(SHOT_FIRED, tile(kind)), (SHOT_LANDS, Cue::Splash)]
            }
            Cause::Attacked { .. } => {
                vec![(SHOT_FIRED, Cue::Tile(Picture::Cannon)), (SHOT_LANDS, Cue::Capture)]
            }
            Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed | Cause::ThirdSix => {
                vec![(0.0, Cue::Capture)]
            }
        },
        // A weapon is heard when it is fired, not when it is picked up.
        Event::Tile { kind, outcome: Outcome::Offer, .. } if rules.kind(kind).effect.dilemma().is_none() => {
            vec![(0.0, Cue::Chime)]
        }
        Event::Tile { outcome: Outcome::NoTarget | Outcome::GiftWithheld, .. } => vec![(0.0, Cue::Nothing)],
        Event::Tile { kind, outcome: Outcome::RollAgain, .. }
            if rules.kind(kind).picture == Picture::Cannon =>
        {
            vec![(0.1, Cue::Fireworks)]
        }
        Event::Tile { kind, outcome: Outcome::RollAgain, .. }
            if rules.kind(kind).picture == Picture::Pistol =>
        {
            vec![(0.2, Cue::Splash), (0.6, Cue::Chime)]
        }
        Event::NightFell => vec![(0.0, Cue::Lullaby)],
        Event::RoundEnded { .. } | Event::Answered { is_right: false, .. } => Vec::new(),
        Event::Asked { .. } => vec![(0.0, Cue::Tile(Picture::Task))],
        Event::Answered { is_right: true, .. } => vec![(0.0, Cue::Chime)],
        Event::Bell { .. } => vec![(0.0, Cue::Chime), (0.2, Cue::Chime), (0.55, Cue::Win)],
        Event::Tile { kind, .. } => vec![(0.0, tile(kind))],
        Event::Swapped { .. } => vec![(0.0, Cue::Swoosh)],
        Event::Stuck { .. } | Event::ThirdSix | Event::Skipped { .. } => vec![(0.0, Cue::Nothing)],
        Event::Rolled { remote: true, .. } | Event::Shielded { .. } | Event::Finished { .. } => {
            vec![(0.0, Cue::Chime)]
        }
        Event::Mercy { .. } => vec![(0.0, Cue::Chime)],
        Event::Placed { .. } => vec![(0.0, Cue::Win)],
        Event::Won { .. } => vec![(0.0, Cue::Launch), (0.55, Cue::Win)],
        Event::Stayed { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. } => Vec::new(),
    };
    timed.into_iter().filter(move |&(point, _)| passed.includes(point)).map(|(_, cue)| cue)
}
