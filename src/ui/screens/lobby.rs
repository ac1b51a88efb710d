//! The host's lobby: the invitation, and who sits where.

use crate::game::Player;
use crate::net::{Holder, LobbyView};
use crate::referee::{Hosting, Intent, Phase, View};
use crate::rules::Colour;
use crate::text::say;
use crate::ui::art::Sprite;
use crate::ui::theme::{self, bold};
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Rect, RichText, Ui, vec2};

/// The card that both ends of a lobby are drawn on.
pub(super) fn panel(ui: &mut Ui, design: Rect, height: f32, title: String, contents: impl FnOnce(&mut Ui)) {
    let card = Rect::from_center_size(design.center(), vec2(720.0, height));
    for (sprite, x, y, size) in [("balloon", -500.0, -120.0, 130.0), ("icon", 500.0, 110.0, 120.0)] {
        Sprite(sprite).paint(ui.painter(), card.center() + vec2(x, y), size);
    }
    widgets::plain_card(ui.painter(), card);
    widgets::within(ui, card.shrink(28.0), "lobby", |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.label(RichText::new(title).font(bold(26.0)));
        contents(ui);
    });
}

pub(super) fn seats(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    view: &LobbyView,
    mut holder: impl FnMut(&mut Ui, Colour, Holder),
) {
    egui::Grid::new("seats").spacing([14.0, 8.0]).show(ui, |ui| {
        for seat in &view.seats {
            Sprite::plane(seat.colour).show(ui, 36.0);
            let name = seat.name.clone().unwrap_or_else(|| frame.language.colour(seat.colour));
            ui.label(RichText::new(name).font(bold(18.0)).color(theme::ink(seat.colour)));
            holder(ui, seat.colour, seat.holder);
            ui.end_row();
        }
    });
}

pub(in crate::ui) fn show(ui: &mut Ui, frame: ThisFrame<'_>, design: Rect, view: View<'_>) {
    let Phase::Hosting(hosting) = view.phase() else { return frame.send(Command::Back) };
    let title = say!(frame.language, "lobby-title", game = frame.language.label(&hosting.lobby.game()));
    let advice = if hosting.is_unreached { 50.0 } else { 0.0 };
    panel(ui, design, 400.0 + advice + 44.0 * hosting.lobby.seats.len() as f32, title, |ui| {
        invitations(ui, frame, &hosting);
        ui.separator();
        seats(ui, frame, &hosting.lobby, |ui, colour, holder| choose_holder(ui, frame, colour, holder));
        let mut hints = hosting.hints;
        if ui.checkbox(&mut hints, frame.say("lobby-hints")).changed() {
            frame.send(Intent::AllowHints(hints));
        }
        ui.horizontal(|ui| {
            let start = widgets::primary(frame.say("setup-start")).min_size(vec2(170.0, 40.0));
            if ui.add_enabled(hosting.can_start, start).clicked() {
                frame.send(Intent::StartHosted);
            }
            super::back_button(ui, frame, "cancel");
            if !hosting.can_start {
                widgets::note(ui, frame.say("lobby-waiting"));
            }
        });
    });
}

fn invitations(ui: &mut Ui, frame: ThisFrame<'_>, hosting: &Hosting) {
    let Some((first, others)) = hosting.invitations.split_first() else { return };
    ui.label(frame.say("lobby-read-aloud"));
    ui.horizontal(|ui| {
        let text = RichText::new(first.to_string()).font(bold(32.0)).color(theme::ACCENT);
        ui.add(egui::Label::new(text).selectable(true));
        if ui.button(frame.say("lobby-copy")).clicked() {
            ui.ctx().copy_text(first.to_string());
        }
    });
    if !others.is_empty() {
        let others = frame.language.either(others.iter().take(3));
        widgets::note(ui, say!(frame.language, "net-other-invitation", invitation = others));
    }
    if first.is_local_only() {
        widgets::warning(ui, frame.say("net-local-only"));
    }
    if hosting.is_unreached {
        widgets::warning(ui, frame.say("net-unreached"));
    } else {
        widgets::note(ui, frame.say("net-firewall"));
    }
}

fn choose_holder(ui: &mut Ui, frame: ThisFrame<'_>, colour: Colour, holder: Holder) {
    let language = frame.language;
    let offered: Vec<Holder> = [Holder::Open].into_iter().chain(Player::OFFERED.map(Holder::Host)).collect();
    let label = say!(language, "setup-played-by", colour = language.colour(colour));
    let mut chosen = holder;
    widgets::choose(
        ui,
        &label,
        250.0,
        &mut chosen,
        &offered,
        |holder| language.holder(holder, false),
        |_| true,
    );
    if chosen != holder {
        frame.send(Intent::SetHolder(colour, chosen));
    }
}
