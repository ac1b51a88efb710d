//! The pieces on the board, with the glow and the preview of a choice.

use super::TableView;
use super::motion::{Pose, SHOT_LANDS};
use super::timeline::Beat;
use crate::engine::{Action, Cause, Due, Event};
use crate::game::Decision;
use crate::rules::{Colour, HOME, Piece};
use crate::text::{Offer, Rich, say};
use crate::ui::art::Sprite;
use crate::ui::{theme, widgets};
use eframe::egui::{self, Color32, Id, Painter, Rect, Stroke, Ui, Vec2, vec2};
use std::f32::consts::PI;

const GLOW: Color32 = Color32::from_rgb(0xFF, 0xF4, 0xA3);

/// A piece as it appears in this frame.
struct ShownPiece<'a> {
    piece: Piece,
    pose: Pose,
    is_moving: bool,
    /// What a click on it would choose.
    offer: Option<&'a Offer>,
}

/// `previewed` is the option that is being pointed at in the list of choices.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, mut previewed: Option<Action>) {
    let beat = table.timeline.beat.filter(|_| !table.frame.reduced_motion);
    let mut pieces: Vec<ShownPiece<'_>> =
        table.game.rules().pieces().map(|piece| place(table, beat, piece)).collect();

    name_tile_under_pointer(ui, table);
    for shown in &pieces {
        previewed = interact(ui, table, shown).or(previewed);
    }

    let painter = ui.painter();
    // A plane in the air passes over the others.
    pieces.sort_by_key(|shown| shown.is_moving);
    for shown in pieces.iter().filter(|shown| shown.offer.is_some()) {
        let radius = shown.pose.size * (0.62 + 0.1 * table.pulse(ui));
        painter.circle(shown.pose.ground, radius, GLOW, Stroke::new(2.5, theme::ACCENT));
    }
    for shown in &pieces {
        paint_plane(painter, shown.piece.colour(), shown.pose);
    }
    for shown in &pieces {
        paint_number(painter, table, shown);
    }
    if let Some(offer) = table.offers.iter().find(|offer| Some(offer.action) == previewed) {
        preview(painter, table, offer);
    }
    if let Some(beat) = beat {
        flourish(painter, table, beat.event, beat.progress);
    }
}

fn place<'a>(table: &'a TableView<'_>, beat: Option<Beat>, piece: Piece) -> ShownPiece<'a> {
    let (placer, visible) = (table.placer(), &table.timeline.visible);
    let moving = beat.and_then(|beat| placer.moving(visible, beat, piece));
    let pose = moving.unwrap_or_else(|| placer.resting(visible, piece));
    ShownPiece { piece, pose, is_moving: moving.is_some(), offer: table.offer_for(piece) }
}

fn picks_own_piece(table: &TableView<'_>) -> bool {
    table.game.position().due() == Some(Due::Piece)
}

/// Takes a click or a key on the piece. Returns its action while it is pointed at.
fn interact(
    ui: &Ui,
    table: &TableView<'_>,
    &ShownPiece { piece, pose, offer, .. }: &ShownPiece<'_>,
) -> Option<Action> {
    let rect = Rect::from_center_size(pose.ground, Vec2::splat(pose.size * 0.86));
    let narrator = table.narrator();
    let place = narrator.place(table.timeline.visible.step(piece));
    let label =
        Rich::from(say!(table.frame.language, "piece-at", plane = narrator.plane(piece), place = place));
    let Some(offer) = offer else {
        widgets::described(ui, rect, Id::unique(("piece", piece)), &label);
        return None;
    };
    let response = widgets::hotspot(ui, rect, Id::unique(("offered", piece)), true, &label);
    let is_pointed_at = response.hovered() || response.has_focus();
    // The list has a key for the first of several twins; the others answer to their own numbers.
    let is_twin_key =
        picks_own_piece(table) && piece.number() != offer.key && super::digit_pressed(ui, piece.number());
    if response.on_hover_ui(|ui| drop(widgets::rich(ui, &offer.text))).clicked() || is_twin_key {
        table.play(Decision::Act(offer.action));
    }
    is_pointed_at.then_some(offer.action)
}

/// The key that picks the piece, or else its own number.
fn paint_number(
    painter: &Painter,
    table: &TableView<'_>,
    &ShownPiece { piece, pose, offer, .. }: &ShownPiece<'_>,
) {
    let corner = pose.centre() + Vec2::splat(pose.size * 0.33);
    if let Some(offer) = offer {
        let key = if picks_own_piece(table) { piece.number() } else { offer.key };
        widgets::badge(painter, corner, 18.0, &key.to_string(), theme::ACCENT, theme::CARD);
    } else if table.game.rules().house.pieces > 1 && pose.size > 20.0 {
        widgets::badge(
            painter,
            corner,
            14.0,
            &piece.number().to_string(),
            theme::CARD,
            theme::ink(piece.colour()),
        );
    }
}

fn paint_plane(painter: &Painter, colour: Colour, pose: Pose) {
    painter.add(egui::Shape::ellipse_filled(
        pose.ground + vec2(0.0, (pose.size * 0.16).min(7.0)),
        vec2(0.48, 0.44) * pose.size,
        theme::SHADOW.gamma_multiply(1.8),
    ));
    Sprite::plane(colour).paint_with(painter, pose.centre(), pose.size, pose.angle, Color32::WHITE);
}

/// Where each piece would end, and a burst on those that would be hit.
fn preview(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let (placer, visible) = (table.placer(), &table.timeline.visible);
    let is_own =
        |piece: Piece| visible.turn.is_some_and(|turn| table.game.rules().allied(turn, piece.colour()));
    for &(piece, step) in &offer.moves {
        let (from, to) = (placer.resting(visible, piece), placer.spot(piece, step));
        let stroke = Stroke::new(3.0, theme::ink(piece.colour()));
        if step != HOME {
            painter.extend(egui::Shape::dashed_line(&[from.ground, to.ground], stroke, 7.0, 5.0));
        }
        painter.circle_stroke(to.ground, to.size * 0.56, stroke);
        let is_taken =
            offer.moves.iter().any(|&(other, _)| placer.spot(other, visible.step(other)).ground == to.ground);
        if !is_taken {
            Sprite::plane(piece.colour()).paint_with(
                painter,
                to.ground,
                to.size * 0.9,
                0.0,
                Color32::WHITE.gamma_multiply(0.65),
            );
        }
        if !is_own(piece) && step < visible.step(piece) {
            Sprite("burst").paint(painter, from.ground + vec2(0.35, -0.35) * from.size, from.size * 0.7);
        }
    }
}

/// The picture of a tile that fires swells above it, and a shot flies to its target.
fn flourish(painter: &Painter, table: &TableView<'_>, event: Event, progress: f32) {
    let at = |piece: Piece| table.placer().resting(&table.timeline.visible, piece).ground;
    let picture = |kind: u8| Sprite::tile(table.game.rules().kind(kind).picture);
    let (sprite, piece) = match event {
        Event::Tile { piece, kind, .. } | Event::Moved { piece, cause: Cause::Tile { kind, .. }, .. } => {
            (picture(kind), piece)
        }
        Event::Shielded { piece } => (Sprite("shield"), piece),
        Event::Moved { piece, cause: Cause::Attacked { by, kind }, .. } => {
            let part = progress / SHOT_LANDS;
            if part < 1.0 {
                painter.circle(
                    at(by).lerp(at(piece), part) - vec2(0.0, 60.0 * (part * PI).sin()),
                    7.0,
                    theme::INK,
                    Stroke::new(2.0, theme::GOLD),
                );
            }
            (picture(kind), by)
        }
        Event::Rolled { .. } | Event::ThirdSix | Event::Stuck { .. } => return,
        Event::Moved {
            cause:
                Cause::Launch
                | Cause::Roll { .. }
                | Cause::Captured { .. }
                | Cause::Overflown { .. }
                | Cause::Crashed
                | Cause::ThirdSix,
            ..
        } => return,
        Event::Swapped { .. } | Event::Stayed { .. } | Event::Finished { .. } => return,
        Event::RollAgain { .. } | Event::Skipped { .. } | Event::TurnPassed { .. } | Event::Won { .. } => {
            return;
        }
    };
    let swell = (progress * PI).sin().max(0.0).sqrt();
    let below = if at(piece).y < table.layout.grid.rect.top() + 70.0 { 1.0 } else { -1.0 };
    let centre = at(piece) + vec2(0.0, below * 52.0 * swell);
    painter.circle(centre, 33.0 * swell, theme::CARD, Stroke::new(2.0 * swell, theme::GOLD));
    sprite.paint(painter, centre, 50.0 * swell);
}

fn name_tile_under_pointer(ui: &Ui, table: &TableView<'_>) {
    let (grid, rules, language) = (table.layout.grid, table.game.rules(), table.frame.language);
    let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&pointer| grid.rect.contains(pointer)) else {
        return;
    };
    let cells = rules.colours().iter().flat_map(|&colour| (0..=rules.goal()).map(move |step| (colour, step)));
    let under = cells.filter(|&(colour, step)| grid.cell_rect(colour, step).contains(pointer));
    let Some((colour, step)) = under.min_by_key(|&(_, step)| rules.tile_at(step).is_none()) else { return };
    let place =
        if grid.shape.is_road() { table.narrator().place(step) } else { table.narrator().name(colour) };
    let text = match rules.tile_at(step) {
        Some(kind) => format!("{place} · {}", language.legend(kind)),
        None if grid.shape.is_road() => place,
        None => return,
    };
    ui.interact(grid.cell_rect(colour, step), Id::unique(("cell", colour, step)), egui::Sense::hover())
        .on_hover_text(text);
}
