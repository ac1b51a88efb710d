//! Cuts the round face of someone's own pilot out of a picture.

use crate::error::Result;
use crate::household::{HangarChange, Owner};
use crate::picture::Sprite;
use crate::present::Hangar;
use crate::referee::{HouseholdIntent, View};
use crate::ui::paint::sizes::line;
use crate::ui::paint::{sprites, theme};
use crate::ui::platform::job::Job;
use crate::ui::platform::photo;
use crate::ui::widgets::picture_key::{self, Offer, PictureKey};
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{
    Color32, ColorImage, Context, CursorIcon, Id, Pos2, Rect, Sense, Stroke, TextureHandle, TextureOptions,
    Ui, Vec2, vec2,
};
use image::RgbImage;
use std::path::PathBuf;

const MOST_ZOOM: f32 = 10.0;
const ZOOM_STEP: f32 = 1.25;

pub(in crate::ui) struct Crop {
    /// None until it is known whose face it is to be.
    owner: Option<Owner>,
    /// It is asked if the picture was not dropped on anyone.
    asks_whose: bool,
    reading: Option<Job<Result<RgbImage>>>,
    picture: Option<(RgbImage, TextureHandle)>,
    /// In the picture's pixels.
    square: Rect,
}

impl Crop {
    pub fn open(ctx: &Context, path: PathBuf, owner: Option<Owner>) -> Self {
        let reading = Some(Job::start(ctx, move || photo::read(&path)));
        Self { owner, asks_whose: owner.is_none(), reading, picture: None, square: Rect::NOTHING }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
        match Job::finish(&mut self.reading) {
            Some(Ok(picture)) => self.take(ui.ctx(), picture),
            Some(Err(error)) => {
                [Command::CloseDialog, Command::Fail(error)].into_iter().for_each(|it| frame.send(it))
            }
            None => {}
        }
        if self.asks_whose {
            self.ask_whose(ui, frame, view);
        }
        let Some((_, texture)) = &self.picture else {
            return widgets::paragraph(ui, frame.say("photo-reading"));
        };
        let (texture, size) = (texture.id(), texture.resolution_vec2());
        widgets::note(ui, frame.say("photo-how"));
        let beside_picture = if self.asks_whose { 300.0 } else { 210.0 };
        let height = (ui.ctx().content_rect().height() - beside_picture).clamp(150.0, 400.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let scale = self.follow_hand(ui, frame, room, size);
        let whole = Rect::from_min_size(room.center() - self.square.center().to_vec2() * scale, size * scale);
        let (painter, radius) = (ui.painter().with_clip_rect(room), self.square.width() * scale / 2.0);
        painter.rect_filled(room, 0, theme::CREAM);
        painter.image(texture, whole, sprites::WHOLE, Color32::WHITE);
        painter.circle_stroke(
            room.center(),
            radius,
            Stroke::new(room.width(), theme::INK.gamma_multiply(0.6)),
        );
        painter.circle_stroke(room.center(), radius, Stroke::new(line::THICK, theme::SUNNY));
    }

    fn take(&mut self, ctx: &Context, picture: RgbImage) {
        let size = [picture.width(), picture.height()].map(|side| side as usize);
        let texture = ctx.load_texture("photo", ColorImage::from_rgb(size, &picture), TextureOptions::LINEAR);
        let size = texture.resolution_vec2();
        // A face is most often in the upper part of a tall picture.
        let corner = (size - Vec2::splat(size.min_elem())) * vec2(0.5, 0.25);
        self.square = Rect::from_min_size(corner.to_pos2(), Vec2::splat(size.min_elem()));
        self.picture = Some((picture, texture));
    }

    fn ask_whose(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
        let offered =
            view.household().people.iter().filter(|it| it.is_offered).map(|it| Owner::Person(it.id));
        let mut owners = view.setup().map_or_else(|| view.travellers(), |setup| setup.travellers());
        owners.extend(offered.filter(|owner| !owners.contains(owner)).collect::<Vec<_>>());
        let offers = owners
            .into_iter()
            .filter_map(|owner| Hangar::of(view, owner, frame.language))
            .map(|it| Offer::new(Some(it.owner), it.portrait(it.collection.outfit), it.name.clone()));
        widgets::heading(ui, frame.say("photo-whose"));
        self.owner =
            picture_key::pick(ui, &frame.say("photo-whose"), &self.owner, offers).unwrap_or(self.owner);
    }

    /// The picture is dragged, or moved by the arrow keys. Returns how many points each of its pixels takes.
    fn follow_hand(&mut self, ui: &Ui, frame: ThisFrame<'_>, room: Rect, size: Vec2) -> f32 {
        let response = ui.interact(room, Id::unique("crop"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        let scale = |square: Rect| room.height() * 0.88 / square.width();

        let (nudge, zoom) = ui.input(|input| {
            let wheel = if response.hovered() { input.smooth_scroll_delta().y / 300.0 } else { 0.0 };
            (
                widgets::arrows(|key| input.key_down(key) || input.key_pressed(key)) * 4.0,
                input.zoom_delta() * wheel.exp(),
            )
        });
        if nudge != Vec2::ZERO {
            ui.ctx().request_repaint();
        }
        widgets::described(ui, room.shrink(20.0), Id::unique("crop told"), &frame.say("photo-title"));
        self.square = self.square.translate(-(response.drag_delta() + nudge) / scale(self.square));
        self.zoom(zoom, size);
        scale(self.square)
    }

    /// The square stays within a picture of that `size`.
    fn zoom(&mut self, by: f32, size: Vec2) {
        let side =
            Vec2::splat((self.square.width() / by).clamp(size.min_elem() / MOST_ZOOM, size.min_elem()));
        let corner = (self.square.center() - side / 2.0).min((size - side).to_pos2()).max(Pos2::ZERO);
        self.square = Rect::from_min_size(corner, side);
    }

    pub fn buttons(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        if let Some((picture, texture)) = &self.picture {
            let (key, size) =
                (PictureKey::main(Sprite::CAMERA, frame.say("photo-use")), texture.resolution_vec2());
            let is_pressed = ui.add_enabled(self.owner.is_some(), key).clicked() || super::is_entered(ui);
            if let Some(owner) = self.owner.filter(|_| is_pressed) {
                frame.send(Command::CloseDialog);
                let change = photo::crop(picture, self.square).map(|jpeg| HangarChange::Photo(Some(jpeg)));
                frame.send(
                    change.map_or_else(Command::Fail, |change| HouseholdIntent::Hangar(owner, change).into()),
                );
            }
            for (picture, key, by) in [
                (Sprite::ZOOM_IN, "photo-nearer", ZOOM_STEP),
                (Sprite::ZOOM_OUT, "photo-further", 1.0 / ZOOM_STEP),
            ] {
                if ui.add(PictureKey::new(picture, frame.say(key))).clicked() {
                    self.zoom(by, size);
                }
            }
        }
        frame.button(ui, "cancel", Command::CloseDialog);
    }
}
