//! The log as data. It only grows: what is undone stays in it, marked.

use super::Player;
use crate::engine::Event;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub what: What,
    /// How many actions had been played, this one included.
    pub moment: usize,
    pub undone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum What {
    Event(Event),
    Note(Note),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// With the colour that is up again.
    Undo(Colour),
    Redo,
    Seat(Colour, Player),
    Shared,
    Left(Colour),
    /// A roll was called and never finished, so someone may have seen it.
    Void,
    Alone,
}

impl Record {
    pub fn event(&self) -> Option<Event> {
        match self.what {
            What::Event(event) => Some(event),
            What::Note(_) => None,
        }
    }
}
