//! The calls to the system that can fail for no fault of ours, behind a seam that tests can break.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

pub(super) trait Disk {
    fn open(&self, path: &Path, options: &fs::OpenOptions) -> io::Result<File>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Makes a rename within the folder survive a power cut.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
    fn is_windows(&self) -> bool;
    fn sleep(&self, time: Duration);
}

pub(super) struct RealDisk;

impl Disk for RealDisk {
    fn open(&self, path: &Path, options: &fs::OpenOptions) -> io::Result<File> {
        options.open(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        // Windows cannot open a folder so, and its file system keeps its own journal.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    }

    fn is_windows(&self) -> bool {
        cfg!(windows)
    }

    fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// Access denied, sharing violation and lock violation: an antivirus or an indexer has the file open.
const BRIEF_ON_WINDOWS: [i32; 3] = [5, 32, 33];
/// Two thirds of a second in all, since the window waits for a save.
const PAUSES_MS: [u64; 7] = [5, 10, 20, 40, 80, 160, 320];

/// Tries again while the failure is one that passes by itself.
pub(super) fn patiently<T>(disk: &dyn Disk, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(cause)
                if disk.is_windows()
                    && cause.raw_os_error().is_some_and(|code| BRIEF_ON_WINDOWS.contains(&code)) =>
            {
                disk.sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    attempt()
}
