//! My hangar: what someone wears, their stickers, postcards, badges and album.

mod album;
mod stage;
mod stickers;
mod unwrapping;
mod wardrobe;

use super::{Screen, is_escaped};
use crate::household::{Owner, SetupChange, Snapshot};
use crate::picture::{Present, Sprite};
use crate::present::Hangar;
use crate::referee::View;
use crate::ui::paint::sizes::text;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::postcards::{PostcardLine, SKY_SHAPE};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Rect, Ui, vec2};
use unwrapping::{Leave, Unwrapping};

/// What the hangar is opened at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Door {
    Wardrobe,
    Stickers,
    Postcards,
    Badges,
    Album,
    /// Only to unwrap that.
    Present(Present),
}

pub(in crate::ui) struct HangarScreen {
    pub owner: Owner,
    /// The screen to go back to.
    pub behind: Screen,
    pub door: Door,
    unwrapping: Option<Unwrapping>,
    stickers: stickers::StickerPage,
    album: Vec<Snapshot>,
    /// When something was last put on, since the pilot hops for joy.
    dressed_at: f64,
}

impl HangarScreen {
    pub fn new(owner: Owner, door: Door, behind: Screen, album: Vec<Snapshot>) -> Self {
        let stickers = stickers::StickerPage::default();
        Self { owner, behind, door, unwrapping: None, stickers, album, dressed_at: f64::NEG_INFINITY }
    }

    /// It changes whenever other controls have taken the screen over.
    pub fn shown(&self) -> impl std::hash::Hash + std::fmt::Debug + use<> {
        (self.door, self.unwrapping.as_ref().map(Unwrapping::stage))
    }

    /// What the voice has to say, once.
    pub fn take_line(&mut self) -> Option<String> {
        self.unwrapping.as_mut()?.line.take()
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, mut room: Rect, view: View<'_>, loudness: f32) {
        let Some(hangar) = Hangar::of(view, self.owner, frame.language) else {
            return frame.send(Command::Back);
        };
        if let (Door::Present(present), None) = (self.door, &self.unwrapping) {
            self.unwrapping = Some(Unwrapping::begin(frame, present, loudness));
        }
        if let Some(unwrapping) = &mut self.unwrapping {
            let is_alone = matches!(self.door, Door::Present(_));
            match unwrapping.show(ui, frame, room, &hangar, is_alone) {
                Some(Leave::Done) if is_alone => frame.send(Command::Back),
                Some(_) => (self.door, self.unwrapping, self.dressed_at) = (Door::Wardrobe, None, frame.now),
                None => return,
            }
            return ui.ctx().request_repaint();
        }
        let is_roomy = room.height() >= 480.0;
        self.keys(ui, frame, room.take_bottom(if is_roomy { 58.0 } else { 42.0 }), &hangar);
        let for_stage = if room.width() >= room.height() {
            room.take_left((room.width() * 0.33).min(room.height()))
        } else {
            room.take_top(room.height() * 0.4)
        };
        if let Some(present) = stage::show(ui, frame, for_stage, &hangar, frame.now - self.dressed_at) {
            self.unwrapping = Some(Unwrapping::begin(frame, present, loudness));
        }
        widgets::plain_card(ui.painter(), room);
        let inside = room.shrink(10.0);
        match self.door {
            Door::Wardrobe | Door::Present(_) => {
                if widgets::scrolling(ui, inside, "wardrobe", |ui| {
                    wardrobe::show(ui, frame, inside.size(), &hangar)
                }) {
                    self.dressed_at = frame.now;
                }
            }
            Door::Stickers => self.stickers.show(ui, frame, inside, &hangar),
            Door::Postcards => self.postcards(ui, frame, inside, &hangar),
            Door::Badges => widgets::scrolling(ui, inside, "badges", |ui| {
                widgets::badges::show(ui, frame, &hangar.badges())
            }),
            Door::Album => {
                widgets::scrolling(ui, inside, "album", |ui| album::show(ui, frame, view, &self.album))
            }
        }
    }

    fn keys(&mut self, ui: &Ui, frame: ThisFrame<'_>, mut room: Rect, hangar: &Hangar<'_>) {
        let size =
            if room.height() >= 50.0 && room.width() >= 1000.0 { text::HEADLINE } else { text::HEADING };
        let back = ToyButton::new(Sprite::PLAY, frame.say("hangar-done")).tone(Tone::Go).text_size(size);
        let for_back = room.take_right((room.width() * 0.2).max(back.width(ui.painter()) + 4.0));
        let doors = [
            (true, Door::Wardrobe, Sprite::HANGER, "hangar-wardrobe"),
            (true, Door::Stickers, Sprite::STICKER_PAGE, "hangar-stickers"),
            (true, Door::Postcards, Sprite::POSTCARD, "hangar-postcards"),
            (matches!(self.owner, Owner::Person(_)), Door::Badges, Sprite::TROPHY, "hangar-badges"),
            (hangar.collection.is_complete(), Door::Album, Sprite::ALBUM, "hangar-album"),
        ];
        let doors: Vec<_> = doors.into_iter().filter(|&(is_there, ..)| is_there).collect();
        for (index, &(_, door, picture, key)) in doors.iter().enumerate() {
            let is_open = self.door == door;
            let key = ToyButton::new(picture, frame.say(key)).text_size(size).switch(is_open);
            if key
                .tone(if is_open { Tone::Lit } else { Tone::Plain })
                .show(ui, room.column(index, doors.len(), GAP))
            {
                self.door = door;
            }
        }
        if back.show(ui, for_back) | is_escaped(ui, frame) {
            frame.send(Command::Back);
        }
    }

    /// A tap on a stop that is open sets it up.
    fn postcards(&self, ui: &Ui, frame: ThisFrame<'_>, room: Rect, hangar: &Hangar<'_>) {
        Sprite::TOUR_SKY.paint_across(ui.painter(), room, SKY_SHAPE, 10.0);
        let (postcards, plane) = (hangar.postcards(), hangar.collection.outfit.plane(hangar.colour));
        let line = |columns: usize| PostcardLine { postcards: &postcards, columns, chosen: None, plane };
        let line = if line(3).height(room.width()) * 0.8 <= room.height() { line(3) } else { line(4) };
        let width = room.width() * (room.height() / line.height(room.width()) - 0.05).min(1.0);
        if let Some(postcard) =
            line.show(ui, frame, Rect::from_center_size(room.center(), vec2(width, line.height(width))))
        {
            if let Some(why) = &postcard.hindrance {
                return frame.send(Command::Notify(why.clone()));
            }
            frame.send(Command::OpenNewGame);
            frame.send(SetupChange::Board(Box::new(postcard.stop.board().clone())));
        }
    }
}
