//! The folder where the program keeps its own files. See `docs/files.md`.

use super::backlog::Backlog;
use super::{Unwritten, WindowStore};
use crate::error::{ErrorKind, Result, error};
use crate::files;
use crate::game::{Game, digest};
use crate::rules::Board;
use serde::Serialize;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    data: PathBuf,
    config: PathBuf,
    pub(super) backlog: Backlog,
}

impl Folder {
    /// The given folder, or else the platform's own for this user.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let (data, config) = match (chosen, directories::ProjectDirs::from("", "", "flying-chess")) {
            (None, Some(usual)) => (usual.data_dir().into(), usual.config_dir().into()),
            (chosen, _) => {
                let data = chosen.unwrap_or_else(|| PathBuf::from(".flying-chess"));
                (data.clone(), data)
            }
        };
        Self { data, config, backlog: Backlog::default() }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn recent(&self) -> PathBuf {
        self.path("recent")
    }

    pub(super) fn boards(&self) -> PathBuf {
        self.path("boards")
    }

    pub fn crash_log(&self) -> PathBuf {
        self.path("crash.log")
    }

    /// There is nobody left to tell if this fails too.
    pub fn note_crash(&self, text: &str) {
        let _ = files::make_folder_of(&self.crash_log());
        if let Ok(mut file) = fs::File::options().create(true).append(true).open(self.crash_log()) {
            let _ = writeln!(
                file,
                "flying-chess {} on {}\n{text}\n",
                env!("CARGO_PKG_VERSION"),
                std::env::consts::OS
            );
        }
    }

    /// Writes the player's guide for a browser to open. The build script has made it from `docs/guide/`.
    pub fn write_guide(&self, in_chinese: bool) -> Result<PathBuf> {
        let (name, guide) = if in_chinese {
            ("guide-zh.html", include_str!(concat!(env!("OUT_DIR"), "/guide-zh.html")))
        } else {
            ("guide-en.html", include_str!(concat!(env!("OUT_DIR"), "/guide-en.html")))
        };
        files::write_own(&self.path(name), guide).map(|()| self.path(name))
    }

    /// For a small file of the program's own that only its owner may read.
    pub(super) fn keep_secret(&self, path: &Path, heading: &str, contents: &impl Serialize) {
        let text = toml::to_string(contents).map(|text| format!("# {heading}: keep it private\n{text}"));
        let (text, own_path) =
            (text.map_err(|cause| error!(System, "error-system", cause = cause)), path.to_owned());
        self.keep(Unwritten::Seats, path.to_owned(), move |_| files::write_private(&own_path, text.clone()?));
    }

    /// The newest first, with when each was last played.
    pub fn recent_games(&self) -> Vec<(PathBuf, SystemTime)> {
        WindowStore::tidy(self);
        Self::list(&self.recent(), "fxq")
    }

    /// Each of the family's own boards, or why it cannot be read.
    pub fn saved_boards(&self) -> Vec<Result<(Board, PathBuf)>> {
        self.list_boards().into_iter().map(|path| Ok((Board::open(&path)?, path))).collect()
    }

    /// Named by content, so that a game is kept once and never overwrites another state of itself.
    fn recent_path(&self, text: &str) -> PathBuf {
        self.recent().join(format!("{}.fxq", hex::encode(&digest("recent", &[text.as_bytes()])[..8])))
    }

    pub(super) fn keep_recent(&self, game: &Game) -> Result<PathBuf> {
        let text = game.to_text();
        let path = self.recent_path(&text);
        files::write_own(&path, text).map(|()| path)
    }

    pub(super) fn forget_recent(&self, game: &Game) {
        let _ = fs::remove_file(self.recent_path(&game.to_text()));
    }

    /// Keeps a copy of something that is about to be written over. The same contents are kept once.
    pub(super) fn keep_replaced(&self, name: &str, contents: &[u8]) -> Result<PathBuf> {
        let tag = hex::encode(&digest("replaced", &[contents])[..4]);
        let path = self.path("replaced").join(format!("{tag}-{name}"));
        files::write_own(&path, contents).map(|()| path)
    }

    /// The files with that extension, the newest first. Notepad may have added `.txt` to it.
    pub(super) fn list(folder: &Path, extension: &str) -> Vec<(PathBuf, SystemTime)> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?)));
        let has_extension = |path: &Path| {
            let name = files::plain(&path.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
            name.trim_end_matches(".txt").ends_with(&format!(".{extension}"))
        };
        let mut found: Vec<_> = dated.filter(|(path, _)| has_extension(path)).collect();
        found.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        found
    }

    /// Whatever has been put among the boards, so that a file which is not one can be explained.
    pub(super) fn list_boards(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> =
            Self::list(&self.boards(), "toml").into_iter().map(|(path, _)| path).collect();
        let is_the_systems =
            |name: &str| name.starts_with('.') || ["desktop.ini", "thumbs.db"].contains(&name);
        for entry in fs::read_dir(self.boards()).into_iter().flatten().flatten() {
            let path = entry.path();
            if path.is_file()
                && !paths.contains(&path)
                && !is_the_systems(&entry.file_name().to_string_lossy().to_lowercase())
            {
                paths.push(path);
            }
        }
        paths
    }

    /// Reads one of the program's own files, if it is there. Only one whose contents are wrong is set
    /// aside: one that is newer, or that the system will not open just now, stays as it is.
    pub(super) fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let path = &files::as_saved(path);
        match files::read(path).and_then(|text| parse(&text)) {
            Ok(contents) => Ok(Some(contents)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(mut error) => {
                if error.is_damage() {
                    error.0.set_aside = set_aside(path).ok();
                }
                Err(error.in_file(path))
            }
        }
    }
}

fn set_aside(path: &Path) -> Result<PathBuf> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let aside = path.with_file_name(format!("damaged-{}-{name}", now.as_micros()));
    files::rename(path, &aside).map(|()| aside)
}
