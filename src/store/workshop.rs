//! The workshop's files: the work in progress, its undo and redo, and the boards that are saved from it.

use super::{Folder, Unwritten};
use crate::error::{ErrorKind, Result, error};
use crate::files;
use crate::rules::Board;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const WORK_IN_PROGRESS: &str = "workshop.toml";
const HISTORY: &str = "workshop-undo.json";
const FORMAT: u32 = 1;
/// Each way. The furthest are left out.
const MOST_STEPS: usize = 100;
const MOST_BYTES: usize = 1 << 20;

/// One state of the work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub board: Board,
    /// Which start it comes from. Undo restores it, and so restores where the work may be saved.
    pub origin: usize,
}

/// What a line of work began as, or was last saved as.
pub(crate) struct Origin {
    pub board: Option<Board>,
    /// The file that Save may write over, as long as it still holds `board`.
    pub path: Option<PathBuf>,
}

pub(crate) struct History {
    pub past: Vec<Version>,
    pub now: Version,
    pub future: Vec<Version>,
    pub origins: Vec<Origin>,
}

pub(crate) struct WorkFiles {
    pub folder: Folder,
    /// A write that has to wait takes this along.
    state: Arc<Mutex<OnDisk>>,
    /// False if the history's file is a later release's, or cannot be opened just now.
    keeps_history: bool,
}

struct OnDisk {
    /// The work in progress as it was last read or written here.
    work: Option<Vec<u8>>,
    /// Where the file's contents went, if another window or version had put them there.
    moved_to: Option<PathBuf>,
}

fn lock(state: &Mutex<OnDisk>) -> MutexGuard<'_, OnDisk> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl WorkFiles {
    /// With the work that was left, and its history.
    pub fn open(folder: &Folder) -> (Self, Result<Option<Board>>, Result<Option<History>>) {
        let path = folder.path(WORK_IN_PROGRESS);
        let (left, history) = (Folder::load(&path, Board::parse), Folder::load(&folder.path(HISTORY), parse));
        let on_disk = files::read_bytes(&path).ok().filter(|_| matches!(left, Ok(Some(_))));
        let keeps_history = history.is_ok() || !folder.path(HISTORY).exists();
        let state = Arc::new(Mutex::new(OnDisk { work: on_disk, moved_to: None }));
        (Self { folder: folder.clone(), state, keeps_history }, left, history)
    }

    /// `history` is from [`to_text`].
    pub fn keep(&self, work: &Board, history: String) {
        let (state, text, history) =
            (self.state.clone(), work.to_file(), self.keeps_history.then_some(history));
        self.folder.keep(Unwritten::Board, self.folder.path(WORK_IN_PROGRESS), move |folder| {
            let (path, mut state) = (folder.path(WORK_IN_PROGRESS), lock(&state));
            match files::read_bytes(&path) {
                Ok(found) if state.work.as_ref() != Some(&found) => {
                    state.moved_to = Some(folder.keep_replaced(WORK_IN_PROGRESS, &found)?)
                }
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.in_file(&path)),
                Ok(_) | Err(_) => {}
            }
            files::write_own(&path, &text)?;
            state.work = Some(text.clone().into_bytes());
            history.iter().try_for_each(|history| files::write_own(&folder.path(HISTORY), history))
        });
    }

    /// Where another window's work has been put, to make way for this one's. It is told once.
    pub fn take_moved(&self) -> Option<PathBuf> {
        lock(&self.state).moved_to.take()
    }
}

fn file_name(name: &str) -> String {
    format!("{}.toml", files::safe_name(name))
}

impl Folder {
    pub fn board_path(&self, name: &str) -> PathBuf {
        self.boards().join(file_name(name))
    }

    pub fn keep_unsaved_board(&self, name: &str, board: &Board) -> Result<PathBuf> {
        self.keep_replaced(&file_name(name), board.to_file().as_bytes())
    }

    /// Unless the file holds only what saving `old` wrote, it is copied first, and this returns where to.
    pub fn save_board(&self, name: &str, board: &Board, old: Option<&Board>) -> Result<Option<PathBuf>> {
        let (path, as_saved) = (self.board_path(name), old.map(|old| old.to_file().into_bytes()));
        let by_hand = files::read_bytes(&path).ok().filter(|bytes| as_saved.as_ref() != Some(bytes));
        let kept = by_hand.map(|bytes| self.keep_replaced(&file_name(name), &bytes)).transpose()?;
        files::write_own(&path, board.to_file()).map(|()| kept)
    }

    pub fn delete_board(&self, path: &Path) -> Result<()> {
        files::remove(path)
    }
}

/// Boards are in the text of their own files.
#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    origins: Vec<SavedOrigin>,
    past: Vec<SavedVersion>,
    now: SavedVersion,
    future: Vec<SavedVersion>,
}

#[derive(Serialize, Deserialize)]
struct SavedOrigin {
    board: Option<String>,
    path: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedVersion {
    board: String,
    origin: usize,
}

pub(crate) fn to_text((past, now, future): (&[Version], &Version, &[Version]), origins: &[Origin]) -> String {
    let mut in_use: Vec<usize> = Vec::new();
    let mut save = |version: &Version| {
        if !in_use.contains(&version.origin) {
            in_use.push(version.origin);
        }
        let origin = in_use.iter().take_while(|&&other| other != version.origin).count();
        SavedVersion { board: version.board.to_file(), origin }
    };

    let now = save(now);
    let [past, future] = [past, future].map(|versions| {
        let mut bytes = 0;
        let fits = |version: &SavedVersion| {
            bytes += version.board.len();
            bytes <= MOST_BYTES
        };
        let nearest: Vec<_> =
            versions.iter().rev().take(MOST_STEPS).map(&mut save).take_while(fits).collect();
        nearest.into_iter().rev().collect()
    });
    let saved = |&index: &usize| SavedOrigin {
        board: origins[index].board.as_ref().map(Board::to_file),
        path: origins[index].path.as_ref().and_then(|path| Some(path.to_str()?.to_owned())),
    };
    let file = File { format: FORMAT, origins: in_use.iter().map(saved).collect(), past, now, future };
    serde_json::to_string_pretty(&file).unwrap_or_default()
}

pub(crate) fn parse(text: &str) -> Result<History> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    let damaged = || error!(Malformed, "error-history");
    let Head { format } = serde_json::from_str(text).map_err(|_| damaged())?;
    if format > FORMAT {
        return Err(error!(Newer, "error-newer", found = format, newest = FORMAT));
    }
    let File { origins, past, now, future, .. } = serde_json::from_str(text).map_err(|_| damaged())?;
    let version = |SavedVersion { board, origin }: SavedVersion| {
        if origin < origins.len() {
            Ok(Version { board: Board::parse(&board)?, origin })
        } else {
            Err(damaged())
        }
    };
    let all = |versions: Vec<SavedVersion>| versions.into_iter().map(version).collect::<Result<Vec<_>>>();
    let (past, now, future) = (all(past)?, version(now)?, all(future)?);
    let origin = |SavedOrigin { board, path }: SavedOrigin| {
        Ok(Origin { board: board.as_deref().map(Board::parse).transpose()?, path: path.map(PathBuf::from) })
    };
    Ok(History { past, now, future, origins: origins.into_iter().map(origin).collect::<Result<_>>()? })
}
