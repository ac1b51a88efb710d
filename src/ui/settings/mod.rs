//! What the window remembers between runs. See `docs/files.md`.

mod family;
mod file;
mod preferences;

pub(super) use file::SettingsFile;
pub(super) use preferences::Preferences;

use super::viewport::DESIGN;
use crate::family::Family;
use crate::files::keywords;
use crate::game::Player;
use crate::rules::DEFAULT_GAME;
use crate::text::Language;
use serde::Serialize;
use std::collections::BTreeMap;

const FORMAT: u32 = 1;

keywords! { pub(super) enum Speed as "speed" { Slow = "slow", Normal = "normal", Fast = "fast" } }

impl Speed {
    /// How many times as long everything takes.
    pub fn stretch(self) -> f64 {
        match self {
            Self::Slow => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.45,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Settings {
    format: u32,
    /// Until one is chosen, the system's.
    pub language: Option<Language>,
    pub window: [f32; 2],
    pub speed: Speed,
    pub reduced_motion: bool,
    pub auto_roll: bool,
    pub volume: u8,
    pub muted: bool,
    pub show_odds: bool,
    pub guest_name: String,
    pub setup: Setup,
    #[serde(skip)]
    pub preferences: Preferences,
    #[serde(skip)]
    pub family: Family,
}

/// The last game chosen under New game. Its players and rules are read only until there is a
/// [`Family`], which can hold what the first release would refuse here.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Setup {
    pub game: String,
    /// The whole board file, if the game is not built in.
    pub board: Option<String>,
    pub players: Option<usize>,
    /// In turn order. An empty name stands for the seat's colour.
    pub names: [String; 4],
    pub seats: [Player; 4],
    pub real_die: bool,
    pub rules: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            window: DESIGN.into(),
            speed: Speed::Normal,
            reduced_motion: false,
            auto_roll: false,
            volume: 75,
            muted: false,
            show_odds: true,
            guest_name: String::new(),
            setup: Setup::default(),
            preferences: Preferences::default(),
            family: Family::default(),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            game: DEFAULT_GAME.to_owned(),
            board: None,
            players: None,
            names: Default::default(),
            seats: Default::default(),
            real_die: false,
            rules: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// From 0 to 1, on a curve that the ear finds even.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume) / 100.0).powi(2) }
    }
}
