//! What comes to the window as a whole: shortcuts, and files that are chosen or dropped.

use super::App;
use super::command::{Command, SHORTCUTS, Shortcut};
use crate::ui::dialogs::FilePurpose;
use crate::ui::platform::{crash, photo};
use crate::ui::screens::Screen;
use crate::ui::screens::table::drop_key_repeats;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{Context, Key, Modifiers};

impl App {
    pub(super) fn read_keys(&self, ctx: &Context, frame: ThisFrame<'_>) {
        drop_key_repeats(ctx);
        let at_table = matches!(self.screen, Screen::Table);
        // Plus shares its key with the equals sign.
        if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Equals)) {
            frame.send(Command::SetLargePrint(true));
        }
        let is_live = |shortcut: &&Shortcut| {
            let is_for_eyes = matches!((shortcut.command)(), Command::SetLargePrint(_));
            is_for_eyes || (self.dialogs.is_empty() && (shortcut.anywhere || at_table))
        };
        for shortcut in SHORTCUTS.iter().filter(is_live) {
            if ctx.input_mut(|input| input.consume_shortcut(&shortcut.keys)) {
                frame.send((shortcut.command)());
            }
        }
        if at_table && !frame.is_covered && ctx.input(|input| input.key_pressed(Key::Escape)) {
            if self.table.is_replaying() {
                frame.send(Command::LeaveReplay);
            } else if self.settings.preferences.full_screen && !self.table.has_use_for_escape() {
                frame.send(Command::ToggleFullScreen);
            }
        }
    }

    /// Whatever has come from outside the window: a chosen file, a dropped one, a failed thread.
    pub(super) fn read_arrivals(&mut self, ctx: &Context, frame: ThisFrame<'_>) {
        if let Some(picker) = &mut self.picker {
            picker.poll(frame);
        }
        let face = widgets::take_face(ctx);
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            let purpose = match &self.screen {
                Screen::Hangar(hangar) => FilePurpose::OpenPhoto(Some(hangar.owner)),
                _ if photo::is_picture(&path) => FilePurpose::OpenPhoto(face),
                Screen::Table
                | Screen::NewGame(_)
                | Screen::Lobby
                | Screen::Join(_)
                | Screen::Workshop(_) => FilePurpose::Open,
            };
            frame.send(Command::UseFile(purpose, path));
        }
        if let Some(error) = crash::background_failure() {
            frame.send(Command::Fail(error));
        }
    }
}
