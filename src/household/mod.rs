//! The people who play at this computer, what they have won, and how they like to play.
//!
//! This is only data and its rules. `store` keeps it on disk, and the referee owns it.

mod asked;
mod collection;
mod crews;
mod lineup;
mod occupants;
mod person;
mod roster;
#[cfg(test)]
mod roster_tests;
mod setup;
mod setup_classes;
mod setup_crews;
mod setup_rules;
#[cfg(test)]
mod tests;

pub(crate) use asked::{AskedCard, Given, Learner, Miss};
pub(crate) use collection::{
    Collection, Gift, HangarChange, MOST_FOR_EARLIER_GAMES, Owner, Posed, Snapshot, Spot,
};
pub(crate) use crews::{Arrangement, Lesson, MAX_CREW, Member};
pub(crate) use lineup::{Lineup, Pick, Sitter};
pub(crate) use occupants::{Evening, Finisher, GameResult, Occupant, Occupants};
pub(crate) use person::{Deed, First, Needs, Person, PersonId, Score};
pub(crate) use roster::{Candidate, Newcomer};
pub(crate) use setup::{SeatChange, Setup, SetupChange};
pub(crate) use setup_crews::CrewChange;

use crate::picture::Pilot;
use crate::rules::{Board, Colour, builtins, likeness};
use std::collections::BTreeMap;

/// How a game's house rules differ from its board's, as keys and values.
pub(crate) type RuleChanges = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Household {
    /// Those who played last come first.
    pub people: Vec<Person>,
    /// Who last went by each name that has been changed, by its likeness.
    pub former_names: BTreeMap<String, PersonId>,
    /// The results of those who gave no name.
    pub guests: BTreeMap<Colour, Score>,
    /// By [`game_key`].
    pub house_rules: BTreeMap<String, RuleChanges>,
    /// The last game that was set up, if there has been one.
    pub lineup: Option<Lineup>,
    /// Each one's pupils, by its name. They are not among the people.
    pub classes: BTreeMap<String, Vec<Member>>,
    /// By class.
    pub lessons: BTreeMap<String, Lesson>,
    /// The child lock.
    pub is_locked: bool,
    pub collections: BTreeMap<Owner, Collection>,
    /// The pilots of guests who have collected something, and have since been given a name.
    pub named_pilots: Vec<Pilot>,
    /// A grown-up has opened every stop.
    pub is_tour_open: bool,
}

/// A built-in game's name in commands, or else the board's own name, which outlasts a change of tiles.
fn game_key(board: &Board) -> String {
    let builtin = builtins().iter().find(|(_, known)| known == board);
    builtin.map_or_else(|| format!("board {}", board.name.zh), |(name, _)| (*name).to_owned())
}

impl Household {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// However the name is typed.
    pub fn named(&self, name: &str) -> Option<&Person> {
        let wanted = likeness(name);
        self.people.iter().find(|person| !wanted.is_empty() && person.likeness == wanted)
    }

    /// Someone who was known by that id and name, and may since have been renamed or joined to another.
    /// The id alone will not do, since the household's file may have been replaced.
    pub fn recognise(&self, id: Option<PersonId>, name: &str) -> Option<&Person> {
        let now = self.named(name);
        let before = self.former_names.get(&likeness(name)).and_then(|&id| self.person(id));
        match id.map(|id| self.person(id)) {
            Some(Some(person)) => now.into_iter().chain(before).find(|it| it.id == person.id),
            Some(None) => before.or(now),
            None => now,
        }
    }

    /// The person whom a member of a crew is, under that name or a former one. A pupil is none.
    pub fn person_behind(&self, member: &Member) -> Option<&Person> {
        let former = || self.person(*self.former_names.get(&likeness(&member.name))?);
        self.named(&member.name).or_else(former).filter(|_| member.class.is_none())
    }

    fn sitter_for(&self, member: Member) -> Sitter {
        let person = self.person_behind(&member);
        let needs = member
            .is_little
            .map(|is_little| Needs { is_little, ..person.map(|it| it.needs).unwrap_or_default() });
        Sitter {
            person: person.map(|it| it.id),
            name: member.name,
            deck: member.deck,
            needs,
            ..Sitter::default()
        }
    }

    /// With the name and the pilot that they have now.
    pub fn as_now(&self, member: &Member) -> Member {
        match self.person_behind(member) {
            Some(person) => Member { name: person.name.clone(), pilot: person.pilot, ..member.clone() },
            None => member.clone(),
        }
    }

    /// The one that fewest people have.
    pub fn spare_colour(&self) -> Colour {
        let owners =
            |&colour: &Colour| self.people.iter().filter(|it| it.is_offered && it.colour == colour).count();
        Colour::FOUR.into_iter().min_by_key(owners).unwrap_or(Colour::Red)
    }

    /// A child without a name knows her things by her animal, so it stays hers when someone else picks it too.
    pub fn guests_pilot(&self, colour: Colour, at_table: &[Pilot]) -> Pilot {
        let usual = Pilot::usual_for(colour);
        let gifts = &self.collection(Owner::Guest(usual)).gifts;
        let is_hers = gifts.iter().any(|gift| gift.is_opened || gift.game.is_some())
            && !self.named_pilots.contains(&usual);
        let owners = self.people.iter().filter(|it| it.is_listed() && it.pilot == usual).count();
        let has_other_guest = at_table.iter().filter(|&&it| it == usual).count() > owners;
        if is_hers && !has_other_guest { usual } else { self.spare_pilot(colour, at_table) }
    }

    /// For someone who has none. It is the colour's usual one unless that is somebody's already, and
    /// never one of those `at_table`.
    pub fn spare_pilot(&self, colour: Colour, at_table: &[Pilot]) -> Pilot {
        let usual = Pilot::usual_for(colour);
        let is_owned = |pilot: Pilot| self.people.iter().any(|it| it.is_listed() && it.pilot == pilot);
        // The other colours' own come last, since their guests may want them.
        let (of_colours, others) = Pilot::ALL.split_at(Colour::FOUR.len());
        let free = [&usual].into_iter().chain(others).chain(of_colours).filter(|it| !at_table.contains(it));
        free.copied().min_by_key(|&pilot| is_owned(pilot)).unwrap_or(usual)
    }
}
