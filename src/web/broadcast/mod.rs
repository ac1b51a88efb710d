//! Turns the presenter's scenes into messages for the page, which has no rules, geometry or words of its own.

mod beats;
mod board;
mod parts;
mod table;

pub(super) use board::PageBoard;

use super::messages::{Bubble, ReactionButton, ToPage, Words};
use super::request::Reaction;
use crate::game::Seats;
use crate::picture::Faces;
use crate::present::Timeline;
use crate::referee::{Awaited, View};
use crate::rules::Colour;
use crate::store::pass::Pass;
use crate::text::{Language, Narrator, say};
use axum::extract::ws::Utf8Bytes;
use std::sync::Arc;
use std::time::Duration;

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

/// What the front end that owns the table asks of the phones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnerWishes {
    /// How many times as long as at normal speed a motion takes.
    pub stretch: f64,
    /// False while someone at the computer is busy with something that a new game would close.
    pub may_start_next: bool,
}

/// One message in each language. It is worded once, however many pages there are.
#[derive(Clone, PartialEq)]
pub(super) struct InBoth([Utf8Bytes; 2]);

impl InBoth {
    fn of(message: impl Fn(Language) -> ToPage) -> Self {
        Self([Language::Chinese, Language::English].map(|language| message(language).to_text().into()))
    }

    pub fn get(&self, language: Language) -> Utf8Bytes {
        self.0[language as usize].clone()
    }
}

/// All that a page needs in order to show the table.
#[derive(Clone)]
pub(super) struct Messages {
    pub board: Arc<PageBoard>,
    pub table: InBoth,
}

/// Everything that the messages depend on.
#[derive(PartialEq)]
struct Inputs {
    game_number: u64,
    entries: usize,
    seats: Seats,
    faces: Faces,
    awaited: Awaited,
    task: Option<usize>,
    /// By colour: whether a person here plays it, and whether a phone has it.
    taken: [(bool, bool); 4],
    is_unsaved: bool,
    wishes: OwnerWishes,
}

#[derive(Default)]
pub(super) struct Broadcast {
    last: Option<(Inputs, Messages)>,
    records_sent: usize,
    pub motion_time: Duration,
}

impl Broadcast {
    /// Says whether there is anything new.
    pub fn follow(&mut self, view: View<'_>, pass: &Pass, wishes: OwnerWishes) -> bool {
        let game = view.game();
        let inputs = Inputs {
            game_number: view.game_number(),
            entries: game.journal().len(),
            seats: game.seats().clone(),
            faces: view.faces(),
            awaited: view.awaited(),
            task: view.task_record(),
            taken: Colour::FOUR.map(|seat| (view.is_person_here(seat), pass.seats.contains_key(&seat))),
            is_unsaved: view.save_error().is_some(),
            wishes,
        };
        if self.last.as_ref().is_some_and(|(last, _)| *last == inputs) {
            return false;
        }
        let same_game = self.last.take().filter(|(last, _)| last.game_number == inputs.game_number);
        let first_new = if same_game.is_some() { self.records_sent } else { game.log().len() };
        let kept =
            same_game.filter(|(last, _)| last.seats == inputs.seats).map(|(_, messages)| messages.board);
        let board = kept.unwrap_or_else(|| Arc::new(PageBoard::of(game)));
        let (now, films) = (Timeline::at_end(game), beats::film(view, &board, first_new, wishes.stretch));
        let table = InBoth::of(|language| {
            let presenter = board.presenter(view, &now, language);
            let beats = films.iter().map(|film| film.beat(presenter)).collect();
            ToPage::Table(Box::new(table::table(presenter, view, pass, beats, wishes.may_start_next)))
        });
        self.motion_time = films.iter().map(|film| film.time).sum();
        self.records_sent = game.log().len();
        self.last = Some((inputs, Messages { board, table }));
        true
    }

    pub fn messages(&self) -> Option<Messages> {
        self.last.as_ref().map(|(_, messages)| messages.clone())
    }
}

pub(super) fn words(language: Language) -> Words {
    let button = |reaction: Reaction| ReactionButton {
        reaction,
        picture: reaction.picture().name(),
        text: reaction.words(language),
    };
    Words {
        words: WORDS.map(|key| (key, say!(language, key))).into(),
        reactions: Reaction::ALL.map(button).into(),
    }
}

pub(super) fn reaction(view: View<'_>, reaction: Reaction, seat: Option<Colour>) -> InBoth {
    InBoth::of(|language| {
        ToPage::Reaction(Bubble {
            picture: reaction.picture().name(),
            face: seat.map(|seat| view.faces().portrait(seat, reaction.mood()).name()),
            seat,
            name: seat.map(|seat| Narrator::new(language, view.game()).name(seat)),
            text: reaction.words(language),
        })
    })
}
