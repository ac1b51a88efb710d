//! Shows the news as a large picture and a few words: on a card, or in the open country.

use super::TableView;
use super::news::News;
use crate::engine::{Cause, Event};
use crate::picture::{BoardMap, Mood, Sign, nearest_in};
use crate::rules::HOME;
use crate::text::Headline;
use crate::ui::cut::Cut;
use crate::ui::rebus;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::words::{Words, line_height};
use eframe::egui::emath::easing::back_out;
use eframe::egui::{Align2, Id, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

const POP_SECONDS: f64 = 0.25;
const STEPPING_BACK_SECONDS: f32 = 0.8;
const PADDING: f32 = 10.0;
const DETAIL_SIZE: f32 = 16.0;

/// A rectangle of that size in a field, as near to `point` as can be. Planes and their tricks rise,
/// so it is the field below if there is one.
pub(super) fn in_field(map: &BoardMap, point: Pos2, size: Vec2) -> Option<Rect> {
    let field = map.fields.iter().find(|field| field.bottom() > point.y).or(map.fields.last())?;
    let size = size.min(field.size());
    Some(Rect::from_center_size(nearest_in(field.shrink2(size / 2.0), pos2(point.x, field.center().y)), size))
}

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    let stage = table.layout.stage.filter(|&stage| !table.is_covered(stage));
    let news = table.news.as_ref().and_then(|news| Some((news, table.narrator().headline(news.event)?)));
    match (news, stage) {
        (Some((news, headline)), Some(stage)) => {
            // Only whoever is up has a colour on the table.
            widgets::plain_card(ui.painter(), stage);
            // A child follows the largest face, so old news steps back.
            let seconds = if table.frame.reduced_motion { 0.0 } else { STEPPING_BACK_SECONDS };
            let past = ui.ctx().animate_bool_with_time(Id::unique("past"), news.is_past(table), seconds);
            let scale = 1.0 - 0.34 * past;
            popping(ui, table, stage.center(), |painter| {
                on_stage(painter, stage, &news.signs, scale, headline)
            });
        }
        (Some((news, headline)), None) if table.cover.is_none() && table.on_lap_of_honour().is_none() => {
            in_country(ui, table, news, headline)
        }
        (None, Some(stage)) => between_news(ui.painter(), table, stage),
        (_, None) => {}
    }
}

/// The game's own emblem before the first roll, and then whoever is rolling.
fn between_news(painter: &Painter, table: &TableView<'_>, stage: Rect) {
    widgets::plain_card(painter, stage);
    let (board, language) = (&table.game.rules().board, table.frame.language);
    let (signs, title, detail) = match table
        .timeline
        .visible
        .turn
        .filter(|_| table.timeline.last_roll.is_some() || table.timeline.is_rolling())
    {
        Some(colour) => (
            Sign::Pilot(colour, Mood::Calm),
            table.frame.say(if table.timeline.is_rolling() { "news-rolling" } else { "news-flying" }),
            table.narrator().who(colour),
        ),
        None => (
            Sign::Emblem(table.look.finish),
            language.label(&board.name).to_owned(),
            table.frame.say("news-ready"),
        ),
    };
    on_stage(painter, stage, &[signs], 1.0, Headline { title: title.into(), detail: detail.into() });
}

/// Paints something that springs out when the news changes.
fn popping(ui: &Ui, table: &TableView<'_>, origin: Pos2, paint: impl FnOnce(&Painter)) {
    let first = widgets::next_shape(ui);
    paint(ui.painter());
    let event = table.news.as_ref().map(|news| news.event);
    let since = ui.data_mut(|data| {
        // What was news before the table was first drawn does not spring.
        let shown = data.get_temp_mut_or(Id::unique("news"), (event, f64::NEG_INFINITY));
        if shown.0 != event {
            *shown = (event, table.frame.now);
        }
        shown.1
    });
    let part = ((table.frame.now - since) / POP_SECONDS) as f32;
    if part < 1.0 && !table.frame.reduced_motion {
        widgets::scale_since(ui, first, origin, 0.6 + 0.4 * back_out(part));
        ui.ctx().request_repaint();
    }
}

fn on_stage(painter: &Painter, stage: Rect, signs: &[Sign], scale: f32, headline: Headline) {
    const STACKED: f32 = 130.0;
    let mut room = stage.shrink(PADDING);
    let size = if stage.width() >= 280.0 && stage.height() >= STACKED { 26.0 } else { 18.0 };
    let words_height = line_height(size) + line_height(DETAIL_SIZE);
    if stage.height() >= STACKED {
        room = Rect::from_center_size(
            room.center(),
            vec2(room.width(), room.height().min(words_height + 130.0)),
        );
        paint_words(painter, room.cut_bottom(words_height), headline, size, Align2::CENTER_CENTER);
        let height = room.height().min(room.width() / rebus::aspect(signs)) * scale;
        rebus::paint(painter, room.with_min_y(room.bottom() - height), signs);
    } else {
        rebus::paint(painter, room.cut_left(room.width() * 0.42).scale_from_center(scale.max(0.8)), signs);
        paint_words(painter, room, headline, size, Align2::LEFT_CENTER);
    }
}

fn paint_words(painter: &Painter, room: Rect, headline: Headline, size: f32, align: Align2) {
    let detail = Words::new(headline.detail, regular(DETAIL_SIZE)).aligned(align);
    let detail_height = detail.height(painter, room.width()).min(room.height() - line_height(size));
    let room = Rect::from_center_size(room.center(), vec2(room.width(), line_height(size) + detail_height));
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + line_height(size));
    Words::new(headline.title, bold(size)).aligned(align).paint(painter, upper);
    detail.paint(painter, lower);
}

/// A speech bubble in the open country, beside the cell where it happened.
fn in_country(ui: &Ui, table: &TableView<'_>, news: &News, headline: Headline) {
    const TITLE_SIZE: f32 = 22.0;
    const WIDEST_WORDS: f32 = 240.0;
    const FINISH_CELLS: f32 = 5.5;
    const LONGEST_TAIL_CELLS: f32 = 3.5;
    let is_everyday =
        matches!(news.event, Event::Moved { cause: Cause::Roll { turned: None }, .. } | Event::Stuck { .. });
    let picture_height = table.map.cell * if is_everyday { 1.6 } else { 2.2 };
    let widths = [(&headline.title, bold(TITLE_SIZE)), (&headline.detail, regular(DETAIL_SIZE))]
        .map(|(text, font)| Words::new(text.clone(), font).width(ui.painter()));
    let (picture, words) =
        (rebus::aspect(&news.signs) * picture_height, widths[0].max(widths[1].min(WIDEST_WORDS)));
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

    popping(ui, table, nearest_in(rect, near), |painter| {
        let edge = Stroke::new(3.0, if news.is_past(table) { theme::SAND } else { theme::fill(news.colour) });
        let mut own =
            table.game.rules().pieces_of(news.colour).map(|piece| table.timeline.visible.step(piece));
        let is_there = table.timeline.beat.is_some() || own.any(|step| step == news.step);
        if is_there && news.step != HOME && rect.distance_to_pos(spot) < LONGEST_TAIL_CELLS * table.map.cell {
            let root = nearest_in(rect.shrink(14.0), spot);
            let tip = spot + (root - spot).normalized() * table.map.cell * 0.85;
            let across = (tip - root).normalized().rot90() * 15.0;
            let corners = vec![root + across, tip, root - across];
            painter.add(Shape::convex_polygon(corners, edge.color, Stroke::new(1.5, theme::CARD)));
        }
        widgets::card(painter, rect, theme::CARD, edge);
        let mut room = rect.shrink2(vec2(1.3, 0.8) * PADDING);
        rebus::paint(painter, room.cut_left(picture), &news.signs);
        paint_words(painter, room, headline, TITLE_SIZE, Align2::LEFT_CENTER);
    });
}
