//! The two square boards: the printed cross, and the plain loop.

use super::Grid;
use crate::rules::{Colour, Draft, Effect, Picture, Shape, Step};
use crate::ui::art::Sprite;
use crate::ui::{theme, widgets};
use eframe::egui::{self, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};

const QUARTER: Step = 13;

pub(super) fn paint(painter: &Painter, grid: Grid, board: &Draft) {
    painter.rect_filled(grid.rect, grid.cell * 0.2, theme::SKY);
    let clouds: &[(f32, f32)] = if grid.shape == Shape::Cross {
        &[(5.6, 5.7), (2.0, 5.9), (5.9, 2.2)]
    } else {
        &[(6.6, 2.2), (7.9, 3.4)]
    };
    for colour in Colour::FOUR {
        clouds
            .iter()
            .for_each(|&(x, y)| Sprite("cloud").paint(painter, grid.turned(colour, x, y), grid.cell * 1.35));
        room(painter, grid, grid.hangar(colour), colour);
    }
    if grid.shape == Shape::Cross {
        cross(painter, grid, board)
    } else {
        ring(painter, grid)
    }
    for kind in board.kinds.iter().filter(|kind| grid.shape == Shape::Loop || kind.picture != Picture::Jump) {
        for (colour, &step) in
            Colour::FOUR.into_iter().flat_map(|colour| kind.steps.iter().map(move |step| (colour, step)))
        {
            cell(painter, grid, grid.centre(colour, step), colour);
            Sprite::tile(kind.picture).paint(painter, grid.centre(colour, step), grid.cell * 0.58);
        }
    }
}

/// Lighter than the planes, which must stand out on their own colour.
fn printed(colour: Colour) -> Color32 {
    theme::fill(colour).lerp_to_gamma(theme::CARD, 0.3)
}

/// A hangar, with a stand for each plane.
fn room(painter: &Painter, grid: Grid, rect: Rect, colour: Colour) {
    painter.rect(
        rect,
        grid.cell * 0.4,
        printed(colour),
        Stroke::new(grid.cell * 0.06, theme::CARD),
        StrokeKind::Inside,
    );
    for stand in (0..4).map(|index| Grid::slot(rect, index)) {
        painter.circle_filled(stand, rect.width() * 0.19, theme::PAPER);
        painter.circle_stroke(stand, rect.width() * 0.12, Stroke::new(grid.cell * 0.04, theme::EDGE));
    }
}

fn cell(painter: &Painter, grid: Grid, centre: Pos2, colour: Colour) {
    painter.rect_filled(
        Rect::from_center_size(centre, Vec2::splat(grid.cell * 0.95)),
        grid.cell * 0.17,
        printed(colour),
    );
    painter.circle_filled(centre, grid.cell * 0.35, theme::PAPER);
}

fn heading(grid: Grid, colour: Colour, step: Step) -> Vec2 {
    (grid.centre(colour, step + 1) - grid.centre(colour, step)).normalized()
}

fn cross(painter: &Painter, grid: Grid, board: &Draft) {
    for colour in Colour::FOUR {
        let lane = [grid.centre(colour, 4), grid.centre(colour, 5)];
        painter.line_segment(lane, Stroke::new(grid.cell * 0.55, theme::CARD));
        let wedge = vec![
            grid.turned(colour, 6.0, 6.06),
            grid.turned(colour, 7.44, 7.5),
            grid.turned(colour, 6.0, 8.94),
        ];
        painter.add(egui::Shape::convex_polygon(wedge, printed(colour), Stroke::NONE));
    }
    for colour in Colour::FOUR {
        for step in 1..=QUARTER {
            // Cells are painted in turn, so that a colour's own fall on its steps 2, 6, 10 and so on.
            cell(
                painter,
                grid,
                grid.centre(colour, step),
                Colour::FOUR[(colour.index() + step as usize + 2) % 4],
            );
        }
        (51..grid.shape.goal()).for_each(|step| cell(painter, grid, grid.centre(colour, step), colour));
        let (pad, goal) = (grid.centre(colour, 0), grid.centre(colour, grid.shape.goal()));
        painter.circle(
            pad,
            grid.cell * 0.42,
            theme::pale(colour),
            Stroke::new(grid.cell * 0.08, theme::fill(colour)),
        );
        painter.circle_filled(goal, grid.cell * 0.38, theme::PAPER);
        Sprite("goal").paint(painter, goal, grid.cell * 0.52);
    }
    for colour in Colour::FOUR {
        for step in [0, 50] {
            widgets::arrow_head(
                painter,
                grid.centre(colour, step),
                heading(grid, colour, step),
                grid.cell * 0.2,
                theme::fill(colour),
            );
        }
        for kind in &board.kinds {
            let Effect::Flight { to, .. } = kind.effect else { continue };
            kind.steps.iter().for_each(|&from| flight_path(painter, grid, colour, from, to));
        }
    }
}

fn flight_path(painter: &Painter, grid: Grid, colour: Colour, from: Step, to: Step) {
    let (from, to) = (grid.centre(colour, from), grid.centre(colour, to));
    let along = (to - from).normalized();
    let ends = [from + along * grid.cell * 0.55, to - along * grid.cell * 0.85];
    let shade = theme::fill(colour).lerp_to_gamma(theme::ink(colour), 0.25);
    painter.extend(egui::Shape::dashed_line(
        &ends,
        Stroke::new(grid.cell * 0.1, shade),
        grid.cell * 0.26,
        grid.cell * 0.16,
    ));
    widgets::arrow_head(painter, to - along * grid.cell * 0.74, along, grid.cell * 0.22, shade);
}

fn ring(painter: &Painter, grid: Grid) {
    painter.rect_stroke(
        grid.rect,
        grid.cell * 0.2,
        Stroke::new(grid.cell * 1.04, theme::SAND),
        StrokeKind::Inside,
    );
    painter.circle(
        grid.rect.center(),
        grid.cell * 3.3,
        theme::PAPER,
        Stroke::new(grid.cell * 0.1, theme::GOLD),
    );
    for colour in Colour::FOUR {
        for step in 0..QUARTER {
            let centre = grid.centre(colour, step);
            let size = Vec2::splat(grid.cell * 0.93);
            painter.rect_filled(
                Rect::from_center_size(centre, size),
                grid.cell * 0.17,
                theme::CARD.lerp_to_gamma(theme::fill(colour), 0.13),
            );
            widgets::arrow_head(painter, centre, heading(grid, colour, step), grid.cell * 0.11, theme::SAND);
        }
        let podium = grid.podium(colour);
        painter.rect(
            podium,
            grid.cell * 0.5,
            theme::pale(colour),
            Stroke::new(grid.cell * 0.05, theme::fill(colour)),
            StrokeKind::Inside,
        );
        Sprite("goal").paint_with(
            painter,
            podium.center(),
            grid.cell * 0.9,
            0.0,
            Color32::WHITE.gamma_multiply(0.3),
        );
    }
    for colour in Colour::FOUR {
        for (step, sprite) in [(0, "start"), (grid.shape.goal(), "goal")] {
            cell(painter, grid, grid.centre(colour, step), colour);
            Sprite(sprite).paint(painter, grid.centre(colour, step), grid.cell * 0.5);
        }
    }
    Sprite("trophy").paint(painter, grid.rect.center(), grid.cell * 1.15);
}
