//! Where the running game is written after every action.

use super::folder::set_aside;
use super::{Folder, Records};
use crate::error::{Error, Result, error};
use crate::files;
use crate::game::Game;
use crate::net::Tickets;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

const MOST_COPIES: usize = 100;
/// No write takes this long, so an older half-written file was left by a crash.
const STALE: Duration = Duration::from_secs(60);

pub(crate) struct Autosave {
    folder: Folder,
    path: PathBuf,
    claim: Claim,
    /// Replaced games that the disk has not taken yet. Until it does, nothing is overwritten.
    unretired: Vec<String>,
}

enum Claim {
    /// A file that the player named.
    Named,
    /// A file of its own among the recent games.
    Recent,
    /// `current.fxq` or one of its siblings, locked against other copies of the program.
    Slot { _lock: File },
    /// The folder could not be written; each save tries again.
    Pending,
}

fn slot_path(folder: &Folder, number: usize) -> PathBuf {
    folder.path(&if number == 1 { "current.fxq".to_owned() } else { format!("current-{number}.fxq") })
}

impl Autosave {
    /// For the terminal: the named file, or else a new one among the recent games.
    pub fn to_file(folder: Folder, named: Option<PathBuf>) -> Self {
        let fresh = || (folder.recent().join(format!("{:016x}.fxq", rand::random::<u64>())), Claim::Recent);
        let (path, claim) = named.map_or_else(fresh, |path| (path, Claim::Named));
        Self { folder, path, claim, unretired: Vec::new() }
    }

    /// For the window. The first copy to start also gets the game that was running last.
    pub fn claim(folder: Folder) -> (Self, Result<Option<Game>>) {
        let first = slot_path(&folder, 1);
        let mut autosave = Self { path: first.clone(), folder, claim: Claim::Pending, unretired: Vec::new() };
        let lock = files::try_lock(&first.with_extension("lock"));
        let last = if let Ok(None) = lock { Ok(None) } else { Folder::load(&first, Game::parse) };
        // A damaged file that could not be moved keeps its slot.
        if let Ok(Some(lock)) = lock
            && (last.is_ok() || !first.exists())
        {
            autosave.claim = Claim::Slot { _lock: lock };
            autosave.tidy();
        }
        (autosave, last)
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

    /// Empties a slot without losing what was in it.
    fn clear(&self, path: &Path) -> Result<()> {
        match Game::open(path) {
            Ok(game) if game.journal().is_empty() => {}
            Ok(game) => self.keep_recent(&game.to_text())?,
            Err(_) if !path.exists() => return Ok(()),
            Err(_) => return set_aside(path).map(drop),
        }
        fs::remove_file(path).map_err(|cause| Error::io(&cause).in_file(path))
    }

    fn claim_free_slot(&mut self) -> Result<()> {
        let mut failure = error!("error-too-many-copies");
        for path in (1..=MOST_COPIES).map(|number| slot_path(&self.folder, number)) {
            let Some(lock) = files::try_lock(&path.with_extension("lock"))? else { continue };
            match self.clear(&path) {
                Ok(()) => {
                    (self.path, self.claim) = (path, Claim::Slot { _lock: lock });
                    return Ok(());
                }
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn tickets(&self) -> Tickets {
        let owner = (!matches!(self.claim, Claim::Recent)).then_some(self.path.as_path());
        Tickets::new(self.folder.path("network"), owner)
    }

    fn keep_recent(&self, text: &str) -> Result<()> {
        files::write_own(&self.folder.recent_path(text), text)
    }

    /// Queues `old` for the recent games, unless `new` carries it on. The next save writes it first.
    pub fn retire(&mut self, old: &Game, new: &Game) {
        let lives_on = old.id() == new.id() && new.journal().starts_with(old.journal());
        if !old.journal().is_empty() && !lives_on {
            self.unretired.push(old.to_text());
        }
    }

    pub(super) fn save(&mut self, game: &Game) -> Result<()> {
        let text = game.to_text();
        match self.claim {
            Claim::Named => return files::write(&self.path, &text),
            Claim::Recent if game.journal().is_empty() => return Ok(()),
            Claim::Recent => return files::write_own(&self.path, &text),
            Claim::Pending => self.claim_free_slot()?,
            Claim::Slot { .. } => {}
        }
        while let Some(old) = self.unretired.last() {
            self.keep_recent(old)?;
            self.unretired.pop();
        }
        files::write_own(&self.path, &text)?;
        if game.is_over() {
            self.keep_recent(&text)?;
            Records::count(&self.folder, game)?;
        }
        Ok(())
    }
}
