//! Where an option would lead, shown on the board.

use super::TableView;
use super::choice::key_name;
use super::token::RADIUS;
use crate::engine::{Event, VisibleState};
use crate::picture::{Pose, Sprite};
use crate::rules::{Colour, HOME, Piece, Step};
use crate::text::Offer;
use crate::ui::{theme, widgets};
use eframe::egui::{Painter, Pos2, Shape, Stroke, Vec2, vec2};
use std::f32::consts::TAU;

fn landing(table: &TableView<'_>, piece: Piece, step: Step) -> Pose {
    let placer = table.placer();
    if placer.is_retired(step) { placer.on_cell(piece, step) } else { placer.spot(piece, step) }
}

/// Before any is pointed at, each of one's own planes has its way traced and its landing ringed.
pub(super) fn sketch(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let Some(&(piece, step)) = offer.moves.first() else { return };
    trace_ways(painter, table, offer, Some(piece));
    let to = landing(table, piece, step);
    ring(painter, to, piece.colour());
    widgets::badge(painter, to.ground, 20.0, key_name(offer.key), theme::ACCENT, theme::CARD);
}

/// The way that each piece would go, its ghost where it would end, and a burst on those that would be hit.
pub(super) fn preview(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let (before, rules) = (&table.timeline.visible, table.game.rules());
    let is_swap = offer.events.iter().any(|event| matches!(event, Event::Swapped { .. }));
    trace_ways(painter, table, offer, None);
    for &(piece, step) in &offer.moves {
        let (colour, mut pose) = (piece.colour(), landing(table, piece, step));
        // Where somebody stands now, it waits beside them.
        if rules
            .pieces()
            .any(|other| table.placer().resting(before, other).ground.distance(pose.ground) < pose.size * 0.6)
        {
            pose.ground.y -= pose.size * 0.62;
            pose.size *= 0.74;
        }
        painter.circle_filled(pose.ground, pose.size * 0.56, theme::CARD);
        Sprite::plane(colour)
            .at(pose.ground, pose.size * 0.95)
            .turned(pose.heading)
            .faded(0.6)
            .paint(painter);
        ring(painter, Pose { size: pose.size * 1.2, ..pose }, colour);
        let is_rival = before.turn.is_some_and(|turn| !rules.allied(turn, colour));
        if is_rival && step < before.step(piece) && !is_swap {
            let from = table.placer().resting(before, piece);
            Sprite("burst").paint(painter, from.ground + vec2(0.35, -0.35) * from.size, from.size * 0.7);
        }
    }
}

fn ring(painter: &Painter, pose: Pose, colour: Colour) {
    let point = |part: u8| pose.ground + Vec2::angled(TAU * f32::from(part) / 32.0) * pose.size * RADIUS;
    let points: Vec<_> = (0..=32).map(point).collect();
    let dash = TAU * pose.size * RADIUS / 20.0;
    painter.circle_stroke(pose.ground, pose.size * RADIUS - 2.5, Stroke::new(5.0, theme::CARD));
    painter.extend(Shape::dashed_line(&points, Stroke::new(3.0, theme::ink(colour)), dash * 1.2, dash * 0.8));
}

/// For every piece that would move, or `only` one.
fn trace_ways(painter: &Painter, table: &TableView<'_>, offer: &Offer, only: Option<Piece>) {
    let mut visible = table.timeline.visible;
    for &event in &offer.events {
        if !matches!(event, Event::Moved { to: HOME, .. } | Event::Moved { from: HOME, .. }) {
            let movers = offer.moves.iter().filter(|&&(piece, _)| only.is_none_or(|only| only == piece));
            movers.for_each(|&(piece, _)| trace_way(painter, table, &visible, event, piece));
        }
        visible.follow(event);
    }
}

fn trace_way(painter: &Painter, table: &TableView<'_>, visible: &VisibleState, event: Event, piece: Piece) {
    const SAMPLES: u8 = 48;
    let placer = table.placer();
    let at = |sample: u8| placer.moving(visible, event, f32::from(sample) / f32::from(SAMPLES), piece);
    let Some((first, last)) = at(0).zip(at(SAMPLES)) else { return };
    let is_clear =
        |point: &Pos2| [first, last].iter().all(|end| end.ground.distance(*point) > end.size * 0.5);
    let mut points: Vec<Pos2> =
        (0..=SAMPLES).filter_map(at).map(|pose| pose.ground).filter(is_clear).collect();
    points.dedup_by(|next, kept| next.distance(*kept) < 3.0);
    let [.., before, tip] = points[..] else { return };
    for (colour, width) in [(theme::CARD, 8.0), (theme::ink(piece.colour()), 4.0)] {
        painter.line(points.clone(), Stroke::new(width, colour));
        widgets::arrow_head(painter, tip, (tip - before).normalized(), width * 0.8 + 5.0, colour);
    }
}
