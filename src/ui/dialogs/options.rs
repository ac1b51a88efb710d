//! The pages that change something: the settings, and who plays each seat.

use crate::game::Player;
use crate::referee::{Intent, View};
use crate::text::Narrator;
use crate::ui::art::Sprite;
use crate::ui::settings::{Settings, Speed};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Ui};

pub(super) fn settings(ui: &mut Ui, frame: ThisFrame<'_>, settings: &mut Settings) {
    ui.horizontal(|ui| {
        ui.label(frame.say("setting-speed"));
        for &speed in Speed::ALL {
            ui.radio_value(&mut settings.speed, speed, frame.say(&format!("speed-{speed}")));
        }
    });
    ui.checkbox(&mut settings.reduced_motion, frame.say("setting-reduced-motion"));
    ui.checkbox(&mut settings.auto_roll, frame.say("setting-auto-roll"));
    ui.checkbox(&mut settings.show_odds, frame.say("setting-odds"));
    ui.separator();
    ui.horizontal(|ui| {
        let label = ui.label(frame.say("setting-volume"));
        ui.spacing_mut().slider_width = 220.0;
        ui.add(egui::Slider::new(&mut settings.volume, 0..=100).show_value(false)).labelled_by(label.id);
        ui.checkbox(&mut settings.muted, frame.say("menu-mute"));
    });
}

pub(super) fn players(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
    let (game, narrator) = (view.game(), Narrator::new(frame.language, view.game()));
    widgets::note(ui, frame.say("players-note"));
    egui::Grid::new("players").spacing([12.0, 10.0]).show(ui, |ui| {
        for &colour in game.rules().colours() {
            Sprite::plane(colour).show(ui, 34.0);
            widgets::rich(ui, &narrator.who(colour).into());
            let mut player = game.seats()[colour].player;
            ui.add_enabled_ui(view.may_reseat(colour), |ui| {
                widgets::choose(
                    ui,
                    &narrator.name(colour),
                    190.0,
                    &mut player,
                    &Player::OFFERED,
                    |player| frame.language.player(player),
                    |_| true,
                );
            });
            if player != game.seats()[colour].player {
                frame.send(Intent::Reseat(colour, player));
            }
            if view.may_hand_over(colour) {
                frame.button(ui, "players-hand-over", Intent::HandOver(colour));
            }
            ui.end_row();
        }
    });
}
