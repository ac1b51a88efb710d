//! A road on a grid of at most 30 by 13, as the terminal prints it and the journey follows it.

use crate::rules::Step;

#[derive(Clone, Copy)]
pub(crate) struct RoadGrid {
    pub columns: Step,
    pub rows: Step,
    /// How many cells lead down from one straight row to the next.
    between_rows: Step,
}

impl RoadGrid {
    pub fn new(cells: Step) -> Self {
        let (straights, between_rows) = match cells {
            ..=100 => (3, (cells + 10) / 20),
            101..=158 => (5, 2),
            _ => (7, 1),
        };
        let downwards = (straights - 1) * between_rows;
        let columns = (cells - downwards + straights - 1) / straights;
        Self { columns, rows: straights + downwards, between_rows }
    }

    /// A step's column and row.
    pub fn cell(self, step: Step) -> (Step, Step) {
        let lap = self.columns + self.between_rows;
        let (straight, along) = (step / lap, step % lap);
        let across = along.min(self.columns - 1);
        let column = if straight % 2 == 0 { across } else { self.columns - 1 - across };
        (column, straight * (self.between_rows + 1) + along - across)
    }
}
