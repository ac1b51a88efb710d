//! This computer's end of a network game, whichever end that is.

use super::guest::Guest;
use super::host::Host;
use super::ticket::Ticket;
use super::{Reunion, TicketStore, Transport};
use crate::error::{Error, Result, error};
use crate::game::{Entry, Game};
use crate::rules::Colour;
use std::net::SocketAddr;
use std::time::Duration;

pub(crate) enum Link {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Host,
    Guest,
}

/// Why a link cannot carry a move just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Guests(Vec<Colour>),
    Host,
    /// It has stopped trying.
    Stopped(Error),
}

impl Link {
    /// The part that this computer still has to play in a game, if any.
    pub fn role_in(game: &Game, tickets: &dyn TicketStore) -> Option<Role> {
        let ticket = game.sharing().and_then(|_| Ticket::for_game(tickets, game.id()))?;
        Some(if ticket.listen.is_some() { Role::Host } else { Role::Guest })
    }

    /// Takes up a network game again by its ticket. A host listens where it did, or else at `moved_to`.
    pub fn resume(
        game: &Game,
        tickets: &dyn TicketStore,
        transport: &dyn Transport,
        moved_to: Option<SocketAddr>,
        now: Duration,
    ) -> Result<Self> {
        let ticket =
            Ticket::for_game(tickets, game.id()).ok_or_else(|| error!(NoTicket, "error-no-ticket"))?;
        Ok(match ticket.listen {
            Some(address) => {
                Self::Host(Box::new(Host::resume(game, moved_to.unwrap_or(address), ticket, transport)?))
            }
            None => Self::Guest(Box::new(Guest::with_ticket(ticket, None, transport, now)?)),
        })
    }

    pub fn role(&self) -> Role {
        match self {
            Self::Host(_) => Role::Host,
            Self::Guest(_) => Role::Guest,
        }
    }

    pub fn host(&self) -> Option<&Host> {
        match self {
            Self::Host(host) => Some(host),
            Self::Guest(_) => None,
        }
    }

    /// How to meet again once the game is over.
    pub fn reunion(&self) -> Option<Reunion> {
        match self {
            Self::Host(host) => Some(Reunion::AsHost(host.next_venue())),
            Self::Guest(guest) => guest.reunion(),
        }
    }

    /// Adds to the game whatever has arrived.
    pub fn receive(&mut self, game: &mut Game, now: Duration) {
        match self {
            Self::Host(host) => host.receive(game, now),
            Self::Guest(guest) => guest.receive(game, now),
        }
    }

    /// Tells the others. It is called after saving, so that no peer gets ahead of a working disk.
    pub fn publish(&mut self, game: &Game, now: Duration) {
        match self {
            Self::Host(host) => host.publish(game, now),
            Self::Guest(guest) => guest.publish(game, now),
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

    pub fn absence(&self) -> Option<Absence> {
        match self {
            Self::Host(host) => Some(host.missing()).filter(|seats| !seats.is_empty()).map(Absence::Guests),
            Self::Guest(guest) => guest.absence(),
        }
    }

    /// When time alone will next change something.
    pub fn deadline(&self, game: &Game) -> Option<Duration> {
        match self {
            Self::Host(host) => host.deadline(game),
            Self::Guest(guest) => guest.deadline(),
        }
    }

    /// Whether the game is over and everyone who can be told has been.
    pub fn is_finished(&self, now: Duration) -> bool {
        match self {
            Self::Host(host) => host.is_finished(now),
            Self::Guest(guest) => guest.is_finished(now),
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
