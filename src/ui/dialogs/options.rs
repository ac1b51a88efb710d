//! The pages that change something: the settings, and who plays each seat.

use crate::audio::voice::Voice;
use crate::game::Player;
use crate::referee::{Intent, View};
use crate::store::settings::{Settings, Speed};
use crate::text::Narrator;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Ui};

const PLAYER_WIDTH: f32 = 190.0;

pub(super) fn settings(ui: &mut Ui, frame: ThisFrame<'_>, settings: &mut Settings, voice: &mut Voice) {
    ui.horizontal(|ui| {
        ui.label(frame.say("setting-speed"));
        for &speed in Speed::ALL {
            if widgets::radio(ui, settings.speed == speed, &frame.say(&format!("speed-{speed}"))).clicked() {
                settings.speed = speed;
            }
        }
    });
    widgets::checkbox(ui, &mut settings.reduced_motion, frame.say("setting-reduced-motion"));
    widgets::checkbox(ui, &mut settings.auto_roll, frame.say("setting-auto-roll"));
    widgets::checkbox(ui, &mut settings.show_odds, frame.say("setting-odds"));
    widgets::checkbox(ui, &mut settings.preferences.large_print, frame.say("menu-large-print"));
    ui.separator();
    widgets::checkbox(ui, &mut settings.preferences.voice, frame.say("setting-voice"));
    match settings.preferences.voice.then(|| voice.readiness(frame.language).trouble_key()).flatten() {
        Some(trouble) => widgets::warning(ui, frame.say(trouble)),
        None => widgets::note(ui, frame.say("setting-voice-note")),
    }
    widgets::checkbox(ui, &mut settings.preferences.music, frame.say("setting-music"));
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(frame.say("setting-volume"));
        ui.spacing_mut().slider_width = 200.0;
        ui.add(egui::Slider::new(&mut settings.volume, 0..=100).show_value(false)).labelled_by(label.id);
        widgets::checkbox(ui, &mut settings.muted, frame.say("menu-mute"));
    });
}

pub(super) fn players(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
    let (game, narrator) = (view.game(), Narrator::new(frame.language, view.game()));
    widgets::note(ui, frame.say("players-note"));
    for &colour in game.rules().colours() {
        ui.horizontal_wrapped(|ui| {
            widgets::player(ui, colour, narrator.name(colour), ui.available_width() - PLAYER_WIDTH - 14.0);
            let mut player = game.seats()[colour].player;
            ui.add_enabled_ui(view.may_reseat(colour), |ui| {
                widgets::choose(
                    ui,
                    &narrator.name(colour),
                    PLAYER_WIDTH,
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
        });
    }
}
