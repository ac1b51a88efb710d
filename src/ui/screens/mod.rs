//! The screens that take the table's place.

mod game_card;
mod hangar;
mod house_rules;
mod join;
pub(super) mod lobby;
mod new_game;
pub(super) mod table;
mod workshop;

pub(super) use hangar::{Door, HangarScreen};
pub(super) use join::JoinScreen;
pub(super) use new_game::{NewGame, Waiting};
pub(super) use workshop::Workshop;

use super::widgets::strips::Strips;
use super::{Command, ThisFrame};
use crate::ui::widgets::picture_key::PictureKey;
use eframe::egui::{self, Key, Rect, Ui, Vec2, vec2};

/// The height of the strip along the top.
pub(super) const BAR: f32 = 32.0;
const MARGIN: Vec2 = vec2(12.0, 6.0);

/// The bar, and the room for the screen below it.
pub(super) fn split(window: Rect) -> (Rect, Rect) {
    let mut body = window.shrink2(MARGIN).with_max_y(window.bottom() - MARGIN.y - 2.0);
    let bar = body.take_top(BAR);
    (bar, body.with_min_y(bar.bottom() + MARGIN.y))
}

pub(super) enum Screen {
    Table,
    NewGame(Box<NewGame>),
    Hangar(Box<HangarScreen>),
    Lobby,
    Join(Box<JoinScreen>),
    Workshop(Box<Workshop>),
}

impl Screen {
    /// The table has its menus instead.
    pub fn title_key(&self) -> Option<&'static str> {
        match self {
            Self::Table => None,
            Self::NewGame(screen) => Some(screen.title_key()),
            Self::Hangar(_) => Some("hangar-mine"),
            Self::Lobby => Some("setup-title-hosting"),
            Self::Join(_) => Some("join-title"),
            Self::Workshop(_) => Some("menu-workshop"),
        }
    }

    /// Whether a child lock that has been opened stays open for it.
    pub fn is_for_grown_ups(&self) -> bool {
        match self {
            Self::Table | Self::Hangar(_) => false,
            Self::NewGame(screen) => screen.is_for_grown_ups(),
            Self::Lobby | Self::Join(_) | Self::Workshop(_) => true,
        }
    }

    /// A notice must not lie over the workshop's toolbar.
    pub fn room_for_notice(&self, room: Rect) -> Rect {
        const TOOLBAR: f32 = 48.0;
        if let Self::Workshop(_) = self { room.with_min_y(room.top() + TOOLBAR) } else { room }
    }
}

/// Whether Escape was pressed with nothing else waiting for it. Ask once a frame.
fn is_escaped(ui: &Ui, frame: ThisFrame<'_>) -> bool {
    // Escape has taken the focus away by now, so what counts is who had it a frame ago.
    let id = egui::Id::unique("escape-is-taken");
    let is_taken = ui.memory(|memory| memory.focused().is_some());
    let was_taken = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<bool>(id), is_taken));
    !was_taken && !is_taken && frame.pressed(ui, Key::Escape)
}

/// The way back, by button or by Escape.
fn back_button(ui: &mut Ui, frame: ThisFrame<'_>, key: &str) {
    let is_escaped = is_escaped(ui, frame);
    if ui.add(PictureKey::new(None, frame.say(key)).min_size(vec2(0.0, 34.0))).clicked() || is_escaped {
        frame.send(Command::Back);
    }
}
