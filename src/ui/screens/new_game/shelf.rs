//! Every game on one shelf: those left unfinished, those built in, the starters and the family's own.

use super::Waiting;
use crate::ai::shuffle;
use crate::error::{Error, Result};
use crate::household::SetupChange;
use crate::rules::{Board, Draft, Rules, Stop, builtins, starters, tour};
use crate::store::Folder;
use crate::text::{in_both_languages, say};
use crate::ui::paint::board::BoardPicture;
use crate::ui::platform::job::Job;
use crate::ui::screens::game_card::{self, Footnote, GameCard};
use crate::ui::widgets::strips::GAP;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Context, Id, Rect, Ui, vec2};
use std::path::{Path, PathBuf};

pub(super) struct Shelf {
    boards: Vec<Board>,
    pictures: Vec<BoardPicture>,
    waiting: Vec<(Waiting, BoardPicture)>,
    saved: Vec<(Board, PathBuf)>,
    /// Why saved boards could not be read, and what is doubtful in the others.
    faults: Vec<Error>,
    scroll_to_chosen: bool,
    shuffling: Option<Job<Result<Board>>>,
}

impl Shelf {
    pub fn new(folder: &Folder, waiting: Vec<Waiting>) -> Self {
        let mut faults = Vec::new();
        let read = |board: Result<(Board, PathBuf)>| board.map_err(|error| faults.push(error)).ok();
        let saved: Vec<(Board, PathBuf)> = folder.saved_boards().into_iter().filter_map(read).collect();
        faults.extend(saved.iter().filter_map(|(board, _)| board.doubts.first().cloned()));
        let own = || {
            saved
                .iter()
                .map(|(board, _)| board)
                .filter(|own| builtins().iter().chain(tour()).all(|(_, it)| it != *own))
        };
        // A starter that the family has made its own gives way to theirs.
        let starters = starters().iter().filter(|(_, starter)| own().all(|own| own.name != starter.name));
        let boards =
            builtins().iter().chain(starters).map(|(_, board)| board).chain(own()).cloned().collect();
        let waiting = waiting.into_iter().map(|game| (game, BoardPicture::default())).collect();
        Self { boards, pictures: Vec::new(), waiting, saved, faults, scroll_to_chosen: true, shuffling: None }
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// That board's file, if it is one of the family's.
    pub fn file_of(&self, board: &Board) -> Option<&Path> {
        self.saved.iter().find(|(saved, _)| saved == board).map(|(_, path)| path.as_path())
    }

    pub fn forget(&mut self, deleted: &Path) {
        for (board, _) in self.saved.extract_if(.., |(_, path)| path == deleted) {
            if let Some(index) =
                self.boards.iter().rposition(|known| *known == board).filter(|&it| it >= builtins().len())
            {
                self.boards.remove(index);
            }
        }
    }

    pub fn is_shuffling(&self) -> bool {
        self.shuffling.is_some()
    }

    pub fn shuffle(&mut self, ctx: &Context, rules: Rules) {
        self.shuffling = Some(Job::start(ctx, move || {
            Draft {
                name: in_both_languages("shuffled-name"),
                about: Some(in_both_languages("shuffled-about")),
                ..shuffle(&rules, rand::random())?.draft()
            }
            .check()
        }));
    }

    /// The `chosen` board gets a card if it has none, and a shuffled one is chosen when it comes.
    pub fn keep_up(&mut self, frame: ThisFrame<'_>, chosen: &Board) {
        if !self.boards.contains(chosen) && Stop::of(chosen).is_none() {
            self.boards.push(chosen.clone());
            self.scroll_to_chosen = true;
        }
        match Job::finish(&mut self.shuffling) {
            Some(Ok(board)) => {
                // Shuffling again replaces the last deal rather than piling up cards.
                self.boards.retain(|known| known.name != board.name);
                frame.send(SetupChange::Board(Box::new(board)));
            }
            Some(Err(error)) => frame.send(Command::Fail(error)),
            None => {}
        }
    }

    pub fn warn(&self, ui: &mut Ui, frame: ThisFrame<'_>) {
        self.faults.iter().for_each(|fault| widgets::warning_card(ui, fault.message(frame.language)));
    }

    /// The cards take about that `height`, if they can. `minutes` is each board's length, once it is known.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        chosen: &Board,
        height: f32,
        minutes: impl Fn(usize) -> Option<f64>,
    ) {
        let (width, count) = (ui.available_width(), self.boards.len() + self.waiting.len());
        let card_width = |columns: usize| ((width + GAP) / columns as f32 - GAP).floor();
        let is_low = height < 2.0 * game_card::size(game_card::LEAST_WIDTH, 0.0).y;
        let least = if is_low { game_card::LEAST_WIDTH_WHEN_LOW } else { game_card::LEAST_WIDTH };

        let columns = [6, if is_low { 4 } else { 3 }, 3, 2]
            .into_iter()
            .find(|&it| card_width(it) >= least)
            .unwrap_or(1);
        let rows = count.div_ceil(columns);
        // Where there are more than fit, the next row peeps out.
        let in_sight = if is_low { 1.2 } else { (rows as f32).min(2.25) };
        let size = game_card::size(card_width(columns), height / in_sight - GAP);
        let pitch = size + vec2(GAP, GAP + 2.0);
        let (_, room) = ui.allocate_space(vec2(width, pitch.y * rows as f32 - 4.0));
        self.pictures.resize_with(self.boards.len(), BoardPicture::default);
        let chosen = self.boards.iter().position(|board| board == chosen);

        for place in 0..count {
            let corner = room.min + vec2((place % columns) as f32, (place / columns) as f32) * pitch;
            let rect = Rect::from_min_size(corner, size);
            match place.checked_sub(self.waiting.len()) {
                None => self.waiting_card(ui, frame, rect, place),
                Some(index) => self.card(ui, frame, rect, index, chosen == Some(index), minutes(index)),
            }
        }
    }

    fn waiting_card(&mut self, ui: &Ui, frame: ThisFrame<'_>, rect: Rect, index: usize) {
        let ((game, picture), language) = (&mut self.waiting[index], frame.language);
        let label = say!(
            language,
            "setup-resume",
            game = language.label(&game.board().name),
            who = game.names(language)
        );
        let footnote =
            Footnote::Unfinished { label, players: &game.players, is_together: game.is_together() };
        let card = GameCard { board: game.board(), picture, is_chosen: false, footnote };
        if card.show(ui, language, rect, Id::unique(("waiting", index))).clicked() {
            game.resume(frame);
        }
    }

    fn card(
        &mut self,
        ui: &Ui,
        frame: ThisFrame<'_>,
        rect: Rect,
        index: usize,
        is_chosen: bool,
        minutes: Option<f64>,
    ) {
        let language = frame.language;
        let footnote = Footnote::Length(minutes.map(|minutes| language.about_minutes(minutes)));
        let card =
            GameCard { board: &self.boards[index], picture: &mut self.pictures[index], is_chosen, footnote };
        let response = card.show(ui, language, rect, Id::unique(("board", index)));
        if is_chosen && std::mem::take(&mut self.scroll_to_chosen) {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            frame.send(SetupChange::Board(Box::new(self.boards[index].clone())));
            response.scroll_to_me(None);
        }
    }
}
