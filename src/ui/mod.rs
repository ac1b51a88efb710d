//! The window. It keeps only what is about showing; the game itself is the referee's.

mod app;
mod art;
mod board;
mod clock;
mod command;
mod dialogs;
mod job;
mod launch;
mod menu;
mod perform;
mod screens;
mod settings;
mod sound;
mod table;
mod theme;
mod trouble;
mod viewport;
mod watched;
mod widgets;

pub use launch::{app, main, native_options};

use crate::text::{Language, say};
use command::Command;
use std::cell::RefCell;

/// What every part of the window needs in one frame.
#[derive(Clone, Copy)]
struct ThisFrame<'a> {
    language: Language,
    reduced_motion: bool,
    now: f64,
    commands: &'a RefCell<Vec<Command>>,
}

impl ThisFrame<'_> {
    fn say(self, key: &str) -> String {
        say!(self.language, key)
    }

    /// Asks for something to be done once the frame has been drawn.
    fn send(self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    /// A plain button that sends a command.
    fn button(self, ui: &mut eframe::egui::Ui, key: &str, command: impl Into<Command>) {
        if ui.button(self.say(key)).clicked() {
            self.send(command);
        }
    }
}

#[cfg(test)]
pub(crate) use theme::install as install_theme;
