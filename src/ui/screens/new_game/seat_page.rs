//! Who takes one seat: someone who has played before, a new face, or a computer.

use crate::family::{Family, Sitter};
use crate::game::Player;
use crate::picture::{Face, Pilot};
use crate::rules::{Board, Colour};
use crate::text::say;
use crate::ui::face_key::FaceKey;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::Ui;

/// Whether something has been chosen.
pub(super) fn show(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    family: &mut Family,
    board: &Board,
    seat: usize,
) -> bool {
    let (before, colour) = (family.sitters[seat].clone(), family.colours(board)[seat]);
    let chosen = [
        known_people(ui, frame, family, seat, colour),
        pilots(ui, frame, family, seat, colour),
        computers(ui, frame, family, seat, colour),
    ];
    if let Some(person) = family.person(&before.name).map(|person| person.name.clone()) {
        ui.add_space(6.0);
        if ui.button(say!(frame.language, "setup-forget", who = person)).clicked() {
            family.forget(&person);
            family.sitters[seat] = Sitter::default();
            return true;
        }
    }
    let Some(sitter) = chosen.into_iter().flatten().next() else { return false };
    family.sitters[seat] = sitter;
    true
}

fn known_people(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    family: &Family,
    seat: usize,
    colour: Colour,
) -> Option<Sitter> {
    let seat_of = |name: &str| {
        family.sitters.iter().position(|it| family.person(&it.name).is_some_and(|known| known.name == name))
    };
    let free: Vec<_> =
        family.people.iter().filter(|person| seat_of(&person.name).is_none_or(|it| it == seat)).collect();
    if free.is_empty() {
        return None;
    }
    widgets::heading(ui, frame.say("setup-known"));
    let keys = free.iter().map(|person| {
        let face = Face::Person(person.pilot.unwrap_or(Pilot::usual_for(colour)));
        FaceKey::new(face, person.colour.unwrap_or(colour), person.name.clone())
            .lit(seat_of(&person.name).is_some())
    });
    let name = free[FaceKey::rows(ui, "known", 112.0, keys.collect())?].name.clone();
    let kept = if seat_of(&name).is_some() { family.sitters[seat].clone() } else { Sitter::default() };
    Some(Sitter { name, player: Player::Human, ..kept })
}

fn pilots(ui: &mut Ui, frame: ThisFrame<'_>, family: &Family, seat: usize, colour: Colour) -> Option<Sitter> {
    widgets::heading(ui, frame.say("setup-pilots"));
    let keys = Pilot::ALL.iter().map(|&pilot| {
        let face = Face::Person(pilot);
        FaceKey::new(face, colour, frame.say(&format!("pilot-{pilot}")))
            .lit(family.face(seat, colour) == face)
    });
    let pilot = Pilot::ALL[FaceKey::rows(ui, "pilots", 140.0, keys.collect())?];
    Some(Sitter { player: Player::Human, pilot: Some(pilot), ..family.sitters[seat].clone() })
}

fn computers(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    family: &Family,
    seat: usize,
    colour: Colour,
) -> Option<Sitter> {
    widgets::heading(ui, frame.say("setup-computers"));
    let (sitter, offered) = (&family.sitters[seat], &Player::OFFERED[1..]);
    let keys = offered.iter().filter_map(|&player| {
        let Player::Computer(level) = player else { return None };
        let key = FaceKey::new(Face::Robot(level), colour, frame.language.player(player));
        Some(key.with_note(frame.say(&format!("manner-{level}"))).lit(sitter.player == player))
    });
    let player = offered[FaceKey::rows(ui, "computers", 190.0, keys.collect())?];
    // A person's name and head start are not the computer's.
    let kept = if sitter.player == Player::Human { Sitter::default() } else { sitter.clone() };
    Some(Sitter { player, ..kept })
}
