//! A game that is being set up. It is a draft: the household does not change until play goes on.

use super::{
    CrewChange, Household, Lineup, Member, Needs, Newcomer, Occupant, Occupants, Owner, Person, PersonId,
    Pick, RuleChanges, Sitter, game_key,
};
use crate::error::{Error, Result, error};
use crate::game::{Level, Player, Seat, Seats};
use crate::picture::{Face, Mood, Outfit, Pilot, Sprite};
use crate::rules::{Ask, Board, Colour, Difficulty, HouseRules, Preset, Step, likeness};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(super) household: Arc<Household>,
    pub lineup: Lineup,
    /// By [`game_key`]. Only these are written, so that another window's rules for other games stay.
    pub changed_rules: BTreeMap<String, RuleChanges>,
    /// A class with no pupils is forgotten.
    pub changed_classes: BTreeMap<String, Vec<Member>>,
    /// By a class's new name, the one under which it is kept.
    pub renamed_classes: BTreeMap<String, String>,

    pub(super) deck_for_all: Option<String>,
    /// Those whom New game is to stop offering.
    pub forgotten: Vec<PersonId>,
    /// Rules for this one game, by [`game_key`] and whether they stand in for the little rules.
    pub(super) one_off_rules: BTreeMap<(String, bool), HouseRules>,
    /// Something has been asked for that is meant to be heard. It may have been taken back since.
    pub(super) has_asked_for_voice: bool,
    /// Those who have stood up, as they were.
    pub bench: Vec<Sitter>,
    /// The last sitter is a robot that only keeps someone company, and gives way to anyone who sits down.
    pub(super) has_filler: bool,
    /// The seat whose name is being typed. It may only be passing through a known name.
    typing_at: Option<usize>,
    /// Whether that is over a newcomer's name.
    is_typing_over: bool,
}

/// A number is a seat: a place among the sitters.
#[derive(Clone, Debug)]
pub(crate) enum SetupChange {
    Board(Box<Board>),
    HouseRules(HouseRules),
    Preset(Preset),
    OwnRules,
    /// None for a race.
    Together(Option<Difficulty>),
    RealDie(bool),
    Ask(Ask),
    AnswerSeconds(Option<u16>),
    /// For a seat, and a place in its crew if it has one.
    Deck(usize, usize, String),
    DeckForAll(String),
    Crews(CrewChange),
    Add(Player),
    Sit(Newcomer),
    Stand(usize),
    Seat(usize, SeatChange),
}

#[derive(Clone, Debug)]
pub(crate) enum SeatChange {
    /// Seats the person of that name, or a newcomer.
    Name(String),
    Person(PersonId),
    Pilot(Pilot),
    Computer(Player),
    Colour(Colour),
    Needs(Needs),
    Starts,
    HeadStart(Option<Step>),
    Remove,
    /// Empties the seat, and stops offering its person. Their records stay.
    Forget,
}

impl Setup {
    pub fn new(household: Arc<Household>, lineup: Lineup) -> Self {
        let mut setup = Self {
            household: household.clone(),
            lineup,
            changed_rules: BTreeMap::new(),
            changed_classes: BTreeMap::new(),
            renamed_classes: BTreeMap::new(),

            deck_for_all: None,
            forgotten: Vec::new(),
            one_off_rules: BTreeMap::new(),
            has_asked_for_voice: false,
            bench: Vec::new(),
            has_filler: false,
            typing_at: None,
            is_typing_over: false,
        };
        setup.seat_first_mates();
        setup.seat_those_away();
        setup.catch_up_with(household);
        setup
    }

    /// Someone may have been renamed, or have joined at another window.
    pub fn catch_up_with(&mut self, household: Arc<Household>) {
        for sitter in self.lineup.sitters.iter_mut().chain(&mut self.bench) {
            if let Some(person) = sitter.person.and_then(|id| household.person(id)) {
                sitter.name = person.name.clone();
            }
        }
        self.household = household;
        self.recognise_people();
    }

    fn recognise_people(&mut self) {
        for sitter in &mut self.lineup.sitters {
            let person = self.household.named(&sitter.name).filter(|_| sitter.player == Player::Human);
            sitter.person = person.map(|person| person.id);
        }
    }

    pub fn change(&mut self, change: SetupChange) -> Result<()> {
        let typing_at =
            if let SetupChange::Seat(seat, SeatChange::Name(_)) = change { Some(seat) } else { None };
        self.hold(|seat, sitter| sitter.is_somebody() && typing_at != Some(seat));
        self.typing_at.take_if(|_| matches!(change, SetupChange::Sit(_) | SetupChange::Stand(_)));
        match change {
            SetupChange::Board(board) => self.lineup.board = *board,
            SetupChange::HouseRules(house) => self.set_house(house),
            SetupChange::Preset(preset) => self.pick_preset(Some(preset)),
            SetupChange::OwnRules => self.pick_preset(None),
            SetupChange::Together(difficulty) => self.lineup.together = difficulty,
            SetupChange::Ask(ask) => {
                self.lineup.ask = Some(ask).filter(|ask| ask.is_on() || self.board().house.ask.is_on())
            }
            SetupChange::AnswerSeconds(seconds) => self.lineup.answer_seconds = seconds,
            SetupChange::Deck(seat, place, deck) if seat < self.sitters().len() => {
                self.set_deck(seat, place, deck)
            }
            SetupChange::DeckForAll(deck) => self.give_everyone(deck),
            SetupChange::Crews(change) => self.change_crews(change)?,
            SetupChange::Sit(newcomer) => self.sit(newcomer)?,
            SetupChange::Stand(seat) if seat < self.sitters().len() => self.stand(seat),
            SetupChange::RealDie(is_real) => self.lineup.has_real_die = is_real,
            SetupChange::Add(player) if self.sitters().len() < 4 => {
                self.has_filler = false;
                self.lineup.sitters.push(Sitter { player, ..Sitter::default() })
            }
            SetupChange::Seat(seat, change) if seat < self.sitters().len() => {
                self.has_filler &= seat + 1 < self.sitters().len();
                self.change_seat(seat, change)?
            }
            SetupChange::Add(_) | SetupChange::Seat(..) | SetupChange::Stand(_) | SetupChange::Deck(..) => {
                return Err(error!(NotAvailable, "error-not-now"));
            }
        }
        self.recognise_people();
        self.clear_bench(typing_at);
        Ok(())
    }

    fn change_seat(&mut self, seat: usize, change: SeatChange) -> Result<()> {
        let (key, count, colour) = (game_key(self.board()), self.sitters().len(), self.colours()[seat]);
        if !matches!(change, SeatChange::Forget) && self.typing_at != Some(seat) {
            self.keep_place_on_bench(seat);
        }
        let pilot = self.pilots()[seat];
        let sitters = &mut self.lineup.sitters;
        // Whoever takes a seat gets nothing of the last sitter's but its place on the board.
        let place = if sitters[seat].is_somebody() { Pick::Held(colour) } else { Pick::Open };
        let newcomer = Sitter { colour: place, mates: sitters[seat].mates.clone(), ..Sitter::default() };
        match change {
            SeatChange::Name(name) => {
                if sitters[seat].player == Player::Human
                    && sitters[seat].name.trim().is_empty()
                    && self.typing_at != Some(seat)
                {
                    sitters[seat].was_guest = Some(pilot);
                }
                let named = self.household.named(&name).map(|person| person.id);
                let is_same_person = named.is_some() && named == sitters[seat].person;
                if !is_same_person && self.typing_at.replace(seat) != Some(seat) {
                    if sitters[seat].person.is_some() {
                        sitters[seat] = newcomer;
                    }
                    self.is_typing_over = !sitters[seat].name.trim().is_empty();
                }
                if !is_same_person && named.is_some() {
                    if self.is_typing_over {
                        sitters[seat].loosen();
                    }
                    sitters[seat].needs.take_if(|needs| *needs == Needs::default());
                    // Of a guest's head starts, only the one that is in sight passes on.
                    sitters[seat].head_starts.retain(|game, step| *game == key && step.is_some());
                }

                sitters[seat].name = name;
                return Ok(());
            }
            SeatChange::Person(id) if sitters[seat].person == Some(id) => {}
            SeatChange::Person(id) => {
                let person =
                    self.household.person(id).ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
                sitters[seat] = Sitter { name: person.name.clone(), ..newcomer };
            }
            SeatChange::Pilot(pilot) => {
                (sitters[seat].player, sitters[seat].pilot) = (Player::Human, Pick::Chosen(pilot))
            }
            SeatChange::Computer(player) if sitters[seat].player == Player::Human => {
                sitters[seat] = Sitter { player, is_level_chosen: true, mates: Vec::new(), ..newcomer }
            }
            SeatChange::Computer(player) => {
                (sitters[seat].player, sitters[seat].is_level_chosen) = (player, true)
            }
            SeatChange::Needs(needs) => {
                sitters[seat].needs = Some(needs);
                self.has_asked_for_voice |= needs != Needs::default();
            }
            SeatChange::Colour(wanted) => {
                let rivals = sitters.iter_mut().filter(|other| other.colour.value() == Some(wanted));
                rivals.for_each(|other| other.colour = Pick::Open);
                sitters[seat].colour = Pick::Chosen(wanted);
            }
            SeatChange::Starts => (0..count).for_each(|other| sitters[other].starts = other == seat),
            SeatChange::HeadStart(step) => drop(sitters[seat].head_starts.insert(key, step)),
            SeatChange::Remove if count <= 2 => return Err(error!(NotAvailable, "error-not-now")),
            SeatChange::Remove => self.remove(seat),
            SeatChange::Forget => {
                self.forgotten.extend(std::mem::replace(&mut sitters[seat], newcomer).person)
            }
        }
        self.typing_at = None;
        Ok(())
    }

    /// Where the player of that colour in a game with those `seats` sits here, if they do.
    pub fn seat_of(&self, colour: Colour, seats: &Seats) -> Option<usize> {
        let wanted = likeness(seats[colour].name.as_deref().unwrap_or_default());
        let mut seated = self.sitters().iter().zip(self.colours());
        seated.position(|(sitter, own)| {
            likeness(&sitter.name) == wanted && (own == colour || !wanted.is_empty())
        })
    }

    /// A newcomer has taken over that colour in a game with those `seats`, and does so here too.
    pub fn hand_over(&mut self, colour: Colour, seats: &Seats, newcomer: &Seat) {
        let name = newcomer.name.clone().unwrap_or_default();
        let is_new = self.household.named(&name).is_none_or(|person| person.score.games == 0);
        let is_here = self.sitters().iter().any(|sitter| likeness(&sitter.name) == likeness(&name));
        let Some(seat) = self.seat_of(colour, seats).filter(|_| !is_here) else { return };
        self.hold(|other, sitter| other == seat || sitter.is_somebody());
        let sitter = &mut self.lineup.sitters[seat];
        // A guest who gives a new name is still the same player.
        let is_same_player = sitter.name.trim().is_empty() && sitter.player == newcomer.player && is_new;
        if is_same_player {
            sitter.name = name;
        } else {
            sitter.loosen();
            *sitter = Sitter { name, player: newcomer.player, colour: sitter.colour, ..Sitter::default() };
        }
        self.recognise_people();
    }

    /// Those sitters keep the colour and the pilot that they have now, whatever changes round them.
    pub(super) fn hold(&mut self, is_held: impl Fn(usize, &Sitter) -> bool) {
        let (colours, pilots) = (self.colours(), self.pilots());
        for (seat, sitter) in
            self.lineup.sitters.iter_mut().enumerate().filter(|(seat, it)| is_held(*seat, it))
        {
            sitter.colour.hold(colours[seat]);
            // A guest who has picked only a colour wears that colour's pilot.
            if sitter.person.is_none() && !sitter.name.trim().is_empty() {
                sitter.pilot.hold(pilots[seat]);
            }
        }
    }

    /// Those who stay keep their colours, though the usual ones for fewer players may be others.
    pub(super) fn remove(&mut self, seat: usize) {
        let mut before = self.colours();
        before.remove(seat);
        self.lineup.sitters.remove(seat);
        if self.colours() != before {
            self.lineup
                .sitters
                .iter_mut()
                .zip(before)
                .for_each(|(sitter, colour)| sitter.colour.hold(colour));
        }
    }

    /// The same sitters on a board that is being tried out, under that board's own rules. If none of
    /// them is anybody yet, there are as many as the board was drawn for.
    pub fn trying(&self, board: Board) -> Self {
        let mut trial = self.clone();
        trial.hold(|_, sitter| sitter.is_somebody());
        if self.sitters().iter().all(|sitter| !sitter.is_somebody() && sitter.player == Player::Human) {
            trial.lineup.sitters.resize(board.players, Sitter::default());
        }
        for sitter in &mut trial.lineup.sitters {
            sitter.head_starts.insert(game_key(&board), None);
        }
        trial.changed_rules.insert(game_key(&board), RuleChanges::new());
        (trial.lineup.board, trial.lineup.is_little, trial.lineup.together) = (board, false, None);
        trial.lineup.ask = None;
        trial.set_one_off(trial.board().house);
        trial
    }
}

/// What the draft comes to.
impl Setup {
    pub fn board(&self) -> &Board {
        &self.lineup.board
    }

    pub fn sitters(&self) -> &[Sitter] {
        &self.lineup.sitters
    }

    /// Those who could take a seat, and whoever has it.
    pub fn offered_for(&self, seat: usize) -> impl Iterator<Item = &Person> {
        self.household.people.iter().filter(move |person| {
            match self.sitters().iter().position(|sitter| sitter.person == Some(person.id)) {
                Some(own) => own == seat,
                None => person.is_offered && !self.forgotten.contains(&person.id),
            }
        })
    }

    /// By sitter.
    pub fn colours(&self) -> Vec<Colour> {
        self.lineup.colours(&self.household, self.board())
    }

    /// By sitter.
    pub fn pilots(&self) -> Vec<Pilot> {
        self.lineup.pilots(&self.household, &self.colours())
    }

    pub fn needs(&self, seat: usize) -> Needs {
        let sitter = &self.sitters()[seat];
        let own = sitter.person.and_then(|id| self.household.person(id)).map(|person| person.needs);
        sitter.needs.or(own).filter(|_| sitter.player == Player::Human).unwrap_or_default()
    }

    /// Computers start gentle with a little one.
    pub fn player(&self, seat: usize) -> Player {
        let sitter = &self.sitters()[seat];
        let is_gentled = sitter.player != Player::Human && !sitter.is_level_chosen && self.is_little();
        if is_gentled { Player::Computer(Level::Gentle) } else { sitter.player }
    }

    pub fn face(&self, seat: usize) -> Face {
        Face::of(self.player(seat), self.pilots()[seat])
    }

    pub fn outfit(&self, seat: usize) -> Outfit {
        self.household.outfit(self.owner(seat))
    }

    /// A guest whose name has only been typed is still that guest, whichever pilot has been picked since.
    pub fn owner(&self, seat: usize) -> Option<Owner> {
        let sitter = &self.sitters()[seat];
        let as_guest =
            sitter.was_guest.filter(|_| sitter.player == Player::Human && !sitter.name.trim().is_empty());
        Owner::of(sitter.person, as_guest.map_or(self.face(seat), Face::Person))
    }

    pub fn outfit_of(&self, id: PersonId) -> Outfit {
        self.household.outfit(Some(Owner::Person(id)))
    }

    pub fn portrait_of(&self, member: &Member, colour: Colour) -> Sprite {
        let outfit = self.household.person_behind(member).map(|person| self.outfit_of(person.id));
        Face::Person(member.pilot).dressed(outfit.unwrap_or_default(), colour, Mood::Calm)
    }

    pub fn portrait(&self, seat: usize, mood: Mood) -> Sprite {
        self.face(seat).dressed(self.outfit(seat), self.colours()[seat], mood)
    }

    pub fn occupants(&self) -> Occupants {
        let mut occupants = Occupants::default();
        for (seat, (colour, pilot)) in self.colours().into_iter().zip(self.pilots()).enumerate() {
            let person = self.sitters()[seat].person.filter(|_| self.crew(seat).is_empty());
            occupants[colour] = Some(Occupant { person, pilot, needs: self.needs(seat) });
        }
        occupants
    }

    /// A person's name is spelt as the household has it. Other names are as typed, and unchecked.
    /// A crew goes by its colour.
    pub fn seats_on(&self, board: &Board) -> Seats {
        let mut seats = Seats::default();
        for (seat, colour) in self.lineup.colours(&self.household, board).into_iter().enumerate() {
            let sitter = &self.sitters()[seat];
            let person = sitter.person.and_then(|id| self.household.person(id));
            let name = person.map_or(sitter.name.trim(), |person| &person.name);
            let name = Some(name.to_owned()).filter(|name| !name.is_empty() && self.crew(seat).is_empty());
            seats[colour] = Seat { name, player: self.player(seat) };
        }
        seats
    }

    /// The first thing that is wrong with the names as they stand.
    pub fn name_fault(&self) -> Option<Error> {
        let (seats, colours) = (self.seats_on(self.board()), self.colours());
        colours.iter().find_map(|&it| seats.check_new_name(&colours, it, seats[it].name.as_ref()?).err())
    }
}
