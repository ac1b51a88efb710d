//! What one computer must remember to come back to a network game. It is never in the saved game.

use super::Invitation;
use crate::error::{Result, error};
use crate::files;
use crate::game::{Digest, digest};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Terms {
    format: u32,
    pub invitation: String,
    /// Where the host listens. A guest has none.
    pub listen: Option<SocketAddr>,
    /// The file that the game is saved to, which tells apart two players on one computer.
    owner: String,
    #[serde(with = "hex")]
    pub secret: Digest,
    pub game: Option<String>,
    /// How many entries a guest had checked when it last spoke, and their hash.
    pub seen: usize,
    #[serde(with = "hex")]
    pub history: Digest,
    /// The guest's last proposal, and how many actions came before it.
    pub proposed: Option<(usize, String)>,
}

/// Held by one process at a time.
pub(super) struct Ticket {
    terms: Terms,
    path: PathBuf,
    _lock: Option<File>,
}

/// The folder of tickets, as seen by one player.
pub(crate) struct Tickets {
    folder: PathBuf,
    owner: String,
}

impl Tickets {
    pub fn new(folder: PathBuf, saved_to: Option<&Path>) -> Self {
        let owner = saved_to.and_then(|path| std::path::absolute(path).ok()).unwrap_or_default();
        Self { folder, owner: owner.to_string_lossy().into_owned() }
    }

    pub(super) fn issue(&self, invitation: &Invitation, listen: Option<SocketAddr>) -> Ticket {
        let path = self.folder.join(format!("{:016x}.toml", rand::random::<u64>()));
        let terms = Terms {
            format: FORMAT,
            invitation: invitation.to_string(),
            listen,
            owner: self.owner.clone(),
            secret: rand::random(),
            game: None,
            seen: 0,
            history: Digest::default(),
            proposed: None,
        };
        Ticket { terms, _lock: files::try_lock(&path.with_extension("lock")).ok().flatten(), path }
    }

    /// Whether this computer still has a part to play in that game.
    pub fn has(&self, id: u64) -> bool {
        self.for_game(id).is_some()
    }

    pub(super) fn for_game(&self, id: u64) -> Option<Ticket> {
        self.claim(|terms| terms.game == Some(id.to_string()))
    }

    /// The host's address may have changed since, so only the code is compared.
    pub(super) fn for_guest(&self, invitation: &Invitation) -> Option<Ticket> {
        let same_code =
            |terms: &Terms| terms.invitation.parse().is_ok_and(|own: Invitation| own.code == invitation.code);
        let mut ticket = self.claim(|terms| terms.listen.is_none() && same_code(terms))?;
        ticket.invitation = invitation.to_string();
        Some(ticket)
    }

    /// A ticket that no running process holds: this player's own, or else a host's before a guest's.
    fn claim(&self, wanted: impl Fn(&Terms) -> bool) -> Option<Ticket> {
        let paths = fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path());
        let read =
            |path: &Path| files::read(path).and_then(|text| files::read_toml::<Terms>(&text, FORMAT)).ok();
        let tickets = paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml"));
        let mut found: Vec<_> =
            tickets.filter_map(|path| Some((read(&path).filter(&wanted)?, path))).collect();
        found.sort_by_key(|(terms, _)| (terms.owner != self.owner, terms.listen.is_none()));
        found.into_iter().find_map(|(terms, path)| {
            let lock = files::try_lock(&path.with_extension("lock")).ok()??;
            Some(Ticket { terms, path, _lock: Some(lock) })
        })
    }
}

impl Ticket {
    /// Play goes on if the disk refuses; only coming back after a restart is then at risk.
    pub fn keep(&self) {
        if let Ok(text) = toml::to_string(&self.terms) {
            let _ = files::write_own(
                &self.path,
                &format!("# 飞行棋联机凭证 Flying Chess ticket: keep it private\n{text}"),
            );
        }
    }

    pub fn tear_up(self) {
        let Self { path, _lock: lock, .. } = self;
        let _ = fs::remove_file(&path);
        drop(lock);
        let _ = fs::remove_file(path.with_extension("lock"));
    }

    pub fn parsed_invitation(&self) -> Result<Invitation> {
        self.invitation
            .parse()
            .map_err(|_| error!(Malformed, "error-entry", found = self.invitation).in_file(&self.path))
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
