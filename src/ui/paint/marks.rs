//! Paints the presenter's effects and particles.

use super::theme::{self, rgb};
use crate::present::{Mark, Particles};
use crate::rules::Colour;
use eframe::egui::{Mesh, Painter, Pos2, Shape, Stroke};

pub(in crate::ui) fn paint(painter: &Painter, marks: &[Mark]) {
    for mark in marks {
        match *mark {
            Mark::Picture(stamp) => stamp.paint(painter),
            Mark::Line { ref points, width, colour } => {
                painter.line(points.clone(), Stroke::new(width, rgb(colour)));
            }
            // egui draws a circle's line outside its radius.
            Mark::Ring { centre, radius, width, colour } => {
                painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, rgb(colour)));
            }
            Mark::Disc { centre, radius, colour, opacity } => {
                painter.circle_filled(centre, radius, rgb(colour).gamma_multiply(opacity));
            }
            Mark::Trail { ref points, size, colour } => trail(painter, points, size, colour),
        }
    }
}

fn trail(painter: &Painter, points: &[Pos2], size: f32, colour: Colour) {
    for (tint, width) in [(theme::CARD, 0.2), (theme::fill(colour), 0.08)] {
        let mut mesh = Mesh::default();
        for (index, pair) in (0..).zip(points.windows(2)) {
            let youth = 1.0 - index as f32 / (points.len() - 1) as f32;
            let across = (pair[1] - pair[0]).normalized().rot90() * size * width * youth;
            // Clear edges, since a mesh is not smoothed.
            for (side, opacity) in [(-1.0, 0.0), (-0.75, 0.9), (0.75, 0.9), (1.0, 0.0)] {
                mesh.colored_vertex(pair[0] + across * side, tint.gamma_multiply(opacity * youth.sqrt()));
            }
            for corner in (4 * index..4 * index + 3).filter(|_| index > 0) {
                mesh.add_triangle(corner - 4, corner - 3, corner);
                mesh.add_triangle(corner - 3, corner, corner + 1);
            }
        }
        painter.add(mesh);
    }
}

pub(in crate::ui) fn paint_particles(painter: &Painter, particles: &mut Particles, now: f64) {
    for scrap in particles.at(now) {
        let colour = rgb(scrap.colour).gamma_multiply(scrap.opacity);
        painter.add(Shape::convex_polygon(scrap.corners.into(), colour, Stroke::NONE));
    }
    if !particles.is_empty() {
        painter.ctx().request_repaint();
    }
}
