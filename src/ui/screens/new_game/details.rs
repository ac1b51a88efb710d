//! What New game folds away: every house rule, who starts, head starts, and other boards.

use super::{NewGame, Page};
use crate::household::{SeatChange, Setup, SetupChange};
use crate::rules::Colour;
use crate::text::{Narrator, say};
use crate::ui::screens::house_rules;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Ui};

const SIDE_BY_SIDE: f32 = 800.0;

impl NewGame {
    pub(super) fn details(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) {
        if ui.available_width() >= SIDE_BY_SIDE {
            ui.spacing_mut().item_spacing.x = 32.0;
            ui.columns_const(|[left, right]| {
                left.spacing_mut().item_spacing.x = 8.0;
                right.spacing_mut().item_spacing.x = 8.0;
                self.house_rules(left, frame, setup);
                self.the_rest(right, frame, setup);
            });
        } else {
            self.house_rules(ui, frame, setup);
            ui.separator();
            self.the_rest(ui, frame, setup);
        }
    }

    fn house_rules(&self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) {
        let (board, language, players) = (setup.board(), frame.language, setup.sitters().len());
        widgets::heading(ui, say!(language, "setup-rules-of", game = language.label(&board.name)));
        let mut house = setup.house_on(board);
        // Rules that do not suit this many players are kept for when they do.
        let mut shown = house.fitted(board.shape, players);
        house_rules::show(ui, frame, board.shape, players, &mut shown);
        for (key, value) in shown.changes_from(&house.fitted(board.shape, players)) {
            let _ = house.set(key, &value);
        }
        if house != setup.house_on(board) {
            frame.send(SetupChange::HouseRules(house));
        }
        if house != board.house
            && ui.horizontal(|ui| ui.button(frame.say("setup-usual-rules"))).inner.clicked()
        {
            frame.send(SetupChange::HouseRules(board.house));
        }
    }

    fn the_rest(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) {
        self.starter_and_head_starts(ui, frame, setup);
        if self.hosting {
            widgets::note(ui, frame.say("net-firewall"));
        } else if widgets::checkbox(ui, &mut { setup.lineup.has_real_die }, frame.say("setup-real-die"))
            .changed()
        {
            frame.send(SetupChange::RealDie(!setup.lineup.has_real_die));
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.other_boards(ui, frame, setup));
    }

    fn starter_and_head_starts(&self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) {
        let (board, language) = (setup.board(), frame.language);
        let (Ok(rules), seats, colours) = (setup.rules(), setup.seats_on(board), setup.colours()) else {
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
        if let Some(seat) = colours.iter().position(|&colour| colour == first && first != rules.first()) {
            frame.send(SetupChange::Seat(seat, SeatChange::Starts));
        }
        widgets::heading(ui, frame.say("setup-head-starts"));
        for (seat, &colour) in colours.iter().enumerate() {
            let least = setup.usual_start(seat).unwrap_or(rules.home());
            if let Some(step) = house_rules::head_start(ui, narrator, colour, least) {
                frame.send(SetupChange::Seat(seat, SeatChange::HeadStart((step > least).then_some(step))));
            }
        }
    }

    fn other_boards(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, setup: &Setup) {
        let (board, is_busy) = (setup.board(), self.cards.is_shuffling());
        let button = egui::Button::new(frame.say(if is_busy { "working" } else { "shuffle" }));
        if ui
            .add_enabled(board.shape.is_road() && !is_busy, button)
            .on_hover_text(frame.say("shuffle-note"))
            .clicked()
            && let Ok(rules) = setup.rules()
        {
            self.cards.shuffle(ui.ctx(), rules.for_anyone());
            self.page = Page::Main;
        }
        if !self.hosting && ui.button(frame.say("menu-workshop")).clicked() {
            frame.send(Command::OpenWorkshop);
        }
        if let Some(path) = self.cards.file_of(board) {
            let delete = Box::new(Command::DeleteBoard(path.to_owned()));
            frame.button(ui, "setup-delete", Command::Confirm("confirm-delete", delete));
        }
    }
}
