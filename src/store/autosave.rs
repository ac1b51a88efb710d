//! Where the running game is written after every action.

use super::folder::set_aside;
use super::{Folder, Records};
use crate::error::{Error, Result, error};
use crate::files;
use crate::game::{Game, digest};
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
    /// A file that the player named, and whether what it held before has been made safe.
    Named { _lock: Option<File>, is_cleared: bool },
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

fn is_worth_keeping(old: &Game, successor: Option<&Game>) -> bool {
    let lives_on =
        successor.is_some_and(|new| old.id() == new.id() && new.journal().starts_with(old.journal()));
    !old.journal().is_empty() && !lives_on
}

impl Autosave {
    /// For the terminal: the named file, or else a new one among the recent games.
    pub fn to_file(folder: Folder, named: Option<PathBuf>) -> Result<Self> {
        let Some(path) = named else {
            let path = folder.recent().join(format!("{:016x}.fxq", rand::random::<u64>()));
            return Ok(Self { folder, path, claim: Claim::Recent, unretired: Vec::new() });
        };
        // The lock lies in the program's own folder, so that the player's stays clean.
        let whole = std::path::absolute(&path).unwrap_or_default();
        let name = hex::encode(&digest("lock", &[whole.as_os_str().as_encoded_bytes()])[..8]);
        let lock = match files::try_lock(&folder.path("locks").join(name)) {
            Ok(None) => return Err(error!(InUse, "error-file-in-use").in_file(&path)),
            lock => lock.ok().flatten(),
        };
        Ok(Self {
            folder,
            path,
            claim: Claim::Named { _lock: lock, is_cleared: false },
            unretired: Vec::new(),
        })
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

    /// Makes a file safe to overwrite: its game joins the recent ones, and anything else is set aside.
    fn rescue(&self, path: &Path, successor: Option<&Game>) -> Result<()> {
        if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(());
        }
        match Game::open(path) {
            Ok(old) if is_worth_keeping(&old, successor) => self.keep_recent(&old.to_text()),
            Ok(_) => Ok(()),
            Err(_) => set_aside(path).map(drop),
        }
    }

    fn clear(&self, slot: &Path) -> Result<()> {
        self.rescue(slot, None)?;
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
        if is_worth_keeping(old, Some(new)) {
            self.unretired.push(old.to_text());
        }
    }

    pub fn save(&mut self, game: &Game) -> Result<()> {
        let text = game.to_text();
        match self.claim {
            Claim::Named { is_cleared, .. } => {
                if !is_cleared {
                    self.rescue(&self.path, Some(game))?;
                }
                files::write(&self.path, &text)?;
                if let Claim::Named { is_cleared, .. } = &mut self.claim {
                    *is_cleared = true;
                }
                return Ok(());
            }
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
