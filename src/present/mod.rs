//! What the table looks and sounds like, for any screen: a `View` and a time in, a [`Scene`] out.
//!
//! This is the only place that decides how an `Event` is shown. The window paints a scene, and the
//! phones' server sends it. Each lays it out in its own way.

mod choices;
mod counting;
mod effects;
mod hangar;
mod idea;
mod news;
mod particles;
mod planes;
mod players;
mod podium;
mod pointers;
mod preview;
mod question;
mod scene;
mod sky;
mod sounds;
mod speech;
#[cfg(test)]
mod tests;
mod timeline;
mod tunes;

pub(crate) use choices::{ChoiceCard, Choices};
pub(crate) use counting::CountCard;
pub(crate) use effects::Mark;
pub(crate) use hangar::{AlbumPage, BadgeCard, Hangar, Keepsake, Postcard, Shelved, postcards};
pub(crate) use news::{Caption, News, picture_of_swing};
pub(crate) use particles::Particles;
pub(crate) use planes::{Motion, Plane};
pub(crate) use players::PlayerCard;
pub(crate) use podium::{Finale, Podium, PodiumGift, PodiumStep};
pub(crate) use preview::CloseUp;
pub(crate) use question::{CardButton, CardChoice, QuestionCard};
pub(crate) use scene::{Button, Die, Scene, TaskCard};
pub(crate) use sky::Sky;
pub(crate) use sounds::{Cue, cues};
pub(crate) use speech::{Choosing, Commentary, Line, Speaker, Speech};
#[cfg(feature = "web")]
pub(crate) use timeline::Cursor;
pub(crate) use timeline::{Pace, Passed, Timeline};
pub(crate) use tunes::Tune;

use crate::game::{Game, Record};
use crate::picture::{Faces, Look, Placer};
use crate::referee::View;
use crate::rules::Rules;
use crate::text::{Language, Narrator};

/// One game, as it is being shown on one screen at one instant.
#[derive(Clone, Copy)]
pub(crate) struct Presenter<'a> {
    pub game: &'a Game,
    /// None in a replay, where nobody is awaited.
    pub view: Option<View<'a>>,
    pub timeline: &'a Timeline,
    pub faces: Faces,
    /// By colour: whether that seat's phone is away.
    pub away: [bool; 4],
    pub language: Language,
    /// The board as that screen has laid it out.
    pub placer: Placer<'a>,
    pub look: &'a Look,
    pub reduced_motion: bool,
}

impl<'a> Presenter<'a> {
    /// A crew goes by the name of the member who is seen to be up.
    pub fn narrator(self) -> Narrator<'a> {
        self.narrator_at(self.timeline.moment(self.game))
    }

    /// For a row of the log, which names whoever was up then.
    pub fn narrator_of(self, row: &[Record]) -> Narrator<'a> {
        self.narrator_at(row.first().map_or(0, Record::moment_before))
    }

    fn narrator_at(self, moment: usize) -> Narrator<'a> {
        Narrator::new(self.language, self.game)
            .calling(self.view.map(|view| view.members_named(moment)).unwrap_or_default())
    }

    fn rules(self) -> &'a Rules {
        self.game.rules()
    }
}
