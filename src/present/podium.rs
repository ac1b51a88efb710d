//! The end of a game: everyone on a step, with a kind word.

use super::{Button, Hangar, Keepsake, Presenter};
use crate::game::{Badge, Honour};
use crate::household::{Owner, PersonId};
use crate::picture::{Mood, Present, Sprite};
use crate::referee::View;
use crate::rules::{Colour, Stop};
use crate::text::{Rich, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Finale {
    Race,
    /// The family is home before dark, and stands on one step.
    Home,
    /// The stars are out, and nobody has lost.
    Night,
}

pub(crate) struct Podium {
    pub finale: Finale,
    /// There are none at night.
    pub winners: Vec<Colour>,
    pub title: Rich,
    /// The best first.
    pub steps: Vec<PodiumStep>,
    pub again: Button,
    /// At a stop of the tour.
    pub postcard: Option<Keepsake>,
    pub scenery: Option<Sprite>,
    /// Where [`Button::FlyOn`] leads, if it may be pressed.
    pub next_stop: Option<Keepsake>,
}

/// What this game has brought someone.
pub(crate) struct PodiumGift {
    pub owner: Owner,
    /// Set until it has been opened.
    pub wrapped: Option<Present>,
    /// The box, what was in it, or the album.
    pub keepsake: Keepsake,
}

pub(crate) struct PodiumStep {
    pub place: usize,
    pub colour: Colour,
    pub portrait: Sprite,
    pub honour: String,
    /// This evening's.
    pub wins: usize,
    /// Whose they are, and the badges that this game has earned them.
    pub new_badges: Option<(PersonId, Vec<Badge>)>,
    /// A crew may have several.
    pub gifts: Vec<PodiumGift>,
}

impl Presenter<'_> {
    pub(super) fn podium(self, view: View<'_>) -> Option<Podium> {
        let position = self.game.position();
        let (winners, title) = (position.winners(self.rules()), self.narrator().ending(&position)?);
        let finale = match (self.rules().is_together(), position.is_night()) {
            (false, _) => Finale::Race,
            (true, false) => Finale::Home,
            (true, true) => Finale::Night,
        };
        let step = |(place, colour, honour): (usize, Colour, Honour)| {
            let badges =
                view.person_at(colour).map(|person| (person.id, person.badges_earned_in(self.game.id())));
            PodiumStep {
                place,
                colour,
                portrait: self
                    .faces
                    .portrait(colour, if finale == Finale::Night { Mood::Calm } else { Mood::Glad }),
                // A crew stands there under its colour, so its people are named if there is room.
                honour: match view.crew(colour) {
                    crew @ ([_, _] | [_, _, _] | [_, _, _, _]) => {
                        self.language.all(crew.iter().map(|it| it.name.clone()))
                    }
                    _ => self.narrator().honour(honour),
                },
                wins: if finale == Finale::Race { view.trophies(colour) } else { 0 },
                new_badges: badges.filter(|(_, badges)| !badges.is_empty()),
                gifts: view
                    .owners_at(colour)
                    .into_iter()
                    .filter_map(|owner| self.gift(view, owner))
                    .collect(),
            }
        };
        let postcard = |stop: Stop| Keepsake::postcard(stop, self.language);
        Some(Podium {
            finale,
            winners,
            title,
            steps: self.game.honours().into_iter().map(step).collect(),
            again: Button::PlayAgain,
            postcard: Stop::of(&self.rules().board).map(postcard),
            scenery: self.rules().board.look.and_then(|look| look.place()).map(Sprite::place),
            next_stop: view.next_stop().map(postcard),
        })
    }

    fn gift(self, view: View<'_>, owner: Owner) -> Option<PodiumGift> {
        let (hangar, language) = (Hangar::of(view, owner, self.language)?, self.language);
        let gift = hangar.collection.gifts.iter().find(|gift| gift.game == Some(self.game.id()));
        let (picture, key) = match gift {
            Some(gift) if gift.is_opened => (gift.present.picture(hangar.colour), "hangar-of"),
            Some(_) => (Sprite::gift(), "hangar-open-for"),
            None if hangar.collection.is_complete() => (Sprite::ALBUM, "hangar-album-of"),
            None => return None,
        };
        let keepsake = Keepsake { picture, name: say!(language, key, who = hangar.name) };
        Some(PodiumGift { owner, wrapped: gift.filter(|it| !it.is_opened).map(|it| it.present), keepsake })
    }
}
