//! The terminal's store: one game in one file, which the player resumes by name.

use super::tickets::TicketFolder;
use super::{Folder, LearnedFolder, Store};
use crate::ai::LearnedStore;
use crate::error::{Result, error};
use crate::files;
use crate::game::{Game, digest};
use crate::net::TicketStore;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) struct TerminalStore {
    folder: Folder,
    path: PathBuf,
    target: Target,
    /// Keeps other games from saving to the same file.
    _lock: Option<File>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// A new file among the recent games.
    Recent,
    /// A file that the player named, which may still hold something else.
    NamedUnchecked,
    Named,
}

impl TerminalStore {
    pub fn new(folder: Folder, named: Option<PathBuf>) -> Result<Self> {
        let Some(path) = named else {
            let path = folder.recent().join(format!("{:016x}.fxq", rand::random::<u64>()));
            return Ok(Self { folder, path, target: Target::Recent, _lock: None });
        };
        // The lock lies in the program's own folder, so that the player's stays clean.
        let whole = std::path::absolute(&path).unwrap_or_default();
        let name = hex::encode(&digest("lock", &[whole.as_os_str().as_encoded_bytes()])[..8]);
        let lock = match files::try_lock(&folder.path("locks").join(name)) {
            Ok(None) => return Err(error!(InUse, "error-file-in-use").in_file(&path)),
            lock => lock.ok().flatten(),
        };
        Ok(Self { folder, path, target: Target::NamedUnchecked, _lock: lock })
    }
}

impl Store for TerminalStore {
    fn last_game(&mut self) -> Result<Option<Game>> {
        Ok(None)
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        match self.target {
            Target::Recent if game.journal().is_empty() => Ok(()),
            Target::Recent => files::write_own(&self.path, game.to_text()),
            Target::NamedUnchecked => {
                self.folder.rescue(&self.path, Some(game))?;
                game.save(&self.path)?;
                self.target = Target::Named;
                Ok(())
            }
            Target::Named => game.save(&self.path),
        }
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn keep_recent(&mut self, game: &Game) -> Result<()> {
        self.folder.keep_recent(game)
    }

    /// A file that a command was given stays where it is.
    fn forget_recent(&mut self, _: &Game) {}

    /// Scripts play here too, and their games are not the family's.
    fn keep_result(&mut self, _: &Game) -> Result<()> {
        Ok(())
    }

    fn tickets(&self) -> Box<dyn TicketStore> {
        let named = (self.target != Target::Recent).then_some(self.path.as_path());
        Box::new(TicketFolder::new(&self.folder, named))
    }

    fn learned(&self) -> Arc<dyn LearnedStore> {
        Arc::new(LearnedFolder::new(&self.folder))
    }
}
