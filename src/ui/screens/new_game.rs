//! New game: a board, the players and the house rules.

use super::house_rules;
use super::seats::SeatForm;
use crate::ai::shuffle;
use crate::error::{Error, Result};
use crate::referee::Intent;
use crate::rules::{Board, Colour, DEFAULT_GAME, Draft, HouseRules, Rules, builtin, builtins};
use crate::store::Folder;
use crate::text::{Language, in_both_languages, say};
use crate::ui::art::Sprite;
use crate::ui::board::Grid;
use crate::ui::job::Job;
use crate::ui::settings::Setup;
use crate::ui::theme::{self, bold, regular};
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Align2, Id, Pos2, Rect, Role, Stroke, Ui, vec2};

use std::path::{Path, PathBuf};

const CARD: egui::Vec2 = vec2(246.0, 264.0);
const CARDS_ACROSS: usize = 3;

pub(in crate::ui) struct NewGame {
    hosting: bool,
    boards: Vec<Board>,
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

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, origin: Pos2, last: &mut Setup) {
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
        let title = frame.say(if self.hosting { "setup-title-hosting" } else { "setup-title" }).into();
        widgets::caption(
            ui,
            widgets::area(origin, [30.0, 16.0, 370.0, 44.0]),
            "title",
            Align2::LEFT_CENTER,
            &title,
            bold(28.0),
        );
        widgets::within(ui, widgets::area(origin, [24.0, 60.0, 762.0, 570.0]), "boards", |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.cards(ui, frame));
        });
        let panel = widgets::area(origin, [796.0, 40.0, 480.0, 582.0]);
        widgets::plain_card(ui.painter(), panel);
        widgets::within(ui, panel.shrink2(vec2(16.0, 12.0)), "form", |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form(ui, frame));
        });
        widgets::within(ui, widgets::area(origin, [30.0, 638.0, 1246.0, 44.0]), "buttons", |ui| {
            ui.horizontal_centered(|ui| self.buttons(ui, frame, last))
        });
    }

    fn cards(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        let (_, room) = ui.allocate_space(vec2(
            CARD.x * CARDS_ACROSS as f32,
            CARD.y * self.boards.len().div_ceil(CARDS_ACROSS) as f32,
        ));
        for index in 0..self.boards.len() {
            let rect = Rect::from_min_size(
                room.min + vec2((index % CARDS_ACROSS) as f32, (index / CARDS_ACROSS) as f32) * CARD,
                CARD,
            )
            .shrink(6.0);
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
                paint_card(ui, frame.language, rect, board, is_chosen, response.hovered());
            }
            if response.clicked() && !is_chosen {
                self.choose(index);
            }
        }
        self.faults.iter().for_each(|fault| widgets::warning(ui, fault.message(frame.language)));
    }

    fn form(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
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
        house_rules::show(ui, frame, 290.0, shape, self.players, &mut self.house);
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
        if !self.hosting {
            ui.checkbox(&mut self.real_die, frame.say("setup-real-die"));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, last: &mut Setup) {
        let board = &self.boards[self.chosen];
        let plan = self.rules().and_then(|rules| self.seats.plan(rules));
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
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let start = widgets::primary(frame.say(if self.hosting { "setup-host" } else { "setup-start" }))
                .min_size(vec2(190.0, 44.0));
            if ui.add_enabled(plan.is_ok(), start).clicked()
                && let Ok(plan) = plan
            {
                *last = self.setup();
                frame.send(match (self.hosting, self.real_die) {
                    (true, _) => Intent::Host(plan),
                    (false, true) => Intent::NewGame(plan.with_real_die()),
                    (false, false) => Intent::NewGame(plan),
                });
            }
            super::back_button(ui, frame, "cancel");
            if self.hosting {
                ui.add(egui::Label::new(egui::RichText::new(frame.say("net-firewall")).size(14.0)).wrap());
            }
        });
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

fn paint_card(ui: &Ui, language: Language, rect: Rect, board: &Board, is_chosen: bool, is_hovered: bool) {
    let edge = if is_chosen {
        Stroke::new(3.5, theme::ACCENT)
    } else {
        Stroke::new(1.5, if is_hovered { theme::ACCENT } else { theme::EDGE })
    };
    widgets::card(ui.painter(), rect, if is_chosen { theme::CREAM } else { theme::CARD }, edge);
    let (picture, words) = rect.shrink(13.0).split_top_bottom_at_y(rect.top() + 150.0);
    let (road, tiles) = picture.split_top_bottom_at_y(picture.top() + 96.0);
    Grid::new(board.shape, if board.shape.is_road() { road } else { picture }).paint(ui.painter(), board);
    // At this size one road looks like another; its tiles tell it apart.
    let shown = if board.shape.is_road() { board.kinds.len().min(6) } else { 0 };
    for (index, kind) in board.kinds.iter().take(shown).enumerate() {
        let offset = vec2((index as f32 - (shown - 1) as f32 / 2.0) * 35.0, 4.0);
        Sprite::tile(kind.picture).paint(ui.painter(), tiles.center() + offset, 33.0);
    }
    let (name, about) = words.with_min_y(words.top() + 6.0).split_top_bottom_at_y(words.top() + 34.0);
    widgets::fitted(
        ui.painter(),
        name,
        Align2::LEFT_CENTER,
        &language.label(&board.name).to_owned().into(),
        bold(19.0),
        theme::INK,
    );
    let sentence = board.about.as_ref().map_or_else(
        || say!(language, "setup-own-board", cells = board.shape.goal() + 1),
        |about| language.label(about).to_owned(),
    );
    widgets::fitted(
        ui.painter(),
        about.with_max_y(about.bottom() + 6.0),
        Align2::LEFT_TOP,
        &sentence.into(),
        regular(14.0),
        theme::SOFT_INK,
    );
}
