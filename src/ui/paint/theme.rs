//! Colours, fonts and the style of the stock widgets.

use super::sizes::{line, text};
use crate::picture::{Contrast, Rgb, Shades};
use crate::rules::Colour;
use crate::ui::platform::fonts;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontFamily, FontId, Id, Shadow, Stroke, TextStyle, vec2,
};
use std::sync::LazyLock;

pub(in crate::ui) const fn rgb(colour: Rgb) -> Color32 {
    let [red, green, blue] = colour.channels();
    Color32::from_rgb(red, green, blue)
}

pub(in crate::ui) const PAPER: Color32 = rgb(Rgb::PAPER);
pub(in crate::ui) const CARD: Color32 = Color32::WHITE;
pub(in crate::ui) const CREAM: Color32 = rgb(Rgb::CREAM);
pub(in crate::ui) const HIGHLIGHT: Color32 = rgb(Rgb::HIGHLIGHT);
pub(in crate::ui) const EDGE: Color32 = rgb(Rgb::EDGE);
pub(in crate::ui) const INK: Color32 = rgb(Rgb::INK);
pub(in crate::ui) const SOFT_INK: Color32 = rgb(Rgb::SOFT_INK);
pub(in crate::ui) const ACCENT: Color32 = rgb(Rgb::ACCENT);
pub(in crate::ui) const GOLD: Color32 = rgb(Rgb::GOLD);
pub(in crate::ui) const WARNING: Color32 = rgb(Rgb::WARNING);
pub(in crate::ui) const FOCUS: Color32 = rgb(Rgb::FOCUS);
pub(in crate::ui) const SAND: Color32 = rgb(Rgb::SAND);
pub(in crate::ui) const SUNNY: Color32 = rgb(Rgb::SUNNY);
pub(in crate::ui) const GO: Color32 = rgb(Rgb::GO);
pub(in crate::ui) const SHADOW: Color32 = Color32::from_rgba_premultiplied(22, 14, 4, 44);

pub(in crate::ui) fn fill(colour: Colour) -> Color32 {
    rgb(Shades::of(colour).fill)
}

pub(in crate::ui) fn ink(colour: Colour) -> Color32 {
    rgb(Shades::of(colour).name)
}

pub(in crate::ui) fn ground(colour: Colour) -> Color32 {
    rgb(Shades::of(colour).ground)
}

pub(in crate::ui) fn on_ground(colour: Colour) -> Color32 {
    rgb(Shades::of(colour).on)
}

pub(in crate::ui) fn pale(colour: Colour) -> Color32 {
    rgb(Shades::of(colour).pale)
}

pub(in crate::ui) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(in crate::ui) fn bold(size: f32) -> FontId {
    static FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(size, FAMILY.clone())
}

pub(in crate::ui) fn contrast(ctx: &Context) -> Contrast {
    ctx.data(|data| data.get_temp(Id::unique("contrast"))).unwrap_or(Contrast::Usual)
}

pub(in crate::ui) fn set_contrast(ctx: &Context, wanted: Contrast) {
    if contrast(ctx) != wanted {
        ctx.data_mut(|data| data.insert_temp(Id::unique("contrast"), wanted));
        ctx.global_style_mut(|own| style(own, wanted));
    }
}

/// Whether lists glide when a key scrolls them.
pub(in crate::ui) fn set_gliding(ctx: &Context, glides: bool) {
    let wanted = if glides { ScrollAnimation::default() } else { ScrollAnimation::none() };
    if ctx.global_style().scroll_animation != wanted {
        ctx.global_style_mut(|own| own.scroll_animation = wanted);
    }
}

/// An edge's colour, which strong contrast makes dark.
pub(in crate::ui) fn outline(ctx: &Context, usual: Color32) -> Color32 {
    if contrast(ctx) == Contrast::Strong { INK } else { usual }
}

pub(in crate::ui) fn soft_ink(ctx: &Context) -> Color32 {
    outline(ctx, SOFT_INK)
}

pub(in crate::ui) fn install(ctx: &Context) {
    fonts::install_own(ctx);
    fonts::install_fallback(ctx);
    super::sprites::install(ctx);
    ctx.set_theme(egui::Theme::Light);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.global_style_mut(|own| style(own, Contrast::Usual));
}

fn style(style: &mut egui::Style, contrast: Contrast) {
    let edge =
        |usual: Color32| Stroke::new(line::THIN, if contrast == Contrast::Strong { INK } else { usual });
    style.text_styles.extend([
        (TextStyle::Small, regular(text::FINE)),
        (TextStyle::Body, regular(text::BODY)),
        (TextStyle::Button, regular(text::BODY)),
        (TextStyle::Heading, bold(text::HEADLINE)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.15;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 3.0);
    spacing.interact_size.y = 28.0;
    spacing.icon_width = 21.0;
    spacing.icon_width_inner = 12.0;
    spacing.combo_height = 400.0;
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 7.0,
        foreground_color: false,
        ..egui::style::ScrollStyle::solid()
    };
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) = (PAPER, PAPER, CREAM);
    visuals.window_stroke = edge(EDGE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(14), CornerRadius::same(10));
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: SHADOW };
    visuals.weak_text_color = Some(SOFT_INK);
    visuals.selection =
        egui::style::Selection { bg_fill: HIGHLIGHT, stroke: Stroke::new(line::THIN, ACCENT) };
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would keep a waiting window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, PAPER, Stroke::new(line::HAIR, EDGE)),
        (&mut widgets.inactive, CREAM, edge(SAND)),
        (&mut widgets.hovered, HIGHLIGHT, edge(ACCENT)),
        (&mut widgets.active, HIGHLIGHT, edge(ACCENT)),
        (&mut widgets.open, HIGHLIGHT, edge(SAND)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, stroke);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(line::THIN, INK), CornerRadius::same(11), 0.0);
    }
    // Slider rails and scroll handles.
    widgets.inactive.bg_fill = EDGE;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let light = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        light(a).max(light(b)) / light(a).min(light(b))
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for ground in [PAPER, CARD, CREAM, HIGHLIGHT].into_iter().chain(Colour::FOUR.map(pale)) {
            for text in [INK, SOFT_INK, WARNING].into_iter().chain(Colour::FOUR.map(ink)) {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
        for (text, ground) in
            [(CARD, GO), (CARD, ACCENT), (CARD, WARNING), (ACCENT, HIGHLIGHT), (ACCENT, PAPER), (INK, SUNNY)]
                .into_iter()
                .chain(Colour::FOUR.map(|colour| (on_ground(colour), ground(colour))))
        {
            assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
        }
    }

    #[test]
    fn the_four_colours_differ_in_grey() {
        for a in Colour::FOUR {
            for b in Colour::FOUR.into_iter().filter(|&b| b != a) {
                assert!(contrast(fill(a), fill(b)) >= 1.6, "{a} and {b}");
            }
        }
    }
}
