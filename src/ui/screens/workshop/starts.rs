//! The page of boards to start from.

use crate::picture::Sprite;
use crate::rules::{Board, Draft, Label, Step, builtins, starters, tour};
use crate::store::Folder;
use crate::text::{Language, say};
use crate::ui::dialogs::FilePurpose;
use crate::ui::paint::board::BoardPicture;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::bold;
use crate::ui::screens;
use crate::ui::screens::game_card::{self, Footnote, GameCard};
use crate::ui::widgets::button::ToyButton;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Id, Rect, Ui, vec2};
use std::path::PathBuf;

const BLANK_CELLS: Step = 100;
const HEADING: f32 = 40.0;
const SCROLL_BAR: f32 = 12.0;
const CARD_WIDTH: f32 = 215.0;

pub(super) enum Start {
    /// With its file, if it is one of the family's.
    From(Box<Board>, Option<PathBuf>),
    BackToWork,
}

struct Offer {
    board: Board,
    /// A built-in game keeps its name to itself.
    is_renamed: bool,
    path: Option<PathBuf>,
    picture: BoardPicture,
}

pub(super) struct Starts {
    offers: Vec<Offer>,
    has_work: bool,
}

/// `draft` is known to be sound, or else the default game stands in for it.
fn named(draft: Draft, name: String) -> Board {
    Draft { name: Label::same(&name), about: None, ..draft }
        .check()
        .unwrap_or_else(|_| builtins()[0].1.clone())
}

pub(super) fn blank(language: Language) -> Board {
    named(Draft::blank(Label::default(), BLANK_CELLS), say!(language, "workshop-blank"))
}

impl Starts {
    pub fn new(folder: &Folder, language: Language, has_work: bool) -> Self {
        let offer = |board: &Board, is_renamed: bool, path: Option<PathBuf>| Offer {
            board: board.clone(),
            is_renamed,
            path,
            picture: BoardPicture::default(),
        };
        let mut offers: Vec<Offer> = starters().iter().map(|(_, board)| offer(board, false, None)).collect();
        offers.push(offer(&blank(language), true, None));
        // New game explains a file that cannot be read.
        let saved = folder.saved_boards().into_iter().flatten();
        offers.extend(saved.map(|(board, path)| offer(&board, false, Some(path))));
        offers.extend(builtins().iter().chain(tour()).map(|(_, board)| offer(board, true, None)));
        Self { offers, has_work }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, mut room: Rect) -> Option<Start> {
        let mut start = self.heading(ui, frame, room.take_top(HEADING));
        let width = room.width() - SCROLL_BAR;
        let columns = ((width / CARD_WIDTH) as usize).clamp(3, 5);
        let size =
            game_card::size(((width + GAP) / columns as f32 - GAP).floor(), room.height() / 2.0 - GAP - 2.0);
        let pitch = size + vec2(GAP, GAP + 2.0);
        widgets::scrolling(ui, room, "starts", |ui| {
            let (_, all) =
                ui.allocate_space(vec2(width, pitch.y * self.offers.len().div_ceil(columns) as f32 - 4.0));
            for (index, offer) in self.offers.iter_mut().enumerate() {
                let corner = all.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
                let footnote = Footnote::Words(contents(frame.language, offer));
                let card =
                    GameCard { board: &offer.board, picture: &mut offer.picture, is_chosen: false, footnote };
                let rect = Rect::from_min_size(corner, size);
                if card.show(ui, frame.language, rect, Id::unique(("start from", index))).clicked() {
                    let own = || named(offer.board.draft(), frame.say("workshop-new-name"));
                    let board = if offer.is_renamed { own() } else { offer.board.clone() };
                    start = Some(Start::From(Box::new(board), offer.path.clone()));
                    ui.ctx().request_repaint();
                }
            }
        });
        start
    }

    fn heading(&self, ui: &Ui, frame: ThisFrame<'_>, mut row: Rect) -> Option<Start> {
        let button =
            |picture: Sprite, key: &str| ToyButton::new(picture, frame.say(key)).text_size(text::BODY);
        let [open, cancel] = [
            button(Sprite::BUTTON_LOG, "workshop-open"),
            button(Sprite::BUTTON_UNDO, if self.has_work { "cancel" } else { "close" }),
        ];
        let is_narrow = row.width() < 600.0;
        let mut place = |button: &ToyButton| {
            row.take_right(if is_narrow { 44.0 } else { button.width(ui.painter()) + 10.0 })
        };
        let (cancel_place, open_place) = (place(&cancel), place(&open));
        let title = Words::new(frame.say("workshop-pick-start"), bold(text::TITLE)).centred();
        let plate = row.with_max_x(row.right().min(row.left() + title.width(ui.painter()) + 36.0));
        widgets::plain_card(ui.painter(), plate);
        title.caption(ui, plate, "starts title");
        if open.show(ui, open_place) {
            frame.send(Command::PickFile(FilePurpose::Open));
        }
        let leaves = cancel.show(ui, cancel_place) | screens::is_escaped(ui, frame);
        if leaves && !self.has_work {
            frame.send(Command::Back);
        }
        (leaves && self.has_work).then_some(Start::BackToWork)
    }
}

fn contents(language: Language, offer: &Offer) -> String {
    let tasks: usize = offer.board.painted().map(|kind| kind.tasks.len()).sum();
    let key = match (&offer.path, offer.board.shape.is_road()) {
        (Some(_), _) => "workshop-has-been-saved",
        (None, false) => "workshop-has-corners",
        (None, true) if tasks > 0 => "workshop-has-tasks",
        (None, true) => "workshop-has-cells",
    };
    say!(language, key, cells = offer.board.shape.goal() + 1, tasks = tasks)
}
