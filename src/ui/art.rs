//! Paints sprites, which are drawn from their SVG at the size that they are needed.

use super::picture_cache::PictureCache;
use crate::picture::Sprite;
use eframe::egui::emath::{GuiRounding, Rot2};
use eframe::egui::{
    self, Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2,
};
use resvg::{tiny_skia, usvg};
use rustc_hash::FxHashMap;

/// Resizing the window leaves sizes behind that are never needed again.
const MOST_TEXTURES: usize = 500;
const LARGEST_TEXTURE: u32 = 512;
pub(super) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

type Textures = FxHashMap<(Sprite, u32), TextureHandle>;

fn render(svg: &str, [width, height]: [u32; 2]) -> Option<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
    let scale = (width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale.0, scale.1), &mut pixmap.as_mut());
    Some(pixmap)
}

fn image_of(svg: &str, size: [u32; 2]) -> ColorImage {
    match render(svg, size) {
        Some(pixmap) => ColorImage::from_rgba_premultiplied(size.map(|side| side as usize), pixmap.data()),
        None => ColorImage::filled([1, 1], Color32::TRANSPARENT),
    }
}

pub(super) fn rasterise(ctx: &Context, svg: &str, size: [u32; 2]) -> ColorImage {
    PictureCache::get_or_draw(ctx, svg, size, || image_of(svg, size))
}

impl Sprite {
    fn texture(self, ctx: &Context, pixels: u32) -> TextureId {
        let (id, key) = (Id::unique("sprites"), (self, pixels.clamp(1, LARGEST_TEXTURE)));
        let known = ctx
            .data_mut(|data| data.get_temp_mut_or_default::<Textures>(id).get(&key).map(TextureHandle::id));
        known.unwrap_or_else(|| {
            let image = rasterise(ctx, &self.svg(), [key.1; 2]);
            let texture = ctx.load_texture(self.0, image, TextureOptions::LINEAR);
            ctx.data_mut(|data| {
                let textures = data.get_temp_mut_or_default::<Textures>(id);
                if textures.len() >= MOST_TEXTURES {
                    textures.clear();
                }
                textures.insert(key, texture.clone());
            });
            texture.id()
        })
    }

    /// Pixel for pixel, for a picture that keeps still.
    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32) {
        let scale = painter.pixels_per_point();
        let pixels = (size * scale).round();
        let corner = (centre - Vec2::splat(size / 2.0)).round_to_pixels(scale);
        let rect = Rect::from_min_size(corner, Vec2::splat(pixels / scale));
        painter.image(self.texture(painter.ctx(), pixels as u32), rect, WHOLE, Color32::WHITE);
    }

    /// As a decoration in a row of widgets.
    pub(super) fn show(self, ui: &mut egui::Ui, size: f32) {
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        self.paint(ui.painter(), rect.center(), size);
    }

    /// For a picture that turns, swells or fades.
    pub(super) fn at(self, centre: Pos2, size: f32) -> Stamp {
        Stamp { sprite: self, centre, size, stretch: Vec2::splat(1.0), angle: 0.0, tint: Color32::WHITE }
    }
}

#[derive(Clone, Copy)]
#[must_use]
pub(super) struct Stamp {
    sprite: Sprite,
    centre: Pos2,
    size: f32,
    stretch: Vec2,
    angle: f32,
    tint: Color32,
}

impl Stamp {
    pub fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    /// It is mirrored to face left, so that it is never upside down.
    pub fn facing(self, direction: Vec2) -> Self {
        let upright = if direction.x < -0.3 { -1.0 } else { 1.0 };
        self.stretched(Vec2::new(1.0, upright)).turned(direction.angle())
    }

    pub fn stretched(self, by: Vec2) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.tinted(self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)))
    }

    pub fn paint(self, painter: &Painter) {
        const SMALLEST_TEXTURE: u32 = 32;
        // Sizes share textures, so that a swelling picture does not make one for each frame.
        let pixels = ((self.size * painter.pixels_per_point() * 1.15) as u32).next_power_of_two();
        let mut mesh = Mesh::with_texture(self.sprite.texture(painter.ctx(), pixels.max(SMALLEST_TEXTURE)));
        let half = self.stretch * self.size / 2.0;
        mesh.add_rect_with_uv(Rect { min: self.centre - half, max: self.centre + half }, WHOLE, self.tint);
        mesh.rotate(Rot2::from_angle(self.angle), self.centre);
        painter.add(mesh);
    }
}

pub(super) fn icon() -> Option<egui::IconData> {
    const SIDE: u32 = 128;
    let rgba = render(&Sprite("icon").svg(), [SIDE; 2])?.take_demultiplied();
    Some(egui::IconData { width: SIDE, height: SIDE, rgba })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Item, Picture};

    #[test]
    fn every_picture_is_built_in_and_draws_something() {
        let folders =
            ["svg", "scenery", "pilots"].map(|name| format!("{}/img/{name}", env!("CARGO_MANIFEST_DIR")));
        let files: usize = folders.iter().map(|folder| std::fs::read_dir(folder).unwrap().count()).sum();
        assert_eq!(Sprite::all().count(), files);
        let named =
            Picture::ALL.iter().copied().map(Sprite::tile).chain(Item::ALL.iter().copied().map(Sprite::item));
        for sprite in Sprite::all().chain(named) {
            let drawn =
                image_of(&sprite.svg(), [16; 2]).pixels().iter().filter(|pixel| pixel.a() > 0).count();
            assert!(drawn > 30, "{sprite:?}");
        }
    }
}
