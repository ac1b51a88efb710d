//! Where things are on a board and what they look like, as data that any front end can draw.
//!
//! Lengths are in points, and y runs down.

mod connector;
mod costume;
mod cross;
mod drawing;
mod flight;
mod grid;
mod landmark;
mod look;
mod map;
pub(crate) mod palette;
mod photo;
mod pilot;
mod place;
mod pose;
mod present;
mod ring;
mod road;
mod scenery;
pub(crate) mod signs;
mod sprite;
mod stamp;
mod svg;
mod tag;
#[cfg(test)]
mod tests;
mod timing;
#[cfg(test)]
mod tour_tests;
mod toy;
mod track;

pub(crate) use drawing::Contrast;
pub(crate) use flight::{SHOT_FIRED, SHOT_LANDS, TILE_FIRES, arch, route};
pub(crate) use grid::RoadGrid;
pub(crate) use landmark::Landmark;
pub(crate) use look::Look;
pub(crate) use map::{BoardMap, Form, nearest_in};
pub(crate) use palette::{Rgb, Shades, paint_of};
pub(crate) use photo::Photo;
pub(crate) use pilot::{Face, Faces, Mood, Pilot};
pub(crate) use place::PLACE_SHAPE;
pub(crate) use pose::{Placer, Pose};
pub(crate) use present::{Kind, Outfit, Present};
pub(crate) use road::{JOURNEY_SIZE, is_journey};
pub(crate) use signs::{Pair, Sign};
pub(crate) use sprite::Sprite;
pub(crate) use stamp::Stamp;
pub(crate) use tag::Tag;
pub(crate) use timing::duration;
pub(crate) use toy::{Noise, PlacedToy, TOY_SECONDS};
