//! The planes on the board, and clicks on them.

use super::TableView;
use super::token::Token;
use crate::game::Decision;
use crate::picture::{Mood, Pose, Sprite, Tag, nearest_in};
use crate::present::{ChoiceCard, Plane};
use crate::rules::HOME;
use crate::text::Rich;
use crate::ui::paint::sizes::line;
use crate::ui::paint::{marks, theme};
use crate::ui::widgets;
use eframe::egui::{self, Id, Painter, Rect, Stroke, Ui, Vec2, vec2};

/// `pointed` is the option that is being pointed at among the choice's pictures. Returns that, or one
/// that is pointed at on the board or has been tapped.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, mut pointed: Option<Decision>) -> Option<Decision> {
    let (painter, motion) = (ui.painter(), &table.scene.motion);
    name_tile_under_pointer(ui, table);
    for plane in &motion.planes {
        pointed = interact(ui, table, plane).or(pointed);
    }
    for (index, (decision, rect)) in table.presenter.landing_targets(table.options).into_iter().enumerate() {
        // The keyboard and screen readers have the card.
        let response = ui.interact(rect, Id::unique(("landing", index)), egui::Sense::CLICK);
        if response.clicked() {
            table.pick(ui, decision);
        }
        pointed = response
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .hovered()
            .then_some(decision)
            .or(pointed);
    }
    let pointed = pointed.or(table.tapped);
    // A hint leaves tagged options to be compared.
    let is_previewed = |option: &&ChoiceCard| {
        Some(option.decision) == pointed.or(table.advised().filter(|_| option.tag.is_none()))
    };
    let previewed = table.options.iter().find(is_previewed);
    // A plane in the air passes over the others, and one that can be picked stands in front.
    let mut planes: Vec<&Plane> = motion.planes.iter().collect();
    if table.map.has_riders() {
        planes.sort_by(|one, other| one.pose.ground.y.total_cmp(&other.pose.ground.y));
    }
    planes.sort_by_key(|plane| (plane.is_moving, plane.pile.is_some() && tag_of(table, plane).is_some()));
    marks::paint(
        painter,
        &table.presenter.landing_frames(previewed.map_or(table.options, std::slice::from_ref)),
    );
    planes.iter().for_each(|plane| paint_glow(ui, table, plane));
    marks::paint(painter, &motion.under);
    for plane in &planes {
        if let Some(tag) = tag_of(table, plane) {
            paint_halo(ui, table, plane, tag);
        }
        if plane.is_retired && !plane.is_moving {
            Sprite::FINISHED.paint(painter, plane.pose.ground, plane.pose.size * 0.95);
        } else {
            // Riders are large, so those who cannot be picked step back.
            let is_in_way = table.map.has_riders()
                && table.picks_own_piece()
                && !table.options.is_empty()
                && table.option_for(plane).is_none();
            let mut painter = painter.clone();
            painter.multiply_opacity(if is_in_way { 0.45 } else { 1.0 });
            token(table, plane).paint(&painter);
        }
    }
    planes.iter().for_each(|plane| paint_pin(ui, table, plane));
    planes.iter().filter(|plane| !plane.is_moving).for_each(|plane| paint_badges(painter, table, plane));
    marks::paint(
        painter,
        &previewed.map_or_else(
            || table.presenter.sketch(table.options),
            |option| table.presenter.whole_way(option),
        ),
    );
    for Plane { pose, .. } in planes.iter().filter(|plane| plane.pile.is_some() && is_advised(table, plane)) {
        let size = (pose.size * 0.95).max(30.0);
        let place =
            nearest_in(ui.ctx().content_rect().shrink(size / 2.0), pose.centre() + vec2(-0.45, -0.8) * size);
        Sprite::BUTTON_HINT.paint(painter, place, size);
    }
    marks::paint(painter, &motion.over);
    if pointed.is_none() {
        point_for_little_one(painter, table);
    }
    pointed
}

/// She follows the hand, which has left the die.
fn point_for_little_one(painter: &Painter, table: &TableView<'_>) {
    let is_little =
        table.presenter.view.zip(table.choices).is_some_and(|(view, it)| view.needs_at(it.seat).is_little);
    let pickable =
        table.scene.motion.planes.iter().filter(|plane| is_little && tag_of(table, plane).is_some());
    if let Some(Plane { pose, .. }) = pickable.max_by_key(|plane| plane.step) {
        let size = (pose.size * 1.2).max(36.0);
        Sprite::HAND.paint(painter, pose.ground + vec2(0.3, 0.7) * size, size);
    }
}

fn token(table: &TableView<'_>, &Plane { piece, pose, grounded, step, .. }: &Plane) -> Token {
    let rider = table
        .scene
        .player(piece.colour())
        .filter(|_| table.map.has_riders() && step != HOME)
        .map(|player| player.portrait);
    Token {
        colour: piece.colour(),
        rider,
        plane: table.presenter.faces.plane(piece.colour()),
        pose,
        is_stamped: !table.map.form.is_road(),
        grounded,
    }
}

fn is_advised(table: &TableView<'_>, plane: &Plane) -> bool {
    // Twins in a hangar stand apart, and one mark is clearer than four.
    table.option_for(plane).is_some_and(|option| {
        table.advised() == Some(option.decision)
            && (plane.pile > Some(1) || option.piece == Some(plane.piece))
    })
}

/// A pin stands only where there is open country for one, since over a cell it would pass for the plane.
fn pin_side(table: &TableView<'_>, plane: &Plane) -> Option<Vec2> {
    let Pose { ground, size, .. } = plane.pose;
    let is_clear =
        |side: &Vec2| !table.is_covered(Rect::from_center_size(ground + *side * size, Vec2::splat(1.0)));
    table.map.towards_country(ground).filter(|side| plane.has_pin && is_clear(side))
}

fn paint_pin(ui: &Ui, table: &TableView<'_>, plane: &Plane) {
    let colour = plane.piece.colour();
    if plane.is_on_lap_of_honour && !table.map.has_riders() {
        token(table, plane).paint_pin(
            ui.painter(),
            table.presenter.faces.portrait(colour, Mood::Glad),
            Vec2::UP,
            plane.pose.size,
            0.0,
        );
    } else if let Some((side, player)) = pin_side(table, plane).zip(table.scene.player(colour)) {
        let rise = if table.roller() == Some(colour) { 0.6 + 0.6 * table.pulse(ui) } else { 0.0 };
        token(table, plane).paint_pin(
            ui.painter(),
            player.portrait,
            side,
            plane.pose.size.max(table.map.plane_size()),
            rise,
        );
    }
}

/// Takes a click or a key on the plane. Returns its decision while it is pointed at.
fn interact(ui: &Ui, table: &TableView<'_>, plane: &Plane) -> Option<Decision> {
    let (Plane { piece, pose, step, .. }, option) = (*plane, table.option_for(plane));
    let label = Rich::from(table.narrator().located(table.narrator().plane(piece), step));
    // The pictures have a key for the first of several twins; the others answer to their own numbers.
    if let Some(option) =
        option.filter(|option| table.picks_own_piece() && option.key != Some(piece.number()))
        && table.key_pressed(ui, piece.number())
    {
        table.play(option.decision);
    }
    let Some(option) = option.filter(|_| plane.pile.is_some()) else {
        let rect = Rect::from_center_size(pose.ground, Vec2::splat(pose.size * 0.7));
        widgets::described(ui, rect, Id::unique(("piece", piece)), &label);
        return None;
    };
    let response =
        widgets::hotspot(ui, table.presenter.target(plane), Id::unique(("offered", piece)), true, &label);
    if response.clicked() {
        table.pick(ui, option.decision);
    }
    (response.hovered() || response.has_focus()).then_some(option.decision)
}

/// Under the lone plane of whoever is up if it has no pin.
fn paint_glow(ui: &Ui, table: &TableView<'_>, plane: &Plane) {
    let Plane { piece, pose, grounded, .. } = *plane;
    let is_up = table.roller() == Some(piece.colour()) && table.rules().house.pieces == 1;
    if is_up && grounded > 0.0 && table.map.has_riders() {
        let (foot, radius) = (
            pose.ground + vec2(0.0, pose.size * 0.22),
            vec2(0.92, 0.6) * pose.size * (1.0 + 0.1 * table.pulse(ui)),
        );
        ui.painter().add(egui::Shape::ellipse_filled(foot, radius, theme::SUNNY));
        ui.painter().add(egui::Shape::ellipse_stroke(foot, radius, Stroke::new(line::PLAIN, theme::CARD)));
    } else if is_up && grounded > 0.0 && pin_side(table, plane).is_none() {
        let radius = pose.size * (0.66 + 0.1 * table.pulse(ui));
        ui.painter().circle(pose.ground, radius, theme::SUNNY, Stroke::new(line::PLAIN, theme::INK));
    }
}

/// Twins can be clicked too, but only the plane that would move is marked.
fn tag_of(table: &TableView<'_>, plane: &Plane) -> Option<Tag> {
    let option = table.option_for(plane)?;
    option.tag.filter(|_| option.piece == Some(plane.piece))
}

fn paint_halo(ui: &Ui, table: &TableView<'_>, &Plane { pose, .. }: &Plane, tag: Tag) {
    let radius = pose.size * (if table.map.has_riders() { 0.78 } else { 0.62 } + 0.08 * table.pulse(ui));
    ui.painter().circle(pose.ground, radius, theme::rgb(tag.hue), Stroke::new(line::THIN, theme::CARD));
    // A plane in its hangar has no counter to stand out on.
    ui.painter().circle_filled(pose.ground, pose.size * 0.47, theme::CARD);
}

fn paint_badges(painter: &Painter, table: &TableView<'_>, plane: &Plane) {
    let Plane { piece, pose, pile: Some(pile), .. } = *plane else { return };
    let corner = |x: f32, y: f32| pose.centre() + vec2(x, y) * pose.size * 0.36;
    // The log names planes by number. A badge must never lie on another plane, nor among a choice's marks.
    let is_numbered = table.rules().house.pieces > 1 && table.options.is_empty() && !plane.is_in_crowd;
    if is_numbered && plane.grounded > 0.0 {
        widgets::badge(
            painter,
            corner(0.75, 0.85),
            15.0,
            &piece.number().to_string(),
            theme::CARD,
            theme::INK,
        );
    }
    if pile > 1 {
        widgets::badge(painter, corner(0.5, -0.6), 14.0, &format!("×{pile}"), theme::INK, theme::CARD);
    }
    if plane.is_trapped {
        Sprite::SLEEP.paint(painter, corner(2.0, -2.2), pose.size * 0.7);
    }
}

fn name_tile_under_pointer(ui: &Ui, table: &TableView<'_>) {
    let (map, rules, language) = (table.map, table.rules(), table.frame.language);
    let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&pointer| map.frame.contains(pointer)) else {
        return;
    };
    let cells =
        map.route_colours().iter().flat_map(|&colour| (0..=rules.goal()).map(move |step| (colour, step)));
    let under = cells.filter(|&(colour, step)| map.target(colour, step).contains(pointer));
    let Some((colour, step)) = under.min_by_key(|&(_, step)| rules.tile_at(step).is_none()) else { return };
    let place = if map.form.is_road() { table.narrator().place(step) } else { table.narrator().name(colour) };
    let text = match rules.tile_at(step) {
        Some(kind) => format!("{place} · {}", language.legend_under(kind, &rules.house)),
        None if map.form.is_road() => place,
        None => return,
    };
    ui.interact(map.target(colour, step), Id::unique(("cell", colour, step)), egui::Sense::hover())
        .on_hover_text(text);
}
