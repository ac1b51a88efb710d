//! The owner on their stage, in all that they are wearing.

use crate::household::HangarChange;
use crate::picture::{Kind, Outfit, Present, Sprite};
use crate::present::Hangar;
use crate::referee::HouseholdIntent;
use crate::ui::dialogs::FilePurpose;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::button::ToyButton;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Id, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::PI;

const ROOM: Vec2 = vec2(480.0, 560.0);
/// Where the room's picture has its lit floor, from its middle.
const FLOOR: f32 = 190.0;
const HOP_SECONDS: f64 = 0.5;

/// Returns a wrapped present that has been tapped. `dressed_for` is the time since something was put on.
pub(super) fn show(
    ui: &Ui,
    frame: ThisFrame<'_>,
    card: Rect,
    hangar: &Hangar<'_>,
    dressed_for: f64,
) -> Option<Present> {
    let (painter, colour, is_roomy) = (ui.painter(), hangar.colour, card.height() >= 360.0);
    widgets::plain_card(painter, card);
    Sprite::HANGAR_ROOM.paint_across(painter, card, ROOM.x / ROOM.y, widgets::CARD_RADIUS);
    painter.rect_stroke(
        card,
        widgets::CARD_RADIUS,
        Stroke::new(line::THICK, theme::CARD),
        StrokeKind::Inside,
    );
    let mut room = card.shrink(10.0);
    let name =
        Words::new(hangar.title(), bold(if is_roomy { text::BANNER } else { text::HEADING })).centred();
    let top = room.take_top(if is_roomy { 44.0 } else { 30.0 });
    let plate = Rect::from_center_size(
        top.center(),
        vec2((name.width(painter) + 32.0).min(top.width()), top.height()),
    );
    widgets::card(painter, plate, theme::ground(colour), Stroke::new(line::BOLD, theme::CARD));
    name.all_in(theme::on_ground(colour)).caption(ui, plate.shrink2(vec2(6.0, 0.0)), "hangar");
    photo_keys(ui, frame, room.take_bottom(if is_roomy { 40.0 } else { 32.0 }), hangar);

    let floor = (card.center().y + FLOOR * (card.size() / ROOM).max_elem()).min(room.bottom());
    let size = (room.width() * 0.56).min((floor - room.top()) * 0.8);
    let is_hopping = dressed_for < HOP_SECONDS && !frame.reduced_motion;
    if is_hopping {
        ui.ctx().request_repaint();
    }
    let hop = if is_hopping { ((dressed_for / HOP_SECONDS) as f32 * PI).sin() * size * 0.14 } else { 0.0 };
    paint_pilot(painter, Pos2::new(card.center().x, floor - hop), size, hangar, hangar.collection.outfit);

    let wrapped: Vec<Present> = hangar.collection.wrapped().collect();
    let &next = wrapped.last()?;
    let rect = Rect::from_min_size(Pos2::new(room.left(), floor - size * 0.5), Vec2::splat(size * 0.5));
    let response = widgets::hotspot(ui, rect, Id::unique("wrapped"), true, &frame.say("hangar-open"));
    Sprite::RAYS.at(rect.center(), rect.width() * 1.8).paint(painter);
    Sprite::gift()
        .at(rect.center(), rect.width())
        .turned(if response.hovered() { -0.12 } else { 0.0 })
        .paint(painter);
    Sprite::HAND.at(rect.lerp_inside(vec2(0.8, 0.95)), rect.width() * 0.5).turned(-0.6).paint(painter);
    if wrapped.len() > 1 {
        widgets::badge(
            painter,
            rect.lerp_inside(vec2(0.15, 0.1)),
            26.0,
            &wrapped.len().to_string(),
            theme::WARNING,
            theme::CARD,
        );
    }
    response.clicked().then_some(next)
}

/// The pilot stands at `foot`, under their plane and its trail, with their die beside them.
pub(super) fn paint_pilot(painter: &Painter, foot: Pos2, size: f32, hangar: &Hangar<'_>, outfit: Outfit) {
    let place =
        |sprite: Sprite, x: f32, y: f32, share: f32| sprite.at(foot + vec2(x, y) * size, size * share);
    if let Some(trail) = outfit.worn(Kind::Trail) {
        for (x, y, share) in [
            (0.08, -1.16, 0.2),
            (-0.17, -1.2, 0.18),
            (-0.4, -1.12, 0.16),
            (-0.58, -0.96, 0.13),
            (-0.68, -0.78, 0.1),
        ] {
            place(trail.motif(), x, y, share).turned(x).paint(painter);
        }
    }
    place(outfit.plane(hangar.colour), 0.5, -1.08, 0.62).turned(-0.12).paint(painter);
    place(hangar.portrait(outfit), 0.0, -0.47, 1.0).paint(painter);
    if let Some(die) = outfit.worn(Kind::Die) {
        place(die.picture(hangar.colour), 0.6, -0.14, 0.34).turned(0.15).paint(painter);
    }
}

/// The child lock keeps files and removing from her.
fn photo_keys(ui: &Ui, frame: ThisFrame<'_>, room: Rect, hangar: &Hangar<'_>) {
    let pick = Command::PickFile(FilePurpose::OpenPhoto(Some(hangar.owner)));
    let remove = HouseholdIntent::Hangar(hangar.owner, HangarChange::Photo(None));
    let mut keys = vec![(Sprite::CAMERA, "photo-pick", pick)];
    if hangar.collection.outfit.photo.is_some() {
        let question = Command::Confirm("confirm-photo", Box::new(remove.into()));
        keys.push((hangar.portrait(Outfit::default()), "photo-remove", question));
    }
    let count = keys.len();
    let room =
        Rect::from_center_size(room.center(), vec2(room.width().min(200.0 * count as f32), room.height()));
    for (index, (picture, key, command)) in keys.into_iter().enumerate() {
        let (key, rect) = (
            ToyButton::new(if frame.is_locked { Sprite::LOCK } else { picture }, frame.say(key)),
            room.column(index, count, GAP),
        );
        if if frame.is_locked { widgets::hold::held(ui, frame, &key, rect) } else { key.show(ui, rect) } {
            frame.send(command);
        }
    }
}
