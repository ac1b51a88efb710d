//! How a game begins: which colours play, who is first, and who has a head start.

use super::{Colour, Shape, Step};
use crate::error::{Error, Result, error};
use crate::files::{plain, tidy, whole_number, words};
use arrayvec::ArrayVec;
use std::fmt;
use std::str::FromStr;

/// The word for a rule that is not set. It is needed to overrule a board that sets it.
const OFF: &str = "off";

pub(super) fn is_off(text: &str) -> bool {
    [OFF, "none", "false", "no", "关", "否"].contains(&tidy(text).as_str())
}

fn write_list(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = String>) -> fmt::Result {
    let items: Vec<String> = items.collect();
    f.write_str(&if items.is_empty() { OFF.to_owned() } else { items.join(",") })
}

/// The colours that play, one bit each. With none, the board's usual ones do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colours(u8);

impl Colours {
    pub const USUAL: Self = Self(0);

    pub fn of(colours: &[Colour]) -> Self {
        Self(colours.iter().fold(0, |bits, colour| bits | 1 << colour.index()))
    }

    /// None for the usual ones, of which there are as many as there are players.
    pub fn count(self) -> Option<usize> {
        (self != Self::USUAL).then_some(self.0.count_ones() as usize)
    }

    fn has(self, colour: Colour) -> bool {
        self.0 >> colour.index() & 1 != 0
    }

    pub fn in_turn_order(self, shape: Shape, players: usize) -> ArrayVec<Colour, 4> {
        if self == Self::USUAL {
            return shape.colours(players).iter().copied().collect();
        }
        shape.colours(4).iter().copied().filter(|&colour| self.has(colour)).collect()
    }
}

impl FromStr for Colours {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if is_off(text) {
            return Ok(Self::USUAL);
        }
        let named = words(text).map(str::parse).collect::<Result<Vec<Colour>>>()?;
        let colours = Self::of(&named);
        if named.len() < 2 || colours.count() != Some(named.len()) {
            return Err(error!(Malformed, "error-colours", found = text));
        }
        Ok(colours)
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, Colour::FOUR.into_iter().filter(|&colour| self.has(colour)).map(String::from))
    }
}

/// Who starts, if not the first colour in the board's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct First(pub Option<Colour>);

impl FromStr for First {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(if is_off(text) { None } else { Some(text.parse()?) }))
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.0.into_iter().map(String::from))
    }
}

/// By colour: the step on which its first piece begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadStart([Option<Step>; 4]);

impl HeadStart {
    pub fn of(self, colour: Colour) -> Option<Step> {
        self.0[colour.index()]
    }

    pub fn with(mut self, colour: Colour, step: Option<Step>) -> Self {
        self.0[colour.index()] = step;
        self
    }

    pub fn each(self) -> impl Iterator<Item = (Colour, Step)> {
        Colour::FOUR.into_iter().filter_map(move |colour| Some((colour, self.of(colour)?)))
    }
}

impl FromStr for HeadStart {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if is_off(text) {
            return Ok(Self::default());
        }
        let bad = || error!(Malformed, "error-head-start", found = text);
        let spaced = plain(text).replace([':', '='], " ");
        let (mut parts, mut head_start) = (words(&spaced), Self::default());
        while let Some(colour) = parts.next() {
            let colour: Colour = colour.parse().map_err(|_| bad())?;
            let step = parts.next().and_then(whole_number::<Step>).filter(|&step| step >= 0);
            if head_start.of(colour).is_some() {
                return Err(error!(Malformed, "error-twice", key = colour));
            }
            head_start = head_start.with(colour, Some(step.ok_or_else(bad)?));
        }
        if head_start == Self::default() { Err(bad()) } else { Ok(head_start) }
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.each().map(|(colour, step)| format!("{colour}:{step}")))
    }
}
