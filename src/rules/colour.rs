//! Colours and their pieces.

use crate::files::keywords;
use std::fmt;

keywords! {
    /// A player's colour. The order is that of the corners of a square board.
    #[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    pub enum Colour as "colour" {
        /// Usually moves first.
        Red = "red",
        /// The corner after red's.
        Yellow = "yellow",
        /// The corner opposite red's.
        Blue = "blue",
        /// The corner before red's.
        Green = "green",
    }
}

impl Colour {
    pub(crate) const FOUR: [Self; 4] = [Self::Red, Self::Yellow, Self::Blue, Self::Green];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn initial(self) -> char {
        ['r', 'y', 'b', 'g'][self.index()]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::FOUR[(self.index() + 2) % 4]
    }
}

/// One plane, written as its colour's initial and its number: `r1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(u8);

impl Piece {
    /// `index` counts from 0.
    pub(crate) const fn of(colour: Colour, index: u8) -> Self {
        Self(colour as u8 * 4 + index)
    }

    /// Whose piece it is.
    pub fn colour(self) -> Colour {
        Colour::FOUR[usize::from(self.0 >> 2 & 3)]
    }

    /// Its number within the colour, from 1.
    pub fn number(self) -> u8 {
        self.index() as u8 + 1
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 & 3)
    }

    pub(crate) fn bit(self) -> u16 {
        1 << (self.0 & 15)
    }

    /// The pieces whose bits are set.
    pub(crate) fn each(mut bits: u16) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Self(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.colour().initial(), self.number())
    }
}
