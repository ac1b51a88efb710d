//! The one turn loop: it takes the next action from whoever holds the seat, and saves it.

mod advisor;
#[cfg(test)]
mod tests;

pub(crate) use crate::store::{Autosave, Folder, Records};

use crate::ai::{Odds, Random, Strategy};
use crate::error::{Error, Result, error};
use crate::game::{Decision, Dice, Entry, Game, Level, Player, derive_seed};
use crate::net::{Link, Pause, Waker};
use crate::rules::Colour;
use advisor::Advisor;
use rand::SeedableRng;
use std::sync::Arc;

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    /// Someone at this computer. With a real die, people roll for the computer players too.
    Person(Colour),
    Computer(Colour),
    /// Another computer on the network: its player, or its part of a roll.
    Peer(Colour),
    Paused(Pause),
    Nothing,
}

pub(crate) struct Referee {
    game: Game,
    autosave: Autosave,
    /// The journal's length when it was last saved, or tried to be.
    saved: Option<usize>,
    save_error: Option<Error>,
    link: Option<Link>,
    /// Why a network game could not be taken up again.
    link_error: Option<Error>,
    has_hosted: bool,
    advisor: Advisor,
    waker: Waker,
    /// A computer player that plays this computer's seat as a guest.
    pub stand_in: Option<Level>,
}

impl Referee {
    /// Without a `link`, a network game is taken up again if this computer has its ticket.
    pub fn new(game: Game, link: Option<Link>, autosave: Autosave, waker: Waker) -> Self {
        let advisor = Advisor::new(game.shared_rules().clone(), waker.clone());
        let mut referee = Self {
            game,
            autosave,
            saved: None,
            save_error: None,
            link,
            link_error: None,
            has_hosted: false,
            advisor,
            waker,
            stand_in: None,
        };
        referee.reconnect();
        referee
    }

    /// Starts another game. The one that it replaces goes to the recent games.
    pub fn replace(&mut self, game: Game, link: Option<Link>) {
        if game.rules() != self.game.rules() {
            self.advisor = Advisor::new(game.shared_rules().clone(), self.waker.clone());
        }
        self.autosave.retire(&self.game, &game);
        (self.game, self.link, self.saved, self.has_hosted) = (game, link, None, false);
        self.reconnect();
    }

    pub fn reconnect(&mut self) {
        self.link_error = None;
        if self.link.is_none() {
            match Link::resume(&self.game, &self.autosave.tickets(), None, &self.waker) {
                Ok(link) => self.link = link,
                Err(error) => self.link_error = Some(error),
            }
        }
        self.has_hosted |= matches!(self.link, Some(Link::Host(_)));
        self.poll();
    }

    /// Whether this computer is the game's host, or was when it ended.
    pub fn has_hosted(&self) -> bool {
        self.has_hosted
    }

    /// Closes the connection and keeps the ticket, so that the seat can be joined afresh.
    pub fn hang_up(&mut self) {
        self.link = None;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// Set while the game on disk is behind the one being played.
    pub fn save_error(&self) -> Option<&Error> {
        self.save_error.as_ref()
    }

    /// The first call starts the work; the waker is called when it is done.
    pub fn oracle(&self) -> Option<&Arc<Odds>> {
        self.advisor.oracle()
    }

    /// In a network game, only if the host allows it or the game is over.
    pub fn may_advise(&self) -> bool {
        self.game.is_over() || self.game.sharing().is_none_or(|shared| shared.hints)
    }

    /// Whether time alone can change something, so that [`Self::poll`] is needed without a wake.
    pub fn is_on_the_clock(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_busy(&self.game) || self.game.is_over())
    }

    pub fn awaited(&self) -> Awaited {
        let position = self.game.position();
        let Some(colour) = position.turn() else { return Awaited::Nothing };
        if self.game.sharing().is_some() {
            let Some(link) = &self.link else {
                return Awaited::Paused(Pause::Stopped(
                    self.link_error.clone().unwrap_or_else(|| error!(NoTicket, "error-no-ticket")),
                ));
            };
            if let Some(pause) = link.pause() {
                return Awaited::Paused(pause);
            }
            if link.is_busy(&self.game) || !link.holds(&self.game, colour) {
                return Awaited::Peer(colour);
            }
        }
        let needs_real_die =
            || self.game.dice() == Dice::Entered && self.computer_move(colour) == Some(Decision::Roll);
        if self.level_of(colour).is_none() || needs_real_die() {
            Awaited::Person(colour)
        } else {
            Awaited::Computer(colour)
        }
    }

    /// Whether someone at this computer has more to do than roll.
    pub fn person_decides(&self) -> bool {
        matches!(self.awaited(), Awaited::Person(colour) if self.level_of(colour).is_none())
            && !self.game.position().must_roll()
    }

    fn level_of(&self, colour: Colour) -> Option<Level> {
        match self.game.seats()[colour].player {
            Player::Computer(level) => Some(level),
            Player::Human => self.stand_in,
        }
    }

    /// `None` while an expert is still studying the board.
    fn computer_move(&self, colour: Colour) -> Option<Decision> {
        let position = self.game.position();
        if position.must_roll() {
            return Some(Decision::Roll);
        }
        let computer = {
            let level = self.level_of(colour)?;
            Strategy::of(
                level,
                Strategy::needs_odds(level).then(|| self.oracle()).flatten().map(Arc::as_ref),
            )?
        };
        // Tied to the seed, so that a seeded game repeats, but useless for telling the next roll.
        let seed = if let Dice::Seeded(seed) = self.game.dice() { seed } else { self.game.id() };
        let mut tie_breaker = Random::seed_from_u64(derive_seed(seed, 2 + self.game.plays().len() as u64));
        Some(computer.decide(self.game.rules(), &position, &mut tie_breaker))
    }

    /// Lets the computer player who is up act, and says whether it did.
    pub fn play_computer(&mut self) -> Result<bool> {
        let Awaited::Computer(colour) = self.awaited() else { return Ok(false) };
        self.computer_move(colour).map_or(Ok(false), |decision| self.take(decision).map(|()| true))
    }

    /// Plays for the person who is up. With a real die, a roll is `Move::Act` of its face.
    pub fn submit(&mut self, decision: Decision) -> Result<()> {
        let Awaited::Person(colour) = self.awaited() else {
            return Err(error!(OutOfTurn, "error-out-of-turn"));
        };
        let enters_roll =
            matches!(decision, Decision::Act(action) if Decision::behind(action) == Decision::Roll);
        if enters_roll && self.game.dice() != Dice::Entered {
            return Err(error!(IllegalAction, "error-unproven", action = decision));
        }
        if !enters_roll && self.level_of(colour).is_some() {
            return Err(error!(OutOfTurn, "error-out-of-turn"));
        }
        self.take(decision)
    }

    fn take(&mut self, decision: Decision) -> Result<()> {
        match (&mut self.link, decision) {
            (Some(link), Decision::Roll) => link.submit(&mut self.game, Entry::Call)?,
            (Some(link), Decision::Act(action)) => link.submit(&mut self.game, Entry::Act(action))?,
            (None, Decision::Roll) => drop(self.game.roll()?),
            (None, Decision::Act(action)) => self.game.act(action)?,
        }
        self.poll();
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Result<()>) -> Result<()> {
        let outcome = change(&mut self.game);
        self.poll();
        outcome
    }

    pub fn undo(&mut self) -> Result<()> {
        self.change(Game::undo)
    }

    pub fn redo(&mut self) -> Result<()> {
        self.change(Game::redo)
    }

    pub fn may_reseat(&self, colour: Colour) -> bool {
        match (&self.link, self.game.sharing()) {
            (Some(link @ Link::Host(_)), _) => link.holds(&self.game, colour),
            (_, sharing) => sharing.is_none(),
        }
    }

    pub fn reseat(&mut self, colour: Colour, player: Player) -> Result<()> {
        if !self.may_reseat(colour) || self.game.seats()[colour].player == player {
            return Ok(());
        }
        self.change(|game| game.push(Entry::Seat(colour, player)))
    }

    pub fn may_hand_over(&self, colour: Colour) -> bool {
        matches!(&self.link, Some(link @ Link::Host(_)) if !link.holds(&self.game, colour))
            && !self.game.is_over()
    }

    /// The host gives a guest's seat to a computer player.
    pub fn hand_over(&mut self, colour: Colour) -> Result<()> {
        if !self.may_hand_over(colour) {
            return Ok(());
        }
        self.change(|game| {
            game.push(Entry::Leave(colour))?;
            game.push(Entry::Seat(colour, Player::Computer(Level::Normal)))
        })
    }

    /// Takes a network game off the network, to be finished at this computer.
    pub fn go_on_alone(&mut self) -> Result<()> {
        self.link.take().into_iter().for_each(Link::discard);
        self.change(|game| game.push(Entry::Alone(rand::random())))
    }

    /// Takes in what the network has brought, and saves before anyone is shown or told.
    pub fn poll(&mut self) {
        if let Some(link) = &mut self.link {
            link.receive(&mut self.game);
        }
        if self.saved != Some(self.game.journal().len()) {
            self.save_now();
        }
        if let Some(link) = &mut self.link {
            link.publish(&self.game);
        }
        self.link.take_if(|link| link.is_finished()).into_iter().for_each(Link::discard);
    }

    pub fn save_now(&mut self) {
        self.saved = Some(self.game.journal().len());
        self.save_error = self.autosave.save(&self.game).err();
    }
}
