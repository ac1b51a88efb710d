//! The tour, at the top of the shelf. A stop is picked like any other game.

use super::Sheet;
use crate::household::SetupChange;
use crate::picture::Sprite;
use crate::present::postcards;
use crate::rules::Stop;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::postcards::{PostcardLine, SKY_SHAPE};
use crate::ui::widgets::strips::Strips;
use crate::ui::widgets::words::Words;
use crate::ui::{Command, widgets};
use eframe::egui::{Stroke, StrokeKind, Ui, vec2};

/// With less, the title has no room beside the postcards, and then they take two rows.
const ROOM_FOR_TITLE: f32 = 1000.0;
pub(super) const ROOM_FOR_ONE_ROW: f32 = 760.0;
const TITLE: f32 = 96.0;

/// Returns the height that it took.
pub(super) fn show(ui: &mut Ui, Sheet { frame, view, setup, .. }: Sheet<'_>) -> f32 {
    let (postcards, width) =
        (postcards(view.household(), &setup.travellers(), frame.language), ui.available_width());
    let line = PostcardLine {
        postcards: &postcards,
        columns: if width >= ROOM_FOR_ONE_ROW { Stop::ALL.len() } else { Stop::ALL.len() / 2 },
        chosen: Stop::of(setup.board()),
        plane: setup.outfit(0).plane(setup.colours()[0]),
    };
    let for_title = if width >= ROOM_FOR_TITLE { TITLE } else { 0.0 };
    let (_, whole) = ui.allocate_space(vec2(width, line.height(width - for_title - 8.0)));
    widgets::plain_card(ui.painter(), whole);
    Sprite::TOUR_SKY.paint_across(ui.painter(), whole, SKY_SHAPE, widgets::CARD_RADIUS);
    let edge = Stroke::new(line::BOLD, theme::outline(ui.ctx(), theme::CARD));
    ui.painter().rect_stroke(whole, widgets::CARD_RADIUS, edge, StrokeKind::Inside);
    let (title, room) = whole.shrink2(vec2(4.0, 0.0)).split_left_right_at_x(whole.left() + 4.0 + for_title);
    if for_title > 0.0 {
        let mut title = title.shrink2(vec2(2.0, (title.height() - 116.0).max(0.0) / 2.0));
        Sprite::POSTCARD.paint(ui.painter(), title.take_top(54.0).center(), 58.0);
        Words::new(frame.say("tour-title"), bold(text::TITLE))
            .colour(theme::ACCENT)
            .centred()
            .caption(ui, title, "tour");
    }
    if let Some(postcard) = line.show(ui, frame, room) {
        frame.send(match &postcard.hindrance {
            Some(why) => Command::Notify(why.clone()),
            None => SetupChange::Board(Box::new(postcard.stop.board().clone())).into(),
        });
    }
    whole.height()
}
