//! Questions: when they come, how long there is, and each person's deck.

use super::Sheet;
use crate::game::Player;
use crate::household::SetupChange;
use crate::picture::{Mood, Sprite};
use crate::rules::Ask;
use crate::text::say;
use crate::ui::Command;
use crate::ui::dialogs::{Page, bring_list};
use crate::ui::paint::theme;
use crate::ui::screens::house_rules;
use crate::ui::widgets::picture_key::{Offer, PictureKey, pick};
use crate::ui::widgets::{self, deck_picker};
use eframe::egui::{self, Ui, vec2};

const TIMERS: [u16; 5] = [10, 20, 30, 60, 120];
const FOR_ONE: f32 = 380.0;

pub(super) fn show(ui: &mut Ui, sheet: Sheet<'_>, decks: &[String]) {
    let Sheet { frame, setup, .. } = sheet;
    if let Some(ask) = house_rules::ask(ui, frame, setup.asks()) {
        frame.send(SetupChange::Ask(ask));
    }
    let title = frame.say("questions-timer");
    let timers = TIMERS.map(|seconds| {
        Offer::new(Some(seconds), None, say!(frame.language, "card-seconds", seconds = seconds))
    });
    let timers = [Offer::new(None, Sprite::CLOCK, frame.say("questions-no-timer"))].into_iter().chain(timers);
    if let Some(seconds) =
        house_rules::titled(ui, &title, |ui| pick(ui, &title, &setup.lineup.answer_seconds, timers))
    {
        frame.send(SetupChange::AnswerSeconds(seconds));
    }
    house_rules::titled(ui, &frame.say("questions-own"), |ui| {
        ui.horizontal_wrapped(|ui| {
            bring_list(ui, frame, !frame.is_covered);
            for (picture, page) in [(Sprite::DECK, Page::Decks), (Sprite::NOT_YET, Page::Misses)] {
                if ui.add(PictureKey::new(picture, frame.say(&page.title_key()))).clicked() {
                    frame.send(Command::Show(page));
                }
            }
        })
    });
    ui.separator();
    if let Some(change) = people(ui, sheet, decks) {
        frame.send(change);
        // Whoever picks a deck means it to be used.
        if !setup.asks().is_on() {
            frame.send(SetupChange::Ask(Ask::SMALL_ROLLS));
        }
    }
}

fn people(ui: &mut Ui, Sheet { frame, setup, .. }: Sheet<'_>, decks: &[String]) -> Option<SetupChange> {
    let mut people = Vec::new();
    for (seat, colour) in
        setup.colours().into_iter().enumerate().filter(|&(seat, _)| setup.player(seat) == Player::Human)
    {
        let (crew, name) = (setup.crew(seat), setup.sitters()[seat].name.trim());
        let name = if name.is_empty() { frame.language.colour(colour) } else { name.to_owned() };
        let own = crew.is_empty().then(|| (name, setup.portrait(seat, Mood::Calm)));
        let all = crew
            .into_iter()
            .map(|member| (member.name.clone(), setup.portrait_of(&member, colour)))
            .chain(own)
            .enumerate();
        people.extend(
            all.map(|(place, (name, face))| (seat, place, colour, name, face, setup.deck(seat, place))),
        );
    }
    let shared = people
        .first()
        .map(|(.., deck)| deck.as_str())
        .filter(|first| people.iter().all(|(.., deck)| deck == first));
    let title = frame.say("questions-everyone");
    let mut change =
        house_rules::titled(ui, &title, |ui| deck_picker::show(ui, frame, &title, shared, decks))
            .map(SetupChange::DeckForAll);
    widgets::note(ui, frame.say("questions-each"));
    let across = ((ui.available_width() / FOR_ONE) as usize).max(1);
    let for_name = (ui.available_width() / across as f32 - 275.0).clamp(60.0, 150.0);
    for row in people.chunks(across) {
        ui.horizontal(|ui| {
            for (seat, place, colour, name, portrait, deck) in row {
                let ground = egui::Frame::new().fill(theme::pale(*colour)).corner_radius(12).inner_margin(3);
                let picked = ui.push_id((seat, place), |ui| {
                    ground
                        .show(ui, |ui| {
                            portrait.show(ui, 34.0);
                            widgets::name_in(ui, vec2(for_name, 34.0), name, &format!("{seat} {place}"));
                            deck_picker::show(
                                ui,
                                frame,
                                &say!(frame.language, "deck-of", who = name),
                                Some(deck),
                                decks,
                            )
                        })
                        .inner
                });
                change = picked.inner.map(|deck| SetupChange::Deck(*seat, *place, deck)).or(change.take());
            }
        });
    }
    change
}
