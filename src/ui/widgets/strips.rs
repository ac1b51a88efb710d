//! Lays a screen out by taking strips off the room that is left.

use eframe::egui::Rect;

pub(in crate::ui) const GAP: f32 = 8.0;

/// Each call returns the strip, and leaves what lies beyond it and a gap.
pub(in crate::ui) trait Strips {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;
    /// One of several equal columns.
    fn column(self, index: usize, count: usize, gap: f32) -> Rect;
}

impl Strips for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y = (strip.bottom() + GAP).min(self.bottom());
        strip
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y = (strip.top() - GAP).max(self.top());
        strip
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x = (strip.right() + GAP).min(self.right());
        strip
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x = (strip.left() - GAP).max(self.left());
        strip
    }

    fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.width() + gap) / count as f32;
        let left = self.left() + pitch * index as f32;
        Rect::from_x_y_ranges(left..=left + pitch - gap, self.y_range())
    }
}
