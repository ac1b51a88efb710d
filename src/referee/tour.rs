//! Flying on to the tour's next stop, and whose presents are at the table.

use super::{Plan, Referee, View};
use crate::error::{Result, error};
use crate::household::{Member, Owner, Snapshot};
use crate::rules::{Colour, Difficulty, Stop};

impl Referee {
    /// The same players, in the same way, at the next stop.
    pub(super) fn fly_on(&mut self) -> Result<()> {
        let next = self.view().next_stop().ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
        self.people.reread();
        let (mut setup, rules) = (self.last_setup(), self.game.rules());
        setup.seat_players_of(&self.game, &self.people.occupants);
        let lineup = &mut setup.lineup;
        (lineup.board, lineup.has_real_die) = (next.board().clone(), self.game.has_real_die());
        lineup.together = rules.is_together().then(|| lineup.together.unwrap_or(Difficulty::Fair));
        lineup.ask = Some(rules.house.ask).filter(|ask| ask.is_on());
        self.start(Plan::of(&setup)?)
    }

    /// The newest first. It is too long to keep in the view.
    pub(crate) fn album(&mut self, owner: Owner) -> Vec<Snapshot> {
        self.people.keeper.read(|reader| reader.album(owner)).unwrap_or_default()
    }
}

impl View<'_> {
    /// Once a stop has been finished. The next game of a network table is gathered in its lobby.
    pub(crate) fn next_stop(self) -> Option<Stop> {
        let game = self.game();
        Stop::of(&game.rules().board)?.next().filter(|_| game.is_over() && game.sharing().is_none())
    }

    /// Whoever has that seat, or those of the family in its crew. Someone at another computer has their own there.
    pub(crate) fn owners_at(self, colour: Colour) -> Vec<Owner> {
        match self.crew(colour) {
            [] if self.game().sharing().is_some() && self.is_stranger(colour) => Vec::new(),
            [] => self.0.people.occupants.owner(self.game().seats(), colour).into_iter().collect(),
            crew => crew.iter().filter_map(|member| self.owner_behind(member)).collect(),
        }
    }

    fn is_stranger(self, colour: Colour) -> bool {
        self.person_at(colour).is_some_and(|person| !person.is_offered)
    }

    /// A pupil has no collection.
    pub(super) fn owner_behind(self, member: &Member) -> Option<Owner> {
        self.household().person_behind(member).map(|person| Owner::Person(person.id))
    }

    pub(crate) fn travellers(self) -> Vec<Owner> {
        self.game().rules().colours().iter().flat_map(|&colour| self.owners_at(colour)).collect()
    }
}
