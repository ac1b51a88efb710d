//! The one way to write a file that nobody is waiting for. What the disk refuses waits here to be tried again.

use super::Folder;
use crate::error::{Error, Result};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What would be lost if it were never written, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unwritten {
    Moves,
    Board,
    Records,
    /// A network game's ticket, or the phones' pass.
    Seats,
    Settings,
}

type Write = Box<dyn FnMut(&Folder) -> Result<()> + Send>;

struct Waiting {
    what: Unwritten,
    write: Write,
    cause: Error,
}

/// Every clone of a [`Folder`] shares one.
#[derive(Clone, Default)]
pub(super) struct Backlog(Arc<Mutex<BTreeMap<PathBuf, Waiting>>>);

impl fmt::Debug for Backlog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.lock().keys()).finish()
    }
}

impl Backlog {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Waiting>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Folder {
    /// Writes now, or else waits in place of whatever was waiting for that file.
    pub(super) fn keep(
        &self,
        what: Unwritten,
        path: PathBuf,
        mut write: impl FnMut(&Self) -> Result<()> + Send + 'static,
    ) {
        self.give_up_on(&path);
        if let Err(cause) = write(self) {
            self.backlog.lock().insert(path, Waiting { what, write: Box::new(write), cause });
        }
    }

    pub(super) fn give_up_on(&self, path: &Path) {
        self.backlog.lock().remove(path);
    }

    pub fn write_what_waits(&self) {
        let waiting = std::mem::take(&mut *self.backlog.lock());
        for (path, mut waiting) in waiting {
            if let Err(cause) = (waiting.write)(self) {
                self.backlog.lock().entry(path).or_insert(Waiting { cause, ..waiting });
            }
        }
    }

    pub fn unwritten(&self) -> Vec<(Unwritten, Error)> {
        self.backlog.lock().values().map(|waiting| (waiting.what, waiting.cause.clone())).collect()
    }
}
