//! The pages that the window hands to the player's browser: the guide, and a board to print.

use super::app::App;
use crate::error::Result;
use crate::files;
use crate::text::{Language, say};
use std::io;
use std::path::Path;

/// Asks the system to open a file, without waiting for it.
pub(super) type Browser = fn(&Path) -> io::Result<()>;

pub(super) const SYSTEMS: Browser = |path| open::that_detached(std::path::absolute(path)?);
/// For a window that a test has opened.
pub(super) const NONE: Browser = |_| Err(io::ErrorKind::Unsupported.into());

/// Made from `docs/guide/` by the build script, with its pictures inside it.
fn guide(language: Language) -> &'static str {
    match language {
        Language::Chinese => include_str!(concat!(env!("OUT_DIR"), "/guide-zh.html")),
        Language::English => include_str!(concat!(env!("OUT_DIR"), "/guide-en.html")),
    }
}

impl App {
    pub fn open_guide(&mut self, now: f64) -> Result<()> {
        let path = self.folder.path(&format!("guide-{}.html", self.language));
        files::write_own(&path, guide(self.language))?;
        self.browse(now, &path, ["guide-opening", "guide-saved-only"]);
        Ok(())
    }

    /// Both messages name the file, since a browser can fail unseen.
    pub fn browse(&mut self, now: f64, path: &Path, [opening, not_opened]: [&str; 2]) {
        let key = if (self.browser)(path).is_ok() { opening } else { not_opened };
        self.notify(now, say!(self.language, key, path = path.display()));
    }
}
