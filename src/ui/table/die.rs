//! The die, its ring and its caption; or six faces, when the table rolls a real one.

use super::TableView;
use crate::engine::{Action, Event};
use crate::game::Decision;
use crate::referee::Awaited;
use crate::rules::Colour;
use crate::text::say;
use crate::ui::art::paint_die;
use crate::ui::theme::{self, regular};
use crate::ui::widgets;
use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Align2, Id, Key, Modifiers, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::{PI, TAU};

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    let entering = table.roller().filter(|_| table.game.has_real_die());
    match entering {
        Some(colour) => faces(ui, table, colour),
        None => die(ui, table),
    }
    let (colour, key) = match (&table.awaited, table.roller()) {
        (_, Some(colour)) => (colour, if entering.is_some() { "die-enter" } else { "die-click" }),
        (Some(Awaited::Computer(colour) | Awaited::Peer(colour)), _) => (*colour, "die-wait"),
        _ => return,
    };
    let (bubble, die) = (table.layout.caption, table.layout.die);
    let (tip, direction) = if bubble.bottom() <= die.top() {
        (bubble.center_bottom(), Vec2::DOWN)
    } else {
        (bubble.right_center(), Vec2::RIGHT)
    };
    widgets::arrow_head(ui.painter(), tip + direction * 2.0, direction, 7.0, theme::fill(colour));
    ui.painter().rect(
        bubble,
        12,
        theme::pale(colour),
        Stroke::new(2.0, theme::fill(colour)),
        StrokeKind::Inside,
    );
    let (top, bottom) = bubble.shrink2(vec2(6.0, 3.0)).split_top_bottom_at_fraction(0.5);
    widgets::fitted(
        ui.painter(),
        top,
        Align2::CENTER_CENTER,
        &table.narrator().who(colour).into(),
        regular(16.0),
        theme::INK,
    );
    widgets::fitted(
        ui.painter(),
        bottom,
        Align2::CENTER_CENTER,
        &table.frame.say(key).into(),
        regular(16.0),
        theme::INK,
    );
}

fn die(ui: &Ui, table: &TableView<'_>) {
    let (rect, painter, id) = (table.layout.die, ui.painter(), Id::unique("die"));
    let ready = table.roller().is_some() && table.open_since.is_some();
    // Space belongs to another control while that one has the keyboard.
    let is_mine = ui.memory(|memory| memory.focused().is_none_or(|focused| focused == id));
    let space = ready && is_mine && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space));
    let response = widgets::hotspot(ui, rect.expand(8.0), id, ready, &table.frame.say("roll-die"));
    if ready && (space || response.clicked()) {
        table.play(Decision::Roll);
    }
    if let Some(turn) = table.timeline.visible.turn {
        let pulse = if ready { table.pulse(ui) } else { 0.0 };
        let ring = rect.expand(5.0);
        painter.rect_filled(
            ring.expand(3.0 + 6.0 * pulse),
            30,
            theme::fill(turn).gamma_multiply(if ready { 0.3 } else { 0.0 }),
        );
        painter.rect(ring, 24, theme::CARD, Stroke::new(3.5, theme::fill(turn)), StrokeKind::Middle);
    }
    let size = rect.width() * if ready && response.hovered() { 1.0 } else { 0.96 };
    match table.timeline.beat.map(|beat| (beat.event, beat.progress)) {
        Some((Event::Rolled { colour, face, remote }, progress))
            if !remote && !table.frame.reduced_motion =>
        {
            let part = cubic_out(progress);
            let flips_left = ((1.0 - part) * 7.0) as u8;
            let bounce = (progress * 2.0 * PI).sin().abs() * (1.0 - progress);
            let showing = (face + flips_left * 5 - 1) % 6 + 1;
            paint_die(
                painter,
                rect.center() - vec2(0.0, 26.0 * bounce),
                size * (1.0 - 0.15 * bounce),
                part * TAU,
                Some(colour),
                showing,
            );
        }
        Some((Event::Rolled { colour, face, .. }, _)) => {
            paint_die(painter, rect.center(), size, 0.0, Some(colour), face)
        }
        _ => {
            let (colour, face) = table.timeline.last_roll.unzip();
            paint_die(painter, rect.center(), size, 0.0, colour, face.unwrap_or(5));
        }
    }
}

fn faces(ui: &Ui, table: &TableView<'_>, colour: Colour) {
    for face in 1..=6 {
        let offset = vec2(f32::from((face - 1) % 3) - 1.0, f32::from((face - 1) / 3) - 0.5) * 47.0;
        let rect =
            Rect::from_center_size(table.layout.die.center() + offset - vec2(6.0, 0.0), Vec2::splat(45.0));
        let label = say!(table.frame.language, "die-face", face = face);
        let response =
            widgets::hotspot(ui, rect, Id::unique(("face", face)), table.open_since.is_some(), &label);
        paint_die(
            ui.painter(),
            rect.center(),
            if response.hovered() { 48.0 } else { 45.0 },
            0.0,
            Some(colour),
            face,
        );
        // While a remote-control die is open, the digits are its own.
        if response.clicked() || (table.offers.is_empty() && super::digit_pressed(ui, face)) {
            table.play(Decision::Act(Action::Roll(face)));
        }
    }
}
