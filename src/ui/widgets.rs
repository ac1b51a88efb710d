//! Small pieces that many screens share.

use super::theme::{self, bold, regular};
use crate::text::Rich;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, Align, Align2, Color32, FontId, Id, Painter, Pos2, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, TextFormat, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

/// A rectangle by its place in the design, whose top left corner is `origin`.
pub(super) fn area(origin: Pos2, [x, y, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(origin + vec2(x, y), vec2(width, height))
}

/// Lays widgets out inside `rect`, without moving anything else.
pub(super) fn within<T>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(
        &mut ui.new_child(
            UiBuilder::new().id_salt(name).max_rect(rect).layout(egui::Layout::top_down(Align::Min)),
        ),
    )
}

/// An outline rather than a filled shape: without a graphics card, every hidden pixel costs time.
pub(super) fn shadow(painter: &Painter, rect: Rect, radius: f32) {
    painter.rect_stroke(
        rect.translate(vec2(0.0, 2.5)),
        radius,
        Stroke::new(4.0, theme::SHADOW.gamma_multiply(0.45)),
        StrokeKind::Inside,
    );
}

pub(super) fn card(painter: &Painter, rect: Rect, fill: Color32, edge: Stroke) {
    shadow(painter, rect, 14.0);
    painter.rect(rect, 14, fill, edge, StrokeKind::Inside);
}

pub(super) fn plain_card(painter: &Painter, rect: Rect) {
    card(painter, rect, theme::CARD, Stroke::new(1.5, theme::EDGE));
}

/// Text with its names bold and in their colours.
pub(super) fn job(text: &Rich, font: FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (owner, span) in text.spans() {
        let (font_id, color) =
            owner.map_or((font.clone(), colour), |owner| (bold(font.size), theme::ink(owner)));
        job.append(
            span,
            0.0,
            TextFormat {
                font_id,
                color,
                line_height: Some((font.size * 1.36).round()),
                ..Default::default()
            },
        );
    }
    job
}

pub(super) fn rich(ui: &mut Ui, text: &Rich) -> Response {
    ui.label(job(text, regular(16.0), theme::INK))
}

/// Text that stays inside `rect`: it gets smaller if it must, and is then cut short.
pub(super) fn fitted(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &Rich,
    font: FontId,
    colour: Color32,
) {
    let lay_out = |scale: f32| {
        let mut job = job(text, FontId { size: (font.size * scale).round(), ..font.clone() }, colour);
        job.wrap.max_width = rect.width();
        job.wrap.max_rows = ((rect.height() / (font.size * scale * 1.36)) as usize).max(1);
        job.halign = align.x();
        painter.layout_job(job)
    };
    let galley =
        [1.0, 0.88].into_iter().map(lay_out).find(|galley| !galley.elided).unwrap_or_else(|| lay_out(0.78));
    painter.galley(
        align.align_size_within_rect(galley.size(), rect).min - galley.rect.min.to_vec2(),
        galley,
        colour,
    );
}

/// [`fitted`] text that a screen reader finds too.
pub(super) fn caption(ui: &Ui, rect: Rect, name: &str, align: Align2, text: &Rich, font: FontId) -> Response {
    fitted(ui.painter(), rect, align, text, font, theme::INK);
    described(ui, rect, ui.make_persistent_id(name), text)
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
    if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
}

/// The button that most people want.
pub(super) fn primary(text: String) -> egui::Button<'static> {
    let text = RichText::new(text).font(bold(17.0)).color(Color32::WHITE);
    egui::Button::new(text).fill(theme::ACCENT).stroke(Stroke::NONE).min_size(vec2(0.0, 34.0))
}

pub(super) fn heading(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(bold(17.0)));
}

pub(super) fn note(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).size(14.0).color(theme::SOFT_INK));
}

pub(super) fn warning(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).size(14.0).color(theme::WARNING));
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

/// A drop-down list. `offered` says which values may be chosen.
pub(super) fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    value: &mut T,
    values: &[T],
    name: impl Fn(T) -> String,
    offered: impl Fn(T) -> bool,
) {
    let list = egui::ComboBox::from_id_salt(label)
        .width(width)
        .truncate()
        .selected_text(name(*value))
        .show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for &option in values {
                if ui
                    .add_enabled(offered(option), egui::Button::selectable(*value == option, name(option)))
                    .clicked()
                {
                    *value = option;
                    ui.close();
                }
            }
        });
    list.response.accessible_name(label);
}

pub(super) fn text_field(ui: &mut Ui, label: &str, width: f32, text: &mut String, hint: String) -> Response {
    let field = egui::TextEdit::singleline(text)
        .desired_width(width)
        .char_limit(2000)
        .hint_text(hint)
        .margin(vec2(6.0, 3.0));
    ui.add(field).accessible_name(label)
}

/// One ring for whatever has the keyboard, so that no widget can forget to show it.
pub(super) fn show_focus(ctx: &egui::Context) {
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if let Some(response) = focused.filter(|response| response.interact_rect.is_positive()) {
        let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, Id::unique("focus")));
        painter.rect_stroke(
            response.interact_rect.expand(1.0),
            9,
            Stroke::new(2.5, theme::FOCUS),
            StrokeKind::Outside,
        );
    }
}

/// A filled triangle that points along `direction`.
pub(super) fn arrow_head(painter: &Painter, centre: Pos2, direction: Vec2, size: f32, colour: Color32) {
    let (along, across) = (direction * size, direction.rot90() * size * 0.9);
    let corners = vec![centre + along, centre - along * 0.7 + across, centre - along * 0.7 - across];
    painter.add(egui::Shape::convex_polygon(corners, colour, Stroke::NONE));
}
