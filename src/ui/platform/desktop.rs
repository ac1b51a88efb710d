//! The other programs that the window hands things to: the browser, and the file dialog.

use std::io;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Desktop {
    Real,
    /// For a window that a test has opened.
    Absent,
}

impl Desktop {
    /// It does not wait for the browser.
    pub fn browse(self, path: &Path) -> io::Result<()> {
        match self {
            Self::Real => open::that_detached(std::path::absolute(path)?),
            Self::Absent => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// Linux has a file dialog only if a portal is installed, and does not say whether one is.
    pub fn may_lack_file_dialog(self) -> bool {
        cfg!(target_os = "linux") || self == Self::Absent
    }
}
