//! Paints sprites. `egui_extras` draws each from its SVG at the size that is needed, and egui keeps the textures.

use crate::picture::{Sprite, Stamp};
use crate::ui::paint::theme;
use eframe::egui::emath::{GuiRounding, Rot2};
use eframe::egui::epaint::RectShape;
use eframe::egui::load::{BytesLoadResult, BytesLoader, BytesPoll, LoadError, SizeHint};
use eframe::egui::{
    self, Color32, Context, Mesh, Painter, Pos2, Rect, TextureId, TextureOptions, Vec2, pos2, vec2,
};
use std::sync::Arc;

const LARGEST_TEXTURE: u32 = 512;
const SMALLEST_STAMP: u32 = 32;
pub(in crate::ui) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

/// Gives the loaders a built-in picture, as `sprite://FOLDER/NAME.svg`. The folder only sets copies apart.
struct BuiltIn;

impl BytesLoader for BuiltIn {
    fn id(&self) -> &str {
        "sprites"
    }

    fn load(&self, _: &Context, uri: &str) -> BytesLoadResult {
        let name = uri.rsplit('/').next().and_then(|file| file.strip_suffix(".svg"));
        let sprite = name.and_then(Sprite::named).ok_or(LoadError::NotSupported)?;
        Ok(BytesPoll::Ready { size: None, bytes: sprite.svg().into_owned().into_bytes().into(), mime: None })
    }

    fn forget(&self, _: &str) {}

    fn forget_all(&self) {}

    fn byte_size(&self) -> usize {
        0
    }
}

pub(super) fn install(ctx: &Context) {
    ctx.add_bytes_loader(Arc::new(BuiltIn));
    egui_extras::install_image_loaders(ctx);
}

pub(super) fn exactly(width: u32, height: u32) -> SizeHint {
    SizeHint::Size { width, height, maintain_aspect_ratio: false }
}

impl Sprite {
    /// Of the sizes in one `folder`, egui lets go of those that are no longer shown.
    fn texture(self, ctx: &Context, folder: u32, pixels: u32) -> Option<TextureId> {
        let (uri, side) =
            (format!("sprite://{folder}/{}.svg", self.name()), pixels.clamp(1, LARGEST_TEXTURE));
        ctx.try_load_texture(&uri, TextureOptions::LINEAR, exactly(side, side)).ok()?.texture_id()
    }

    /// Pixel for pixel, for a picture that keeps still.
    pub(in crate::ui) fn paint(self, painter: &Painter, centre: Pos2, size: f32) {
        let scale = painter.pixels_per_point();
        let pixels = (size * scale).round();
        let corner = (centre - Vec2::splat(size / 2.0)).round_to_pixels(scale);
        if let Some(texture) = self.texture(painter.ctx(), 0, pixels as u32) {
            painter.image(
                texture,
                Rect::from_min_size(corner, Vec2::splat(pixels / scale)),
                WHOLE,
                Color32::WHITE,
            );
        }
    }

    /// A backdrop of that `shape`, wide over tall, which fills `rect` and loses what overhangs it.
    pub(in crate::ui) fn paint_across(self, painter: &Painter, rect: Rect, shape: f32, radius: f32) {
        const STEP: f32 = 256.0;
        const WIDEST: f32 = 2048.0;
        let shown = rect.size() / (vec2(shape, 1.0) * rect.height().max(rect.width() / shape));
        let width = ((rect.width() / shown.x * painter.pixels_per_point() / STEP).ceil() * STEP).min(WIDEST);
        let (uri, size) =
            (format!("sprite://wide/{}.svg", self.name()), exactly(width as u32, (width / shape) as u32));
        let texture = painter.ctx().try_load_texture(&uri, TextureOptions::LINEAR, size).ok();
        if let Some(texture) = texture.and_then(|poll| poll.texture_id()) {
            let part = Rect::from_center_size(WHOLE.center(), shown);
            painter.add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture, part));
        }
    }

    /// Its upper left, upper right and lower left corners lie at those points, about `size` apart.
    pub(in crate::ui) fn paint_skewed(self, painter: &Painter, [origin, right, lower]: [Pos2; 3], size: f32) {
        let Some(texture) = self.moving_texture(painter, size) else { return };
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(WHOLE, WHOLE, Color32::WHITE);
        for vertex in &mut mesh.vertices {
            vertex.pos = origin + (right - origin) * vertex.uv.x + (lower - origin) * vertex.uv.y;
        }
        painter.add(mesh);
    }

    /// There are few sizes and each is kept, so that nothing is drawn anew in the middle of a motion.
    fn moving_texture(self, painter: &Painter, size: f32) -> Option<TextureId> {
        let wanted = ((size * painter.pixels_per_point() * 1.15) as u32).next_power_of_two();
        let pixels = wanted.clamp(SMALLEST_STAMP, LARGEST_TEXTURE);
        self.texture(painter.ctx(), pixels, pixels)
    }

    /// As a decoration in a row of widgets.
    pub(in crate::ui) fn show(self, ui: &mut egui::Ui, size: f32) {
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        self.paint(ui.painter(), rect.center(), size);
    }
}

impl Stamp {
    pub(in crate::ui) fn paint(self, painter: &Painter) {
        let Some(texture) = self.sprite.moving_texture(painter, self.size) else { return };
        let (mut mesh, half) = (Mesh::with_texture(texture), self.stretch * self.size / 2.0);
        let tint = theme::rgb(self.tint).gamma_multiply(self.opacity);
        mesh.add_rect_with_uv(Rect { min: self.centre - half, max: self.centre + half }, WHOLE, tint);
        mesh.rotate(Rot2::from_angle(self.angle), self.centre);
        painter.add(mesh);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Item, Picture};

    #[test]
    fn every_picture_is_built_in_and_draws_something() {
        let places: Vec<_> =
            std::fs::read_dir("img/tour").unwrap().map(|folder| folder.unwrap().path()).collect();
        let folders =
            ["svg", "scenery", "pilots", "cards", "presents"].map(|name| format!("img/{name}").into());
        let files =
            places.iter().cloned().chain(folders).flat_map(|folder| std::fs::read_dir(folder).unwrap());
        let is_svg = |file: &std::fs::DirEntry| file.path().extension().unwrap() == "svg";
        let names: std::collections::HashSet<Sprite> = Sprite::all().collect();
        assert_eq!(names.len(), files.flatten().filter(is_svg).count());
        let named =
            Picture::ALL.iter().copied().map(Sprite::tile).chain(Item::ALL.iter().copied().map(Sprite::item));
        for sprite in Sprite::all().chain(named) {
            let svg = sprite.svg();
            // A toy's part or a pattern may be a speck.
            let is_part = sprite.name().ends_with("-wings")
                || places.iter().any(|place| {
                    sprite.name().starts_with(&format!("{}-", place.file_name().unwrap().display()))
                });
            let side = if is_part { 128 } else { 16 };
            let image = egui_extras::image::load_svg_bytes_with_size(
                svg.as_bytes(),
                exactly(side, side),
                &Default::default(),
            );
            let drawn = image.unwrap().pixels().iter().filter(|pixel| pixel.a() > 0).count();
            assert!(drawn > 30, "{sprite:?}");
        }
    }
}
