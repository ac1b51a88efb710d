//! Dice that several computers make together, and the check of their proofs. See `docs/network.md`.

use super::MAX_ENTRIES;
use super::dice::fair_face;
use crate::error::{Result, error};
use crate::rules::{Colour, Rules};
use sha2::{Digest as _, Sha256};

pub(crate) type Digest = [u8; 32];

/// A roll takes two entries, a call and a proof, so no game outlasts its chains.
const CHAIN_LINKS: usize = MAX_ENTRIES / 2;

pub(crate) fn digest(purpose: &str, parts: &[&[u8]]) -> Digest {
    parts.iter().fold(Sha256::new_with_prefix(purpose), Sha256::chain_update).finalize().into()
}

fn link_before(link: &Digest) -> Digest {
    digest("link", &[link])
}

/// One computer's secret randomness. Each link is the hash of the next, so the first commits to all.
pub(crate) struct Chain(Vec<Digest>);

impl Chain {
    pub fn new(secret: &Digest) -> Self {
        let last = digest("chain", &[secret]);
        let mut links: Vec<Digest> =
            std::iter::successors(Some(last), |link| Some(link_before(link))).take(CHAIN_LINKS + 1).collect();
        links.reverse();
        Self(links)
    }

    pub fn commitment(&self) -> Digest {
        self.0[0]
    }

    /// What this computer reveals for the roll with that number, from 0.
    pub fn reveal(&self, number: usize) -> Digest {
        self.0.get(number + 1).copied().unwrap_or_default()
    }
}

/// The roll that these reveals make.
pub(crate) fn roll_from(reveals: &[Digest]) -> u8 {
    let first = digest("roll", &[reveals.as_flattened()]);
    let hashes = std::iter::successors(Some(first), |hash| Some(digest("roll", &[hash])));
    hashes.flatten().find_map(fair_face).unwrap_or(1)
}

/// One computer in a network game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Party {
    /// A guest's seat. The host holds all the others.
    pub seat: Option<Colour>,
    /// Its commitment; later, its last reveal.
    pub link: Digest,
    /// The hash of the token with which a guest gets its seat back.
    pub key: Digest,
}

/// The terms on which a game goes onto the network. The host is the first party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sharing {
    pub hints: bool,
    pub parties: Vec<Party>,
}

impl Sharing {
    pub(super) fn fits(&self, rules: &Rules) -> bool {
        let Some((host, guests)) = self.parties.split_first() else { return false };
        let seated =
            rules.colours().iter().filter(|&&colour| guests.iter().any(|guest| guest.seat == Some(colour)));
        host.seat.is_none() && seated.count() == guests.len()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Shared {
    pub hints: bool,
    pub parties: Vec<Party>,
    /// Whether the player who is up has asked for a roll. Nothing else may then be played.
    pub called: bool,
    /// The number of the next roll, void ones counted.
    pub number: usize,
    voids_since_proof: usize,
}

impl Shared {
    pub(super) fn new(sharing: Sharing) -> Self {
        Self {
            hints: sharing.hints,
            parties: sharing.parties,
            called: false,
            number: 0,
            voids_since_proof: 0,
        }
    }

    pub fn guests(&self) -> impl Iterator<Item = Colour> {
        self.parties.iter().filter_map(|party| party.seat)
    }

    pub fn is_guest(&self, colour: Colour) -> bool {
        self.guests().any(|guest| guest == colour)
    }

    /// Whether `reveal` is the link that `party` committed to for the next roll.
    pub fn is_true(&self, party: &Party, reveal: &Digest) -> bool {
        (0..=self.voids_since_proof).fold(*reveal, |link, _| link_before(&link)) == party.link
    }

    pub(super) fn accept(&mut self, face: u8, reveals: &[Digest]) -> Result<()> {
        let all_true = reveals.len() == self.parties.len()
            && self.parties.iter().zip(reveals).all(|(party, reveal)| self.is_true(party, reveal));
        if !all_true || roll_from(reveals) != face {
            return Err(error!(FalseProof, "error-false-proof"));
        }
        self.parties.iter_mut().zip(reveals).for_each(|(party, reveal)| party.link = *reveal);
        self.called = false;
        self.number += 1;
        self.voids_since_proof = 0;
        Ok(())
    }

    /// Drops a guest, and says whether that voids a roll.
    pub(super) fn remove(&mut self, guest: Colour) -> bool {
        self.parties.retain(|party| party.seat != Some(guest));
        // Links that may be known already are never used again, so the next roll is as blind as any.
        self.number += usize::from(self.called);
        self.voids_since_proof += usize::from(self.called);
        std::mem::take(&mut self.called)
    }
}
