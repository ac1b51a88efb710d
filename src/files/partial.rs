//! The half-written file that stands beside another until it can take its place. A kill leaves it behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempPath;

const PREFIX: &str = ".saving-";
const RANDOM_LETTERS: usize = 6;
/// Far longer than a living writer goes without its lock, just after making its file and just before renaming it.
const UNLOCKED_MOMENT: Duration = Duration::from_millis(100);

/// It is locked for as long as it is open.
pub(super) fn begin(
    folder: &Path,
    create: impl FnMut(&Path) -> io::Result<File>,
) -> io::Result<(File, TempPath)> {
    let partial =
        tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, create)?;
    // Where there are no locks, nothing is swept either.
    let _ = partial.as_file().try_lock();
    Ok(partial.into_parts())
}

/// Removes those in the folder whose writers have died.
pub(crate) fn sweep(folder: &Path) {
    let is_partial = |entry: &fs::DirEntry| {
        entry
            .file_name()
            .to_string_lossy()
            .strip_prefix(PREFIX)
            .is_some_and(|rest| rest.len() == RANDOM_LETTERS)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let is_unlocked = |path: &PathBuf| File::open(path).is_ok_and(|file| file.try_lock().is_ok());
    let partials = fs::read_dir(folder).into_iter().flatten().flatten().filter(is_partial);
    let left: Vec<PathBuf> = partials.map(|entry| entry.path()).filter(is_unlocked).collect();
    if !left.is_empty() {
        std::thread::sleep(UNLOCKED_MOMENT);
    }
    for path in left.into_iter().filter(is_unlocked) {
        let _ = fs::remove_file(path);
    }
}
