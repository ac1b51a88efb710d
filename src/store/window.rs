//! The window's store: the running game has a slot, from which the next start resumes it.

use super::live::{Appended, LiveFile};
use super::tickets::TicketFolder;
use super::{Folder, Kept, LearnedFolder, OldContents, Store};
use crate::ai::LearnedStore;
use crate::error::{Result, error};
use crate::files::{self, Claim};
use crate::game::Game;
use crate::net::TicketStore;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MOST_COPIES: usize = 100;

pub(crate) struct WindowStore {
    folder: Folder,
    /// `current.fxq` or one of its siblings.
    slot: PathBuf,
    /// Without it, each save looks for a free slot.
    hold: Option<Hold>,
    file: LiveFile,
    /// Something else has been put in the slot, and has not been moved out of the way yet.
    is_foreign: bool,
    kept: Vec<Kept>,
}

/// Keeps other windows of any version out of a slot, and anything that is told to save there.
struct Hold {
    _lock: File,
    _claim: Claim,
}

impl Hold {
    /// None if another program has it.
    fn take(slot: &Path) -> Result<Option<Self>> {
        let Some(lock) = files::try_lock(&slot.with_extension("lock"))? else { return Ok(None) };
        Ok(Claim::take(slot).ok().map(|claim| Self { _lock: lock, _claim: claim }))
    }
}

fn slot_path(folder: &Folder, number: usize) -> PathBuf {
    folder.path(&if number == 1 { "current.fxq".to_owned() } else { format!("current-{number}.fxq") })
}

/// Moves a slot's game to the recent ones. One that is newer, or cannot be read just now, stays.
fn clear(folder: &Folder, slot: &Path) -> Result<()> {
    match Folder::load(slot, Game::parse) {
        Ok(Some(game)) if game.journal().is_empty() => files::remove(slot),
        Ok(Some(game)) => folder.keep_recent(&game).and_then(|_| files::remove(slot)),
        Err(error) if error.0.set_aside.is_none() => Err(error),
        Ok(None) | Err(_) => Ok(()),
    }
}

impl WindowStore {
    pub fn new(folder: Folder) -> Self {
        Self {
            slot: slot_path(&folder, 1),
            folder,
            hold: None,
            file: LiveFile::default(),
            is_foreign: false,
            kept: Vec::new(),
        }
    }

    /// Collects what further copies of the program have left behind, if they were killed.
    pub fn tidy(folder: &Folder) {
        for slot in (2..=MOST_COPIES).map(|number| slot_path(folder, number)).filter(|slot| slot.exists()) {
            if let Ok(Some(_hold)) = Hold::take(&slot) {
                let _ = clear(folder, &slot);
            }
        }
        files::sweep(&folder.path(""));
    }

    fn claim_free_slot(&mut self) -> Result<()> {
        let mut failure = error!(InUse, "error-too-many-copies");
        for slot in (1..=MOST_COPIES).map(|number| slot_path(&self.folder, number)) {
            let Some(hold) = Hold::take(&slot)? else { continue };
            match clear(&self.folder, &slot) {
                Ok(()) => {
                    (self.slot, self.hold) = (slot, Some(hold));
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
        let hold = Hold::take(&self.slot);
        if let Ok(None) = hold {
            return Ok(None);
        }
        let last = Folder::load(&self.slot, Game::parse);
        // A file that could not be read and is still there keeps its slot.
        if let Ok(Some(hold)) = hold
            && (last.is_ok() || !self.slot.exists())
        {
            self.hold = Some(hold);
            Self::tidy(&self.folder);
        }
        last
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        if self.hold.is_none() {
            self.claim_free_slot()?;
        }
        if self.is_foreign {
            self.kept.extend(self.folder.make_way(&self.slot, OldContents::KeepUnlessContinuedBy(game))?);
            self.is_foreign = false;
        }
        files::make_folder_of(&self.slot)?;
        self.file.write(&self.slot, game)
    }

    fn save_more(&mut self, game: &Game) -> Result<()> {
        match self.file.append(&self.slot, game)? {
            Appended::Done => return Ok(()),
            Appended::NoRoom => {}
            Appended::Foreign => self.is_foreign = true,
        }
        self.save(game)
    }

    /// Only the first slot is ever resumed, so another's game goes to the recent ones.
    fn close(&mut self, game: &Game) {
        // The file is whole as it is, and the next look at the recent games tries again.
        let _ = self.file.close(&self.slot, game);
        if self.hold.is_some() && self.slot != slot_path(&self.folder, 1) {
            let _ = clear(&self.folder, &self.slot);
        }
    }

    fn kept(&self) -> &[Kept] {
        &self.kept
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.slot)
    }

    fn keep_recent(&mut self, game: &Game) -> Result<()> {
        self.folder.keep_recent(game).map(drop)
    }

    fn forget_recent(&mut self, game: &Game) {
        self.folder.forget_recent(game);
    }

    fn keep_finished(&mut self, game: &Game) -> Result<()> {
        self.keep_recent(game)
    }

    fn folder(&self) -> Option<&Folder> {
        Some(&self.folder)
    }

    fn tickets(&self) -> Box<dyn TicketStore> {
        Box::new(TicketFolder::new(&self.folder, Some(&self.slot)))
    }

    fn learned(&self) -> Arc<dyn LearnedStore> {
        Arc::new(LearnedFolder::new(&self.folder))
    }
}
