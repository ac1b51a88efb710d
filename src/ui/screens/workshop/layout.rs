//! The parts of the workshop round its board.

use crate::picture::Sprite;
use crate::rules::{Draft, Effect};
use crate::ui::ThisFrame;
use crate::ui::paint::sizes::text;
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::Strips;
use eframe::egui::{Rect, Ui, Vec2, vec2};

/// With less, the report has no strip of its own.
const ROOMY: Vec2 = vec2(1000.0, 480.0);
const COLUMN: f32 = 388.0;
const NARROW_COLUMN: f32 = 356.0;
const REPORT: f32 = 88.0;
/// In a narrower toolbar there is no room for the board's name.
const ROOM_FOR_NAME: f32 = 620.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Tasks,
    Tiles,
    Board,
    Rules,
}

impl Tab {
    /// What the board is mostly about.
    pub fn first_for(board: &Draft) -> Self {
        if board.painted().next().is_none_or(|kind| kind.effect == Effect::Task) {
            Self::Tasks
        } else {
            Self::Tiles
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Tasks => "workshop-tasks",
            Self::Tiles => "workshop-tiles",
            Self::Board => "workshop-board",
            Self::Rules => "workshop-rules",
        }
    }
}

pub(super) struct Layout {
    pub toolbar: Rect,
    pub tabs: Rect,
    pub card: Rect,
    pub board: Rect,
    pub report: Option<Rect>,
}

impl Layout {
    pub fn new(mut room: Rect) -> Self {
        let is_roomy = (room.size() - ROOMY).min_elem() >= 0.0;
        let button = if is_roomy { 42.0 } else { 36.0 };
        let is_wide = room.aspect_ratio() > 1.2;
        let toolbar = room.take_top(button);
        let mut card = match (is_roomy, is_wide) {
            (true, _) => room.take_right(COLUMN),
            (false, true) => room.take_right(NARROW_COLUMN),
            (false, false) => room.take_bottom(room.height() * 0.5),
        };
        let (tabs, report) = (card.take_top(button - 4.0), is_roomy.then(|| room.take_bottom(REPORT)));
        Self { toolbar, tabs, card, board: room, report }
    }

    pub fn has_name_in_toolbar(&self) -> bool {
        self.toolbar.width() >= ROOM_FOR_NAME
    }
}

/// Returns another tab, if one has been picked.
pub(super) fn tabs(ui: &Ui, frame: ThisFrame<'_>, row: Rect, open: Tab) -> Option<Tab> {
    let mut chosen = None;
    let size = if row.width() < COLUMN { text::NOTE } else { text::LABEL };
    let all = [
        (Tab::Tasks, Sprite::TASK),
        (Tab::Tiles, Sprite::STAR),
        (Tab::Board, Sprite::START),
        (Tab::Rules, Sprite::RULES),
    ];
    for (index, (tab, picture)) in all.into_iter().enumerate() {
        let button = ToyButton::new(picture, frame.say(tab.key())).text_size(size).switch(tab == open);
        let tone = if tab == open { Tone::Lit } else { Tone::Plain };
        if button.tone(tone).show(ui, row.column(index, all.len(), 3.0)) {
            chosen = Some(tab);
        }
    }
    chosen.filter(|&tab| tab != open)
}
