//! The workshop's files: the work in progress, and the boards that are saved from it.

use super::editor::painted_only;
use crate::error::{ErrorKind, Result};
use crate::files;
use crate::rules::{Board, MAX_TITLE};
use crate::store::Folder;
use std::path::{Path, PathBuf};

const WORK_IN_PROGRESS: &str = "workshop.toml";

/// What a line of work began as, or was last saved as.
struct Origin {
    board: Option<Board>,
    /// The file that Save may write over, as long as it still holds `board`.
    path: Option<PathBuf>,
}

pub(super) struct Shelf {
    pub folder: Folder,
    origins: Vec<Origin>,
    /// The work in progress as it was last read or written here.
    on_disk: Option<Vec<u8>>,
}

impl Shelf {
    /// With the work that was left, or the reason why that could not be read.
    pub fn open(folder: &Folder) -> (Self, Result<Option<Board>>) {
        let path = folder.path(WORK_IN_PROGRESS);
        let left = Folder::load(&path, Board::parse).map(|left| left.filter(|board| board.shape.is_road()));
        let on_disk = files::read_bytes(&path).ok().filter(|_| matches!(left, Ok(Some(_))));
        (Self { folder: folder.clone(), origins: Vec::new(), on_disk }, left)
    }

    /// Returns its number. Without a `board`, the work is taken to be unsaved.
    pub fn add_origin(&mut self, board: Option<Board>, path: Option<&Path>) -> usize {
        self.origins.push(Origin { board, path: path.map(Path::to_owned) });
        self.origins.len() - 1
    }

    /// Returns where the file's contents went, if another window or version had put them there.
    pub fn keep_work_in_progress(&mut self, board: &Board) -> Result<Option<PathBuf>> {
        let path = self.folder.path(WORK_IN_PROGRESS);
        let kept = match files::read_bytes(&path) {
            Ok(found) if self.on_disk.as_ref() != Some(&found) => {
                Some(self.folder.keep_replaced(WORK_IN_PROGRESS, &found)?)
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.in_file(&path)),
            Ok(_) | Err(_) => None,
        };
        let text = board.to_file();
        files::write_own(&path, &text)?;
        self.on_disk = Some(text.into_bytes());
        Ok(kept)
    }

    /// Keeps a copy of work that is about to be replaced, unless it is saved or was never changed.
    pub fn keep_if_unsaved(&self, work: &Board, name: &str, origin: usize) -> Result<Option<PathBuf>> {
        if self.origins[origin].board.as_ref() == Some(work) || holds(&self.path_of(name), work) {
            return Ok(None);
        }
        self.folder.keep_replaced(&file_name(name), work.to_file().as_bytes()).map(Some)
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.folder.boards().join(file_name(name))
    }

    /// `name`, or with a number added if another board has it.
    pub fn free_name(&self, work: &Board, name: &str, origin: usize) -> String {
        let origin = &self.origins[origin];
        let is_own = |path: &Path| {
            let is_unchanged_origin = origin.path.as_deref() == Some(path)
                && origin.board.as_ref().is_some_and(|board| holds(path, board));
            !path.exists() || is_unchanged_origin || holds(path, work)
        };
        let stem: String = name.chars().take(MAX_TITLE - 6).collect();
        let mut names =
            [name.to_owned()].into_iter().chain((2..u16::MAX).map(|number| format!("{stem} {number}")));
        names.find(|name| is_own(&self.path_of(name))).unwrap_or_default()
    }

    /// `name` comes from [`Self::free_name`]. A file that was written by hand may have notes and unused
    /// tiles, so it is copied first, and this returns where to.
    pub fn save(&mut self, work: Board, name: &str, origin: usize) -> Result<Option<PathBuf>> {
        let path = self.path_of(name);
        let as_saved_here = Board::open(&path).map(|old| painted_only(&old).to_file().into_bytes());
        let by_hand = files::read_bytes(&path).ok().filter(|bytes| as_saved_here.as_ref() != Ok(bytes));
        let kept = by_hand.map(|bytes| self.folder.keep_replaced(&file_name(name), &bytes)).transpose()?;
        files::write_own(&path, work.to_file())?;
        self.origins[origin] = Origin { board: Some(work), path: Some(path) };
        Ok(kept)
    }
}

fn file_name(name: &str) -> String {
    format!("{}.toml", files::safe_name(name))
}

fn holds(path: &Path, board: &Board) -> bool {
    Board::open(path).is_ok_and(|saved| painted_only(&saved) == *board)
}
