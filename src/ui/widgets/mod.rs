//! Small pieces that many screens share.

pub(super) mod badges;
pub(super) mod button;
pub(super) mod deck_picker;
pub(super) mod drop_down;
pub(super) mod face_key;
pub(super) mod hold;
pub(super) mod picture_key;
pub(super) mod postcards;
pub(super) mod strips;
pub(super) mod typing;
pub(super) mod words;

use super::paint::portraits;
use super::paint::theme::{self, bold, regular};
use crate::game::Player;
use crate::household::Owner;
use crate::picture::{Face, Mood, Pilot};
use crate::rules::Colour;
use crate::text::{Language, Rich};
use crate::ui::paint::sizes::{line, text};
use eframe::egui::emath::TSTransform;
use eframe::egui::layers::ShapeIdx;
use eframe::egui::{
    self, Align, Color32, Id, Painter, Pos2, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};
use picture_key::Offer;
use words::Words;

pub(super) const CARD_RADIUS: f32 = 16.0;

/// Lays widgets out inside `rect`, without moving anything else.
pub(super) fn within<T>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(
        &mut ui.new_child(
            UiBuilder::new().id_salt(name).max_rect(rect).layout(egui::Layout::top_down(Align::Min)),
        ),
    )
}

/// Like [`within`], for what may be too tall.
pub(super) fn scrolling<T>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    within(ui, rect, name, |ui| area.show(ui, |ui| following_focus(ui, contents)).inner)
}

/// For the contents of a scroll area, which then scrolls to whatever the keyboard moves to.
pub(super) fn following_focus<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let drawn_focus = |ui: &Ui| {
        let id = ui.memory(|memory| memory.focused())?;
        ui.ctx().viewport(|viewport| viewport.this_pass.widgets.get(id).map(|widget| (id, widget.rect)))
    };
    let outside = drawn_focus(ui);
    let result = contents(ui);
    let inside = drawn_focus(ui).filter(|&focus| Some(focus) != outside);
    let (key, id) = (ui.scope_id().with("focus"), inside.map(|(id, _)| id));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<Id>>(key), id)) != id;
    if let Some((_, rect)) = inside
        .filter(|_| has_moved && !ui.input(|input| input.pointer.any_down() || input.pointer.any_click()))
    {
        ui.scroll_to_rect(rect.expand(8.0), None);
    }
    result
}

pub(super) fn card(painter: &Painter, rect: Rect, fill: Color32, edge: Stroke) {
    // An outline rather than a filled shape: without a graphics card, every hidden pixel costs time.
    let shadow = Stroke::new(6.0, theme::SHADOW.gamma_multiply(1.3));
    painter.rect_stroke(rect.translate(vec2(0.0, 3.5)), CARD_RADIUS, shadow, StrokeKind::Inside);
    painter.rect(rect, CARD_RADIUS, fill, edge, StrokeKind::Inside);
}

pub(super) fn plain_card(painter: &Painter, rect: Rect) {
    card(painter, rect, theme::PAPER, Stroke::new(line::PLAIN, theme::outline(painter.ctx(), theme::CARD)));
}

/// Where the next shape will be painted, for [`scale_since`].
pub(super) fn next_shape(ui: &Ui) -> ShapeIdx {
    ui.ctx().graphics_mut(|graphics| graphics.entry(ui.layer_id()).next_idx())
}

/// Scales all that has been painted since `first`, about `origin`.
pub(super) fn scale_since(ui: &Ui, first: ShapeIdx, origin: Pos2, scaling: f32) {
    let transform = TSTransform::new(origin.to_vec2() * (1.0 - scaling), scaling);
    ui.ctx().graphics_mut(|graphics| {
        let shapes = graphics.entry(ui.layer_id());
        shapes.transform_range(first, shapes.next_idx(), transform);
    });
}

pub(super) fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(rect, top);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.pos.y == rect.bottom()) {
        vertex.color = bottom;
    }
    painter.add(mesh);
}

pub(super) fn rich(ui: &mut Ui, text: &Rich) -> Response {
    Words::new(text.clone(), regular(text::BODY)).show(ui)
}

pub(super) fn paragraph(ui: &mut Ui, text: String) {
    rich(ui, &text.into());
}

/// The face by which a kind of player is known, in that colour.
pub(super) fn player_offer(
    language: Language,
    player: Player,
    pilot: Pilot,
    colour: Colour,
) -> Offer<Player> {
    Offer::new(player, Face::of(player, pilot).portrait(colour, Mood::Calm), language.player(player))
}

/// A pilot and a name, in a row of at most that width, gaps included.
pub(super) fn player(ui: &mut Ui, colour: Colour, name: String, width: f32) {
    const PILOT: f32 = 38.0;
    const WIDEST_NAME: f32 = 300.0;
    portraits::portrait(ui.ctx(), colour, Mood::Calm).show(ui, PILOT);
    let for_name = (width - PILOT - 2.0 * ui.spacing().item_spacing.x).min(WIDEST_NAME);
    let (_, rect) = ui.allocate_space(vec2(for_name, PILOT));
    Words::new(name, bold(text::NAME)).colour(theme::ink(colour)).caption(ui, rect, colour.word());
}

/// A name in a row of widgets, cut short to that size.
pub(super) fn name_in(ui: &mut Ui, size: Vec2, name: &str, id: &str) {
    let (_, rect) = ui.allocate_space(size);
    Words::new(name.to_owned(), bold(text::LABEL)).caption(ui, rect, id);
}

/// A screen reader says it whenever it changes.
pub(super) fn announce(ctx: &egui::Context, id: Id) {
    ctx.accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Tells a screen reader what is painted in `rect`.
pub(super) fn described(ui: &Ui, rect: Rect, id: Id, text: &dyn std::fmt::Display) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// A button that the caller paints.
pub(super) fn hotspot(ui: &Ui, rect: Rect, id: Id, enabled: bool, label: &dyn std::fmt::Display) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    note_pointed(&response, label);
    if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
}

/// So that New game can say its name. The pointer comes before the keyboard.
pub(super) fn note_pointed(response: &Response, name: &dyn std::fmt::Display) {
    let (id, ctx) = (Id::unique("pointed"), &response.ctx);
    if response.hovered() || (response.has_focus() && ctx.data(|data| data.get_temp::<String>(id)).is_none())
    {
        ctx.data_mut(|data| data.insert_temp(id, name.to_string()));
    }
}

/// The name of what has been pointed at in this frame.
pub(super) fn take_pointed(ctx: &egui::Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(Id::unique("pointed")))
}

/// A picture that is dropped there is for that owner's face.
pub(super) fn note_face(ui: &Ui, rect: Rect, owner: Owner) {
    if ui.input(|input| input.pointer.latest_pos().is_some_and(|pointer| rect.contains(pointer))) {
        ui.data_mut(|data| data.insert_temp(Id::unique("face"), Some(owner)));
    }
}

/// Whose face has been under the pointer since this was last asked.
pub(super) fn take_face(ctx: &egui::Context) -> Option<Owner> {
    ctx.data_mut(|data| data.remove_temp::<Option<Owner>>(Id::unique("face"))).flatten()
}

/// The way that the arrow keys point, of those that are `down`.
pub(super) fn arrows(is_down: impl Fn(egui::Key) -> bool) -> Vec2 {
    use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let along = |less: egui::Key, more: egui::Key| f32::from(is_down(more)) - f32::from(is_down(less));
    vec2(along(ArrowLeft, ArrowRight), along(ArrowUp, ArrowDown))
}

/// A round box, green and ticked or else empty.
pub(super) fn tick(painter: &Painter, centre: Pos2, radius: f32, is_on: bool) {
    let edge = Stroke::new(line::THIN, if is_on { theme::CARD } else { theme::SOFT_INK });
    painter.circle(centre, radius, if is_on { theme::GO } else { theme::CARD }, edge);
    if is_on {
        let corners = [vec2(-0.5, 0.0), vec2(-0.15, 0.4), vec2(0.5, -0.38)].map(|it| centre + it * radius);
        painter.line(corners.into(), Stroke::new(radius * 0.26, theme::CARD));
    }
}

/// The stock box of a checkbox or a radio button has the colour of a slider's rail, and looks disabled.
fn with_white_box(ui: &mut Ui, widget: impl egui::Widget) -> Response {
    let whitened = |ui: &mut Ui| {
        let resting = &mut ui.visuals_mut().widgets.inactive;
        (resting.bg_fill, resting.bg_stroke) = (theme::CARD, Stroke::new(line::THIN, theme::SOFT_INK));
        resting.fg_stroke.width = 2.5;
        ui.add(widget)
    };
    ui.scope(whitened).inner
}

pub(super) fn checkbox(ui: &mut Ui, is_on: &mut bool, text: String) -> Response {
    with_white_box(ui, egui::Checkbox::new(is_on, text))
}

pub(super) fn radio(ui: &mut Ui, is_on: bool, text: &str) -> Response {
    with_white_box(ui, egui::RadioButton::new(is_on, text))
}

pub(super) fn heading(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(bold(text::HEADING)));
}

pub(super) fn note(ui: &mut Ui, text: String) {
    Words::new(text, regular(text::NOTE)).colour(theme::SOFT_INK).show(ui);
}

pub(super) fn warning(ui: &mut Ui, text: String) {
    Words::new(text, regular(text::NOTE)).colour(theme::WARNING).show(ui);
}

/// A warning that can be read over the backdrop.
pub(super) fn warning_card(ui: &mut Ui, text: String) {
    let plate =
        egui::Frame::new().fill(theme::CARD).corner_radius(12).inner_margin(egui::Margin::symmetric(12, 5));
    plate.show(ui, |ui| Words::new(text, bold(text::LABEL)).colour(theme::WARNING).show(ui));
}

/// A short text on a round ground, such as the key that picks an option.
pub(super) fn badge(
    painter: &Painter,
    centre: Pos2,
    height: f32,
    text: &str,
    ground: Color32,
    colour: Color32,
) {
    let galley = painter.layout_no_wrap(text.to_owned(), bold((height * 0.72).round()), colour);
    let rect = Rect::from_center_size(centre, vec2((galley.size().x + height * 0.45).max(height), height));
    painter.rect_filled(rect, height / 2.0, ground);
    painter.galley(centre - galley.mesh_bounds.center().to_vec2(), galley, colour);
}

/// One ring for whatever has the keyboard, so that no widget can forget to show it.
pub(super) fn show_focus(ctx: &egui::Context) {
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if let Some(response) = focused.filter(|response| response.interact_rect.is_positive()) {
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::unique("focus")));
        // White on either side, so that it shows on any ground.
        for (width, colour) in [(line::BOLD + 4.0, theme::CARD), (line::BOLD + 1.0, theme::FOCUS)] {
            painter.rect_stroke(
                response.interact_rect.expand(3.0),
                12,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
    }
}

/// A filled triangle that points along `direction`.
pub(super) fn arrow_head(painter: &Painter, centre: Pos2, direction: Vec2, size: f32, colour: Color32) {
    let (along, across) = (direction * size, direction.rot90() * size * 0.9);
    let corners = vec![centre + along, centre - along * 0.7 + across, centre - along * 0.7 - across];
    painter.add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
}
