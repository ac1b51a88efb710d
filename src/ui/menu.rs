//! The menu bar, and the line of status beside it.

use super::command::{Command, SHORTCUTS};
use super::dialogs::{Errand, Page};
use super::settings::Settings;
use super::theme::{self, regular};
use super::{Kit, widgets};
use crate::referee::Referee;
use crate::text::{Language, Narrator, say};
use eframe::egui::{self, Align2, Id, Key, Rect, Ui, vec2};

/// Each language is offered in its own words.
const LANGUAGES: [(Language, &str); 2] = [(Language::Chinese, "中文"), (Language::English, "English")];

pub(super) fn show(ui: &mut Ui, kit: Kit<'_>, design: Rect, referee: &Referee, settings: &mut Settings) {
    widgets::within(ui, widgets::area(design.min, [8.0, 1.0, 330.0, 28.0]), "menu", |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 1.0);
            let first = ui.menu_button(kit.say("menu-game"), |ui| game_menu(ui, kit, referee)).response;
            if ui.input(|input| input.key_pressed(Key::F10)) {
                first.request_focus();
            }
            ui.menu_button(kit.say("menu-view"), |ui| view_menu(ui, kit, referee, settings));
            ui.menu_button(kit.say("menu-help"), |ui| {
                keyed(ui, kit, "page-how-to-play", true);
                page(ui, kit, Page::Shortcuts);
                page(ui, kit, Page::About);
            });
        });
    });
}

fn keyed(ui: &mut Ui, kit: Kit<'_>, label: &str, enabled: bool) {
    let Some(shortcut) = SHORTCUTS.iter().find(|shortcut| shortcut.label == label) else { return };
    let button = egui::Button::new(kit.say(label)).shortcut_text(ui.ctx().format_shortcut(&shortcut.keys));
    if ui.add_enabled(enabled, button).accessible_name(kit.say(label)).clicked() {
        kit.send((shortcut.command)());
    }
}

fn page(ui: &mut Ui, kit: Kit<'_>, page: Page) {
    kit.button(ui, &page.title_key(), Command::Show(page));
}

fn game_menu(ui: &mut Ui, kit: Kit<'_>, referee: &Referee) {
    keyed(ui, kit, "menu-new", true);
    page(ui, kit, Page::Players);
    keyed(ui, kit, "menu-undo", referee.game().undoable().is_some());
    keyed(ui, kit, "menu-redo", referee.game().can_redo());
    ui.separator();
    keyed(ui, kit, "menu-open", true);
    keyed(ui, kit, "menu-save", true);
    page(ui, kit, Page::Recent);
    kit.button(ui, "menu-export", Command::PickFile(Errand::ExportLog));
    ui.separator();
    kit.button(ui, "menu-host", Command::NewGame { hosting: true });
    kit.button(ui, "menu-join", Command::OpenJoin);
    kit.button(ui, "menu-workshop", Command::OpenWorkshop);
    ui.separator();
    kit.button(ui, "menu-quit", Command::Quit);
}

fn view_menu(ui: &mut Ui, kit: Kit<'_>, referee: &Referee, settings: &mut Settings) {
    for (language, name) in LANGUAGES {
        if ui.radio(kit.language == language, name).clicked() {
            kit.send(Command::Speak(language));
        }
    }
    ui.separator();
    ui.checkbox(&mut settings.show_odds, kit.say("setting-odds"));
    keyed(ui, kit, "menu-hint", referee.may_advise());
    keyed(ui, kit, "menu-replay", true);
    ui.add_enabled_ui(referee.may_advise(), |ui| page(ui, kit, Page::Review));
    page(ui, kit, Page::Dice);
    page(ui, kit, Page::Records);
    ui.separator();
    page(ui, kit, Page::Settings);
    keyed(ui, kit, "menu-full-screen", true);
}

/// The most pressing of: a game that is not being saved, a notice, and the proof of network dice.
pub(super) fn status(ui: &mut Ui, kit: Kit<'_>, design: Rect, referee: &Referee, notice: Option<&str>) {
    let rect = widgets::area(design.min, [400.0, 3.0, 886.0, 24.0]);
    let (text, ground, ink) = match (
        notice,
        referee.save_error(),
        Narrator::new(kit.language, referee.game()).proof(referee.game()),
    ) {
        (Some(notice), ..) => (notice.to_owned(), theme::HIGHLIGHT, theme::INK),
        (_, Some(error), _) => {
            let text = say!(kit.language, "not-saved", cause = error.message(kit.language));
            if widgets::hotspot(ui, rect, Id::unique("not-saved"), true, &text)
                .on_hover_text(kit.say("save-again"))
                .clicked()
            {
                kit.send(Command::SaveAgain);
            }
            (text, theme::WARNING, theme::CARD)
        }
        (.., Some(proof)) => (proof, theme::PAPER, theme::SOFT_INK),
        _ => return,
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
