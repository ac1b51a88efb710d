//! What the fuzzers share. `.ci/fuzz` runs them.

use std::path::PathBuf;

/// The library reads boards and games only from files.
pub fn file_with(bytes: &[u8]) -> PathBuf {
    let path = std::env::temp_dir().join(format!("fuzz-{}", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    path
}
