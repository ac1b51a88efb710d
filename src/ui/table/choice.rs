//! An open choice as a list of buttons, each with its outcome.

use super::TableView;
use crate::engine::Action;
use crate::game::Decision;
use crate::text::{Offer, fine_percent};
use crate::ui::art::Sprite;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use eframe::egui::{Align2, Id, Rect, Stroke, StrokeKind, Ui, vec2};

/// Returns the option that the pointer or the keyboard is on.
pub(super) fn show(ui: &Ui, table: &TableView<'_>) -> Option<Action> {
    let (layout, count, position) = (table.layout, table.offers.len(), table.game.position());
    let card = if count > 4 { layout.card } else { layout.choice };
    widgets::card(
        ui.painter(),
        card,
        theme::CREAM,
        Stroke::new(2.5, position.turn().map_or(theme::GOLD, theme::fill)),
    );
    let mut room = card.shrink(9.0);
    if layout.grid.shape.is_road() {
        let (head, rest) = room.split_top_bottom_at_y(room.top() + if count > 2 { 36.0 } else { 62.0 });
        let tile = position
            .open_tile(table.game.rules())
            .map(|kind| Sprite::tile(table.game.rules().kind(kind).picture));
        let indent = tile.map_or(4.0, |_| head.height());
        tile.into_iter().for_each(|tile| {
            tile.paint(ui.painter(), head.left_center() + vec2(indent / 2.0, -2.0), indent - 12.0)
        });
        widgets::caption(
            ui,
            head.with_min_x(head.left() + indent),
            "question",
            Align2::LEFT_CENTER,
            &table.narrator().question(&position),
            bold(18.0),
        );
        room = rest;
    }
    let columns = if room.height() / (count as f32) < 23.0 { 2 } else { 1 };
    let size =
        vec2(room.width() / columns as f32, (room.height() / count.div_ceil(columns) as f32).min(63.0));
    let mut previewed = None;
    for (index, offer) in table.offers.iter().enumerate() {
        let corner = room.min + vec2((index % columns) as f32, (index / columns) as f32) * size;
        if option(ui, table, offer, Rect::from_min_size(corner, size).shrink(size.y / 20.0)) {
            previewed = Some(offer.action);
        }
    }
    previewed
}

fn option(ui: &Ui, table: &TableView<'_>, offer: &Offer, rect: Rect) -> bool {
    let decision = Decision::Act(offer.action);
    let chance = table.chance_of(decision).map(fine_percent);
    let label =
        chance.as_ref().map_or_else(|| offer.text.to_string(), |chance| format!("{} {chance}", offer.text));
    let response =
        widgets::hotspot(ui, rect, Id::unique(("option", offer.key)), table.open_since.is_some(), &label);
    if response.clicked() || super::digit_pressed(ui, offer.key) {
        table.play(decision);
    }
    let (painter, lit) = (ui.painter(), response.hovered() || response.has_focus());
    let (ground, edge) = if lit { (theme::HIGHLIGHT, theme::ACCENT) } else { (theme::CARD, theme::SAND) };
    painter.rect(rect, 9, ground, Stroke::new(1.5, edge), StrokeKind::Inside);
    widgets::badge(
        painter,
        rect.left_center() + vec2(16.0, 0.0),
        19.0,
        &offer.key.to_string(),
        theme::ACCENT,
        theme::CARD,
    );
    let mut text = rect.with_min_x(rect.left() + 32.0).with_max_x(rect.right() - 4.0);
    if let Some(chance) = chance {
        let is_best = table.advised() == Some(decision);
        widgets::badge(
            painter,
            rect.right_center() - vec2(30.0, 0.0),
            20.0,
            &chance,
            if is_best { theme::GOLD } else { theme::CREAM },
            theme::INK,
        );
        text.max.x -= 54.0;
    }
    widgets::fitted(
        painter,
        text,
        Align2::LEFT_CENTER,
        &offer.text,
        regular(if rect.height() > 45.0 && text.width() > 300.0 { 18.0 } else { 15.0 }),
        theme::INK,
    );
    lit
}
