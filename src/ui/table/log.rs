//! The scrolling log. Only the rows in view are worded and laid out.

use super::TableView;
use crate::engine::{Cause, Event};
use crate::game::Record;
use crate::rules::Rules;
use crate::text::{rows, say, starts_row};
use crate::ui::art::{Sprite, paint_die};
use crate::ui::theme::{self, bold, regular};
use crate::ui::{Command, widgets};
use eframe::egui::{
    self, Align2, Id, Key, Painter, Pos2, Rect, Role, Stroke, Ui, UiBuilder, Vec2, accesskit, vec2,
};

/// A row's height until it has been in view.
const GUESSED_HEIGHT: f32 = 29.0;
const ICON: f32 = 21.0;

#[derive(Default)]
pub(super) struct LogView {
    /// Each row's first record, and the height of all rows up to and including it.
    starts: Vec<usize>,
    bottoms: Vec<f32>,
    indexed: usize,
}

impl LogView {
    fn index(&mut self, log: &[Record]) {
        for at in (self.indexed..log.len()).filter(|&at| at == 0 || starts_row(&log[at - 1], &log[at])) {
            self.starts.push(at);
            self.bottoms.push(self.top_of(self.bottoms.len()) + GUESSED_HEIGHT);
        }
        self.indexed = log.len();
    }

    fn top_of(&self, row: usize) -> f32 {
        row.checked_sub(1).map_or(0.0, |above| self.bottoms[above])
    }

    pub fn show(&mut self, ui: &mut Ui, table: &TableView<'_>, name: &str) {
        let (card, frame) = (table.layout.log, table.frame);
        self.index(table.game.log());
        widgets::plain_card(ui.painter(), card);
        let (head, body) = card.shrink2(vec2(8.0, 7.0)).split_top_bottom_at_y(card.top() + 40.0);
        widgets::fitted(
            ui.painter(),
            head.shrink2(vec2(6.0, 0.0)),
            Align2::LEFT_CENTER,
            &frame.say("log-title").into(),
            bold(17.0),
            theme::ACCENT,
        );
        ui.painter().hline(head.x_range(), head.bottom(), Stroke::new(1.0, theme::EDGE));
        let mut corner = ui.new_child(
            UiBuilder::new()
                .max_rect(head.with_max_y(head.bottom() - 4.0))
                .layout(egui::Layout::right_to_left(egui::Align::Center)),
        );
        if corner.button(egui::RichText::new(frame.say("log-copy")).size(14.0)).clicked() {
            ui.ctx().copy_text(table.narrator().transcript(table.game.log()));
        }
        let body = body.with_min_y(body.top() + 3.0);
        let told = table.timeline.told();
        let count = self.starts.partition_point(|&start| start < told);
        if self.starts.is_empty() {
            widgets::fitted(
                ui.painter(),
                body.shrink(24.0),
                Align2::CENTER_CENTER,
                &frame.say("log-empty").into(),
                regular(16.0),
                theme::SOFT_INK,
            );
        }
        widgets::within(ui, body, name, |ui| {
            let scroll = egui::ScrollArea::vertical()
                .id_salt(table.game.id())
                .auto_shrink(false)
                .stick_to_bottom(true);
            scroll.show_viewport(ui, |ui, view| {
                let pages = ui.input(|input| {
                    f32::from(input.key_pressed(Key::PageUp)) - f32::from(input.key_pressed(Key::PageDown))
                });
                if pages != 0.0 {
                    ui.scroll_with_delta(vec2(0.0, pages * view.height() * 0.9));
                }
                let mut row = self.bottoms[..count].partition_point(|&bottom| bottom < view.top());
                while row < count && self.top_of(row) < view.bottom() {
                    let end = self.starts.get(row + 1).map_or(told, |&next| next.min(told));
                    self.show_row(ui, table, row, &table.game.log()[self.starts[row]..end], row + 1 == count);
                    row += 1;
                }
                ui.set_min_height(self.top_of(count));
            });
        });
        announce(ui, table);
    }

    fn show_row(
        &mut self,
        ui: &mut Ui,
        table: &TableView<'_>,
        row: usize,
        records: &[Record],
        is_newest: bool,
    ) {
        let Some(first) = records.first() else { return };
        let mut job = widgets::job(
            &table.narrator().row(records),
            regular(15.0),
            if first.undone { theme::SOFT_INK } else { theme::INK },
        );
        job.sections
            .iter_mut()
            .filter(|_| first.undone)
            .for_each(|section| section.format.strikethrough = Stroke::new(1.0, theme::SOFT_INK));
        // Not the room that is left, which would change when the scroll bar appears.
        job.wrap.max_width = table.layout.log.width() - ICON - 62.0;
        let galley = ui.painter().layout_job(job);
        let (top, height) = (self.top_of(row), (galley.size().y + 9.0).round());
        let growth = top + height - self.bottoms[row];
        if growth != 0.0 {
            self.bottoms[row..].iter_mut().for_each(|bottom| *bottom += growth);
            ui.ctx().request_repaint();
        }
        let rect =
            Rect::from_min_size(ui.max_rect().min + vec2(0.0, top), vec2(ui.max_rect().width(), height));
        if is_newest {
            ui.painter().rect_filled(rect, 8, theme::CREAM);
        }
        paint_icon(ui.painter(), table.game.rules(), records, rect.min + vec2(ICON / 2.0 + 4.0, 14.5), ICON);
        let id = ui.make_persistent_id(row);
        let text = Rect::from_min_size(rect.min + vec2(ICON + 10.0, 4.0), galley.size());
        ui.new_child(UiBuilder::new().scope_id(id).max_rect(text))
            .add(egui::Label::new(galley).selectable(true));
        if first.undone || first.event().is_none() {
            return;
        }
        let label = say!(table.frame.language, "log-show-moment", moment = first.moment);
        let button = Rect::from_center_size(rect.right_top() + vec2(-12.0, 14.5), Vec2::splat(22.0));
        let response = widgets::hotspot(ui, button, id.with("moment"), true, &label).on_hover_text(&label);
        let colour =
            if ui.rect_contains_pointer(rect) || response.has_focus() { theme::ACCENT } else { theme::EDGE };
        widgets::arrow_head(ui.painter(), button.center(), Vec2::RIGHT, 5.5, colour);
        if response.clicked() {
            table.frame.send(Command::ShowMoment(first.moment));
        }
    }
}

/// A live region with the last action's rows, which is there even when the reader has scrolled away.
fn announce(ui: &Ui, table: &TableView<'_>) {
    let id = Id::unique("announcer");
    ui.interact(Rect::from_min_size(table.layout.log.min, Vec2::splat(1.0)), id, egui::Sense::hover());
    let (game, moment) = (table.game, table.timeline.moment(table.game));
    let end = if table.timeline.beat.is_some() { game.records_until(moment) } else { table.timeline.told() };
    let recent = &game.log()[..end];
    let latest =
        recent.chunk_by(|a, b| a.moment == b.moment && a.undone == b.undone).next_back().unwrap_or_default();
    let text = table.frame.language.sentences(rows(latest).map(|row| table.narrator().row(row).to_string()));
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(accesskit::Live::Polite);
        node.set_label(text);
    });
}

pub(super) fn paint_icon(painter: &Painter, rules: &Rules, row: &[Record], centre: Pos2, size: f32) {
    let sprite = match row.first().and_then(Record::event) {
        Some(Event::Rolled { colour, face, .. }) => {
            return paint_die(painter, centre, size, 0.0, Some(colour), face);
        }
        Some(Event::Tile { kind, .. } | Event::Moved { cause: Cause::Tile { kind, .. }, .. }) => {
            Sprite::tile(rules.kind(kind).picture)
        }
        Some(Event::Moved { piece, cause: Cause::Launch | Cause::Roll { .. }, .. }) => {
            Sprite::plane(piece.colour())
        }
        Some(Event::Stayed { colour }) => Sprite::plane(colour),
        Some(Event::Moved {
            cause:
                Cause::Attacked { .. }
                | Cause::Captured { .. }
                | Cause::Overflown { .. }
                | Cause::Crashed
                | Cause::ThirdSix,
            ..
        }) => Sprite("burst"),
        Some(Event::Swapped { .. }) => Sprite("swap"),
        Some(Event::Shielded { .. }) => Sprite("shield"),
        Some(Event::Skipped { .. }) => Sprite("pause"),
        Some(Event::Finished { .. }) => Sprite("goal"),
        Some(Event::Won { .. }) => Sprite("trophy"),
        Some(Event::ThirdSix | Event::Stuck { .. } | Event::RollAgain { .. } | Event::TurnPassed { .. })
        | None => Sprite("flight"),
    };
    sprite.paint(painter, centre, size);
}
