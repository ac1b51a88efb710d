//! Where each part of the table lies, for road boards and for square ones.

use crate::rules::{Colour, Rules};
use crate::ui::board::Grid;
use crate::ui::widgets::area;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

pub(super) struct Layout {
    pub grid: Grid,
    pub prompt: Rect,
    pub die: Rect,
    pub caption: Rect,
    pub remote: Rect,
    pub rules: Rect,
    /// For a few options. On a road it covers the rules, and never the board.
    pub choice: Rect,
    /// For many options, the win, a pause and the replay's controls.
    pub card: Rect,
    pub odds: Rect,
    pub log: Rect,
    pub tools: Rect,
    /// The homes' rings, by colour index, and the width that each has for its text.
    homes: [Rect; 4],
    pub home_width: f32,
}

impl Layout {
    pub fn new(origin: Pos2, rules: &Rules) -> Self {
        let at = |rect: [f32; 4]| area(origin, rect);
        let (shape, players) = (rules.board.shape, rules.colours().len());
        let (first, size, pitch) = match (shape.is_road(), players) {
            (true, 2) => (vec2(50.0, 130.0), 100.0, 120.0),
            (true, 3) => (vec2(50.0, 130.0), 100.0, 116.0),
            (true, _) => (vec2(47.0, 146.0), 78.0, 87.0),
            (false, _) => (vec2(690.0 + 155.0 / players as f32 - 32.0, 234.0), 64.0, 310.0 / players as f32),
        };
        let mut homes = [Rect::NOTHING; 4];
        for (seat, colour) in rules.colours().iter().enumerate() {
            homes[colour.index()] =
                Rect::from_min_size(origin + first + vec2(seat as f32 * pitch, 0.0), Vec2::splat(size));
        }
        if shape.is_road() {
            let rules = at([400.0, 30.0, 400.0, 200.0]);
            Self {
                grid: Grid::new(shape, at([50.0, 250.0, 900.0, 390.0])),
                prompt: at([44.0, 32.0, 346.0, 74.0]),
                die: at([840.0, 130.0, 100.0, 100.0]),
                caption: at([816.0, 62.0, 146.0, 50.0]),
                remote: at([816.0, 30.0, 146.0, 28.0]),
                rules,
                choice: rules,
                card: rules,
                odds: at([44.0, 660.0, 912.0, 26.0]),
                log: at([970.0, 50.0, 310.0, 600.0]),
                tools: at([970.0, 658.0, 310.0, 30.0]),
                homes,
                home_width: pitch - 4.0,
            }
        } else {
            Self {
                grid: Grid::new(shape, at([22.0, 39.0, 648.0, 648.0])),
                prompt: at([690.0, 32.0, 310.0, 74.0]),
                die: at([900.0, 114.0, 88.0, 88.0]),
                caption: at([694.0, 118.0, 160.0, 50.0]),
                remote: at([694.0, 174.0, 160.0, 28.0]),
                rules: at([690.0, 502.0, 310.0, 190.0]),
                choice: at([690.0, 350.0, 310.0, 144.0]),
                card: at([690.0, 350.0, 310.0, 342.0]),
                odds: at([690.0, 318.0, 310.0, 24.0]),
                log: at([1012.0, 50.0, 274.0, 600.0]),
                tools: at([1012.0, 658.0, 274.0, 30.0]),
                homes,
                home_width: pitch - 4.0,
            }
        }
    }

    pub fn home(&self, colour: Colour) -> Rect {
        self.homes[colour.index()]
    }
}
