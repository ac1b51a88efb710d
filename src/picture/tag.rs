//! What ties a choice's card to its plane and its landing: a colour that no player has, and a shape.

use super::{Rgb, Sprite};

const HUES: [u32; 6] = [0x7B2FD6, 0xE6258C, 0x26262E, 0x0092A8, 0xE06A00, 0x7A4A22];
const SHAPES: [Sprite; 4] = [Sprite::TAG_MOON, Sprite::TAG_HEART, Sprite::TAG_BOLT, Sprite::TAG_CLOVER];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub hue: Rgb,
    /// It is white.
    pub shape: Sprite,
}

impl Tag {
    /// The first twelve differ, and the first four by shape alone too.
    pub fn nth(index: usize) -> Self {
        Self { hue: Rgb(HUES[index % HUES.len()]), shape: SHAPES[index % SHAPES.len()] }
    }
}
