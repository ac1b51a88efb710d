//! Who takes one seat: someone who has played before, a new face, or a computer.

use crate::game::Player;
use crate::household::{Person, SeatChange, Setup, SetupChange};
use crate::picture::{Face, Pilot};
use crate::text::say;
use crate::ui::widgets::face_key::FaceKey;
use crate::ui::widgets::picture_key::PictureKey;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::Ui;

/// Whether something has been chosen.
pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, seat: usize) -> bool {
    let chosen = [known_people, pilots, computers, forget].map(|part| part(ui, frame, setup, seat));
    let Some(change) = chosen.into_iter().flatten().next() else { return false };
    frame.send(SetupChange::Seat(seat, change));
    true
}

fn known_people(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, seat: usize) -> Option<SeatChange> {
    let offered: Vec<&Person> = setup.offered_for(seat).collect();
    if offered.is_empty() {
        return None;
    }
    widgets::heading(ui, frame.say("setup-known"));
    let keys = offered.iter().map(|person| {
        let is_seated = setup.sitters()[seat].person == Some(person.id);
        let key = FaceKey::new(Face::Person(person.pilot), person.colour, person.name.clone())
            .wearing(setup.outfit_of(person.id))
            .lit(is_seated);
        if frame.phones.people.contains(&person.id) { key.with_note(frame.say("phones-here")) } else { key }
    });
    Some(SeatChange::Person(offered[FaceKey::rows(ui, "known", 112.0, keys.collect())?].id))
}

fn pilots(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, seat: usize) -> Option<SeatChange> {
    widgets::heading(ui, frame.say("setup-pilots"));
    let (colour, own) = (setup.colours()[seat], setup.face(seat));
    let keys = Pilot::ALL.iter().map(|&pilot| {
        FaceKey::new(Face::Person(pilot), colour, frame.say(&format!("pilot-{pilot}")))
            .lit(own == Face::Person(pilot))
    });
    Some(SeatChange::Pilot(Pilot::ALL[FaceKey::rows(ui, "pilots", 140.0, keys.collect())?]))
}

fn computers(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, seat: usize) -> Option<SeatChange> {
    widgets::heading(ui, frame.say("setup-computers"));
    let (colour, offered) = (setup.colours()[seat], &Player::OFFERED[1..]);
    let keys = offered.iter().filter_map(|&player| {
        let Player::Computer(level) = player else { return None };
        let key = FaceKey::new(Face::Robot(level), colour, frame.language.player(player));
        Some(key.with_note(frame.say(&format!("manner-{level}"))).lit(setup.player(seat) == player))
    });
    Some(SeatChange::Computer(offered[FaceKey::rows(ui, "computers", 190.0, keys.collect())?]))
}

fn forget(ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup, seat: usize) -> Option<SeatChange> {
    let person = setup.offered_for(seat).find(|person| setup.sitters()[seat].person == Some(person.id))?;
    ui.add_space(6.0);
    ui.add(PictureKey::new(None, say!(frame.language, "setup-forget", who = person.name)))
        .clicked()
        .then_some(SeatChange::Forget)
}
