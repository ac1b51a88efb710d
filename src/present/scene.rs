//! The whole table at one instant, as data.

use super::{Caption, Choices, Motion, News, PlayerCard, Podium, Presenter};
use crate::engine::Event;
use crate::game::Decision;
use crate::picture::{Mood, Sprite};
use crate::referee::{Awaited, Intent, View};
use crate::rules::Colour;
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
    pub done: Button,
}

/// Something that can be pressed on any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Play(Decision),
    TaskDone,
    PlayAgain,
    FinishAtOnce,
}

impl Button {
    /// The one that a phone means by that word, whether or not it may be pressed just now.
    pub fn named(word: &str, view: View<'_>) -> Option<Self> {
        let plays = view.choices().into_iter().map(|choice| Self::Play(choice.decision()));
        plays
            .chain([Self::TaskDone, Self::PlayAgain, Self::FinishAtOnce])
            .find(|button| button.word() == word)
    }

    pub fn word(self) -> String {
        match self {
            Self::Play(decision) => decision.to_string(),
            Self::TaskDone => "done".to_owned(),
            Self::PlayAgain => "again".to_owned(),
            Self::FinishAtOnce => "finish".to_owned(),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Play(decision) => Intent::Play(decision),
            Self::TaskDone => Intent::TaskDone,
            Self::PlayAgain => Intent::PlayAgain,
            Self::FinishAtOnce => Intent::FinishAtOnce,
        }
    }

    /// A choice has a [card](super::ChoiceCard) that says more.
    pub fn picture_and_label(self, language: Language) -> (Sprite, String) {
        let (picture, key) = match self {
            Self::Play(_) => (Sprite::DIE, "roll-die"),
            Self::TaskDone => (Sprite::FINISHED, "task-done"),
            Self::PlayAgain => (Sprite::BUTTON_AGAIN, "play-again"),
            Self::FinishAtOnce => (Sprite::FAST_FORWARD, "finish-at-once"),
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
        Scene {
            turn: timeline.visible.turn,
            lit: task.as_ref().map(|task| task.colour).or(timeline.visible.turn),
            told: timeline.told(),
            heading: self.heading(task.as_ref()),
            die: self.die(),
            players: self.players(news.as_ref(), awaited.as_ref()),
            motion: self.motion(),
            between_news: self.between_news(),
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
        let winner = self.game.position().winners(self.rules()).first().copied();
        let (colour, mood, title) = match (task, self.timeline.visible.turn, winner) {
            (Some(&TaskCard { colour, .. }), ..) => {
                (colour, Mood::Glad, say!(self.language, "news-task", who = narrator.who(colour)).into())
            }
            (None, Some(colour), _) if self.flies_for_partner(colour) => {
                (colour, Mood::Calm, narrator.turn_for_partner(colour))
            }
            (None, Some(colour), _) => (colour, Mood::Calm, narrator.turn(colour)),
            (None, None, winner) => (winner?, Mood::Glad, narrator.win(winner?)),
        };
        Some(Heading { colour, portrait: self.faces.portrait(colour, mood), title })
    }

    fn flies_for_partner(self, colour: Colour) -> bool {
        let (rules, timeline) = (self.rules(), self.timeline);
        let is_still_finishing = timeline.beat.is_some_and(|beat| {
            matches!(beat.event, Event::Finished { piece } if piece.colour() == colour)
                || matches!(beat.event, Event::TurnPassed { .. } | Event::Won { .. })
        });
        rules.house.teams.is_on()
            && !is_still_finishing
            && rules.pieces_of(colour).all(|piece| timeline.visible.step(piece) == rules.goal())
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
        Some(TaskCard {
            record,
            colour: task.colour,
            portrait: self.faces.portrait(task.colour, Mood::Glad),
            picture: Sprite::tile(task.tile.picture),
            title: self.narrator().whose_task(task.colour),
            text: self.language.label(task.text).to_owned(),
            done: Button::TaskDone,
        })
    }
}
