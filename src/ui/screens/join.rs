//! A guest's way in: the invitation, then the wait for the host to start.

use super::lobby;
use crate::error::{Error, Result};
use crate::net::Guest;
use crate::rules::{MAX_NAME, checked_text};
use crate::text::say;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Key, Rect, Ui, vec2};

#[derive(Default)]
pub(in crate::ui) struct JoinScreen {
    invitation: String,
    guest: Option<Box<Guest>>,
    error: Option<Error>,
    has_taken_focus: bool,
}

impl JoinScreen {
    pub fn wait_on(&mut self, guest: Guest) {
        self.guest = Some(Box::new(guest));
    }

    /// The command that takes the seat, once the host has started.
    pub fn poll(&mut self) -> Option<Command> {
        match self.guest.as_mut()?.await_game() {
            Ok(game) => Some(Command::Joined(Box::new(game?), self.guest.take()?)),
            Err(error) => {
                self.error = Some(error);
                self.guest.take()?.leave();
                None
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, design: Rect, name: &mut String) {
        lobby::panel(ui, design, 380.0, frame.say("join-title"), |ui| {
            match self.guest.as_ref().map(|guest| guest.lobby()) {
                Some(Some(view)) => {
                    ui.label(say!(
                        frame.language,
                        "join-waiting",
                        game = lobby::game_name(frame.language, view)
                    ));
                    lobby::seats(ui, frame, view, |ui, colour, holder| {
                        drop(ui.label(frame.language.holder(holder, view.you == Some(colour))))
                    });
                }
                Some(None) => drop(ui.label(frame.say("join-connecting"))),
                None => return self.form(ui, frame, name),
            }
            if super::back_button(ui, frame, "cancel") {
                self.guest.take().into_iter().for_each(|guest| guest.leave());
            }
        });
    }

    fn form(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, name: &mut String) {
        ui.label(frame.say("join-invitation-note"));
        let invitation = widgets::text_field(
            ui,
            &frame.say("join-invitation"),
            420.0,
            &mut self.invitation,
            frame.say("join-example"),
        );
        if !std::mem::replace(&mut self.has_taken_focus, true) {
            invitation.request_focus();
        }
        ui.label(frame.say("join-name"));
        let name_field = widgets::text_field(ui, &frame.say("join-name"), 260.0, name, String::new());
        let entered = (invitation.lost_focus() || name_field.lost_focus())
            && ui.input(|input| input.key_pressed(Key::Enter));
        self.error.iter().for_each(|error| widgets::warning(ui, error.message(frame.language)));
        ui.horizontal(|ui| {
            if ui.add(widgets::primary(frame.say("join-go")).min_size(vec2(150.0, 40.0))).clicked() || entered
            {
                self.error =
                    self.request(name).map(|join| frame.send(Command::EndingGame(Box::new(join)))).err();
            }
            super::back_button(ui, frame, "cancel");
        });
    }

    fn request(&self, name: &str) -> Result<Command> {
        let name = Some(name)
            .filter(|name| !name.trim().is_empty())
            .map(|name| checked_text(name, MAX_NAME))
            .transpose()?;
        Ok(Command::Join(self.invitation.parse()?, name))
    }
}
