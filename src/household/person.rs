//! One person, with their games, wins, firsts and badges.

use serde::{Deserialize, Serialize};

use super::Finisher;
use crate::error::Result;
use crate::files::tidy;
use crate::game::Badge;
use crate::picture::Pilot;
use crate::rules::Step;
use crate::rules::{Colour, Label};
use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PersonId(pub i64);

/// Their name, pilot and colour are theirs wherever they sit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub id: PersonId,
    pub name: String,
    /// The name as it is compared. No two people have the same.
    pub likeness: String,
    pub pilot: Pilot,
    pub colour: Colour,
    /// Whether New game offers them. It does not offer someone from another computer.
    pub is_offered: bool,
    /// By [`super::game_key`].
    pub head_starts: BTreeMap<String, Step>,
    pub needs: Needs,
    /// A built-in deck's name, or a deck's file.
    pub deck: Option<String>,
    pub score: Score,
    /// The oldest first.
    pub firsts: Vec<First>,
}

/// What the table does for someone, whatever the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Needs {
    /// Every board starts from the little rules, and computers start gentle.
    pub is_little: bool,
    /// They count each roll out, cell by cell.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub games: u32,
    pub wins: u32,
}

/// The first time that someone did something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct First {
    pub deed: Deed,
    pub board: Label,
    /// The id of the game.
    pub game: u64,
    pub time: SystemTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Finished a game on that board.
    Played,
    Won,
    Earned(Badge),
}

impl Deed {
    pub fn word(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Won => "won",
            Self::Earned(badge) => badge.word(),
        }
    }
}

impl FromStr for Deed {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self> {
        match tidy(text).as_str() {
            "played" => Ok(Self::Played),
            "won" => Ok(Self::Won),
            _ => text.parse().map(Self::Earned),
        }
    }
}

impl Person {
    /// Whether the records show them.
    pub fn is_listed(&self) -> bool {
        self.is_offered || self.score.games > 0 || !self.firsts.is_empty()
    }

    fn boards_played(&self) -> usize {
        self.firsts.iter().filter(|first| first.deed == Deed::Played).count()
    }

    /// Games from before there were badges earn them too.
    pub fn has_badge(&self, badge: Badge) -> bool {
        badge.is_earned_by(self.score.games, self.score.wins, self.boards_played())
            || self.firsts.iter().any(|first| first.deed == Deed::Earned(badge))
    }

    pub fn badges_earned_in(&self, game: u64) -> Vec<Badge> {
        let badge = |first: &First| if let Deed::Earned(badge) = first.deed { Some(badge) } else { None };
        self.firsts.iter().filter(|first| first.game == game).filter_map(badge).collect()
    }

    /// What is new to them in a game that has not been counted yet.
    pub fn new_deeds(&self, board: &Label, finisher: &Finisher) -> Vec<Deed> {
        let is_new = |deed: &Deed| !self.firsts.iter().any(|it| it.deed == *deed && it.board == *board);
        let on_board = [Deed::Played].into_iter().chain(finisher.has_won.then_some(Deed::Won));
        let games = self.score.games.saturating_add(1);
        let wins = self.score.wins.saturating_add(finisher.has_won.into());
        let boards = self.boards_played() + usize::from(is_new(&Deed::Played));
        let is_earned =
            |badge: &Badge| finisher.badges.contains(badge) || badge.is_earned_by(games, wins, boards);
        let badges = Badge::ALL.iter().copied().filter(|&badge| !self.has_badge(badge)).filter(is_earned);
        on_board.filter(is_new).chain(badges.map(Deed::Earned)).collect()
    }
}
