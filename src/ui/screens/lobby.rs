//! The host's lobby: the invitation, and who sits where.

use crate::game::Player;
use crate::net::{Holder, Lobby, LobbyView};
use crate::rules::Colour;
use crate::text::{Language, say};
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

pub(super) fn game_name(language: Language, view: &LobbyView) -> &str {
    if language == Language::Chinese { &view.game_zh } else { &view.game_en }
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

pub(in crate::ui) fn show(ui: &mut Ui, frame: ThisFrame<'_>, design: Rect, lobby: &mut Lobby) {
    let (language, view) = (frame.language, lobby.view(None));
    panel(
        ui,
        design,
        370.0 + 44.0 * view.seats.len() as f32,
        say!(language, "lobby-title", game = game_name(language, &view)),
        |ui| {
            ui.label(frame.say("lobby-read-aloud"));
            if let Some((first, others)) = lobby.invitations().split_first() {
                ui.horizontal(|ui| {
                    ui.add(
                        egui::Label::new(
                            RichText::new(first.to_string()).font(bold(32.0)).color(theme::ACCENT),
                        )
                        .selectable(true),
                    );
                    if ui.button(frame.say("lobby-copy")).clicked() {
                        ui.ctx().copy_text(first.to_string());
                    }
                });
                if !others.is_empty() {
                    widgets::note(
                        ui,
                        say!(
                            language,
                            "net-other-invitation",
                            invitation = language.either(others.iter().take(3))
                        ),
                    );
                }
            }
            widgets::note(ui, frame.say("net-firewall"));
            ui.separator();
            let offered: Vec<Holder> =
                [Holder::Open].into_iter().chain(Player::OFFERED.map(Holder::Host)).collect();
            seats(ui, frame, &view, |ui, colour, holder| {
                let mut chosen = holder;
                let label = say!(language, "setup-played-by", colour = language.colour(colour));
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
                    lobby.set_holder(colour, chosen);
                }
            });
            ui.checkbox(&mut lobby.hints, frame.say("lobby-hints"));
            ui.horizontal(|ui| {
                let ready = lobby.is_full() && view.seats.iter().any(|seat| seat.holder == Holder::Guest);
                if ui
                    .add_enabled(
                        ready,
                        widgets::primary(frame.say("setup-start")).min_size(vec2(170.0, 40.0)),
                    )
                    .clicked()
                {
                    frame.send(Command::StartHosted);
                }
                super::back_button(ui, frame, "cancel");
                if !ready {
                    widgets::note(ui, frame.say("lobby-waiting"));
                }
            });
        },
    );
}
