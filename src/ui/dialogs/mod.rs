//! Whatever opens over a screen and waits to be closed.

mod card_rows;
mod crop;
mod decks;
mod files;
mod help;
mod list_preview;
mod misses;
mod options;
mod people;
mod recent;
mod review;
mod statistics;
mod story;

pub(super) use crop::Crop;
pub(super) use decks::{Decks, bring_list};
pub(super) use files::{FilePicker, FilePurpose};
pub(super) use list_preview::ListPreview;
pub(super) use misses::Misses;
pub(super) use options::locks;
use people::People;

use super::app::phones::PhoneTable;
use super::paint::sizes::{line, text};
use super::paint::theme::{self, bold};
use super::widgets::strips::Strips;
use super::widgets::words::Words;
use super::{Command, ThisFrame, widgets};
use crate::audio::voice::Voice;
use crate::error::{Error, Result};
use crate::files::keywords;
use crate::game::Game;
use crate::picture::Sprite;
use crate::referee::{Referee, View};
use crate::rules::Board;
use crate::store::Folder;
use crate::store::settings::Settings;
use crate::ui::widgets::picture_key::PictureKey;
use eframe::egui::{self, Context, Id, Ui};

const MARGIN: i8 = 18;
const BANNER: f32 = 40.0;
const TITLE_AND_BUTTONS: f32 = 104.0;
const TALLEST_BODY: f32 = 560.0;

keywords! {
    pub(super) enum Page as "page" {
        Players = "players", Settings = "settings", Recent = "recent", Review = "review", Dice = "dice",
        Records = "records", HowToPlay = "how-to-play", Shortcuts = "shortcuts", About = "about",
        Phones = "phones", Decks = "decks", Misses = "misses",
    }
}

impl Page {
    pub fn title_key(self) -> String {
        format!("page-{self}")
    }
}

pub(super) enum Dialog {
    /// With the keys of the decks that there are.
    Players(Vec<String>),
    Decks(Decks),
    List(Box<ListPreview>),
    Misses(Misses),
    Crop(Box<Crop>),
    Settings,
    Recent(recent::Recent),
    Review {
        shows_figures: bool,
    },
    Dice,
    Records(People),
    HowToPlay,
    Shortcuts,
    About,
    Phones,
    /// The app's file picker, under this title.
    File(&'static str),
    /// A question's key, the keys of whatever else a yes would cost, and what a yes does.
    Confirm(&'static str, Vec<&'static str>, Option<Box<Command>>),
    /// Says where something has been put for safety.
    Kept(String),
    /// All that has gone wrong at once, or is doubtful.
    Faults(Vec<Error>),
}

impl Dialog {
    pub fn open(ctx: &Context, page: Page, folder: &Folder, referee: &mut Referee) -> Result<Self> {
        Ok(match page {
            Page::Players => Self::Players(folder.deck_keys()),
            Page::Decks => Self::Decks(Decks::new(folder)),
            Page::Misses => Self::Misses(Misses::new(referee.misses(true)?, referee.misses(false)?)),
            Page::Settings => Self::Settings,
            Page::Recent => Self::Recent(recent::Recent::new(ctx, folder)),
            Page::Review => Self::Review { shows_figures: false },
            Page::Dice => Self::Dice,
            Page::Records => Self::Records(People::default()),
            Page::HowToPlay => Self::HowToPlay,
            Page::Shortcuts => Self::Shortcuts,
            Page::About => Self::About,
            Page::Phones => Self::Phones,
        })
    }

    pub fn of_faults(faults: Vec<Error>) -> Option<Self> {
        (!faults.is_empty()).then_some(Self::Faults(faults))
    }

    fn picture(&self) -> Sprite {
        match self {
            Self::Players(_) => Sprite::GROWN_UPS,
            Self::Decks(_) => Sprite::DECK,
            Self::List(_) => Sprite::SHEET,
            Self::Crop(_) => Sprite::CAMERA,
            Self::Misses(_) => Sprite::NOT_YET,
            Self::Settings | Self::Shortcuts => Sprite::RULES,
            Self::Recent(_) => Sprite::PLAY,
            Self::Review { .. } => Sprite::BUTTON_REVIEW,
            Self::Dice => Sprite::DIE,
            Self::Records(_) => Sprite::TROPHY,
            Self::HowToPlay => Sprite::BUTTON_HINT,
            Self::About => Sprite::ICON,
            Self::Phones => Sprite::PHONE,
            Self::File(_) | Self::Kept(_) => Sprite::SAVE,
            Self::Confirm(..) | Self::Faults(_) => Sprite::REACT_OOPS,
        }
    }

    fn title_and_width(&self) -> (String, f32) {
        match self {
            Self::Decks(_) => (Page::Decks.title_key(), 880.0),
            Self::List(_) => ("list-title".to_owned(), 1000.0),
            Self::Crop(_) => ("photo-title".to_owned(), 640.0),
            Self::Misses(_) => (Page::Misses.title_key(), 880.0),
            Self::Players(_) => (Page::Players.title_key(), 880.0),
            Self::Settings => (Page::Settings.title_key(), 640.0),
            Self::Recent(_) => (Page::Recent.title_key(), 620.0),
            Self::Review { .. } => (Page::Review.title_key(), 920.0),
            Self::Dice => (Page::Dice.title_key(), 720.0),
            Self::Records(_) => (Page::Records.title_key(), 820.0),
            Self::HowToPlay => (Page::HowToPlay.title_key(), 720.0),
            Self::Shortcuts => (Page::Shortcuts.title_key(), 520.0),
            Self::About => (Page::About.title_key(), 520.0),
            Self::Phones => (Page::Phones.title_key(), 860.0),
            Self::File(title) => (title.to_string(), 620.0),
            Self::Confirm(question, ..) => (format!("{question}-title"), 460.0),
            Self::Kept(_) => ("kept-title".to_owned(), 560.0),
            Self::Faults(faults) if faults.iter().all(Board::is_doubt) => ("doubts-title".to_owned(), 560.0),
            Self::Faults(_) => ("error-title".to_owned(), 560.0),
        }
    }
}

/// What the dialogs show and change.
pub(super) struct Around<'a> {
    pub view: View<'a>,
    /// The game on the table, which in a replay is not the referee's.
    pub shown: &'a Game,
    pub settings: &'a mut Settings,
    pub voice: &'a mut Voice,
    pub phones: &'a mut PhoneTable,
}

pub(super) fn show(
    ctx: &Context,
    frame: ThisFrame<'_>,
    dialog: &mut Dialog,
    picker: Option<&mut FilePicker>,
    around: Around<'_>,
) {
    let (title, width) = dialog.title_and_width();
    let id = Id::unique(&title);
    let edge = egui::Stroke::new(line::THICK, theme::outline(ctx, theme::SUNNY));
    let border = egui::Frame::popup(&ctx.global_style()).inner_margin(MARGIN).corner_radius(22).stroke(edge);
    let room = ctx.content_rect().size() - egui::Vec2::splat(2.0 * f32::from(MARGIN) + 20.0);
    let tallest = (room.y - TITLE_AND_BUTTONS).min(TALLEST_BODY);
    let area =
        egui::Modal::default_area(id).accessible_name(frame.say(&title)).fade_in(!frame.reduced_motion);
    let modal = egui::Modal::new(id)
        .area(area)
        .frame(border)
        .backdrop_color(theme::SHADOW.gamma_multiply(2.0))
        .show(ctx, |ui| {
            ui.set_width(width.min(room.x));
            banner(ui, dialog.picture(), frame.say(&title));
            egui::ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .show(ui, |ui| {
                    widgets::following_focus(ui, |ui| {
                        match picker.filter(|_| matches!(dialog, Dialog::File(_))) {
                            Some(picker) => picker.show(ui, frame),
                            None => body(ui, frame, dialog, around),
                        }
                    })
                });
            ui.add_space(10.0);
            ui.horizontal_wrapped(|ui| buttons(ui, frame, dialog));
        });
    // A click outside does not close it: that would be the second half of many a double click.
    if modal.is_top_modal && !modal.any_popup_open && ctx.input(|input| input.key_pressed(egui::Key::Escape))
    {
        frame.send(Command::CloseDialog);
    }
}

fn banner(ui: &mut Ui, picture: Sprite, title: String) {
    let (_, mut room) = ui.allocate_space(egui::vec2(ui.available_width(), BANNER));
    ui.painter().rect_filled(room, BANNER / 2.0, theme::HIGHLIGHT);
    picture.paint(ui.painter(), room.take_left(BANNER + 12.0).center(), BANNER + 8.0);
    Words::new(title, bold(text::HEADLINE)).colour(theme::ACCENT).caption(ui, room, "title");
}

fn body(ui: &mut Ui, frame: ThisFrame<'_>, dialog: &mut Dialog, around: Around<'_>) {
    let Around { view, shown, settings, voice, phones } = around;
    match dialog {
        Dialog::Players(decks) => options::players(ui, frame, view, decks),
        Dialog::Decks(decks) => decks.show(ui, frame),
        Dialog::List(list) => list.show(ui, frame),
        Dialog::Crop(crop) => crop.show(ui, frame, view),
        Dialog::Misses(misses) => misses.show(ui, frame),
        Dialog::Settings => options::settings(ui, frame, view, settings, voice),
        Dialog::Dice => statistics::dice(ui, frame, shown),
        Dialog::HowToPlay => help::how_to_play(ui, frame, shown),
        Dialog::Shortcuts => help::shortcuts(ui, frame),
        Dialog::About => help::about(ui, frame),
        Dialog::Phones => phones.show_invitation(ui, frame, view),
        Dialog::Recent(recent) => recent.show(ui, frame),
        Dialog::Review { .. } if shown.rules().is_together() => {
            widgets::paragraph(ui, frame.say("odds-together"))
        }
        Dialog::Review { shows_figures } => review::show(ui, frame, view, shows_figures),
        Dialog::Records(people) => people.show(ui, frame, view),
        Dialog::File(_) => {}
        Dialog::Confirm(question, more, _) => {
            [*question].iter().chain(more.iter()).for_each(|key| widgets::paragraph(ui, frame.say(key)))
        }
        Dialog::Kept(text) => drop(ui.add(egui::Label::new(text.as_str()).selectable(true))),
        Dialog::Faults(faults) => {
            for fault in faults {
                ui.add(egui::Label::new(fault.message(frame.language)).selectable(true));
            }
        }
    }
}

/// Whether Enter was pressed while nothing had the keyboard.
fn is_entered(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Enter presses it too.
fn main_button(ui: &mut Ui, frame: ThisFrame<'_>, key: &str) -> bool {
    let enter = is_entered(ui);
    ui.add(PictureKey::main(None, frame.say(key)).min_size(egui::vec2(120.0, 38.0))).clicked() || enter
}

fn buttons(ui: &mut Ui, frame: ThisFrame<'_>, dialog: &mut Dialog) {
    if let Dialog::File(_) = dialog {
        return frame.button(ui, "cancel", Command::CloseDialog);
    }
    if let Dialog::List(list) = dialog {
        return list.buttons(ui, frame);
    }
    if let Dialog::Crop(crop) = dialog {
        return crop.buttons(ui, frame);
    }
    // Staying is what most people want, when quitting would cost something.
    if let Dialog::Confirm(.., Some(command)) = dialog
        && matches!(**command, Command::QuitConfirmed)
    {
        if main_button(ui, frame, "cancel") {
            frame.send(Command::CloseDialog);
        }
        if ui.add(PictureKey::new(None, frame.say("confirm-yes"))).clicked() {
            [Command::CloseDialog, Command::QuitConfirmed].into_iter().for_each(|it| frame.send(it));
        }
        return;
    }
    let main = if let Dialog::Confirm(..) = dialog { "confirm-yes" } else { "close" };
    if main_button(ui, frame, main) {
        frame.send(Command::CloseDialog);
        if let Dialog::Confirm(.., command) = dialog
            && let Some(command) = command.take()
        {
            frame.send(*command);
        }
    }
    if matches!(dialog, Dialog::Confirm(..)) {
        frame.button(ui, "cancel", Command::CloseDialog);
    }
}
