//! What happened, as data. `kind` is an index into the board's tile kinds.

use crate::rules::{Colour, Item, Piece, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Rolled {
        colour: Colour,
        face: u8,
        remote: bool,
    },
    ThirdSix,
    /// No piece could move: for want of a launching roll, or else of an exact one.
    Stuck {
        at_home: bool,
    },
    Moved {
        piece: Piece,
        from: Step,
        to: Step,
        cause: Cause,
    },
    /// `piece` stood on `from` and `other` on `to`.
    Swapped {
        piece: Piece,
        other: Piece,
        from: Step,
        to: Step,
    },
    /// A tile fired and left the piece where it was.
    Tile {
        piece: Piece,
        kind: u8,
        outcome: Outcome,
    },
    Stayed {
        colour: Colour,
    },
    Shielded {
        piece: Piece,
    },
    Finished {
        piece: Piece,
    },
    RollAgain {
        colour: Colour,
    },
    Skipped {
        colour: Colour,
    },
    TurnPassed {
        to: Colour,
    },
    Won {
        colour: Colour,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Launch,
    /// `turned` is where the walk turned back: the goal, or a stack.
    Roll {
        turned: Option<Step>,
    },
    Tile {
        kind: u8,
        turned: Option<Step>,
    },
    Captured {
        by: Piece,
    },
    /// Hit by a push, a bomb or a cannon.
    Attacked {
        by: Piece,
        kind: u8,
    },
    /// Stood under a flight.
    Overflown {
        by: Piece,
    },
    /// Came down on a stack.
    Crashed,
    ThirdSix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    MissTurn(Colour),
    RollAgain,
    Gift(Item),
    /// A remote-control die cannot win another.
    GiftWithheld,
    Safe,
    /// The tile asks for a choice or a target.
    Offer,
    NoTarget,
    /// The tile would carry the piece past the goal, which needs an exact count.
    Overshoot,
    /// A stack stands under the flight.
    Barred,
}
