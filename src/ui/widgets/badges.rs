//! Someone's badges in rows. Those that are still to be earned say how they can be.

use super::strips::{GAP, Strips};
use super::words::{Words, line_height};
use crate::picture::Rgb;
use crate::present::{BadgeCard, Keepsake};
use crate::text::say;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{Align2, Rect, Ui, vec2};

const BADGE: f32 = 58.0;
const LEAST_WIDTH: f32 = 230.0;

pub(in crate::ui) fn show(ui: &mut Ui, frame: ThisFrame<'_>, badges: &[BadgeCard]) {
    let columns = ((ui.available_width() / LEAST_WIDTH) as usize).max(1);
    for row in badges.chunks(columns) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), BADGE));
        for (index, badge) in row.iter().enumerate() {
            show_one(ui, frame, room.column(index, columns, GAP), badge);
        }
    }
}

fn show_one(ui: &Ui, frame: ThisFrame<'_>, whole: Rect, badge: &BadgeCard) {
    let &BadgeCard { keepsake: Keepsake { picture, ref name }, ref how, is_earned } = badge;
    let mut room = whole;
    let stamp = picture.at(room.take_left(BADGE).center(), BADGE);
    if is_earned { stamp } else { stamp.tinted(Rgb::GREY).faded(0.3) }.paint(ui.painter());
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + line_height(text::BODY));
    Words::new(name.clone(), bold(text::BODY))
        .colour(if is_earned { theme::INK } else { theme::SOFT_INK })
        .paint(ui.painter(), upper);
    Words::new(how.clone(), regular(text::NOTE))
        .colour(theme::SOFT_INK)
        .aligned(Align2::LEFT_TOP)
        .paint(ui.painter(), lower);
    let key = if is_earned { "records-earned" } else { "records-unearned" };
    let told = say!(frame.language, key, badge = name, how = how);
    widgets::note_pointed(&widgets::described(ui, whole, ui.make_persistent_id(picture), &told), &told);
}
