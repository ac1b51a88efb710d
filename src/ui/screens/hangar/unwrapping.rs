//! A present is opened: the box shakes, its lid flies off, and out comes what was in it.

use super::stage;
use crate::audio::sound;
use crate::household::HangarChange;
use crate::picture::{Kind, Present, Rgb, Sprite};
use crate::present::{Cue, Hangar, Keepsake};
use crate::referee::HouseholdIntent;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::screens::is_escaped;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::postcards::SKY_SHAPE;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::emath::easing::{back_out, cubic_out, sin_in_out};
use eframe::egui::{Id, Key, Painter, Pos2, Rect, Stroke, Ui, Vec2, remap_clamp, vec2};
use std::f32::consts::TAU;

/// In seconds from the tap: when the lid comes off, when the keys come, and when all is still.
const POP: f32 = 0.75;
const KEYS: f32 = 1.4;
const STILL: f32 = 3.2;

pub(super) enum Leave {
    Done,
    ToHangar,
}

pub(super) struct Unwrapping {
    present: Present,
    began: f64,
    has_keys: bool,
    /// For the voice.
    pub line: Option<String>,
}

impl Unwrapping {
    pub fn begin(frame: ThisFrame<'_>, present: Present, loudness: f32) -> Self {
        sound::play(Cue::Unwrap, loudness);
        Self { present, began: frame.now, has_keys: false, line: None }
    }

    pub fn stage(&self) -> (Present, bool) {
        (self.present, self.has_keys)
    }

    /// `is_alone`: the hangar is not open behind it.
    pub fn show(
        &mut self,
        ui: &Ui,
        frame: ThisFrame<'_>,
        card: Rect,
        hangar: &Hangar<'_>,
        is_alone: bool,
    ) -> Option<Leave> {
        let Some(unwrapped) = hangar.unwrapped(self.present) else { return Some(Leave::Done) };
        let age = if frame.reduced_motion { STILL } else { ((frame.now - self.began) as f32).min(STILL) };
        if age < STILL {
            ui.ctx().request_repaint();
        }
        let (painter, is_roomy) = (&ui.painter().with_clip_rect(card.expand(6.0)), card.height() >= 480.0);
        widgets::card(painter, card, theme::CARD, Stroke::NONE);
        Sprite::TOUR_SKY.paint_across(painter, card.shrink(line::FRAME), SKY_SHAPE, widgets::CARD_RADIUS);
        let mut room = card.shrink(if is_roomy { 18.0 } else { 8.0 });
        let for_keys = room.take_bottom(if is_roomy { 72.0 } else { 44.0 });
        let for_name = room.take_top(if is_roomy { 62.0 } else { 38.0 });
        let is_wide = room.width() >= room.height();
        let for_extras = if is_wide {
            room.take_right(room.width() * 0.27)
        } else {
            room.take_bottom(room.height() * 0.25)
        };
        let for_pilot = room.take_left(if is_wide { for_extras.width() } else { room.width() * 0.38 });
        let prize = Some(unwrapped.keepsake.picture).filter(|_| self.present.kind() != Kind::Trail);
        paint_box(&painter.with_clip_rect(card.shrink(line::FRAME)), room, prize, age);
        if self.present.kind() == Kind::Trail {
            paint_loop(painter, room, unwrapped.outfit.plane(hangar.colour), self.present.motif(), age);
        }

        let grown = back_out(remap_clamp(age, KEYS - 0.3..=KEYS + 0.1, 0.0..=1.0));
        let outfit = if age < KEYS { hangar.collection.outfit } else { unwrapped.outfit };
        let size = (for_pilot.width() * 0.62).min(for_pilot.height() * 0.6);
        let foot = for_pilot.center() + vec2(0.0, size * 0.7);
        painter.circle_filled(foot - vec2(0.0, size * 0.62), size * 0.8, theme::CARD.gamma_multiply(0.55));
        stage::paint_pilot(painter, foot, size, hangar, outfit);
        if grown > 0.0 {
            let first = widgets::next_shape(ui);
            name(ui, for_name, &unwrapped.keepsake.name, is_roomy);
            widgets::scale_since(ui, first, for_name.center(), grown);
            extras(ui, for_extras, &unwrapped.extras, age);
        }
        if age < KEYS {
            return is_escaped(ui, frame).then_some(Leave::Done);
        }
        if !std::mem::replace(&mut self.has_keys, true) {
            // Until it has been seen, it stays in its box.
            frame.send(HouseholdIntent::Hangar(hangar.owner, HangarChange::Unwrap(self.present)));
            self.line = Some(unwrapped.spoken(frame.language));
        }
        self.keys(ui, frame, for_keys, hangar, is_alone)
    }

    fn keys(
        &self,
        ui: &Ui,
        frame: ThisFrame<'_>,
        room: Rect,
        hangar: &Hangar<'_>,
        is_alone: bool,
    ) -> Option<Leave> {
        let size = if room.height() >= 60.0 && room.width() >= 900.0 { text::BANNER } else { text::HEADING };
        let key = |picture: Sprite, words: &str| ToyButton::new(picture, frame.say(words)).text_size(size);
        let row = Rect::from_center_size(room.center(), vec2(room.width().min(960.0), room.height()));
        let wear = key(self.present.picture(hangar.colour), "hangar-wear").tone(Tone::Go);
        let is_entered = ui.memory(|memory| memory.focused().is_none()) && frame.pressed(ui, Key::Enter);
        if wear.show(ui, row.column(1, 3, GAP)) || is_entered {
            frame.send(HouseholdIntent::Hangar(hangar.owner, HangarChange::Wear(self.present)));
            return Some(Leave::Done);
        }
        let is_kept =
            key(Sprite::BOX, "hangar-later").show(ui, row.column(0, 3, GAP)) | is_escaped(ui, frame);
        let goes_in = is_alone && key(Sprite::HANGAR, "hangar-title").show(ui, row.column(2, 3, GAP));
        is_kept.then_some(Leave::Done).or(goes_in.then_some(Leave::ToHangar))
    }
}

fn name(ui: &Ui, room: Rect, name: &str, is_roomy: bool) {
    let words = Words::new(name.to_owned(), bold(if is_roomy { text::GIANT } else { text::TITLE })).centred();
    let plate = Rect::from_center_size(
        room.center(),
        vec2((words.width(ui.painter()) + 64.0).min(room.width()), room.height()),
    );
    widgets::card(ui.painter(), plate, theme::SUNNY, Stroke::new(line::THICK, theme::CARD));
    widgets::announce(ui.ctx(), words.caption(ui, plate, "present").id);
}

/// One after another, each over its name.
fn extras(ui: &Ui, room: Rect, extras: &[Keepsake], age: f32) {
    let is_column = room.height() > room.width() * 0.6;
    let count = extras.len() as f32;
    let cell = if is_column {
        vec2(room.width(), (room.height() / count).min(room.width()))
    } else {
        vec2(room.width() / count, room.height())
    };
    for (index, Keepsake { picture, name }) in extras.iter().enumerate() {
        let along = if is_column { Vec2::Y } else { Vec2::X } * (index as f32 - (count - 1.0) / 2.0);
        let (whole, start) =
            (Rect::from_center_size(room.center() + along * cell, cell), KEYS + 0.25 * index as f32);
        let (mut rect, grown) =
            (whole.shrink(3.0), back_out(remap_clamp(age, start..=start + 0.35, 0.0..=1.0)));
        let words = rect.take_bottom(if cell.y >= 110.0 { 54.0 } else { 22.0 });
        let size = rect.width().min(rect.height() * if picture.is_postcard() { 1.45 } else { 1.1 });
        picture
            .at(rect.center() + vec2(0.0, GAP), size)
            .stretched(Vec2::splat(grown))
            .turned(0.05)
            .paint(ui.painter());
        let font = bold(if cell.y >= 110.0 { text::HEADING } else { text::FINE });
        let (caption, mut painter) = (Words::new(name.clone(), font).centred(), ui.painter().clone());
        let plate =
            vec2(caption.width(&painter) + 24.0, caption.height(&painter, words.width() - 12.0) + 8.0)
                .min(words.size());
        painter.multiply_opacity(grown.min(1.0));
        painter.rect_filled(Rect::from_center_size(words.center(), plate), 12, theme::PAPER);
        caption.paint(&painter, words.shrink2(vec2(6.0, 0.0)));
        widgets::described(ui, whole, Id::unique(("extra", index)), name);
    }
}

fn paint_box(painter: &Painter, room: Rect, prize: Option<Sprite>, age: f32) {
    const SPARKLES: u8 = 22;
    let (size, during) =
        (room.size().min_elem() * 0.72, |from: f32, to: f32| remap_clamp(age, from..=to, 0.0..=1.0));
    let (centre, out, burst) =
        (room.center(), back_out(during(POP, POP + 0.55)), cubic_out(during(POP, STILL - 0.6)));
    let at = |sprite: Sprite, x: f32, y: f32| sprite.at(centre + vec2(x, y) * size, size);
    at(Sprite::RAYS, 0.0, 0.0)
        .stretched(Vec2::splat(1.4 + 2.2 * out))
        .turned(cubic_out(age / STILL))
        .paint(painter);
    let (shaking, gone) = (during(0.0, POP), during(POP, POP + 0.5));
    let rocking = (age * 34.0).sin() * 0.13 * shaking * f32::from(age < POP);
    let squash = vec2(1.0, 1.0) + vec2(0.12, -0.14) * during(POP - 0.2, POP) * f32::from(age < POP);
    if let Some(prize) = prize {
        at(prize, 0.0, 0.2 * (1.0 - out)).stretched(Vec2::splat(1.1 * out)).paint(painter);
    }
    at(Sprite::BOX, 0.0, 2.4 * during(POP + 0.15, POP + 0.7).powi(2))
        .stretched(squash)
        .turned(rocking)
        .paint(painter);
    at(Sprite::BOX_LID, 1.2 * gone, -2.4 * gone)
        .stretched(squash)
        .turned(rocking + 1.6 * gone)
        .paint(painter);
    for index in (0..SPARKLES).filter(|_| age > POP) {
        let (turn, reach) = (f32::from(index) / f32::from(SPARKLES), 0.72 + f32::from(index * 7 % 5) * 0.11);
        let point: Pos2 = centre + Vec2::angled(TAU * turn) * vec2(1.0, 0.72) * size * reach * burst;
        let tint = [Rgb::SUNNY, Rgb::WHITE, Rgb::PINK, Rgb::WATER][usize::from(index % 4)];
        let swell = Vec2::splat(0.5 + f32::from(index % 3) * 0.3);
        Sprite::SPARKLE
            .at(point, size * 0.13)
            .stretched(swell)
            .turned(burst * 3.0 + turn)
            .tinted(tint)
            .paint(painter);
    }
}

/// A trail is shown as it is used: their own plane flies out of the box, and lays it in a loop.
fn paint_loop(painter: &Painter, room: Rect, plane: Sprite, scrap: Sprite, age: f32) {
    const SCRAPS: u8 = 15;
    let (size, flown) = (room.size().min_elem(), sin_in_out(remap_clamp(age, POP..=STILL - 0.7, 0.0..=1.0)));
    let way = |part: f32| {
        room.center()
            + (vec2(0.0, 0.07) + Vec2::angled(TAU * (1.3 * part - 0.52)) * vec2(0.46, 0.34) * part.sqrt())
                * size
    };
    for index in 1..=SCRAPS {
        let part = 0.9 * f32::from(index) / f32::from(SCRAPS);
        let grown = back_out(remap_clamp(flown - part, 0.0..=0.06, 0.0..=1.0)) * (0.5 + 0.55 * part);
        scrap
            .at(way(part), size * 0.19)
            .stretched(Vec2::splat(grown))
            .turned((part * 40.0).sin() * 0.3)
            .paint(painter);
    }
    let (heading, grown) = ((way(flown + 0.01) - way(flown)).angle(), (flown * 8.0).min(1.0));
    plane.at(way(flown), size * 0.34).stretched(Vec2::splat(grown)).turned(heading).paint(painter);
}
