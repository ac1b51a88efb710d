//! Where a saved game stands, found without holding its history.

use super::save::Parts;
use super::{Entry, Game, MAX_ENTRIES, Seats};
use crate::engine::{Action, Position};
use crate::error::{Result, error};
use crate::files;
use crate::rules::Rules;
use std::path::Path;
use std::sync::Arc;

/// Enough to list a game. Proofs and undone actions are checked only when it is opened.
pub(crate) struct Summary {
    pub rules: Arc<Rules>,
    pub seats: Seats,
    pub position: Position,
    pub rolls: usize,
}

impl Summary {
    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(&files::read(path)?).map_err(|error| error.in_file(path))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let parts = Parts::of(text)?;
        let Game { rules, seats, .. } = Game::from_header(parts.header)?;
        let actions = actions_in_force(&parts)?;
        let mut position = Position::opening(&rules);
        actions.iter().try_for_each(|&action| position.apply(&rules, action))?;
        let rolls = actions.iter().filter(|action| matches!(action, Action::Roll(_))).count();
        Ok(Self { rules, seats, position, rolls })
    }
}

fn actions_in_force(parts: &Parts<'_>) -> Result<Vec<Action>> {
    let (mut actions, mut undone, mut redone) = (Vec::new(), Vec::new(), 0);
    parts.entries(|entry, _| {
        match entry {
            Entry::Act(action) => actions.push(action),
            Entry::Proof(face, _) => actions.push(Action::Roll(face)),
            Entry::Undo(count) => undone.push(actions.split_off(actions.len().saturating_sub(count))),
            Entry::Redo => {
                let again: Vec<Action> = undone.pop().unwrap_or_default();
                redone += again.len();
                actions.extend(again);
            }
            Entry::Seat(..) | Entry::Share(_) | Entry::Call | Entry::Leave(_) | Entry::Alone(_) => {}
        }
        if redone > MAX_ENTRIES {
            Err(error!(OverLimit, "error-too-long", limit = MAX_ENTRIES))
        } else {
            Ok(())
        }
    })?;
    Ok(actions)
}
