//! Whose turn it is and what to do, in large type.

use super::TableView;
use crate::ai::Precision;
use crate::engine::Event;
use crate::game::Decision;
use crate::referee::Awaited;
use crate::text::{Rich, say};
use crate::ui::art::Sprite;
use crate::ui::theme::{bold, regular};
use crate::ui::widgets;
use eframe::egui::{Align2, Ui, vec2};

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    let (narrator, rect) = (table.narrator(), table.layout.prompt);
    let winner = table.game.position().winners(table.game.rules()).first().copied();
    let (sprite, title) = match (table.timeline.visible.turn, winner) {
        (Some(colour), _) => (Sprite::plane(colour), narrator.turn(colour)),
        (None, winner) => (Sprite("trophy"), winner.map(|colour| narrator.win(colour)).unwrap_or_default()),
    };
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + 34.0);
    sprite.paint(ui.painter(), top.left_center() + vec2(15.0, 0.0), 30.0);
    widgets::caption(ui, top.with_min_x(top.left() + 38.0), "turn", Align2::LEFT_CENTER, &title, bold(24.0));
    widgets::caption(
        ui,
        bottom.with_max_y(bottom.bottom() + 2.0),
        "advice",
        Align2::LEFT_TOP,
        &second_line(table),
        regular(15.0),
    );
}

fn second_line(table: &TableView<'_>) -> Rich {
    let (narrator, position, row) = (table.narrator(), table.game.position(), table.last_row());
    // On a square board the newest row has a card of its own.
    let tells_rows = table.layout.grid.shape.is_road();
    let did_nothing = row.iter().any(|record| {
        !record.undone
            && matches!(record.event(), Some(Event::Stuck { .. } | Event::ThirdSix | Event::Skipped { .. }))
    });
    if let Some(advice) = table.advice {
        let offer = table.offers.iter().find(|offer| Decision::Act(offer.action) == advice.best);
        let key = match (offer, advice.precision == Precision::Rough) {
            (Some(_), false) => "prompt-hint",
            (Some(_), true) => "prompt-hint-rough",
            (None, false) => "prompt-hint-roll",
            (None, true) => "prompt-hint-roll-rough",
        };
        return say!(table.frame.language, key, number = offer.map_or(0, |offer| offer.key)).into();
    }
    let key = match &table.awaited {
        Some(Awaited::Person(_)) if !table.offers.is_empty() && tells_rows => "prompt-choose",
        Some(Awaited::Person(_)) if !table.offers.is_empty() => return narrator.question(&position),
        Some(Awaited::Paused(_)) => "prompt-paused",
        Some(Awaited::Nothing) => "prompt-over",
        _ if tells_rows && (did_nothing || table.awaited.is_none()) => return narrator.row(row),
        Some(Awaited::Person(_)) if table.game.has_real_die() => "prompt-enter",
        Some(Awaited::Person(_)) => "prompt-roll",
        Some(Awaited::Computer(_)) => "prompt-computer",
        Some(Awaited::Peer(_)) => "prompt-peer",
        None => return Rich::default(),
    };
    table.frame.say(key).into()
}
