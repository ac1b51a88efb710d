//! A win takes the whole board: a lap of honour, and then a podium with a kind word for everyone.

use super::token::Token;
use super::{TableView, acts, die};
use crate::game::{Badge, Honour};
use crate::picture::{Mood, Placer, Sprite};
use crate::referee::{Intent, View};
use crate::rules::Colour;
use crate::text::say;
use crate::ui::button::{Tone, ToyButton};
use crate::ui::cast;
use crate::ui::cut::{Cut, GAP};
use crate::ui::dialogs::Page;
use crate::ui::theme::{self, bold, regular};
use crate::ui::words::{Words, line_height};
use crate::ui::{Command, widgets};
use eframe::egui::emath::easing::{back_out, sin_in_out};
use eframe::egui::{
    Align2, Color32, Id, Key, Mesh, Painter, Pos2, Rect, Stroke, Ui, Vec2, remap_clamp, vec2,
};
use std::f32::consts::{PI, TAU};

/// How long the podium takes to rise, and the pilots to stop cheering.
const RISING_SECONDS: f32 = 0.9;
const CHEERING_SECONDS: f32 = 3.0;
const WIDEST_STEP: f32 = 230.0;
const NAME_SIZE: f32 = 18.0;
const HONOUR_SIZE: f32 = 15.0;

pub(super) struct Finale {
    /// Everyone's place, best first.
    honours: Vec<(usize, Colour, Honour)>,
    began: f64,
}

/// The winners fly a figure of eight over the board.
pub(super) fn lap_of_honour(painter: &Painter, table: &TableView<'_>, winner: Colour, progress: f32) {
    let (frame, rules) = (table.map.frame, table.game.rules());
    let winners = rules.colours().iter().filter(|&&colour| rules.allied(winner, colour));
    for (&colour, side) in winners.zip([1.0, -1.0]) {
        let start = table.map.centre(colour, rules.goal());
        let course = |part: f32| {
            let eight =
                vec2((part * TAU).cos() * 0.38 * side, -(part * 2.0 * TAU).sin() * 0.3) * frame.size();
            let joined =
                start.lerp(frame.center() + eight, sin_in_out(remap_clamp(part, -0.03..=0.16, 0.0..=1.0)));
            joined.lerp(frame.center(), sin_in_out(remap_clamp(part, 0.85..=1.05, 0.0..=1.0)))
        };
        let size = table.map.plane_size() + frame.size().min_elem() * 0.2 * (progress * 5.0).min(1.0);
        acts::paint_trail(painter, colour, size, |age| Some(course((progress - age * 0.3).max(0.0))));
        let mut pose = Placer::on_curve(course, progress, size);
        (pose.lift, pose.ground.y) = (size * 0.3, pose.ground.y + size * 0.3);
        let token = Token { colour, pose, is_stamped: false, grounded: 0.0 };
        token.paint(painter);
        token.paint_pin(painter, Mood::Glad, Vec2::UP, 0.0);
    }
}

impl Finale {
    /// `began` lies in the past for a game that was over before it was shown.
    pub fn new(table: &TableView<'_>, began: f64) -> Self {
        Self { honours: table.game.honours(), began }
    }

    pub fn show(&self, ui: &Ui, table: &TableView<'_>, view: View<'_>, new_badges: &[(Colour, Badge)]) {
        let card = table.layout.finale;
        let Some(&(_, winner, _)) = self.honours.first() else { return };
        let age =
            if table.frame.reduced_motion { f32::INFINITY } else { (table.frame.now - self.began) as f32 };
        if age < CHEERING_SECONDS {
            ui.ctx().request_repaint();
        }
        let age = age.min(CHEERING_SECONDS);
        let count = self.honours.len();
        let off_centre = ((if count > 2 { 1.5 } else { 0.5 }) - count as f32 / 2.0)
            * WIDEST_STEP.min(card.width() / count as f32);
        paint_sunburst(
            ui.painter(),
            card,
            card.center() + vec2(off_centre, -card.height() * 0.14),
            winner,
            age,
        );

        let is_low = card.height() < 400.0;
        let mut room = card.shrink(if is_low { 8.0 } else { 14.0 });
        banner(ui, table, room.cut_top(if is_low { 42.0 } else { 58.0 }), winner);
        let for_buttons = room.cut_bottom(if is_low { 40.0 } else { 50.0 });
        for (colour, shelf) in self.podium(ui, table, room, age) {
            let earned: Vec<Badge> =
                new_badges.iter().filter(|(own, _)| *own == colour).map(|&(_, it)| it).collect();
            prizes(ui, table, shelf, colour, view.wins_this_evening(colour), &earned);
        }
        buttons(ui, table, for_buttons);
    }

    /// Returns the strip on each step, either side of its number, where prizes can stand.
    fn podium(&self, ui: &Ui, table: &TableView<'_>, room: Rect, age: f32) -> Vec<(Colour, Rect)> {
        let count = self.honours.len();
        let room = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(WIDEST_STEP * count as f32), room.height()),
        );
        let worded = |honour: Honour| {
            Words::new(table.narrator().honour(honour), regular(HONOUR_SIZE)).aligned(Align2::CENTER_TOP)
        };
        let text_width = room.column(0, count, 4.0).width() - 22.0;
        let tallest_words =
            self.honours.iter().map(|&(.., honour)| worded(honour).height(ui.painter(), text_width));
        let lowest = tallest_words.fold(0.0, f32::max) + line_height(NAME_SIZE) + 60.0;
        let pilot = ((room.height() - lowest) * 0.72).min(text_width).min(170.0);
        let rise = ((room.height() - lowest - pilot * 1.18) / (count - 1) as f32).clamp(0.0, 56.0);
        let floor = room.bottom()
            - (room.height() - lowest - pilot * 1.18 - rise * (count - 1) as f32).max(0.0) / 2.0;

        let mut shelves = Vec::new();
        for (rank, &(place, colour, honour)) in self.honours.iter().enumerate() {
            // The winner stands in the middle, with the second on the left.
            let column = room.column(if count > 2 && rank < 2 { 1 - rank } else { rank }, count, 4.0);
            let delay = (count - 1 - rank) as f32 * 0.15;
            let grown = back_out(remap_clamp(age, delay..=delay + RISING_SECONDS / 2.0, 0.0..=1.0));
            let height = lowest + rise * (count - place) as f32 * grown;
            let step = Rect::from_x_y_ranges(column.x_range(), floor - height..=floor);
            let hop =
                (age * 2.0 * PI + delay * 9.0).sin().abs() * (1.0 - age / CHEERING_SECONDS) * pilot * 0.14;
            let size = pilot * if place == 1 { 1.0 } else { 0.82 };
            paint_pilot(ui.painter(), step.center_top() - vec2(0.0, hop), size, grown, colour, place);

            paint_step(ui.painter(), step, colour);
            let plaque = step.with_min_y(step.bottom() - lowest + 36.0).shrink(7.0);
            ui.painter().rect_filled(plaque, 10, theme::PAPER);
            let spare = height - lowest;
            let number = step.center_top() + vec2(0.0, spare / 2.0 + 26.0);
            let number_size = if spare >= 24.0 { 42.0 } else { 28.0 };
            ui.painter().circle(number, number_size / 2.0 + 1.5, theme::CARD, Stroke::new(1.5, theme::INK));
            widgets::badge(ui.painter(), number, number_size, &place.to_string(), medal(place), theme::INK);
            let words = Rect::from_center_size(plaque.center(), vec2(text_width, lowest - 56.0));
            let (name, kind_word) = words.split_top_bottom_at_y(words.top() + line_height(NAME_SIZE));
            Words::new(table.narrator().who(colour), bold(NAME_SIZE)).centred().paint(ui.painter(), name);
            worded(honour).paint(ui.painter(), kind_word);
            let standing =
                say!(table.frame.language, "standing", place = place, who = table.narrator().name(colour));
            let told = format!("{standing} · {}", table.narrator().honour(honour));
            widgets::described(ui, step, Id::unique(("podium", colour)), &told);
            shelves
                .push((colour, Rect::from_center_size(number, vec2(step.width() - 12.0, number_size + 4.0))));
        }
        shelves
    }
}

/// The evening's wins on the left, and the badges that are new on the right.
fn prizes(ui: &Ui, table: &TableView<'_>, shelf: Rect, colour: Colour, wins: usize, badges: &[Badge]) {
    let (language, size) = (table.frame.language, shelf.height());
    if wins > 0 {
        let centre = shelf.left_center() + vec2(size / 2.0, 0.0);
        ui.painter().circle_filled(centre, size * 0.46, theme::PAPER);
        Sprite("trophy").paint(ui.painter(), centre, size * 0.8);
        widgets::badge(
            ui.painter(),
            centre + vec2(0.5, 0.2) * size,
            20.0,
            &format!("×{wins}"),
            theme::INK,
            theme::CARD,
        );
    }
    if badges.is_empty() {
        return;
    }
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
        table.send(Command::ShowPerson(table.narrator().name(colour)));
    }
}

/// A block with a lighter top, outlined like the pilots who stand on it.
fn paint_step(painter: &Painter, step: Rect, colour: Colour) {
    let (ground, edge) = (theme::ground(colour), Stroke::new(2.5, theme::INK));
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
        2 => Color32::from_rgb(0xDD, 0xE3, 0xEC),
        3 => Color32::from_rgb(0xF0, 0xB5, 0x83),
        _ => theme::CREAM,
    }
}

/// `foot` is the middle of the step's top, from which everything has `grown` so far.
fn paint_pilot(painter: &Painter, foot: Pos2, size: f32, grown: f32, colour: Colour, place: usize) {
    let figure = |sprite: Sprite, offset: Vec2, share: f32, angle: f32| {
        // Stretched rather than drawn anew at each size.
        let stamp = sprite.at(foot + offset * size * grown, size * share).stretched(Vec2::splat(grown));
        stamp.turned(angle).paint(painter);
    };
    figure(Sprite::plane(colour), vec2(-0.52, -0.26), 0.55, -2.4);
    figure(cast::portrait(painter.ctx(), colour, Mood::Glad), vec2(0.0, -0.5), 1.0, 0.0);
    if place == 1 {
        figure(Sprite("trophy"), vec2(0.55, -0.31), 0.62, 0.15);
        figure(Sprite("crown"), vec2(-0.1, -1.02), 0.42, -0.2);
    }
}

fn paint_sunburst(painter: &Painter, card: Rect, centre: Pos2, winner: Colour, age: f32) {
    const RAYS: u8 = 14;
    const SKY: Color32 = Color32::from_rgb(0x86, 0xD0, 0xF7);
    let ground = if winner == Colour::Yellow { SKY } else { theme::SUNNY.lerp_to_gamma(theme::CARD, 0.25) };
    widgets::card(painter, card, ground, Stroke::NONE);
    let turned = sin_in_out(age / CHEERING_SECONDS) * 0.5;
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
        Stroke::new(5.0, theme::fill(winner)),
        eframe::egui::StrokeKind::Inside,
    );
}

fn banner(ui: &Ui, table: &TableView<'_>, room: Rect, winner: Colour) {
    let size = (room.height() * 0.6).round();
    let words =
        Words::new(table.narrator().win(winner), bold(size)).all_in(theme::on_ground(winner)).centred();
    let width = (words.width(ui.painter()) + 2.0 * size).min(room.width());
    let rect = Rect::from_center_size(room.center(), vec2(width, room.height()));
    widgets::card(ui.painter(), rect, theme::ground(winner), Stroke::new(3.0, theme::CARD));
    words.caption(ui, rect.shrink2(vec2(10.0, 0.0)), "winner");
}

fn buttons(ui: &Ui, table: &TableView<'_>, room: Rect) {
    let (frame, size) = (table.frame, if room.width() < 600.0 { 15.0 } else { 20.0 });
    let button =
        |picture: &'static str, key: &str| ToyButton::new(Sprite(picture), frame.say(key)).text_size(size);
    let buttons = [
        (button("button-again", "play-again").tone(Tone::Go), Command::from(Intent::PlayAgain)),
        (button("button-new", "another-game"), Command::OpenNewGame { hosting: false }),
        (button("button-review", "page-review"), Command::Show(Page::Review)),
    ];
    let widths = buttons.each_ref().map(|(button, _)| button.width(ui.painter()) + size * 0.6);
    let mut row =
        Rect::from_center_size(room.center(), vec2(widths.iter().sum::<f32>() + 2.0 * GAP, room.height()));
    for ((button, command), width) in buttons.into_iter().zip(widths) {
        if button.show(ui, row.cut_left(width)) {
            table.send(command);
        }
    }
    if die::has_keyboard(ui) && frame.pressed(ui, Key::Enter) {
        table.send(Intent::PlayAgain);
    }
}
