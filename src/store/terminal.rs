//! The terminal's store: one game in one file, which the player resumes by name.

use super::live::{Appended, LiveFile};
use super::tickets::TicketFolder;
use super::{Folder, Kept, LearnedFolder, OldContents, Store};
use crate::ai::LearnedStore;
use crate::error::Result;
use crate::files::{self, Claim};
use crate::game::Game;
use crate::net::TicketStore;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) struct TerminalStore {
    folder: Folder,
    path: PathBuf,
    target: Target,
    file: LiveFile,
    kept: Vec<Kept>,
    _claim: Claim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// A new file among the recent games.
    Recent,
    /// A file that the player named.
    Named,
}

impl TerminalStore {
    pub fn new(folder: Folder, named: Option<PathBuf>) -> Result<Self> {
        let (path, target) = match named {
            Some(path) => (path, Target::Named),
            None => (folder.recent().join(format!("{:016x}.fxq", rand::random::<u64>())), Target::Recent),
        };
        Ok(Self {
            _claim: Claim::take(&path)?,
            folder,
            path,
            target,
            file: LiveFile::default(),
            kept: Vec::new(),
        })
    }
}

impl Store for TerminalStore {
    fn last_game(&mut self) -> Result<Option<Game>> {
        Ok(None)
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        match self.target {
            Target::Recent if game.journal().is_empty() => return Ok(()),
            Target::Recent => files::make_folder_of(&self.path)?,
            Target::Named => {
                self.kept.extend(self.folder.make_way(&self.path, OldContents::KeepUnlessContinuedBy(game))?)
            }
        }
        self.file.write(&self.path, game)
    }

    fn save_more(&mut self, game: &Game) -> Result<()> {
        match self.file.append(&self.path, game)? {
            Appended::Done => Ok(()),
            Appended::NoRoom if self.target == Target::Named => self.file.write(&self.path, game),
            Appended::NoRoom | Appended::Foreign => self.save(game),
        }
    }

    fn close(&mut self, game: &Game) {
        // The file is whole as it is.
        let _ = self.file.close(&self.path, game);
    }

    fn kept(&self) -> &[Kept] {
        &self.kept
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.path)
    }

    fn keep_recent(&mut self, game: &Game) -> Result<()> {
        self.folder.keep_recent(game).map(drop)
    }

    /// A file that a command was given stays where it is.
    fn forget_recent(&mut self, _: &Game) {}

    /// It has its own file.
    fn keep_finished(&mut self, _: &Game) -> Result<()> {
        Ok(())
    }

    fn folder(&self) -> Option<&Folder> {
        Some(&self.folder)
    }

    fn tickets(&self) -> Box<dyn TicketStore> {
        let named = (self.target != Target::Recent).then_some(self.path.as_path());
        Box::new(TicketFolder::new(&self.folder, named))
    }

    fn learned(&self) -> Arc<dyn LearnedStore> {
        Arc::new(LearnedFolder::new(&self.folder))
    }
}
