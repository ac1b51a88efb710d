//! The pictures, embedded in the program and decoded when first drawn.

use crate::rules::{Colour, Item, Picture};
use eframe::egui::emath::{GuiRounding, Rot2};
use eframe::egui::{
    self, Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2,
};

macro_rules! embed {
    ($($name:literal)+) => { &[$(($name, include_bytes!(concat!("../../img/png/", $name, ".png")))),+] };
}

const FILES: &[(&str, &[u8])] = embed! {
    "balloon" "banana" "burst" "cannon" "cloud" "die" "die-1" "die-2" "die-3" "die-4" "die-5" "die-6"
    "eraser" "flight" "flowers" "goal" "headwind" "house" "icon" "jump" "mine" "pause" "pine" "pistol"
    "plane-blue" "plane-green" "plane-red" "plane-yellow" "portal" "remote" "remote-gift" "shield"
    "shield-gift" "star" "start" "swap" "tailwind" "trap" "tree" "trophy" "tunnel" "umbrella" "warp"
    "wheel"
};

/// A picture, by its file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sprite(pub &'static str);

impl Sprite {
    pub fn plane(colour: Colour) -> Self {
        Self(["plane-red", "plane-yellow", "plane-blue", "plane-green"][colour.index()])
    }

    pub fn tile(picture: Picture) -> Self {
        Self(picture.word())
    }

    pub fn item(item: Item) -> Self {
        Self(item.word())
    }

    fn bytes(self) -> Option<&'static [u8]> {
        FILES.iter().find(|(name, _)| *name == self.0).map(|(_, bytes)| *bytes)
    }

    /// Scaled to the pixels that it will cover, which is crisper than any filter on the graphics card.
    fn texture(self, ctx: &Context, pixels: u32) -> TextureId {
        let id = Id::unique((self, pixels));
        if let Some(texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
            return texture.id();
        }
        let image = self.scaled(pixels);
        debug_assert!(image.is_some(), "no picture {self:?}");
        let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT));
        let texture = ctx.load_texture(self.0, image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture.id()
    }

    fn scaled(self, pixels: u32) -> Option<ColorImage> {
        let whole = egui_extras::image::load_image_bytes(self.bytes()?).ok()?;
        let side = whole.width() as u32;
        if pixels >= side {
            return Some(whole);
        }
        let source = image::RgbaImage::from_raw(
            side,
            side,
            whole.pixels().iter().flat_map(Color32::to_array).collect(),
        )?;
        let small = image::imageops::resize(&source, pixels, pixels, image::imageops::FilterType::CatmullRom);
        Some(ColorImage::from_rgba_premultiplied([pixels as usize; 2], &small))
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32) {
        self.paint_with(painter, centre, size, 0.0, Color32::WHITE);
    }

    pub fn paint_with(self, painter: &Painter, centre: Pos2, size: f32, angle: f32, tint: Color32) {
        let scale = painter.pixels_per_point();
        let pixels = (size * scale).round().max(1.0);
        // Large sizes share textures, so that a swelling picture does not make one for each frame.
        let stored = (pixels as u32).next_multiple_of(if pixels <= 48.0 { 1 } else { 16 }).clamp(12, 256);
        let corner = (centre - Vec2::splat(size / 2.0)).round_to_pixels(scale);
        let mut mesh = Mesh::with_texture(self.texture(painter.ctx(), stored));
        mesh.add_rect_with_uv(
            Rect::from_min_size(corner, Vec2::splat(pixels / scale)),
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            tint,
        );
        mesh.rotate(Rot2::from_angle(angle), centre);
        painter.add(mesh);
    }

    /// As a decoration in a row of widgets.
    pub fn show(self, ui: &mut egui::Ui, size: f32) {
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        self.paint(ui.painter(), rect.center(), size);
    }
}

/// A die in the colour of who rolled it, or plain before the first roll.
pub(super) fn paint_die(
    painter: &Painter,
    centre: Pos2,
    size: f32,
    angle: f32,
    colour: Option<Colour>,
    face: u8,
) {
    let (body, pips) = colour.map_or((super::theme::CREAM, super::theme::ACCENT), |colour| {
        (super::theme::fill(colour), super::theme::on_fill(colour))
    });
    Sprite("die").paint_with(painter, centre, size, angle, body);
    let faces = ["die-1", "die-2", "die-3", "die-4", "die-5", "die-6"];
    Sprite(faces[usize::from(face.clamp(1, 6)) - 1]).paint_with(painter, centre, size, angle, pips);
}

pub(super) fn icon() -> Option<egui::IconData> {
    let image = image::load_from_memory(Sprite("icon").bytes()?).ok()?.into_rgba8();
    Some(egui::IconData { width: image.width(), height: image.height(), rgba: image.into_raw() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_item_and_plane_has_its_picture() {
        let tiles = Picture::ALL.iter().copied().map(Sprite::tile);
        for sprite in
            tiles.chain(Item::ALL.iter().copied().map(Sprite::item)).chain(Colour::FOUR.map(Sprite::plane))
        {
            assert!(image::load_from_memory(sprite.bytes().unwrap()).is_ok(), "{sprite:?}");
        }
    }
}
