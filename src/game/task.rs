//! Which task a landing brings. It follows from the log, so neither a position nor the journal knows of it.

use super::{Game, Record};
use crate::engine::{Event, Outcome};
use crate::rules::{Colour, Label, TileKind};

/// What a task tile has asked of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task<'a> {
    /// Whose piece landed there.
    pub colour: Colour,
    /// The tile's kind.
    pub tile: &'a TileKind,
    /// What is to be done.
    pub text: &'a Label,
}

/// The kind of task tile that the event is a landing on, if it is one.
pub(super) fn task_kind(event: Event) -> Option<usize> {
    if let Event::Tile { kind, outcome: Outcome::Task, .. } = event { Some(kind.into()) } else { None }
}

impl Record {
    pub(crate) fn task<'a>(&self, kinds: &'a [TileKind]) -> Option<Task<'a>> {
        let Event::Tile { piece, kind, outcome: Outcome::Task } = self.event()? else { return None };
        let tile = kinds.get(usize::from(kind))?;
        let text = &tile.tasks[(self.earlier_landings? as usize).checked_rem(tile.tasks.len())?];
        Some(Task { colour: piece.colour(), tile, text })
    }
}

impl Game {
    /// The task that a record of this game's log has brought, if it has brought one.
    pub fn task_in(&self, record: &Record) -> Option<Task<'_>> {
        record.task(self.rules.tiles())
    }
}
