//! What a player can decide, and where each decision leads.

use crate::engine::{Action, Due, Event, Position};
use crate::rules::Rules;
use arrayvec::ArrayVec;
use std::fmt;

/// What the player who is up does. It displays as `roll`, or as the action's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Leaves it to the die.
    Roll,
    /// Takes this action. Only with a real die can it be an [`Action::Roll`].
    Act(Action),
}

impl Decision {
    pub(crate) fn all(rules: &Rules, position: &Position) -> ArrayVec<Self, 12> {
        let roll = (position.due() == Some(Due::Roll)).then_some(Self::Roll);
        roll.into_iter().chain(position.choices(rules).into_iter().map(Self::Act)).collect()
    }

    /// The decision that led to an action.
    pub(crate) fn behind(action: Action) -> Self {
        if let Action::Roll(_) = action { Self::Roll } else { Self::Act(action) }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Act(action) => action.fmt(f),
        }
    }
}

/// One thing that the player who is up may do, and what would come of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    decision: Decision,
    after: Option<Position>,
    events: Vec<Event>,
}

impl Choice {
    /// Everything that may be done in a position: rolling first, if a roll is due.
    pub fn all(rules: &Rules, position: &Position) -> Vec<Self> {
        Decision::all(rules, position)
            .into_iter()
            .map(|decision| Self::of(rules, position, decision))
            .collect()
    }

    pub(crate) fn of(rules: &Rules, position: &Position, decision: Decision) -> Self {
        let Decision::Act(action) = decision else {
            return Self { decision, after: None, events: Vec::new() };
        };
        let (mut after, mut events) = (*position, Vec::new());
        after.play(rules, action, |event| events.push(event));
        Self { decision, after: Some(after), events }
    }

    /// What to submit in order to take it.
    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The position that it leads to. Nobody knows that of a roll.
    pub fn after(&self) -> Option<&Position> {
        self.after.as_ref()
    }

    /// What would happen on the way there.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}
