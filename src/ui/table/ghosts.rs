//! Where an option would lead, shown on the board.

use super::TableView;
use super::choice::key_name;
use super::token::{RADIUS, Style, Token};
use crate::engine::{Event, VisibleState};
use crate::picture::{Mood, Pose, Sprite};
use crate::rules::{HOME, Piece, Step};
use crate::text::Offer;
use crate::ui::{theme, widgets};
use eframe::egui::{Painter, Shape, Stroke, Vec2, vec2};
use std::f32::consts::TAU;

fn landing(table: &TableView<'_>, piece: Piece, step: Step) -> Pose {
    let placer = table.placer();
    if placer.is_retired(step) { placer.on_cell(piece, step) } else { placer.spot(piece, step) }
}

/// Before any is pointed at, each of one's own planes has its way dotted and its landing ringed.
pub(super) fn sketch(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let Some(&(piece, step)) = offer.moves.first() else { return };
    dot_ways(painter, table, offer, Some(piece));
    let to = landing(table, piece, step);
    ring(painter, to);
    widgets::badge(painter, to.ground, 20.0, key_name(offer.key), theme::ACCENT, theme::CARD);
}

/// The way that each piece would go, its ghost where it would end, and a burst on those that would be hit.
pub(super) fn preview(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let (before, rules) = (&table.timeline.visible, table.game.rules());
    let is_swap = offer.events.iter().any(|event| matches!(event, Event::Swapped { .. }));
    dot_ways(painter, table, offer, None);
    for &(piece, step) in &offer.moves {
        let (colour, pose) = (piece.colour(), landing(table, piece, step));
        // It hides whoever stands there now, or the two would be seen through each other.
        painter.circle_filled(pose.ground, pose.size * 0.62, theme::CARD);
        let mut faint = painter.clone();
        faint.multiply_opacity(0.72);
        let style = Style::of(rules, Mood::Calm);
        Token { colour, pose, style, grounded: 0.0 }.paint(&faint);
        ring(painter, Pose { size: pose.size * 1.3, ..pose });
        let is_rival = before.turn.is_some_and(|turn| !rules.allied(turn, colour));
        if is_rival && step < before.step(piece) && !is_swap {
            let from = table.placer().resting(before, piece);
            Sprite("burst").paint(painter, from.ground + vec2(0.35, -0.35) * from.size, from.size * 0.7);
        }
    }
}

fn ring(painter: &Painter, pose: Pose) {
    let point = |part: u8| pose.ground + Vec2::angled(TAU * f32::from(part) / 32.0) * pose.size * RADIUS;
    let points: Vec<_> = (0..=32).map(point).collect();
    let dash = TAU * pose.size * RADIUS / 20.0;
    painter.circle_stroke(pose.ground, pose.size * RADIUS - 2.5, Stroke::new(5.0, theme::CARD));
    painter.extend(Shape::dashed_line(&points, Stroke::new(3.0, theme::ACCENT), dash * 1.2, dash * 0.8));
}

/// For every piece that would move, or `only` one.
fn dot_ways(painter: &Painter, table: &TableView<'_>, offer: &Offer, only: Option<Piece>) {
    let mut visible = table.timeline.visible;
    for &event in &offer.events {
        if !matches!(event, Event::Moved { to: HOME, .. }) {
            let movers = offer.moves.iter().filter(|&&(piece, _)| only.is_none_or(|only| only == piece));
            movers.for_each(|&(piece, _)| dot_way(painter, table, &visible, event, piece));
        }
        visible.follow(event);
    }
}

fn dot_way(painter: &Painter, table: &TableView<'_>, visible: &VisibleState, event: Event, piece: Piece) {
    const SAMPLES: u8 = 48;
    let (placer, cell) = (table.placer(), table.map.cell.min(44.0));
    let mut last = placer.resting(visible, piece).ground;
    let start = last;
    for sample in 1..SAMPLES {
        let Some(pose) = placer.moving(visible, event, f32::from(sample) / f32::from(SAMPLES), piece) else {
            return;
        };
        if pose.ground.distance(last) > cell * 0.4 && pose.ground.distance(start) > pose.size * 0.5 {
            last = pose.ground;
            painter.circle(last, cell * 0.11, theme::fill(piece.colour()), Stroke::new(1.5, theme::INK));
        }
    }
}
