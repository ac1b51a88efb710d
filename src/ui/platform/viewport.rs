//! The window's size, and how large everything in it is drawn.

use crate::store::settings::{FIRST_WINDOW, Preferences, SMALLEST_WINDOW, usable_size};
use eframe::egui::{Context, Rect, Vec2, ViewportCommand, vec2};

/// The least room that the tall layout needs.
const SMALLEST_TALL: Vec2 = vec2(440.0, 600.0);
const LARGE_PRINT: f32 = 1.5;
/// Room for the window's frame and the task bar.
const DESKTOP_MARGIN: Vec2 = vec2(24.0, 84.0);

/// Follows whether the window is maximised or full screen.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Shape {
    Opening,
    /// X11 does not maximise a window that is still hidden, so it has been asked again, at that time.
    Maximising(f64),
    Settled,
}

impl Shape {
    /// Call it once the window is showing.
    pub fn follow(&mut self, ctx: &Context, preferences: &mut Preferences) {
        const PATIENCE_SECONDS: f64 = 2.0;
        let (maximised, full_screen, now) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen, input.time));
        preferences.full_screen = full_screen.unwrap_or(preferences.full_screen);
        match *self {
            Self::Opening if preferences.maximised => {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
                *self = Self::Maximising(now);
            }
            Self::Maximising(since) if maximised != Some(true) && now - since < PATIENCE_SECONDS => {}
            Self::Opening | Self::Maximising(_) | Self::Settled => {
                *self = Self::Settled;
                preferences.maximised =
                    maximised.filter(|_| !preferences.full_screen).unwrap_or(preferences.maximised);
            }
        }
    }
}

/// A window can be smaller than it should: for a frame before the zoom follows, or if a desktop insists.
pub(in crate::ui) fn usable(ctx: &Context) -> Rect {
    let window = ctx.content_rect();
    let least = if window.height() > window.width() { SMALLEST_TALL } else { SMALLEST_WINDOW };
    Rect::from_min_size(window.min, window.size().max(least))
}

/// How many times as large everything is drawn for large print.
pub(in crate::ui) fn magnification(ctx: &Context) -> f32 {
    ctx.zoom_factor() / zoom_for(ctx.content_rect().size() * ctx.zoom_factor(), false)
}

/// Shrinks and centres a window that is too large for its screen. Call it before any zoom.
pub(in crate::ui) fn fit_to_screen(ctx: &Context, wanted: Vec2) {
    let Some(screen) =
        ctx.input(|input| input.viewport().monitor_size).filter(|screen| screen.min_elem() > 200.0)
    else {
        return;
    };
    let size = wanted.min(screen - DESKTOP_MARGIN).max(SMALLEST_WINDOW).round();
    if size != wanted {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
            ((screen - size - vec2(0.0, DESKTOP_MARGIN.y)) / 2.0).max(Vec2::ZERO).to_pos2(),
        ));
    }
}

/// Never below 1: a small window gets another layout, not smaller text.
pub(in crate::ui) fn zoom_for(window: Vec2, is_large_print: bool) -> f32 {
    let roomy = (window / FIRST_WINDOW).min_elem().max((window / FIRST_WINDOW.yx()).min_elem()).max(1.0);
    let most = (window / SMALLEST_WINDOW).min_elem().max((window / SMALLEST_TALL).min_elem());
    if is_large_print { (roomy * LARGE_PRINT).min(most).max(1.0) } else { roomy }
}

pub(in crate::ui) fn keep_zoom(ctx: &Context, is_large_print: bool) {
    let zoom = zoom_for(ctx.content_rect().size() * ctx.zoom_factor(), is_large_print);
    if (zoom / ctx.zoom_factor() - 1.0).abs() > 0.002 {
        ctx.set_zoom_factor(zoom);
    }
}

/// The size worth remembering: none while minimised, maximised or full screen.
pub(in crate::ui) fn own_size(ctx: &Context) -> Option<[f32; 2]> {
    let borrowed = ctx.input(|input| {
        [input.viewport().minimized, input.viewport().maximized, input.viewport().fullscreen]
            .contains(&Some(true))
    });
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    (!borrowed && usable_size(size.into()) == size).then(|| size.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_shrinks_and_large_print_is_half_as_large_again() {
        for window in [FIRST_WINDOW, vec2(1093.0, 614.0), vec2(700.0, 1000.0), vec2(1920.0, 1080.0)] {
            let usual = zoom_for(window, false);
            assert!(usual >= 1.0 && zoom_for(window, true) == usual * 1.5, "{window:?}");
        }
        assert_eq!([false, true].map(|large| zoom_for(SMALLEST_WINDOW, large)), [1.0; 2]);
    }
}
