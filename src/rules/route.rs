//! The three shapes of board: how long a route is, and which steps share a cell.

use super::Colour;
use super::Colour::{Blue, Green, Red, Yellow};

/// How far a piece is along its route, from 0.
pub type Step = i16;
/// The step of a piece that has not taken off.
pub const HOME: Step = -1;

pub(crate) const LOOP_CELLS: Step = 52;
pub(crate) const QUARTER: Step = LOOP_CELLS / 4;
pub(crate) const LAST_SHARED: Step = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One winding road for all colours.
    Road { cells: Step },
    /// The edge of a square, entered at each colour's corner.
    Loop,
    /// The printed board, with launch pads and home columns.
    Cross,
}

impl Shape {
    pub fn is_road(self) -> bool {
        matches!(self, Self::Road { .. })
    }

    pub fn goal(self) -> Step {
        match self {
            Self::Road { cells } => cells - 1,
            Self::Loop => LAST_SHARED + 1,
            Self::Cross => LAST_SHARED + 6,
        }
    }

    /// Whether every fourth cell is printed in a piece's own colour.
    pub fn has_coloured_cells(self) -> bool {
        self == Self::Cross
    }

    pub fn in_home_column(self, step: Step) -> bool {
        self == Self::Cross && step > LAST_SHARED
    }

    pub fn colours(self, players: usize) -> &'static [Colour] {
        match (self, players) {
            (Self::Road { .. }, _) => &[Red, Green, Yellow, Blue][..players],
            (_, 2) => &[Red, Blue],
            _ => &[Red, Yellow, Blue, Green][..players],
        }
    }

    /// The step of `other` that lies on the same shared cell as `mover`'s `step`.
    pub fn same_cell(self, mover: Colour, step: Step, other: Colour) -> Option<Step> {
        let first = match self {
            Self::Road { .. } => return (0 < step && step < self.goal()).then_some(step),
            Self::Loop => 0,
            Self::Cross => 1,
        };
        let corners = mover.index() as Step - other.index() as Step;
        let theirs = (step - first + QUARTER * corners).rem_euclid(LOOP_CELLS) + first;
        ((first..=LAST_SHARED).contains(&step) && theirs <= LAST_SHARED).then_some(theirs)
    }
}
