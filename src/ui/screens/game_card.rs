//! A game's card in New game: its board in its own look, its name and a sentence.

use crate::picture::{Form, Look, Sprite, is_journey};
use crate::rules::Board;
use crate::text::{Language, say};
use crate::ui::board::BoardPicture;
use crate::ui::cut::Cut;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::words::{Words, line_height};
use eframe::egui::{Align2, Painter, Rect, Stroke, Vec2, vec2};

pub(super) const LEAST_WIDTH: f32 = 196.0;
const PADDING: f32 = 9.0;
const NAME_SIZE: f32 = 19.0;
const ABOUT_SIZE: f32 = 14.0;
const ABOUT_ROWS: f32 = 3.0;
/// The picture's height, as a share of its width.
const PICTURE: f32 = 0.68;

pub(super) fn height(width: f32) -> f32 {
    let words = line_height(NAME_SIZE) + ABOUT_ROWS * line_height(ABOUT_SIZE);
    (width - 2.0 * PADDING) * PICTURE + words + 3.0 * PADDING
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Plain,
    PointedAt,
    Chosen,
}

pub(super) fn paint(
    painter: &Painter,
    language: Language,
    rect: Rect,
    board: &Board,
    picture: &mut BoardPicture,
    standing: Standing,
) {
    match standing {
        Standing::Plain => widgets::plain_card(painter, rect),
        Standing::PointedAt => widgets::card(painter, rect, theme::CREAM, Stroke::new(3.0, theme::SUNNY)),
        Standing::Chosen => widgets::card(painter, rect, theme::HIGHLIGHT, Stroke::new(4.0, theme::ACCENT)),
    }
    let mut room = rect.shrink(PADDING);
    paint_picture(
        painter,
        room.cut_top(room.width() * PICTURE + rect.height() - height(rect.width())),
        board,
        picture,
    );
    if standing == Standing::Chosen {
        Sprite("finished").paint(painter, rect.right_top() + vec2(-16.0, 16.0), 36.0);
    }
    let (name, about) =
        room.shrink2(vec2(3.0, 0.0)).split_top_bottom_at_y(room.top() + line_height(NAME_SIZE));
    Words::new(language.label(&board.name).to_owned(), bold(NAME_SIZE)).paint(painter, name);
    let sentence = board.about.as_ref().map_or_else(
        || say!(language, "setup-own-board", cells = board.shape.goal() + 1),
        |about| language.label(about).to_owned(),
    );
    Words::new(sentence, regular(ABOUT_SIZE))
        .colour(theme::SOFT_INK)
        .aligned(Align2::LEFT_TOP)
        .paint(painter, about);
}

fn paint_picture(painter: &Painter, rect: Rect, board: &Board, picture: &mut BoardPicture) {
    const MOST_TILES: usize = 4;
    let look = Look::of(board);
    painter.rect_filled(rect, 10, theme::rgb(look.backdrop[0].mixed(look.backdrop[1], 0.35)));
    let mut room = rect.shrink(5.0);
    if !board.shape.is_road() {
        picture.thumbnail(painter, Form::of(board.shape), room, board);
        return;
    }
    // At this size the tiles on a road are specks, so some stand beside its landmark.
    let strip = room.cut_bottom(room.width() * 0.16);
    let form = if is_journey(board) { Form::Journey } else { Form::Wound };
    picture.thumbnail(painter, form, room.with_max_y(room.bottom() + 4.0), board);
    let emblem = rect.width() * 0.36;
    look.finish.paint(painter, rect.max - Vec2::splat(emblem / 2.0 + 2.0), emblem);
    let tiles = strip.with_max_x(strip.right() - emblem);
    for (index, kind) in board.kinds.iter().take(MOST_TILES).enumerate() {
        Sprite::tile(kind.picture).paint(
            painter,
            tiles.column(index, MOST_TILES, 0.0).center(),
            strip.height() + 2.0,
        );
    }
}
