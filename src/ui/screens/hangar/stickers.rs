//! The sticker page. A sticker is dragged, or moved with the arrow keys.

use crate::household::HangarChange;
use crate::picture::{Present, Sprite};
use crate::present::Hangar;
use crate::referee::HouseholdIntent;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::bold;
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{
    CursorIcon, EventFilter, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

const SHAPE: f32 = 1.5;
/// As shares of the page's width.
const STICKER: f32 = 0.12;
const NUDGE: f32 = 0.03;

#[derive(Default)]
pub(super) struct StickerPage {
    /// The one that is being dragged, and where it is. It is written when it is let go.
    held: Option<(Present, Pos2)>,
}

impl StickerPage {
    pub fn show(&mut self, ui: &Ui, frame: ThisFrame<'_>, room: Rect, hangar: &Hangar<'_>) {
        let page =
            Rect::from_center_size(room.center(), vec2(SHAPE, 1.0) * room.height().min(room.width() / SHAPE));
        Sprite::STICKER_LAND.paint_across(ui.painter(), page, SHAPE, 10.0);
        let (stickers, size) = (hangar.stickers(), page.width() * STICKER);
        if stickers.is_empty() {
            let plate = Rect::from_center_size(page.center(), vec2(page.width() * 0.7, 64.0));
            widgets::plain_card(ui.painter(), plate);
            Words::new(frame.say("hangar-no-stickers"), bold(text::HEADING)).centred().caption(
                ui,
                plate.shrink(6.0),
                "none",
            );
        }
        for (present, keepsake, spot) in stickers {
            let stored = page.lerp_inside(Vec2::from(spot.map(f32::from)) / 1000.0);
            let at = self.held.filter(|&(held, _)| held == present).map_or(stored, |(_, at)| at);
            let response = ui.interact(
                Rect::from_center_size(at, Vec2::splat(size * 0.9)),
                Id::unique(("sticker", present)),
                Sense::drag(),
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &keepsake.name));
            widgets::note_pointed(&response, &keepsake.name);
            let nudge = nudge(ui, &response) * page.width() * NUDGE;
            let at = page.shrink(size / 2.0).clamp(at + response.drag_delta() + nudge);
            if response.dragged() {
                self.held = Some((present, at));
            } else if response.drag_stopped() || nudge != Vec2::ZERO {
                let share = (at - page.min) / page.size() * 1000.0;
                let change = HangarChange::Stick(present, [share.x.round() as u16, share.y.round() as u16]);
                frame.send(HouseholdIntent::Hangar(hangar.owner, change));
                self.held = None;
            }
            let swell = if response.dragged() { 1.2 } else { 1.0 };
            keepsake.picture.at(at, size).stretched(Vec2::splat(swell)).paint(ui.painter());
            response.on_hover_cursor(CursorIcon::Grab);
        }
    }
}

fn nudge(ui: &Ui, sticker: &Response) -> Vec2 {
    if !sticker.has_focus() {
        return Vec2::ZERO;
    }
    // The arrows would otherwise move the focus.
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(sticker.id, filter));
    widgets::arrows(|key: Key| ui.input(|input| input.key_pressed(key)))
}
