//! Setting up the next game. Nothing of it is kept until that game starts.

use super::{Intent, Plan, Referee, View};
use crate::error::{Result, error};
use crate::game::Player;
use crate::household::{Lineup, Occupants, PersonId, Pick, Setup, SetupChange, Sitter};
use crate::rules::{Board, Colour};

#[derive(Clone, Debug)]
pub(crate) enum HouseholdIntent {
    /// Begins a draft from the last line-up, unless one is open.
    OpenSetup,
    ChangeSetup(SetupChange),
    CancelSetup,
    Start,
    /// Opens a lobby for the draft.
    Host,
    /// Plays that board, as it was drawn, with those who have sat down.
    TryBoard(Box<Board>),
    /// They keep their history, and their seat if they have one.
    RenamePerson(PersonId, String),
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
            HouseholdIntent::Reread => self.people.reread(),
        }
        Ok(())
    }

    /// The draft if there is one, or else a new one.
    pub(super) fn current_setup(&mut self) -> Setup {
        self.people.reread();
        let household = self.people.household.clone();
        let Some(mut setup) = self.setup.clone() else {
            let lineup = self.own_lineup.clone().or_else(|| household.lineup.clone());
            return Setup::new(household, lineup.unwrap_or_default());
        };
        setup.catch_up_with(household);
        setup
    }

    /// If it cannot be written, the game starts all the same, and the view has the error.
    pub(super) fn keep_setup(&mut self, setup: &Setup) {
        let kept = self.people.write(|writer| writer.keep_setup(setup));
        self.own_lineup = kept.map_or(Some(setup.lineup.clone()), |()| self.people.household.lineup.clone());
    }

    /// Someone has taken a seat in the middle of a game, so the next game begins from the table as it is now.
    pub(super) fn seat_in_lineup(&mut self, before: Occupants) {
        let draft = self.setup.take();
        let last = self.current_setup();
        let (seats, occupants) = (self.game.seats(), self.people.occupants);
        let mut colours = self.game.rules().colours().to_vec();
        let place = |colour: &Colour| {
            let mut seated = last.sitters().iter().zip(last.colours());
            seated.position(|(it, own)| {
                it.person == before.person(*colour) && (it.person.is_some() || own == *colour)
            })
        };
        colours.sort_by_key(|colour| place(colour).unwrap_or(usize::MAX));
        let sitter = |colour: Colour| {
            let stayed = place(&colour).filter(|_| occupants[colour] == before[colour]);
            Sitter {
                name: seats[colour].name.clone().unwrap_or_default(),
                person: occupants.person(colour),
                player: seats[colour].player,
                colour: Pick::Held(colour),
                ..stayed.map(|seat| last.sitters()[seat].clone()).unwrap_or_default()
            }
        };
        let lineup = Lineup { sitters: colours.into_iter().map(sitter).collect(), ..last.lineup.clone() };
        self.keep_setup(&Setup::new(self.people.household.clone(), lineup));
        self.setup = draft;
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
