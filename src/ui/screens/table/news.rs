//! Shows the news as a large picture and a few words: on a card, or in the open country.

use super::TableView;
use crate::picture::{BoardMap, nearest_in};
use crate::present::{Caption, News};
use crate::rules::HOME;
use crate::ui::paint::signs;
use crate::ui::paint::sizes::{line, seconds, text};
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::{Words, line_height};
use eframe::egui::emath::easing::back_out;
use eframe::egui::{Align2, Id, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

const PADDING: f32 = 10.0;

/// A rectangle of that size in a field, as near to `point` as can be. Planes and their tricks rise,
/// so it is the field below if there is one.
pub(super) fn in_field(map: &BoardMap, point: Pos2, size: Vec2) -> Option<Rect> {
    let field = map.fields.iter().find(|field| field.bottom() > point.y).or(map.fields.last())?;
    let size = size.min(field.size());
    Some(Rect::from_center_size(nearest_in(field.shrink2(size / 2.0), pos2(point.x, field.center().y)), size))
}

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    match (&table.scene.news, table.uncovered(table.layout.news)) {
        (Some(news), Some(card)) => {
            // Only whoever is up has a colour on the table.
            widgets::plain_card(ui.painter(), card);
            // A child follows the largest face, so old news steps back.
            let seconds = if table.frame.reduced_motion { 0.0 } else { seconds::NEWS_STEPPING_BACK };
            let past = ui.ctx().animate_bool_with_time(Id::unique("past"), is_past(table, news), seconds);
            popping(ui, table, news, card.center(), |painter| {
                on_card(painter, card, &news.caption, 1.0 - 0.34 * past)
            });
        }
        (Some(news), None) if table.cover.is_none() && !table.scene.motion.has_lap_of_honour() => {
            in_country(ui, table, news)
        }
        (None, Some(card)) => {
            widgets::plain_card(ui.painter(), card);
            on_card(ui.painter(), card, &table.scene.between_news, 1.0);
        }
        (_, None) => {}
    }
}

fn is_past(table: &TableView<'_>, news: &News) -> bool {
    table.roller().is_some_and(|up| news.is_past_for(up))
}

/// Paints something that springs out when the news changes.
fn popping(ui: &Ui, table: &TableView<'_>, news: &News, origin: Pos2, paint: impl FnOnce(&Painter)) {
    let first = widgets::next_shape(ui);
    paint(ui.painter());

    let since = ui.data_mut(|data| {
        // What was news before the table was first drawn does not spring.
        let shown = data.get_temp_mut_or(Id::unique("news"), (news.caption.clone(), f64::NEG_INFINITY));
        if shown.0 != news.caption {
            *shown = (news.caption.clone(), table.frame.now);
        }
        shown.1
    });
    let part = ((table.frame.now - since) / seconds::NEWS_SPRINGING) as f32;
    if part < 1.0 && !table.frame.reduced_motion {
        widgets::scale_since(ui, first, origin, 0.6 + 0.4 * back_out(part));
        ui.ctx().request_repaint();
    }
}

fn on_card(painter: &Painter, card: Rect, caption: &Caption, scale: f32) {
    const STACKED: f32 = 130.0;
    let mut room = card.shrink(PADDING);
    let size = if card.width() >= 280.0 && card.height() >= STACKED { text::POSTER } else { text::NAME };
    let words_height = line_height(size) + line_height(text::BODY);
    if card.height() >= STACKED {
        room = Rect::from_center_size(
            room.center(),
            vec2(room.width(), room.height().min(words_height + 130.0)),
        );
        paint_words(painter, room.take_bottom(words_height), caption, size, Align2::CENTER_CENTER);
        let height = room.height().min(room.width() / signs::aspect(&caption.signs)) * scale;
        signs::paint(painter, room.with_min_y(room.bottom() - height), &caption.signs);
    } else {
        signs::paint(
            painter,
            room.take_left(room.width() * 0.42).scale_from_center(scale.max(0.8)),
            &caption.signs,
        );
        paint_words(painter, room, caption, size, Align2::LEFT_CENTER);
    }
}

fn paint_words(painter: &Painter, room: Rect, caption: &Caption, size: f32, align: Align2) {
    let detail = Words::new(caption.detail.clone(), regular(text::BODY)).aligned(align);
    let detail_height = detail.height(painter, room.width()).min(room.height() - line_height(size));
    let room = Rect::from_center_size(room.center(), vec2(room.width(), line_height(size) + detail_height));
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + line_height(size));
    Words::new(caption.title.clone(), bold(size)).aligned(align).paint(painter, upper);
    detail.paint(painter, lower);
}

/// A speech bubble in the open country, beside the cell where it happened.
fn in_country(ui: &Ui, table: &TableView<'_>, news: &News) {
    const WIDEST_WORDS: f32 = 240.0;
    const FINISH_CELLS: f32 = 5.5;
    const LONGEST_TAIL_CELLS: f32 = 3.5;
    let caption = &news.caption;
    let picture_height = table.map.cell * if news.is_everyday { 1.6 } else { 2.2 };
    let widths = [(&caption.title, bold(text::HEADLINE)), (&caption.detail, regular(text::BODY))]
        .map(|(text, font)| Words::new(text.clone(), font).width(ui.painter()));
    let (picture, words) =
        (signs::aspect(&caption.signs) * picture_height, widths[0].max(widths[1].min(WIDEST_WORDS)));
    let size = vec2(picture + words + 4.0 * PADDING, picture_height.max(52.0) + 1.6 * PADDING);
    let spot = table.map.centre(news.colour, news.step);
    // A plane that is still at home has no cell to point at, and its airfield stays in view.
    let middle = table.map.frame.center();
    let is_on_last_row = table.map.fields.iter().all(|field| field.bottom() < spot.y);
    let near = if news.step == HOME {
        pos2(middle.x, spot.y)
    } else if is_on_last_row {
        // Beside the plane, which rises into this field, and clear of the finish.
        let aside = size.x / 2.0 + table.map.cell;
        let x = if spot.x < middle.x { spot.x + aside } else { spot.x - aside };
        pos2(x.min(table.map.frame.right() - FINISH_CELLS * table.map.cell - size.x / 2.0), spot.y)
    } else {
        spot
    };
    let Some(rect) = in_field(table.map, near, size) else { return };

    popping(ui, table, news, nearest_in(rect, near), |painter| {
        let edge = Stroke::new(
            line::BOLD,
            if is_past(table, news) { theme::SAND } else { theme::fill(news.colour) },
        );
        if news.is_still_there
            && news.step != HOME
            && rect.distance_to_pos(spot) < LONGEST_TAIL_CELLS * table.map.cell
        {
            let root = nearest_in(rect.shrink(14.0), spot);
            let tip = spot + (root - spot).normalized() * table.map.cell * 0.85;
            let across = (tip - root).normalized().rot90() * 15.0;
            let corners = vec![root + across, tip, root - across];
            painter.add(Shape::convex_polygon(corners, edge.color, Stroke::new(line::THIN, theme::CARD)));
        }
        widgets::card(painter, rect, theme::CARD, edge);
        let mut room = rect.shrink2(vec2(1.3, 0.8) * PADDING);
        signs::paint(painter, room.take_left(picture), &caption.signs);
        paint_words(painter, room, caption, text::HEADLINE, Align2::LEFT_CENTER);
    });
}
