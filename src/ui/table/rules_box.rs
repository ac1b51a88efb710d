//! The rules in force, with each tile's picture.

use crate::picture::Sprite;
use crate::rules::{Rules, TileKind};
use crate::text::Language;
use crate::ui::cut::Cut;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use crate::ui::words::Words;
use eframe::egui::{self, Rect, Ui, vec2};

const TEXT_SIZE: f32 = 14.0;
const PICTURE: f32 = 23.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, language: Language, rules: &Rules) {
    widgets::plain_card(ui.painter(), rect);
    widgets::within(ui, rect.shrink2(vec2(12.0, 6.0)).with_max_x(rect.right() - 5.0), "rules", |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            // Not the room that is left, which would change when the scroll bar appears.
            ui.set_width(rect.width() - 28.0);
            Words::new(language.label(&rules.board.name).to_owned(), bold(16.0))
                .colour(theme::ACCENT)
                .show(ui);
            legend(ui, language, rules);
            Words::new(language.sentences(language.rulebook(rules)), regular(TEXT_SIZE)).show(ui);
        });
    });
}

fn legend(ui: &mut Ui, language: Language, rules: &Rules) {
    let kinds = rules.board.kinds.iter().filter(|kind| !kind.steps.is_empty());
    let entries: Vec<(&TileKind, Words)> =
        kinds.map(|kind| (kind, Words::new(language.legend(kind), regular(TEXT_SIZE)))).collect();
    let width = ui.available_width();
    let widest =
        entries.iter().map(|(_, words)| words.width(ui.painter())).fold(0.0, f32::max) + PICTURE + 4.0;
    let columns = ((width / widest) as usize).clamp(1, 3);
    for row in entries.chunks(columns) {
        let height = row
            .iter()
            .map(|(_, words)| words.height(ui.painter(), width - PICTURE - 4.0))
            .fold(PICTURE, f32::max);
        let (_, strip) = ui.allocate_space(vec2(width, height));
        for (index, (kind, words)) in row.iter().enumerate() {
            let entry = strip.column(index, columns, 0.0);
            Sprite::tile(kind.picture).paint(
                ui.painter(),
                entry.left_center() + vec2(PICTURE / 2.0, 0.0),
                PICTURE,
            );
            words.caption(ui, entry.with_min_x(entry.left() + PICTURE + 4.0), &format!("{:?}", kind.steps));
        }
    }
}
