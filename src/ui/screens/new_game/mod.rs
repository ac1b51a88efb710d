//! New game: who plays and which game, on one page. Everything else is a page behind it.

mod details;
mod even;
mod game_cards;
mod lengths;
mod presets;
mod seat_page;
mod seats;

use crate::ai::Length;
use crate::audio::voice::Voice;
use crate::household::{Setup, SetupChange};
use crate::picture::Sprite;
use crate::referee::HouseholdIntent;
use crate::store::Folder;
use crate::store::settings::Settings;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::button::{Tone, ToyButton};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Rect, Ui, vec2};
use even::EvenPage;
use game_cards::GameCards;
use lengths::Lengths;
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
    cards: GameCards,

    lengths: Lengths,

    page: Page,
    /// How tall the page behind was in the last frame.
    page_height: f32,
}

impl NewGame {
    pub fn new(folder: &Folder, hosting: bool) -> Self {
        Self {
            hosting,
            folder: folder.clone(),
            cards: GameCards::new(folder),
            lengths: Lengths::default(),

            page: Page::Main,
            page_height: 0.0,
        }
    }

    /// Takes away the card of a board whose file has been deleted.
    pub fn forget(&mut self, deleted: &Path) {
        self.cards.forget(deleted);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        mut room: Rect,
        setup: &Setup,
        settings: &Settings,
        voice: &mut Voice,
    ) {
        self.cards.keep_up(frame, setup.board());
        self.lengths.keep_up(ui.ctx(), setup, self.cards.boards());
        let is_roomy = room.height() >= ROOMY;
        let footer = room.take_bottom(if is_roomy { FOOTER } else { LOW_FOOTER });
        if let Page::Main = self.page {
            let on_voice = setup.is_for_little_ones().then(|| presets::voice_key(frame, settings, voice));
            let note = presets::note(frame, setup, on_voice);
            let wants_voice = (settings.preferences.voice || setup.is_for_little_ones()) && !settings.muted;
            let is_spoken = wants_voice && voice.readiness(frame.language).trouble_key().is_none();
            self.main_page(ui, frame, (room, is_roomy), &note, setup, |length| {
                length.minutes(settings.speed.stretch(), is_spoken)
            });
            self.main_buttons(ui, frame, footer, setup);
        } else {
            self.page_behind(ui, frame, room, footer, setup);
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

    fn main_page(
        &mut self,
        ui: &mut Ui,
        frame: ThisFrame<'_>,
        (mut room, is_roomy): (Rect, bool),
        note: &presets::Note,
        setup: &Setup,
        minutes_for: impl Fn(Length) -> f64,
    ) {
        let width = room.width() - SCROLL_BAR;
        let presets_height = presets::height(ui, width, note);
        let fixed = is_roomy.then(|| room.take_bottom(presets_height).with_max_x(room.left() + width));

        widgets::scrolling(ui, room, "main", |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = GAP - 2.0;
            if is_roomy {
                step_title(ui, 1, frame.say("setup-who"));
            }
            if let Some(seat) = seats::show(ui, frame, setup) {
                self.page = Page::Seat(seat);
            }
            if is_roomy {
                step_title(ui, 2, frame.say("setup-which"));
            }
            self.cards.warn(ui, frame);
            let minutes = |index: usize| self.lengths.of(index).map(&minutes_for);
            let below = if is_roomy { GAP } else { presets::BUTTONS + GAP };
            let height = room.height() - ui.min_rect().height() - GAP - below;
            self.cards.show(ui, frame, setup.board(), height, minutes);
            if fixed.is_none() {
                let (_, rect) = ui.allocate_space(vec2(width, presets_height));
                self.presets(ui, frame, rect, note, setup);
            }
        });
        if let Some(rect) = fixed {
            self.presets(ui, frame, rect, note, setup);
        }
    }

    fn presets(&self, ui: &Ui, frame: ThisFrame<'_>, rect: Rect, note: &presets::Note, setup: &Setup) {
        if let Some(preset) = presets::show(ui, frame, rect, setup.preset(), note) {
            frame.send(SetupChange::Preset(preset));
        }
    }

    fn main_buttons(&mut self, ui: &Ui, frame: ThisFrame<'_>, mut room: Rect, setup: &Setup) {
        const PICTURE_ONLY: f32 = 56.0;
        const LEAST_START: f32 = 190.0;
        let plain =
            |picture: Sprite, key: &str| ToyButton::new(picture, frame.say(key)).text_size(text::HEADING);
        let buttons = [
            plain(Sprite::BUTTON_UNDO, "cancel"),
            plain(Sprite::EVEN, "even-title"),
            plain(Sprite::RULES, "setup-details"),
        ];
        let mut widths = buttons.each_ref().map(|button| button.width(ui.painter()) + 12.0);
        for index in 0..widths.len() {
            if widths.iter().sum::<f32>() + 3.0 * GAP + LEAST_START > room.width() {
                widths[index] = PICTURE_ONLY;
            }
        }
        let [cancel, even, details] =
            std::array::from_fn(|index| buttons[index].show(ui, room.take_left(widths[index])));
        if cancel | super::is_escaped(ui, frame) {
            frame.send(Command::Back);
        } else if even {
            self.page = Page::Even(Box::new(EvenPage::new(setup)));
        } else if details {
            self.page = Page::Details;
        }

        let may_start = setup.name_fault().is_none() && setup.rules().is_ok();
        let label = frame.say(if self.hosting { "setup-host" } else { "setup-start" });
        let start = ToyButton::new(Sprite::PLANE_RED, label).tone(Tone::Go).text_size(text::BANNER);
        if start.enabled(may_start).show(ui, room.take_right(room.width().min(420.0))) {
            frame.send(if self.hosting { HouseholdIntent::Host } else { HouseholdIntent::Start });
        }
    }

    fn page_behind(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, room: Rect, footer: Rect, setup: &Setup) {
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
                Page::Seat(seat) => is_done = seat_page::show(ui, frame, setup, *seat),
                Page::Even(page) => page.show(ui, frame, setup, &self.folder),
                Page::Details => self.details(ui, frame, setup),
            }
            if std::mem::replace(&mut self.page_height, ui.min_rect().height()) != self.page_height {
                ui.ctx().request_repaint();
            }
        });
        let done = ToyButton::new(Sprite::FINISHED, frame.say("setup-done"))
            .tone(Tone::Go)
            .text_size(text::HEADLINE);
        if done.show(ui, centred(footer, 300.0)) | super::is_escaped(ui, frame) | is_done {
            self.page = Page::Main;
            ui.ctx().request_repaint();
        }
    }
}

/// A numbered heading on a plate of its own, since the backdrop is a picture.
fn step_title(ui: &mut Ui, number: u8, title: String) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), STEP_TITLE));
    let words = Words::new(title, bold(text::NAME));
    let plate = row.with_max_x(row.left() + words.width(ui.painter()) + STEP_TITLE + 22.0);
    ui.painter().rect_filled(plate, STEP_TITLE / 2.0, theme::PAPER);
    let disc = plate.left_center() + vec2(STEP_TITLE / 2.0, 0.0);
    widgets::badge(ui.painter(), disc, STEP_TITLE - 5.0, &number.to_string(), theme::ACCENT, theme::CARD);
    words.caption(ui, plate.with_min_x(plate.left() + STEP_TITLE + 6.0), &format!("step {number}"));
}
