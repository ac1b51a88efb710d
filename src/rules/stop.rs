//! A stop on the tour of China. It is an ordinary board, whoever has opened it and under whatever house rules.

use super::{Board, TileKind, tour};
use crate::files::keywords;

keywords! {
    pub(crate) enum Stop as "stop" {
        GreatWall = "great-wall", Bamboo = "bamboo", Guilin = "guilin", Grassland = "grassland",
        Harbin = "harbin", Dunhuang = "dunhuang", WestLake = "west-lake", Hainan = "hainan",
    }
}

/// The one thing that a stop brings in.
#[derive(Clone, Copy)]
pub(crate) enum Idea {
    Tile(&'static TileKind),
    TwoPlanes,
}

impl Stop {
    pub fn of(board: &Board) -> Option<Self> {
        board.look?.place().filter(|stop| stop.board() == board)
    }

    pub fn board(self) -> &'static Board {
        &tour()[self as usize].1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// A stop's file lists its new tile first.
    pub fn idea(self) -> Idea {
        let board = self.board();
        board.kinds.first().filter(|_| board.house.pieces == 1).map_or(Idea::TwoPlanes, Idea::Tile)
    }
}
