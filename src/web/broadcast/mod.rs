//! Turns the presenter's scenes into messages for the page, which has no rules, geometry or words of its own.

mod beats;
mod board;
mod cards;
mod hangar;
mod parts;
mod people;
mod table;

pub(super) use board::{PageBoard, thumbnail};
pub(super) use hangar::hangar;

use super::messages::{Bubble, PilotButton, ReactionButton, ToPage, Words};
use super::request::Reaction;
use super::seating::{Company, Listed, Seating, Standing, moment_of_card};
use crate::game::{Decision, Seats};
use crate::picture::{Face, Faces, Mood, Pilot};
use crate::present::{Cursor, Presenter, Timeline};
use crate::referee::{Awaited, Count, Hint, View};
use crate::rules::Colour;
use crate::store::pass::Phone;
use crate::text::{Language, Narrator, say};
use axum::extract::ws::Utf8Bytes;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

/// The page's own words, by their keys.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "title", "roll-die", "remote-use", "offer-roll", "play-again", "finish-at-once", "task-done",
    "log-title", "menu-undo", "menu-hint", "setup-who", "setup-which", "setup-start",
    "setup-pilots", "setup-name-hint", "phones-here", "web-name", "web-who", "web-pick-seat", "web-watch",
    "web-watching", "web-take-seat", "web-done", "web-seats", "web-sit", "web-leave", "web-yours",
    "web-your-turn", "web-sound", "web-book", "web-board", "web-this-is-me", "web-play-for", "web-play-too",
    "web-take-place", "web-move-here", "web-swap", "web-ask-swap", "web-swap-asked", "web-asks-swap",
    "web-stay", "web-not-me", "web-change", "web-more-faces", "web-save", "web-next-game", "web-next-begun",
    "web-own-rules", "web-add", "web-remove", "web-back", "web-tap-again",
    "web-lift", "count-finish", "web-whose-name", "web-is-this-you", "web-someone-else", "web-new-name", "web-no-phone", "web-score",
    "web-offline", "web-unreachable", "web-blocked", "web-stopped", "web-full", "card-check", "card-rub-out",
    "hangar-mine",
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
    pub games: Arc<[Listed]>,
    /// What each phone is told of itself, and what one that is nobody is.
    yours: HashMap<Phone, InBoth>,
    strangers: InBoth,
}

impl Messages {
    pub fn you(&self, phone: &Phone) -> &InBoth {
        self.yours.get(phone).unwrap_or(&self.strangers)
    }
}

/// Everything that the messages depend on.
#[derive(PartialEq)]
struct Inputs {
    game_number: u64,
    entries: usize,
    seats: Seats,
    faces: Faces,
    awaited: Awaited,
    task: (Option<usize>, bool),
    /// The question's moment, and when its time runs out.
    card: (Option<String>, Option<Duration>),
    members: [Option<String>; 4],
    count: Option<Count>,
    is_locked: bool,
    /// How many presents each player has yet to open.
    wrapped: Vec<usize>,
    /// Whether a hint is coming, and what it says.
    hint: (bool, Option<Decision>),
    company: Company,
    standings: HashMap<Phone, Standing>,
    is_unsaved: bool,
    wishes: OwnerWishes,
}

#[derive(Default)]
pub(super) struct Broadcast {
    last: Option<(Inputs, Messages)>,
    sent: Cursor,
    pub motion_time: Duration,
}

impl Broadcast {
    /// Says whether there is anything new.
    pub fn follow(&mut self, view: View<'_>, seating: &Seating, wishes: OwnerWishes) -> bool {
        let game = view.game();
        let inputs = Inputs {
            game_number: view.game_number(),
            entries: game.journal().len(),
            seats: game.seats().clone(),
            faces: view.faces(),
            awaited: view.awaited(),
            task: (view.task_record(), view.is_task_turned()),
            card: (moment_of_card(view), view.question().and_then(|it| it.timer).map(|(end, _)| end)),
            members: view.members_named(game.plays().len()).map(|name| name.map(str::to_owned)),
            count: view.count(),
            is_locked: view.household().is_locked,
            wrapped: view
                .travellers()
                .into_iter()
                .map(|it| view.household().collection(it).wrapped().count())
                .collect(),
            hint: (
                view.hint() == Hint::Coming,
                if let Hint::Given(advice) = view.hint() { Some(advice.best) } else { None },
            ),
            company: seating.company(view, wishes.may_start_next),
            standings: seating.standings(view),
            is_unsaved: view.save_error().is_some(),
            wishes,
        };
        if self.last.as_ref().is_some_and(|(last, _)| *last == inputs) {
            return false;
        }
        let same_game = self.last.take().filter(|(last, _)| last.game_number == inputs.game_number);
        let now = Timeline::at_rest(game, view.count());
        let sent = if same_game.is_some() { self.sent } else { now.cursor() };
        let kept =
            same_game.filter(|(last, _)| last.seats == inputs.seats).map(|(_, messages)| messages.board);
        let board = kept.unwrap_or_else(|| Arc::new(PageBoard::of(game)));
        let films = beats::film(view, &board, sent, wishes.stretch);
        let table = InBoth::of(|language| {
            let away = inputs.company.chairs.map(|chair| chair.is_away);
            let presenter = Presenter { away, ..board.presenter(view, &now, language) };
            let beats = films.iter().map(|film| film.beat(presenter)).collect();
            ToPage::Table(Box::new(table::table(presenter, view, &inputs.company, &seating.games, beats)))
        });
        // Someone who sits down in the middle of a move does not cut it short.
        if self.sent != now.cursor() {
            self.motion_time = films.iter().map(|film| film.time).sum();
        }
        self.sent = now.cursor();
        let yours =
            inputs.standings.iter().map(|(phone, it)| (phone.clone(), people::you(view, it))).collect();
        let (games, strangers) = (seating.games.clone(), people::you(view, &Standing::default()));
        self.last = Some((inputs, Messages { board, table, games, yours, strangers }));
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
    let pilot = |&pilot: &Pilot| PilotButton {
        pilot,
        portrait: Face::Person(pilot).portrait(Colour::Red, Mood::Calm).name(),
        text: say!(language, &format!("pilot-{pilot}")),
    };
    Words {
        words: WORDS.iter().map(|&key| (key, say!(language, key))).collect(),
        pilots: Pilot::ALL.iter().map(pilot).collect(),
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
