//! What the window says about its voice.

use super::voice::Readiness;

/// The message that says why nothing will be heard, and what to do about it.
pub(super) fn trouble_key(readiness: Readiness) -> Option<&'static str> {
    match readiness {
        Readiness::Checking | Readiness::Ready => None,
        Readiness::ScreenReader => Some("voice-screen-reader"),
        Readiness::Missing if cfg!(windows) => Some("voice-missing-windows"),
        Readiness::Missing if cfg!(target_os = "macos") => Some("voice-missing-mac"),
        Readiness::Missing => Some("voice-missing-linux"),
    }
}
