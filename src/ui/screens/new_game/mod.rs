//! New game needs no reading: faces, a picture of a game, go. All else is behind one button for grown-ups.

mod crews;
mod even;
mod faces;
mod footer;
mod grown_ups;
mod lengths;
mod presets;
mod questions;
mod seat_page;
mod seats;
mod shelf;
mod tour;
mod waiting;

use crate::audio::voice::Voice;
use crate::household::Setup;
use crate::referee::{HouseholdIntent, View};
use crate::store::Folder;
use crate::store::settings::Settings;
use crate::ui::widgets::strips::Strips;
use crate::ui::{Command, ThisFrame, widgets};
use crews::CrewsPage;
use eframe::egui::{Rect, Ui};
use even::EvenPage;
use grown_ups::Tab;
use lengths::Lengths;
use shelf::Shelf;
use std::path::Path;
pub(in crate::ui) use waiting::Waiting;

/// In a lower room, the faces and the footer are smaller.
const ROOMY: f32 = 500.0;
const SCROLL_BAR: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Page {
    Pictures,
    GrownUps(Tab),
    /// Who sits in that seat.
    Seat(usize),
}

/// Where a key leads.
#[derive(Clone, Copy)]
enum Way {
    To(Page),
    Start,
    Cancel,
}

pub(in crate::ui) struct NewGame {
    hosting: bool,
    folder: Folder,
    shelf: Shelf,
    lengths: Lengths,
    even: EvenPage,
    /// It is made when it is first shown.
    crews: Option<CrewsPage>,
    /// Their keys.
    decks: Vec<String>,
    pub page: Page,
    /// It waits for a head start that is being worked out.
    way: Option<Way>,
}

/// What every page is drawn from.
#[derive(Clone, Copy)]
struct Sheet<'a> {
    frame: ThisFrame<'a>,
    view: View<'a>,
    setup: &'a Setup,
    is_roomy: bool,
}

impl NewGame {
    pub fn new(folder: &Folder, waiting: Vec<Waiting>) -> Self {
        Self {
            hosting: false,
            folder: folder.clone(),
            shelf: Shelf::new(folder, waiting),
            lengths: Lengths::default(),
            even: EvenPage::default(),
            crews: None,
            decks: folder.deck_keys(),
            page: Page::Pictures,
            way: None,
        }
    }

    /// Takes away the card of a board whose file has been deleted.
    pub fn forget(&mut self, deleted: &Path) {
        self.shelf.forget(deleted);
    }

    pub fn list_decks(&mut self) {
        self.decks = self.folder.deck_keys();
    }

    pub fn show_questions(&mut self) {
        self.page = Page::GrownUps(Tab::Questions);
    }

    /// Whether a list that is brought now is a class list.
    pub fn takes_class(&self) -> bool {
        self.page == Page::GrownUps(Tab::Crews)
    }

    pub fn take_class(&mut self, list: String) {
        self.crews.iter_mut().for_each(|page| page.take_list(list.clone()));
    }

    pub fn is_for_grown_ups(&self) -> bool {
        self.page != Page::Pictures
    }

    pub fn title_key(&self) -> &'static str {
        match self.page {
            Page::Pictures if self.hosting => "setup-title-hosting",
            Page::Pictures => "setup-title",
            Page::Seat(_) => "setup-seat-title",
            Page::GrownUps(_) => "setup-grown-ups",
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        room: Rect,
        view: View<'_>,
        settings: &Settings,
        voice: &mut Voice,
    ) {
        let Some(setup) = view.setup() else { return };
        let sheet = Sheet { frame, view, setup, is_roomy: room.height() >= ROOMY };
        self.shelf.keep_up(frame, setup.board());
        self.lengths.keep_up(ui.ctx(), setup, self.shelf.boards());
        let wants_voice = settings.preferences.voice || setup.asks_for_voice();
        let silence = match (wants_voice, settings.muted) {
            (false, _) => Some("preset-little-voice-off"),
            (true, true) => Some("preset-little-muted"),
            (true, false) => voice.readiness(frame.language).trouble_key().map(|_| "preset-little-silent"),
        };
        let way = match self.page {
            Page::Pictures => self.pictures(ui, sheet, room, (settings.speed.stretch(), silence.is_none())),
            Page::GrownUps(_) | Page::Seat(_) => self.grown_ups(ui, sheet, room, silence),
        };
        self.way = way.or(self.way);
        if let Some(way) = self.way.take_if(|_| !self.even.is_working()) {
            self.go(frame, way);
            ui.ctx().request_repaint();
        }
    }

    fn go(&mut self, frame: ThisFrame<'_>, way: Way) {
        match way {
            Way::To(page) => (self.page, self.even) = (page, EvenPage::default()),
            Way::Start if self.hosting => frame.send(HouseholdIntent::Host),
            Way::Start => frame.send(HouseholdIntent::Start),
            Way::Cancel => frame.send(Command::Back),
        }
    }

    /// `pace` is the stretch of the game's motion, and whether it is spoken.
    fn pictures(
        &mut self,
        ui: &mut Ui,
        sheet: Sheet<'_>,
        mut room: Rect,
        (stretch, is_spoken): (f64, bool),
    ) -> Option<Way> {
        let Sheet { frame, setup, is_roomy, .. } = sheet;
        faces::show(ui, sheet, room.take_top(if is_roomy { 136.0 } else { 70.0 }));
        let for_footer = room.take_bottom(if is_roomy { 80.0 } else { 44.0 });
        // Where there is room, the shelf scrolls under the tour.
        let is_tour_pinned =
            room.height() >= if room.width() >= tour::ROOM_FOR_ONE_ROW { 320.0 } else { 480.0 };
        if is_tour_pinned {
            let height = widgets::within(ui, room, "tour", |ui| tour::show(ui, sheet));
            room.take_top(height);
        }
        widgets::scrolling(ui, room, "shelf", |ui| {
            ui.set_width(room.width() - SCROLL_BAR);
            if let Some(error) = setup.name_fault().or(setup.rules().err()) {
                widgets::warning_card(ui, error.message(frame.language));
            }
            let for_tour = if is_tour_pinned { 0.0 } else { tour::show(ui, sheet) };
            let minutes =
                |index: usize| self.lengths.of(index).map(|length| length.minutes(stretch, is_spoken));
            self.shelf.show(ui, frame, setup.board(), room.height() - for_tour, minutes);
            self.shelf.warn(ui, frame);
        });
        footer::under_pictures(ui, sheet, for_footer, self.hosting)
    }
}
