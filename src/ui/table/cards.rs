//! The cards that take the place of a choice: the win, a network pause, and the latest news.

use super::TableView;
use crate::referee::{Intent, Pause, View};
use crate::rules::Colour;
use crate::text::say;
use crate::ui::art::Sprite;
use crate::ui::dialogs::Page;
use crate::ui::theme::{self, bold, regular};
use crate::ui::{Command, widgets};
use eframe::egui::{self, Align2, Key, Modifiers, Rect, Stroke, Ui, vec2};

pub(super) fn win(ui: &mut Ui, table: &TableView<'_>) {
    let (card, narrator, frame) = (table.layout.card, table.narrator(), table.frame);
    widgets::card(ui.painter(), card, theme::CREAM, Stroke::new(3.0, theme::GOLD));
    let (body, buttons) = card.shrink(12.0).split_top_bottom_at_y(card.bottom() - 48.0);
    let (picture, words) = if body.aspect_ratio() > 1.5 {
        body.split_left_right_at_x(body.left() + 124.0)
    } else {
        body.split_top_bottom_at_y(body.top() + 124.0)
    };
    Sprite("trophy").paint(ui.painter(), picture.center(), 112.0);
    let standings = narrator.standings(&table.game.position());
    let (title, places) = words.split_top_bottom_at_y(words.top() + 40.0);
    if let Some(&(winner, _)) = standings.first() {
        widgets::caption(ui, title, "winner", Align2::LEFT_CENTER, &narrator.win(winner), bold(26.0));
    }
    let height = (places.height() / standings.len() as f32).min(32.0);
    for (index, (colour, line)) in standings.iter().enumerate() {
        let row =
            Rect::from_min_size(places.min + vec2(0.0, index as f32 * height), vec2(places.width(), height));
        Sprite::plane(*colour).paint(ui.painter(), row.left_center() + vec2(12.0, 0.0), height - 4.0);
        widgets::caption(
            ui,
            row.with_min_x(row.left() + 32.0),
            colour.word(),
            Align2::LEFT_CENTER,
            line,
            regular(17.0),
        );
    }
    let (again, review) = buttons.split_left_right_at_fraction(0.6);
    let enter = ui.memory(|memory| memory.focused().is_none())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    if ui.put(again.with_max_x(again.right() - 8.0), widgets::primary(frame.say("play-again"))).clicked()
        || enter
    {
        table.send(Intent::Rematch);
    }
    if ui.put(review, egui::Button::new(frame.say("page-review"))).clicked() {
        table.send(Command::Show(Page::Review));
    }
}

pub(super) fn pause(ui: &mut Ui, table: &TableView<'_>, pause: &Pause, view: View<'_>) {
    let (card, frame, narrator) = (table.layout.card, table.frame, table.narrator());
    widgets::card(ui.painter(), card, theme::CREAM, Stroke::new(2.5, theme::WARNING));
    widgets::within(ui, card.shrink(12.0), "pause", |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| {
            widgets::rich(ui, &narrator.pause(pause));
            match pause {
                Pause::GuestsMissing(seats) if seats.iter().all(|&seat| view.may_hand_over(seat)) => {
                    missing_guests(ui, table, seats, view);
                }
                Pause::GuestsMissing(_) | Pause::HostMissing => {
                    frame.button(ui, "net-go-on-alone", Intent::GoOnAlone)
                }
                Pause::Stopped(_) => {
                    ui.horizontal_wrapped(|ui| {
                        frame.button(ui, "net-retry", Intent::Reconnect);
                        frame.button(ui, "net-go-on-alone", Intent::GoOnAlone);
                    });
                }
                Pause::GivenUp(_) => frame.button(ui, "menu-new", Command::OpenNewGame { hosting: false }),
            }
        });
    });
}

/// What a host can do about them.
fn missing_guests(ui: &mut Ui, table: &TableView<'_>, seats: &[Colour], view: View<'_>) {
    let language = table.frame.language;
    for fault in seats.iter().filter_map(|&seat| view.guest_fault(seat)) {
        widgets::warning(ui, fault.message(language));
    }
    if let Some(invitation) = view.invitation() {
        widgets::note(ui, say!(language, "net-invitation-is", invitation = invitation));
    }
    for &seat in seats {
        if ui.button(say!(language, "net-hand-over", who = table.narrator().name(seat))).clicked() {
            table.frame.send(Intent::HandOver(seat));
        }
    }
}

/// Beside a square board: what has just happened, readable from the next chair.
pub(super) fn news(ui: &Ui, table: &TableView<'_>) {
    let (card, row) = (table.layout.choice, table.last_row());
    widgets::plain_card(ui.painter(), card);
    let (picture, words) = card.shrink(12.0).split_left_right_at_x(card.left() + 74.0);
    let board = &table.game.rules().board;
    let text = if row.is_empty() {
        Sprite("icon").paint(ui.painter(), picture.center() - vec2(4.0, 0.0), 52.0);
        table.frame.language.label(board.about.as_ref().unwrap_or(&board.name)).to_owned().into()
    } else {
        super::log::paint_icon(
            ui.painter(),
            table.game.rules(),
            row,
            picture.center() - vec2(4.0, 0.0),
            52.0,
        );
        table.narrator().row(row)
    };
    widgets::fitted(ui.painter(), words, Align2::LEFT_CENTER, &text, regular(18.0), theme::INK);
}
