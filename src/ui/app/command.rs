//! Everything that the window can be asked to do, and the keys that ask for it.

use crate::cards::{Card, Deck};
use crate::error::Error;
use crate::game::{Decision, Game};
use crate::household::Owner;
use crate::lists::{Brought, Purpose};
use crate::referee::Intent;
use crate::text::Language;
use crate::ui::dialogs::{FilePurpose, Page};
use crate::ui::screens::Door;
use eframe::egui::{Key, KeyboardShortcut, Modifiers};
use std::path::PathBuf;

pub(in crate::ui) enum Command {
    /// For the referee. The player is asked first if the referee warns of a consequence.
    Submit(Intent),
    /// For the referee, once the player has said yes.
    SubmitConfirmed(Intent),

    OpenNewGame,
    OpenJoin,
    OpenWorkshop,
    OpenHangar(Owner, Door),
    /// Leaves the screen that is open.
    Back,

    ShowMoment(usize),
    Replay(Box<Game>),
    LeaveReplay,
    /// Shows where an option leads, without taking it.
    Preview(Decision),
    ToggleRemoteDie,
    Hurry,
    /// Shows or hides the percentages behind a hint.
    ToggleFigures,

    Show(Page),
    OpenGuide,

    /// Asks the question with that key, and on a yes carries out the command.
    Confirm(&'static str, Box<Command>),
    CloseDialog,
    Notify(String),
    Fail(Error),
    /// Shows them together, if there are any.
    TellOf(Vec<Error>),

    StopPhones,
    ChangePhoneCode,

    PickFile(FilePurpose),
    ClosePicker,
    UseFile(FilePurpose, PathBuf),
    DeleteBoard(PathBuf),

    /// Opens its preview.
    ShowList(Brought, Purpose),
    KeepDeck {
        deck: Deck,
        is_for_everyone: bool,
    },
    DeleteDeck(String),
    /// For the tile that is in hand in the workshop.
    TakeTasks {
        cards: Vec<Card>,
        replaces: bool,
    },

    /// A grown-up has held a key of the child lock down.
    Unlock,
    SetLanguage(Language),
    ToggleMute,
    ToggleVoice,
    SetLargePrint(bool),
    ToggleBoardOnly,
    ToggleFullScreen,
    Quit,
    QuitConfirmed,
}

impl Command {
    /// Whether the child lock refuses it. The intents that rename and delete come only from behind these.
    pub fn is_for_grown_ups(&self) -> bool {
        match self {
            Self::Show(page) => ![Page::HowToPlay, Page::Review].contains(page),
            Self::OpenJoin
            | Self::OpenWorkshop
            | Self::OpenGuide
            | Self::StopPhones
            | Self::ChangePhoneCode => true,
            Self::PickFile(_)
            | Self::UseFile(..)
            | Self::DeleteBoard(_)
            | Self::ShowList(..)
            | Self::KeepDeck { .. }
            | Self::DeleteDeck(_)
            | Self::TakeTasks { .. }
            | Self::SetLanguage(_)
            | Self::Quit => true,
            Self::Submit(_) | Self::SubmitConfirmed(_) | Self::OpenNewGame | Self::Back | Self::Unlock => {
                false
            }
            Self::ShowMoment(_) | Self::Replay(_) | Self::LeaveReplay | Self::Preview(_) | Self::Hurry => {
                false
            }
            Self::ToggleRemoteDie | Self::ToggleFigures | Self::OpenHangar(..) | Self::Confirm(..) => false,
            Self::CloseDialog | Self::Notify(_) | Self::Fail(_) | Self::TellOf(_) | Self::ClosePicker => {
                false
            }
            Self::ToggleMute | Self::ToggleVoice | Self::SetLargePrint(_) | Self::ToggleBoardOnly => false,
            Self::ToggleFullScreen | Self::QuitConfirmed => false,
        }
    }
}

impl<T: Into<Intent>> From<T> for Command {
    fn from(intent: T) -> Self {
        Self::Submit(intent.into())
    }
}

/// A menu entry that also has a key.
pub(in crate::ui) struct Shortcut {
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

pub(in crate::ui) const SHORTCUTS: [Shortcut; 13] = [
    shortcut("menu-new", CONTROL, Key::N, false, || Command::OpenNewGame),
    shortcut("menu-open", CONTROL, Key::O, false, || Command::PickFile(FilePurpose::Open)),
    shortcut("menu-save", CONTROL, Key::S, false, || Command::PickFile(FilePurpose::Save)),
    shortcut("menu-undo", CONTROL, Key::Z, false, || Intent::Undo.into()),
    shortcut("menu-redo", CONTROL, Key::Y, false, || Intent::Redo.into()),
    shortcut("menu-hint", PLAIN, Key::H, false, || Intent::Hint.into()),
    shortcut("menu-replay", CONTROL, Key::R, false, || Command::ShowMoment(0)),
    shortcut("menu-mute", PLAIN, Key::M, false, || Command::ToggleMute),
    shortcut("keys-larger", CONTROL, Key::Plus, true, || Command::SetLargePrint(true)),
    shortcut("keys-smaller", CONTROL, Key::Minus, true, || Command::SetLargePrint(false)),
    shortcut("menu-board-only", CONTROL, Key::B, false, || Command::ToggleBoardOnly),
    shortcut("menu-full-screen", PLAIN, Key::F11, true, || Command::ToggleFullScreen),
    shortcut("page-how-to-play", PLAIN, Key::F1, true, || Command::Show(Page::HowToPlay)),
];
