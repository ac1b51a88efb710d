//! Each player's home: name, progress, item and whether a turn is owed.

use super::TableView;
use crate::game::Player;
use crate::referee::{Awaited, Pause};
use crate::rules::{Colour, HOME, Step};
use crate::text::say;
use crate::ui::art::Sprite;
use crate::ui::dialogs::Page;
use crate::ui::theme::{self, regular};
use crate::ui::{Command, widgets};
use eframe::egui::{Align2, Color32, Id, Rect, Stroke, Ui, Vec2, pos2, vec2};
use std::f32::consts::TAU;

pub(super) fn show(ui: &Ui, table: &TableView<'_>) {
    table.game.rules().colours().iter().for_each(|&colour| home(ui, table, colour));
}

fn home(ui: &Ui, table: &TableView<'_>, colour: Colour) {
    let (rules, visible, painter, language) =
        (table.game.rules(), &table.timeline.visible, ui.painter(), table.frame.language);
    let ring = table.layout.home(colour);
    let (centre, radius) = (ring.center(), ring.width() / 2.0);
    let steps: Vec<Step> = rules.pieces_of(colour).map(|piece| visible.step(piece)).collect();
    let is_up = visible.turn == Some(colour);
    if is_up {
        painter.circle_filled(centre, radius + 7.0, theme::fill(colour).gamma_multiply(0.35));
    }
    painter.circle_filled(centre, radius, if is_up { theme::pale(colour) } else { theme::CARD });
    let track = if is_up { theme::fill(colour) } else { theme::CARD.lerp_to_gamma(theme::fill(colour), 0.3) };
    painter.circle_stroke(centre, radius - 4.0, Stroke::new(4.0, track));
    let done = steps.iter().map(|&step| f32::from(step.max(0))).sum::<f32>()
        / (f32::from(rules.goal()) * steps.len() as f32);
    if done > 0.0 {
        let arc = (0..=40)
            .map(|point| centre + Vec2::angled(TAU * (done * point as f32 / 40.0 - 0.25)) * (radius - 2.0));
        painter.line(arc.collect(), Stroke::new(5.0, theme::ink(colour)));
    }
    if !rules.board.shape.is_road() || !steps.contains(&HOME) {
        // On a road this is the outline that the plane left behind.
        let opacity = if rules.board.shape.is_road() { 0.3 } else { 1.0 };
        Sprite::plane(colour).paint_with(
            painter,
            centre,
            radius * 1.25,
            0.0,
            Color32::WHITE.gamma_multiply(opacity),
        );
    }
    let missing = matches!(&table.awaited, Some(Awaited::Paused(Pause::GuestsMissing(seats))) if seats.contains(&colour));
    let place = match steps[..] {
        [step] => table.narrator().place(step),
        _ => say!(
            language,
            "home-finished",
            done = steps.iter().filter(|&&step| step == rules.goal()).count(),
            all = steps.len()
        ),
    };
    let status = match () {
        () if missing => table.frame.say("home-missing"),
        () if visible.owes[colour.index()] => table.frame.say("owes-turn"),
        () => place.clone(),
    };
    let (ground, ink) = if is_up { (theme::ink(colour), theme::CARD) } else { (theme::CREAM, theme::INK) };
    widgets::badge(painter, centre + vec2(0.0, radius + 1.0), 19.0, &status, ground, ink);
    let corner = |side: f32, sprite: Sprite| {
        let at = centre + vec2(side * 0.76, -0.62) * radius;
        painter.circle(at, radius * 0.2 + 7.0, theme::CARD, Stroke::new(1.5, theme::SAND));
        sprite.paint(painter, at, radius * 0.3 + 11.0);
    };
    let item = visible.items[colour.index()];
    item.into_iter().for_each(|item| corner(1.0, Sprite::item(item)));
    if visible.owes[colour.index()] {
        corner(-1.0, Sprite("pause"));
    }
    let player = table.game.seats()[colour].player;
    if player != Player::Human {
        widgets::badge(
            painter,
            ring.center_top() + vec2(0.0, 3.0),
            16.0,
            &table.frame.say("home-computer"),
            theme::SOFT_INK,
            theme::CARD,
        );
    }
    let name = table.narrator().who(colour);
    let name_rect =
        Rect::from_center_size(pos2(centre.x, ring.top() - 15.0), vec2(table.layout.home_width, 22.0));
    widgets::fitted(painter, name_rect, Align2::CENTER_CENTER, &name.into(), regular(16.0), theme::SOFT_INK);
    let partner = Some(rules.partner(colour)).filter(|&partner| partner != colour);
    let details = [
        Some(table.narrator().name(colour)),
        Some(language.player(player)),
        Some(place.clone()),
        (status != place).then_some(status),
        item.map(|item| table.narrator().item(item)),
        partner.map(|partner| say!(language, "home-partner", who = table.narrator().name(partner))),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    if widgets::hotspot(ui, name_rect, Id::unique(("home", colour)), true, &details)
        .on_hover_text(&details)
        .clicked()
    {
        table.frame.send(Command::Show(Page::Players));
    }
}
