//! Paints the podium, which takes the whole board.

use super::{TableView, die, presents, sky};
use crate::household::Owner;
use crate::picture::{Kind, PLACE_SHAPE, Rgb, Sprite};
use crate::present::{Button, Finale, Podium, PodiumStep};
use crate::rules::{Board, Colour, Stop};
use crate::text::say;
use crate::ui::dialogs::Page;
use crate::ui::paint::portraits;
use crate::ui::paint::sizes::{line, seconds, text};
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::screens::Door;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::{Words, line_height};
use crate::ui::{Command, widgets};
use eframe::egui::emath::easing::{back_out, sin_in_out};
use eframe::egui::{
    Align2, Color32, Id, Key, Mesh, Painter, Pos2, Rect, Stroke, Ui, Vec2, remap_clamp, vec2,
};
use std::f32::consts::{PI, TAU};

const WIDEST_STEP: f32 = 230.0;

/// A place's pictures are slow to draw, so they are drawn unseen with its board, and the podium rises without a jolt.
pub(super) fn prepare(ui: &Ui, table: &TableView<'_>, board: &Board) {
    let Some(place) = board.look.and_then(|look| look.place()) else { return };
    let (card, mut unseen) = (table.layout.podium, ui.painter().clone());
    unseen.set_invisible();
    paint_place(&unseen, card, Sprite::place(place), card.center());
    let stops = Stop::of(board).into_iter().flat_map(|stop| [Some(stop), stop.next()]).flatten();
    let width = presents::postcard_width(card, table.presenter.game.rules());
    stops.for_each(|stop| Sprite::postcard(stop).at(card.center(), width).paint(&unseen));
}

fn paint_place(painter: &Painter, card: Rect, scenery: Sprite, sun: Pos2) {
    scenery.paint_across(painter, card, PLACE_SHAPE, widgets::CARD_RADIUS);
    painter.rect_filled(card, widgets::CARD_RADIUS, theme::PAPER.gamma_multiply(0.3));
    Sprite::RAYS.at(sun, card.height() * 1.7).paint(&painter.with_clip_rect(card.shrink(4.0)));
}

/// `began` is when it started to rise.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, podium: &Podium, began: f64) {
    let card = table.layout.podium;
    let Some(winner) = podium.steps.first().map(|step| step.colour) else { return };
    let age = if table.frame.reduced_motion { f32::INFINITY } else { (table.frame.now - began) as f32 };
    if age < seconds::CHEERING {
        ui.ctx().request_repaint();
    }
    let age = age.min(seconds::CHEERING);
    let count = podium.steps.len();
    let off_centre = ((if count > 2 { 1.5 } else { 0.5 }) - count as f32 / 2.0)
        * WIDEST_STEP.min(card.width() / count as f32);
    match podium.finale {
        Finale::Race => paint_sunburst(
            ui.painter(),
            card,
            podium.scenery,
            card.center() + vec2(off_centre, -card.height() * 0.14),
            winner,
            age,
        ),
        Finale::Home | Finale::Night => sky::behind_podium(ui.painter(), card, podium.finale, age),
    }

    let is_low = card.height() < 400.0;
    let mut room = card.shrink(if is_low { 8.0 } else { 14.0 });
    banner(ui, podium, room.take_top(if is_low { 42.0 } else { 58.0 }), winner);
    let for_buttons = room.take_bottom(if is_low { 40.0 } else { 50.0 });
    presents::postcards(ui, table, podium, age);
    steps(ui, table, podium, room, age);
    buttons(ui, table, podium, for_buttons);
}

fn steps(ui: &Ui, table: &TableView<'_>, podium: &Podium, room: Rect, age: f32) {
    /// A winner's height at the top of a hop, in pilots.
    const WITH_CROWN: f32 = 1.4;
    let (players, finale, count) = (&podium.steps, podium.finale, podium.steps.len());
    let is_race = finale == Finale::Race;
    let room = Rect::from_center_size(
        room.center(),
        vec2(room.width().min(WIDEST_STEP * count as f32), room.height()),
    );
    let worded = |player: &PodiumStep| {
        Words::new(player.honour.clone(), regular(text::LABEL)).aligned(Align2::CENTER_TOP)
    };
    let text_width = room.column(0, count, 4.0).width() - 22.0;
    let tallest_words = players.iter().map(|player| worded(player).height(ui.painter(), text_width));
    let lowest = tallest_words.fold(0.0, f32::max) + line_height(text::NAME) + 60.0;
    let pilot = ((room.height() - lowest) * if is_race { 0.64 } else { 0.8 }).min(text_width).min(170.0);
    let rise = ((room.height() - lowest - pilot * WITH_CROWN) / (count - 1) as f32)
        .clamp(0.0, if is_race { 56.0 } else { 0.0 });
    let floor = room.bottom()
        - (room.height() - lowest - pilot * WITH_CROWN - rise * (count - 1) as f32).max(0.0) / 2.0;

    if !is_race {
        let ground = if finale == Finale::Home { Rgb::GOLD } else { Rgb::TWILIGHT };
        paint_step(ui.painter(), room.with_min_y(floor - lowest).with_max_y(floor), theme::rgb(ground));
    }
    for (rank, player @ &PodiumStep { place, colour, .. }) in players.iter().enumerate() {
        // The winner stands in the middle, with the second on the left.
        let column = room.column(if is_race && count > 2 && rank < 2 { 1 - rank } else { rank }, count, 4.0);
        let delay = (count - 1 - rank) as f32 * 0.15;
        let grown = back_out(remap_clamp(age, delay..=delay + seconds::PODIUM_RISING / 2.0, 0.0..=1.0));
        let height = lowest + rise * (count - place) as f32 * grown;
        let step = Rect::from_x_y_ranges(column.x_range(), floor - height..=floor);
        let hop = (age * 2.0 * PI + delay * 9.0).sin().abs()
            * (1.0 - age / seconds::CHEERING)
            * pilot
            * if finale == Finale::Night { 0.03 } else { 0.14 };
        let size = pilot * if place == 1 { 1.0 } else { 0.82 };
        paint_pilot(ui.painter(), step.center_top() - vec2(0.0, hop), size, grown, player, finale);
        if is_race {
            paint_step(ui.painter(), step, theme::ground(colour));
        }
        let plaque = step.with_min_y(step.bottom() - lowest + 36.0).shrink(7.0);
        ui.painter().rect_filled(plaque, 10, theme::PAPER);
        let spare = height - lowest;
        let number = step.center_top() + vec2(0.0, spare / 2.0 + 26.0);
        let number_size = if spare >= 24.0 { 42.0 } else { 28.0 };
        ui.painter().circle(
            number,
            number_size / 2.0 + 1.5,
            theme::CARD,
            Stroke::new(line::THIN, theme::INK),
        );
        match finale {
            Finale::Race => widgets::badge(
                ui.painter(),
                number,
                number_size,
                &place.to_string(),
                medal(place),
                theme::INK,
            ),
            Finale::Home => Sprite::REACT_LOVE.paint(ui.painter(), number, number_size * 0.85),
            Finale::Night => Sprite::STAR.paint(ui.painter(), number, number_size * 0.9),
        }
        let words = Rect::from_center_size(plaque.center(), vec2(text_width, lowest - 56.0));
        let (name, kind_word) = words.split_top_bottom_at_y(words.top() + line_height(text::NAME));
        Words::new(table.narrator().who(colour), bold(text::NAME)).centred().paint(ui.painter(), name);
        worded(player).paint(ui.painter(), kind_word);
        let who = table.narrator().name(colour);
        let standing =
            if is_race { say!(table.frame.language, "standing", place = place, who = who) } else { who };
        let told = format!("{standing} · {}", player.honour);
        widgets::described(ui, step, Id::unique(("podium", colour)), &told);
        presents::beside_pilot(ui, table, player, step, size, age);
        prizes(
            ui,
            table,
            Rect::from_center_size(number, vec2(step.width() - 12.0, number_size + 4.0)),
            player,
        );
    }
}

/// The evening's wins on the left, and the badges that are new on the right.
fn prizes(ui: &Ui, table: &TableView<'_>, shelf: Rect, player: &PodiumStep) {
    let PodiumStep { colour, wins, .. } = *player;
    let (language, size) = (table.frame.language, shelf.height());
    if wins > 0 {
        let centre = shelf.left_center() + vec2(size / 2.0, 0.0);
        ui.painter().circle_filled(centre, size * 0.46, theme::PAPER);
        Sprite::TROPHY.paint(ui.painter(), centre, size * 0.8);
        widgets::badge(
            ui.painter(),
            centre + vec2(0.5 * size + 8.0, 0.2 * size),
            20.0,
            &format!("×{wins}"),
            theme::INK,
            theme::CARD,
        );
    }
    let Some((person, badges)) = &player.new_badges else { return };
    let room = shelf.with_min_x(shelf.center().x + size * 0.55);
    let pitch = ((room.width() - size) / (badges.len() as f32 - 1.0).max(1.0)).clamp(0.0, size);
    for (index, &badge) in badges.iter().enumerate() {
        Sprite::badge(badge).paint(
            ui.painter(),
            room.right_center() - vec2(size / 2.0 + pitch * index as f32, 0.0),
            size * 1.1,
        );
    }
    let names = language.all(badges.iter().map(|badge| say!(language, &format!("badge-{badge}"))));
    let label = say!(language, "badges-new", who = table.narrator().name(colour), badges = names);
    if widgets::hotspot(ui, room, Id::unique(("badges", colour)), true, &label)
        .on_hover_text(&label)
        .clicked()
    {
        table.send(Command::OpenHangar(Owner::Person(*person), Door::Badges));
    }
}

/// A block with a lighter top, outlined like the pilots who stand on it.
fn paint_step(painter: &Painter, step: Rect, ground: Color32) {
    let edge = Stroke::new(line::FIRM, theme::INK);
    widgets::card(painter, step, ground, edge);
    let top = step.with_max_y(step.top() + 16.0).expand2(vec2(2.0, 0.0));
    painter.rect_filled(
        top.shrink2(vec2(4.5, 0.0)).translate(vec2(0.0, 6.0)),
        6,
        ground.lerp_to_gamma(theme::INK, 0.25),
    );
    painter.rect(top, 8, ground.lerp_to_gamma(theme::CARD, 0.4), edge, eframe::egui::StrokeKind::Inside);
}

pub(super) fn medal(place: usize) -> Color32 {
    match place {
        1 => theme::SUNNY,
        2 => theme::rgb(Rgb::SILVER),
        3 => theme::rgb(Rgb::BRONZE),
        _ => theme::CREAM,
    }
}

/// `foot` is the middle of the step's top, from which everything has `grown` so far.
fn paint_pilot(painter: &Painter, foot: Pos2, size: f32, grown: f32, player: &PodiumStep, finale: Finale) {
    let figure = |sprite: Sprite, offset: Vec2, share: f32, angle: f32| {
        // Stretched rather than drawn anew at each size.
        let stamp = sprite.at(foot + offset * size * grown, size * share).stretched(Vec2::splat(grown));
        stamp.turned(angle).paint(painter);
    };
    figure(
        portraits::outfit(painter.ctx(), player.colour).plane(player.colour),
        vec2(-0.52, -0.26),
        0.55,
        -2.4,
    );
    figure(player.portrait, vec2(0.0, -0.5), 1.0, 0.0);
    if finale == Finale::Night {
        figure(Sprite::SLEEP, vec2(0.52, -0.92), 0.42, 0.0);
    } else if player.place == 1 && finale == Finale::Race {
        if player.gifts.is_empty() {
            figure(Sprite::TROPHY, vec2(0.55, -0.31), 0.62, 0.15);
        }
        // It does not knock a hat off.
        let has_hat = portraits::outfit(painter.ctx(), player.colour).worn(Kind::Hat).is_some();
        if has_hat {
            figure(Sprite::TROPHY, vec2(-0.52, -0.8), 0.42, -0.25);
        } else {
            figure(Sprite::CROWN, vec2(-0.1, -1.02), 0.42, -0.2);
        }
    }
}

fn paint_sunburst(
    painter: &Painter,
    card: Rect,
    scenery: Option<Sprite>,
    centre: Pos2,
    winner: Colour,
    age: f32,
) {
    const RAYS: u8 = 14;
    let ground = if winner == Colour::Yellow {
        theme::rgb(Rgb::DAYLIGHT)
    } else {
        theme::SUNNY.lerp_to_gamma(theme::CARD, 0.25)
    };
    widgets::card(painter, card, ground, Stroke::NONE);
    if let Some(scenery) = scenery {
        paint_place(painter, card, scenery, centre);
    }
    let turned = sin_in_out(age / seconds::CHEERING) * 0.5;
    let mut rays = Mesh::default();
    for ray in 0..RAYS {
        let first = rays.vertices.len() as u32;
        rays.colored_vertex(centre, theme::CARD.gamma_multiply(0.9));
        for edge in [0.0, 0.5] {
            let direction = Vec2::angled(turned + TAU * (f32::from(ray) + edge) / f32::from(RAYS));
            rays.colored_vertex(centre + direction * card.size().length() * 0.7, Color32::TRANSPARENT);
        }
        rays.add_triangle(first, first + 1, first + 2);
    }
    painter.with_clip_rect(card.shrink(4.0)).add(rays);
    painter.rect_stroke(
        card,
        widgets::CARD_RADIUS,
        Stroke::new(line::FRAME, theme::fill(winner)),
        eframe::egui::StrokeKind::Inside,
    );
}

fn banner(ui: &Ui, podium: &Podium, room: Rect, winner: Colour) {
    let size = (room.height() * 0.6).round();
    let (ground, ink) = match podium.finale {
        Finale::Race => (theme::ground(winner), theme::on_ground(winner)),
        Finale::Home => (theme::GO, theme::CARD),
        Finale::Night => (theme::rgb(Rgb::NIGHT), theme::SUNNY),
    };
    let words = Words::new(podium.title.clone(), bold(size)).all_in(ink).centred();
    let width = (words.width(ui.painter()) + 2.0 * size).min(room.width());
    let rect = Rect::from_center_size(room.center(), vec2(width, room.height()));
    widgets::card(ui.painter(), rect, ground, Stroke::new(line::BOLD, theme::CARD));
    words.caption(ui, rect.shrink2(vec2(10.0, 0.0)), "winner");
}

fn buttons(ui: &Ui, table: &TableView<'_>, podium: &Podium, room: Rect) {
    let (frame, size) = (table.frame, if room.width() < 600.0 { text::LABEL } else { text::TITLE });
    let button = |picture: Sprite, key: &str| ToyButton::new(picture, frame.say(key)).text_size(size);
    let mut buttons = vec![
        (ToyButton::of(podium.again, frame.language).text_size(size), Command::from(podium.again.intent())),
        (button(Sprite::BUTTON_NEW, "another-game"), Command::OpenNewGame),
        (button(Sprite::BUTTON_REVIEW, "page-review"), Command::Show(Page::Review)),
    ];
    if podium.finale != Finale::Race {
        // There are no odds to review.
        buttons.pop();
    }
    let main = if podium.next_stop.is_some() { Button::FlyOn } else { podium.again };
    if let Some(next) = &podium.next_stop {
        buttons.truncate(2);
        let label = say!(frame.language, "tour-fly-on-to", stop = next.name);
        let key = if room.width() < 760.0 {
            ToyButton::of(main, frame.language)
        } else {
            ToyButton::new(Sprite::TAKE_OFF, label)
        };
        buttons.insert(0, (key.text_size(size), main.intent().into()));
    }
    let widths: Vec<f32> =
        buttons.iter().map(|(button, _)| button.width(ui.painter()) + size * 0.6).collect();
    let mut row = Rect::from_center_size(
        room.center(),
        vec2(widths.iter().sum::<f32>() + (widths.len() - 1) as f32 * GAP, room.height()),
    );
    for (index, ((button, command), width)) in buttons.into_iter().zip(widths).enumerate() {
        if button.tone(if index == 0 { Tone::Go } else { Tone::Plain }).show(ui, row.take_left(width)) {
            table.send(command);
        }
    }
    if die::has_keyboard(ui) && frame.pressed(ui, Key::Enter) {
        table.send(main.intent());
    }
}
