//! Who sits down to a game, and how each of them comes by a colour and a pilot.

use super::{Household, Member, Needs, PersonId};
use crate::game::Player;
use crate::picture::Pilot;
use crate::rules::{Ask, Board, Colour, Difficulty, Step, builtins};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub board: Board,
    pub has_real_die: bool,
    /// The little rules have been asked for, whoever plays.
    pub is_little: bool,
    /// Set for Home before dark.
    pub together: Option<Difficulty>,
    /// It overrules the board's own rule.
    pub ask: Option<Ask>,
    pub answer_seconds: Option<u16>,
    /// Two to four, in the order in which they sat down.
    pub sitters: Vec<Sitter>,
    /// Who had the table, while a class has it.
    pub before_class: Option<Vec<Sitter>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sitter {
    /// As it is typed. Without one, they go by their colour.
    pub name: String,
    /// The person of that name, if the household knows one.
    pub person: Option<PersonId>,
    /// The pilot that they had as a guest, before this name was typed.
    pub was_guest: Option<Pilot>,
    pub player: Player,
    /// A computer's level has just been picked, so a little one's sitting down does not make it gentle.
    pub is_level_chosen: bool,
    /// They overrule a person's own, and replace them when the game starts.
    pub needs: Option<Needs>,
    pub pilot: Pick<Pilot>,
    pub colour: Pick<Colour>,
    pub starts: bool,
    /// It overrules a person's own, and replaces that when the game starts.
    pub deck: Option<String>,
    /// Those who share the seat with them. A class has seats with nobody but mates.
    pub mates: Vec<Member>,
    /// By [`super::game_key`]. They overrule a person's own, and replace them when the game starts.
    pub head_starts: BTreeMap<String, Option<Step>>,
}

/// How firmly a sitter has a colour or a pilot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pick<T> {
    /// They take whatever is usual on the board.
    #[default]
    Open,
    /// They keep it, but a person's own comes first.
    Held(T),
    /// It has been clicked, and becomes the person's own when the game starts.
    Chosen(T),
}

impl<T: Copy> Pick<T> {
    pub fn chosen(self) -> Option<T> {
        if let Self::Chosen(value) = self { Some(value) } else { None }
    }

    pub fn value(self) -> Option<T> {
        if let Self::Held(value) | Self::Chosen(value) = self { Some(value) } else { None }
    }

    pub(super) fn hold(&mut self, value: T) {
        *self = self.chosen().map_or(Self::Held(value), Self::Chosen);
    }
}

impl Sitter {
    /// What was clicked is not the next person's to keep.
    pub(super) fn loosen(&mut self) {
        self.pilot = self.pilot.value().map_or(Pick::Open, Pick::Held);
        self.colour = self.colour.value().map_or(Pick::Open, Pick::Held);
        self.head_starts.clear();
    }

    /// Whether there is anything to know them by.
    pub(super) fn is_somebody(&self) -> bool {
        !self.name.trim().is_empty()
            || self.pilot != Pick::Open
            || self.colour != Pick::Open
            || self.needs.is_some()
            || !self.mates.is_empty()
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            board: builtins()[0].1.clone(),
            has_real_die: false,
            is_little: false,
            together: None,
            ask: None,
            answer_seconds: None,
            sitters: vec![Sitter::default(); 2],
            before_class: None,
        }
    }
}

/// One ground on which a sitter may have a colour.
type Claim<'a> = &'a dyn Fn(&Sitter) -> Option<Colour>;

impl Lineup {
    pub fn class(&self) -> Option<&str> {
        self.sitters.iter().flat_map(|sitter| &sitter.mates).find_map(|mate| mate.class.as_deref())
    }

    /// By sitter. When two people have the same colour, one of them borrows another.
    pub(super) fn colours(&self, household: &Household, board: &Board) -> Vec<Colour> {
        let count = self.sitters.len();
        let own = |sitter: &Sitter| Some(household.person(sitter.person?)?.colour);
        let strongest_first: [Claim<'_>; 4] = [
            &|sitter| sitter.colour.chosen(),
            &|sitter| own(sitter).filter(|&own| sitter.colour == Pick::Held(own)),
            &own,
            &|sitter| sitter.colour.value(),
        ];
        let mut given: Vec<Option<Colour>> = vec![None; count];
        for claim in strongest_first {
            for (seat, wish) in self.sitters.iter().map(claim).enumerate() {
                if given[seat].is_none() && !given.contains(&wish) {
                    given[seat] = wish;
                }
            }
        }
        // Two on a square face each other.
        let across =
            given.iter().flatten().filter(|_| count == 2 && !board.shape.is_road()).map(|it| it.opposite());
        let usual = board.house_for(count).colours.in_turn_order(board.shape, count);
        let spares: Vec<Colour> = across.chain(usual).chain(board.shape.colours(4).iter().copied()).collect();
        for seat in 0..count {
            given[seat] =
                given[seat].or_else(|| spares.iter().copied().find(|&it| !given.contains(&Some(it))));
        }
        given.into_iter().flatten().collect()
    }

    /// By sitter, who have those `colours`. A computer has one too, in case a person takes over.
    pub(super) fn pilots(&self, household: &Household, colours: &[Colour]) -> Vec<Pilot> {
        let own = |sitter: &Sitter| Some(household.person(sitter.person?)?.pilot);
        let settled = |sitter: &Sitter| sitter.pilot.chosen().or(own(sitter)).or(sitter.pilot.value());
        let mut at_table: Vec<Pilot> = self.sitters.iter().filter_map(settled).collect();
        let pilot = |(sitter, &colour): (&Sitter, &Colour)| {
            let is_guest = sitter.name.trim().is_empty() || sitter.was_guest.is_some();
            let spare = if is_guest { Household::guests_pilot } else { Household::spare_pilot };
            let pilot = settled(sitter).unwrap_or_else(|| spare(household, colour, &at_table));
            at_table.push(pilot);
            pilot
        };
        self.sitters.iter().zip(colours).map(pilot).collect()
    }
}
