//! The three shapes of board: which steps share a cell, and where each lies on a grid.

use super::Colour;
use super::Colour::{Blue, Green, Red, Yellow};

/// How far a piece is along its route, from 0.
pub type Step = i16;
/// The step of a piece that has not taken off.
pub const HOME: Step = -1;

const LOOP_CELLS: Step = 52;
const QUARTER: Step = LOOP_CELLS / 4;
const LAST_SHARED: Step = 50;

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

    /// Columns and rows.
    pub fn grid(self) -> (Step, Step) {
        match self {
            Self::Road { cells } => {
                let (rows, width, gap) = winding(cells);
                (width, rows + (rows - 1) * gap)
            }
            Self::Loop => (14, 14),
            Self::Cross => (15, 15),
        }
    }

    /// The column and row of a step. On square boards red's route is turned a quarter for each corner.
    pub fn cell(self, colour: Colour, step: Step) -> (Step, Step) {
        const CROSS_QUARTER: [(Step, Step); 13] = [
            (0, 4),
            (1, 4),
            (2, 4),
            (3, 4),
            (4, 3),
            (4, 2),
            (4, 1),
            (4, 0),
            (5, 0),
            (6, 0),
            (7, 0),
            (8, 0),
            (9, 0),
        ];
        let (cell, quarters) = match self {
            Self::Road { cells } => {
                let (_, width, gap) = winding(cells);
                let (row, along) = (step / (width + gap), step % (width + gap));
                let x = along.min(width - 1);
                return (if row % 2 == 0 { x } else { width - 1 - x }, row * (gap + 1) + along - x);
            }
            Self::Loop => ((step % QUARTER, 0), step / QUARTER),
            Self::Cross if step == 0 => ((0, 3), 0),
            Self::Cross if step > LAST_SHARED => ((step - LAST_SHARED, 7), 0),
            Self::Cross => (CROSS_QUARTER[((step - 1) % QUARTER) as usize], (step - 1) / QUARTER),
        };
        let last = self.grid().0 - 1;
        (0..quarters + colour.index() as Step).fold(cell, |(x, y), _| (last - y, x))
    }
}

/// A road's straight rows, their length, and the cells between two rows. At most 30 by 13.
fn winding(cells: Step) -> (Step, Step, Step) {
    let (rows, gap) = match cells {
        ..=100 => (3, (cells + 10) / 20),
        101..=158 => (5, 2),
        _ => (7, 1),
    };
    (rows, (cells - (rows - 1) * gap + rows - 1) / rows, gap)
}
