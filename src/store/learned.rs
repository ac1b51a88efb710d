//! Learned odds on disk. They can always be learned again, so no failure here is reported.

use super::Folder;
use crate::ai::LearnedStore;
use crate::files;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

/// Room for some hundreds of networks, or a handful of the largest solved games.
const MOST_BYTES: u64 = 32 << 20;
const EXTENSION: &str = "odds";

pub(crate) struct LearnedFolder {
    path: PathBuf,
    most_bytes: u64,
}

impl LearnedFolder {
    pub fn new(folder: &Folder) -> Self {
        Self { path: folder.path("learned"), most_bytes: MOST_BYTES }
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(EXTENSION)
    }

    /// Deletes those that have gone unused longest, until `needed` bytes more will fit.
    fn make_room(&self, needed: u64) {
        let mut total = needed;
        for (path, _) in Folder::list(&self.path, EXTENSION) {
            total += fs::metadata(&path).map_or(0, |file| file.len());
            if total > self.most_bytes {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl LearnedStore for LearnedFolder {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path_of(name);
        let bytes = files::read_bytes(&path).ok()?;
        // Its date says when it was last used.
        let _ = File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
        Some(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.make_room(bytes.len() as u64);
        let _ = files::write_own(&self.path_of(name), bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_folder_stays_within_its_size_by_dropping_what_was_used_longest_ago() {
        let root = tempfile::tempdir().unwrap();
        let store = LearnedFolder { path: root.path().join("learned"), most_bytes: 300 };
        for (name, age) in [("first", 30), ("second", 20), ("third", 10)] {
            store.write(name, &[0; 100]);
            let file = File::options().write(true).open(store.path_of(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert!(store.read("first").is_some());
        store.write("fourth", &[0; 100]);
        let kept = ["first", "second", "third", "fourth"].map(|name| store.read(name).is_some());
        assert_eq!(kept, [true, false, true, true]);
    }
}
