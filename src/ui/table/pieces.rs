//! The planes on the board, and clicks on them.

use super::choice::key_name;
use super::timeline::Beat;
use super::token::Token;
use super::{TableView, acts, ghosts};
use crate::engine::{Action, Due, Event};
use crate::game::Decision;
use crate::picture::{Pose, Sprite};
use crate::rules::{HOME, Piece};
use crate::text::{Offer, Rich};
use crate::ui::{theme, widgets};
use eframe::egui::{self, Id, Painter, Rect, Stroke, Ui, Vec2, vec2};

/// A piece as it appears in this frame.
struct ShownPiece<'a> {
    piece: Piece,
    token: Token,
    is_moving: bool,
    /// How many are in its pile, if it is the one on top.
    pile: Option<usize>,
    /// What a click on it would choose.
    offer: Option<&'a Offer>,
}

/// `pointed` is the option that is being pointed at among the choice's pictures. Returns that, or one
/// that is pointed at on the board or has been tapped.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, mut pointed: Option<Decision>) -> Option<Decision> {
    let (beat, rules) = (table.timeline.beat.filter(|_| !table.frame.reduced_motion), table.game.rules());
    let is_on_lap = |piece: Piece| {
        piece.index() == 0
            && table.on_lap_of_honour().is_some_and(|(winner, _)| rules.allied(winner, piece.colour()))
    };
    let mut pieces: Vec<ShownPiece<'_>> =
        rules.pieces().filter(|&piece| !is_on_lap(piece)).map(|piece| place(table, beat, piece)).collect();

    name_tile_under_pointer(ui, table);
    for shown in &pieces {
        pointed = interact(ui, table, shown).map(Decision::Act).or(pointed);
    }
    let pointed = pointed.or(table.tapped);
    let previewed = pointed.or(table.advised());
    let previewed = table.offers.iter().find(|offer| Some(Decision::Act(offer.action)) == previewed);

    let painter = ui.painter();
    // A plane in the air passes over the others.
    pieces.sort_by_key(|shown| shown.is_moving);
    for shown in &pieces {
        paint_glow(ui, table, shown);
    }
    if let Some(beat) = beat {
        acts::under_planes(painter, table, beat);
    }
    if previewed.is_none() && picks_own_piece(table) {
        table.offers.iter().for_each(|offer| ghosts::sketch(painter, table, offer));
    }
    for shown in &pieces {
        shown.token.paint(painter);
    }
    // A tile that is acting takes the pin's place.
    for shown in
        pieces.iter().filter(|shown| !beat.is_some_and(|beat| acts::holds_something(beat, shown.piece)))
    {
        if let Some(side) = pin_side(table, shown) {
            let colour = shown.piece.colour();
            let rise = if table.roller() == Some(colour) { 0.6 + 0.6 * table.pulse(ui) } else { 0.0 };
            shown.token.paint_pin(painter, table.mood_of(colour), side, rise);
        }
    }
    for shown in pieces.iter().filter(|shown| !shown.is_moving) {
        paint_marks(painter, table, shown);
    }
    if let Some(offer) = previewed {
        ghosts::preview(painter, table, offer);
    }
    for shown in pieces.iter().filter(|shown| shown.pile.is_some() && is_advised(table, shown)) {
        let size = (shown.token.pose.size * 0.95).max(30.0);
        Sprite("button-hint").paint(painter, shown.token.pose.centre() + vec2(-0.45, -0.8) * size, size);
    }
    if let Some(beat) = beat {
        acts::over_planes(painter, table, beat);
    }
    pointed
}

fn is_advised(table: &TableView<'_>, shown: &ShownPiece<'_>) -> bool {
    // Twins in a hangar stand apart, and one mark is clearer than four.
    let is_marked = |offer: &Offer| shown.pile > Some(1) || offer.action == Action::Piece(shown.piece);
    shown.offer.is_some_and(|offer| table.advised() == Some(Decision::Act(offer.action)) && is_marked(offer))
}

fn place<'a>(table: &'a TableView<'_>, beat: Option<Beat>, piece: Piece) -> ShownPiece<'a> {
    let (placer, visible, colour) = (table.placer(), &table.timeline.visible, piece.colour());
    let in_motion =
        |piece: Piece| beat.and_then(|beat| placer.moving(visible, beat.event, beat.progress, piece));
    let moving = in_motion(piece);
    let pose = moving.unwrap_or_else(|| placer.resting(visible, piece));
    let is_stamped = !table.map.form.is_road();
    let is_travelling =
        moving.is_some() && beat.is_some_and(|beat| matches!(beat.event, Event::Moved { .. }));
    // It leaves its counter behind as it climbs. A stamped one stays a plane from leg to leg of its way.
    let grounded = if placer.is_parked(visible.step(piece)) || (is_travelling && is_stamped) {
        0.0
    } else {
        (1.0 - pose.lift / (pose.size * 0.12).max(1.0)).max(0.0)
    };
    let pile = || placer.pile(visible, piece).filter(|&other| in_motion(other).is_none());
    ShownPiece {
        piece,
        token: Token { colour, pose, is_stamped, grounded },
        is_moving: moving.is_some(),
        pile: (pile().last() == Some(piece)).then(|| pile().count()),
        offer: table.offer_for(piece),
    }
}

/// A lone plane has a pin wherever there is open country for one, since over a cell it would pass for the plane.
fn pin_side(table: &TableView<'_>, shown: &ShownPiece<'_>) -> Option<Vec2> {
    let is_alone = table.game.rules().house.pieces == 1 && table.timeline.visible.step(shown.piece) != HOME;
    let Pose { ground, size, .. } = shown.token.pose;
    let is_clear =
        |side: &Vec2| !table.is_covered(Rect::from_center_size(ground + *side * size, Vec2::splat(1.0)));
    table.map.towards_country(ground).filter(|side| is_alone && is_clear(side))
}

fn picks_own_piece(table: &TableView<'_>) -> bool {
    table.game.position().due() == Some(Due::Piece)
}

/// Takes a click or a key on the piece. Returns its action while it is pointed at.
fn interact(ui: &Ui, table: &TableView<'_>, shown: &ShownPiece<'_>) -> Option<Action> {
    let (piece, pose, visible) = (shown.piece, shown.token.pose, &table.timeline.visible);
    let label = Rich::from(table.narrator().located(table.narrator().plane(piece), visible.step(piece)));
    // The pictures have a key for the first of several twins; the others answer to their own numbers.
    if let Some(offer) = shown.offer.filter(|offer| picks_own_piece(table) && piece.number() != offer.key)
        && table.key_pressed(ui, piece.number())
    {
        table.play(Decision::Act(offer.action));
    }
    let Some(offer) = shown.offer.filter(|_| shown.pile.is_some()) else {
        let rect = Rect::from_center_size(pose.ground, Vec2::splat(pose.size * 0.7));
        widgets::described(ui, rect, Id::unique(("piece", piece)), &label);
        return None;
    };
    let rect = table.placer().target(visible, piece, pose);
    let response = widgets::hotspot(ui, rect, Id::unique(("offered", piece)), true, &label);
    if response.clicked() {
        table.pick(ui, Decision::Act(offer.action));
    }
    (response.hovered() || response.has_focus()).then_some(offer.action)
}

/// Under a plane that can be picked, and under the lone plane of whoever is up if it has no pin.
fn paint_glow(ui: &Ui, table: &TableView<'_>, shown: &ShownPiece<'_>) {
    let Token { pose, grounded, .. } = shown.token;
    let is_up = table.roller() == Some(shown.piece.colour()) && table.game.rules().house.pieces == 1;
    if is_up && grounded > 0.0 && pin_side(table, shown).is_none() {
        let radius = pose.size * (0.66 + 0.1 * table.pulse(ui));
        ui.painter().circle(pose.ground, radius, theme::SUNNY, Stroke::new(2.0, theme::INK));
    } else if shown.offer.is_some() {
        let radius = pose.size * (0.54 + 0.14 * grounded + 0.1 * table.pulse(ui));
        let centre = pose.ground + vec2(0.0, pose.size * 0.05 * grounded);
        let (radius, ground) =
            if is_advised(table, shown) { (radius * 1.2, theme::SUNNY) } else { (radius, theme::CARD) };
        ui.painter().circle(centre, radius, ground, Stroke::new(3.5, theme::FOCUS));
    }
}

fn paint_marks(painter: &Painter, table: &TableView<'_>, shown: &ShownPiece<'_>) {
    let (placer, visible) = (table.placer(), &table.timeline.visible);
    let (piece, pose, Some(pile)) = (shown.piece, shown.token.pose, shown.pile) else { return };
    let corner = |x: f32, y: f32| pose.centre() + vec2(x, y) * pose.size * 0.36;
    if placer.is_retired(visible.step(piece)) {
        Sprite("finished").paint(painter, corner(0.4, 0.4), pose.size * 0.8);
    } else if let Some(offer) = shown.offer {
        let key = if picks_own_piece(table) { piece.number() } else { offer.key };
        widgets::badge(painter, corner(1.0, 1.0), 18.0, key_name(key), theme::ACCENT, theme::CARD);
    } else if pile == 1 && shown.token.grounded > 0.0 && table.game.rules().house.pieces > 1 {
        widgets::badge(painter, corner(1.0, 1.0), 15.0, &piece.number().to_string(), theme::CARD, theme::INK);
    }
    if pile > 1 {
        widgets::badge(painter, corner(1.35, -1.15), 17.0, &format!("×{pile}"), theme::INK, theme::CARD);
    }
    if placer.is_trapped(visible, piece) {
        Sprite("sleep").paint(painter, corner(2.0, -2.2), pose.size * 0.7);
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
