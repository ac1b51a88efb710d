//! The end of a game: everyone on a step, with a kind word.

use super::{Button, Presenter};
use crate::game::{Badge, Honour};
use crate::household::PersonId;
use crate::picture::{Mood, Sprite};
use crate::referee::View;
use crate::rules::Colour;
use crate::text::Rich;

pub(crate) struct Podium {
    /// There is at least one.
    pub winners: Vec<Colour>,
    pub title: Rich,
    /// The best first.
    pub steps: Vec<PodiumStep>,
    pub again: Button,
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
}

impl Presenter<'_> {
    pub(super) fn podium(self, view: View<'_>) -> Option<Podium> {
        let winners = self.game.position().winners(self.rules());
        let title = self.narrator().win(*winners.first()?);
        let step = |(place, colour, honour): (usize, Colour, Honour)| {
            let badges =
                view.person_at(colour).map(|person| (person.id, person.badges_earned_in(self.game.id())));
            PodiumStep {
                place,
                colour,
                portrait: self.faces.portrait(colour, Mood::Glad),
                honour: self.narrator().honour(honour),
                wins: view.wins_this_evening(colour),
                new_badges: badges.filter(|(_, badges)| !badges.is_empty()),
            }
        };
        Some(Podium {
            winners,
            title,
            steps: self.game.honours().into_iter().map(step).collect(),
            again: Button::PlayAgain,
        })
    }
}
