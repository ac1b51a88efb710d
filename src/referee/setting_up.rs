//! Setting up the next game. Nothing of it is kept until that game starts.

use super::keeper::Change;
use super::{Intent, Plan, Referee, View};
use crate::error::{Result, error};
use crate::game::{Player, Seats};
use crate::household::{Lineup, PersonId, Setup, SetupChange};
use crate::rules::{Board, Colour};

#[derive(Clone, Debug)]
pub(crate) enum HouseholdIntent {
    /// Begins a draft from the last line-up, unless one is open.
    OpenSetup,
    ChangeSetup(SetupChange),
    CancelSetup,
    /// The draft's board has been deleted.
    DropBoard,
    Start,
    /// Opens a lobby for the draft.
    Host,
    /// Plays that board, as it was drawn, with those who have sat down.
    TryBoard(Box<Board>),
    /// They keep their history, and their seat if they have one.
    RenamePerson(PersonId, String),
    /// The first is really the second, who gets their history and their seat.
    JoinPeople(PersonId, PersonId),
    /// Takes in what other programs have written.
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
        match intent {
            HouseholdIntent::OpenSetup => self.setup = Some(self.current_setup()),
            HouseholdIntent::ChangeSetup(change) => {
                self.setup.as_mut().ok_or_else(|| error!(NotAvailable, "error-not-now"))?.change(change)?
            }
            HouseholdIntent::CancelSetup => self.setup = None,
            HouseholdIntent::DropBoard => self.drop_board()?,
            HouseholdIntent::Start => {
                let plan = Plan::of(&self.current_setup())?;
                self.start(plan)?
            }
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
            HouseholdIntent::RenamePerson(id, name) => self.rename_person(id, &name)?,
            HouseholdIntent::JoinPeople(from, into) => self.join_people(from, into)?,
            HouseholdIntent::Reread => self.people.reread(),
        }
        Ok(())
    }

    /// The draft if there is one, or else a new one.
    pub(super) fn current_setup(&mut self) -> Setup {
        self.people.reread();
        let Some(mut setup) = self.setup.clone() else { return self.last_setup() };
        setup.catch_up_with(self.people.household.clone());
        setup
    }

    fn last_setup(&self) -> Setup {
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

    /// Whether the game on the table has just been set up with the preset for little ones.
    pub(crate) fn is_for_little_ones(self) -> bool {
        self.0.is_for_little_ones
    }
}
