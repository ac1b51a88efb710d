//! A game's card: its board in its own look, its name and a line under that.

use crate::picture::{Form, Look, Sprite, is_journey};
use crate::rules::Board;
use crate::text::Language;
use crate::ui::paint::board::BoardPicture;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::{Words, line_height};
use eframe::egui::{
    CursorIcon, Id, Painter, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

pub(super) const LEAST_WIDTH: f32 = 158.0;
/// Where there is no height for a second row.
pub(super) const LEAST_WIDTH_WHEN_LOW: f32 = 128.0;
const PADDING: f32 = 8.0;
const CLOCK: f32 = 24.0;

fn words_height() -> f32 {
    line_height(text::TITLE) + CLOCK
}

/// As near to that height as leaves its picture a good shape.
pub(super) fn size(width: f32, height: f32) -> Vec2 {
    let for_picture = |shape: f32| (width - 2.0 * PADDING) * shape + words_height() + 3.0 * PADDING;
    vec2(width, height.clamp(for_picture(0.56), for_picture(1.2)).floor())
}

pub(super) enum Footnote {
    /// How long it takes, once that is known.
    Length(Option<String>),
    Words(String),
}

pub(super) struct GameCard<'a> {
    pub board: &'a Board,
    pub picture: &'a mut BoardPicture,
    pub is_chosen: bool,
    pub footnote: Footnote,
}

impl GameCard<'_> {
    pub fn show(self, ui: &Ui, language: Language, rect: Rect, id: Id) -> Response {
        let name = language.label(&self.board.name);
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, self.is_chosen, name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(language.about(self.board)));
        if let Footnote::Length(Some(words)) | Footnote::Words(words) = &self.footnote {
            let line = rect.with_min_y(rect.bottom() - 32.0);
            widgets::described(ui, line, id.with("footnote"), &format!("{name}: {words}"));
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if ui.is_rect_visible(rect) {
            paint(ui.painter(), language, rect, self, response.hovered());
        }
        response
    }
}

fn paint(painter: &Painter, language: Language, rect: Rect, card: GameCard<'_>, is_pointed_at: bool) {
    let GameCard { board, picture, is_chosen, footnote } = card;
    match (is_chosen, is_pointed_at) {
        (true, _) => widgets::card(painter, rect, theme::HIGHLIGHT, Stroke::new(line::THICK, theme::ACCENT)),
        (false, true) => widgets::card(painter, rect, theme::CREAM, Stroke::new(line::BOLD, theme::SUNNY)),
        (false, false) => widgets::plain_card(painter, rect),
    }
    let mut room = rect.shrink(PADDING);
    paint_picture(painter, language, room.take_top(room.height() - words_height() - PADDING), board, picture);
    if is_chosen {
        Sprite::FINISHED.paint(painter, rect.right_top() + vec2(-16.0, 16.0), 36.0);
    }
    let room = room.expand2(vec2(PADDING / 2.0, 0.0));
    let (name, lower) = room.split_top_bottom_at_y(room.top() + line_height(text::TITLE));
    Words::new(language.label(&board.name).to_owned(), bold(text::TITLE)).centred().paint(painter, name);
    let has_clock = matches!(footnote, Footnote::Length(_));
    if let Footnote::Length(Some(text)) | Footnote::Words(text) = footnote {
        let words = Words::new(text, regular(text::BODY)).colour(theme::SOFT_INK);
        let width = words.width(painter) + CLOCK + 4.0;
        if !has_clock || width > lower.width() {
            return words.centred().paint(painter, lower);
        }
        let line = Rect::from_center_size(lower.center(), vec2(width, lower.height()));
        Sprite::CLOCK.paint(painter, line.left_center() + vec2(CLOCK / 2.0, 0.0), CLOCK);
        words.paint(painter, line.with_min_x(line.left() + CLOCK + 4.0));
    }
}

fn paint_picture(
    painter: &Painter,
    language: Language,
    rect: Rect,
    board: &Board,
    picture: &mut BoardPicture,
) {
    const MOST_TILES: usize = 4;
    let look = Look::of(board);
    painter.rect_filled(rect, 10, theme::rgb(look.backdrop[0].mixed(look.backdrop[1], 0.35)));
    let mut room = rect.shrink(5.0);
    if !board.shape.is_road() {
        picture.thumbnail(painter, Form::of(board), room, board);
        return;
    }
    // At this size the tiles on a road are specks, so some stand beside its landmark.
    let strip = room.take_bottom(room.width() * 0.16);
    let form = if is_journey(board) { Form::Journey } else { Form::of(board) };
    picture.thumbnail(painter, form, room.with_max_y(room.bottom() + 4.0), board);
    let emblem = rect.width() * 0.36;
    look.finish.paint(painter, rect.max - Vec2::splat(emblem / 2.0 + 2.0), emblem);
    let tiles = strip.with_max_x(strip.right() - emblem);
    for (index, line) in language.key_to(board).into_iter().take(MOST_TILES).enumerate() {
        Sprite::tile(line.kind.picture).paint(
            painter,
            tiles.column(index, MOST_TILES, 0.0).center(),
            strip.height() + 2.0,
        );
    }
}
