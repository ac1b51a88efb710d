//! The menu bar, and the line of status beside it.

use super::command::{Command, SHORTCUTS};
use super::dialogs::{FilePurpose, Page};
use super::settings::Settings;
use super::theme::{self, regular};
use super::{ThisFrame, widgets};
use crate::error::Error;
use crate::referee::{Intent, View};
use crate::text::{Language, Narrator, say};
use eframe::egui::{self, Align2, Id, Key, Rect, Ui, vec2};

/// Each language is offered in its own words.
const LANGUAGES: [(Language, &str); 2] = [(Language::Chinese, "中文"), (Language::English, "English")];

pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, design: Rect, view: View<'_>, settings: &mut Settings) {
    widgets::within(ui, widgets::area(design.min, [8.0, 1.0, 330.0, 28.0]), "menu", |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 1.0);
            let first = ui.menu_button(frame.say("menu-game"), |ui| game_menu(ui, frame, view)).response;
            if ui.input(|input| input.key_pressed(Key::F10)) {
                first.request_focus();
            }
            ui.menu_button(frame.say("menu-view"), |ui| view_menu(ui, frame, view, settings));
            ui.menu_button(frame.say("menu-help"), |ui| {
                keyed(ui, frame, "page-how-to-play", true);
                page(ui, frame, Page::Shortcuts);
                page(ui, frame, Page::About);
            });
        });
    });
}

fn keyed(ui: &mut Ui, frame: ThisFrame<'_>, label: &str, enabled: bool) {
    let Some(shortcut) = SHORTCUTS.iter().find(|shortcut| shortcut.label == label) else { return };
    let button = egui::Button::new(frame.say(label)).shortcut_text(ui.ctx().format_shortcut(&shortcut.keys));
    if ui.add_enabled(enabled, button).accessible_name(frame.say(label)).clicked() {
        frame.send((shortcut.command)());
    }
}

fn page(ui: &mut Ui, frame: ThisFrame<'_>, page: Page) {
    frame.button(ui, &page.title_key(), Command::Show(page));
}

fn game_menu(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>) {
    keyed(ui, frame, "menu-new", true);
    page(ui, frame, Page::Players);
    keyed(ui, frame, "menu-undo", view.may_undo());
    keyed(ui, frame, "menu-redo", view.may_redo());
    ui.separator();
    keyed(ui, frame, "menu-open", true);
    keyed(ui, frame, "menu-save", true);
    page(ui, frame, Page::Recent);
    frame.button(ui, "menu-export", Command::PickFile(FilePurpose::ExportLog));
    ui.separator();
    frame.button(ui, "menu-host", Command::OpenNewGame { hosting: true });
    frame.button(ui, "menu-join", Command::OpenJoin);
    frame.button(ui, "menu-workshop", Command::OpenWorkshop);
    ui.separator();
    frame.button(ui, "menu-quit", Command::Quit);
}

fn view_menu(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>, settings: &mut Settings) {
    for (language, name) in LANGUAGES {
        if ui.radio(frame.language == language, name).clicked() {
            frame.send(Command::SetLanguage(language));
        }
    }
    ui.separator();
    ui.checkbox(&mut settings.show_odds, frame.say("setting-odds"));
    keyed(ui, frame, "menu-hint", view.may_advise());
    keyed(ui, frame, "menu-replay", true);
    ui.add_enabled_ui(view.may_advise(), |ui| page(ui, frame, Page::Review));
    page(ui, frame, Page::Dice);
    page(ui, frame, Page::Records);
    ui.separator();
    page(ui, frame, Page::Settings);
    keyed(ui, frame, "menu-full-screen", true);
}

/// The most pressing of: a notice, trouble with saving or the records, and the proof of network dice.
pub(super) fn status(ui: &mut Ui, frame: ThisFrame<'_>, design: Rect, view: View<'_>, notice: Option<&str>) {
    let rect = widgets::area(design.min, [400.0, 3.0, 886.0, 24.0]);
    let trouble = |key: &str, error: &Error| say!(frame.language, key, cause = error.message(frame.language));
    let not_saved = view.save_error().map(|error| trouble("not-saved", error));
    let trouble = not_saved.or_else(|| view.records_error().map(|error| trouble("not-counted", error)));
    let (text, ground, ink) =
        match (notice, trouble, Narrator::new(frame.language, view.game()).proof(view.game())) {
            (Some(notice), ..) => (notice.to_owned(), theme::HIGHLIGHT, theme::INK),
            (None, Some(text), _) => {
                // A long cause is cut short in the bar.
                let whole = format!("{text}\n{}", frame.say("save-again"));
                if widgets::hotspot(ui, rect, Id::unique("not-saved"), true, &text)
                    .on_hover_text(whole)
                    .clicked()
                {
                    frame.send(Intent::SaveAgain);
                }
                (text, theme::WARNING, theme::CARD)
            }
            (None, None, Some(proof)) => (proof, theme::PAPER, theme::SOFT_INK),
            (None, None, None) => return,
        };
    let width = ui.painter().layout_no_wrap(text.clone(), regular(14.0), ink).size().x + 24.0;
    ui.painter().rect_filled(rect.with_min_x((rect.right() - width).max(rect.left())), 8, ground);
    widgets::fitted(
        ui.painter(),
        rect.shrink2(vec2(10.0, 0.0)),
        Align2::RIGHT_CENTER,
        &text.clone().into(),
        regular(14.0),
        ink,
    );
    let id = widgets::described(ui, rect.with_max_x(rect.left() + 1.0), Id::unique("status"), &text).id;
    if ground != theme::PAPER {
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
    }
}
