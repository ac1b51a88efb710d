//! Each person's firsts and badges. They are not in the records, whose first reader drops what it
//! does not know.

use super::Folder;
use super::records::Score;
use crate::error::{Result, error};
use crate::files::{self, Document, Field, Fields};
use crate::game::{Badge, Game};
use crate::rules::{Colour, Label};
use serde::Serialize;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

const FORMAT: u32 = 1;
const FILE: &str = "logbook.toml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub(crate) enum Deed {
    /// Finished a game on that board.
    Played,
    Won,
    Earned(Badge),
}

impl FromStr for Deed {
    type Err = crate::Error;
    fn from_str(text: &str) -> Result<Self> {
        match files::tidy(text).as_str() {
            "played" => Ok(Self::Played),
            "won" => Ok(Self::Won),
            _ => text.parse().map(Self::Earned),
        }
    }
}

impl From<Deed> for String {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::Played => "played",
            Deed::Won => "won",
            Deed::Earned(badge) => badge.word(),
        }
        .to_owned()
    }
}

/// The first time that someone did something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct First {
    name: String,
    pub deed: Deed,
    board_zh: String,
    board_en: String,
    /// The id of the game.
    game: String,
    /// In seconds since 1970.
    time: i64,
}

impl First {
    fn read(table: Field<'_>) -> Result<Self> {
        let fields = table.table(&["name", "deed", "board-zh", "board-en", "game", "time"])?;
        let text = |key: &str| fields.need(key)?.text();
        Ok(Self {
            name: text("name")?,
            deed: fields.need("deed")?.parse()?,
            board_zh: text("board-zh")?,
            board_en: text("board-en")?,
            game: text("game")?,
            time: fields.need("time")?.number(0..=i64::from(u32::MAX))?,
        })
    }

    pub fn board(&self) -> Label {
        Label { zh: self.board_zh.clone(), en: self.board_en.clone() }
    }

    pub fn age(&self) -> Duration {
        (UNIX_EPOCH + Duration::from_secs(self.time.unsigned_abs())).elapsed().unwrap_or_default()
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Logbook {
    format: u32,
    /// The oldest first.
    #[serde(rename = "first")]
    firsts: Vec<First>,
}

impl Default for Logbook {
    fn default() -> Self {
        Self { format: FORMAT, firsts: Vec::new() }
    }
}

impl Logbook {
    pub fn load(folder: &Folder) -> Result<Self> {
        Ok(Folder::load(&folder.path(FILE), Self::parse)?.unwrap_or_default())
    }

    /// Whatever can be read, with nothing set aside.
    pub fn peek(folder: &Folder) -> Self {
        files::read(&folder.path(FILE)).and_then(|text| Self::parse(&text)).unwrap_or_default()
    }

    fn parse(text: &str) -> Result<Self> {
        let read = |fields: &Fields<'_>| {
            let tables = fields.get("first").map(Field::items).unwrap_or_default();
            Ok(Self { format: FORMAT, firsts: tables.into_iter().map(First::read).collect::<Result<_>>()? })
        };
        Document::new(text, FORMAT)?.read(&["format", "first"], read)
    }

    pub(super) fn save(&self, folder: &Folder) -> Result<()> {
        if self.firsts.is_empty() {
            return Ok(());
        }
        let text = toml::to_string(self).map_err(|cause| error!(System, "error-system", cause = cause))?;
        files::write_own(&folder.path(FILE), format!("# 飞行棋飞行日志 Flying Chess logbook\n{text}"))
    }

    pub fn firsts_of(&self, name: &str) -> impl DoubleEndedIterator<Item = &First> {
        self.firsts.iter().filter(move |first| first.name == name)
    }

    /// `score` is the person's in the records, which earns badges for games from before the logbook too.
    pub fn has_badge(&self, name: &str, score: Score, badge: Badge) -> bool {
        let boards = self.firsts_of(name).filter(|first| first.deed == Deed::Played).count();
        badge.is_earned_by(score.games, score.wins, boards)
            || self.firsts_of(name).any(|first| first.deed == Deed::Earned(badge))
    }

    /// The badges that were first earned in that game.
    pub fn earned_in(&self, game: &Game) -> Vec<(Colour, Badge)> {
        let holder = |first: &First| {
            let is_named = |colour: &&Colour| game.seats()[**colour].name.as_ref() == Some(&first.name);
            let Deed::Earned(badge) = first.deed else { return None };
            Some((*game.rules().colours().iter().find(is_named)?, badge))
        };
        self.firsts.iter().filter(|first| first.game == game.id().to_string()).filter_map(holder).collect()
    }

    /// Notes what was new to a person in a finished game, which took their score from `before` to `after`.
    pub(super) fn note(&mut self, game: &Game, colour: Colour, name: &str, [before, after]: [Score; 2]) {
        let board = game.rules().name();
        let first = |deed: Deed| First {
            name: name.to_owned(),
            deed,
            board_zh: board.zh.clone(),
            board_en: board.en.clone(),
            game: game.id().to_string(),
            time: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64),
        };
        let lacked: Vec<Badge> =
            Badge::ALL.iter().copied().filter(|&it| !self.has_badge(name, before, it)).collect();
        for deed in [Deed::Played].into_iter().chain((after.wins > before.wins).then_some(Deed::Won)) {
            if !self.firsts_of(name).any(|known| known.deed == deed && known.board() == *board) {
                self.firsts.push(first(deed));
            }
        }
        let deeds: Vec<Badge> = game.badges(colour).collect();
        for badge in lacked {
            if deeds.contains(&badge) || self.has_badge(name, after, badge) {
                self.firsts.push(first(Deed::Earned(badge)));
            }
        }
    }
}
