//! The row of faces in New game. A tap seats or unseats one, and whatever is tapped there is a game to start.

use super::{Needs, Occupants, Owner, Person, PersonId, Pick, Setup, Sitter};
use crate::error::{Result, error};
use crate::game::{Game, Level, Player};
use crate::picture::{Face, Pilot};
use crate::rules::{Colour, likeness};

/// Someone who could sit down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Newcomer {
    Person(PersonId),
    /// A guest who has stood up, by their place on the bench.
    Benched(usize),
    Guest,
    Robot,
}

/// One face of the row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    /// Their seat, or else how they would take one.
    pub seat: std::result::Result<usize, Newcomer>,
    pub person: Option<PersonId>,
    /// Empty for someone who goes by their face.
    pub name: String,
    pub face: Face,
    pub colour: Colour,
    pub needs: Needs,
    /// None for a robot, a crew of pupils, or one more guest who is nobody yet.
    pub owner: Option<Owner>,
    /// Their seat and their place in its crew, if they are in one.
    pub in_crew: Option<(usize, usize)>,
}

const ROBOT: Player = Player::Computer(Level::Normal);

impl Setup {
    /// People, guests, robots and one more guest. Nobody changes places by sitting down or standing up.
    pub fn roster(&self) -> Vec<Candidate> {
        let colours = self.colours();
        let seated = |seat: usize| Candidate {
            seat: Ok(seat),
            person: self.sitters()[seat].person,
            name: self.sitters()[seat].name.trim().to_owned(),
            face: self.face(seat),
            colour: colours[seat],
            needs: self.needs(seat),
            owner: self
                .owner(seat)
                .filter(|_| self.crew(seat).is_empty() || self.sitters()[seat].person.is_some()),
            in_crew: (!self.crew(seat).is_empty()).then_some((seat, 0)),
        };
        let all_seated = || (0..colours.len()).map(seated);
        let person = |person: &Person| {
            let is_offered = person.is_offered && !self.forgotten.contains(&person.id);
            let standing = || self.standing(Newcomer::Person(person.id)).filter(|_| is_offered);
            all_seated().find(|it| it.person == Some(person.id)).or_else(standing)
        };
        let (mut robots, mut guests): (Vec<Candidate>, Vec<Candidate>) =
            all_seated().filter(|it| it.person.is_none()).partition(|it| matches!(it.face, Face::Robot(_)));
        let benched = (0..self.bench.len()).filter(|&place| self.bench[place].person.is_none());
        guests.extend(benched.filter_map(|place| self.standing(Newcomer::Benched(place))));
        guests.sort_by_key(|guest| Pilot::ALL.iter().position(|&pilot| Face::Person(pilot) == guest.face));
        if robots.is_empty() {
            robots.extend(self.standing(Newcomer::Robot));
        }
        let one_more = self.standing(Newcomer::Guest).filter(|_| guests.len() < Colour::FOUR.len());
        let mut people: Vec<Candidate> = self.household.people.iter().filter_map(person).collect();
        people.sort_by_key(|it| it.person.map(|PersonId(id)| id));
        people.into_iter().chain(guests).chain(robots).chain(one_more).collect()
    }

    /// Those who have sat down, whose postcards open the tour's stops.
    pub fn travellers(&self) -> Vec<Owner> {
        let seated = self.roster().into_iter().filter(|it| it.seat.is_ok() || it.in_crew.is_some());
        seated.filter_map(|it| it.owner).collect()
    }

    fn standing(&self, newcomer: Newcomer) -> Option<Candidate> {
        let sitter = self.sitter_for(newcomer)?;
        let person = sitter.person.and_then(|id| self.household.person(id));
        let taken = self.colours();
        let spare = self.board().shape.colours(4).iter().copied().find(|colour| !taken.contains(colour));
        let pilot = sitter.pilot.chosen().or(person.map(|it| it.pilot)).or(sitter.pilot.value());
        let robot = Face::Robot(if self.is_little() { Level::Gentle } else { Level::Normal });
        let in_crew = person.and_then(|person| self.crew_of(&person.name));
        Some(Candidate {
            seat: Err(newcomer),
            in_crew,
            person: sitter.person,
            face: pilot.map_or(robot, Face::Person),
            owner: Owner::of(sitter.person, pilot.map_or(robot, Face::Person))
                .filter(|_| newcomer != Newcomer::Guest),
            colour: in_crew
                .map(|(seat, _)| taken[seat])
                .or(person.map(|it| it.colour))
                .or(sitter.colour.value())
                .or(spare)
                .unwrap_or(Colour::Blue),
            needs: sitter.needs.or(person.map(|it| it.needs)).unwrap_or_default(),
            name: sitter.name,
        })
    }

    fn sitter_for(&self, newcomer: Newcomer) -> Option<Sitter> {
        Some(match newcomer {
            Newcomer::Person(id) => {
                let benched = self.bench.iter().find(|sitter| sitter.person == Some(id)).cloned();
                let name = self.household.person(id)?.name.clone();
                Sitter { name, person: Some(id), ..benched.unwrap_or_default() }
            }
            Newcomer::Benched(place) => self.bench.get(place)?.clone(),
            Newcomer::Guest => {
                let benched = self.bench.iter().filter_map(|sitter| sitter.pilot.value());
                let in_row: Vec<Pilot> = self.pilots().into_iter().chain(benched).collect();
                let mut guest = Sitter::default();
                guest.pilot.hold(self.household.spare_pilot(Colour::Yellow, &in_row));
                guest
            }
            Newcomer::Robot => Sitter { player: ROBOT, ..Sitter::default() },
        })
    }

    /// A guest is known by a face alone, so it must not change with the colours.
    fn hold_faces(&mut self) {
        let pilots = self.pilots();
        for (sitter, pilot) in self.lineup.sitters.iter_mut().zip(pilots) {
            if sitter.player == Player::Human && sitter.person.is_none() {
                sitter.pilot.hold(pilot);
            }
        }
        self.hold(|_, sitter| sitter.player == Player::Human);
    }

    pub(super) fn sit(&mut self, newcomer: Newcomer) -> Result<()> {
        // Whoever taps a face of the family has finished with the class.
        if let (Newcomer::Person(id), Some(_)) = (newcomer, self.lineup.class()) {
            self.change_crews(super::CrewChange::Disband)?;
            if self.sitters().iter().any(|sitter| sitter.person == Some(id)) {
                return Ok(());
            }
        }
        let is_seated =
            |new: &Sitter| new.person.is_some() && self.sitters().iter().any(|it| it.person == new.person);
        let sitter = self.sitter_for(newcomer).filter(|it| !is_seated(it));
        let sitter = sitter.ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
        self.hold_faces();
        if std::mem::take(&mut self.has_filler) {
            self.lineup.sitters.pop();
        } else if self.sitters().len() == Colour::FOUR.len() {
            return Err(error!(NotAvailable, "error-table-full"));
        }
        match newcomer {
            Newcomer::Person(id) => self.bench.retain(|benched| benched.person != Some(id)),
            Newcomer::Benched(place) => drop(self.bench.remove(place)),
            Newcomer::Guest | Newcomer::Robot => {}
        }
        self.lineup.sitters.push(sitter);
        Ok(())
    }

    /// What has been entered for a person must outlast whatever happens to their seat.
    pub(super) fn keep_place_on_bench(&mut self, seat: usize) {
        let sitter = &self.lineup.sitters[seat];
        if sitter.person.is_some()
            && (sitter.needs.is_some() || sitter.deck.is_some() || !sitter.head_starts.is_empty())
        {
            self.bench.push(sitter.clone());
        }
    }

    /// Someone may have kept their seat, or have been seated again by name or on a seat's own page.
    /// A name that is being typed may only be passing through theirs.
    pub(super) fn clear_bench(&mut self, typing_at: Option<usize>) {
        for benched in std::mem::take(&mut self.bench) {
            let is_same =
                |it: &Sitter| !it.name.trim().is_empty() && likeness(&it.name) == likeness(&benched.name);
            match self.sitters().iter().position(is_same).filter(|&seat| Some(seat) != typing_at) {
                Some(seat) => {
                    let sitter = &mut self.lineup.sitters[seat];
                    sitter.needs = sitter.needs.or(benched.needs);
                    sitter.deck = sitter.deck.take().or(benched.deck);
                    sitter.head_starts =
                        benched.head_starts.into_iter().chain(sitter.head_starts.clone()).collect();
                }
                None => self.bench.push(benched),
            }
        }
    }

    /// Seats those who play that game, and benches the others.
    pub fn seat_players_of(&mut self, game: &Game, occupants: &Occupants) {
        let (mut seats, colours) = (game.seats().clone(), game.rules().colours());
        // The game has the names that they had then.
        for &colour in colours {
            if let Some(person) = occupants.person(colour).and_then(|id| self.household.person(id)) {
                seats[colour].name = Some(person.name.clone());
            }
        }
        let is_person = |player: Player| player == Player::Human;
        let seat_of = |colour: Colour| {
            let seat = self.seat_of(colour, &seats)?;
            (is_person(self.sitters()[seat].player) == is_person(seats[colour].player)).then_some(seat)
        };
        let staying: Vec<usize> = colours.iter().filter_map(|&colour| seat_of(colour)).collect();
        let newcomer = |&colour: &Colour| {
            let guest = occupants[colour].filter(|it| it.person.is_none() && is_person(seats[colour].player));
            Sitter {
                name: seats[colour].name.clone().unwrap_or_default(),
                player: seats[colour].player,
                needs: guest.map(|it| it.needs),
                pilot: guest.map_or(Pick::Open, |it| Pick::Held(it.pilot)),
                colour: Pick::Held(colour),
                ..Sitter::default()
            }
        };
        let newcomers: Vec<Sitter> =
            colours.iter().filter(|&&it| seat_of(it).is_none()).map(newcomer).collect();
        for (seat, sitter) in std::mem::take(&mut self.lineup.sitters).into_iter().enumerate() {
            if staying.contains(&seat) { &mut self.lineup.sitters } else { &mut self.bench }.push(sitter);
        }
        self.lineup.sitters.extend(newcomers);
        self.catch_up_with(self.household.clone());
        self.clear_bench(None);
    }

    /// The last person stays, since a child taps her own face to say that she is playing. So does her last company.
    pub(super) fn stand(&mut self, seat: usize) {
        let is_person = |sitter: &Sitter| sitter.player == Player::Human;
        let (people, is_pair) =
            (self.sitters().iter().filter(|it| is_person(it)).count(), self.sitters().len() == 2);
        match (is_person(&self.sitters()[seat]), people, is_pair) {
            (true, 1, _) => {}
            (false, _, true) => self.has_filler = false,
            (true, ..) | (false, _, false) => {
                self.hold_faces();
                self.bench.extend(Some(self.sitters()[seat].clone()).filter(is_person));
                if is_pair {
                    self.lineup.sitters.remove(seat);
                    self.lineup.sitters.push(Sitter { player: ROBOT, ..Sitter::default() });
                } else {
                    self.remove(seat);
                }
                self.has_filler = is_pair;
            }
        }
    }
}
