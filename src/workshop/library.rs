//! What the workshop keeps, and under which name. No work is lost, and no board is saved over another.

use super::editor::{Editor, stocked, without_unused, without_unused_novelties};
use crate::error::{Error, Result};
use crate::rules::{Board, MAX_TITLE};
use crate::store::Folder;
use crate::store::workshop::{self, History, Origin, Version, WorkFiles};
use std::path::{Path, PathBuf};

pub(crate) struct Library {
    files: WorkFiles,
    origins: Vec<Origin>,
    /// The state that was last given to be kept. None when the origins have changed since.
    kept: Option<Version>,
}

fn resume(History { past, now, future, origins }: History) -> (Editor, Vec<Origin>) {
    (Editor::resumed(past, now, future), origins)
}

impl Library {
    /// With the work that was left, and whatever could not be read of it.
    pub fn open(folder: &Folder) -> (Self, Option<Editor>, Vec<Error>) {
        let (files, left, history) = WorkFiles::open(folder);
        let faults = left.as_ref().err().into_iter().chain(history.as_ref().err()).cloned().collect();
        let (mut editor, origins) = history.ok().flatten().map(resume).unzip();
        let mut library = Self { files, origins: origins.unwrap_or_default(), kept: None };
        // The work may have been changed by hand, or by a release that keeps no history.
        let is_news =
            |left: &Board| editor.as_ref().is_none_or(|it| without_unused_novelties(it.board()) != *left);
        if let Some(left) = left.ok().flatten().filter(is_news) {
            let (board, origin) = (stocked(&left), library.add_origin(None, None));
            match &mut editor {
                Some(editor) => editor.start_from(board, origin),
                None => editor = Some(Editor::new(board, origin)),
            }
        }
        library.kept = editor.as_ref().map(|editor| editor.versions().1.clone());
        (library, editor, faults)
    }

    pub fn folder(&self) -> &Folder {
        &self.files.folder
    }

    /// Returns its number. Without a `board`, the work is taken to be unsaved.
    pub fn add_origin(&mut self, board: Option<Board>, path: Option<&Path>) -> usize {
        self.origins.push(Origin { board, path: path.map(Path::to_owned) });
        self.origins.len() - 1
    }

    /// Returns where the file's contents went, if another window or version had put them there.
    pub fn keep_work_in_progress(&mut self, editor: &Editor) -> Option<PathBuf> {
        if self.kept.as_ref() != Some(editor.versions().1) {
            self.kept = Some(editor.versions().1.clone());
            let history = workshop::to_text(editor.versions(), &self.origins);
            self.files.keep(&without_unused_novelties(editor.board()), history);
        }
        self.files.take_moved()
    }

    /// Keeps a copy of work that is about to be replaced, unless it is saved or was never changed.
    pub fn keep_if_unsaved(&self, work: &Board, name: &str, origin: usize) -> Result<Option<PathBuf>> {
        if self.origins[origin].board.as_ref() == Some(work) || holds(&self.folder().board_path(name), work) {
            return Ok(None);
        }
        self.folder().keep_unsaved_board(name, work).map(Some)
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
        names.find(|name| is_own(&self.folder().board_path(name))).unwrap_or_default()
    }

    /// `name` comes from [`Self::free_name`]. A file that was written by hand may have notes and unused
    /// tiles, so it is copied first, and this returns where to.
    pub fn save(&mut self, work: Board, name: &str, origin: usize) -> Result<Option<PathBuf>> {
        let path = self.folder().board_path(name);
        let old = Board::open(&path).ok().map(|old| without_unused(&old));
        let kept = self.folder().save_board(name, &work, old.as_ref())?;
        (self.origins[origin], self.kept) = (Origin { board: Some(work), path: Some(path) }, None);
        Ok(kept)
    }
}

fn holds(path: &Path, board: &Board) -> bool {
    Board::open(path).is_ok_and(|saved| without_unused(&saved) == *board)
}

#[cfg(test)]
mod tests {
    use super::workshop::{parse, to_text};
    use super::*;
    use crate::ErrorKind;
    use crate::rules::builtin;

    #[test]
    fn the_sample_opens_with_its_undo_and_redo_and_is_written_the_same() {
        let text = include_str!("../../tests/data/v1/workshop-undo.json");
        let (mut editor, origins) = resume(parse(text).unwrap());
        assert_eq!(to_text(editor.versions(), &origins), text.trim_end());
        let steps = |editor: &Editor| editor.board().kinds[0].steps.clone();
        assert_eq!(steps(&editor), [3]);
        editor.redo();
        assert_eq!(steps(&editor), [3, 7]);
        (0..2).for_each(|_| editor.undo());
        assert_eq!((steps(&editor), editor.can_undo()), (vec![], false));

        let kind = |text: String| parse(&text).err().map(|error| error.kind());
        assert_eq!(kind(r#"{"format": 2}"#.to_owned()), Some(ErrorKind::Newer));
        assert_eq!(kind(text.replace("\"origin\": 0", "\"origin\": 5")), Some(ErrorKind::Malformed));
    }

    #[test]
    fn the_nearest_hundred_steps_are_kept() {
        let mut editor = Editor::new(builtin("free").unwrap().clone(), 1);
        for cells in 20..=170 {
            editor.resize(cells).unwrap();
            editor.end_gesture();
        }
        let origins = [None, Some("a.toml".into())].map(|path| Origin { board: None, path });
        let (resumed, origins) = resume(parse(&to_text(editor.versions(), &origins)).unwrap());
        let goals: Vec<_> = resumed.versions().0.iter().map(|version| version.board.shape.goal()).collect();
        assert_eq!(goals, (69..169).collect::<Vec<_>>());
        assert_eq!(origins[resumed.origin()].path, Some("a.toml".into()));
    }
}
