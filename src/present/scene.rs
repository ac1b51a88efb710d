//! The whole table at one instant, as data.

use super::{
    Caption, CardButton, Choices, CountCard, Motion, News, PlayerCard, Podium, Presenter, QuestionCard, Sky,
};
use crate::cards::{MAX_CHOICES, letter_of};
use crate::engine::Event;
use crate::game::Decision;
use crate::household::Given;
use crate::picture::{Mood, Sprite};
use crate::referee::{Awaited, CardIntent, HouseholdIntent, Intent, View};
use crate::rules::{Colour, Piece};
use crate::text::{Language, Rich, say};

pub(crate) struct Scene {
    pub turn: Option<Colour>,
    /// Whose seat and die are lit: whoever is up, or still has a task to do.
    pub lit: Option<Colour>,
    /// How many of the log's records may be shown.
    pub told: usize,
    /// Set once everything that has happened has been shown. People and the podium wait for a task too.
    pub awaited: Option<Awaited>,
    pub heading: Option<Heading>,
    pub die: Die,
    /// In turn order.
    pub players: Vec<PlayerCard>,
    pub motion: Motion,
    pub news: Option<News>,
    /// What stands in the news' place while there is none.
    pub between_news: Caption,
    /// It lies over the choices and the podium until it is done.
    pub task: Option<TaskCard>,
    /// It comes once any task is done.
    pub question: Option<QuestionCard>,
    pub count: Option<CountCard>,
    /// Set in a game that is played together.
    pub sky: Option<Sky>,
    pub choices: Option<Choices>,
    pub podium: Option<Podium>,
    /// Set once only computer players are left racing.
    pub finish: Option<Button>,
}

/// Whose turn it is, whose task, or who has won.
pub(crate) struct Heading {
    pub colour: Colour,
    pub portrait: Sprite,
    pub title: Rich,
}

#[derive(Clone, Copy)]
pub(crate) struct Die {
    /// The roll that is being thrown, and how far the throw has got from 0 to 1.
    pub throw: Option<((Colour, u8), f32)>,
    pub last_roll: Option<(Colour, u8)>,
    /// Whether that roll is still being played, so that the die shows it.
    pub shows_roll: bool,
}

pub(crate) struct TaskCard {
    /// Its place in the log.
    pub record: usize,
    pub colour: Colour,
    pub portrait: Sprite,
    pub picture: Sprite,
    pub title: Rich,
    pub text: String,
    /// Once it has been turned over.
    pub back: Option<String>,
    /// It turns the card over, and then puts it away.
    pub next: CardButton,
}

impl TaskCard {
    pub fn is_to_be_turned(&self) -> bool {
        self.next.button != Button::TaskDone
    }
}

/// Something that can be pressed on any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Play(Decision),
    TaskDone,
    PlayAgain,
    /// To the tour's next stop.
    FlyOn,
    FinishAtOnce,
    Undo,
    Hint,
    /// So many cells have been counted out.
    CountTo(u8),
    Card(CardIntent),
}

impl Button {
    /// The one that a phone means by that word, whether or not it may be pressed just now.
    pub fn named(word: &str, view: View<'_>) -> Option<Self> {
        let number = word.strip_prefix("number:").and_then(|number| number.parse().ok()).map(Given::Number);
        let choices = (0..MAX_CHOICES as u8).map(Given::Choice);
        let plays = view.choices().into_iter().map(|choice| Self::Play(choice.decision()));
        plays
            .chain([Self::TaskDone, Self::PlayAgain, Self::FlyOn, Self::FinishAtOnce, Self::Undo, Self::Hint])
            .chain((1..=6).map(Self::CountTo))
            .chain(choices.chain(number).chain([Given::Nothing]).map(Self::give))
            .chain([Self::Card(CardIntent::TurnTask)])
            .find(|button| button.word() == word)
    }

    pub fn word(self) -> String {
        match self {
            Self::Play(decision) => decision.to_string(),
            Self::TaskDone => "done".to_owned(),
            Self::PlayAgain => "again".to_owned(),
            Self::FlyOn => "fly-on".to_owned(),
            Self::FinishAtOnce => "finish".to_owned(),
            Self::Undo => "undo".to_owned(),
            Self::Hint => "hint".to_owned(),
            Self::CountTo(number) => format!("count:{number}"),
            Self::Card(CardIntent::Give(Given::Nothing)) => "turn".to_owned(),
            Self::Card(CardIntent::Give(Given::Choice(place))) => {
                format!("choice:{}", letter_of(place.into()))
            }
            Self::Card(CardIntent::Give(Given::Number(number))) => format!("number:{number}"),
            Self::Card(CardIntent::Skip) => "skip".to_owned(),
            Self::Card(CardIntent::SkipMember) => "skip-member".to_owned(),
            Self::Card(CardIntent::TurnTask) => "turn-task".to_owned(),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Play(decision) => Intent::Play(decision),
            Self::TaskDone => Intent::TaskDone,
            Self::PlayAgain => Intent::PlayAgain,
            Self::FlyOn => HouseholdIntent::FlyOn.into(),
            Self::FinishAtOnce => Intent::FinishAtOnce,
            Self::Undo => Intent::Undo,
            Self::Hint => Intent::Hint,
            Self::CountTo(number) => Intent::CountTo(number),
            Self::Card(intent) => Intent::Card(intent),
        }
    }

    /// A choice has a [card](super::ChoiceCard) that says more.
    pub fn picture_and_label(self, language: Language) -> (Sprite, String) {
        let (picture, key) = match self {
            Self::Play(_) => (Sprite::DIE, "roll-die"),
            Self::TaskDone => (Sprite::FINISHED, "task-done"),
            Self::PlayAgain => (Sprite::BUTTON_AGAIN, "play-again"),
            Self::FlyOn => (Sprite::TAKE_OFF, "tour-fly-on"),
            Self::FinishAtOnce => (Sprite::FAST_FORWARD, "finish-at-once"),
            Self::Undo => (Sprite::BUTTON_UNDO, "menu-undo"),
            Self::Hint => (Sprite::BUTTON_HINT, "menu-hint"),
            Self::Card(CardIntent::Give(_) | CardIntent::TurnTask) => (Sprite::TURN_OVER, "card-turn"),
            Self::Card(CardIntent::Skip) => (Sprite::DECK, "card-skip"),
            Self::Card(CardIntent::SkipMember) => (Sprite::CREW, "card-skip-member"),
            Self::CountTo(number) => return (Sprite::COUNT, say!(language, "count-next", number = number)),
        };
        (picture, say!(language, key))
    }
}

impl Scene {
    pub fn player(&self, colour: Colour) -> Option<&PlayerCard> {
        self.players.iter().find(|player| player.colour == colour)
    }
}

impl Presenter<'_> {
    pub fn scene(self) -> Scene {
        let timeline = self.timeline;
        let settled = self.view.filter(|_| timeline.is_at(self.game.log().len()));
        let (awaited, task, news) = (settled.map(View::awaited), self.task(), self.news());
        let count = self.count();
        Scene {
            turn: timeline.visible.turn,
            lit: task.as_ref().map(|task| task.colour).or(timeline.visible.turn),
            told: timeline.told(),
            heading: self.heading(task.as_ref()),
            die: self.die(),
            players: self.players(news.as_ref(), awaited.as_ref()),
            motion: self.motion(),
            between_news: count.as_ref().map_or_else(|| self.between_news(), |count| count.caption.clone()),
            count,
            question: settled.filter(|_| task.is_none()).and_then(|view| self.question(view)),
            sky: self.sky(),
            choices: settled.and_then(|view| self.choices(view)),
            podium: settled.and_then(|view| self.podium(view)),
            finish: self.view.filter(|view| view.may_finish_at_once()).map(|_| Button::FinishAtOnce),
            awaited: awaited
                .filter(|it| task.is_none() || !matches!(it, Awaited::Person(_) | Awaited::Nothing)),
            news,
            task,
        }
    }

    fn heading(self, task: Option<&TaskCard>) -> Option<Heading> {
        let narrator = self.narrator();
        let position = self.game.position();
        let (colour, mood, title) = match (task, self.timeline.visible.turn) {
            (Some(task), ..) => (task.colour, Mood::Glad, task.title.clone()),
            (None, Some(colour)) if let Some(helped) = self.helped_by(colour) => {
                (colour, Mood::Calm, narrator.turn_for(colour, helped))
            }
            (None, Some(colour)) => (colour, Mood::Calm, narrator.turn(colour)),
            (None, None) if position.is_night() => {
                (self.rules().first(), Mood::Glad, say!(self.language, "news-night").into())
            }
            (None, None) => {
                (*position.winners(self.rules()).first()?, Mood::Glad, narrator.ending(&position)?)
            }
        };
        Some(Heading { colour, portrait: self.faces.portrait(colour, mood), title })
    }

    /// Whose planes that colour moves, once its own have been seen to finish.
    pub(super) fn helped_by(self, colour: Colour) -> Option<Colour> {
        let timeline = self.timeline;
        let is_still_finishing = timeline.beat.is_some_and(|beat| {
            matches!(beat.event, Event::Finished { piece } if piece.colour() == colour)
                || matches!(beat.event, Event::Won { .. } | Event::RoundEnded { .. } | Event::NightFell)
                || matches!(beat.event, Event::TurnPassed { .. } | Event::Skipped { .. })
        });
        let is_passing_goal = timeline.hops.is_some_and(|(piece, _)| piece.colour() == colour);
        let helped = timeline
            .visible
            .helped_by(self.rules(), colour)
            .filter(|_| !is_still_finishing && !is_passing_goal)?;
        // Another colour may have become the last in the middle of the move.
        Some(self.piece_in_motion().map_or(helped, Piece::colour)).filter(|&helped| helped != colour)
    }

    pub(super) fn piece_in_motion(self) -> Option<Piece> {
        let of_beat = self.timeline.beat.and_then(|beat| {
            let (Event::Moved { piece, .. } | Event::Tile { piece, .. } | Event::Finished { piece }) =
                beat.event
            else {
                return None;
            };
            Some(piece).filter(|_| self.rules().is_together())
        });
        of_beat.or(self.timeline.hops.map(|(piece, _)| piece))
    }

    fn die(self) -> Die {
        let throw = self.timeline.beat.and_then(|beat| {
            let Event::Rolled { colour, face, remote } = beat.event else { return None };
            Some(((colour, face), if remote || self.reduced_motion { 1.0 } else { beat.progress }))
        });
        Die { throw, last_roll: self.timeline.last_roll, shows_roll: self.timeline.shows_roll }
    }

    fn task(self) -> Option<TaskCard> {
        let (record, task) = self.timeline.task(self.view?)?;
        let is_turned = self.view?.is_task_turned();
        let next = if task.back.is_some() && !is_turned {
            Button::Card(CardIntent::TurnTask)
        } else {
            Button::TaskDone
        };
        Some(TaskCard {
            record,
            colour: task.colour,
            portrait: self.faces.portrait(task.colour, Mood::Glad),
            picture: Sprite::tile(task.tile.picture),
            title: self.narrator().whose_task(task),
            text: self.language.label(task.text).to_owned(),
            back: task.back.filter(|_| is_turned).map(|back| self.language.label(back).to_owned()),
            next: CardButton::of(next, self.language),
        })
    }
}
