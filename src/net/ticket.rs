//! What one computer must remember to come back to a network game. It is never in the saved game.

use super::Invitation;
use crate::error::{Result, error};
use crate::game::{Digest, digest};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Terms {
    format: u32,
    pub(super) invitation: String,
    /// Where the host listens. A guest has none.
    pub(super) listen: Option<SocketAddr>,
    /// The file that the game is saved to, which tells apart two players on one computer.
    owner: String,
    #[serde(with = "hex")]
    pub(super) secret: Digest,
    pub(super) game: Option<String>,
    /// How many entries a guest had checked when it last spoke, and their hash.
    pub(super) seen: usize,
    #[serde(with = "hex")]
    pub(super) history: Digest,
    /// The guest's last proposal, and how many actions came before it.
    pub(super) proposed: Option<(usize, String)>,
}

impl Terms {
    pub const FORMAT: u32 = 1;
}

/// Where one player's tickets are kept, perhaps among other players' on the same computer.
pub(crate) trait TicketStore {
    /// What tells this player's tickets from the others.
    fn owner(&self) -> String;

    /// Every ticket, with its name in the store.
    fn list(&self) -> Vec<(String, Terms)>;

    /// Takes the place of that name, unless a running program has it.
    fn claim(&self, name: &str) -> Option<Box<dyn TicketPlace>>;
}

/// The place where one ticket is kept. It is held until it is dropped.
pub(crate) trait TicketPlace: Send {
    /// Play goes on if this fails, and the store tries again.
    fn write(&self, terms: &Terms);

    fn remove(self: Box<Self>);
}

pub(super) struct Ticket {
    terms: Terms,
    /// None if the store had no room for it.
    place: Option<Box<dyn TicketPlace>>,
}

impl Ticket {
    pub fn issue(store: &dyn TicketStore, invitation: &Invitation, listen: Option<SocketAddr>) -> Self {
        let terms = Terms {
            format: Terms::FORMAT,
            invitation: invitation.to_string(),
            listen,
            owner: store.owner(),
            secret: rand::random(),
            game: None,
            seen: 0,
            history: Digest::default(),
            proposed: None,
        };
        Self { terms, place: store.claim(&format!("{:016x}", rand::random::<u64>())) }
    }

    pub fn for_game(store: &dyn TicketStore, id: u64) -> Option<Self> {
        Self::find(store, |terms| terms.game == Some(id.to_string()))
    }

    /// The host's address may have changed since, so only the code is compared.
    pub fn for_guest(store: &dyn TicketStore, invitation: &Invitation) -> Option<Self> {
        let same_code =
            |terms: &Terms| terms.invitation.parse().is_ok_and(|own: Invitation| own.code == invitation.code);
        let mut ticket = Self::find(store, |terms| terms.listen.is_none() && same_code(terms))?;
        ticket.invitation = invitation.to_string();
        Some(ticket)
    }

    /// A ticket that no running program holds: this player's own, or else a host's before a guest's.
    fn find(store: &dyn TicketStore, is_wanted: impl Fn(&Terms) -> bool) -> Option<Self> {
        let (mut found, owner) = (store.list(), store.owner());
        found.retain(|(_, terms)| is_wanted(terms));
        found.sort_by_key(|(_, terms)| (terms.owner != owner, terms.listen.is_none()));
        found.into_iter().find_map(|(name, terms)| Some(Self { terms, place: Some(store.claim(&name)?) }))
    }

    pub fn keep(&self) {
        if let Some(place) = &self.place {
            place.write(&self.terms);
        }
    }

    pub fn tear_up(self) {
        if let Some(place) = self.place {
            place.remove();
        }
    }

    pub fn parsed_invitation(&self) -> Result<Invitation> {
        self.invitation.parse().map_err(|_| error!(Malformed, "error-entry", found = self.invitation))
    }

    /// What a guest shows to get its seat back.
    pub fn token(&self) -> Digest {
        digest("token", &[&self.secret])
    }
}

/// What the journal records of a token, since everyone can read the journal.
pub(super) fn key_of(token: &Digest) -> Digest {
    digest("key", &[token])
}

impl Deref for Ticket {
    type Target = Terms;
    fn deref(&self) -> &Terms {
        &self.terms
    }
}

impl DerefMut for Ticket {
    fn deref_mut(&mut self) -> &mut Terms {
        &mut self.terms
    }
}
