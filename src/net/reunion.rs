//! What lets the players of a finished network game meet again with nothing to retype.

use super::Invitation;
use crate::rules::Colour;
use std::net::SocketAddr;

/// The code is new, and goes only to guests who are still there at the end.
#[derive(Clone, Debug)]
pub(crate) enum Reunion {
    AsHost(Venue),
    AsGuest { invitation: Invitation, seat: Colour },
}

/// Where a host's next lobby is expected.
#[derive(Clone, Debug)]
pub(crate) struct Venue {
    pub(super) address: SocketAddr,
    pub(super) code: String,
}
