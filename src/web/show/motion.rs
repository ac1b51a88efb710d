//! The newest moves as frames for the page to play, from the same flights that the window shows.

use super::parts::{point, pose, rounded};
use crate::engine::{Cause, Event, Outcome, VisibleState};
use crate::game::Game;
use crate::picture::{Placer, SHOT_FIRED, SHOT_LANDS, Sprite, duration};
use crate::rules::Piece;
use serde_json::{Map, Value, json};
use std::time::Duration;

/// At normal speed. The page fills in between them.
const FRAMES_A_SECOND: f64 = 24.0;
/// When more than this has happened at once, only the end of it is played.
const MOST_ACTIONS: usize = 3;
const MOST_BEATS: usize = 24;
/// The page has its podium in place of the window's lap of honour.
const LONGEST_SECONDS: f64 = 1.9;

/// One event as it is shown.
pub(super) struct Beat {
    pub event: Event,
    /// Its place in the log.
    pub record: usize,
    pub before: VisibleState,
    pub time: Duration,
    /// By piece: its poses, evenly spread over the time.
    pub tracks: Value,
    pub flashes: Value,
}

/// For the actions whose records begin at `first_new` or later.
pub(super) fn beats(game: &Game, placer: Placer<'_>, first_new: usize, stretch: f64) -> Vec<Beat> {
    let first = game.plays().partition_point(|play| play.records.start < first_new);
    let first = first.max(game.plays().len().saturating_sub(MOST_ACTIONS));
    let (mut visible, mut shown) = (VisibleState::of(&game.position_at(first)), Vec::new());
    for record in game.plays()[first..].iter().flat_map(|play| play.records.clone()) {
        let Some(event) = game.log()[record].event() else { continue };
        shown.push((event, record, visible, duration(game.rules(), event).min(LONGEST_SECONDS)));
        visible.follow(event);
    }
    shown.retain(|&(.., seconds)| seconds > 0.0);
    let beat = |&(event, record, before, seconds): &(Event, usize, VisibleState, f64)| Beat {
        event,
        record,
        before,
        time: Duration::from_secs_f64(seconds * stretch),
        tracks: tracks(placer, &before, event, (seconds * FRAMES_A_SECOND).ceil() as u16),
        flashes: flashes(placer, &before, event).into(),
    };
    shown[shown.len().saturating_sub(MOST_BEATS)..].iter().map(beat).collect()
}

fn tracks(placer: Placer<'_>, before: &VisibleState, event: Event, frames: u16) -> Value {
    let track = |piece: Piece| {
        let at =
            |frame: u16| placer.moving(before, event, f32::from(frame) / f32::from(frames), piece).map(pose);
        Some((piece.to_string(), (0..=frames).map(at).collect::<Option<Value>>()?))
    };
    placer.rules.pieces().filter_map(track).collect::<Map<String, Value>>().into()
}

/// Pictures that swell and fade over a piece, or fly from one to another, in a part of the beat.
fn flashes(placer: Placer<'_>, before: &VisibleState, event: Event) -> Vec<Value> {
    let flash = |sprite: Sprite, [from, to]: [Piece; 2], during: [f32; 2], cells: f32| {
        let way = [from, to].map(|piece| point(placer.resting(before, piece).ground));
        json!({ "picture": sprite.0, "way": way, "during": during.map(rounded), "size": rounded(cells * placer.map.cell) })
    };
    let over = |piece: Piece, sprite: Sprite| flash(sprite, [piece; 2], [0.0, 0.6], 2.4);
    let tile = |kind: u8| Sprite::tile(placer.rules.kind(kind).picture);
    match event {
        Event::Moved { piece, cause, .. } => match cause {
            Cause::Roll { .. } => Vec::new(),
            Cause::Launch | Cause::ThirdSix => vec![over(piece, Sprite("puff"))],
            Cause::Tile { kind, .. } => vec![over(piece, tile(kind))],
            Cause::Captured { .. } | Cause::Overflown { .. } | Cause::Crashed => {
                vec![over(piece, Sprite("burst"))]
            }
            Cause::Attacked { by, kind } => vec![
                over(by, tile(kind)),
                flash(Sprite("ball"), [by, piece], [SHOT_FIRED, SHOT_LANDS], 0.8),
                flash(Sprite("burst"), [piece; 2], [SHOT_LANDS, 0.85], 2.4),
            ],
        },
        Event::Tile { piece, outcome: Outcome::Gift(item), .. } => vec![over(piece, Sprite::item(item))],
        Event::Tile { piece, kind, .. } => vec![over(piece, tile(kind))],
        Event::Swapped { piece, other, .. } => vec![over(piece, Sprite("swap")), over(other, Sprite("swap"))],
        Event::Shielded { piece } => vec![over(piece, Sprite("shield"))],
        Event::Finished { piece } => vec![over(piece, Sprite("finished"))],
        Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } | Event::Mercy { .. } => Vec::new(),
        Event::Stayed { .. } | Event::RollAgain { .. } | Event::Skipped { .. } => Vec::new(),
        Event::TurnPassed { .. } | Event::Placed { .. } | Event::Won { .. } => Vec::new(),
    }
}
