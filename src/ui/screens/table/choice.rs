//! An open choice as large picture buttons, each of which shows what would come of it.

use super::{TableView, news};
use crate::game::Decision;
use crate::picture::{Sign, Sprite, Tag};
use crate::present::{ChoiceCard, Choices, CloseUp};
use crate::text::fine_percent;
use crate::ui::paint::signs;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::button::paint_key;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::{Words, line_height};
use crate::ui::{Command, widgets};
use eframe::egui::{Id, Key, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const PADDING: f32 = 8.0;
const FACE: f32 = 36.0;
const BETWEEN_OPTIONS: f32 = 5.0;
/// In the country, the question stands to the left of the options.
const QUESTION_WIDTH: f32 = 190.0;
const OPTION_WIDTH: f32 = 200.0;

#[derive(Clone, Copy)]
enum Picture<'a> {
    Signs {
        tallest: f32,
    },
    /// For an option that names a plane, which is shown by its place.
    CloseUp(&'a CloseUp),
}

/// The key for each place in a list. There are never more than twelve.
pub(super) fn key_name(number: u8) -> &'static str {
    const NAMES: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C"];
    NAMES.get(usize::from(number).wrapping_sub(1)).unwrap_or(&"")
}

fn count(table: &TableView<'_>) -> usize {
    table.options.len() + usize::from(table.roller().is_some())
}

/// Where the choice is shown: in the country beside whoever must choose, or else on the panel.
pub(super) fn room(table: &TableView<'_>) -> Rect {
    let Some(colour) = table.scene.turn else { return table.layout.panel };
    let step = table
        .scene
        .motion
        .planes
        .iter()
        .filter(|plane| plane.piece.colour() == colour)
        .map(|plane| plane.step)
        .max();
    let size = vec2(QUESTION_WIDTH + OPTION_WIDTH * count(table) as f32 + 2.0 * PADDING, f32::INFINITY);
    news::in_field(table.map, table.map.centre(colour, step.unwrap_or(0)), size).unwrap_or(table.layout.panel)
}

/// Returns the option that the pointer or the keyboard is on.
pub(super) fn show(ui: &Ui, table: &TableView<'_>, card: Rect) -> Option<Decision> {
    let choices = table.choices?;
    let colour = choices.seat;
    widgets::card(ui.painter(), card, theme::pale(colour), Stroke::new(line::BOLD, theme::fill(colour)));
    let mut room = card.shrink(PADDING);
    question(ui, table, choices, &mut room);
    let options: Vec<&ChoiceCard> = table.options.iter().chain(&choices.roll).collect();
    let (columns, size) = grid(room.size(), options.len());
    let used = vec2(columns as f32, options.len().div_ceil(columns) as f32) * size;
    // No option may look the better for having the larger picture.
    let heights = options.iter().map(|option| option.picture.tallest(size - Vec2::splat(24.0)));
    let tallest = heights.fold(f32::INFINITY, f32::min) * 1.15;
    let close_ups = table.presenter.close_ups(table.options);
    let mut pointed = None;
    for (index, option) in options.iter().enumerate() {
        let corner =
            room.center() - used / 2.0 + vec2((index % columns) as f32, (index / columns) as f32) * size;
        let rect = Rect::from_min_size(corner, size).shrink(BETWEEN_OPTIONS / 2.0);
        let picture = close_ups
            .get(index)
            .and_then(Option::as_ref)
            .map_or(Picture::Signs { tallest }, Picture::CloseUp);
        if button(ui, table, option, rect, picture) {
            pointed = Some(option.decision);
        }
    }
    pointed
}

fn question(ui: &Ui, table: &TableView<'_>, choices: &Choices, room: &mut Rect) {
    // A hint's reason takes the question's place.
    let (text, size) = match choices.advice {
        Some(advice) => (table.narrator().reason(advice.reason), text::BODY),
        None => (choices.question.clone(), text::HEADING),
    };
    let words = Words::new(text, bold(size)).centred();
    // The options may lie over the die.
    let face = choices.rolled.filter(|_| table.is_covered(table.layout.die));
    let for_face = if face.is_some() { FACE + GAP } else { 0.0 };
    let mut rect = if room.aspect_ratio() > 3.4 {
        room.take_left(QUESTION_WIDTH.min(room.width() * 0.34) - PADDING)
    } else {
        let has_two_lines = room.height() > 170.0 || choices.advice.is_some();
        let most = line_height(size) * if has_two_lines { 2.0 } else { 1.0 };
        let rect =
            room.take_top(words.height(ui.painter(), room.width() - for_face).min(most).max(for_face - GAP));
        room.min.y -= 4.0;
        rect
    };
    if let Some(face) = face {
        Sign::Face(choices.seat, face).paint_alone(ui.painter(), rect.take_left(FACE).center(), FACE * 1.1);
    }
    let caption = words.caption(ui, rect, "question");
    if choices.advice.is_some() {
        widgets::announce(ui.ctx(), caption.id);
    }
}

/// The number of columns that makes the options largest, and their size.
fn grid(room: Vec2, count: usize) -> (usize, Vec2) {
    const TALLEST: f32 = 210.0;
    let size = |columns: usize| room / vec2(columns as f32, count.div_ceil(columns) as f32);
    let merit = |columns: usize| (size(columns).x / 1.4).min(size(columns).y) as u32;
    let columns = (1..=count).rev().max_by_key(|&columns| merit(columns)).unwrap_or(1);
    (columns, size(columns).min(vec2(f32::INFINITY, TALLEST)))
}

/// Whether it is pointed at.
fn button(ui: &Ui, table: &TableView<'_>, option: &ChoiceCard, rect: Rect, picture: Picture<'_>) -> bool {
    let chance = option.chance.filter(|_| table.shows_figures).map(fine_percent);
    let label =
        chance.as_ref().map_or_else(|| option.label.clone(), |chance| format!("{} {chance}", option.label));
    let response =
        widgets::hotspot(ui, rect, Id::unique(("option", option.key)), table.open_since.is_some(), &label);
    let is_free = ui.memory(|memory| memory.focused().is_none());
    match option.key {
        // A real die is thrown on the table, so this only puts the remote one away.
        None if !table.faces().is_empty() && response.clicked() => table.frame.send(Command::ToggleRemoteDie),
        None if !table.faces().is_empty() => {}
        _ if response.clicked() => table.pick(ui, option.decision),
        Some(key) if table.key_pressed(ui, key) => table.play(option.decision),
        None if is_free && table.frame.pressed(ui, Key::Space) => table.play(option.decision),
        Some(_) | None => {}
    }

    let (painter, is_tapped) = (ui.painter(), table.tapped == Some(option.decision));
    let is_best = table.advised() == Some(option.decision);
    let face = paint_key(
        painter,
        rect,
        if is_tapped || is_best { theme::HIGHLIGHT } else { theme::CARD },
        Some(&response),
    );
    let mut room = face.shrink((face.height() * 0.07).min(7.0));
    let has_figure = chance.is_some();
    let caption = match chance {
        Some(chance) => {
            Words::new(chance, bold(text::BODY)).colour(if is_best { theme::GO } else { theme::SOFT_INK })
        }
        None => Words::new(option.caption.clone(), bold(text::BODY)),
    };
    // Words are a caption, and give way to the picture.
    let rows = if room.height() >= 110.0 { 2.0 } else { 1.0 };
    let needed = caption.height(painter, face.width() - 6.0);
    let fits = needed <= rows * line_height(text::BODY) || room.width() >= OPTION_WIDTH * 0.7;
    let least_height = if let Picture::CloseUp(_) = picture { 140.0 } else { 56.0 };
    let has_caption = has_figure || (fits && room.height() >= least_height);
    if has_caption {
        // Every card leaves its words the same room, so that the pictures are of one size.
        let height = needed.min(rows * line_height(text::BODY));
        let height = if let Picture::CloseUp(_) = picture { line_height(text::BODY) } else { height };
        let (picture, words) = room.split_top_bottom_at_y(room.bottom() - height);
        caption.centred().paint(painter, words.with_min_x(face.left() + 3.0).with_max_x(face.right() - 3.0));
        room = picture;
    }
    match picture {
        Picture::Signs { tallest } => {
            option.picture.paint(painter, room.with_min_x(room.left() + 6.0), tallest)
        }
        Picture::CloseUp(close_up) => paint_close_up(painter, table, room, close_up, &option.picture.result),
    }
    if let Some(tag) = option.tag {
        paint_tag(painter, face, tag);
    }
    if let Some(key) = option.key {
        widgets::badge(
            painter,
            face.left_bottom() + vec2(10.0, -10.0),
            17.0,
            key_name(key),
            theme::SOFT_INK,
            theme::CARD,
        );
    }
    if is_best {
        Sprite::BUTTON_HINT.paint(painter, face.right_top() + vec2(-10.0, 10.0), 28.0);
    }
    let is_pointed_at = response.hovered() || response.has_focus();
    if !has_caption || has_figure {
        response.on_hover_text(&option.label);
    }
    is_pointed_at
}

/// The signs stand under it on a tall card, and in a column beside it on a wide one.
fn paint_close_up(
    painter: &Painter,
    table: &TableView<'_>,
    mut room: Rect,
    close_up: &CloseUp,
    result: &[Sign],
) {
    if room.aspect_ratio() < 1.15 {
        let row = room.with_min_y(room.bottom() - (room.height() * 0.26).min(40.0));
        room.max.y = row.top() - 2.0;
        signs::paint(painter, row, result);
    } else {
        let column =
            room.with_min_x(room.left() + room.height().min(room.width() * 0.7).max(room.width() - 64.0));
        room.max.x = column.left() - 2.0;
        let pitch = (column.height() / result.len().max(2) as f32).min(column.width() * 0.85);
        for (index, &sign) in result.iter().enumerate() {
            let middle =
                column.center() + vec2(0.0, (index as f32 - (result.len() - 1) as f32 / 2.0) * pitch);
            signs::paint(painter, Rect::from_center_size(middle, vec2(column.width(), pitch)), &[sign]);
        }
    }
    table.board.paint_close_up(painter, room, close_up);
}

/// A frame of the tag's colour, with its shape on the corner.
fn paint_tag(painter: &Painter, face: Rect, tag: Tag) {
    let (hue, radius) = (theme::rgb(tag.hue), (face.size().min_elem() * 0.15).clamp(10.0, 17.0));
    painter.rect_stroke(
        face,
        (face.height() * 0.38).min(16.0),
        Stroke::new(line::BOLD, hue),
        StrokeKind::Inside,
    );
    let centre = face.min + Vec2::splat(radius * 0.75);
    painter.circle(centre, radius, hue, Stroke::new(line::THIN, theme::CARD));
    tag.shape.paint(painter, centre, radius * 1.4);
}
