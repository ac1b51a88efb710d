//! What is saved, and when. Whatever could not be written, of any kind, is tried again from here.

use super::{Referee, View};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::store::{Folder, Store, Unwritten};
use std::time::Duration;

/// Someone who has made room on the disk should not have to wait, nor a full disk be worked at all the time.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Saving {
    pub store: Box<dyn Store>,
    /// Replaced games that the store has not taken yet. Until it does, nothing is overwritten.
    replaced: Vec<Game>,
    /// The journal's length when the game was last saved, or tried to be. None for a game just begun.
    tried_at: Option<usize>,
    /// Whether the store has an earlier state of this game, so that only the rest need be added.
    is_in_store: bool,

    /// Set while the stored game is behind the one being played.
    pub error: Option<Error>,
    /// Why the game is not among the recent ones, though it is over and saved.
    pub listing_error: Option<Error>,
    /// When whatever is unwritten was last tried again.
    retried_at: Duration,
}

impl Saving {
    /// `game` is in the store already, or is not worth putting there as it is.
    pub fn new(store: Box<dyn Store>, game: &Game) -> Self {
        let tried_at = Some(game.journal().len());
        Self {
            store,
            replaced: Vec::new(),
            tried_at,
            is_in_store: false,
            error: None,
            listing_error: None,
            retried_at: Duration::ZERO,
        }
    }

    pub fn replace(&mut self, old: Game, new: &Game) {
        if old.would_be_lost(new) {
            self.replaced.push(old);
        }
        self.forget_stored_state();
    }

    /// The game has changed elsewhere than at the end of its journal, so it must be written whole.
    pub fn forget_stored_state(&mut self) {
        (self.tried_at, self.is_in_store) = (None, false);
    }

    pub fn keep_up_with(&mut self, game: &Game) {
        if self.tried_at != Some(game.journal().len()) {
            // Play goes on, and the view has the error.
            let _ = self.save_now(game);
        }
    }

    pub fn save_now(&mut self, game: &Game) -> Result<()> {
        self.tried_at = Some(game.journal().len());

        let saved = self.write(game);
        self.is_in_store = saved.is_ok();
        self.error = saved.clone().err();
        let listed = if game.is_over() && saved.is_ok() { self.store.keep_finished(game) } else { Ok(()) };
        self.listing_error = listed.err();
        saved
    }

    fn write(&mut self, game: &Game) -> Result<()> {
        while let Some(old) = self.replaced.last() {
            self.store.keep_recent(old)?;
            self.replaced.pop();
        }
        if self.is_in_store { self.store.save_more(game) } else { self.store.save(game) }
    }

    pub fn would_lose_moves(&self, game: &Game) -> bool {
        self.error.is_some() && !(game.journal().is_empty() && self.replaced.is_empty())
    }

    /// The program is ending.
    pub fn close(&mut self, game: &Game) {
        if self.is_in_store {
            self.store.close(game);
        }
    }
}

impl Referee {
    /// Whatever fails again is still in the view.
    pub(crate) fn write_what_waits(&mut self) {
        self.saving.retried_at = self.now;
        self.record_what_waits();
        if self.saving.error.is_some() || self.saving.listing_error.is_some() {
            let _ = self.saving.save_now(&self.game);
        }
        self.saving.store.folder().into_iter().for_each(Folder::write_what_waits);
    }

    pub(super) fn next_retry(&self) -> Option<Duration> {
        (!self.view().unwritten().is_empty()).then(|| self.saving.retried_at + RETRY_AFTER)
    }
}

impl View<'_> {
    /// All that has not reached the disk, and why, the gravest first.
    pub(crate) fn unwritten(self) -> Vec<(Unwritten, Error)> {
        let saving = &self.0.saving;
        let own = [
            (Unwritten::Moves, saving.error.as_ref()),
            (Unwritten::Records, self.household_hindrance().or(saving.listing_error.as_ref())),
        ];
        let mut all = saving.store.folder().map(Folder::unwritten).unwrap_or_default();
        all.extend(own.into_iter().filter_map(|(what, cause)| Some((what, cause?.clone()))));
        all.sort_by_key(|&(what, _)| what);
        all
    }

    /// Whether a game that has left the table has yet to reach the recent ones.
    pub(crate) fn has_unsaved_earlier_game(self) -> bool {
        self.0.saving.error.is_some() && !self.0.saving.replaced.is_empty()
    }

    /// Those that quitting would lose. A game in which nobody has moved is no loss.
    pub(crate) fn losses(self) -> Vec<(Unwritten, Error)> {
        let is_loss =
            |what: Unwritten| what != Unwritten::Moves || self.0.saving.would_lose_moves(self.game());
        self.unwritten().into_iter().filter(|&(what, _)| is_loss(what)).collect()
    }
}
