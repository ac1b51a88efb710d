//! Every present on its shelf. A tap puts one on or takes it off, and those still to come are outlines.

use crate::household::HangarChange;
use crate::picture::{Kind, Rgb};
use crate::present::{Hangar, Shelved};
use crate::referee::HouseholdIntent;
use crate::ui::paint::sizes::line;
use crate::ui::paint::theme;
use crate::ui::widgets::button::paint_key;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

const LEAST_SIDE: f32 = 56.0;
const PLANK: f32 = 9.0;
const SCROLL_BAR: f32 = 10.0;

/// Says whether something has been put on.
pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, room: Vec2, hangar: &Hangar<'_>) -> bool {
    let shelves: Vec<Vec<Shelved>> = Kind::ALL.iter().map(|&kind| hangar.shelf(kind)).collect();
    let width = room.x - SCROLL_BAR;
    let most = [8, 6].into_iter().find(|&columns| width / columns as f32 >= LEAST_SIDE).unwrap_or(4);
    let rows: Vec<&[Shelved]> = shelves
        .iter()
        .flat_map(|shelf| shelf.chunks(shelf.len().div_ceil(shelf.len().div_ceil(most))))
        .collect();
    let height = (room.y / rows.len() as f32).floor().max(LEAST_SIDE + PLANK);
    let mut is_dressed = false;
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in rows {
        let (_, rect) = ui.allocate_space(vec2(width, height));
        let plank = rect.with_min_y(rect.bottom() - PLANK);
        ui.painter().rect_filled(plank, 4, theme::SAND.lerp_to_gamma(theme::INK, 0.18));
        ui.painter().rect_filled(plank.with_max_y(plank.bottom() - 3.0), 4, theme::SAND);
        let pitch = width / row.len() as f32;
        let side = pitch.min(height - PLANK) - 4.0;
        for (index, shelved) in row.iter().enumerate() {
            let centre = plank.left_top() + vec2(pitch * (index as f32 + 0.5), -side / 2.0);
            is_dressed |=
                present(ui, frame, Rect::from_center_size(centre, Vec2::splat(side)), hangar, shelved);
        }
    }
    is_dressed
}

fn present(ui: &Ui, frame: ThisFrame<'_>, rect: Rect, hangar: &Hangar<'_>, shelved: &Shelved) -> bool {
    let &Shelved { present, ref keepsake, is_owned, is_worn } = shelved;
    let (id, is_in_sight) = (Id::unique(present), ui.is_rect_visible(rect));
    if !is_owned {
        if is_in_sight {
            keepsake
                .picture
                .at(rect.center(), rect.width() * 0.8)
                .tinted(Rgb::BLACK)
                .faded(0.11)
                .paint(ui.painter());
        }
        if ui.interact(rect, id, eframe::egui::Sense::CLICK).clicked() {
            frame.send(Command::Notify(keepsake.name.clone()));
        }
        return false;
    }
    let response = widgets::hotspot(ui, rect, id, true, &keepsake.name);
    ui.ctx().accesskit_node_builder(id, |node| node.set_toggled(is_worn.into()));
    let top =
        paint_key(ui.painter(), rect, if is_worn { theme::SUNNY } else { theme::CARD }, Some(&response));
    keepsake.picture.paint(ui.painter(), top.center(), top.height() * 0.88);
    if is_worn {
        ui.painter().rect_stroke(top, 16, Stroke::new(line::FIRM, theme::ACCENT), StrokeKind::Inside);
        widgets::tick(ui.painter(), top.right_top() + vec2(-7.0, 7.0), 10.0, true);
    }
    let is_pressed = response.on_hover_text(&keepsake.name).clicked();
    if is_pressed {
        let change = if is_worn { HangarChange::TakeOff(present) } else { HangarChange::Wear(present) };
        frame.send(HouseholdIntent::Hangar(hangar.owner, change));
    }
    is_pressed && !is_worn
}
