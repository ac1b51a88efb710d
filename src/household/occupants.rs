//! Who is in each seat of one game, and what that game comes to for them.

use super::{Household, Member, Needs, Owner, PersonId, Posed, Snapshot};
use crate::game::{Badge, Game, Player, Seats};
use crate::picture::{Face, Faces, Mood, Pilot};
use crate::rules::{Colour, Label, Stop, likeness};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

/// What a seat's name leaves out. It never enters a save or the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occupant {
    /// None for a guest or a computer player.
    pub person: Option<PersonId>,
    pub pilot: Pilot,
    /// A guest's. A person has their own.
    pub needs: Needs,
}

impl Occupant {
    pub fn new(person: Option<PersonId>, pilot: Pilot) -> Self {
        Self { person, pilot, needs: Needs::default() }
    }
}

/// By colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Occupants([Option<Occupant>; 4]);

impl Index<Colour> for Occupants {
    type Output = Option<Occupant>;

    fn index(&self, colour: Colour) -> &Self::Output {
        &self.0[colour.index()]
    }
}

impl IndexMut<Colour> for Occupants {
    fn index_mut(&mut self, colour: Colour) -> &mut Self::Output {
        &mut self.0[colour.index()]
    }
}

/// A finished game, as the household counts it.
pub(crate) struct GameResult {
    pub game: u64,
    pub board: Label,
    /// Computer players are left out.
    pub finishers: Vec<Finisher>,
    /// For the [`Evening`].
    pub company: String,
    pub winners: Vec<String>,
    pub snapshot: Snapshot,
}

pub(crate) struct Finisher {
    pub colour: Colour,
    pub name: Option<String>,
    pub occupant: Occupant,
    /// From [`Occupants::who`].
    pub who: String,
    pub has_won: bool,
    pub badges: Vec<Badge>,
}

/// The games that the same players have finished together, with no long break between them.
#[derive(Default)]
pub(crate) struct Evening {
    /// From [`Occupants::company`].
    pub company: String,
    /// The winners, by the game's id.
    pub results: BTreeMap<u64, Vec<String>>,
    /// The same for this evening's games with other players.
    pub in_other_company: BTreeMap<u64, Vec<String>>,
}

impl PersonId {
    /// In an [`Evening`].
    pub fn known_as(self) -> String {
        format!("person {}", self.0)
    }
}

impl Evening {
    /// A company or its winners, once the player who was known as `from` has turned out to be that person.
    pub fn replacing(players: &str, from: &str, into: PersonId) -> String {
        let into = into.known_as();
        let mut all: Vec<&str> = players.lines().map(|who| if who == from { &into } else { who }).collect();
        all.sort();
        all.join("\n")
    }

    /// What the guest of that colour is known as.
    pub fn guest(colour: Colour) -> String {
        format!("guest {colour}")
    }

    /// A guest in another company may have been anyone, so only a person has these.
    pub fn wins_in_other_company(&self, id: PersonId) -> usize {
        let others = self.in_other_company.iter().filter(|(game, _)| !self.results.contains_key(game));
        others.filter(|(_, winners)| winners.contains(&id.known_as())).count()
    }

    pub fn wins(&self, who: &str) -> usize {
        self.results.values().filter(|winners| winners.iter().any(|winner| winner == who)).count()
    }
}

impl Occupants {
    pub fn person(&self, colour: Colour) -> Option<PersonId> {
        self[colour]?.person
    }

    pub fn colour_of(&self, id: PersonId) -> Option<Colour> {
        Colour::FOUR.into_iter().find(|&colour| self.person(colour) == Some(id))
    }

    pub fn pilots(&self) -> Vec<Pilot> {
        self.0.iter().flatten().map(|occupant| occupant.pilot).collect()
    }

    fn or_guest(&self, colour: Colour) -> Occupant {
        self[colour].unwrap_or(Occupant::new(None, Pilot::usual_for(colour)))
    }

    /// None for a computer player.
    pub fn owner(&self, seats: &Seats, colour: Colour) -> Option<Owner> {
        Owner::of(self.person(colour), self.face(seats, colour))
    }

    pub fn face(&self, seats: &Seats, colour: Colour) -> Face {
        Face::of(seats[colour].player, self.or_guest(colour).pilot)
    }

    pub fn faces(&self, seats: &Seats, household: &Household) -> Faces {
        let outfits = Colour::FOUR.map(|colour| household.outfit(self.owner(seats, colour)));
        Faces(Colour::FOUR.map(|colour| self.face(seats, colour)), outfits)
    }

    /// What a seat's player is known by from game to game. A person is the same in any colour.
    pub fn who(&self, game: &Game, colour: Colour) -> String {
        let seat = &game.seats()[colour];
        match (self.person(colour), &seat.name, seat.player) {
            (Some(id), _, Player::Human) => id.known_as(),
            (None, Some(name), Player::Human) => format!("name {}", likeness(name)),
            (None, None, Player::Human) => Evening::guest(colour),
            (_, Some(name), Player::Computer(_)) => format!("computer named {}", likeness(name)),
            (_, None, Player::Computer(_)) => format!("computer {colour}"),
        }
    }

    /// The same for any game between these same players.
    pub fn company(&self, game: &Game) -> String {
        let mut all: Vec<String> =
            game.rules().colours().iter().map(|&colour| self.who(game, colour)).collect();
        all.sort();
        all.join("\n")
    }

    /// A crew's result goes to those of the family who were in it.
    pub fn result_of(&self, game: &Game, crews: &[Vec<Member>; 4], faces: Faces) -> GameResult {
        let (rules, winners) = (game.rules(), game.position().victors(game.rules()));
        let finisher = |&colour: &Colour| Finisher {
            colour,
            name: game.seats()[colour].name.clone(),
            occupant: self.or_guest(colour),
            who: self.who(game, colour),
            has_won: winners.contains(&colour),
            badges: game.badges(colour).collect(),
        };
        let people = rules.colours().iter().filter(|&&colour| game.seats()[colour].player == Player::Human);
        let finishers = |colour: &Colour| -> Vec<Finisher> {
            let of_family = crews[colour.index()].iter().filter(|member| member.class.is_none());
            let member = |member: &Member| Finisher {
                name: Some(member.name.clone()),
                occupant: Occupant::new(None, member.pilot),
                who: format!("name {}", likeness(&member.name)),
                ..finisher(colour)
            };
            if crews[colour.index()].is_empty() {
                vec![finisher(colour)]
            } else {
                of_family.map(member).collect()
            }
        };
        GameResult {
            game: game.id(),
            board: rules.name().clone(),
            finishers: people.flat_map(finishers).collect(),
            company: self.company(game),
            winners: winners.iter().map(|&colour| self.who(game, colour)).collect(),
            snapshot: snapshot_of(game, faces),
        }
    }
}

fn snapshot_of(game: &Game, faces: Faces) -> Snapshot {
    let rules = game.rules();
    let pose = |(place, colour): (usize, Colour)| Posed {
        place: if rules.is_together() { 1 } else { place },
        colour,
        name: game.seats()[colour].name.clone(),
        portraits: [faces.outfit(colour), faces.outfit(colour).without_photo()]
            .map(|outfit| faces.0[colour.index()].dressed(outfit, colour, Mood::Glad).name().to_owned()),
    };
    let Label { zh: board_zh, en: board_en } = rules.name().clone();
    let pilots = game.position().standings(rules).into_iter().map(pose).collect();
    Snapshot { board_zh, board_en, stop: Stop::of(&rules.board), pilots }
}
