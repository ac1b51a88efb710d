//! The board without its pieces: where each step lies on the screen, and how the board is painted.

mod road;
mod square;

use super::theme;
use crate::rules::{Colour, Draft, Shape, Step};
use eframe::egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub shape: Shape,
    /// The whole picture. A road that does not fill it has more scenery around it.
    pub rect: Rect,
    origin: Pos2,
    pub cell: f32,
}

impl Grid {
    pub fn new(shape: Shape, rect: Rect) -> Self {
        let (columns, rows) = shape.grid();
        let cells = vec2(columns.into(), rows.into());
        let cell = (rect.size() / cells).min_elem();
        let size = cells * cell;
        let rect = if shape.is_road() { rect } else { Rect::from_center_size(rect.center(), size) };
        Self { shape, rect, origin: rect.center() - size / 2.0, cell }
    }

    fn at(self, (column, row): (Step, Step)) -> Pos2 {
        self.origin + vec2(f32::from(column) + 0.5, f32::from(row) + 0.5) * self.cell
    }

    pub fn centre(self, colour: Colour, step: Step) -> Pos2 {
        self.at(self.shape.cell(colour, step))
    }

    pub fn cell_rect(self, colour: Colour, step: Step) -> Rect {
        Rect::from_center_size(self.centre(colour, step), Vec2::splat(self.cell))
    }

    /// A point in red's quarter of a square board, in cells, turned into another colour's.
    fn turned(self, colour: Colour, x: f32, y: f32) -> Pos2 {
        let from_middle = self.origin + vec2(x, y) * self.cell - self.rect.center();
        self.rect.center() + (0..colour.index()).fold(from_middle, |offset, _| vec2(-offset.y, offset.x))
    }

    /// Where a colour's planes wait on a square board.
    pub fn hangar(self, colour: Colour) -> Rect {
        let (middle, size) = if self.shape == Shape::Cross { (1.5, 2.9) } else { (2.85, 3.1) };
        Rect::from_center_size(self.turned(colour, middle, middle), Vec2::splat(size * self.cell))
    }

    /// Where a colour's finished planes stand in the middle of the loop.
    pub fn podium(self, colour: Colour) -> Rect {
        Rect::from_center_size(self.turned(colour, 5.85, 5.85), Vec2::splat(2.0 * self.cell))
    }

    /// The place of one of four planes in a hangar or on a podium.
    pub fn slot(room: Rect, index: usize) -> Pos2 {
        room.center() + vec2((index % 2) as f32 - 0.5, (index / 2) as f32 - 0.5) * room.width() * 0.44
    }

    pub fn paint(self, painter: &Painter, board: &Draft) {
        let border = (self.rect.width() / 130.0).max(2.0);
        let frame = self.rect.expand(border);
        super::widgets::shadow(painter, frame, border * 2.0);
        // Wider than it shows, to fill the corners that the board leaves.
        painter.rect_stroke(frame, border * 2.0, Stroke::new(border * 2.0, theme::WOOD), StrokeKind::Inside);
        if self.shape.is_road() {
            road::paint(painter, self, board)
        } else {
            square::paint(painter, self, board)
        }
    }
}
