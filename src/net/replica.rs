//! A guest's copy of the game, built from what the host sends and trusting none of it.

use super::ticket::Ticket;
use crate::error::{Result, error};
use crate::game::{Digest, Entry, Game, MAX_ENTRIES, digest};
use crate::rules::Colour;

pub(super) struct Replica {
    pub game: Game,
    pub seat: Option<Colour>,
    /// A hash of the header and every entry so far.
    pub history: Digest,
    /// The entries that the host had when this connection began.
    total: usize,
}

impl Replica {
    pub fn start(header: &str, total: usize, ticket: &Ticket) -> Result<Self> {
        // A host that took back entries could replay a roll whose reveal it has already seen.
        if total < ticket.seen {
            return Err(error!(HostBehind, "error-host-behind"));
        }
        if !(1..=MAX_ENTRIES).contains(&total) {
            return Err(error!(Disagreement, "error-disagreement"));
        }
        Ok(Self {
            game: Game::from_header(header).map_err(|_| error!(Disagreement, "error-disagreement"))?,
            seat: None,
            history: digest("history", &[header.as_bytes()]),
            total,
        })
    }

    pub fn is_current(&self) -> bool {
        self.seat.is_some() && self.game.journal().len() >= self.total
    }

    pub fn follow(&mut self, entry: Entry, ticket: &Ticket, commitment: &Digest) -> Result<()> {
        let count = self.game.journal().len() + 1;
        // What was checked before is vouched for by the ticket's hash instead.
        if count > ticket.seen {
            self.vet(&entry, ticket)?;
        }
        if let Entry::Share(sharing) = &entry {
            self.seat =
                sharing.parties.iter().find(|party| party.link == *commitment).and_then(|party| party.seat);
        }
        self.history = digest("history", &[&self.history, entry.to_string().as_bytes()]);
        self.game.push(entry)?;
        let rewritten = count == ticket.seen && self.history != ticket.history;
        if rewritten || (count == self.total && self.seat.is_none()) {
            return Err(error!(Disagreement, "error-disagreement"));
        }
        Ok(())
    }

    /// The engine says what is legal; this says what the host had a right to send.
    fn vet(&self, entry: &Entry, ticket: &Ticket) -> Result<()> {
        let Some(seat) = self.seat else { return Ok(()) };
        let allowed = match entry {
            Entry::Act(_) | Entry::Call if self.game.position().turn() == Some(seat) => {
                ticket.proposed == Some((self.game.plays().len(), entry.to_string()))
            }
            Entry::Leave(colour) if *colour == seat => return Err(error!(NoSeat, "error-game-full")),
            Entry::Seat(colour, _) => *colour != seat,
            Entry::Act(_) | Entry::Call | Entry::Proof(..) | Entry::Leave(_) => true,
            Entry::Undo(_) | Entry::Redo | Entry::Share(_) | Entry::Alone(_) => false,
        };
        if allowed { Ok(()) } else { Err(error!(Disagreement, "error-disagreement")) }
    }
}
