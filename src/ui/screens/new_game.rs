//! New game: a board, the players and the house rules.

use super::game_card::{self, Standing};
use super::house_rules;
use super::seats::SeatForm;
use crate::ai::shuffle;
use crate::error::{Error, Result};
use crate::picture::Sprite;
use crate::referee::Intent;
use crate::rules::{Board, Colour, DEFAULT_GAME, Draft, HouseRules, Rules, builtin, builtins};
use crate::store::Folder;
use crate::text::{in_both_languages, say};
use crate::ui::board::BoardPicture;
use crate::ui::button::{Tone, ToyButton};
use crate::ui::cut::{Cut, GAP};
use crate::ui::job::Job;
use crate::ui::settings::Setup;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Id, Rect, Role, Ui, Vec2, vec2};
use std::path::{Path, PathBuf};

/// The least room for the cards and the form side by side. In less, the form is below the cards.
const SIDE_BY_SIDE: f32 = 680.0;
const FOOTER: f32 = 56.0;

pub(in crate::ui) struct NewGame {
    pub hosting: bool,
    boards: Vec<Board>,
    pictures: Vec<BoardPicture>,
    saved: Vec<(Board, PathBuf)>,
    /// Saved boards that could not be read.
    faults: Vec<Error>,
    chosen: usize,
    scroll_to_chosen: bool,
    players: usize,
    /// Once people have said how many they are, another board does not change it.
    players_chosen: bool,
    house: HouseRules,
    seats: SeatForm,
    real_die: bool,
    shuffling: Option<Job<Result<Board>>>,
}

impl NewGame {
    pub fn new(last: &Setup, folder: &Folder, hosting: bool) -> Self {
        let mut faults = Vec::new();
        let read = |path: PathBuf| Some((Board::open(&path).map_err(|error| faults.push(error)).ok()?, path));
        let saved: Vec<(Board, PathBuf)> = folder.list_boards().into_iter().filter_map(read).collect();
        let boards: Vec<Board> = builtins()
            .iter()
            .map(|(_, board)| board.clone())
            .chain(saved.iter().map(|(board, _)| board.clone()))
            .collect();
        let seats = SeatForm::of(last);
        let (players, house) = (boards[0].players, boards[0].house);
        let mut screen = Self {
            hosting,
            boards,
            pictures: Vec::new(),
            saved,
            faults,
            players_chosen: false,
            chosen: 0,
            scroll_to_chosen: true,
            players,
            house,
            seats,
            real_die: last.real_die,
            shuffling: None,
        };
        let board = last
            .board
            .as_deref()
            .and_then(|file| Board::parse(file).ok())
            .or_else(|| builtin(&last.game).cloned());
        let changes: Vec<(&str, &str)> =
            last.rules.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        if let Some(rules) = board.and_then(|board| Rules::adjusted(board, last.players, &changes).ok()) {
            screen.offer(&rules.board);
            (screen.players, screen.house) = (rules.colours().len(), rules.house);
        }
        screen
    }

    /// Chooses a board, adding it to the cards if it is new.
    fn offer(&mut self, board: &Board) {
        let index = self.boards.iter().position(|known| known == board).unwrap_or_else(|| {
            self.boards.push(board.clone());
            self.boards.len() - 1
        });
        self.choose(index);
        self.scroll_to_chosen = true;
    }

    fn choose(&mut self, index: usize) {
        self.players = if self.players_chosen { self.players } else { self.boards[index].players };
        (self.chosen, self.house) = (index, self.boards[index].house_for(self.players));
    }

    /// Takes away the card of a board whose file has been deleted.
    pub fn forget(&mut self, deleted: &Path) {
        if self.saved.extract_if(.., |(_, path)| path == deleted).count() > 0
            && self.chosen >= builtins().len()
        {
            self.boards.remove(self.chosen);
            self.choose(0);
        }
    }

    fn rules(&self) -> Result<Rules> {
        Rules::new(self.boards[self.chosen].clone(), self.house, self.players)
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, mut room: Rect, last: &mut Setup) {
        match Job::finish(&mut self.shuffling) {
            Some(Ok(board)) => {
                // Shuffling again replaces the last deal rather than piling up cards.
                self.boards.retain(|known| known.name != board.name);
                self.players = board.players;
                self.offer(&board);
            }
            Some(Err(error)) => frame.send(Command::Fail(error)),
            None => {}
        }
        let mut panel = if room.width() >= SIDE_BY_SIDE {
            room.cut_right((room.width() * 0.38).clamp(390.0, 480.0))
        } else {
            room.cut_bottom(room.height() * 0.52)
        };
        let footer = panel.cut_bottom(FOOTER);
        widgets::scrolling(ui, room, "boards", |ui| self.cards(ui, frame, room.size()));
        widgets::plain_card(ui.painter(), panel);
        widgets::scrolling(ui, panel.shrink2(vec2(14.0, 10.0)), "form", |ui| {
            // Not the room that is left, which would change when the scroll bar appears.
            ui.set_width(panel.width() - 40.0);
            self.form(ui, frame, last);
        });
        self.buttons(ui, frame, footer, last);
    }

    fn cards(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, Vec2 { x: width, y: height }: Vec2) {
        const SCROLL_BAR: f32 = 12.0;
        const MOST_STRETCH: f32 = 1.25;
        let columns = (((width - SCROLL_BAR + GAP) / (game_card::LEAST_WIDTH + GAP)) as usize).clamp(1, 3);
        let card_width = ((width - SCROLL_BAR + GAP) / columns as f32 - GAP).floor().min(300.0);
        let (rows, least) = (self.boards.len().div_ceil(columns), game_card::height(card_width));
        let size =
            vec2(card_width, (height / rows as f32 - GAP - 1.0).clamp(least, least * MOST_STRETCH).floor());
        let pitch = size + vec2(GAP, GAP + 2.0);
        let (_, room) = ui.allocate_space(vec2(width - SCROLL_BAR, pitch.y * rows as f32 - 4.0));
        self.pictures.resize_with(self.boards.len(), BoardPicture::default);
        for index in 0..self.boards.len() {
            let rect = Rect::from_min_size(
                room.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch,
                size,
            );
            let (board, is_chosen) = (&self.boards[index], index == self.chosen);
            let response = ui
                .interact(rect, Id::unique(("board", index)), egui::Sense::click())
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            response.widget_info(|| {
                egui::WidgetInfo::selected(
                    Role::RadioButton,
                    true,
                    is_chosen,
                    frame.language.label(&board.name),
                )
            });
            if response.gained_focus() || (is_chosen && std::mem::take(&mut self.scroll_to_chosen)) {
                response.scroll_to_me(None);
            }
            if ui.is_rect_visible(rect) {
                let standing = match (is_chosen, response.hovered()) {
                    (true, _) => Standing::Chosen,
                    (false, true) => Standing::PointedAt,
                    (false, false) => Standing::Plain,
                };
                game_card::paint(
                    ui.painter(),
                    frame.language,
                    rect,
                    board,
                    &mut self.pictures[index],
                    standing,
                );
            }
            if response.clicked() && !is_chosen {
                self.choose(index);
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, last: &mut Setup) {
        self.faults.iter().for_each(|fault| widgets::warning(ui, fault.message(frame.language)));
        let shape = self.boards[self.chosen].shape;
        let before = self.players;
        ui.horizontal(|ui| house_rules::player_count(ui, frame, &mut self.players, &mut self.house));
        self.players_chosen |= self.players != before;
        self.seats.show(ui, frame, shape.colours(self.players));
        ui.separator();
        ui.horizontal(|ui| {
            widgets::heading(ui, frame.say("setup-house-rules"));
            let usual = self.boards[self.chosen].house_for(self.players);
            if self.house != usual && ui.button(frame.say("setup-usual-rules")).clicked() {
                self.house = usual;
            }
        });
        house_rules::show(ui, frame, shape, self.players, &mut self.house);
        if let (true, &[first, second, third, fourth]) =
            (self.house.teams.is_on(), shape.colours(self.players))
        {
            let team =
                |pair: [Colour; 2]| frame.language.all(pair.map(|colour| frame.language.colour(colour)));
            widgets::note(
                ui,
                say!(
                    frame.language,
                    "setup-teams",
                    one = team([first, third]),
                    other = team([second, fourth])
                ),
            );
        }
        if self.hosting {
            widgets::note(ui, frame.say("net-firewall"));
        } else {
            widgets::checkbox(ui, &mut self.real_die, frame.say("setup-real-die"));
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.other_boards(ui, frame, last));
    }

    fn other_boards(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, last: &mut Setup) {
        let board = &self.boards[self.chosen];
        let shuffle_key = if self.shuffling.is_some() { "working" } else { "shuffle" };
        if ui
            .add_enabled(
                board.shape.is_road() && self.shuffling.is_none(),
                egui::Button::new(frame.say(shuffle_key)),
            )
            .on_hover_text(frame.say("shuffle-note"))
            .clicked()
            && let Ok(rules) = self.rules()
        {
            self.shuffling = Some(Job::start(ui.ctx(), move || {
                Draft {
                    name: in_both_languages("shuffled-name"),
                    about: Some(in_both_languages("shuffled-about")),
                    ..shuffle(&rules, rand::random())?.draft()
                }
                .check()
            }));
        }
        if !self.hosting && ui.button(frame.say("menu-workshop")).clicked() {
            *last = self.setup();
            frame.send(Command::OpenWorkshop);
        }
        if let Some((_, path)) = self.saved.iter().find(|(saved, _)| saved == board) {
            frame.button(
                ui,
                "setup-delete",
                Command::Confirm("confirm-delete", Box::new(Command::DeleteBoard(path.clone()))),
            );
        }
    }

    fn buttons(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, mut room: Rect, last: &mut Setup) {
        const CANCEL: f32 = 130.0;
        let cancel = room.cut_left(CANCEL);
        let plan = self.rules().and_then(|rules| self.seats.plan(rules));
        let label = frame.say(if self.hosting { "setup-host" } else { "setup-start" });
        let start = ToyButton::new(Sprite("plane-red"), label).tone(Tone::Go).text_size(24.0);
        if start.enabled(plan.is_ok()).show(ui, room)
            && let Ok(plan) = plan
        {
            *last = self.setup();
            frame.send(match (self.hosting, self.real_die) {
                (true, _) => Intent::Host(plan),
                (false, true) => Intent::NewGame(plan.with_real_die()),
                (false, false) => Intent::NewGame(plan),
            });
        }
        let back = ToyButton::new(Sprite("button-undo"), frame.say("cancel")).text_size(17.0);
        if back.show(ui, cancel) | super::is_escaped(ui, frame) {
            frame.send(Command::Back);
        }
    }

    fn setup(&self) -> Setup {
        let board = &self.boards[self.chosen];
        let name = builtins().iter().find(|(_, known)| known == board).map(|(name, _)| *name);
        Setup {
            game: name.unwrap_or(DEFAULT_GAME).to_owned(),
            board: name.is_none().then(|| board.to_file()),
            players: Some(self.players),
            names: self.seats.names.clone().map(|name| name.unwrap_or_default().trim().to_owned()),
            seats: self.seats.players,
            real_die: self.real_die,
            rules: self.house.pairs().map(|(key, value)| (key.to_owned(), value)).collect(),
        }
    }
}
