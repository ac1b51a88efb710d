//! One game shared between computers. See `docs/network.md`.
//!
//! Host, guest and lobby know only messages: they are handed a transport and a store for their
//! tickets, and are told the time. Only `tcp` has sockets.

#[cfg(test)]
pub(crate) mod fake;
mod guest;
mod host;
mod invitation;
mod link;
mod lobby;
mod message;
mod replica;
mod reunion;
mod tcp;
mod ticket;
mod transport;

pub(crate) use guest::Guest;
pub use invitation::Invitation;
pub(crate) use invitation::{address_with_port, parse_address};
pub(crate) use link::{Absence, Link, Role};
pub(crate) use lobby::Lobby;
pub use message::{Holder, LobbySeat, LobbyView};
pub(crate) use reunion::{Reunion, Venue};
pub(crate) use tcp::{Tcp, Waker, bind, reachable_at};
pub(crate) use ticket::{Terms, TicketPlace, TicketStore};
pub(crate) use transport::{NoNetwork, Transport};
