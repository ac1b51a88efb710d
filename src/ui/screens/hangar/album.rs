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
use eframe::egui::{Id, Painter, Rect, Shape, Stroke, Ui, vec2};

const LEAST_WIDTH: f32 = 240.0;

pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, view: View<'_>, album: &[Snapshot]) {
    if album.is_empty() {
        widgets::paragraph(ui, frame.say("hangar-album-empty"));
    }
    let width = ui.available_width() - 10.0;
    let columns = ((width / LEAST_WIDTH) as usize).max(1);
    // The page is filled up with empty corners, for the games to come.
    let slots = (album.len() + 1).max(2 * columns);
    for first in (0..slots).step_by(columns) {
        let (_, room) = ui.allocate_space(vec2(width, width / columns as f32 * 0.9));
        for index in (0..columns).filter(|_| ui.is_rect_visible(room)) {
            let rect = room.column(index, columns, GAP).shrink(8.0);
            let Some(snapshot) = album.get(first + index) else {
                ui.painter().rect_filled(rect, 6, theme::CREAM);
                Sprite::CAMERA.at(rect.center(), rect.height() * 0.3).faded(0.25).paint(ui.painter());
                paint_corners(ui.painter(), rect);
                continue;
            };
            let page = AlbumPage::of(snapshot, view.household(), frame.language);
            paint(ui.painter(), rect.shrink(3.0), &page);
            paint_corners(ui.painter(), rect);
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

fn paint_corners(painter: &Painter, rect: Rect) {
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        let inwards = (rect.center() - corner) / (rect.size() / 2.0) * 30.0;
        let tip = corner - inwards * 0.15;
        painter.add(Shape::convex_polygon(
            vec![tip, tip + inwards * vec2(1.0, 0.0), tip + inwards * vec2(0.0, 1.0)],
            theme::SAND,
            Stroke::NONE,
        ));
    }
}

fn paint(painter: &Painter, rect: Rect, page: &AlbumPage) {
    widgets::card(painter, rect, theme::CARD, Stroke::new(line::THIN, theme::EDGE));
    let mut scene = rect.shrink(10.0);
    Words::new(page.title.clone(), bold(text::LABEL)).centred().paint(painter, scene.take_bottom(20.0));
    painter.rect_filled(scene, 8, theme::HIGHLIGHT);
    let behind = page.postcard.unwrap_or(Sprite::RAYS).at(scene.center(), scene.width() * 1.45);
    behind.faded(0.6).paint(&painter.with_clip_rect(scene.intersect(painter.clip_rect())));
    let pitch = (scene.width() / page.pilots.len() as f32).min(scene.height() * 0.55);
    let row = Rect::from_center_size(scene.center(), vec2(pitch * page.pilots.len() as f32, scene.height()));
    for (index, (place, colour, pilot)) in page.pilots.iter().enumerate() {
        let column = row.column(index, page.pilots.len(), 2.0);
        let step = column.with_min_y(
            column.bottom() - 22.0 - scene.height() * 0.04 * 4_usize.saturating_sub(*place) as f32,
        );
        pilot.picture.paint(painter, step.center_top() - vec2(0.0, pitch * 0.46), pitch);
        painter.rect_filled(step, 5, theme::ground(*colour));
        Words::new(pilot.name.clone(), bold(text::FINE))
            .all_in(theme::on_ground(*colour))
            .centred()
            .paint(painter, step);
    }
}
