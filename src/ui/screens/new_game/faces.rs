//! The household's faces in a row, with a robot. A tap seats or unseats one.

use super::Sheet;
use crate::household::{Candidate, CrewChange, Newcomer, Owner, Setup, SetupChange};
use crate::picture::{Face, Mood, Sprite};
use crate::present::Hangar;
use crate::text::say;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::screens::Door;
use crate::ui::widgets::button::{Tone, ToyButton, paint_key};
use crate::ui::widgets::deck_picker;
use crate::ui::widgets::strips::GAP;
use crate::ui::widgets::words::{Words, line_height};
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Id, Painter, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};

/// With more faces than fit at this width, the row scrolls.
const LEAST_WIDTH: f32 = 58.0;
/// The height of the key under a face.
const HANGAR_KEY: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, sheet: Sheet<'_>, room: Rect) {
    let Sheet { frame, setup, .. } = sheet;
    let roster = setup.roster();
    let fitting = (room.width() + GAP) / roster.len() as f32 - GAP;
    let size = vec2(
        fitting.clamp(LEAST_WIDTH, room.height() * 1.05),
        room.height() - if fitting < LEAST_WIDTH { 12.0 } else { 0.0 },
    );
    widgets::within(ui, room, "faces", |ui| {
        ScrollArea::horizontal().show(ui, |ui| {
            widgets::following_focus(ui, |ui| {
                let (_, row) =
                    ui.allocate_space(vec2((size.x + GAP) * roster.len() as f32 - GAP - 0.5, size.y));
                for (index, candidate) in roster.iter().enumerate() {
                    let mut rect =
                        Rect::from_min_size(row.min + vec2((size.x + GAP) * index as f32, 0.0), size);
                    if let Some(owner) = candidate.owner {
                        widgets::note_face(ui, rect, owner);
                        if sheet.is_roomy {
                            hangar_key(ui, sheet, rect.with_min_y(rect.bottom() - HANGAR_KEY), owner);
                            rect.max.y -= HANGAR_KEY + 2.0;
                        }
                    }
                    if key(ui, sheet, rect, Id::unique(("face", index)), candidate) {
                        frame.send(match candidate.in_crew.filter(|_| !candidate.name.is_empty()) {
                            Some((seat, place)) => SetupChange::Crews(CrewChange::Remove(seat, place)),
                            None => candidate.seat.map_or_else(SetupChange::Sit, SetupChange::Stand),
                        });
                    }
                }
            })
        })
    });
}

fn name_of(frame: ThisFrame<'_>, setup: &Setup, candidate: &Candidate) -> String {
    match candidate.face {
        _ if !candidate.name.is_empty() => candidate.name.clone(),
        _ if let Some((seat, _)) = candidate.in_crew => {
            say!(frame.language, "crews-of", count = setup.crew(seat).len())
        }
        _ if candidate.seat == Err(Newcomer::Guest) => frame.say("setup-one-more"),
        Face::Person(pilot) => frame.say(&format!("pilot-{pilot}")),
        Face::Robot(_) => frame.say("setup-robot"),
    }
}

fn hangar_key(ui: &Ui, Sheet { frame, view, .. }: Sheet<'_>, rect: Rect, owner: Owner) {
    let Some(hangar) = Hangar::of(view, owner, frame.language) else { return };
    let (picture, tone) = match hangar.collection.wrapped().next() {
        Some(_) => (Sprite::gift(), Tone::Lit),
        None => (Sprite::HANGAR, Tone::Plain),
    };
    let key = ToyButton::new(picture, frame.say("hangar-title")).labelled(hangar.title()).tone(tone);
    if key.text_size(text::NOTE).show(ui, rect) {
        frame.send(Command::OpenHangar(owner, Door::Wardrobe));
    }
}

fn key(
    ui: &Ui,
    Sheet { frame, view, setup, .. }: Sheet<'_>,
    rect: Rect,
    id: Id,
    candidate: &Candidate,
) -> bool {
    let (painter, name, colour) = (ui.painter(), name_of(frame, setup, candidate), candidate.colour);
    let place = candidate.in_crew.or(candidate.seat.ok().map(|seat| (seat, 0)));
    let is_seated = place.is_some();
    let is_asked = setup.asks().is_on() && matches!(candidate.face, Face::Person(_));
    let deck = place.filter(|_| is_asked).map(|(seat, place)| deck_picker::picture(&setup.deck(seat, place)));
    let is_on_phone = match candidate.seat {
        Ok(seat) => frame.phones.has(&setup.sitters()[seat], colour),
        Err(_) => candidate.person.is_some_and(|id| frame.phones.people.contains(&id)),
    };
    let marks = [
        (candidate.needs.is_little, Sprite::PRESET_LITTLE, "setup-little"),
        (is_on_phone, Sprite::PHONE, "phones-here"),
        (candidate.in_crew.is_some(), Sprite::CREW, "setup-tab-crews"),
    ];
    let marks = marks.into_iter().filter(|&(has, ..)| has);
    let response = widgets::hotspot(ui, rect, id, true, &name);
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_toggled(is_seated.into());
        node.set_description(frame.language.all(marks.clone().map(|(.., key)| frame.say(key))));
    });

    let top = paint_key(
        painter,
        rect,
        if is_seated { theme::ground(colour) } else { theme::PAPER },
        Some(&response),
    );
    let name_size = if rect.height() >= 100.0 { text::NAME } else { text::FINE };
    let (picture, words) = top.shrink(4.0).split_top_bottom_at_y(top.bottom() - line_height(name_size) - 3.0);
    let (centre, size) = (picture.center() + vec2(0.0, 1.0), picture.size().min_elem() - 2.0);
    if is_seated {
        painter.rect_stroke(top, 16, Stroke::new(line::BOLD, theme::CARD), StrokeKind::Inside);
        painter.circle_filled(centre, size / 2.0, theme::CARD);
    }
    let portrait = candidate.face.dressed(
        view.household().outfit(candidate.owner),
        colour,
        if is_seated { Mood::Glad } else { Mood::Calm },
    );
    let is_nobody_yet = candidate.seat == Err(Newcomer::Guest);
    portrait
        .at(centre, size * if is_seated { 0.92 } else { 0.78 })
        .faded(if is_nobody_yet { 0.4 } else { 1.0 })
        .paint(painter);
    let ink = if is_seated { theme::on_ground(colour) } else { theme::SOFT_INK };
    Words::new(name, bold(name_size)).colour(ink).centred().paint(painter, words);
    paint_marks(painter, top, is_seated, is_nobody_yet, marks.map(|(_, picture, _)| picture));
    if let Some(deck) = deck {
        deck.paint(painter, centre + Vec2::splat(size * 0.38), size * 0.4);
    }
    response.clicked()
}

fn paint_marks(
    painter: &Painter,
    top: Rect,
    is_seated: bool,
    is_nobody_yet: bool,
    marks: impl Iterator<Item = Sprite>,
) {
    let size = (top.size().min_elem() * 0.27).max(18.0);
    let corner = top.right_top() + vec2(-0.62, 0.62) * size;
    if is_nobody_yet {
        Sprite::ADD.paint(painter, corner, size * 1.1);
    } else {
        widgets::tick(painter, corner, size * 0.42, is_seated);
    }
    for (index, mark) in marks.enumerate() {
        mark.paint(painter, top.left_top() + Vec2::splat(size * 0.62) + vec2(0.0, size * index as f32), size);
    }
}
