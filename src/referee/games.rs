//! Which game is on the table: new ones, saved ones, the last one and rematches.

use super::network::{Gathering, Network};
use super::tasks::Tasks;
use super::{Plan, Referee};
use crate::error::{Result, error};
use crate::game::{Dice, Entry, Game, derive_seed};
use crate::net::{Link, Role};
use crate::rules::{Colour, Rules, builtins};

pub(super) fn default_rules() -> Rules {
    Rules::standard(&builtins()[0].1)
}

impl Referee {
    pub(super) fn start(&mut self, plan: Plan) -> Result<()> {
        let dice = plan.dice.unwrap_or_else(|| Dice::Seeded(self.next_seed()));
        self.begin(plan.to_game(dice)?, None);
        Ok(())
    }

    fn next_seed(&mut self) -> u64 {
        self.last_seed = self.last_seed.map(|last| derive_seed(last, 1)).or(self.policy.seed);
        self.last_seed.unwrap_or_else(rand::random)
    }

    pub(super) fn open(&mut self, game: Game) {
        self.begin(game, None);
        if self.saving.save_now(&self.game).is_ok() && !self.game.is_over() {
            self.saving.store.forget_recent(&self.game);
        }
    }

    pub(super) fn open_alone(&mut self, mut game: Game) -> Result<()> {
        if game.is_unfinished_network_game() {
            game.push(Entry::Alone(rand::random()))?;
        }
        self.open(game);
        Ok(())
    }

    pub(super) fn may_resume(&self) -> bool {
        // Others may still be waiting to hear how a network game ended.
        !self.game.is_over() || matches!(self.network, Network::Dormant | Network::Linked(_))
    }

    pub(super) fn carry_on(&mut self) -> Result<()> {
        if !self.may_resume() {
            return self.start(Plan::new(default_rules()));
        }
        self.begin(self.game.clone(), None);
        Ok(())
    }

    /// Other computers keep the names that their game began with, and the records those that it ended with.
    pub(super) fn may_rename(&self) -> bool {
        self.game.sharing().is_none() && !self.game.is_over()
    }

    pub(super) fn rename(&mut self, colour: Colour, name: &str) -> Result<()> {
        if !self.may_rename() || !self.game.rules().colours().contains(&colour) {
            return Err(error!(NotAvailable, "error-not-now"));
        }
        let before = self.game.seats().clone();
        self.game.rename(colour, name)?;
        self.evening.rename(colour, &before, &self.game);
        self.saving.forget_stored_state();
        Ok(())
    }

    /// The players of a network game meet again in a lobby.
    pub(super) fn rematch(&mut self, plan: Plan) -> Result<()> {
        let Some(shared) = self.game.sharing() else { return self.start(plan) };
        match self.network.role() {
            Some(Role::Host) => self.host(shared.guests().fold(plan, Plan::with_guest)),
            Some(Role::Guest) | None => self.rejoin(),
        }
    }

    /// Nothing of the last game lingers. Without a `link`, a network game looks for its ticket.
    pub(super) fn begin(&mut self, game: Game, link: Option<Link>) {
        self.stop_gathering(Gathering::None);
        let old = std::mem::replace(&mut self.game, game);
        self.saving.replace(old, &self.game, link.is_some());
        self.game_number += 1;
        self.turns.forget_game();
        self.tasks = Tasks::of(&self.game);
        self.advisor.turn_to(self.game.shared_rules());
        match link {
            Some(link) => self.network = Network::Linked(link),
            None => self.reconnect(),
        }
    }
}
