//! The rules in force, with each tile's picture.

use crate::rules::{Rules, TileKind};
use crate::text::{Language, Rich};
use crate::ui::art::Sprite;
use crate::ui::theme::{self, bold, regular};
use crate::ui::widgets;
use eframe::egui::{self, Align2, Rect, RichText, Ui, vec2};

pub(super) fn show(ui: &mut Ui, rect: Rect, language: Language, rules: &Rules) {
    widgets::plain_card(ui.painter(), rect);
    let room = rect.shrink2(vec2(12.0, 7.0));
    let kinds: Vec<&TileKind> = rules.board.kinds.iter().filter(|kind| !kind.steps.is_empty()).collect();
    let columns = if room.width() > 340.0 && kinds.len() > 2 { 2 } else { 1 };
    let text = Rich::from(language.sentences(language.rulebook(rules)));
    let paragraph = |size: f32| {
        let mut job = widgets::job(&text, regular(size), theme::INK);
        job.wrap.max_width = room.width() - 10.0;
        ui.painter().layout_job(job)
    };
    let row_height = |size: f32| size + 9.0;
    let height =
        |size: f32| 26.0 + paragraph(size).size().y + kinds.len().div_ceil(columns) as f32 * row_height(size);
    let legend_fits = |size: f32| {
        let width = |kind: &TileKind| {
            ui.painter().layout_no_wrap(language.legend(kind), regular(size), theme::INK).size().x
        };
        kinds.iter().all(|kind| width(kind) + row_height(size) + 6.0 <= room.width() / columns as f32)
    };
    let size = [16.0, 15.0, 14.0, 13.0]
        .into_iter()
        .find(|&size| height(size) <= room.height() && legend_fits(size))
        .unwrap_or(12.0);
    let paragraph = paragraph(size);
    widgets::within(ui, room, "rules", |ui| {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(
                egui::Label::new(
                    RichText::new(language.label(&rules.board.name)).font(bold(16.0)).color(theme::ACCENT),
                )
                .truncate(),
            );
            ui.label(paragraph);
            let cell = vec2(ui.available_width() / columns as f32, row_height(size));
            let (id, legend) =
                ui.allocate_space(vec2(ui.available_width(), cell.y * kinds.len().div_ceil(columns) as f32));
            for (index, kind) in kinds.iter().enumerate() {
                let entry = Rect::from_min_size(
                    legend.min + vec2((index % columns) as f32, (index / columns) as f32) * cell,
                    cell,
                );
                let text = language.legend(kind);
                Sprite::tile(kind.picture).paint(
                    ui.painter(),
                    entry.left_center() + vec2(cell.y / 2.0, 0.0),
                    cell.y - 1.0,
                );
                widgets::described(ui, entry, id.with(index), &text).on_hover_text(&text);
                widgets::fitted(
                    ui.painter(),
                    entry.with_min_x(entry.left() + cell.y + 3.0),
                    Align2::LEFT_CENTER,
                    &text.into(),
                    regular(size),
                    theme::INK,
                );
            }
        });
    });
}
