//! The window's store: the running game has a slot, from which the next start resumes it.

use super::tickets::TicketFolder;
use super::{Folder, LearnedFolder, Records, Store};
use crate::ai::LearnedStore;
use crate::error::{Error, Result, error};
use crate::files;
use crate::game::Game;
use crate::net::TicketStore;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const MOST_COPIES: usize = 100;
/// No write takes this long, so an older half-written file was left by a crash.
const STALE: Duration = Duration::from_secs(60);

pub(crate) struct WindowStore {
    folder: Folder,
    /// `current.fxq` or one of its siblings.
    slot: PathBuf,
    /// Keeps other copies of the program out of the slot. Without it, each save looks for a free one.
    lock: Option<File>,
}

fn slot_path(folder: &Folder, number: usize) -> PathBuf {
    folder.path(&if number == 1 { "current.fxq".to_owned() } else { format!("current-{number}.fxq") })
}

impl WindowStore {
    pub fn new(folder: Folder) -> Self {
        Self { slot: slot_path(&folder, 1), folder, lock: None }
    }

    /// Collects what copies that are no longer running have left behind.
    fn tidy(&self) {
        for path in
            (2..=MOST_COPIES).map(|number| slot_path(&self.folder, number)).filter(|path| path.exists())
        {
            if let Ok(Some(_lock)) = files::try_lock(&path.with_extension("lock")) {
                let _ = self.clear(&path);
            }
        }
        for entry in fs::read_dir(self.folder.path("")).into_iter().flatten().flatten() {
            let age = entry
                .metadata()
                .and_then(|metadata| metadata.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(files::PARTIAL) && age > Some(STALE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn clear(&self, slot: &Path) -> Result<()> {
        self.folder.rescue(slot, None)?;
        if slot.exists() {
            fs::remove_file(slot).map_err(|cause| Error::io(&cause).in_file(slot))
        } else {
            Ok(())
        }
    }

    fn claim_free_slot(&mut self) -> Result<()> {
        let mut failure = error!(InUse, "error-too-many-copies");
        for path in (1..=MOST_COPIES).map(|number| slot_path(&self.folder, number)) {
            let Some(lock) = files::try_lock(&path.with_extension("lock"))? else { continue };
            match self.clear(&path) {
                Ok(()) => {
                    (self.slot, self.lock) = (path, Some(lock));
                    return Ok(());
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}

impl Store for WindowStore {
    /// Only the first copy of the program to start gets it.
    fn last_game(&mut self) -> Result<Option<Game>> {
        let lock = files::try_lock(&self.slot.with_extension("lock"));
        if let Ok(None) = lock {
            return Ok(None);
        }
        let last = Folder::load(&self.slot, Game::parse);
        // A damaged file that could not be moved keeps its slot.
        if let Ok(Some(lock)) = lock
            && (last.is_ok() || !self.slot.exists())
        {
            self.lock = Some(lock);
            self.tidy();
        }
        last
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        if self.lock.is_none() {
            self.claim_free_slot()?;
        }
        files::write_own(&self.slot, game.to_text())
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.slot)
    }

    fn keep_recent(&mut self, game: &Game) -> Result<()> {
        self.folder.keep_recent(game)
    }

    fn forget_recent(&mut self, game: &Game) {
        self.folder.forget_recent(game);
    }

    fn keep_result(&mut self, game: &Game) -> Result<()> {
        self.folder.keep_recent(game)?;
        Records::count(&self.folder, game)
    }

    fn tickets(&self) -> Box<dyn TicketStore> {
        Box::new(TicketFolder::new(&self.folder, Some(&self.slot)))
    }

    fn learned(&self) -> Arc<dyn LearnedStore> {
        Arc::new(LearnedFolder::new(&self.folder))
    }
}
