//! The one door for files: limits, encodings, format versions and atomic writes.

mod encoding;
mod fields;
mod keyword;

pub(crate) use fields::{Field, Fields, parse_toml, quoted, read_toml};
pub(crate) use keyword::{keywords, narrow, number_in, tidy};

use crate::error::{Error, Result, error};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

pub(crate) const MAX_BYTES: u64 = 16 << 20;

/// Reads a text file in any encoding that an editor is likely to have used.
pub(crate) fn read(path: &Path) -> Result<String> {
    read_bytes(path).and_then(encoding::decode).map_err(|error| error.in_file(path))
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let io = |cause: io::Error| Error::io(&cause);
    let too_large = || error!(OverLimit, "error-too-large", limit = format!("{} MB", MAX_BYTES >> 20));
    let metadata = fs::metadata(path).map_err(io)?;
    if metadata.is_dir() {
        return Err(error!(System, "error-is-folder"));
    }
    if metadata.len() > MAX_BYTES {
        return Err(too_large());
    }
    // Pipes and devices report no length, so the read is bounded too.
    let mut bytes = Vec::new();
    File::open(path).map_err(io)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(io)?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Replaces `path` whole or not at all, even if the power fails.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref()).map_err(|cause| Error::io(&cause).in_file(path))
}

/// Like [`write`], for the program's own folders, which are made when first needed.
pub(crate) fn write_own(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(|cause| Error::io(&cause).in_file(folder))?;
    write(path, contents)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            // Renaming over a device or a pipe would destroy it.
            return fs::write(path, bytes);
        }
        if existing.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
    }
    // A link keeps pointing at the file that it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder_of(&path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(existing) = existing {
        // Some file systems have no permissions to copy.
        let _ = file.as_file().set_permissions(existing.permissions());
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// How the name of a half-written file begins.
pub(crate) const PARTIAL: &str = ".saving-";

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Claims `path` until the returned file is dropped or the process dies. `None`: another holds it.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>> {
    let io = |cause: io::Error| Error::io(&cause).in_file(path);
    fs::create_dir_all(folder_of(path)).map_err(io)?;
    let file = File::options().create(true).truncate(false).write(true).open(path).map_err(io)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        Err(fs::TryLockError::Error(cause)) => Err(io(cause)),
    }
}

/// Looks for `format = N` before any parsing, because a newer file may not parse at all.
pub(crate) fn refuse_newer(text: &str, newest: u32) -> Result<()> {
    for (index, line) in text.lines().enumerate().take(100) {
        let code = line.split('#').next().unwrap_or_default();
        if let Some((key, value)) = code.split_once('=')
            && key.trim().eq_ignore_ascii_case("format")
            && let Ok(found) = value.trim().parse::<u64>()
            && found > u64::from(newest)
        {
            return Err(error!(Newer, "error-newer", found = found, newest = newest).at_line(index + 1));
        }
    }
    Ok(())
}

pub(crate) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// A person's text as a file name that every system takes.
pub(crate) fn safe_name(text: &str) -> String {
    let name: String = text.chars().map(|c| if c.is_alphanumeric() || c == ' ' { c } else { '_' }).collect();
    let stem = name.trim_end_matches(|c: char| c.is_numeric()).to_lowercase();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str());
    if is_device { name + "_" } else { name }
}
