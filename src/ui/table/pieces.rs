//! The planes on the board, with the glow and the ghosts of a choice.

use super::choice::key_name;
use super::timeline::Beat;
use super::{TableView, acts};
use crate::engine::{Action, Due, Event};
use crate::game::Decision;
use crate::picture::{Mood, Pose, Sprite, route};
use crate::rules::{Colour, HOME, Piece};
use crate::text::{Offer, Rich, say};
use crate::ui::{theme, widgets};
use eframe::egui::{self, Color32, Id, Painter, Pos2, Rect, Stroke, Ui, Vec2, vec2};

/// A piece as it appears in this frame.
struct ShownPiece<'a> {
    piece: Piece,
    pose: Pose,
    is_moving: bool,
    /// How far it is standing on its counter, from 0 to 1. It leaves that behind as it climbs.
    grounded: f32,
    /// What a click on it would choose.
    offer: Option<&'a Offer>,
}

/// `previewed` is the option that is being pointed at among the choice's pictures.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, mut previewed: Option<Action>) {
    let beat = table.timeline.beat.filter(|_| !table.frame.reduced_motion);
    let rules = table.game.rules();
    let is_on_lap = |piece: Piece| {
        piece.index() == 0
            && table.on_lap_of_honour().is_some_and(|(winner, _)| rules.allied(winner, piece.colour()))
    };
    let mut pieces: Vec<ShownPiece<'_>> =
        rules.pieces().filter(|&piece| !is_on_lap(piece)).map(|piece| place(table, beat, piece)).collect();

    name_tile_under_pointer(ui, table);
    for shown in &pieces {
        previewed = interact(ui, table, shown).or(previewed);
    }

    let painter = ui.painter();
    // A plane in the air passes over the others.
    pieces.sort_by_key(|shown| shown.is_moving);
    for shown in &pieces {
        paint_counter(ui, table, shown);
    }
    if let Some(beat) = beat {
        acts::under_planes(painter, table, beat);
    }
    for shown in &pieces {
        let size = shown.pose.size * (1.0 - 0.14 * shown.grounded);
        paint_plane(painter, shown.piece.colour(), Pose { size, ..shown.pose });
        // A lone plane carries its pilot, so that a child can tell whose it is.
        if rules.house.pieces == 1 && is_racing(table, shown.piece) {
            let colour = shown.piece.colour();
            paint_rider(painter, colour, table.mood_of(colour), shown.pose);
        }
    }
    for shown in pieces.iter().filter(|shown| !shown.is_moving) {
        paint_marks(painter, table, shown);
    }
    let previewed = previewed.map(Decision::Act).or(table.tapped);
    if let Some(offer) = table.offers.iter().find(|offer| Some(Decision::Act(offer.action)) == previewed) {
        preview(painter, table, offer);
    }
    if let Some(beat) = beat {
        acts::over_planes(painter, table, beat);
    }
}

fn place<'a>(table: &'a TableView<'_>, beat: Option<Beat>, piece: Piece) -> ShownPiece<'a> {
    let (placer, visible) = (table.placer(), &table.timeline.visible);
    let moving = beat.and_then(|beat| placer.moving(visible, beat.event, beat.progress, piece));
    let pose = moving.unwrap_or_else(|| placer.resting(visible, piece));
    let has_counter = is_racing(table, piece) && !placer.is_trapped(visible, piece);
    let grounded = if has_counter { (1.0 - pose.lift / (pose.size * 0.12).max(1.0)).max(0.0) } else { 0.0 };
    ShownPiece { piece, pose, grounded, is_moving: moving.is_some(), offer: table.offer_for(piece) }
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
    let narrator = table.narrator();
    let place = narrator.whereabouts(table.timeline.visible.step(piece));
    let label =
        Rich::from(say!(table.frame.language, "piece-at", plane = narrator.plane(piece), place = place));
    let Some(offer) = offer else {
        let rect = Rect::from_center_size(pose.ground, Vec2::splat(pose.size * 0.7));
        widgets::described(ui, rect, Id::unique(("piece", piece)), &label);
        return None;
    };
    let rect = table.placer().target(&table.timeline.visible, piece, pose);
    let response = widgets::hotspot(ui, rect, Id::unique(("offered", piece)), true, &label);
    let is_pointed_at = response.hovered() || response.has_focus();
    // The pictures have a key for the first of several twins; the others answer to their own numbers.
    if picks_own_piece(table) && piece.number() != offer.key && table.key_pressed(ui, piece.number()) {
        table.play(Decision::Act(offer.action));
    } else if response.clicked() {
        table.pick(ui, Decision::Act(offer.action));
    }
    is_pointed_at.then_some(offer.action)
}

/// Whether it is out on the board, rather than waiting or back with its star.
fn is_racing(table: &TableView<'_>, piece: Piece) -> bool {
    let step = table.timeline.visible.step(piece);
    step != HOME && !table.placer().is_retired(step)
}

/// A counter under each plane, which sets it apart from the pictures on the board.
/// It glows under a plane that can be picked, and under the one plane of whoever is up.
fn paint_counter(ui: &Ui, table: &TableView<'_>, shown: &ShownPiece<'_>) {
    let (colour, pose) = (shown.piece.colour(), shown.pose);
    let is_up =
        shown.grounded > 0.0 && table.roller() == Some(colour) && table.game.rules().house.pieces == 1;
    let mut painter = ui.painter().clone();
    let radius = pose.size * 0.5;
    if is_up || shown.offer.is_some() {
        let glow = radius * (1.22 + 0.2 * table.pulse(ui));
        painter.circle(pose.ground, glow, theme::SUNNY, Stroke::new(2.0, theme::ACCENT));
    }
    painter.multiply_opacity(shown.grounded);
    let (edge, drop) = (Stroke::new(1.5, theme::INK), vec2(0.0, radius * 0.2));
    painter.circle_filled(pose.ground + drop * 1.6, radius + 2.0, theme::SHADOW.gamma_multiply(1.6));
    painter.circle(pose.ground + drop, radius, theme::fill(colour), edge);
    painter.circle(pose.ground, radius, theme::CARD, edge);
}

pub(super) fn paint_rider(painter: &Painter, colour: Colour, mood: Mood, pose: Pose) {
    Sprite::pilot(colour, mood)
        .at(pose.centre() - vec2(0.0, pose.size * 0.56), pose.size * 0.66)
        .paint(painter);
}

fn paint_marks(
    painter: &Painter,
    table: &TableView<'_>,
    &ShownPiece { piece, pose, offer, .. }: &ShownPiece<'_>,
) {
    let (placer, visible) = (table.placer(), &table.timeline.visible);
    let corner = pose.centre() + Vec2::splat(pose.size * 0.33);
    if placer.is_retired(visible.step(piece)) {
        Sprite("finished").paint(painter, pose.centre() + Vec2::splat(pose.size * 0.2), pose.size * 0.66);
    } else if let Some(offer) = offer {
        let key = if picks_own_piece(table) { piece.number() } else { offer.key };
        widgets::badge(painter, corner, 18.0, key_name(key), theme::ACCENT, theme::CARD);
    } else if table.game.rules().house.pieces > 1 && visible.step(piece) != HOME && pose.size > 22.0 {
        widgets::badge(
            painter,
            corner,
            15.0,
            &piece.number().to_string(),
            theme::ink(piece.colour()),
            theme::CARD,
        );
    }
    if placer.is_trapped(visible, piece) {
        Sprite("sleep").paint(painter, pose.centre() + vec2(0.5, -0.5) * pose.size, pose.size * 0.75);
    }
}

pub(super) fn paint_plane(painter: &Painter, colour: Colour, pose: Pose) {
    // Edge on, a plane would vanish.
    let span = pose.bank.cos().abs().max(0.25);
    let plane = |centre: Pos2, size: f32| {
        Sprite::plane(colour).at(centre, size).stretched(vec2(1.0, span)).turned(pose.heading)
    };
    let shadow = pose.ground + vec2(0.04, 0.09) * pose.size + vec2(0.3, 0.2) * pose.lift;
    let height = (pose.lift / pose.size.max(1.0)).min(1.0);
    plane(shadow, pose.size * (1.0 - 0.3 * height)).tinted(Color32::from_black_alpha(56)).paint(painter);
    plane(pose.centre(), pose.size).paint(painter);
}

/// The way that each piece would go, its ghost where it would end, and a burst on those that would be hit.
fn preview(painter: &Painter, table: &TableView<'_>, offer: &Offer) {
    let (placer, mut visible) = (table.placer(), table.timeline.visible);
    let before = visible;
    for &event in &offer.events {
        for &(piece, _) in &offer.moves {
            let count = match event {
                Event::Moved { to: HOME, .. } => 0,
                Event::Moved { from, to, cause, .. } => {
                    (route(from, cause.turned(), to).len() as u16 * 3).clamp(9, 60)
                }
                Event::Swapped { from, to, .. } => (from.abs_diff(to) * 2).clamp(6, 30),
                Event::Rolled { .. }
                | Event::ThirdSix
                | Event::Stuck { .. }
                | Event::Tile { .. }
                | Event::Stayed { .. }
                | Event::Shielded { .. }
                | Event::Finished { .. }
                | Event::RollAgain { .. }
                | Event::Skipped { .. }
                | Event::TurnPassed { .. }
                | Event::Won { .. } => 0,
            };
            let poses = (1..count)
                .filter_map(|dot| placer.moving(&visible, event, f32::from(dot) / f32::from(count), piece));
            let mut last = placer.resting(&visible, piece).ground;
            for pose in poses {
                if pose.ground.distance(last) > table.map.cell * 0.36 {
                    last = pose.ground;
                    painter.circle(
                        last,
                        table.map.cell.min(44.0) * 0.11,
                        theme::fill(piece.colour()),
                        Stroke::new(1.5, theme::CARD),
                    );
                }
            }
        }
        visible.follow(event);
    }
    for &(piece, step) in &offer.moves {
        let (from, to) = (placer.resting(&before, piece), placer.spot(piece, step));
        let to = if placer.is_retired(step) { placer.on_cell(piece, step) } else { to };
        let colour = piece.colour();
        painter.circle(
            to.ground,
            to.size * 0.56,
            theme::CARD.gamma_multiply(0.8),
            Stroke::new(3.0, theme::fill(colour)),
        );
        Sprite::plane(colour).at(to.ground, to.size * 0.9).turned(to.heading).faded(0.65).paint(painter);
        let is_rival = before.turn.is_some_and(|turn| !table.game.rules().allied(turn, colour));
        if is_rival
            && step < before.step(piece)
            && offer.events.iter().all(|event| !matches!(event, Event::Swapped { .. }))
        {
            Sprite("burst").paint(painter, from.ground + vec2(0.35, -0.35) * from.size, from.size * 0.7);
        }
    }
}

fn name_tile_under_pointer(ui: &Ui, table: &TableView<'_>) {
    let (map, rules, language) = (table.map, table.game.rules(), table.frame.language);
    let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&pointer| map.frame.contains(pointer)) else {
        return;
    };
    let cells =
        map.route_colours().iter().flat_map(|&colour| (0..=rules.goal()).map(move |step| (colour, step)));
    let under = cells.filter(|&(colour, step)| map.target(colour, step).contains(pointer));
    let Some((colour, step)) = under.min_by_key(|&(_, step)| rules.tile_at(step).is_none()) else { return };
    let place = if map.form.is_road() { table.narrator().place(step) } else { table.narrator().name(colour) };
    let text = match rules.tile_at(step) {
        Some(kind) => format!("{place} · {}", language.legend(kind)),
        None if map.form.is_road() => place,
        None => return,
    };
    ui.interact(map.target(colour, step), Id::unique(("cell", colour, step)), egui::Sense::hover())
        .on_hover_text(text);
}
