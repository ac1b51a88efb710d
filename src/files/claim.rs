//! Keeps two running programs from writing one file.

use super::{folder_of, make_folder_of};
use crate::error::{Error, Result, error};
use sha2::{Digest, Sha256};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Holds `path` until the returned file is dropped or the process dies. `None`: another holds it.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>> {
    let io = |cause: io::Error| Error::io(&cause).in_file(path);
    make_folder_of(path)?;
    // Another user's lock cannot be written, but can still be taken.
    let file = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)
        .or_else(|cause| File::open(path).or(Err(cause)));
    let file = file.map_err(io)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(cause)) => Err(io(cause)),
    }
}

/// The sole right to write a file, under any of its names.
///
/// Its lock lies among the system's temporary files, where programs with different data folders
/// meet, and where it does not clutter the player's own folder.
pub(crate) struct Claim {
    /// None if no lock can be made there, which is no reason not to save.
    lock: Option<(PathBuf, File)>,
}

impl Claim {
    pub fn take(path: &Path) -> Result<Self> {
        let name = Sha256::digest(identity(path, cfg!(any(windows, target_os = "macos"))));
        let lock_path = std::env::temp_dir().join(format!("flying-chess-{}.lock", hex::encode(&name[..8])));
        loop {
            return match try_lock(&lock_path) {
                // Its last holder removed it between our opening and our locking it.
                Ok(Some(lock)) if is_removed(&lock) => continue,
                Ok(Some(lock)) => Ok(Self { lock: Some((lock_path, lock)) }),
                Ok(None) => Err(error!(InUse, "error-file-in-use").in_file(path)),
                Err(_) => Ok(Self { lock: None }),
            };
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Elsewhere there is no telling that an open file has been removed, so the empty file stays.
        if let Some((path, _)) = self.lock.as_ref().filter(|_| cfg!(unix)) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(unix)]
fn is_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| std::os::unix::fs::MetadataExt::nlink(&metadata) == 0)
}

#[cfg(not(unix))]
fn is_removed(_: &File) -> bool {
    false
}

/// One spelling for all the paths that lead to a file, whether or not it exists yet.
pub(super) fn identity(path: &Path, ignores_case: bool) -> String {
    let in_real_folder = || Ok(fs::canonicalize(folder_of(path))?.join(path.file_name().unwrap_or_default()));
    let whole = fs::canonicalize(path)
        .or_else(|_| in_real_folder())
        .or_else(|_: io::Error| std::path::absolute(path));
    let whole = whole.unwrap_or_default().to_string_lossy().into_owned();
    // Windows also drops the dots and spaces that end a name.
    if ignores_case { whole.trim_end_matches(['.', ' ']).to_lowercase() } else { whole }
}
