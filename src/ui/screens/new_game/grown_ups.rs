//! All that a child has no need of: names, crews, questions, house rules, Even it up, and what can be done with boards.

use super::{CrewsPage, NewGame, Page, SCROLL_BAR, Sheet, Way, footer, presets, questions, seat_page, seats};
use crate::files::keywords;
use crate::household::{SeatChange, SetupChange};
use crate::picture::{Mood, Sprite};
use crate::rules::{Colour, Rules, Together};
use crate::text::{Narrator, say};
use crate::ui::dialogs::{FilePurpose, locks};
use crate::ui::paint::sizes::text;
use crate::ui::screens::{house_rules, is_escaped};
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::picture_key::PictureKey;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::{Command, widgets};
use eframe::egui::{Rect, Ui, vec2};

keywords! {
    pub(in crate::ui) enum Tab as "tab" {
        Players = "players", Crews = "crews", Questions = "questions", Rules = "rules", Even = "even", More = "more",
    }
}

impl Tab {
    fn picture(self) -> Sprite {
        match self {
            Self::Players => Sprite::PENCIL,
            Self::Crews => Sprite::CREW,
            Self::Questions => Sprite::QUESTION,
            Self::Rules => Sprite::RULES,
            Self::Even => Sprite::EVEN,
            Self::More => Sprite::LOCK,
        }
    }
}

impl NewGame {
    /// `silence` is the message that says why the game will not be spoken.
    pub(super) fn grown_ups(
        &mut self,
        ui: &mut Ui,
        sheet: Sheet<'_>,
        mut room: Rect,
        silence: Option<&str>,
    ) -> Option<Way> {
        let Sheet { frame, setup, is_roomy, .. } = sheet;
        let mut way = tabs(ui, sheet, room.take_top(if is_roomy { 48.0 } else { 36.0 }), self.page);
        let mut foot = room.take_bottom(if is_roomy { 56.0 } else { 40.0 });
        widgets::plain_card(ui.painter(), room);
        widgets::scrolling(ui, room.shrink2(vec2(14.0, 10.0)), self.title_of_page(), |ui| {
            // Not the room that is left, which would change when the scroll bar appears.
            ui.set_width(room.width() - 28.0 - SCROLL_BAR);
            let wanted = match self.page {
                Page::Seat(seat)
                    if seat >= setup.sitters().len() || seat_page::show(ui, frame, setup, seat) =>
                {
                    Some(Page::GrownUps(Tab::Players))
                }
                Page::Seat(_) | Page::Pictures => None,
                Page::GrownUps(Tab::Players) => players(ui, sheet).map(Page::Seat),
                Page::GrownUps(Tab::Crews) => {
                    self.crews.get_or_insert_with(|| CrewsPage::new(frame, setup)).show(ui, sheet);
                    None
                }
                Page::GrownUps(Tab::Questions) => {
                    questions::show(ui, sheet, &self.decks);
                    None
                }
                Page::GrownUps(Tab::Rules) => {
                    rules(ui, sheet, silence);
                    None
                }
                Page::GrownUps(Tab::Even) => {
                    self.even.show(ui, frame, setup, &self.folder);
                    None
                }
                Page::GrownUps(Tab::More) => self.more(ui, sheet),
            };
            way = wanted.map(Way::To).or(way);
        });
        let behind =
            if let Page::Seat(_) = self.page { Page::GrownUps(Tab::Players) } else { Page::Pictures };
        let is_starting = matches!(self.way, Some(Way::Start));
        let (picture, words) = if self.way.is_some() && !is_starting {
            (Sprite::CLOCK, "setup-one-moment")
        } else {
            (Sprite::BUTTON_UNDO, "setup-done")
        };
        let done = ToyButton::new(picture, frame.say(words)).text_size(text::HEADLINE);
        if done.show(ui, foot.take_left((foot.width() * 0.4).min(240.0))) | is_escaped(ui, frame) {
            way = Some(Way::To(behind));
        }
        let for_start = foot.take_right(foot.width().min(380.0));
        if is_starting {
            ToyButton::new(Sprite::CLOCK, frame.say("setup-one-moment"))
                .text_size(text::HEADLINE)
                .enabled(false)
                .show(ui, for_start);
            return way;
        }
        footer::start(ui, sheet, for_start, self.hosting).then_some(Way::Start).or(way)
    }

    fn title_of_page(&self) -> &'static str {
        if let Page::GrownUps(tab) = self.page { tab.word() } else { "seat" }
    }

    /// Returns the page to go to.
    fn more(&mut self, ui: &mut Ui, Sheet { frame, view, setup, .. }: Sheet<'_>) -> Option<Page> {
        let (board, key) =
            (setup.board(), |picture: Sprite, key: &str| PictureKey::new(picture, frame.say(key)));
        let mut page = None;
        locks(ui, frame, view);
        ui.separator();
        widgets::heading(
            ui,
            say!(frame.language, "setup-board-tools", game = frame.language.label(&board.name)),
        );
        ui.horizontal_wrapped(|ui| {
            if !self.hosting && ui.add(key(Sprite::PENCIL, "menu-workshop")).clicked() {
                frame.send(Command::OpenWorkshop);
            }
            if ui.add(key(Sprite::PRINTER, "menu-print")).clicked() {
                let for_paper = |rules: Rules| FilePurpose::Print(Box::new(rules.for_anyone()));
                frame
                    .send(setup.settled_rules().map(for_paper).map_or_else(Command::Fail, Command::PickFile));
            }
            let is_busy = self.shelf.is_shuffling();
            let shuffle = ui.add_enabled(
                board.shape.is_road() && !is_busy,
                key(Sprite::SWAP, if is_busy { "working" } else { "shuffle" }),
            );
            if shuffle.on_hover_text(frame.say("shuffle-note")).clicked()
                && let Ok(rules) = setup.rules()
            {
                self.shelf.shuffle(
                    ui.ctx(),
                    rules.with_house(rules.house.with_together(Together::OFF)).for_anyone(),
                );
                page = Some(Page::Pictures);
            }
            if let Some(path) = self.shelf.file_of(board)
                && ui.add(key(Sprite::ERASER, "setup-delete")).clicked()
            {
                frame.send(Command::Confirm(
                    "confirm-delete",
                    Box::new(Command::DeleteBoard(path.to_owned())),
                ));
            }
        });
        ui.separator();
        widgets::heading(ui, frame.say("setup-other-ways"));
        ui.horizontal_wrapped(|ui| {
            key(Sprite::COMPUTERS, "setup-title-hosting").toggle(ui, &mut self.hosting);
            let mut is_real = setup.lineup.has_real_die;
            if !self.hosting && key(Sprite::DIE, "setup-real-die").toggle(ui, &mut is_real) {
                frame.send(SetupChange::RealDie(is_real));
            }
        });
        if self.hosting {
            widgets::note(ui, frame.say("net-firewall"));
        }
        page
    }
}

fn tabs(ui: &Ui, sheet: Sheet<'_>, row: Rect, page: Page) -> Option<Way> {
    let size = if row.width() >= 1200.0 { text::NAME } else { text::NOTE };
    let mut way = None;
    for (index, &tab) in Tab::ALL.iter().enumerate() {
        let is_on = page == Page::GrownUps(tab) || (tab == Tab::Players && matches!(page, Page::Seat(_)));
        let button =
            ToyButton::new(tab.picture(), sheet.frame.say(&format!("setup-tab-{tab}"))).text_size(size);
        let button = button.switch(is_on).tone(if is_on { Tone::Lit } else { Tone::Plain });
        if button.show(ui, row.column(index, Tab::ALL.len(), GAP)) && page != Page::GrownUps(tab) {
            way = Some(Way::To(Page::GrownUps(tab)));
        }
    }
    way
}

/// Returns the seat whose page is wanted.
fn players(ui: &mut Ui, Sheet { frame, setup, .. }: Sheet<'_>) -> Option<usize> {
    let opened = seats::show(ui, frame, setup);
    widgets::note(ui, frame.say("setup-needs-note"));
    let (seats, colours) = (setup.seats_on(setup.board()), setup.colours());
    let Ok(rules) = setup.rules() else { return opened };
    let (language, narrator) = (frame.language, Narrator::of(frame.language, &rules, &seats));
    let seat_of = |wanted: Colour| colours.iter().position(|&colour| colour == wanted).unwrap_or(0);
    if let Some(first) =
        house_rules::starter(ui, narrator, |colour| setup.portrait(seat_of(colour), Mood::Calm))
    {
        frame.send(SetupChange::Seat(seat_of(first), SeatChange::Starts));
    }
    if let (true, &[first, second, third, fourth]) = (rules.house.teams.is_on(), rules.colours()) {
        let team = |pair: [Colour; 2]| language.all(pair.map(|colour| narrator.who(colour)));
        widgets::rich(
            ui,
            &say!(language, "setup-teams", one = team([first, third]), other = team([second, fourth])).into(),
        );
    }
    opened
}

fn rules(ui: &mut Ui, Sheet { frame, setup, .. }: Sheet<'_>, silence: Option<&str>) {
    let (board, language, players) = (setup.board(), frame.language, setup.sitters().len());
    widgets::heading(ui, say!(language, "setup-rules-of", game = language.label(&board.name)));
    presets::show(ui, frame, setup, silence);
    ui.separator();
    let mut house = setup.house_on(board);
    // Rules that do not suit this many players are kept for when they do.
    let mut shown = house.fitted(board.shape, players);
    house_rules::show(ui, frame, board.shape, players, &mut shown, setup.lineup.together);
    for (key, value) in shown.changes_from(&house.fitted(board.shape, players)) {
        let _ = house.set(key, &value);
    }
    // Teams may be waiting unseen for a fourth player.
    house = house.with_together(house.together);
    if house != setup.house_on(board) {
        frame.send(SetupChange::HouseRules(house));
    }
}
