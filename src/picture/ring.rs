//! The ring: one round road, which each colour enters at its own corner.

use super::map::Cell;
use super::track::Track;
use super::{BoardMap, Form};
use crate::rules::{Colour, LOOP_CELLS, QUARTER};
use emath::{Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_4;

/// As shares of the board's side.
const ROAD_FROM_EDGE: f32 = 0.058;
const CORNER_RADIUS: f32 = 0.15;
const HANGAR: f32 = 0.225;
const HANGAR_FROM_MIDDLE: f32 = 0.245;
const FINISH: f32 = 0.3;

pub(super) fn map(frame: Rect) -> BoardMap {
    let side = frame.width();
    let (road, radius) = (frame.shrink(side * ROAD_FROM_EDGE), side * CORNER_RADIUS);
    let corners = [road.left_top(), road.right_top(), road.right_bottom(), road.left_bottom()];
    // It goes round and a little further, so that red's corner is whole at both ends.
    let points = [&[road.left_center()], &corners[..], &[road.left_top(), road.center_top()]].concat();
    let track = Track::through(&points, radius);
    let reds_corner = road.height() / 2.0 - radius + FRAC_PI_4 * radius;
    let lap = track.length() - 2.0 * reds_corner;
    let length = lap / f32::from(LOOP_CELLS);

    let cell = |step: i16| {
        let from = reds_corner + (f32::from(step) - 0.5) * length;
        // A colour's first and last steps are neighbours.
        let owner = Colour::FOUR[((step + 1) / QUARTER % 4) as usize];
        Cell {
            owner: ((step + 1) % QUARTER < 2).then_some(owner),
            ..Cell::on(&track, from, from + length, length)
        }
    };
    let route = |corner: usize| {
        (0..LOOP_CELLS).map(|step| ((step + corner as i16 * QUARTER) % LOOP_CELLS) as usize).collect()
    };
    let hangar = |towards: Vec2| {
        Rect::from_center_size(
            frame.center() + towards * side * HANGAR_FROM_MIDDLE,
            Vec2::splat(side * HANGAR),
        )
    };
    BoardMap {
        form: Form::Ring,
        frame,
        cell: length,
        cells: (0..LOOP_CELLS).map(cell).collect(),
        routes: std::array::from_fn(route),
        ribbon: track.line(reds_corner, reds_corner + lap),
        hangars: Some([vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)].map(hangar)),
        fields: Vec::new(),
        finish: Some(Rect::from_center_size(frame.center(), Vec2::splat(side * FINISH))),
        painting: None,
        toys: Vec::new(),
    }
}
