//! The podiums of the games since the last present.

use crate::household::Snapshot;
use crate::picture::Sprite;
use crate::present::AlbumPage;
use crate::referee::View;
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme::{self, bold};
use crate::ui::widgets::strips::{GAP, Strips};
use crate::ui::widgets::words::Words;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{Id, Painter, Rect, Stroke, Ui, vec2};

const LEAST_WIDTH: f32 = 240.0;

pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>, album: &[Snapshot]) {
    if album.is_empty() {
        widgets::paragraph(ui, frame.say("hangar-album-empty"));
    }
    let width = ui.available_width() - 10.0;
    let columns = ((width / LEAST_WIDTH) as usize).max(1);
    for (first, row) in (0..).step_by(columns).zip(album.chunks(columns)) {
        let (_, room) = ui.allocate_space(vec2(width, width / columns as f32 * 0.78));
        for (index, snapshot) in row.iter().enumerate().filter(|_| ui.is_rect_visible(room)) {
            let (rect, page) =
                (room.column(index, columns, GAP), AlbumPage::of(snapshot, view.household(), frame.language));
            paint(ui.painter(), rect.shrink(3.0), &page);
            let names = frame.language.all(page.pilots.iter().map(|(.., pilot)| &pilot.name));
            widgets::described(
                ui,
                rect,
                Id::unique(("snapshot", first + index)),
                &format!("{}: {names}", page.title),
            );
        }
    }
}

fn paint(painter: &Painter, rect: Rect, page: &AlbumPage) {
    widgets::card(painter, rect, theme::CARD, Stroke::new(line::THIN, theme::EDGE));
    let mut scene = rect.shrink(10.0);
    Words::new(page.title.clone(), bold(text::LABEL)).centred().paint(painter, scene.take_bottom(20.0));
    painter.rect_filled(scene, 8, theme::HIGHLIGHT);
    let behind = page.postcard.unwrap_or(Sprite::RAYS).at(scene.center(), scene.width() * 1.2);
    behind.paint(&painter.with_clip_rect(scene.intersect(painter.clip_rect())));
    let pitch = (scene.width() / page.pilots.len() as f32).min(scene.height() * 0.55);
    let row = Rect::from_center_size(scene.center(), vec2(pitch * page.pilots.len() as f32, scene.height()));
    for (index, (place, colour, pilot)) in page.pilots.iter().enumerate() {
        let column = row.column(index, page.pilots.len(), 2.0);
        let step = column.with_min_y(
            column.bottom() - 22.0 - scene.height() * 0.06 * 4_usize.saturating_sub(*place) as f32,
        );
        pilot.picture.paint(painter, step.center_top() - vec2(0.0, pitch * 0.46), pitch);
        painter.rect_filled(step, 5, theme::ground(*colour));
        Words::new(pilot.name.clone(), bold(text::FINE))
            .all_in(theme::on_ground(*colour))
            .centred()
            .paint(painter, step);
    }
}
