//! New game: who plays and which game, on one page. Everything else is a page behind it.

mod details;
mod even;
mod lengths;
mod presets;
mod seat_page;
mod seats;
mod shelf;

use crate::family::Family;
use crate::picture::Sprite;
use crate::referee::Intent;
use crate::rules::{Capture, DEFAULT_GAME, Preset, builtins};
use crate::store::Folder;
use crate::ui::button::{Tone, ToyButton};
use crate::ui::cut::{Cut, GAP};
use crate::ui::settings::{Settings, Setup};
use crate::ui::theme::{self, bold};
use crate::ui::voice::Voice;
use crate::ui::words::Words;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Rect, Ui, vec2};
use even::EvenPage;
use lengths::Lengths;
use shelf::Shelf;
use std::path::Path;

const FOOTER: f32 = 58.0;
const LOW_FOOTER: f32 = 44.0;
/// In a lower room the presets scroll with the rest, the steps have no titles and the footer is lower.
const ROOMY: f32 = 500.0;
const STEP_TITLE: f32 = 30.0;
const SCROLL_BAR: f32 = 12.0;
const WIDEST_PAGE: f32 = 980.0;
const LOWEST_PAGE: f32 = 430.0;

enum Page {
    Main,
    /// Who sits in that seat.
    Seat(usize),
    Details,
    Even(Box<EvenPage>),
}

pub(in crate::ui) struct NewGame {
    hosting: bool,
    folder: Folder,
    shelf: Shelf,
    /// A copy, which is kept once a game starts.
    family: Family,
    lengths: Lengths,
    real_die: bool,
    /// Whether the preset for little ones has been clicked, which also changes two settings.
    is_for_little_ones: bool,
    page: Page,
    /// How tall the page behind was in the last frame.
    page_height: f32,
}

impl NewGame {
    pub fn new(settings: &Settings, folder: &Folder, hosting: bool) -> Self {
        Self {
            hosting,
            folder: folder.clone(),
            shelf: Shelf::new(folder, settings.setup.last_board()),
            family: settings.setup.seated(&settings.family, folder),
            lengths: Lengths::default(),
            real_die: settings.setup.real_die,
            is_for_little_ones: false,
            page: Page::Main,
            page_height: 0.0,
        }
    }

    /// Takes away the card of a board whose file has been deleted.
    pub fn forget(&mut self, deleted: &Path) {
        self.shelf.forget(deleted);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        mut room: Rect,
        settings: &mut Settings,
        voice: &mut Voice,
    ) {
        self.shelf.take_deal(frame);
        self.lengths.keep_up(ui.ctx(), &self.family, self.shelf.boards());
        let is_roomy = room.height() >= ROOMY;
        let footer = room.cut_bottom(if is_roomy { FOOTER } else { LOW_FOOTER });
        if let Page::Main = self.page {
            let on_voice = self.turns_voice_on().then(|| presets::voice_key(frame, settings, voice));
            let note = presets::note(frame, &self.family, self.shelf.board(), on_voice);
            self.main_page(ui, frame, room, is_roomy, &note, settings);
            self.main_buttons(ui, frame, footer, settings);
        } else {
            self.page_behind(ui, frame, room, footer, settings);
        }
    }

    pub fn title_key(&self) -> &'static str {
        match self.page {
            Page::Main if self.hosting => "setup-title-hosting",
            Page::Main => "setup-title",
            Page::Seat(_) => "setup-seat-title",
            Page::Details => "setup-details",
            Page::Even(_) => "even-title",
        }
    }

    /// Also when a rule or two of that preset has been changed since.
    fn turns_voice_on(&self) -> bool {
        self.is_for_little_ones && self.family.house(self.shelf.board()).capture == Capture::None
    }

    fn main_page(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        mut room: Rect,
        is_roomy: bool,
        note: &presets::Note,
        settings: &Settings,
    ) {
        let width = room.width() - SCROLL_BAR;
        let presets_height = presets::height(ui, width, note);
        let fixed = is_roomy.then(|| room.cut_bottom(presets_height).with_max_x(room.left() + width));
        let is_spoken = settings.preferences.voice || self.turns_voice_on();
        widgets::scrolling(ui, room, "main", |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = GAP - 2.0;
            if is_roomy {
                step_title(ui, 1, frame.say("setup-who"));
            }
            if let Some(seat) = seats::show(ui, frame, &mut self.family, self.shelf.board()) {
                self.page = Page::Seat(seat);
            }
            if is_roomy {
                step_title(ui, 2, frame.say("setup-which"));
            }
            self.shelf.warn(ui, frame);
            let minutes =
                |index: usize| Some(self.lengths.of(index)?.minutes(settings.speed.stretch(), is_spoken));
            let below = if is_roomy { GAP } else { presets::BUTTONS + GAP };
            let height = room.height() - ui.min_rect().height() - GAP - below;
            self.shelf.show(ui, frame, height, minutes);
            if fixed.is_none() {
                let (_, rect) = ui.allocate_space(vec2(width, presets_height));
                self.presets(ui, frame, rect, note);
            }
        });
        if let Some(rect) = fixed {
            self.presets(ui, frame, rect, note);
        }
    }

    fn presets(&mut self, ui: &Ui, frame: ThisFrame<'_>, rect: Rect, note: &presets::Note) {
        let board = self.shelf.board();
        let Some(preset) = presets::show(ui, frame, rect, self.family.preset(board), note) else { return };
        self.family.set_house(board, preset.on(board));
        self.is_for_little_ones = preset == Preset::Little;
        if preset == Preset::Printed {
            (0..self.family.sitters.len()).for_each(|seat| self.family.set_head_start(board, seat, None));
        }
    }

    fn main_buttons(&mut self, ui: &Ui, frame: ThisFrame<'_>, mut room: Rect, settings: &mut Settings) {
        const PICTURE_ONLY: f32 = 56.0;
        const LEAST_START: f32 = 190.0;
        let plain = |picture: &'static str, key: &str| {
            ToyButton::new(Sprite(picture), frame.say(key)).text_size(17.0)
        };
        let buttons =
            [plain("button-undo", "cancel"), plain("even", "even-title"), plain("rules", "setup-details")];
        let mut widths = buttons.each_ref().map(|button| button.width(ui.painter()) + 12.0);
        for index in 0..widths.len() {
            if widths.iter().sum::<f32>() + 3.0 * GAP + LEAST_START > room.width() {
                widths[index] = PICTURE_ONLY;
            }
        }
        let [cancel, even, details] =
            std::array::from_fn(|index| buttons[index].show(ui, room.cut_left(widths[index])));
        if cancel | super::is_escaped(ui, frame) {
            frame.send(Command::Back);
        } else if even {
            self.page = Page::Even(Box::new(EvenPage::new(&self.family, self.shelf.board())));
        } else if details {
            self.page = Page::Details;
        }

        let board = self.shelf.board();
        let plan = if self.hosting { self.family.plan_to_host(board) } else { self.family.plan(board) };
        let label = frame.say(if self.hosting { "setup-host" } else { "setup-start" });
        let start = ToyButton::new(Sprite("plane-red"), label).tone(Tone::Go).text_size(24.0);
        if start.enabled(plan.is_ok()).show(ui, room.cut_right(room.width().min(420.0)))
            && let Ok(plan) = plan
        {
            self.family.remember_sitters(self.shelf.board());
            if self.turns_voice_on() {
                (settings.preferences.voice, settings.show_odds) = (true, false);
            }
            self.keep(settings);
            frame.send(match (self.hosting, self.real_die) {
                (true, _) => Intent::Host(plan),
                (false, true) => Intent::NewGame(plan.with_real_die()),
                (false, false) => Intent::NewGame(plan),
            });
        }
    }

    fn page_behind(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        room: Rect,
        footer: Rect,
        settings: &mut Settings,
    ) {
        let centred = |rect: Rect, width: f32| {
            Rect::from_center_size(rect.center(), vec2(rect.width().min(width), rect.height()))
        };
        let mut card = centred(room, WIDEST_PAGE);
        card.max.y = card.max.y.min(card.top() + self.page_height.max(LOWEST_PAGE) + 30.0);
        let footer = footer.translate(vec2(0.0, card.bottom() - room.bottom()));
        widgets::plain_card(ui.painter(), card);
        let mut is_done = false;
        widgets::scrolling(ui, card.shrink2(vec2(18.0, 12.0)), "behind", |ui| {
            // Not the room that is left, which would change when the scroll bar appears.
            ui.set_width(card.width() - 36.0 - SCROLL_BAR);
            match &mut self.page {
                Page::Main => {}
                Page::Seat(seat) => {
                    is_done = seat_page::show(ui, frame, &mut self.family, self.shelf.board(), *seat)
                }
                Page::Even(page) => page.show(ui, frame, &mut self.family, self.shelf.board(), &self.folder),
                Page::Details => self.details(ui, frame, settings),
            }
            if std::mem::replace(&mut self.page_height, ui.min_rect().height()) != self.page_height {
                ui.ctx().request_repaint();
            }
        });
        let done = ToyButton::new(Sprite("finished"), frame.say("setup-done")).tone(Tone::Go).text_size(22.0);
        if done.show(ui, centred(footer, 300.0)) | super::is_escaped(ui, frame) | is_done {
            self.page = Page::Main;
            ui.ctx().request_repaint();
        }
    }

    fn keep(&self, settings: &mut Settings) {
        let board = self.shelf.board();
        let name = builtins().iter().find(|(_, known)| known == board).map(|(name, _)| *name);
        settings.family = self.family.clone();
        settings.setup = Setup {
            game: name.unwrap_or(DEFAULT_GAME).to_owned(),
            board: name.is_none().then(|| board.to_file()),
            real_die: self.real_die,
            ..Setup::default()
        };
    }
}

/// A numbered heading on a plate of its own, since the backdrop is a picture.
fn step_title(ui: &mut Ui, number: u8, title: String) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), STEP_TITLE));
    let words = Words::new(title, bold(18.0));
    let plate = row.with_max_x(row.left() + words.width(ui.painter()) + STEP_TITLE + 22.0);
    ui.painter().rect_filled(plate, STEP_TITLE / 2.0, theme::PAPER);
    let disc = plate.left_center() + vec2(STEP_TITLE / 2.0, 0.0);
    widgets::badge(ui.painter(), disc, STEP_TITLE - 5.0, &number.to_string(), theme::ACCENT, theme::CARD);
    words.caption(ui, plate.with_min_x(plate.left() + STEP_TITLE + 6.0), &format!("step {number}"));
}
