//! The road as something to paint on, with the heat map and the cells to blame over it.

use super::editor::Editor;
use crate::ai::Balance;
use crate::rules::{Colour, Step};
use crate::text::say;
use crate::ui::board::FittedBoard;
use crate::ui::{ThisFrame, theme, widgets};
use eframe::egui::{self, Color32, Id, Stroke, StrokeKind, Ui};

/// `brush` is a tile kind's index, or none for the eraser.
pub(super) fn show(
    ui: &Ui,
    frame: ThisFrame<'_>,
    fitted: &FittedBoard,
    editor: &mut Editor,
    brush: Option<usize>,
    balance: Option<&Balance>,
    heat: bool,
) {
    let board = editor.board().clone();
    let (map, goal) = (&fitted.map, board.shape.goal());
    let cell = |step: Step| map.target(Colour::Red, step);
    fitted.paint(ui.painter());
    if let Some(balance) = balance.filter(|balance| balance.landings.len() == goal as usize + 1) {
        let busiest = balance.landings.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        for (step, landings) in (0..).zip(&balance.landings).filter(|_| heat) {
            let warmth = (landings / busiest) as f32;
            ui.painter().rect_filled(
                cell(step).shrink(1.0),
                5,
                Color32::from_rgb(0xE8, 0x30, 0x10).gamma_multiply(0.72 * warmth * warmth),
            );
        }
        for &step in &balance.blamed {
            ui.painter().rect_stroke(cell(step), 6, Stroke::new(3.5, theme::WARNING), StrokeKind::Middle);
        }
    }
    // A drag paints only if it began on the board, not on a slider or in a dialog.
    let dragging = ui.input(|input| {
        input.pointer.press_origin().is_some_and(|origin| map.frame.contains(origin))
            && input.pointer.is_decidedly_dragging()
    });
    for step in 1..goal {
        let kind = board.kinds.iter().find(|kind| kind.steps.contains(&step));
        let place = say!(frame.language, "place-cell", cell = step + 1);
        let label =
            kind.map_or_else(|| place.clone(), |kind| format!("{place} · {}", frame.language.legend(kind)));
        let response = widgets::hotspot(ui, cell(step), Id::unique(("paint", step)), true, &label);
        if response.contains_pointer() {
            ui.painter().rect_stroke(cell(step), 6, Stroke::new(2.5, theme::ACCENT), StrokeKind::Middle);
            if let Some(carry) = kind.and_then(|kind| kind.effect.carry()) {
                let to = carry.reach(step).clamp(0, goal);
                ui.painter().extend(egui::Shape::dashed_line(
                    &[cell(step).center(), cell(to).center()],
                    Stroke::new(2.5, theme::ACCENT),
                    6.0,
                    4.0,
                ));
                ui.painter().circle_stroke(
                    cell(to).center(),
                    map.cell * 0.4,
                    Stroke::new(2.5, theme::ACCENT),
                );
            }
        }
        let erasing = response.secondary_clicked()
            || (response.contains_pointer() && dragging && ui.input(|input| input.pointer.secondary_down()));
        if erasing || response.clicked() || (response.contains_pointer() && dragging) {
            // Any cell between start and goal can take any kind.
            let _ = editor.paint(step, brush.filter(|_| !erasing));
        }
        let landings = balance.and_then(|balance| balance.landings.get(step as usize)).filter(|_| heat);
        let heat_note = landings
            .map(|landings| say!(frame.language, "workshop-landings", count = format!("{landings:.2}")));
        response.on_hover_text([label].into_iter().chain(heat_note).collect::<Vec<_>>().join("\n"));
    }
}
