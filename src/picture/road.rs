//! Roads: the journey on its grid, and any other wound to fill its frame.

use super::map::Cell;
use super::track::Track;
use super::{BoardMap, Form, RoadGrid};
use crate::rules::{Board, DEFAULT_GAME, Step, builtin};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use std::f32::consts::FRAC_PI_2;

const JOURNEY_CELLS: Step = 100;
/// The journey at the size that its country is drawn for: the grid, and a margin round it.
pub(crate) const JOURNEY_SIZE: Vec2 = vec2(928.0, 418.0);
const JOURNEY_CELL: f32 = 30.0;
const JOURNEY_MARGIN: f32 = 14.0;

const LARGEST_CELL: f32 = 76.0;
/// How much of the space from one row to the next is road.
const ROAD_SHARE: f32 = 0.76;
/// In cell widths: the longest cell, and the room kept for the landmark at the finish.
const LONGEST_CELL: f32 = 1.25;
const FINISH_ROOM: f32 = 1.7;

/// Whether it is the board that the country was drawn for.
pub(crate) fn is_journey(board: &Board) -> bool {
    builtin(DEFAULT_GAME) == Some(board)
}

pub(super) fn journey(room: Rect) -> BoardMap {
    let scale = (room.size() / JOURNEY_SIZE).min_elem();
    let frame = Rect::from_center_size(room.center(), JOURNEY_SIZE * scale);
    let (grid, cell) = (RoadGrid::new(JOURNEY_CELLS), JOURNEY_CELL * scale);
    let at =
        |column: f32, row: f32| frame.min + Vec2::splat(JOURNEY_MARGIN * scale) + vec2(column, row) * cell;
    let centre = |step: Step| {
        let (column, row) = grid.cell(step);
        at(f32::from(column) + 0.5, f32::from(row) + 0.5)
    };
    let is_corner = |step: Step| {
        let ((left, top), (right, bottom)) = (grid.cell((step - 1).max(0)), grid.cell(step + 1));
        step < JOURNEY_CELLS - 1 && left != right && top != bottom
    };
    let last = JOURNEY_CELLS - 1;
    let mut points = vec![centre(0) - vec2(cell / 2.0, 0.0)];
    points.extend((0..last).filter(|&step| is_corner(step)).map(centre));
    points.push(centre(last) + vec2(cell / 2.0, 0.0));
    let track = Track::through(&points, cell / 2.0);

    let mut cells = Vec::new();
    let mut from = 0.0;
    for step in 0..=last {
        let length = if is_corner(step) { FRAC_PI_2 * cell / 2.0 } else { cell };
        cells.push(Cell::on(&track, from, from + length, cell));
        from += length;
    }
    // Clear of the road, and of the pictures that stand up from it.
    let fields = vec![
        Rect::from_min_max(at(0.0, 1.25), at(28.5, 5.62)),
        Rect::from_min_max(at(1.5, 7.25), at(30.0, 11.62)),
    ];
    let ribbon = track.line(cell / 2.0, from - cell / 2.0);
    BoardMap { fields, ..on_one_route(Form::Journey, frame, cell, cells, ribbon) }
}

pub(super) fn wound(count: Step, frame: Rect) -> BoardMap {
    let margin = frame.size().min_elem() * 0.025;
    let room = frame.shrink(margin);
    let windings = (2..=20).map(|rows| Winding::new(count, room, rows));
    let best = windings.reduce(|best, next| if next.width > best.width { next } else { best });
    let Winding { track, width, length } = best.unwrap_or_else(|| Winding::new(count, room, 2));

    let cell = |step: Step| Cell::on(&track, f32::from(step) * length, f32::from(step + 1) * length, width);
    let end = f32::from(count) * length;
    let ribbon = track.line(width / 2.0, end - width / 2.0);
    let size = width * FINISH_ROOM * 0.94;
    let foot = track.at(end + width * FINISH_ROOM / 2.0).0 - vec2(0.0, width * 0.14);
    let finish = Rect::from_center_size(frame.shrink(size / 2.0).clamp(foot), Vec2::splat(size));
    let cells = (0..count).map(cell).collect();
    BoardMap { finish: Some(finish), ..on_one_route(Form::Wound, frame, width, cells, ribbon) }
}

/// One way to wind a road, and the size of its cells.
struct Winding {
    track: Track,
    width: f32,
    length: f32,
}

impl Winding {
    fn new(count: Step, room: Rect, rows: u8) -> Self {
        let pitch = room.height() / f32::from(rows);
        let widest = (pitch * ROAD_SHARE).min(LARGEST_CELL);
        let (left, right) = (room.left() + widest * 0.6, room.right() - widest * 0.6);
        let mut points: Vec<Pos2> = Vec::new();
        for row in 0..rows {
            let y = room.top() + pitch * (f32::from(row) + 0.54);
            let ends = if row % 2 == 0 { [left, right] } else { [right, left] };
            points.extend(ends.map(|x| pos2(x, y)));
        }
        points[0].x -= widest / 2.0;
        let track = Track::through(&points, (pitch / 2.0).min(widest * 1.1));
        let length = (track.length() + widest * (0.5 - FINISH_ROOM)) / f32::from(count);
        let width = widest.min(length);
        Self { track, width, length: length.min(width * LONGEST_CELL) }
    }
}

fn on_one_route(form: Form, frame: Rect, cell: f32, cells: Vec<Cell>, ribbon: Vec<Pos2>) -> BoardMap {
    let routes = std::array::from_fn(|_| (0..cells.len()).collect());
    BoardMap { form, frame, cell, cells, routes, ribbon, hangars: None, fields: Vec::new(), finish: None }
}
