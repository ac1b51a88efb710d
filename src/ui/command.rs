//! Everything that the window can be asked to do, and the keys that ask for it.

use super::dialogs::{FilePurpose, Page};
use crate::error::Error;
use crate::game::{Decision, Game, Player, Seats};
use crate::net::{Guest, Invitation};
use crate::rules::{Colour, Rules};
use crate::text::Language;
use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use std::path::PathBuf;

/// A game that is about to start.
pub(super) struct Plan {
    pub rules: Rules,
    pub seats: Seats,
    pub real_die: bool,
}

pub(super) enum Command {
    Play(Decision),
    PlayComputer,
    Undo,
    Redo,
    Hint,
    Reseat(Colour, Player),

    NewGame {
        hosting: bool,
    },
    Start(Box<Plan>),
    PlayAgain,
    Resume(Box<Game>),

    ShowMoment(usize),
    Replay(Box<Game>),
    LeaveReplay,

    OpenLobby(Box<Plan>),
    StartHosted,
    OpenJoin,
    Join(Invitation, Option<String>),
    Joined(Box<Game>, Box<Guest>),
    HandOver(Colour),
    Reconnect,
    GoOnAlone,

    OpenWorkshop,
    DeleteBoard(PathBuf),
    Back,
    Show(Page),
    /// Asks the question with that key, and on a yes carries out the command.
    Confirm(&'static str, Box<Command>),
    /// Like `Confirm`, but only if a game in progress would end.
    EndingGame(Box<Command>),
    CloseDialog,
    ClosePicker,
    PickFile(FilePurpose),
    UseFile(FilePurpose, PathBuf),
    SaveAgain,
    Notify(String),
    Fail(Error),

    Speak(Language),
    ToggleMute,
    ToggleFullScreen,
    Quit,
}

/// A menu entry that also has a key.
pub(super) struct Shortcut {
    pub label: &'static str,
    pub keys: KeyboardShortcut,
    pub command: fn() -> Command,
    /// Whether it works away from the table too.
    pub anywhere: bool,
}

const fn shortcut(
    label: &'static str,
    modifiers: Modifiers,
    key: Key,
    anywhere: bool,
    command: fn() -> Command,
) -> Shortcut {
    Shortcut { label, keys: KeyboardShortcut::new(modifiers, key), command, anywhere }
}

const CONTROL: Modifiers = Modifiers::COMMAND;
const PLAIN: Modifiers = Modifiers::NONE;

pub(super) const SHORTCUTS: [Shortcut; 10] = [
    shortcut("menu-new", CONTROL, Key::N, false, || Command::NewGame { hosting: false }),
    shortcut("menu-open", CONTROL, Key::O, false, || Command::PickFile(FilePurpose::Open)),
    shortcut("menu-save", CONTROL, Key::S, false, || Command::PickFile(FilePurpose::Save)),
    shortcut("menu-undo", CONTROL, Key::Z, false, || Command::Undo),
    shortcut("menu-redo", CONTROL, Key::Y, false, || Command::Redo),
    shortcut("menu-hint", PLAIN, Key::H, false, || Command::Hint),
    shortcut("menu-replay", CONTROL, Key::R, false, || Command::ShowMoment(0)),
    shortcut("menu-mute", PLAIN, Key::M, false, || Command::ToggleMute),
    shortcut("menu-full-screen", PLAIN, Key::F11, true, || Command::ToggleFullScreen),
    shortcut("page-how-to-play", PLAIN, Key::F1, true, || Command::Show(Page::HowToPlay)),
];
