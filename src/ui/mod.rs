//! The window. It keeps only what is about showing; the game itself is the referee's.

mod app;
mod art;
mod backdrop;
mod bar;
mod board;
mod browser;
mod button;
mod cast;
mod clock;
mod command;
mod composition;
mod cube;
mod cut;
mod dialogs;
mod face_key;
mod fonts;
mod job;
mod launch;
mod menu;
mod perform;
#[cfg_attr(not(feature = "web"), path = "phones/absent.rs")]
mod phones;
mod picture_cache;
mod rebus;
mod screens;
mod settings;
mod sound;
mod speech;
mod table;
mod theme;
mod trouble;
mod typing;
mod viewport;
mod voice;
mod watched;
mod widgets;
mod words;

pub use launch::{app, main, native_options};

use crate::text::{Language, say};
use command::Command;
use eframe::egui::{Key, Modifiers, Ui};
use std::cell::RefCell;

/// What every part of the window needs in one frame.
#[derive(Clone, Copy)]
struct ThisFrame<'a> {
    language: Language,
    reduced_motion: bool,
    now: f64,
    /// A menu, a list or a dialog lies over the screen, and has the keyboard.
    is_covered: bool,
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

    /// Takes a press of that key alone, unless the screen is covered.
    fn pressed(self, ui: &Ui, key: Key) -> bool {
        !self.is_covered
            && ui.input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key))
    }

    /// A plain button that sends a command.
    fn button(self, ui: &mut Ui, key: &str, command: impl Into<Command>) {
        if ui.button(self.say(key)).clicked() {
            self.send(command);
        }
    }
}

#[cfg(test)]
pub(crate) use fonts::install_own as install_fonts;
