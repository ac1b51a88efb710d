//! The slim bar of winning chances.

use super::TableView;
use crate::ai::Precision;
use crate::referee::Forecast;
use crate::text::{Rich, percent, say};
use crate::ui::art::Sprite;
use crate::ui::theme::{self, regular};
use crate::ui::widgets;
use eframe::egui::{Align2, Id, Rect, Ui, vec2};

pub(super) fn show(ui: &Ui, table: &TableView<'_>, forecast: Option<Forecast>) {
    let (rect, painter, frame, rules) = (table.layout.odds, ui.painter(), table.frame, table.game.rules());
    let Some(Forecast { chances, precision, .. }) = forecast else {
        return widgets::fitted(
            painter,
            rect,
            Align2::LEFT_CENTER,
            &frame.say("odds-working").into(),
            regular(14.0),
            theme::SOFT_INK,
        );
    };
    let title = painter.text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        frame.say(match precision {
            Precision::Rough => "odds-title-rough",
            Precision::Estimated => "odds-title-estimated",
            Precision::Exact => "odds-title",
        }),
        regular(14.0),
        theme::SOFT_INK,
    );
    let bar = rect.with_min_x(title.right() + 8.0).shrink2(vec2(0.0, 1.0));
    let mut left = bar.left();
    for &side in rules.sides() {
        let time = if frame.reduced_motion { 0.0 } else { 0.4 };
        let share = ui.ctx().animate_value_with_time(
            Id::unique(("odds", table.game.id(), side)),
            chances[side] as f32,
            time,
        );
        let part = Rect::from_x_y_ranges(left..=(left + share * bar.width()).min(bar.right()), bar.y_range());
        left = part.right();
        if part.width() > 2.0 {
            painter.rect_filled(part.shrink2(vec2(1.0, 0.0)), 8, theme::fill(side));
        }
        let team = if rules.partner(side) == side { vec![side] } else { vec![side, rules.partner(side)] };
        if part.width() > 50.0 + 22.0 * team.len() as f32 {
            (0..).zip(team).for_each(|(index, colour): (u8, _)| {
                Sprite::plane(colour).paint(
                    painter,
                    part.left_center() + vec2(14.0 + 22.0 * f32::from(index), 0.0),
                    20.0,
                )
            });
        }
        if part.width() > 46.0 {
            widgets::badge(
                painter,
                part.right_center() - vec2(25.0, 0.0),
                17.0,
                &percent(chances[side]),
                theme::CARD,
                theme::ink(side),
            );
        }
    }
    let each = rules
        .colours()
        .iter()
        .map(|&colour| format!("{} {}", table.narrator().who(colour), percent(chances[colour])));
    let text = Rich::from(say!(
        frame.language,
        "odds-all",
        kind = frame.language.precision(precision),
        chances = each.collect::<Vec<_>>().join(" · ")
    ));
    widgets::described(ui, rect, Id::unique("odds"), &text).on_hover_ui(|ui| drop(widgets::rich(ui, &text)));
}
