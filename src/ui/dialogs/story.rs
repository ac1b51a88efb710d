//! A game's story as a comic strip: a panel for each swing.

use crate::ai::{Chances, Review, Swing};
use crate::present::picture_of_swing;
use crate::rules::Rules;
use crate::text::Narrator;
use crate::ui::paint::signs;
use crate::ui::paint::sizes::text;
use crate::ui::paint::theme::{self, bold, regular};
use crate::ui::widgets::button::paint_key;
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Align2, Id, Painter, Rect, Ui, Vec2, vec2};

const LEAST_WIDTH: f32 = 280.0;
/// In a lower window a panel has the whole width, so that long names leave it low enough to be seen whole.
const ROOMY: f32 = 480.0;
const PADDING: f32 = 10.0;
const PICTURE: f32 = 74.0;
const BARS: f32 = 14.0;

struct Panel<'a> {
    swing: &'a Swing,
    tale: Words,
    moral: Words,
}

pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, narrator: Narrator<'_>, review: &Review) {
    if review.story.is_empty() {
        return widgets::paragraph(ui, frame.say("story-none"));
    }
    let width = ui.available_width();
    let fitting = ((width + GAP) / (LEAST_WIDTH + GAP)) as usize;
    let columns = if ui.ctx().content_rect().height() < ROOMY { 1 } else { fitting.max(1) };
    let text_width = (width + GAP) / columns as f32 - GAP - 2.0 * PADDING;
    let panel = |swing| Panel {
        swing,
        tale: Words::new(narrator.tale(swing), regular(text::BODY)).aligned(Align2::CENTER_TOP),
        moral: Words::new(narrator.moral(swing), bold(text::BODY)).aligned(Align2::CENTER_TOP),
    };
    let panels: Vec<Panel<'_>> = review.story.iter().map(panel).collect();
    for (first, row) in (1..).step_by(columns).zip(panels.chunks(columns)) {
        let heights = row
            .iter()
            .map(|it| it.tale.height(ui.painter(), text_width) + it.moral.height(ui.painter(), text_width));
        let height = heights.fold(0.0, f32::max) + PICTURE + BARS + 2.0 * (PADDING + GAP) + 10.0;
        let (_, room) = ui.allocate_space(vec2(width, height));
        for (index, panel) in row.iter().enumerate() {
            if panel.show(ui, room.column(index, columns, GAP), first + index, narrator, review) {
                frame.send(Command::ShowMoment(panel.swing.key.to));
            }
        }
    }
    widgets::note(ui, frame.say("review-story-note"));
}

impl Panel<'_> {
    /// Whether it was clicked.
    fn show(&self, ui: &Ui, rect: Rect, number: usize, narrator: Narrator<'_>, review: &Review) -> bool {
        let (swing, painter) = (self.swing, ui.painter());
        let label = narrator
            .language
            .sentences([narrator.tale(swing), narrator.moral(swing)].map(|it| it.to_string()));
        let response = widgets::hotspot(ui, rect, Id::unique(("panel", number)), true, &label);
        let face = paint_key(painter, rect, theme::pale(swing.gainer), Some(&response));
        let mut room = face.shrink(PADDING);
        signs::paint(
            painter,
            room.take_top(PICTURE).shrink2(vec2(18.0, 0.0)),
            &picture_of_swing(narrator.rules, swing),
        );
        widgets::badge(
            painter,
            face.min + Vec2::splat(18.0),
            24.0,
            &number.to_string(),
            theme::ACCENT,
            theme::CARD,
        );
        let (bars, ends) =
            (room.take_bottom(BARS), [swing.from, swing.to].map(|moment| review.chances[moment]));
        for (index, chances) in ends.into_iter().enumerate() {
            paint_shares(painter, bars.column(index, 2, 24.0), narrator.rules, chances);
        }
        widgets::arrow_head(painter, bars.center(), Vec2::RIGHT, 7.0, theme::INK);
        let (tale, moral) =
            room.split_top_bottom_at_y(room.top() + self.tale.height(painter, room.width()) + 4.0);
        self.tale.paint(painter, tale);
        self.moral.paint(painter, moral);
        response.clicked()
    }
}

/// Each side's chance as its share of a bar.
fn paint_shares(painter: &Painter, bar: Rect, rules: &Rules, chances: Chances) {
    painter.rect_filled(bar.expand(2.0), 5, theme::CARD);
    let mut left = bar.left();
    for &side in rules.sides() {
        let right = left + bar.width() * chances[side] as f32;
        if right - left > 2.0 {
            painter.rect_filled(
                Rect::from_x_y_ranges(left + 0.5..=right - 0.5, bar.y_range()),
                3,
                theme::fill(side),
            );
        }
        left = right;
    }
}
