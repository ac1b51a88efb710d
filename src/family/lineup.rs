//! From who has sat down to a game that can start: their colours, their faces and its rules.

use super::{Family, MOST_PEOPLE, Person, game_key};
use crate::error::{Error, Result};
use crate::game::{Player, Seat, Seats};
use crate::picture::{Face, Pilot};
use crate::referee::Plan;
use crate::rules::{Board, Colour, Colours, First, Rules, Step};
use serde::Serialize;
use std::collections::BTreeMap;

/// One of the next game's players. What they have not chosen comes from the person of that name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Sitter {
    /// As it is typed. Without one, they go by their colour.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub player: Player,
    pub pilot: Option<Pilot>,
    pub colour: Option<Colour>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub starts: bool,
    /// By [`game_key`]. It stays with the player, whatever their colour.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub head_start: BTreeMap<String, Step>,
    /// Whether the name has been typed since the last game, and so may only be passing through a known one.
    #[serde(skip)]
    pub is_newly_named: bool,
}

impl Family {
    /// A known person's name is spelt as in their records, however it was typed.
    fn seat(&self, sitter: &Sitter) -> Seat {
        let name = self.person(&sitter.name).map_or(sitter.name.trim(), |person| &person.name);
        Seat { name: Some(name.to_owned()).filter(|name| !name.is_empty()), player: sitter.player }
    }

    /// By sitter. A colour chosen just now comes before a favourite, and the rest get the usual ones.
    pub fn colours(&self, board: &Board) -> Vec<Colour> {
        let count = self.sitters.len();
        let mut given: Vec<Option<Colour>> = vec![None; count];
        let favourite = |sitter: &Sitter| self.person(&sitter.name)?.colour;
        let chosen = self.sitters.iter().map(|sitter| sitter.colour).enumerate();
        for (seat, wish) in chosen.chain(self.sitters.iter().map(favourite).enumerate()) {
            if given[seat].is_none() && !given.contains(&wish) {
                given[seat] = wish;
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

    /// Whoever had that colour gets a spare one. The other people with names keep theirs, but two on
    /// a square go on facing each other.
    pub fn choose_colour(&mut self, board: &Board, seat: usize, colour: Colour) {
        let others_stay = self.sitters.len() > 2 || board.shape.is_road();
        for (other, had) in self.colours(board).into_iter().enumerate() {
            let name = &self.sitters[other].name;
            let has_no_wish = !name.is_empty() && self.person(name).is_none_or(|it| it.colour.is_none());
            if others_stay && has_no_wish {
                self.sitters[other].colour = Some(had);
            }
            self.sitters[other].colour.take_if(|own| *own == colour);
        }
        self.sitters[seat].colour = Some(colour);
    }

    /// Typing over a known name seats someone else, who has none of that person's choices.
    pub fn rename(&mut self, seat: usize, name: String) {
        let known = |name: &str| self.person(name).map(|person| person.name.clone());
        let was = known(&self.sitters[seat].name).filter(|_| !self.sitters[seat].is_newly_named);
        let is_same_person = was.is_some() && was == known(&name);
        if was.is_some() && !is_same_person {
            self.sitters[seat] = Sitter { player: self.sitters[seat].player, ..Sitter::default() };
        }
        (self.sitters[seat].name, self.sitters[seat].is_newly_named) = (name, !is_same_person);
    }

    pub fn face(&self, seat: usize, colour: Colour) -> Face {
        let sitter = &self.sitters[seat];
        match (sitter.player, sitter.pilot) {
            (Player::Human, Some(pilot)) => Face::Person(pilot),
            _ => self.face_at(&self.seat(sitter), colour, None),
        }
    }

    /// Where the game's own rules would have that seat begin, if not at home.
    pub fn usual_start(&self, board: &Board, seat: usize) -> Option<Step> {
        self.house(board).head_start.of(self.colours(board)[seat])
    }

    /// A sitter's own, if it is any help under these rules.
    pub fn head_start(&self, board: &Board, seat: usize) -> Option<Step> {
        let step = self.sitters[seat].head_start.get(&game_key(board)).copied();
        step.filter(|&step| step < board.shape.goal() && Some(step) > self.usual_start(board, seat))
    }

    pub fn set_head_start(&mut self, board: &Board, seat: usize, step: Option<Step>) {
        let head_start = &mut self.sitters[seat].head_start;
        match step {
            Some(step) => head_start.insert(game_key(board), step),
            None => head_start.remove(&game_key(board)),
        };
    }

    pub fn rules(&self, board: &Board) -> Result<Rules> {
        let (colours, mut house) = (self.colours(board), self.house(board));
        house.colours = Colours::of(&colours);
        for (seat, &colour) in colours.iter().enumerate() {
            if self.sitters[seat].starts {
                house.first = First(Some(colour));
            }
            if let Some(step) = self.head_start(board, seat) {
                house.head_start = house.head_start.with(colour, Some(step));
            }
        }
        Rules::new(board.clone(), house.fitted(board.shape, colours.len()), colours.len())
    }

    /// The names are as typed, and unchecked.
    pub fn seats(&self, board: &Board) -> Seats {
        let mut seats = Seats::default();
        for (sitter, colour) in self.sitters.iter().zip(self.colours(board)) {
            seats[colour] = self.seat(sitter);
        }
        seats
    }

    /// What is wrong with a seat's name, as it stands.
    pub fn name_fault(&self, board: &Board, seat: usize) -> Option<Error> {
        let colours = self.colours(board);
        self.seats(board).check_new_name(&colours, colours[seat], &self.seat(&self.sitters[seat]).name?).err()
    }

    pub fn plan(&self, board: &Board) -> Result<Plan> {
        let (rules, seats) = (self.rules(board)?, self.seats(board));
        let colours = rules.colours().to_vec();
        let names: Vec<Option<&str>> = colours.iter().map(|&colour| seats[colour].name.as_deref()).collect();
        let seated = |plan: Plan, &colour: &Colour| plan.with_player(colour, seats[colour].player);
        colours.iter().fold(Plan::new(rules), seated).with_names(&names)
    }

    /// The person who sat down first stays at this computer, whatever their colour.
    pub fn plan_to_host(&self, board: &Board) -> Result<Plan> {
        let seated = self.sitters.iter().zip(self.colours(board));
        let people = seated.filter(|(sitter, _)| sitter.player == Player::Human).map(|(_, colour)| colour);
        Ok(people.skip(1).fold(self.plan(board)?, Plan::with_guest))
    }

    /// For trying a board out: with its own rules and number of players, and as many of the sitters as fit.
    pub fn plan_as_drawn(mut self, board: &Board) -> Result<Plan> {
        self.rules.clear();
        self.sitters.resize(board.players, Sitter::default());
        self.sitters.iter_mut().for_each(|sitter| sitter.head_start.clear());
        self.plan(board)
    }

    /// Remembers everyone at the table who has a name, with the face that they have now.
    pub fn remember_sitters(&mut self, board: &Board) {
        for (seat, colour) in self.colours(board).into_iter().enumerate().rev() {
            let (Some(name), Face::Person(pilot)) =
                (self.seat(&self.sitters[seat]).name, self.face(seat, colour))
            else {
                continue;
            };
            let favourite = self.sitters[seat].colour.or_else(|| self.person(&name)?.colour);
            self.forget(&name);
            self.people.insert(0, Person { name, pilot: Some(pilot), colour: favourite });
        }
        self.people.truncate(MOST_PEOPLE);
        self.sitters.iter_mut().for_each(|sitter| sitter.is_newly_named = false);
    }
}
