//! All that a referee is handed for dealing with the world.

use super::workers::{Inline, Threads, Workers};
use crate::net::{NoNetwork, Tcp, Transport, Waker};
use crate::store::{Folder, MemoryStore, Store, WindowStore};
use std::path::PathBuf;
use std::sync::Arc;

/// A store for games, a transport to other computers, and workers for whatever takes thought.
pub struct Services {
    pub(super) store: Box<dyn Store>,
    /// Where the household is kept. Without a folder, it lasts as long as the referee.
    pub(super) household: Option<Folder>,
    pub(super) transport: Box<dyn Transport>,
    pub(super) workers: Box<dyn Workers>,
}

impl Services {
    /// No disk, no network and no threads. All work is done within the call that needs it, so under
    /// unusual rules the first call that needs odds takes seconds.
    pub fn in_memory() -> Self {
        Self {
            store: Box::new(MemoryStore::default()),
            household: None,
            transport: Box::new(NoNetwork),
            workers: Box::new(Inline),
        }
    }

    /// Works on other threads, which call `wake` when the referee has something to collect.
    pub fn with_threads(self, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { workers: Box::new(Threads::new(Arc::new(wake))), ..self }
    }

    /// Hosts and joins games on the home network. `wake` is called when a message has come.
    pub fn with_network(self, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let waker: Waker = Arc::new(wake);
        Self { transport: Box::new(Tcp(waker)), ..self }
    }

    /// Keeps games, people and learned odds as the window does: in that folder, or else in the window's own.
    pub fn with_folder(self, folder: Option<PathBuf>) -> Self {
        let folder = Folder::new(folder);
        self.with_store(WindowStore::new(folder.clone())).with_household(folder)
    }

    pub(crate) fn with_household(self, folder: Folder) -> Self {
        Self { household: Some(folder), ..self }
    }

    pub(crate) fn with_store(self, store: impl Store + 'static) -> Self {
        Self { store: Box::new(store), ..self }
    }
}
