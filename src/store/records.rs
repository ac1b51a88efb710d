//! Each name's games and wins.

use super::Folder;
use crate::error::{Error, Result, error};
use crate::files;
use crate::game::{Game, Player};
use crate::rules::Colour;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::File;

const FORMAT: u32 = 1;
const FILE: &str = "records.toml";
/// How many finished games are remembered, so that opening one again does not count it twice.
const REMEMBERED: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub games: u32,
    pub wins: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    format: u32,
    counted: Vec<String>,
    pub names: BTreeMap<String, Score>,
    /// People who played without a name.
    pub colours: BTreeMap<Colour, Score>,
}

impl Records {
    pub fn load(folder: &Folder) -> Result<Self> {
        Ok(Folder::load(&folder.path(FILE), |text| files::read_toml(text, FORMAT))?.unwrap_or_default())
    }

    /// A game counts once, as it first ended. Computer players are left out.
    pub(super) fn count(folder: &Folder, game: &Game) -> Result<()> {
        let path = folder.path(FILE);
        // Another copy of the program may be finishing a game too.
        let lock = File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
        let _lock = lock.map_err(|cause| Error::io(&cause).in_file(&path))?;
        let mut records = Self { format: FORMAT, ..Self::load(folder)? };
        let id = game.id().to_string();
        if records.counted.contains(&id) {
            return Ok(());
        }
        records.counted.insert(0, id);
        records.counted.truncate(REMEMBERED);
        for &colour in
            game.rules().colours().iter().filter(|&&colour| game.seats()[colour].player == Player::Human)
        {
            let score = match &game.seats()[colour].name {
                Some(name) => records.names.entry(name.clone()).or_default(),
                None => records.colours.entry(colour).or_default(),
            };
            score.games = score.games.saturating_add(1);
            score.wins = score.wins.saturating_add(game.position().has_won(game.rules(), colour).into());
        }
        let text =
            toml::to_string(&records).map_err(|cause| error!(System, "error-system", cause = cause))?;
        files::write_own(&path, format!("# 飞行棋战绩 Flying Chess records\n{text}"))
    }
}
