//! What is saved, and when.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::store::Store;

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
}

impl Saving {
    /// `game` is in the store already, or is not worth putting there as it is.
    pub fn new(store: Box<dyn Store>, game: &Game) -> Self {
        let tried_at = Some(game.journal().len());
        Self { store, replaced: Vec::new(), tried_at, is_in_store: false, error: None, listing_error: None }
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

    pub fn close(&mut self, game: &Game) {
        if self.error.is_some() {
            let _ = self.save_now(game);
        }
        if self.is_in_store {
            self.store.close(game);
        }
    }
}
