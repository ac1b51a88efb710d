//! The window's size. Everything is laid out for one size, and zoomed to the real one.

use eframe::egui::{Context, Rect, Vec2, ViewportCommand, vec2};

pub(super) const DESIGN: Vec2 = vec2(1300.0, 700.0);
pub(super) const SMALLEST: Vec2 = vec2(650.0, 350.0);
/// Room for the window's frame and the task bar.
const DESKTOP_MARGIN: Vec2 = vec2(24.0, 84.0);

/// A remembered size, unless it is that of a minimised window or makes no sense.
pub(super) fn usable_size([width, height]: [f32; 2]) -> Vec2 {
    let usable = (SMALLEST.x..16_000.0).contains(&width) && (SMALLEST.y..16_000.0).contains(&height);
    if usable { vec2(width, height) } else { DESIGN }
}

/// Shrinks and centres a window that is too large for its screen. Call it before any zoom.
pub(super) fn fit_to_screen(ctx: &Context, wanted: Vec2) {
    let Some(screen) =
        ctx.input(|input| input.viewport().monitor_size).filter(|screen| screen.min_elem() > 200.0)
    else {
        return;
    };
    let shrink = ((screen - DESKTOP_MARGIN) / wanted).min_elem();
    if shrink < 1.0 {
        let size = (wanted * shrink).max(SMALLEST).round();
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
            ((screen - size - vec2(0.0, DESKTOP_MARGIN.y)) / 2.0).max(Vec2::ZERO).to_pos2(),
        ));
    }
}

/// Zooms to fit, and returns where the design's rectangle lies.
pub(super) fn zoom_to_fit(ctx: &Context) -> Rect {
    let content = ctx.content_rect();
    let zoom = (content.size() * ctx.zoom_factor() / DESIGN).min_elem().clamp(0.25, 8.0);
    if (zoom / ctx.zoom_factor() - 1.0).abs() > 0.002 {
        ctx.set_zoom_factor(zoom);
    }
    Rect::from_min_size((content.center() - DESIGN / 2.0).round(), DESIGN)
}

/// The size worth remembering: none while minimised, maximised or full screen.
pub(super) fn own_size(ctx: &Context) -> Option<[f32; 2]> {
    let borrowed = ctx.input(|input| {
        [input.viewport().minimized, input.viewport().maximized, input.viewport().fullscreen]
            .contains(&Some(true))
    });
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    (!borrowed && usable_size(size.into()) == size).then(|| size.into())
}
