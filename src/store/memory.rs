//! A store that touches no disk. Its clones share one memory, as two runs of a program share a disk.

use super::{Folder, Kept, Store};
use crate::ai::LearnedStore;
use crate::error::Result;
use crate::game::Game;
use crate::net::{Terms, TicketPlace, TicketStore};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub(crate) struct MemoryStore(Arc<Mutex<Memory>>);

#[derive(Default)]
pub(crate) struct Memory {
    pub saved: Option<Game>,
    pub tickets: BTreeMap<String, Terms>,
    pub learned: BTreeMap<String, Vec<u8>>,
}

impl MemoryStore {
    pub fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It has no recent games, since nothing could show them.
impl Store for MemoryStore {
    fn last_game(&mut self) -> Result<Option<Game>> {
        Ok(self.memory().saved.clone())
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        self.memory().saved = Some(game.clone());
        Ok(())
    }

    fn save_more(&mut self, game: &Game) -> Result<()> {
        let mut memory = self.memory();
        let saved = memory.saved.get_or_insert_with(|| game.clone());
        game.journal()[saved.journal().len()..].iter().try_for_each(|entry| saved.push(entry.clone()))
    }

    fn close(&mut self, _: &Game) {}

    fn kept(&self) -> &[Kept] {
        &[]
    }

    fn path(&self) -> Option<&Path> {
        None
    }

    fn keep_recent(&mut self, _: &Game) -> Result<()> {
        Ok(())
    }

    fn forget_recent(&mut self, _: &Game) {}

    fn keep_finished(&mut self, _: &Game) -> Result<()> {
        Ok(())
    }

    fn folder(&self) -> Option<&Folder> {
        None
    }

    fn tickets(&self) -> Box<dyn TicketStore> {
        Box::new(self.clone())
    }

    fn learned(&self) -> Arc<dyn LearnedStore> {
        Arc::new(self.clone())
    }
}

impl LearnedStore for MemoryStore {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.memory().learned.get(name).cloned()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.memory().learned.insert(name.to_owned(), bytes.to_vec());
    }
}

/// One referee at a time uses it, so there is nobody to lock out.
impl TicketStore for MemoryStore {
    fn owner(&self) -> String {
        String::new()
    }

    fn list(&self) -> Vec<(String, Terms)> {
        self.memory().tickets.clone().into_iter().collect()
    }

    fn claim(&self, name: &str) -> Option<Box<dyn TicketPlace>> {
        Some(Box::new(MemoryTicket { store: self.clone(), name: name.to_owned() }))
    }
}

struct MemoryTicket {
    store: MemoryStore,
    name: String,
}

impl TicketPlace for MemoryTicket {
    fn write(&self, terms: &Terms) {
        self.store.memory().tickets.insert(self.name.clone(), terms.clone());
    }

    fn remove(self: Box<Self>) {
        self.store.memory().tickets.remove(&self.name);
    }
}
