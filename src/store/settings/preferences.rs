//! How the window is shown. They have a file of their own, since a release that does not know a
//! key in `settings.toml` complains of it.

use super::file::{Editable, Stored};
use crate::error::{Error, Result, error};
use crate::files::Field;
use crate::store::Folder;
use serde::Serialize;
use std::path::PathBuf;

const KEYS: &str = "large-print, show-log, show-rules, music, voice, phones, maximised, full-screen";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Preferences {
    format: u32,
    pub large_print: bool,
    pub show_log: bool,
    pub show_rules: bool,
    pub music: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub voice: bool,
    /// Phones have been asked for, and not stopped.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub phones: bool,
    pub maximised: bool,
    pub full_screen: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            large_print: false,
            show_log: true,
            show_rules: true,
            music: false,
            voice: false,
            phones: false,
            maximised: false,
            full_screen: false,
        }
    }
}

impl Preferences {
    pub fn is_board_only(&self) -> bool {
        !self.show_log && !self.show_rules
    }
}

impl Stored for Preferences {
    const HEADING: &str = "飞行棋显示偏好 Flying Chess preferences";

    fn path(folder: &Folder) -> PathBuf {
        folder.settings().with_file_name("preferences.toml")
    }
}

impl Editable for Preferences {
    const FORMAT: u32 = 1;

    fn set(&mut self, key: &str, field: Field<'_>, _: &mut Vec<Error>) -> Result<()> {
        let switch = match key {
            "format" => return Ok(()),
            "large-print" => &mut self.large_print,
            "show-log" => &mut self.show_log,
            "show-rules" => &mut self.show_rules,
            "music" => &mut self.music,
            "voice" => &mut self.voice,
            "phones" => &mut self.phones,
            "maximised" | "maximized" => &mut self.maximised,
            "full-screen" | "fullscreen" => &mut self.full_screen,
            _ => return Err(error!(Malformed, "error-unknown-key", key = field.key, expected = KEYS)),
        };
        *switch = field.switch()?;
        Ok(())
    }
}
