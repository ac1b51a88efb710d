//! One game shared between computers. See `docs/network.md`.
//!
//! Sockets live on their own threads. Everything here that the referee calls returns at once.

mod connection;
mod dialler;
mod door;
mod guest;
mod host;
mod invitation;
mod lobby;
mod message;
mod replica;
mod ticket;
mod wire;

pub(crate) use guest::Guest;
pub(crate) use host::Host;
pub(crate) use invitation::{Invitation, parse_address};
pub(crate) use lobby::Lobby;
pub(crate) use message::{Holder, LobbyView};
pub(crate) use ticket::Tickets;

use crate::error::{Error, Result};
use crate::game::{Entry, Game};
use crate::rules::Colour;
use std::net::SocketAddr;
use std::sync::Arc;

/// Called from another thread when there is something to poll for.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// This computer's end of a network game.
pub(crate) enum Link {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// Why a network game is standing still.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    GuestsMissing(Vec<Colour>),
    HostMissing,
    Stopped(Error),
}

impl Link {
    /// Takes up a network game again, if this computer still has its ticket. `listen` moves a host.
    pub fn resume(
        game: &Game,
        tickets: &Tickets,
        listen: Option<SocketAddr>,
        waker: &Waker,
    ) -> Result<Option<Self>> {
        let Some(ticket) = game.sharing().and_then(|_| tickets.for_game(game.id())) else { return Ok(None) };
        Ok(Some(match ticket.listen {
            Some(address) => {
                Self::Host(Box::new(Host::resume(game, listen.unwrap_or(address), ticket, waker.clone())?))
            }
            None => Self::Guest(Box::new(Guest::with_ticket(ticket, None, waker.clone())?)),
        }))
    }

    /// Adds to the game whatever has arrived.
    pub fn receive(&mut self, game: &mut Game) {
        match self {
            Self::Host(host) => host.receive(game),
            Self::Guest(guest) => guest.receive(game),
        }
    }

    /// Tells the others. It is called after saving, so that no peer gets ahead of a working disk.
    pub fn publish(&mut self, game: &Game) {
        match self {
            Self::Host(host) => host.publish(game),
            Self::Guest(guest) => guest.publish(game),
        }
    }

    /// Plays a call or an action for a seat that this computer holds.
    pub fn submit(&mut self, game: &mut Game, entry: Entry) -> Result<()> {
        match self {
            Self::Host(_) => game.push(entry),
            Self::Guest(guest) => guest.propose(game, &entry),
        }
    }

    pub fn holds(&self, game: &Game, colour: Colour) -> bool {
        match self {
            Self::Host(_) => game.sharing().is_some_and(|shared| !shared.is_guest(colour)),
            Self::Guest(guest) => guest.seat() == Some(colour),
        }
    }

    /// Whether something has been sent and its answer is awaited.
    pub fn is_busy(&self, game: &Game) -> bool {
        game.sharing().is_some_and(|shared| shared.called)
            || matches!(self, Self::Guest(guest) if guest.is_waiting())
    }

    pub fn pause(&self) -> Option<Pause> {
        match self {
            Self::Host(host) => {
                Some(host.missing()).filter(|seats| !seats.is_empty()).map(Pause::GuestsMissing)
            }
            Self::Guest(guest) => guest.pause(),
        }
    }

    /// Whether the game is over and everyone who can be told has been.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Host(host) => host.is_finished(),
            Self::Guest(guest) => guest.is_finished(),
        }
    }

    /// Closes the link for good.
    pub fn discard(self) {
        match self {
            Self::Host(host) => host.discard(),
            Self::Guest(guest) => guest.discard(),
        }
    }
}
