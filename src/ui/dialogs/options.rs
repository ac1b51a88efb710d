//! The pages that change something: the settings, and who plays each seat.

use crate::audio::voice::Voice;
use crate::game::Player;
use crate::picture::{Pilot, Sprite};
use crate::referee::{HouseholdIntent, Intent, View};
use crate::rules::{Colour, Picture};
use crate::store::settings::{Settings, Speed};
use crate::text::{Narrator, say};
use crate::ui::widgets::deck_picker;
use crate::ui::widgets::picture_key::{Offer, PictureKey, pick};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Ui};

pub(super) fn settings(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    view: View<'_>,
    settings: &mut Settings,
    voice: &mut Voice,
) {
    let switch = |ui: &mut Ui, picture: Sprite, key: &str, is_on: &mut bool| {
        PictureKey::new(picture, frame.say(key)).toggle(ui, is_on);
    };
    let title = frame.say("setting-speed");
    widgets::heading(ui, title.clone());
    let pictures = [Sprite::SLEEP, Sprite::PLANE_RED, Sprite::FAST_FORWARD];
    let offer = |(&speed, picture): (&Speed, Sprite)| {
        Offer::new(speed, picture, frame.say(&format!("speed-{speed}")))
    };
    settings.speed = pick(ui, &title, &settings.speed, Speed::ALL.iter().zip(pictures).map(offer))
        .unwrap_or(settings.speed);
    ui.horizontal_wrapped(|ui| {
        switch(ui, Sprite::STAY, "setting-reduced-motion", &mut settings.reduced_motion);
        switch(ui, Sprite::DIE, "setting-auto-roll", &mut settings.auto_roll);
        switch(ui, Sprite::BUTTON_REVIEW, "setting-odds", &mut settings.show_odds);
        switch(ui, Sprite::BUTTON_LARGE, "menu-large-print", &mut settings.preferences.large_print);
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        switch(ui, Sprite::VOICE, "setting-voice", &mut settings.preferences.voice);
        switch(ui, Sprite::tile(Picture::Music), "setting-music", &mut settings.preferences.music);
        switch(ui, Sprite::BUTTON_MUTED, "menu-mute", &mut settings.muted);
    });
    match settings.preferences.voice.then(|| voice.readiness(frame.language).trouble_key()).flatten() {
        Some(trouble) => widgets::warning(ui, frame.say(trouble)),
        None => widgets::note(ui, frame.say("setting-voice-note")),
    }
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(frame.say("setting-volume"));
        ui.spacing_mut().slider_width = 200.0;
        ui.add(egui::Slider::new(&mut settings.volume, 0..=100).show_value(false)).labelled_by(label.id);
    });
    ui.separator();
    locks(ui, frame, view);
}

/// The child lock, and the tour's.
pub(in crate::ui) fn locks(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
    let mut is_on = view.household().is_locked;
    if PictureKey::new(Sprite::LOCK, frame.say("lock-title")).toggle(ui, &mut is_on) {
        frame.send(HouseholdIntent::Lock(is_on));
    }
    widgets::note(ui, frame.say("lock-note"));
    let mut is_open = view.household().is_tour_open;
    if PictureKey::new(Sprite::POSTCARD, frame.say("tour-open-all")).toggle(ui, &mut is_open) {
        frame.send(HouseholdIntent::OpenTour(is_open));
    }
}

/// Of whoever has that seat, or of each member of its crew.
fn decks_of(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>, colour: Colour, decks: &[String]) {
    let crew = view.crew(colour).iter().map(|member| view.household().as_now(member).name);
    let own = view.crew(colour).is_empty().then(|| Narrator::new(frame.language, view.game()).name(colour));
    for (place, name) in crew.chain(own).enumerate() {
        ui.horizontal_wrapped(|ui| {
            let label = say!(frame.language, "deck-of", who = name);
            if let Some(deck) =
                deck_picker::show(ui, frame, &label, Some(&view.deck_of(colour, place)), decks)
            {
                frame.send(HouseholdIntent::SetDeck(colour, place, deck));
            }
            ui.label(label);
        });
    }
}

pub(super) fn players(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>, decks: &[String]) {
    let (game, narrator) = (view.game(), Narrator::new(frame.language, view.game()));
    widgets::note(ui, frame.say("players-note"));
    for pupil in view.pupils_away() {
        if ui
            .add(PictureKey::new(Sprite::ADD, say!(frame.language, "crews-admit", who = pupil.name)))
            .clicked()
        {
            frame.send(HouseholdIntent::Admit(pupil.name.clone()));
        }
    }
    for &colour in game.rules().colours() {
        ui.horizontal_wrapped(|ui| {
            widgets::player(ui, colour, narrator.name(colour), ui.available_width());
            if view.is_person_here(colour) && view.crew(colour).is_empty() {
                let mut needs = view.needs_at(colour);
                let label = say!(frame.language, "setup-counts-of", who = narrator.name(colour));
                if PictureKey::new(Sprite::COUNT, frame.say("setup-counts"))
                    .labelled(label)
                    .toggle(ui, &mut needs.counts)
                {
                    frame.send(HouseholdIntent::SetNeeds(colour, needs));
                }
            }
            if view.may_hand_over(colour) {
                frame.button(ui, "players-hand-over", Intent::HandOver(colour));
            }
        });
        let pilot = view.pilot_at(colour).unwrap_or(Pilot::usual_for(colour));
        let offer = |player: Player| Offer {
            is_open: view.may_reseat(colour),
            ..widgets::player_offer(frame.language, player, pilot, colour)
        };
        if let Some(player) =
            pick(ui, &narrator.name(colour), &game.seats()[colour].player, Player::OFFERED.map(offer))
        {
            frame.send(Intent::Reseat(colour, player));
        }
        if game.rules().house.ask.is_on() && view.is_person_here(colour) {
            decks_of(ui, frame, view, colour, decks);
        }
    }
}
