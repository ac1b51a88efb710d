//! Whose turn it is and what to do, in large type.

use super::Stage;
use crate::ai::Move;
use crate::engine::Event;
use crate::game::Dice;
use crate::referee::Awaited;
use crate::text::{Rich, say};
use crate::ui::art::Sprite;
use crate::ui::theme::{bold, regular};
use crate::ui::widgets;
use eframe::egui::{Align2, Ui, vec2};

pub(super) fn show(ui: &Ui, stage: &Stage<'_>) {
    let (language, narrator, rect) = (stage.kit.language, stage.narrator(), stage.layout.prompt);
    let winner = stage.game.position().winners(stage.game.rules()).first().copied();
    let (sprite, title) = match (stage.timeline.scene.turn, winner) {
        (Some(colour), _) => {
            (Sprite::plane(colour), say!(language, "turn-of", who = narrator.who(colour)).into())
        }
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
        &second_line(stage),
        regular(15.0),
    );
}

fn second_line(stage: &Stage<'_>) -> Rich {
    let (narrator, position, row) = (stage.narrator(), stage.game.position(), stage.last_row());
    // On a square board the newest row has a card of its own.
    let tells_rows = stage.layout.grid.shape.is_road();
    let did_nothing = row.iter().any(|record| {
        !record.undone
            && matches!(record.event(), Some(Event::Stuck { .. } | Event::ThirdSix | Event::Skipped { .. }))
    });
    if let Some(best) = stage.advised() {
        let number = stage.offers.iter().find(|offer| Move::Act(offer.action) == best).map(|offer| offer.key);
        return number
            .map_or_else(
                || stage.kit.say("prompt-hint-roll"),
                |number| say!(stage.kit.language, "prompt-hint", number = number),
            )
            .into();
    }
    let key = match &stage.awaited {
        Some(Awaited::Person(_)) if !stage.offers.is_empty() && tells_rows => "prompt-choose",
        Some(Awaited::Person(_)) if !stage.offers.is_empty() => return narrator.question(&position),
        Some(Awaited::Paused(_)) => "prompt-paused",
        Some(Awaited::Nothing) => "prompt-over",
        _ if tells_rows && (did_nothing || stage.awaited.is_none()) => return narrator.row(row),
        Some(Awaited::Person(_)) if stage.game.dice() == Dice::Entered => "prompt-enter",
        Some(Awaited::Person(_)) => "prompt-roll",
        Some(Awaited::Computer(_)) => "prompt-computer",
        Some(Awaited::Peer(_)) => "prompt-peer",
        None => return Rich::default(),
    };
    stage.kit.say(key).into()
}
