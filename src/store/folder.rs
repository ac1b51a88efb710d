//! The folder where the program keeps its own files. See `docs/files.md`.

use crate::error::{Error, Result};
use crate::files;
use crate::game::{Game, digest};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    data: PathBuf,
    config: PathBuf,
}

impl Folder {
    /// The given folder, or else the platform's own for this user.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        match (chosen, directories::ProjectDirs::from("", "", "flying-chess")) {
            (None, Some(usual)) => Self { data: usual.data_dir().into(), config: usual.config_dir().into() },
            (chosen, _) => {
                let data = chosen.unwrap_or_else(|| PathBuf::from(".flying-chess"));
                Self { config: data.clone(), data }
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn recent(&self) -> PathBuf {
        self.path("recent")
    }

    pub fn boards(&self) -> PathBuf {
        self.path("boards")
    }

    /// Named by content, so that a game is kept once and never overwrites another state of itself.
    pub(super) fn recent_path(&self, text: &str) -> PathBuf {
        self.recent().join(format!("{}.fxq", hex::encode(&digest("recent", &[text.as_bytes()])[..8])))
    }

    /// A recent game is about to be played again, and will come back when it is replaced.
    pub fn forget_recent(&self, game: &Game) {
        let _ = fs::remove_file(self.recent_path(&game.to_text()));
    }

    /// The files with that extension, the newest first.
    pub fn list(folder: &Path, extension: &str) -> Vec<(PathBuf, SystemTime)> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)));
        let mut found: Vec<_> = dated
            .filter(|(path, _)| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))
            .collect();
        found.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        found
    }

    /// Reads one of the program's own files, if it is there. One that cannot be read is set aside.
    pub fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        if !path.exists() {
            return Ok(None);
        }
        files::read(path).and_then(|text| parse(&text)).map(Some).map_err(|mut error| {
            error.0.set_aside = set_aside(path).ok();
            error.in_file(path)
        })
    }
}

pub(super) fn set_aside(path: &Path) -> Result<PathBuf> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let aside = path.with_file_name(format!("damaged-{}-{name}", now.as_micros()));
    fs::rename(path, &aside).map_err(|cause| Error::io(&cause).in_file(path))?;
    Ok(aside)
}
