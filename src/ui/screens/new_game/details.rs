//! What New game folds away: every house rule, who starts, head starts, and other boards.

use super::{NewGame, Page};
use crate::rules::Colour;
use crate::text::{Narrator, say};
use crate::ui::screens::house_rules;
use crate::ui::settings::Settings;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Ui};

const SIDE_BY_SIDE: f32 = 800.0;

impl NewGame {
    pub(super) fn details(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, settings: &mut Settings) {
        if ui.available_width() >= SIDE_BY_SIDE {
            ui.spacing_mut().item_spacing.x = 32.0;
            ui.columns_const(|[left, right]| {
                left.spacing_mut().item_spacing.x = 8.0;
                right.spacing_mut().item_spacing.x = 8.0;
                self.house_rules(left, frame);
                self.the_rest(right, frame, settings);
            });
        } else {
            self.house_rules(ui, frame);
            ui.separator();
            self.the_rest(ui, frame, settings);
        }
    }

    fn house_rules(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        let (board, language, players) = (self.shelf.board(), frame.language, self.family.sitters.len());
        widgets::heading(ui, say!(language, "setup-rules-of", game = language.label(&board.name)));
        let mut house = self.family.house(board);
        // Rules that do not suit this many players are kept for when they do.
        let mut shown = house.fitted(board.shape, players);
        house_rules::show(ui, frame, board.shape, players, &mut shown);
        for (key, value) in shown.changes_from(&house.fitted(board.shape, players)) {
            let _ = house.set(key, &value);
        }
        self.family.set_house(board, house);
        if house != board.house
            && ui.horizontal(|ui| ui.button(frame.say("setup-usual-rules"))).inner.clicked()
        {
            self.family.set_house(board, board.house);
        }
    }

    fn the_rest(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, settings: &mut Settings) {
        self.starter_and_head_starts(ui, frame);
        if self.hosting {
            widgets::note(ui, frame.say("net-firewall"));
        } else {
            widgets::checkbox(ui, &mut self.real_die, frame.say("setup-real-die"));
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.other_boards(ui, frame, settings));
    }

    fn starter_and_head_starts(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        let (board, language) = (self.shelf.board(), frame.language);
        let (Ok(rules), seats, colours) =
            (self.family.rules(board), self.family.seats(board), self.family.colours(board))
        else {
            return;
        };
        let narrator = Narrator::of(language, &rules, &seats);
        if let (true, &[first, second, third, fourth]) = (rules.house.teams.is_on(), rules.colours()) {
            let team = |pair: [Colour; 2]| language.all(pair.map(|colour| narrator.who(colour)));
            let teams =
                say!(language, "setup-teams", one = team([first, third]), other = team([second, fourth]));
            widgets::rich(ui, &teams.into());
        }
        widgets::heading(ui, frame.say("setup-first"));
        let mut first = rules.first();
        let width = ui.available_width().min(300.0);
        widgets::choose(
            ui,
            &frame.say("setup-first"),
            width,
            &mut first,
            &colours,
            |it| narrator.name(it),
            |_| true,
        );
        if first != rules.first() {
            self.family
                .sitters
                .iter_mut()
                .zip(&colours)
                .for_each(|(sitter, &own)| sitter.starts = own == first);
        }
        widgets::heading(ui, frame.say("setup-head-starts"));
        for (seat, &colour) in colours.iter().enumerate() {
            let least = self.family.usual_start(board, seat).unwrap_or(rules.home());
            if let Some(step) = house_rules::head_start(ui, narrator, colour, least) {
                self.family.set_head_start(board, seat, Some(step).filter(|&step| step > least));
            }
        }
    }

    fn other_boards(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, settings: &mut Settings) {
        let (board, is_busy) = (self.shelf.board(), self.shelf.is_shuffling());
        let button = egui::Button::new(frame.say(if is_busy { "working" } else { "shuffle" }));
        if ui
            .add_enabled(board.shape.is_road() && !is_busy, button)
            .on_hover_text(frame.say("shuffle-note"))
            .clicked()
            && let Ok(rules) = self.family.rules(board)
        {
            self.shelf.shuffle(ui.ctx(), rules.for_anyone());
            self.page = Page::Main;
        }
        if !self.hosting && ui.button(frame.say("menu-workshop")).clicked() {
            self.keep(settings);
            frame.send(Command::OpenWorkshop);
        }
        if let Some(path) = self.shelf.file() {
            let delete = Box::new(Command::DeleteBoard(path.to_owned()));
            frame.button(ui, "setup-delete", Command::Confirm("confirm-delete", delete));
        }
    }
}
