//! The one way to write a file that a player has named. No game, board or letter in it is lost.

use super::Folder;
use crate::error::{Error, Result};
use crate::files::{self, Claim};
use crate::game::{Game, has_notes};
use std::fs;
use std::path::{Path, PathBuf};

/// Where the old contents of a file have gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kept {
    pub from: PathBuf,
    pub to: PathBuf,
}

/// What is done about whatever a file holds already.
#[derive(Clone, Copy)]
pub(crate) enum OldContents<'a> {
    /// The player has been asked, and has said to replace them.
    Replace,
    /// They are kept, unless they are only an earlier state of this game.
    KeepUnlessContinuedBy(&'a Game),
    /// They are kept if they are text. Weights that are being trained again are not.
    KeepText,
    /// They are kept, unless they are these very bytes.
    KeepUnlessSame(&'a [u8]),
}

impl Folder {
    /// Refused while a running game is saving to that file.
    pub fn write_for_player(
        &self,
        path: &Path,
        contents: &[u8],
        old: OldContents<'_>,
    ) -> Result<Option<Kept>> {
        let _claim = Claim::take(path)?;
        let kept = self.make_way(path, old)?;
        files::write(path, contents).map(|()| kept)
    }

    /// Makes a file safe to write over. A game joins the recent ones; anything else is copied beside it.
    pub(super) fn make_way(&self, path: &Path, old: OldContents<'_>) -> Result<Option<Kept>> {
        // A read-only file will not be written, so it needs no copy.
        let is_at_risk =
            |file: fs::Metadata| file.is_file() && file.len() > 0 && !file.permissions().readonly();
        if matches!(old, OldContents::Replace) || !fs::metadata(path).is_ok_and(is_at_risk) {
            return Ok(None);
        }
        let text = files::read(path).ok();
        let game = text.as_deref().and_then(|text| Some((Game::parse(text).ok()?, has_notes(text))));
        let to = match (old, game) {
            (OldContents::KeepUnlessContinuedBy(new), Some((old, false))) if new.carries_on(&old) => {
                return Ok(None);
            }
            (OldContents::KeepUnlessSame(new), _)
                if text.as_ref().is_some_and(|old| old.as_bytes() == new) =>
            {
                return Ok(None);
            }
            (OldContents::KeepText, None) if text.is_none() => return Ok(None),
            (_, Some((old, false))) => self.keep_recent(&old).or_else(|_| copy_beside(path))?,
            // Only its own bytes have the notes that someone wrote in it.
            (_, Some((_, true)) | None) => copy_beside(path)?,
        };
        Ok(Some(Kept { from: path.to_owned(), to }))
    }
}

/// `mine.toml` is copied to `mine-old.toml`, or to `mine-old-2.toml` if that is taken.
fn copy_beside(path: &Path) -> Result<PathBuf> {
    let named = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { "-old".to_owned() } else { format!("-old-{number}") });
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let copy = (1..).map(named).find(|copy| fs::symlink_metadata(copy).is_err()).unwrap_or_default();
    let copied = fs::copy(path, &copy).and_then(|_| fs::File::options().append(true).open(&copy)?.sync_all());
    copied.map_err(|cause| Error::io(&cause).in_file(path)).map(|()| copy)
}
