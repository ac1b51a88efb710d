//! What is saved, and when.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::store::Store;

pub(super) struct Saving {
    pub store: Box<dyn Store>,
    /// Replaced games that the store has not taken yet. Until it does, nothing is overwritten.
    replaced: Vec<Game>,
    /// The journal's length when the game was last saved, or tried to be. None for a game just begun.
    saved_length: Option<usize>,
    /// Set while the stored game is behind the one being played.
    pub error: Option<Error>,
}

impl Saving {
    /// `game` is in the store already, or is not worth putting there as it is.
    pub fn new(store: Box<dyn Store>, game: &Game) -> Self {
        Self { store, replaced: Vec::new(), saved_length: Some(game.journal().len()), error: None }
    }

    pub fn replace(&mut self, old: Game, new: &Game) {
        if old.would_be_lost(Some(new)) {
            self.replaced.push(old);
        }
        self.saved_length = None;
    }

    pub fn keep_up_with(&mut self, game: &Game) {
        if self.saved_length != Some(game.journal().len()) {
            // Play goes on, and the view has the error.
            let _ = self.save_now(game);
        }
    }

    pub fn save_now(&mut self, game: &Game) -> Result<()> {
        self.saved_length = Some(game.journal().len());
        let outcome = self.write(game);
        self.error = outcome.clone().err();
        outcome
    }

    fn write(&mut self, game: &Game) -> Result<()> {
        while let Some(old) = self.replaced.last() {
            self.store.keep_recent(old)?;
            self.replaced.pop();
        }
        self.store.save(game)?;
        if game.is_over() {
            self.store.keep_result(game)?;
        }
        Ok(())
    }
}
