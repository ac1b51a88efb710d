//! Setting up the next game. Only a new class is kept if it is cancelled.

use super::keeper::Change;
use super::{Intent, Plan, Referee, View};
use crate::error::{Result, error};
use crate::game::{Game, Player, Seats};
use crate::household::{HangarChange, Lineup, Needs, Owner, PersonId, Setup, SetupChange};
use crate::picture::Pilot;
use crate::rules::{Board, Colour, Preset};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) enum HouseholdIntent {
    /// Begins a draft from the last line-up, unless one is open.
    OpenSetup,
    ChangeSetup(SetupChange),
    CancelSetup,
    /// That unfinished game is going on instead, so its players and the draft's names and rules are kept for next time.
    KeepSetupFor(Box<Game>),
    /// The draft's board has been deleted.
    DropBoard,
    Start,
    /// Starts that line-up instead of the draft. A preset never replaces the household's own rules.
    StartWith(Box<Lineup>, Option<Preset>),
    /// Opens a lobby for the draft.
    Host,
    /// Plays that board, as it was drawn, with those who have sat down.
    TryBoard(Box<Board>),
    /// Adds the person of that name to those who are offered. If they are new, they get that pilot and colour.
    Meet(String, Option<Pilot>, Option<Colour>),
    /// The guest in that seat has turned out to be that person, who has never played.
    NameGuest(Colour, PersonId),
    /// Gives a person another pilot or colour of their own.
    Dress(PersonId, Option<Pilot>, Option<Colour>),
    /// Two people at this computer change places in the game on the table.
    SwapSeats([Colour; 2]),
    /// They keep their history, and their seat if they have one.
    RenamePerson(PersonId, String),
    /// The first is really the second, who gets their history and their seat.
    JoinPeople(PersonId, PersonId),
    /// For whoever has that seat.
    SetNeeds(Colour, Needs),
    /// For whoever has that seat, or for that member of its crew.
    SetDeck(Colour, usize, String),
    /// That pupil has come late, and joins the game on the table.
    Admit(String),
    /// Turns the child lock on or off.
    Lock(bool),
    /// Opens every stop of the tour, or leaves each to be reached.
    OpenTour(bool),
    /// From a stop's podium.
    FlyOn,
    Hangar(Owner, HangarChange),
    /// Takes in what other programs have written, and reads the decks again.
    Reread,
}

impl From<HouseholdIntent> for Intent {
    fn from(intent: HouseholdIntent) -> Self {
        Self::Household(intent)
    }
}

impl From<SetupChange> for Intent {
    fn from(change: SetupChange) -> Self {
        HouseholdIntent::ChangeSetup(change).into()
    }
}

impl Referee {
    pub(super) fn attend_household(&mut self, intent: HouseholdIntent) -> Result<()> {
        let known = self.people.household.clone();
        match intent {
            HouseholdIntent::OpenSetup => self.setup = Some(self.current_setup()),
            HouseholdIntent::ChangeSetup(change) => {
                self.setup.as_mut().ok_or_else(|| error!(NotAvailable, "error-not-now"))?.change(change)?
            }
            HouseholdIntent::CancelSetup => {
                // A teacher may have been getting ready for another day.
                for (name, pupils) in self.setup.take().iter().flat_map(Setup::new_classes) {
                    self.people.write(|writer| writer.keep_class(name, pupils))?;
                }
            }
            HouseholdIntent::KeepSetupFor(game) => self.keep_setup_for(&game),
            HouseholdIntent::NameGuest(seat, id) => self.name_guest(&self.game.clone(), seat, id)?,
            HouseholdIntent::DropBoard => self.drop_board()?,
            HouseholdIntent::Start => {
                let plan = Plan::of(&self.current_setup())?;
                self.start(plan)?
            }
            HouseholdIntent::StartWith(lineup, preset) => self.start_with(*lineup, preset)?,
            HouseholdIntent::Host => {
                let setup = self.current_setup();
                // The person who sat down first stays at this computer, whatever their colour.
                let seated = setup.sitters().iter().zip(setup.colours());
                let people =
                    seated.filter(|(sitter, _)| sitter.player == Player::Human).map(|(_, colour)| colour);
                self.host(people.skip(1).fold(Plan::of(&setup)?, Plan::with_guest))?
            }
            HouseholdIntent::TryBoard(board) => {
                let setup = self.current_setup();
                let mut plan = Plan::of(&setup.trying(*board))?;
                plan.setup = self.setup.is_some().then(|| setup.into());
                self.start(plan)?
            }
            HouseholdIntent::Meet(name, pilot, colour) => self.meet(&name, pilot, colour)?,
            HouseholdIntent::Dress(id, pilot, colour) => self.dress(id, pilot, colour)?,
            HouseholdIntent::SwapSeats(seats) => self.swap_seats(seats)?,
            HouseholdIntent::RenamePerson(id, name) => self.rename_person(id, &name)?,
            HouseholdIntent::JoinPeople(from, into) => self.join_people(from, into)?,
            HouseholdIntent::SetNeeds(seat, needs) => self.set_needs(seat, needs)?,
            HouseholdIntent::Admit(name) => self.admit(&name)?,
            HouseholdIntent::Lock(is_on) => self.people.write(|writer| writer.lock(is_on))?,
            HouseholdIntent::OpenTour(is_open) => self.people.write(|writer| writer.open_tour(is_open))?,
            HouseholdIntent::FlyOn => self.fly_on()?,
            HouseholdIntent::Hangar(owner, change) => {
                self.people.write(|writer| writer.change_hangar(owner, &change))?
            }
            HouseholdIntent::SetDeck(seat, place, deck) => self.set_deck(seat, place, deck)?,
            HouseholdIntent::Reread => {
                self.people.reread();
                self.questions.forget_decks();
            }
        }
        // A phone may bring or rename someone while the draft is open.
        if let Some(draft) = self.setup.as_mut().filter(|_| !Arc::ptr_eq(&known, &self.people.household)) {
            draft.catch_up_with(self.people.household.clone());
        }
        Ok(())
    }

    fn keep_setup_for(&mut self, game: &Game) {
        let Some(mut setup) = self.setup.clone().filter(|it| it.name_fault().is_none()) else { return };
        // A guest in that game may be the very one whose name has just been typed.
        if setup.sitters().iter().any(|sitter| sitter.was_guest.is_some()) {
            let before = self.people.occupants_of(game);
            self.keep_setup(&setup);
            for &colour in game.rules().colours() {
                let pilot = before[colour].map(|guest| guest.pilot);
                let sitter = setup.sitters().iter().find(|sitter| sitter.was_guest == pilot);
                if let Some(id) = sitter.and_then(|it| Some(self.people.household.named(&it.name)?.id)) {
                    // Someone who has played before is not that guest.
                    let _ = self.name_guest(game, colour, id);
                }
            }
            setup.catch_up_with(self.people.household.clone());
        }
        setup.seat_players_of(game, &self.people.occupants_of(game));
        self.keep_setup(&setup);
    }

    fn start_with(&mut self, lineup: Lineup, preset: Option<Preset>) -> Result<()> {
        self.people.reread();
        let mut kept = Setup::new(self.people.household.clone(), lineup);
        let mut played = kept.clone();
        if let Some(preset) = preset.filter(|&preset| kept.preset() != Some(preset)) {
            played.change(SetupChange::Preset(preset))?;
            if preset == Preset::Little {
                kept = played.clone();
            } else if !kept.has_own_rules() {
                kept.change(SetupChange::HouseRules(preset.on(kept.board())))?;
            }
        }
        let mut plan = Plan::of(&played)?;
        plan.setup = Some(kept.into());
        self.start(plan)
    }

    /// The draft if there is one, or else a new one.
    pub(super) fn current_setup(&mut self) -> Setup {
        self.people.reread();
        let Some(mut setup) = self.setup.clone() else {
            let mut setup = self.last_setup();
            // After a stop of the tour comes the next.
            if let Some(next) = self.view().next_stop().filter(|_| *setup.board() == self.game.rules().board)
            {
                setup.lineup.board = next.board().clone();
            }
            return setup;
        };
        setup.catch_up_with(self.people.household.clone());
        setup
    }

    pub(super) fn last_setup(&self) -> Setup {
        let household = &self.people.household;
        let lineup = self.own_lineup.clone().or_else(|| household.lineup.clone());
        Setup::new(household.clone(), lineup.unwrap_or_default())
    }

    /// If it cannot be written, the game starts all the same, and the view has the error.
    pub(super) fn keep_setup(&mut self, setup: &Setup) {
        self.people.keep(Change::Setup(Box::new(setup.clone())));
        let is_kept = !self.people.keeper.is_behind();
        self.own_lineup =
            if is_kept { self.people.household.lineup.clone() } else { Some(setup.lineup.clone()) };
    }

    /// Someone has taken a seat in the middle of a game. If that game was set up here, they are in the next too.
    pub(super) fn seat_in_lineup(&mut self, colour: Colour, before: &Seats) {
        let (mut last, colours) = (self.last_setup(), self.game.rules().colours());
        let newcomer = &self.game.seats()[colour];
        if let Some(draft) = &mut self.setup {
            draft.catch_up_with(self.people.household.clone());
            draft.hand_over(colour, before, newcomer);
        }
        let is_this_table = last.sitters().len() == colours.len()
            && colours.iter().all(|&colour| last.seat_of(colour, before).is_some());
        if is_this_table {
            last.hand_over(colour, before, newcomer);
            self.keep_setup(&last);
        }
    }

    /// It has been deleted, so neither the draft nor the last line-up may bring it back.
    fn drop_board(&mut self) -> Result<()> {
        let (usual, mut last) = (Lineup::default().board, self.last_setup());
        let draft = self.setup.as_mut().ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
        if std::mem::replace(&mut draft.lineup.board, usual.clone()) == last.lineup.board {
            last.lineup.board = usual;
            self.keep_setup(&last);
        }
        Ok(())
    }
}

impl<'a> View<'a> {
    /// The draft of the next game, from [`HouseholdIntent::OpenSetup`] until a game begins.
    pub(crate) fn setup(self) -> Option<&'a Setup> {
        self.0.setup.as_ref()
    }

    /// Whether the game on the table has just been set up with something that is meant to be heard.
    pub(crate) fn asks_for_voice(self) -> bool {
        self.0.asks_for_voice
    }
}
