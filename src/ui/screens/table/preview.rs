//! Where an option would lead, shown on the board.

use super::TableView;
use super::choice::key_name;
use super::token::RADIUS;
use crate::picture::{Pose, Sprite};
use crate::present::{ChoiceCard, Preview};
use crate::rules::Colour;
use crate::ui::paint::sizes::line;
use crate::ui::paint::theme;
use crate::ui::widgets;
use eframe::egui::{Painter, Shape, Stroke, Vec2, vec2};
use std::f32::consts::TAU;

/// Before any is pointed at, each of one's own planes has its way traced and its landing ringed.
pub(super) fn sketch(painter: &Painter, table: &TableView<'_>, option: &ChoiceCard) {
    let (Some(preview), Some((_, landing)), Some(key)) =
        (table.presenter.preview(option).next(), option.landing, option.key)
    else {
        return;
    };
    trace(painter, &preview);
    ring(painter, landing, preview.colour);
    widgets::badge(painter, landing.ground, 20.0, key_name(key), theme::ACCENT, theme::CARD);
}

/// The way that each piece would go, its ghost where it would end, and a burst on those that would be hit.
pub(super) fn whole(painter: &Painter, table: &TableView<'_>, option: &ChoiceCard) {
    let previews: Vec<Preview> = table.presenter.preview(option).collect();
    previews.iter().for_each(|preview| trace(painter, preview));
    for Preview { colour, end, hit, .. } in previews {
        painter.circle_filled(end.ground, end.size * 0.56, theme::CARD);
        Sprite::plane(colour).at(end.ground, end.size * 0.95).turned(end.heading).faded(0.6).paint(painter);
        ring(painter, Pose { size: end.size * 1.2, ..end }, colour);
        if let Some(from) = hit {
            Sprite::BURST.paint(painter, from.ground + vec2(0.35, -0.35) * from.size, from.size * 0.7);
        }
    }
}

fn ring(painter: &Painter, pose: Pose, colour: Colour) {
    let point = |part: u8| pose.ground + Vec2::angled(TAU * f32::from(part) / 32.0) * pose.size * RADIUS;
    let points: Vec<_> = (0..=32).map(point).collect();
    let dash = TAU * pose.size * RADIUS / 20.0;
    painter.circle_stroke(pose.ground, pose.size * RADIUS - 2.5, Stroke::new(line::FRAME, theme::CARD));
    painter.extend(Shape::dashed_line(
        &points,
        Stroke::new(line::BOLD, theme::ink(colour)),
        dash * 1.2,
        dash * 0.8,
    ));
}

fn trace(painter: &Painter, preview: &Preview) {
    for leg in &preview.legs {
        let [.., before, tip] = leg[..] else { continue };
        for (colour, width) in [(theme::CARD, 8.0), (theme::ink(preview.colour), 4.0)] {
            painter.line(leg.clone(), Stroke::new(width, colour));
            widgets::arrow_head(painter, tip, (tip - before).normalized(), width * 0.8 + 5.0, colour);
        }
    }
}
