//! How things are drawn. Nothing here takes input.

pub(super) mod backdrop;
pub(super) mod board;
pub(super) mod cube;
pub(super) mod marks;
pub(super) mod portraits;
pub(super) mod signs;
pub(super) mod sizes;
pub(super) mod sprites;
pub(super) mod theme;
