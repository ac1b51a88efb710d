//! Paints a board without its pieces. What never moves is drawn once, into a texture.

use super::marks;
use super::sprites::{self, WHOLE};
use super::theme::{self, bold};
use crate::picture::{BoardMap, Contrast, Form, Landmark, Look, PlacedToy};
use crate::present::{CloseUp, Mark};
use crate::rules::{Colour, Draft, Step};
use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::RectShape;
use eframe::egui::{
    Align2, Color32, ColorImage, Context, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Vec2, vec2,
};
use egui_extras::image::load_svg_bytes_with_size;

/// While the window is resized or tiles are painted, the old texture serves until things keep still.
const SETTLE_SECONDS: f64 = 0.12;
/// The width of the raised edge, which lies outside the map's frame.
pub(in crate::ui) const RIM: f32 = 5.0;

/// Everything that the texture depends on.
struct Order {
    form: Form,
    room: Rect,
    board: Draft,
    contrast: Contrast,
    pixels_per_point: f32,
}

impl Order {
    fn map(&self) -> BoardMap {
        BoardMap::new(self.form, self.board.shape, self.room)
    }

    fn draw(&self, ctx: &Context, map: &BoardMap) -> ColorImage {
        const LONGEST_SIDE: f32 = 4096.0;
        let longest = LONGEST_SIDE.min(ctx.input(|input| input.max_texture_side) as f32);
        let scale = self.pixels_per_point.min(longest / map.frame.size().max_elem());
        let size = (map.frame.size() * scale).round();
        let (svg, size) =
            (map.svg(&self.board, self.contrast), sprites::exactly(size.x as u32, size.y as u32));
        load_svg_bytes_with_size(svg.as_bytes(), size, &Default::default())
            .unwrap_or_else(|_| self.plain_ground())
    }

    fn plain_ground(&self) -> ColorImage {
        ColorImage::filled([1, 1], theme::rgb(Look::of(&self.board).rim))
    }
}

pub(in crate::ui) struct FittedBoard {
    order: Order,
    pub map: BoardMap,
    pub look: &'static Look,
    landmarks: Vec<Landmark>,
    numbered: Vec<Step>,
    pub toys: Vec<PlacedToy>,
    texture: TextureHandle,
    redraw_at: Option<f64>,
}

/// Keeps a board's picture from frame to frame.
#[derive(Default)]
pub(in crate::ui) struct BoardPicture(Option<FittedBoard>);

impl BoardPicture {
    pub fn fit(&mut self, ctx: &Context, form: Form, room: Rect, board: &Draft) -> &FittedBoard {
        let (contrast, pixels_per_point) = (theme::contrast(ctx), ctx.pixels_per_point());
        let now = ctx.input(|input| input.time);
        let is_current = |order: &Order| {
            (order.form, order.room, &order.board, order.contrast, order.pixels_per_point)
                == (form, room, board, contrast, pixels_per_point)
        };
        let mut fitted = match self.0.take() {
            Some(old) if is_current(&old.order) => old,
            old => FittedBoard::new(
                ctx,
                Order { form, room, board: board.clone(), contrast, pixels_per_point },
                old,
                now,
            ),
        };
        if fitted.redraw_at.take_if(|at| now >= *at).is_some() {
            fitted.texture.set(fitted.order.draw(ctx, &fitted.map), TextureOptions::LINEAR);
        }
        if let Some(at) = fitted.redraw_at {
            ctx.request_repaint_after_secs((at - now) as f32);
        }
        self.0.insert(fitted)
    }

    /// Small, wherever it has been scrolled to.
    pub fn thumbnail(&mut self, painter: &Painter, form: Form, room: Rect, board: &Draft) {
        let at_origin = Rect::from_min_size(Default::default(), room.size().round());
        self.fit(painter.ctx(), form, at_origin, board).paint_picture(
            painter,
            room.min.to_vec2(),
            8.0,
            |_| 0.0,
        );
    }
}

impl FittedBoard {
    fn new(ctx: &Context, order: Order, old: Option<Self>, now: f64) -> Self {
        let (map, look) = (order.map(), Look::of(&order.board));
        let is_alike = |old: &Self| {
            (old.order.form, old.order.board.shape, old.look) == (order.form, order.board.shape, look)
        };
        let (texture, redraw_at) = match old.filter(is_alike) {
            Some(old) => (old.texture, Some(now + SETTLE_SECONDS)),
            // The window opens sooner if its scenery comes a frame later.
            None if ctx.cumulative_frame_nr() == 0 => {
                (ctx.load_texture("board", order.plain_ground(), TextureOptions::LINEAR), Some(now.next_up()))
            }
            None => (ctx.load_texture("board", order.draw(ctx, &map), TextureOptions::LINEAR), None),
        };
        let numbered = map.plain_steps(&order.board).filter(|&step| map.is_numbered(step)).collect();
        Self {
            toys: map.toys(&order.board),
            landmarks: map.landmarks(&order.board),
            numbered,
            order,
            map,
            look,
            texture,
            redraw_at,
        }
    }

    pub fn paint(&self, painter: &Painter) {
        self.paint_playing(painter, |_| 0.0);
    }

    /// `progress` is how far the toy with that index has played, from 0 to 1.
    pub fn paint_playing(&self, painter: &Painter, progress: impl Fn(usize) -> f32) {
        let radius = if self.map.form == Form::Cross { 8.0 } else { 16.0 };
        let (rim, colour) = (self.map.frame.expand(RIM), theme::rgb(self.look.rim));
        // Outlines and not fills: without a graphics card, every hidden pixel costs time.
        let edge = |drop: f32, colour: Color32| {
            let stroke = Stroke::new(RIM + 2.0, colour);
            painter.rect_stroke(rim.translate(vec2(0.0, drop)), radius + RIM, stroke, StrokeKind::Inside);
        };
        edge(6.0, theme::SHADOW);
        edge(3.0, colour.lerp_to_gamma(theme::INK, 0.35));
        edge(0.0, colour);
        self.paint_picture(painter, Vec2::ZERO, radius, progress);
        let ink = theme::soft_ink(painter.ctx());
        let font = bold((self.map.cell * 0.22 + 7.5).round());
        for &step in &self.numbered {
            let centre = self.map.centre(Colour::Red, step) - vec2(0.0, self.map.cell * 0.04);
            painter.text(centre, Align2::CENTER_CENTER, step + 1, font.clone(), ink);
        }
    }

    /// Fills `rect` with the board round `focus`, made pale, and marks on it.
    pub fn paint_close_up(&self, painter: &Painter, rect: Rect, close_up: &CloseUp) {
        let (focus, frame) = (close_up.focus, self.map.frame);
        let scale = rect.size().min_elem() / focus.width();
        let onto_card = TSTransform::new(rect.center().to_vec2() - focus.center().to_vec2() * scale, scale);
        let painter = painter.with_clip_rect(rect);
        painter.image(self.texture.id(), onto_card * frame, WHOLE, Color32::WHITE.gamma_multiply(0.6));
        let marks: Vec<Mark> = close_up.marks.iter().map(|mark| mark.transformed(onto_card)).collect();
        marks::paint(&painter, &marks);
    }

    /// One cell, lifted off the board and turned.
    pub fn paint_part(&self, painter: &Painter, part: Rect, angle: f32) {
        let (frame, lifted) = (self.map.frame, part.expand(part.width() * 0.12));
        let within = |point: Pos2| ((point - frame.min) / frame.size()).to_pos2();
        let texture = Rect::from_min_max(within(part.min), within(part.max));
        painter.add(RectShape::filled(lifted.expand(2.5), 8, theme::SOFT_INK).with_angle(angle));
        painter.add(
            RectShape::filled(lifted, 6, Color32::WHITE)
                .with_texture(self.texture.id(), texture)
                .with_angle(angle),
        );
        for landmark in self.landmarks.iter().filter(|landmark| part.contains(landmark.centre)) {
            landmark
                .sprite
                .at(landmark.centre, landmark.size * 1.2)
                .facing(landmark.facing)
                .turned(angle)
                .paint(painter);
        }
    }

    fn paint_picture(&self, painter: &Painter, offset: Vec2, radius: f32, progress: impl Fn(usize) -> f32) {
        let frame = RectShape::filled(self.map.frame.translate(offset), radius, Color32::WHITE);
        painter.add(frame.with_texture(self.texture.id(), WHOLE));
        // The first frame has no scenery, so that the window opens sooner.
        for (index, toy) in self.toys.iter().enumerate().filter(|_| painter.ctx().cumulative_frame_nr() > 0) {
            let parts = PlacedToy { centre: toy.centre + offset, ..*toy }.stamps(progress(index));
            parts.filter(|part| part.opacity > 0.0).for_each(|part| part.paint(painter));
        }
        for &Landmark { sprite, centre, size, facing, .. } in &self.landmarks {
            if facing.x > 0.99 {
                sprite.paint(painter, centre + offset, size);
            } else {
                sprite.at(centre + offset, size).facing(facing).paint(painter);
            }
        }
    }
}
