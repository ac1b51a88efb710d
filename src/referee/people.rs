//! Keeps the household in step with the table: who is in each seat, their results, and the evening's score.

use super::keeper::{Change, Keeper};
use super::{Phase, Referee, View};
use crate::error::{Error, Result};
use crate::game::{Game, Player, Seat, Seats};
use crate::household::{Evening, Household, Member, Needs, Occupant, Occupants, Person, PersonId};
use crate::net::Holder;
use crate::picture::{Face, Faces, Pilot};
use crate::rules::{Colour, likeness};
use crate::store::{Folder, Reader, Writer};
use std::sync::Arc;

/// How a game has come to the table.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    /// It begins now, with whoever is known to have sat down to it.
    New(Occupants),
    /// From a file, which may be anyone's.
    Saved,
}

pub(super) struct People {
    pub keeper: Keeper,
    /// As it was last read.
    pub household: Arc<Household>,
    pub occupants: Occupants,
    /// The seats for which the occupants were found. None for a game that has just arrived.
    seats_seen: Option<Seats>,
    arrival: Arrival,
    /// A game that was over when it came to this table may be anyone's, and stays out of the records.
    is_ours: bool,
    was_over: bool,
    /// Those who were first met by taking a seat in this game.
    pub newcomers: Vec<PersonId>,
    pub evening: Evening,
}

impl People {
    pub fn open(folder: Option<Folder>, game: &Game) -> Self {
        let mut people = Self {
            keeper: Keeper::new(folder),
            household: Arc::default(),
            occupants: Occupants::default(),
            seats_seen: None,
            arrival: Arrival::Saved,
            is_ours: !game.is_over(),
            was_over: false,
            newcomers: Vec::new(),
            evening: Evening::default(),
        };
        people.reread();
        people.occupants = people.occupants_of(game);
        people
    }

    /// Another program may have changed it. If it cannot be read just now, what is known stands.
    pub fn reread(&mut self) {
        if let Some(household) = self.keeper.household() {
            self.household = Arc::new(household);
        }
        self.evening = self.keeper.evening(self.evening.company.clone());
    }

    pub fn write<T>(&mut self, change: impl FnOnce(&Writer<'_>) -> rusqlite::Result<T>) -> Result<T> {
        let outcome = self.keeper.write(change);
        self.reread();
        outcome
    }

    pub fn keep(&mut self, change: Change) {
        self.keeper.add(change);
        self.write_what_waits();
    }

    /// Play goes on if this fails, and the view has the error.
    pub fn write_what_waits(&mut self) {
        if self.keeper.is_behind() {
            let _ = self.write(|_| Ok(()));
        }
    }

    /// `has_seat`: this computer is a party to the game, as a guest who is only now told its end may be.
    pub fn turn_to(&mut self, game: &Game, arrival: Arrival, has_seat: bool) {
        (self.seats_seen, self.arrival, self.was_over) = (None, arrival, false);
        self.newcomers.clear();
        self.is_ours = has_seat || !game.is_over();
        self.occupants = if let Arrival::New(occupants) = arrival { occupants } else { Occupants::default() };
    }

    pub(super) fn occupants_of(&mut self, game: &Game) -> Occupants {
        let found = self.keeper.read(|reader| noted(reader, &self.household, game, Occupants::default()));
        identify(&self.household, game.seats(), game.rules().colours(), found.unwrap_or_default())
    }

    /// Finds out who is in each seat, meets newcomers, and notes it for when the game is opened again.
    fn seat(&mut self, game: &Game, is_here: [bool; 4]) {
        self.reread();
        let (colours, is_same_game) = (game.rules().colours(), self.seats_seen.is_some());
        let mut known = self.occupants;
        // Another computer may still know someone by a former name.
        if !is_same_game && (matches!(self.arrival, Arrival::Saved) || game.sharing().is_some()) {
            known = self.keeper.read(|reader| noted(reader, &self.household, game, known)).unwrap_or(known);
        }
        let mut occupants = identify(&self.household, game.seats(), colours, known);
        let has_sat_down = is_same_game || matches!(self.arrival, Arrival::New(_));
        let last_company =
            (is_same_game && !self.evening.results.is_empty()).then(|| self.evening.company.clone());
        // Guests with the usual pilots need no note, so the plainest game writes nothing.
        let is_plain = game.seats().names().next().is_none()
            && Colour::FOUR.map(|colour| occupants.face(&Seats::default(), colour)) == Faces::default().0
            && self.household.named_pilots.is_empty()
            && colours.iter().all(|&colour| occupants[colour].is_none_or(|it| it.needs == Needs::default()));
        self.keeper.owes_seats = false;
        if self.is_ours && (!is_plain || last_company.is_some()) {
            let written = self.write(|writer| {
                let mut met = occupants;
                for &colour in colours.iter().rev() {
                    let Some(occupant) = &mut met[colour] else { continue };
                    if let (None, Some(name)) = (occupant.person, persons_name(game.seats(), colour)) {
                        occupant.person = Some(writer.meet(name, occupant.pilot, colour)?);
                    }
                    if let Some(id) = occupant.person.filter(|_| has_sat_down && is_here[colour.index()]) {
                        writer.offer(id)?;
                    }
                    writer.note_seat(game, colour, *occupant)?;
                }
                last_company
                    .iter()
                    .try_for_each(|last| writer.carry_evening_over(last, &met.company(game)))?;
                Ok(met)
            });
            self.keeper.owes_seats = written.is_err();
            occupants = written.unwrap_or(occupants);
        }
        (self.occupants, self.seats_seen) = (occupants, Some(game.seats().clone()));
        self.evening = self.keeper.evening(occupants.company(game));
    }

    /// Someone sat down while the file was out of reach, and it is back.
    fn can_meet_late(&self, game: &Game) -> bool {
        let is_unmet = |&colour: &Colour| {
            persons_name(game.seats(), colour).is_some() && self.occupants.person(colour).is_none()
        };
        self.is_ours && self.keeper.error().is_none() && game.rules().colours().iter().any(is_unmet)
    }

    fn follow_result(&mut self, game: &Game, crews: &[Vec<Member>; 4]) {
        let was_over = std::mem::replace(&mut self.was_over, game.is_over());
        if game.is_over() && !was_over && self.is_ours {
            let crews =
                crews.each_ref().map(|crew| crew.iter().map(|it| self.household.as_now(it)).collect());
            let faces = self.occupants.faces(game.seats(), &self.household);
            self.keep(Change::Result(self.occupants.result_of(game, &crews, faces)));
        } else if was_over && !game.is_over() && self.evening.results.contains_key(&game.id()) {
            // It was played here, wherever it has been since.
            self.is_ours = true;
            self.keep(Change::TakeBack(game.id()));
        }
    }

    pub fn person_at(&self, colour: Colour) -> Option<&Person> {
        self.household.person(self.occupants.person(colour)?)
    }
}

/// A computer player's name is nobody's.
fn persons_name(seats: &Seats, colour: Colour) -> Option<&str> {
    seats[colour].name.as_deref().filter(|_| seats[colour].player == Player::Human)
}

/// Adds what the household has noted of a saved game to what is `known` of it.
fn noted(
    reader: &Reader<'_>,
    household: &Household,
    game: &Game,
    mut known: Occupants,
) -> rusqlite::Result<Occupants> {
    for &colour in game.rules().colours() {
        known[colour] = reader.occupant(game, colour)?.or(known[colour]);
        let is_guest = game.seats()[colour] == Seat::default() && known.person(colour).is_none();
        if is_guest
            && game.sharing().is_none()
            && let Some(heir) = reader.heir(game, colour)?.and_then(|id| household.person(id))
            && !game.seats().names().any(|other| likeness(other) == heir.likeness)
            && reader.arrangement(game.id())?.is_none_or(|it| !it.has_crews())
        {
            known[colour] = Some(Occupant::new(Some(heir.id), heir.pilot));
        }
        // The game may be older than the household, and its player have been renamed since.
        if let (None, Some(name)) = (known.person(colour), persons_name(game.seats(), colour))
            && household.named(name).is_none()
            && let Some(person) = reader.formerly_named(name)?.and_then(|id| household.person(id))
            && !game.seats().names().any(|other| likeness(other) == person.likeness)
        {
            known[colour] = Some(Occupant::new(Some(person.id), person.pilot));
        }
    }
    Ok(known)
}

/// Whoever is not `known` goes by their name, and is a guest with a spare pilot if nobody has it.
fn identify(household: &Household, seats: &Seats, colours: &[Colour], known: Occupants) -> Occupants {
    let mut occupants = Occupants::default();
    for &colour in colours {
        let name = persons_name(seats, colour);
        let person = known.person(colour).and_then(|id| household.person(id));
        occupants[colour] = match person.or_else(|| household.named(name?)) {
            Some(person) => Some(Occupant::new(Some(person.id), person.pilot)),
            None => known[colour].map(|guest| Occupant { person: None, ..guest }),
        };
    }
    for &colour in colours {
        let spare =
            if seats[colour].name.is_none() { Household::guests_pilot } else { Household::spare_pilot };
        let spare = Occupant::new(None, spare(household, colour, &occupants.pilots()));
        occupants[colour].get_or_insert(spare);
    }
    occupants
}

impl Referee {
    pub(super) fn record_what_waits(&mut self) {
        self.people.write_what_waits();
        if self.people.keeper.owes_seats {
            self.seat_people();
        }
    }

    /// It comes before the save: after a crash in between, the win is played again and counted once.
    pub(super) fn keep_people_in_step(&mut self) {
        if self.people.seats_seen.as_ref() != Some(self.game.seats()) || self.people.can_meet_late(&self.game)
        {
            self.seat_people();
        }
        if self.respell_names() {
            self.seat_people();
        }
        self.people.follow_result(&self.game, &self.crews.arrangement.crews);
    }

    pub(super) fn seat_people(&mut self) {
        let is_here = Colour::FOUR.map(|colour| self.view().is_person_here(colour));
        self.people.seat(&self.game, is_here);
    }

    /// Gives each seat its person's name as it is now. Says whether any has changed.
    fn respell_names(&mut self) -> bool {
        let mut has_changed = false;
        for colour in Colour::FOUR {
            if let Some(person) = self.people.person_at(colour).filter(|_| self.may_rename())
                && self.game.seats()[colour].name.as_ref() != Some(&person.name)
                && self.game.rename(colour, &person.name).is_ok()
            {
                self.saving.forget_stored_state();
                has_changed = true;
            }
        }
        has_changed
    }

    /// Other computers keep the names that their game began with, and the records those that it ended with.
    /// A crew's seat is nobody's to name.
    pub(super) fn may_rename(&self) -> bool {
        self.game.sharing().is_none() && !self.game.is_over() && !self.crews.arrangement.has_crews()
    }

    /// For a game that is not on the table.
    pub(crate) fn faces_in(&mut self, game: &Game) -> Faces {
        self.people.occupants_of(game).faces(game.seats(), &self.people.household)
    }
}

impl<'a> View<'a> {
    pub(crate) fn household(self) -> &'a Household {
        &self.0.people.household
    }

    pub(crate) fn person_at(self, colour: Colour) -> Option<&'a Person> {
        self.0.people.person_at(colour)
    }

    pub(crate) fn shared_household(self) -> Arc<Household> {
        self.0.people.household.clone()
    }

    pub(crate) fn pilot_at(self, colour: Colour) -> Option<Pilot> {
        Some(self.0.people.occupants[colour]?.pilot)
    }

    pub(crate) fn needs_at(self, colour: Colour) -> Needs {
        if let Some(member) = self.member_up(colour) {
            return self.household().person_behind(member).map(|person| person.needs).unwrap_or_default();
        }
        let of_guest = self.0.people.occupants[colour].map(|guest| guest.needs);
        self.person_at(colour).map(|person| person.needs).or(of_guest).unwrap_or_default()
    }

    /// In a crew, anyone.
    pub(crate) fn has_little_one(self, colour: Colour) -> bool {
        let mut crew = self.crew(colour).iter().filter_map(|member| self.household().person_behind(member));
        self.needs_at(colour).is_little || crew.any(|person| person.needs.is_little)
    }

    pub(crate) fn faces(self) -> Faces {
        self.faces_at(self.game().plays().len())
    }

    /// A crew has the face of the member who was up last, after that many actions.
    pub(crate) fn faces_at(self, moment: usize) -> Faces {
        let mut faces = self.0.people.occupants.faces(self.game().seats(), self.household());
        for colour in Colour::FOUR {
            if let Some(member) = self.member_at(colour, moment) {
                faces.0[colour.index()] = Face::Person(self.household().as_now(member).pilot);
                faces.1[colour.index()] = self.household().outfit(self.owner_behind(member));
            }
        }
        faces
    }

    /// The faces of those who are gathering for a network game, if any are.
    pub(crate) fn lobby_faces(self) -> Option<Faces> {
        let lobby = match self.phase() {
            Phase::Hosting(hosting) => hosting.lobby,
            Phase::Joined(lobby) => lobby,
            Phase::Playing | Phase::AwaitingInvitation(_) | Phase::Connecting => return None,
        };
        let (mut seats, colours) =
            (Seats::default(), lobby.seats.iter().map(|seat| seat.colour).collect::<Vec<_>>());
        for seat in lobby.seats {
            seats[seat.colour].name = seat.name;
            if let Holder::Host(player) = seat.holder {
                seats[seat.colour].player = player;
            }
        }
        let known = self.0.hosted.as_ref().map(|hosted| hosted.occupants_among(&seats)).unwrap_or_default();
        Some(identify(self.household(), &seats, &colours, known).faces(&seats, self.household()))
    }

    /// How many games these same players have finished together, with no break of six hours.
    pub fn games_this_evening(self) -> usize {
        if self.has_class() { 0 } else { self.0.people.evening.results.len() }
    }

    /// The wins that are shown. A person keeps theirs when someone joins or sits out.
    pub(crate) fn trophies(self, colour: Colour) -> usize {
        let People { evening, occupants, .. } = &self.0.people;
        self.wins_this_evening(colour)
            + occupants.person(colour).map_or(0, |id| evening.wins_in_other_company(id))
    }

    /// How many of [`Self::games_this_evening`] that colour's player has won.
    pub fn wins_this_evening(self, colour: Colour) -> usize {
        if self.has_class() {
            0
        } else {
            self.0.people.evening.wins(&self.0.people.occupants.who(self.game(), colour))
        }
    }

    /// Why people and results are not being kept, if they are not.
    pub(crate) fn household_error(self) -> Option<&'a Error> {
        self.0.people.keeper.error()
    }

    pub(crate) fn household_unreadable(self) -> Option<&'a Error> {
        self.0.people.keeper.unreadable()
    }

    /// Why a set-up or a result is still waiting to be written, if trying again may help.
    pub(crate) fn household_hindrance(self) -> Option<&'a Error> {
        self.0.people.keeper.hindrance()
    }

    /// What to tell the player once, at the start.
    pub(crate) fn household_faults(self) -> impl Iterator<Item = &'a Error> {
        self.0.people.keeper.faults()
    }
}
