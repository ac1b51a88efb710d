//! The workshop's undo and redo as a file, so that they outlast the program.

use super::editor::{Editor, Version};
use super::shelf::Origin;
use crate::error::{Result, error};
use crate::rules::Board;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const FORMAT: u32 = 1;
/// Each way. The furthest are left out.
const MOST_STEPS: usize = 100;
const MOST_BYTES: usize = 1 << 20;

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

pub(super) fn to_text(editor: &Editor, origins: &[Origin]) -> String {
    let mut in_use: Vec<usize> = Vec::new();
    let mut save = |version: &Version| {
        if !in_use.contains(&version.origin) {
            in_use.push(version.origin);
        }
        let origin = in_use.iter().take_while(|&&other| other != version.origin).count();
        SavedVersion { board: version.board.to_file(), origin }
    };
    let (past, now, future) = editor.versions();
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

pub(super) fn parse(text: &str) -> Result<(Editor, Vec<Origin>)> {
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
    let editor = Editor::resumed(all(past)?, version(now)?, all(future)?);
    let origin = |SavedOrigin { board, path }: SavedOrigin| {
        Ok(Origin { board: board.as_deref().map(Board::parse).transpose()?, path: path.map(PathBuf::from) })
    };
    Ok((editor, origins.into_iter().map(origin).collect::<Result<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::rules::builtin;

    #[test]
    fn the_sample_opens_with_its_undo_and_redo_and_is_written_the_same() {
        let text = include_str!("../../../../tests/data/v1/workshop-undo.json");
        let (mut editor, origins) = parse(text).unwrap();
        assert_eq!(to_text(&editor, &origins), text.trim_end());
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
        let (resumed, origins) = parse(&to_text(&editor, &origins)).unwrap();
        let goals: Vec<_> = resumed.versions().0.iter().map(|version| version.board.shape.goal()).collect();
        assert_eq!(goals, (69..169).collect::<Vec<_>>());
        assert_eq!(origins[resumed.origin()].path, Some("a.toml".into()));
    }
}
