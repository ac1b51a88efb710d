//! What a game has brought, on its podium: a present for each pilot, and a stop's postcard.

use super::TableView;
use crate::picture::Sprite;
use crate::present::{Button, Keepsake, Podium, PodiumGift, PodiumStep};
use crate::rules::Rules;
use crate::ui::paint::sizes::seconds;
use crate::ui::paint::theme;
use crate::ui::screens::Door;
use crate::ui::{Command, widgets};
use eframe::egui::emath::easing::{back_out, bounce_out};
use eframe::egui::{CursorIcon, Id, Pos2, Rect, Sense, Ui, Vec2, remap_clamp, vec2};

/// The presents drop in beside a pilot of that `size`, once the podium is so old.
pub(super) fn beside_pilot(
    ui: &Ui,
    table: &TableView<'_>,
    player: &PodiumStep,
    step: Rect,
    size: f32,
    age: f32,
) {
    let side = (size * 0.66).max(40.0).min(size * 1.2 / player.gifts.len() as f32);
    let left = (step.center().x + size * 0.42).min(step.right() - side * 0.9);
    if let Some(hangar) = table.hangar_at(player.colour) {
        let face = Rect::from_x_y_ranges(step.center().x - size * 0.4..=left, step.top() - size..=step.top());
        widgets::note_face(ui, face, hangar.owner);
        let response = ui.interact(face, Id::unique(("podium face", player.colour)), Sense::CLICK);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            table.send(Command::OpenHangar(hangar.owner, Door::Wardrobe));
        }
    }
    // One hand at a time.
    let mut steps = table.scene.podium.iter().flat_map(|podium| &podium.steps);
    let first_wrapped = steps.find(|step| step.gifts.iter().any(|gift| gift.wrapped.is_some()));
    let is_pointed_at = first_wrapped.is_some_and(|step| step.colour == player.colour);
    let fallen =
        bounce_out(remap_clamp(age, seconds::PODIUM_RISING..=seconds::PODIUM_RISING + 0.8, 0.0..=1.0));
    for (index, PodiumGift { owner, wrapped, keepsake }) in player.gifts.iter().enumerate() {
        let corner = step.left_top() + vec2(left - step.left(), -side * (index + 1) as f32);
        let rect = Rect::from_min_size(corner, Vec2::splat(side));
        let response = widgets::hotspot(ui, rect, Id::unique(("gift", owner)), true, &keepsake.name);
        let centre = rect.center() + vec2(0.0, side * 0.06 - (1.0 - fallen) * size);
        let rocking = if wrapped.is_some() {
            (age * 14.0).sin() * 0.14 * (seconds::CHEERING - age).min(1.0)
        } else {
            0.0
        };
        if wrapped.is_none() {
            ui.painter().circle_filled(centre, side * 0.5, theme::CARD.gamma_multiply(fallen));
        }
        let swell = if response.hovered() { 1.12 } else { 1.0 } * if wrapped.is_some() { 1.05 } else { 0.8 };
        keepsake
            .picture
            .at(centre, side)
            .stretched(Vec2::splat(swell))
            .turned(rocking)
            .faded(fallen * 4.0)
            .paint(ui.painter());
        if is_pointed_at && wrapped.is_some() && fallen == 1.0 {
            Sprite::HAND.at(centre + vec2(0.36, 0.48) * side, side * 0.55).turned(-0.6).paint(ui.painter());
        }
        if response.on_hover_text(&keepsake.name).clicked() {
            let opened = if keepsake.picture == Sprite::ALBUM { Door::Album } else { Door::Wardrobe };
            table.send(Command::OpenHangar(*owner, wrapped.map_or(opened, Door::Present)));
        }
    }
}

pub(super) fn postcard_width(card: Rect, rules: &Rules) -> f32 {
    let is_crowded = rules.colours().len() > 2 || rules.is_together();
    (card.width() * if is_crowded { 0.15 } else { 0.2 }).min(card.height() * 0.54)
}

/// The one that has been won is pinned on the left, and the next stop's on the right.
pub(super) fn postcards(ui: &Ui, table: &TableView<'_>, podium: &Podium, age: f32) {
    let card = table.layout.podium;
    let width = postcard_width(card, table.presenter.game.rules());
    let pin = |postcard: &Keepsake, centre: Pos2, side: f32, mark: Sprite| {
        let grown = Vec2::splat(back_out(remap_clamp(age - 0.3 * side, 0.6..=1.2, 0.0..=1.0)));
        postcard.picture.at(centre, width).stretched(grown).turned(0.1 * side).paint(ui.painter());
        mark.at(centre + vec2(-0.4 * side, -0.3) * width, width * 0.28).stretched(grown).paint(ui.painter());
    };
    if let Some(won) = &podium.postcard {
        pin(won, card.left_top() + vec2(0.6, 0.5) * width, -1.0, Sprite::FINISHED);
    }
    if let Some(next) = &podium.next_stop {
        let centre = card.right_top() + vec2(-0.6, 0.5) * width;
        pin(next, centre, 1.0, Sprite::TAKE_OFF);
        // The keyboard and screen readers have the key.
        let response = ui.interact(
            Rect::from_center_size(centre, vec2(0.9, 0.6) * width),
            Id::unique("next stop"),
            Sense::CLICK,
        );
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            table.send(Button::FlyOn.intent());
        }
    }
}
