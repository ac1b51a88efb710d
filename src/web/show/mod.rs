//! The table as messages for the page, which knows no rules, no geometry and no words of its own.
//! `page/messages.d.ts` has their shapes.

mod board;
mod motion;
mod offer;
mod parts;
mod still;
mod table;

pub(super) use board::BoardShow;

use super::message::Reaction;
use super::pass::Pass;
use crate::game::{Game, Seats};
use crate::picture::{Face, Mood, Sprite};
use crate::referee::{Awaited, View};
use crate::rules::Colour;
use crate::text::{Language, Narrator, say};
use axum::extract::ws::Utf8Bytes;
use serde_json::{Map, Value, json};
use std::sync::Arc;
use std::time::Duration;
use table::Scene;

/// The page's own words, by their keys.
const WORDS: [&str; 21] = [
    "web-name",
    "web-pick-seat",
    "web-watch",
    "web-done",
    "web-seats",
    "web-sit",
    "web-leave",
    "web-yours",
    "web-your-turn",
    "web-sound",
    "web-book",
    "web-board",
    "web-offline",
    "web-full",
    "title",
    "roll-die",
    "remote-use",
    "play-again",
    "finish-at-once",
    "task-done",
    "log-title",
];

/// What the front end that owns the table adds to it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Staging {
    /// By colour.
    pub faces: [Face; 4],
    /// How many times as long as at normal speed a motion takes.
    pub stretch: f64,
    /// False while someone at the computer is busy with something that a new game would close.
    pub may_start_next: bool,
}

impl Staging {
    fn portrait(&self, colour: Colour, mood: Mood) -> Sprite {
        self.faces[colour.index()].portrait(colour, mood)
    }
}

/// One message in each language. It is worded once, however many pages there are.
#[derive(Clone, PartialEq)]
pub(super) struct InBoth([Utf8Bytes; 2]);

impl InBoth {
    fn of(message: impl Fn(Language) -> Value) -> Self {
        Self([Language::Chinese, Language::English].map(|language| message(language).to_string().into()))
    }

    pub fn get(&self, language: Language) -> Utf8Bytes {
        self.0[language as usize].clone()
    }
}

#[derive(Clone)]
pub(super) struct Shown {
    pub board: Arc<BoardShow>,
    pub table: InBoth,
}

/// Everything that the messages depend on.
#[derive(PartialEq)]
struct Grounds {
    game_number: u64,
    entries: usize,
    seats: Seats,
    awaited: Awaited,
    task: Option<usize>,
    /// By colour: whether a person here plays it, and whether a phone has it.
    taken: [(bool, bool); 4],
    is_unsaved: bool,
    staging: Staging,
}

#[derive(Default)]
pub(super) struct Show {
    last: Option<(Grounds, Shown)>,
    records_shown: usize,
    pub motion_time: Duration,
}

impl Show {
    /// Says whether there is anything new.
    pub fn follow(&mut self, view: View<'_>, pass: &Pass, staging: &Staging) -> bool {
        let game = view.game();
        let grounds = Grounds {
            game_number: view.game_number(),
            entries: game.journal().len(),
            seats: game.seats().clone(),
            awaited: view.awaited(),
            task: view.task_record(),
            taken: Colour::FOUR.map(|seat| (view.is_person_here(seat), pass.seats.contains_key(&seat))),
            is_unsaved: view.save_error().is_some(),
            staging: staging.clone(),
        };
        if self.last.as_ref().is_some_and(|(last, _)| *last == grounds) {
            return false;
        }
        let same_game = self.last.take().filter(|(last, _)| last.game_number == grounds.game_number);
        let first_new = if same_game.is_some() { self.records_shown } else { game.log().len() };
        let kept = same_game.filter(|(last, _)| last.seats == grounds.seats).map(|(_, shown)| shown.board);
        let board = kept.unwrap_or_else(|| Arc::new(BoardShow::of(game)));
        let beats = motion::beats(game, board.placer(game.rules()), first_new, staging.stretch);
        let table =
            InBoth::of(|language| Scene { view, language, board: &board, staging }.table(pass, &beats));
        self.motion_time = beats.iter().map(|beat| beat.time).sum();
        self.records_shown = game.log().len();
        self.last = Some((grounds, Shown { board, table }));
        true
    }

    pub fn shown(&self) -> Option<Shown> {
        self.last.as_ref().map(|(_, shown)| shown.clone())
    }
}

pub(super) fn words(language: Language) -> String {
    let words: Map<String, Value> =
        WORDS.iter().map(|&key| (key.to_owned(), say!(language, key).into())).collect();
    let reaction =
        |it: Reaction| json!({ "reaction": it, "picture": it.picture().0, "text": it.words(language) });
    json!({ "words": words, "reactions": Reaction::ALL.map(reaction) }).to_string()
}

pub(super) fn reaction(game: &Game, reaction: Reaction, seat: Option<Colour>, staging: &Staging) -> InBoth {
    InBoth::of(|language| {
        json!({
            "type": "reaction",
            "picture": reaction.picture().0,
            "face": seat.map(|seat| staging.portrait(seat, reaction.mood()).0),
            "seat": seat,
            "name": seat.map(|seat| Narrator::new(language, game).name(seat)),
            "text": reaction.words(language),
        })
    })
}
