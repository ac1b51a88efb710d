//! The sky, or the table top, behind every screen.

use super::{theme, widgets};
use crate::picture::{Contrast, Look};
use eframe::egui::{Painter, Rect, vec2};

/// Where each ornament floats, as shares of the window, and its size.
const ORNAMENTS: [(f32, f32, f32); 9] = [
    (0.27, 0.035, 62.0),
    (0.43, 0.02, 44.0),
    (0.56, 0.04, 58.0),
    (0.635, 0.25, 56.0),
    (0.735, 0.3, 44.0),
    (0.01, 0.4, 60.0),
    (0.05, 0.8, 58.0),
    (0.95, 0.2, 60.0),
    (0.9, 0.72, 48.0),
];

pub(super) fn paint(painter: &Painter, window: Rect, look: &Look) {
    let [top, bottom] = look.backdrop.map(theme::rgb);
    widgets::gradient(painter, window, top, bottom);
    if theme::contrast(painter.ctx()) == Contrast::Usual {
        for (x, y, size) in ORNAMENTS {
            look.ornament.at(window.lerp_inside(vec2(x, y)), size).faded(0.45).paint(painter);
        }
    }
}
