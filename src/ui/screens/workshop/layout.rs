//! The parts of the workshop round its board, and the cards that they lie on.

use crate::ui::cut::Cut;
use eframe::egui::{Rect, Vec2, vec2};

/// The least room for a card for each part.
const ROOM_FOR_FOUR: Vec2 = vec2(1000.0, 480.0);
const COLUMN: f32 = 356.0;

#[derive(Clone, Copy)]
pub(super) enum Section {
    Palette,
    Tile,
    Rules,
    Report,
}

impl Section {
    pub fn title_key(self) -> &'static str {
        match self {
            Self::Palette => "workshop-palette",
            Self::Tile => "workshop-tile",
            Self::Rules => "setup-house-rules",
            Self::Report => "workshop-report",
        }
    }

    /// Cuts the cards off `room`, which leaves the board's.
    pub fn cards(room: &mut Rect) -> Vec<(Rect, &'static [Self])> {
        if (room.size() - ROOM_FOR_FOUR).min_elem() < 0.0 {
            let is_wide = room.aspect_ratio() > 1.2;
            let card = if is_wide { room.cut_right(COLUMN) } else { room.cut_bottom(room.height() * 0.5) };
            return vec![(card, &[Self::Palette, Self::Tile, Self::Report, Self::Rules])];
        }
        let mut column = room.cut_right(COLUMN);
        let mut row = room.cut_bottom(room.height() * 0.33);
        let (palette, report) = (column.cut_top(column.height() * 0.46), row.cut_left(row.width() * 0.48));
        vec![
            (palette, &[Self::Palette]),
            (row, &[Self::Tile]),
            (column, &[Self::Rules]),
            (report, &[Self::Report]),
        ]
    }
}
