//! Each player's home: a portrait, with how they are doing and what they rolled last.

use super::TableView;
use crate::picture::{BoardMap, Mood, Rgb, Sprite};
use crate::present::PlayerCard;
use crate::rules::{Colour, HOME, Rules};
use crate::ui::dialogs::Page;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::paint::{cube, portraits};
use crate::ui::screens::Door;
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::Words;
use crate::ui::{Command, widgets};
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
    // Waiting planes stay in sight round a question, so their homes must.
    let is_shown = |home: Rect| table.scene.question.is_some() || !table.is_covered(home);
    let rules = table.rules();
    for &side in rules.sides().iter().filter(|&&side| rules.partner(side) != side) {
        let both = table.homes[side.index()].card.union(table.homes[rules.partner(side).index()].card);
        if is_shown(both) {
            ui.painter().rect_filled(both.expand(3.0), widgets::CARD_RADIUS + 3.0, theme::ink(side));
        }
    }
    for player in &table.scene.players {
        let home = table.homes[player.colour.index()];
        if is_shown(home.card) {
            paint_card(ui.painter(), table, player, home);
            paint_marks(ui.painter(), table, player, home);
        }
        if !table.is_covered(home.card) {
            name_and_status(ui, table, player, home);
            way_to_hangar(ui, table, player.colour, home.portrait);
        }
    }
}

/// A tap on a face opens its hangar. A present that is waiting there shows beside it.
fn way_to_hangar(ui: &Ui, table: &TableView<'_>, colour: Colour, portrait: Rect) {
    let Some(hangar) = table.hangar_at(colour) else { return };
    widgets::note_face(ui, portrait, hangar.owner);
    if hangar.collection.wrapped().next().is_some() && !table.presenter.game.is_over() {
        Sprite::gift().paint(
            ui.painter(),
            portrait.lerp_inside(vec2(0.1, 0.82)),
            (portrait.width() * 0.42).max(20.0),
        );
    }
    // A plane that waits at home may stand over the face, and be up for picking.
    if table.options.is_empty() {
        let (upper, _) = portrait.split_top_bottom_at_fraction(0.9);
        let response = widgets::hotspot(ui, upper, Id::unique(("hangar", colour)), true, &hangar.title());
        if response.on_hover_text(hangar.title()).clicked() {
            table.frame.send(Command::OpenHangar(hangar.owner, Door::Wardrobe));
        }
    }
}

/// Over each hangar, whose it is.
pub(super) fn name_hangars(painter: &Painter, table: &TableView<'_>) {
    let Some(hangars) = table.map.hangars else { return };
    for &colour in table.rules().colours() {
        let hangar = hangars[colour.index()];
        if table.scene.lit == Some(colour) {
            let glow = Stroke::new(hangar.width() * 0.03, theme::SUNNY);
            painter.rect_stroke(hangar, hangar.width() * 0.08, glow, StrokeKind::Inside);
        }
        let mut plate = BoardMap::name_plate(hangar).shrink2(vec2(3.0, 0.0));
        if plate.width() > 110.0 {
            let portrait = plate.take_left(plate.height());
            portraits::portrait(painter.ctx(), colour, Mood::Calm).paint(
                painter,
                portrait.center(),
                portrait.width() * 1.2,
            );
        }
        Words::new(table.narrator().who(colour), bold(text::LABEL)).centred().paint(painter, plate);
    }
}

fn paint_card(painter: &Painter, table: &TableView<'_>, player: &PlayerCard, home: Home) {
    let colour = player.colour;
    let (ground, edge) = if table.scene.lit == Some(colour) {
        (theme::ground(colour), Stroke::new(line::BOLD, theme::CARD))
    } else {
        (theme::PAPER, Stroke::new(line::THIN, theme::outline(painter.ctx(), theme::EDGE)))
    };
    widgets::card(painter, home.card, ground, edge);
    let (centre, radius) = (home.portrait.center(), home.portrait.width() / 2.0);
    painter.circle(
        centre,
        radius - 2.0,
        theme::pale(colour),
        Stroke::new(line::THICK, theme::CARD.lerp_to_gamma(theme::fill(colour), 0.25)),
    );
    let done = player.progress;
    if done > 0.0 {
        let point =
            |point: u8| centre + Vec2::angled(TAU * (done * f32::from(point) / 32.0 - 0.25)) * (radius - 2.0);
        let colour = if table.scene.lit == Some(colour) { theme::GOLD } else { theme::fill(colour) };
        painter.line((0..=32).map(point).collect(), Stroke::new(line::THICK, colour));
    }
    let mut faded = painter.clone();
    if player.owes_turn {
        faded.multiply_opacity(0.45);
    }
    player.portrait.paint(&faded, centre, radius * 1.74);
    if home.has_pad {
        paint_pad(painter, player, home.apron);
    }
}

/// A landing ring while planes wait here. Once a lone plane has left, the number of its cell.
fn paint_pad(painter: &Painter, player: &PlayerCard, apron: Rect) {
    let colour = player.colour;
    let pad = Rect::from_center_size(apron.center(), Vec2::splat(apron.size().min_elem() + 6.0));
    painter.rect_filled(pad, 12, theme::pale(colour));
    match player.cell {
        Some(cell) => {
            let font = bold((pad.height() * 0.13).floor() * 4.0);
            painter.text(pad.center(), Align2::CENTER_CENTER, cell, font, theme::ink(colour));
        }
        None => {
            let ring = Stroke::new(line::FIRM, theme::CARD.lerp_to_gamma(theme::fill(colour), 0.4));
            painter.circle_stroke(pad.center(), pad.width() * 0.33, ring);
        }
    }
}

fn paint_marks(painter: &Painter, table: &TableView<'_>, player: &PlayerCard, home: Home) {
    let (colour, portrait) = (player.colour, home.portrait);
    let size = (portrait.width() * 0.46).max(20.0);
    let at = |x: f32, y: f32| portrait.lerp_inside(vec2(x, y));
    if let Some(place) = player.place {
        widgets::badge(
            painter,
            at(0.1, 0.12),
            size,
            &place.to_string(),
            super::podium::medal(place.into()),
            theme::INK,
        );
    } else if player.is_leader {
        Sprite::CROWN.at(at(0.14, 0.08), size * 1.25).turned(-0.45).paint(painter);
    }
    if let Some(item) = player.item {
        Sprite::item(item).paint(painter, at(0.04, 0.72), size);
    }
    if let Some((failed, most)) = player.mercy {
        Sprite::MERCY.paint(painter, at(0.04, 0.42), size);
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
    if player.is_missing {
        Sprite::UNPLUGGED.paint(painter, at(0.7, 0.5), size * 1.2);
    } else if player.owes_turn {
        Sprite::SLEEP.paint(painter, at(0.72, 0.42), size * 1.2);
    }
    if let Some(face) = player.last_roll {
        let side = (size * 0.88).round().min(26.0);
        let centre = home.card.right_top() + vec2(-side, side) * 0.5;
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side + 4.0)), side * 0.3, theme::CARD);
        cube::paint_face(painter, centre, side, Some(colour), face);
    }
    // One badge lies across both partners' homes.
    let rules = table.rules();
    let partner = table.homes[rules.partner(colour).index()].card;
    if partner.left() < home.card.left() {
        let centre = home.card.left_center() + vec2(0.0, 2.0);
        let badge = if player.is_in_first_team == Some(true) {
            Sprite::HEART.at(centre, size).tinted(Rgb::PINK)
        } else {
            Sprite::FINISHED.at(centre, size)
        };
        badge.paint(painter);
    }
}

fn name_and_status(ui: &Ui, table: &TableView<'_>, player: &PlayerCard, home: Home) {
    let colour = player.colour;
    let inked = |words: Words| {
        if table.scene.lit == Some(colour) { words.all_in(theme::on_ground(colour)) } else { words }
    };
    if let Some(rect) = home.status {
        let words = Words::new(player.status.clone(), regular(text::FINE));
        if words.width(ui.painter()) <= rect.width() {
            inked(words.colour(theme::SOFT_INK).centred()).paint(ui.painter(), rect);
        }
    }

    inked(Words::new(table.narrator().who(colour), bold(text::LABEL)).centred())
        .paint(ui.painter(), home.name);

    let details = player.details.join(" · ");
    let target = home.name.with_max_y(home.card.bottom());
    if widgets::hotspot(ui, target, Id::unique(("home", colour)), true, &details)
        .on_hover_text(&details)
        .clicked()
    {
        table.frame.send(Command::Show(Page::Players));
    }
}
