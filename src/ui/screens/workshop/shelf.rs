//! The workshop's files: the work in progress, its history, and the boards that are saved from it.

use super::editor::{Editor, Version, stocked, without_unused, without_unused_novelties};
use super::history;
use crate::error::{ErrorKind, Result};
use crate::files;
use crate::rules::{Board, MAX_TITLE};
use crate::store::Folder;
use std::path::{Path, PathBuf};

const WORK_IN_PROGRESS: &str = "workshop.toml";
const HISTORY: &str = "workshop-undo.json";

/// What a line of work began as, or was last saved as.
pub(super) struct Origin {
    pub board: Option<Board>,
    /// The file that Save may write over, as long as it still holds `board`.
    pub path: Option<PathBuf>,
}

pub(super) struct Shelf {
    pub folder: Folder,
    origins: Vec<Origin>,
    /// The work in progress as it was last read or written here.
    on_disk: Option<Vec<u8>>,
    /// The state that was last kept, or tried. None when the origins have changed since.
    kept: Option<Version>,
    /// False if the history's file is a later release's, or cannot be opened just now.
    keeps_history: bool,
}

impl Shelf {
    /// With the work that was left, and the reason if some of it could not be read.
    pub fn open(folder: &Folder) -> (Self, Option<Editor>, Result<()>) {
        let path = folder.path(WORK_IN_PROGRESS);
        let (left, history) =
            (Folder::load(&path, Board::parse), Folder::load(&folder.path(HISTORY), history::parse));
        let on_disk = files::read_bytes(&path).ok().filter(|_| matches!(left, Ok(Some(_))));
        let keeps_history = history.is_ok() || !folder.path(HISTORY).exists();
        let outcome = left.as_ref().err().or(history.as_ref().err()).cloned().map_or(Ok(()), Err);
        let (mut editor, origins) = history.ok().flatten().unzip();
        let mut shelf = Self {
            folder: folder.clone(),
            origins: origins.unwrap_or_default(),
            on_disk,
            kept: None,
            keeps_history,
        };

        // The work may have been changed by hand, or by a release that keeps no history.
        let is_news =
            |left: &Board| editor.as_ref().is_none_or(|it| without_unused_novelties(it.board()) != *left);
        if let Some(left) = left.ok().flatten().filter(is_news) {
            let (board, origin) = (stocked(&left), shelf.add_origin(None, None));
            match &mut editor {
                Some(editor) => editor.start_from(board, origin),
                None => editor = Some(Editor::new(board, origin)),
            }
        }
        shelf.kept = editor.as_ref().map(|editor| editor.versions().1.clone());
        (shelf, editor, outcome)
    }

    /// Returns its number. Without a `board`, the work is taken to be unsaved.
    pub fn add_origin(&mut self, board: Option<Board>, path: Option<&Path>) -> usize {
        self.origins.push(Origin { board, path: path.map(Path::to_owned) });
        self.origins.len() - 1
    }

    pub fn is_behind(&self, editor: &Editor) -> bool {
        self.kept.as_ref() != Some(editor.versions().1)
    }

    /// Returns where the file's contents went, if another window or version had put them there.
    pub fn keep_work_in_progress(&mut self, editor: &Editor) -> Result<Option<PathBuf>> {
        self.kept = Some(editor.versions().1.clone());
        let path = self.folder.path(WORK_IN_PROGRESS);
        let kept = match files::read_bytes(&path) {
            Ok(found) if self.on_disk.as_ref() != Some(&found) => {
                Some(self.folder.keep_replaced(WORK_IN_PROGRESS, &found)?)
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.in_file(&path)),
            Ok(_) | Err(_) => None,
        };
        let text = without_unused_novelties(editor.board()).to_file();
        files::write_own(&path, &text)?;
        self.on_disk = Some(text.into_bytes());
        if self.keeps_history {
            files::write_own(&self.folder.path(HISTORY), history::to_text(editor, &self.origins))?;
        }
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
        let as_saved_here = Board::open(&path).map(|old| without_unused(&old).to_file().into_bytes());
        let by_hand = files::read_bytes(&path).ok().filter(|bytes| as_saved_here.as_ref() != Ok(bytes));
        let kept = by_hand.map(|bytes| self.folder.keep_replaced(&file_name(name), &bytes)).transpose()?;
        files::write_own(&path, work.to_file())?;
        self.origins[origin] = Origin { board: Some(work), path: Some(path) };
        self.kept = None;
        Ok(kept)
    }
}

fn file_name(name: &str) -> String {
    format!("{}.toml", files::safe_name(name))
}

fn holds(path: &Path, board: &Board) -> bool {
    Board::open(path).is_ok_and(|saved| without_unused(&saved) == *board)
}
