//! What the canvas draws over the board, to show what a click or a drag would do.

use crate::picture::{BoardMap, Sprite};
use crate::rules::{Colour, Draft, Step};
use crate::ui::paint::sizes::line;
use crate::ui::paint::theme;
use eframe::egui::{Painter, Pos2, Shape, Stroke, StrokeKind, vec2};

/// That step on every route, and where its tile leads.
pub(super) fn pointed_step(painter: &Painter, map: &BoardMap, board: &Draft, step: Step) {
    for &colour in map.route_colours() {
        let ink = if map.form.is_road() { theme::ACCENT } else { theme::ink(colour) };
        let cell = map.target(colour, step);
        painter.rect_stroke(cell, 7, Stroke::new(6.0, theme::CARD), StrokeKind::Middle);
        painter.rect_stroke(cell, 7, Stroke::new(line::BOLD, ink), StrokeKind::Middle);
    }
    let kind = board.kinds.iter().find(|kind| kind.steps.contains(&step));
    if let Some(carry) = kind.and_then(|kind| kind.effect.carry()) {
        let ends = [step, carry.reach(step)].map(|step| map.centre(Colour::Red, step));
        let pen = Stroke::new(line::FIRM, theme::ACCENT);
        painter.extend(Shape::dashed_line(&ends, pen, 6.0, 4.0));
        painter.circle_stroke(ends[1], map.cell * 0.4, pen);
    }
}

/// A ladder or a slide that is being drawn. `to` is the step that it would lead to, or else the pointer.
pub(super) fn half_link(
    painter: &Painter,
    map: &BoardMap,
    from: Step,
    to: Option<Step>,
    pointer: Option<Pos2>,
) {
    let start = map.centre(Colour::Red, from);
    let to = to.filter(|&to| to != from);
    let end = to.map(|to| map.centre(Colour::Red, to)).or(pointer).unwrap_or(start);
    let ink = match to {
        Some(to) if to > from => theme::GO,
        Some(_) => theme::WARNING,
        None => theme::ACCENT,
    };
    for (width, colour) in [(9.0, theme::CARD), (5.0, ink)] {
        painter.line_segment([start, end], Stroke::new(width, colour));
        painter.circle_stroke(start, map.cell * 0.45 - width / 2.0, Stroke::new(width, colour));
    }
    if let Some(to) = to {
        // Above the end, where a finger does not hide it.
        let sign = end - vec2(0.0, map.cell * 0.5 + 22.0);
        painter.circle(sign, 24.0, theme::CARD, Stroke::new(line::BOLD, ink));
        if to > from { Sprite::LADDER } else { Sprite::SLIDE }.paint(painter, sign, 34.0);
    }
}
