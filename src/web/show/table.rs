//! The message that every page gets whenever anything has changed. It is whole in itself, so a page
//! that has missed some needs only the latest.

use super::motion::Beat;
use super::parts::{rich, sign};
use super::{BoardShow, Staging};
use crate::engine::{Cause, Due, Event, VisibleState};
use crate::game::{Honour, Player, Record};
use crate::picture::{Mood, Placer, Sprite, signs};
use crate::referee::{Awaited, View};
use crate::rules::{Colour, Rules};
use crate::text::{Language, Narrator, say, starts_row};
use crate::web::pass::Pass;
use crate::web::room::{may_play_again, moment_of, moment_of_task};
use serde_json::{Value, json};

const LOG_ROWS: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub view: View<'a>,
    pub language: Language,
    pub board: &'a BoardShow,
    pub staging: &'a Staging,
}

impl<'a> Scene<'a> {
    pub fn rules(self) -> &'a Rules {
        self.view.game().rules()
    }

    pub fn narrator(self) -> Narrator<'a> {
        Narrator::new(self.language, self.view.game())
    }

    pub fn placer(self) -> Placer<'a> {
        self.board.placer(self.rules())
    }

    pub fn table(self, pass: &Pass, beats: &[Beat]) -> Value {
        let (view, game) = (self.view, self.view.game());
        json!({
            "type": "table",
            "moment": moment_of(game),
            "seats": self.rules().colours().iter().map(|&seat| self.seat(pass, seat)).collect::<Value>(),
            "mayRename": view.may_rename(),
            "beats": beats.iter().map(|beat| self.beat(beat)).collect::<Value>(),
            "still": self.still(&VisibleState::of(&game.position()), game.log().len()),
            "isMidMove": game.position().due().is_some_and(|due| due != Due::Roll),
            "offer": self.offer(),
            "task": self.task(),
            "mayFinish": view.may_finish_at_once(),
            "trouble": self.trouble(),
            "ending": self.ending(),
            "log": self.log(),
        })
    }

    fn seat(self, pass: &Pass, colour: Colour) -> Value {
        let (language, player) = (self.language, self.view.game().seats()[colour].player);
        let is_open = self.view.is_person_here(colour);
        let is_free = is_open && !pass.seats.contains_key(&colour);
        let note = match player {
            _ if is_free => say!(language, "web-free"),
            _ if is_open => say!(language, "web-on-phone"),
            Player::Human => say!(language, "web-elsewhere"),
            Player::Computer(_) => language.player(player),
        };
        json!({
            "colour": colour,
            "name": self.narrator().name(colour),
            "face": self.staging.portrait(colour, Mood::Calm).0,
            "isOpen": is_open,
            "isFree": is_free,
            "note": note,
            "team": (self.rules().partner(colour) != colour).then(|| self.rules().allied(colour, self.rules().colours()[0])),
        })
    }

    fn beat(self, beat: &Beat) -> Value {
        // A roll is no news until the die has stopped, nor a flight or a shot until it is known where it has led.
        let is_undecided = matches!(
            beat.event,
            Event::Rolled { .. } | Event::Moved { cause: Cause::Roll { .. } | Cause::Attacked { .. }, .. }
        );
        let throw =
            if let Event::Rolled { colour, face, .. } = beat.event { Some((colour, face)) } else { None };
        json!({
            "milliseconds": beat.time.as_millis() as u64,
            "still": self.still(&beat.before, beat.record + usize::from(!is_undecided)),
            "throw": throw,
            "tracks": beat.tracks,
            "flashes": beat.flashes,
        })
    }

    fn task(self) -> Option<Value> {
        let task = self.view.task()?;
        Some(json!({
            "moment": moment_of_task(self.view)?,
            "record": self.view.task_record()?,
            "colour": task.colour,
            "face": self.staging.portrait(task.colour, Mood::Glad).0,
            "picture": Sprite::tile(task.tile.picture).0,
            "title": rich(self.narrator().whose_task(task.colour)),
            "text": self.language.label(task.text),
        }))
    }

    /// A cause could name a file on the computer, so only the computer's own screen gives it.
    fn trouble(self) -> Option<Value> {
        match self.view.awaited() {
            Awaited::Paused(_) => Some(say!(self.language, "web-paused").into()),
            Awaited::Person(_) | Awaited::Computer(_) | Awaited::Peer(_) | Awaited::Nothing => {
                self.view.save_error().map(|_| say!(self.language, "web-not-saved").into())
            }
        }
    }

    fn ending(self) -> Option<Value> {
        let (game, narrator) = (self.view.game(), self.narrator());
        let winners = game.position().winners(game.rules());
        let title = narrator.win(*winners.first()?);
        let step = |(place, colour, honour): (usize, Colour, Honour)| {
            json!({
                "place": place,
                "colour": colour,
                "face": self.staging.portrait(colour, if place == 1 { Mood::Glad } else { Mood::Calm }).0,
                "name": narrator.name(colour),
                "honour": narrator.honour(honour),
                "wins": self.view.wins_this_evening(colour),
            })
        };
        Some(json!({
            "winners": winners,
            "title": rich(title),
            "podium": game.honours().into_iter().map(step).collect::<Value>(),
            "mayPlayAgain": may_play_again(self.view) && self.staging.may_start_next,
        }))
    }

    /// The last rows, the oldest first.
    fn log(self) -> Value {
        let log = self.view.game().log();
        let mut first = log.len();
        let row = |records: &[Record]| {
            first -= records.len();
            json!({
                "first": first,
                "sign": sign(self.staging, signs::of_row(self.rules(), records)),
                "text": rich(self.narrator().marked_row(records)),
            })
        };
        let rows = log.chunk_by(|previous, record| !starts_row(previous, record));
        let newest_first: Vec<Value> = rows.rev().take(LOG_ROWS).map(row).collect();
        newest_first.into_iter().rev().collect()
    }
}
