//! Each name's games and wins.

use super::{Folder, Logbook};
use crate::error::{Error, Result, error};
use crate::files::{self, Document, Field, Fields};
use crate::game::{Game, Player};
use crate::rules::Colour;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fs::File;

const FORMAT: u32 = 1;
const FILE: &str = "records.toml";
/// How many finished games are remembered, so that opening one again does not count it twice.
const REMEMBERED: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Score {
    pub games: u32,
    pub wins: u32,
}

impl Score {
    fn read(table: Field<'_>) -> Result<Self> {
        let count =
            |fields: &Fields<'_>, key: &str| Ok(fields.need(key)?.number(0..=u32::MAX.into())? as u32);
        let fields = table.table(&["games", "wins"])?;
        Ok(Self { games: count(&fields, "games")?, wins: count(&fields, "wins")? })
    }

    fn add(&mut self, more: Self) {
        self.games = self.games.saturating_add(more.games);
        self.wins = self.wins.saturating_add(more.wins);
    }
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Records {
    format: u32,
    counted: Vec<String>,
    pub names: BTreeMap<String, Score>,
    /// People who played without a name.
    pub colours: BTreeMap<Colour, Score>,
}

impl Records {
    pub fn load(folder: &Folder) -> Result<Self> {
        Ok(Folder::load(&folder.path(FILE), Self::parse)?.unwrap_or_default())
    }

    /// Whatever can be read, with nothing set aside.
    pub fn peek(folder: &Folder) -> Self {
        files::read(&folder.path(FILE)).and_then(|text| Self::parse(&text)).unwrap_or_default()
    }

    /// A key that is not understood is refused, since writing the file again would drop it.
    fn parse(text: &str) -> Result<Self> {
        Document::new(text, FORMAT)?.read(&["format", "counted", "names", "colours"], |fields| {
            let entries = |key: &str| fields.get(key).map_or(Ok(Vec::new()), Field::entries);
            let mut records = Self { format: FORMAT, ..Self::default() };
            for id in fields.get("counted").map(Field::items).unwrap_or_default() {
                records.counted.push(id.text()?);
            }
            for (name, score) in entries("names")? {
                records.names.entry(name.to_owned()).or_default().add(Score::read(score)?);
            }
            for (colour, score) in entries("colours")? {
                records.colours.entry(score.locate(colour.parse())?).or_default().add(Score::read(score)?);
            }
            Ok(records)
        })
    }

    /// A game counts once, as it first ended. Computer players are left out.
    /// Records that had to be set aside are begun anew with this game, and the error says so.
    pub(super) fn count(folder: &Folder, game: &Game) -> Result<()> {
        let path = folder.path(FILE);
        // Another copy of the program may be finishing a game too.
        let lock = File::create(path.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
        let _lock = lock.map_err(|cause| Error::io(&cause).in_file(&path))?;
        let (records, damage) = begun_anew_if_damaged(Self::load(folder))?;
        let mut records = Self { format: FORMAT, ..records };
        let id = game.id().to_string();
        if records.counted.contains(&id) {
            return Ok(());
        }
        records.counted.insert(0, id);
        records.counted.truncate(REMEMBERED);
        // A logbook that cannot be read must not keep a win out of the records.
        let mut logbook = begun_anew_if_damaged(Logbook::load(folder));
        for &colour in
            game.rules().colours().iter().filter(|&&colour| game.seats()[colour].player == Player::Human)
        {
            let score = match &game.seats()[colour].name {
                Some(name) => records.names.entry(name.clone()).or_default(),
                None => records.colours.entry(colour).or_default(),
            };
            let before = *score;
            score.add(Score { games: 1, wins: game.position().has_won(game.rules(), colour).into() });
            if let (Some(name), Ok((logbook, _))) = (&game.seats()[colour].name, &mut logbook) {
                logbook.note(game, colour, name, [before, *score]);
            }
        }
        // Firsts are noted once however often they are told, so they go before the game is marked as counted.
        let noted = logbook.and_then(|(logbook, damage)| logbook.save(folder).and(damage));
        let text =
            toml::to_string(&records).map_err(|cause| error!(System, "error-system", cause = cause))?;
        files::write_own(&path, format!("# 飞行棋战绩 Flying Chess records\n{text}")).and(damage).and(noted)
    }
}

/// What to add to, and the error that tells of a file that was set aside.
fn begun_anew_if_damaged<T: Default>(loaded: Result<T>) -> Result<(T, Result<()>)> {
    match loaded {
        Ok(contents) => Ok((contents, Ok(()))),
        Err(error) if error.0.set_aside.is_some() => Ok((T::default(), Err(error))),
        Err(error) => Err(error),
    }
}
