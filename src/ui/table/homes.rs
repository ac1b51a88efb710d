//! Each player's home: a portrait, with how they are doing and what they rolled last.

use super::TableView;
use crate::engine::Event;
use crate::picture::{BoardMap, Mood, Sprite};
use crate::referee::{Awaited, Pause};
use crate::rules::{Colour, HOME, Rules, Step};
use crate::text::say;
use crate::ui::cast;
use crate::ui::cut::Cut;
use crate::ui::dialogs::Page;
use crate::ui::theme::{self, bold, regular};
use crate::ui::words::Words;
use crate::ui::{Command, cube, widgets};
use eframe::egui::{Align2, Id, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::f32::consts::TAU;

const BETWEEN_HOMES: f32 = 6.0;
const NAME: f32 = 21.0;
const STATUS: f32 = 17.0;
/// A lower home leaves its status to the tooltip.
const ROOM_FOR_STATUS: f32 = 96.0;
const WIDEST: f32 = 220.0;

#[derive(Clone, Copy)]
pub(super) struct Home {
    card: Rect,
    portrait: Rect,
    name: Rect,
    status: Option<Rect>,
    /// Where the planes wait, on a road.
    pub apron: Rect,
    /// Whether the apron has room of its own, beside the portrait.
    has_pad: bool,
}

impl Home {
    /// In turn order, but with partners side by side.
    pub fn all(strip: Rect, rules: &Rules) -> [Self; 4] {
        let mut order = rules.colours().to_vec();
        if rules.house.teams.is_on() {
            order.swap(1, 2);
        }
        let size = vec2(strip.width().min(WIDEST * order.len() as f32), strip.height());
        let strip = Rect::from_center_size(strip.center(), size);
        Colour::FOUR.map(|colour| {
            let seat = order.iter().position(|&other| other == colour).unwrap_or(0);
            let card = if rules.house.teams.is_on() {
                strip.column(seat / 2, 2, 2.0 * BETWEEN_HOMES).column(seat % 2, 2, 0.0)
            } else {
                strip.column(seat, order.len(), BETWEEN_HOMES)
            };
            Self::new(card, rules)
        })
    }

    fn new(card: Rect, rules: &Rules) -> Self {
        let inside = card.shrink2(vec2(3.0, 4.0));
        let is_road = rules.board.shape.is_road();
        // A wide home has a pad, where a lone plane's cell is written large.
        let has_number = is_road && rules.house.pieces == 1 && card.width() >= 1.45 * card.height();
        let status_height = if card.height() >= ROOM_FOR_STATUS && !has_number { STATUS } else { 0.0 };
        let (upper, status) = inside.split_top_bottom_at_y(inside.bottom() - status_height);
        let (picture, name) = upper.split_top_bottom_at_y(upper.bottom() - NAME);
        let has_pad = has_number || (is_road && rules.home() == HOME && picture.aspect_ratio() >= 1.5);
        let (stand, apron) = if has_pad {
            let (left, right) =
                picture.shrink2(vec2(picture.width() * 0.04, 0.0)).split_left_right_at_fraction(0.5);
            (left, right.shrink(5.0))
        } else {
            let low = picture.with_min_y(picture.bottom() - picture.height() * 0.46);
            (picture, if rules.house.pieces == 1 { low.with_min_x(low.right() - low.height()) } else { low })
        };
        let portrait = Rect::from_center_size(stand.center(), Vec2::splat(stand.size().min_elem() - 2.0));
        Self { card, portrait, name, status: (status_height > 0.0).then_some(status), apron, has_pad }
    }
}

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    let (leader, rules) = (table.timeline.visible.leader(table.game.rules()), table.game.rules());
    for &side in rules.sides().iter().filter(|&&side| rules.partner(side) != side) {
        let both = table.homes[side.index()].card.union(table.homes[rules.partner(side).index()].card);
        if !table.is_covered(both) {
            ui.painter().rect_filled(both.expand(3.0), widgets::CARD_RADIUS + 3.0, theme::ink(side));
        }
    }
    for &colour in table.game.rules().colours() {
        let home = table.homes[colour.index()];
        if !table.is_covered(home.card) {
            paint_card(ui.painter(), table, colour, home);
            paint_marks(ui.painter(), table, colour, home, leader);
            name_and_status(ui, table, colour, home);
        }
    }
}

/// Over each hangar, whose it is.
pub(super) fn name_hangars(painter: &Painter, table: &TableView<'_>) {
    let Some(hangars) = table.map.hangars else { return };
    for &colour in table.game.rules().colours() {
        let hangar = hangars[colour.index()];
        if table.timeline.visible.turn == Some(colour) {
            let glow = Stroke::new(hangar.width() * 0.03, theme::SUNNY);
            painter.rect_stroke(hangar, hangar.width() * 0.08, glow, StrokeKind::Inside);
        }
        let mut plate = BoardMap::name_plate(hangar).shrink2(vec2(3.0, 0.0));
        if plate.width() > 110.0 {
            let portrait = plate.cut_left(plate.height());
            cast::portrait(painter.ctx(), colour, Mood::Calm).paint(
                painter,
                portrait.center(),
                portrait.width() * 1.2,
            );
        }
        Words::new(table.narrator().who(colour), bold(15.0)).centred().paint(painter, plate);
    }
}

fn steps(table: &TableView<'_>, colour: Colour) -> Vec<Step> {
    table.game.rules().pieces_of(colour).map(|piece| table.timeline.visible.step(piece)).collect()
}

fn paint_card(painter: &Painter, table: &TableView<'_>, colour: Colour, home: Home) {
    let visible = &table.timeline.visible;
    let (ground, edge) = if visible.turn == Some(colour) {
        (theme::ground(colour), Stroke::new(3.0, theme::CARD))
    } else {
        (theme::PAPER, Stroke::new(1.5, theme::outline(painter.ctx(), theme::EDGE)))
    };
    widgets::card(painter, home.card, ground, edge);
    let (centre, radius) = (home.portrait.center(), home.portrait.width() / 2.0);
    painter.circle(
        centre,
        radius - 2.0,
        theme::pale(colour),
        Stroke::new(4.0, theme::CARD.lerp_to_gamma(theme::fill(colour), 0.25)),
    );
    let done = visible.progress(table.game.rules(), colour);
    if done > 0.0 {
        let point =
            |point: u8| centre + Vec2::angled(TAU * (done * f32::from(point) / 32.0 - 0.25)) * (radius - 2.0);
        let colour = if visible.turn == Some(colour) { theme::GOLD } else { theme::fill(colour) };
        painter.line((0..=32).map(point).collect(), Stroke::new(4.0, colour));
    }
    let mut faded = painter.clone();
    if visible.owes[colour.index()] {
        faded.multiply_opacity(0.45);
    }
    cast::portrait(painter.ctx(), colour, table.mood_of(colour)).paint(&faded, centre, radius * 1.74);
    if home.has_pad {
        paint_pad(painter, table, colour, home.apron);
    }
}

/// A landing ring while planes wait here. Once a lone plane has left, the number of its cell.
fn paint_pad(painter: &Painter, table: &TableView<'_>, colour: Colour, apron: Rect) {
    let pad = Rect::from_center_size(apron.center(), Vec2::splat(apron.size().min_elem() + 6.0));
    painter.rect_filled(pad, 12, theme::pale(colour));
    let is_landing = table.timeline.beat.is_some_and(|beat| {
        beat.progress > 0.8
            && matches!(beat.event, Event::Moved { piece, to: HOME, .. } if piece.colour() == colour)
    });
    match steps(table, colour)[..] {
        [step] if step != HOME && !is_landing => {
            let font = bold((pad.height() * 0.13).floor() * 4.0);
            painter.text(pad.center(), Align2::CENTER_CENTER, step + 1, font, theme::ink(colour));
        }
        _ => {
            let ring = Stroke::new(2.5, theme::CARD.lerp_to_gamma(theme::fill(colour), 0.4));
            painter.circle_stroke(pad.center(), pad.width() * 0.33, ring);
        }
    }
}

fn is_missing(table: &TableView<'_>, colour: Colour) -> bool {
    matches!(&table.awaited, Some(Awaited::Paused(Pause::GuestsMissing(seats))) if seats.contains(&colour))
}

/// The launches failed so far, and after how many mercy comes.
fn mercy_count(table: &TableView<'_>, colour: Colour) -> Option<(u8, u8)> {
    let failed = table.timeline.visible.failed_launches[colour.index()];
    (failed > 0).then_some((failed, table.game.rules().house.mercy.0))
}

fn paint_marks(painter: &Painter, table: &TableView<'_>, colour: Colour, home: Home, leader: Option<Colour>) {
    let (visible, portrait) = (&table.timeline.visible, home.portrait);
    let size = (portrait.width() * 0.46).max(20.0);
    let at = |x: f32, y: f32| portrait.lerp_inside(vec2(x, y));
    if let Some(place) = visible.places[colour.index()] {
        widgets::badge(
            painter,
            at(0.1, 0.12),
            size,
            &place.to_string(),
            super::finale::medal(place.into()),
            theme::INK,
        );
    } else if leader == Some(colour) {
        Sprite("crown").at(at(0.14, 0.08), size * 1.25).turned(-0.45).paint(painter);
    }
    if let Some(item) = visible.items[colour.index()] {
        Sprite::item(item).paint(painter, at(0.04, 0.72), size);
    }
    if let Some((failed, most)) = mercy_count(table, colour) {
        Sprite("mercy").paint(painter, at(0.04, 0.42), size);
        let ground = if failed == most { theme::SUNNY } else { theme::CARD };
        widgets::badge(
            painter,
            at(0.1, 0.42) + vec2(0.0, size * 0.7),
            17.0,
            &format!("{failed}/{most}"),
            ground,
            theme::INK,
        );
    }
    if is_missing(table, colour) {
        Sprite("unplugged").paint(painter, at(0.7, 0.5), size * 1.2);
    } else if visible.owes[colour.index()] {
        Sprite("sleep").paint(painter, at(0.72, 0.42), size * 1.2);
    }
    if let Some(face) = table.timeline.last_rolls[colour.index()] {
        let side = (size * 0.88).round().min(26.0);
        let centre = home.card.right_top() + vec2(-side, side) * 0.5;
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side + 4.0)), side * 0.3, theme::CARD);
        cube::paint_face(painter, centre, side, Some(colour), face);
    }
    // One badge lies across both partners' homes.
    let rules = table.game.rules();
    let partner = table.homes[rules.partner(colour).index()].card;
    if partner.left() < home.card.left() {
        let centre = home.card.left_center() + vec2(0.0, 2.0);
        let is_first_team = rules.allied(colour, rules.colours()[0]);
        let badge = if is_first_team {
            Sprite("heart").at(centre, size).tinted(theme::PINK)
        } else {
            Sprite("finished").at(centre, size)
        };
        badge.paint(painter);
    }
}

fn name_and_status(ui: &Ui, table: &TableView<'_>, colour: Colour, home: Home) {
    let (rules, visible, language, narrator) =
        (table.game.rules(), &table.timeline.visible, table.frame.language, table.narrator());
    let place = narrator.whereabouts_of_all(&steps(table, colour));
    let trouble = if is_missing(table, colour) {
        Some("home-missing")
    } else {
        visible.owes[colour.index()].then_some("owes-turn")
    };
    let trouble = trouble.map(|key| table.frame.say(key));
    let inked = |words: Words| {
        if visible.turn == Some(colour) { words.all_in(theme::on_ground(colour)) } else { words }
    };
    if let Some(rect) = home.status {
        let words = Words::new(trouble.clone().unwrap_or_else(|| place.clone()), regular(13.0));
        if words.width(ui.painter()) <= rect.width() {
            inked(words.colour(theme::SOFT_INK).centred()).paint(ui.painter(), rect);
        }
    }
    let player = table.game.seats()[colour].player;
    inked(Words::new(narrator.who(colour), bold(15.0)).centred()).paint(ui.painter(), home.name);

    let partner = Some(rules.partner(colour)).filter(|&partner| partner != colour);
    let details = [
        Some(narrator.name(colour)),
        Some(language.player(player)),
        Some(place),
        trouble,
        mercy_count(table, colour).and_then(|(failed, _)| narrator.mercy_to_come(failed)),
        visible.items[colour.index()].map(|item| narrator.item(item)),
        partner.map(|partner| say!(language, "home-partner", who = narrator.name(partner))),
        table.timeline.last_rolls[colour.index()].map(|face| say!(language, "home-last-roll", face = face)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let target = home.name.with_max_y(home.card.bottom());
    if widgets::hotspot(ui, target, Id::unique(("home", colour)), true, &details)
        .on_hover_text(&details)
        .clicked()
    {
        table.frame.send(Command::Show(Page::Players));
    }
}
