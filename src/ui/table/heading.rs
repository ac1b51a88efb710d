//! Whose turn it is and what to do, on a banner of that player's colour.

use super::TableView;
use super::choice::key_name;
use crate::ai::Precision;
use crate::game::Decision;
use crate::picture::Mood;
use crate::referee::Awaited;
use crate::text::say;
use crate::ui::cast;
use crate::ui::cut::Cut;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::words::{Words, line_height};
use eframe::egui::{Stroke, Ui, vec2};

const ADVICE_SIZE: f32 = 14.0;
/// A lower banner has no second line.
pub(super) const TWO_LINES: f32 = 56.0;

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    let (narrator, rect) = (table.narrator(), table.layout.heading);
    let winner = table.game.position().winners(table.game.rules()).first().copied();
    let (colour, mood, title) = match (table.has_task, table.timeline.visible.turn, winner) {
        (Some(colour), ..) => {
            (colour, Mood::Glad, say!(narrator.language, "news-task", who = narrator.who(colour)).into())
        }
        (None, Some(colour), _) => (colour, Mood::Calm, narrator.turn(colour)),
        (None, None, Some(colour)) => (colour, Mood::Glad, narrator.win(colour)),
        (None, None, None) => return,
    };
    widgets::card(ui.painter(), rect, theme::ground(colour), Stroke::new(3.0, theme::CARD));
    let mut room = rect.shrink2(vec2(8.0, 5.0));
    let portrait = room.cut_left(room.height().min(88.0));
    ui.painter().circle_filled(portrait.center(), portrait.width() / 2.0, theme::CARD);
    cast::portrait(ui.ctx(), colour, mood).paint(ui.painter(), portrait.center(), portrait.width() * 0.92);

    let ink = theme::on_ground(colour);
    let mut size = 20.0;
    if rect.height() >= TWO_LINES {
        size = if rect.height() >= 1.6 * TWO_LINES { 32.0 } else { 24.0 };
        let height = line_height(size) + line_height(ADVICE_SIZE);
        room = room.shrink2(vec2(0.0, (room.height() - height) / 2.0)).translate(vec2(0.0, -1.5));
        let (top, bottom) = room.split_top_bottom_at_y(room.top() + line_height(size));
        Words::new(advice(table), regular(ADVICE_SIZE)).all_in(ink).caption(ui, bottom, "advice");
        room = top;
    }
    Words::new(title, bold(size)).all_in(ink).caption(ui, room, "turn");
}

fn advice(table: &TableView<'_>) -> String {
    if let Some(advice) = table.advice {
        let offer = table.offers.iter().find(|offer| Decision::Act(offer.action) == advice.best);
        let key = match (offer, advice.precision == Precision::Rough) {
            (Some(_), false) => "prompt-hint",
            (Some(_), true) => "prompt-hint-rough",
            (None, false) => "prompt-hint-roll",
            (None, true) => "prompt-hint-roll-rough",
        };
        return say!(table.frame.language, key, number = offer.map_or("", |offer| key_name(offer.key)));
    }
    table.frame.say(match &table.awaited {
        _ if table.has_task.is_some() => "prompt-task",
        Some(Awaited::Person(_)) if table.tapped.is_some() => "prompt-tap-again",
        Some(Awaited::Person(_)) if !table.offers.is_empty() => "prompt-choose",
        Some(Awaited::Person(_)) if table.game.has_real_die() => "prompt-enter",
        Some(Awaited::Person(_)) => "prompt-roll",
        Some(Awaited::Paused(_)) => "prompt-paused",
        Some(Awaited::Nothing) => "prompt-over",
        Some(Awaited::Peer(_)) => "prompt-peer",
        Some(Awaited::Computer(_)) => "prompt-computer",
        None if table.can_hurry => "prompt-computer",
        None => "prompt-watch",
    })
}
