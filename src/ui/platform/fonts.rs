//! The built-in font, and the system's for the characters that it lacks.

use crate::ui::paint::sizes::text;
use crate::ui::paint::theme;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};
use egui_system_font_provider::SystemFontProvider;
use std::sync::{Arc, OnceLock};

const REGULAR: &[u8] = include_bytes!("../../../img/font/NotoSansSC-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../img/font/NotoSansSC-Bold.otf");

pub(crate) fn install_own(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("regular", REGULAR), ("bold", BOLD)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["regular".to_owned()]);
    }
    fonts.families.insert(theme::bold(1.0).family, vec!["bold".to_owned(), "regular".to_owned()]);
    ctx.set_fonts(fonts);
}

/// Listing the system's fonts is slow, so it waits for the first character that needs one.
pub(in crate::ui) fn install_fallback(ctx: &Context) {
    static SYSTEM: OnceLock<SystemFontProvider> = OnceLock::new();
    let provider = |request: &FallbackRequest<'_>| -> Option<FontInsert> {
        SYSTEM.get_or_init(SystemFontProvider::new).font_for(request)
    };
    ctx.add_font_provider(Arc::new(provider));
}

/// Whether some character of the text would be drawn as a box.
pub(in crate::ui) fn lacks_some_of(ctx: &Context, text: &str) -> bool {
    let mut drawn = text.chars().filter(|&c| !c.is_control() && !crate::files::is_invisible(c));
    ctx.fonts_mut(|fonts| drawn.any(|c| !fonts.has_glyph(&theme::regular(text::BODY), c)))
}
