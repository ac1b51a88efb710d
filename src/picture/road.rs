//! Roads: the journey on its grid, and any other wound to fill its frame.

use super::map::Cell;
use super::place::Place;
use super::toy::{PlacedToy, Toy};
use super::track::Track;
use super::{BoardMap, Form, RoadGrid, nearest_in};
use crate::rules::{Board, DEFAULT_GAME, Step, builtin};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};
use std::iter::repeat_n;

const JOURNEY_CELLS: Step = 100;
/// The journey at the size that its country is drawn for: the grid, and a margin round it.
pub(crate) const JOURNEY_SIZE: Vec2 = vec2(928.0, 418.0);
const JOURNEY_CELL: f32 = 30.0;
const JOURNEY_MARGIN: f32 = 14.0;

const LARGEST_CELL: f32 = 76.0;
/// How much of the space from one row to the next is road.
const ROAD_SHARE: f32 = 0.76;
/// In cell widths: the longest cell, and the landmark at the finish.
const LONGEST_CELL: f32 = 1.25;
const LANDMARK: f32 = 1.6;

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
    let toy = |toy: &'static Toy| {
        let [x, y, size] = toy.wide?;
        Some(PlacedToy { toy, centre: at(x / JOURNEY_CELL, y / JOURNEY_CELL), size: size * scale })
    };
    let toys = Place::named("journey").toys.iter().filter_map(toy).collect();
    BoardMap { fields, toys, ..BoardMap::on_one_route(Form::Journey, frame, cell, cells, ribbon) }
}

pub(super) fn wound(count: Step, frame: Rect) -> BoardMap {
    let room = within_margin(frame);
    let wider = |best: Winding, next: Winding| if next.width > best.width { next } else { best };
    let windings = (3..=20).map(|rows| Winding::downwards(count, room, rows));
    along(Form::Wound, frame, windings.fold(Winding::downwards(count, room, 2), wider))
}

pub(super) fn climbing(count: Step, frame: Rect) -> BoardMap {
    along(Form::Climbing, frame, Winding::upwards(count, within_margin(frame)))
}

pub(super) fn across(count: Step, across: u8, frame: Rect) -> BoardMap {
    along(Form::Across(across), frame, Winding::in_columns(count, across, within_margin(frame)))
}

fn within_margin(frame: Rect) -> Rect {
    frame.shrink(frame.size().min_elem() * 0.025)
}

fn along(form: Form, frame: Rect, Winding { track, width, edges }: Winding) -> BoardMap {
    let cells = edges.windows(2).map(|edge| Cell::on(&track, edge[0], edge[1], width)).collect();
    let end = edges[edges.len() - 1];
    let ribbon = track.line(width / 2.0, end - width / 2.0);
    let (gate, onwards) = track.at(end);
    let beyond = if onwards.x > 0.0 { frame.right() - gate.x } else { gate.x - frame.left() };
    let size = (width * LANDMARK).min(beyond);
    let middle = gate + onwards * size / 2.0 - vec2(0.0, width * 0.14);
    let finish = Rect::from_center_size(nearest_in(frame.shrink(size / 2.0), middle), Vec2::splat(size));
    BoardMap { finish: Some(finish), ..BoardMap::on_one_route(form, frame, width, cells, ribbon) }
}

/// One way to wind a road. Every row and every turn holds a whole number of cells, so that they line up.
struct Winding {
    track: Track,
    width: f32,
    /// How far along the track each cell begins, and the last one ends.
    edges: Vec<f32>,
}

/// How many cells each row and each turn has, and how large they may be.
struct Rows {
    count: u8,
    in_turn: f32,
    widest: f32,
    longest: f32,
}

impl Rows {
    fn in_row(&self, cells: Step) -> f32 {
        // The start has a cell to itself, before the first row.
        let for_rows = f32::from(cells - 1) - self.in_turn * f32::from(self.count - 1);
        (for_rows / f32::from(self.count)).ceil().max(1.0)
    }
}

/// The radius of a turn's corners, and its length.
fn turn_between(pitch: f32, widest: f32) -> (f32, f32) {
    let radius = (pitch / 2.0).min(widest * 1.1);
    (radius, pitch + (PI - 2.0) * radius)
}

impl Winding {
    fn downwards(count: Step, room: Rect, rows: u8) -> Self {
        let pitch = room.height() / f32::from(rows);
        let widest = (pitch * ROAD_SHARE).min(LARGEST_CELL);
        let in_turn = (turn_between(pitch, widest).1 / (widest * 1.1)).round().max(2.0);
        let rows = Rows { count: rows, in_turn, widest, longest: LONGEST_CELL };
        Self::new(count, room, &rows, |row| room.top() + pitch * (row + 0.54))
    }

    /// Its rows depend on the number of cells alone.
    fn upwards(count: Step, room: Rect) -> Self {
        let rows = (f32::from(count) / 1.6).sqrt().round() as u8;
        let pitch = room.height() / f32::from(rows);
        let mut rows = Rows { count: rows, in_turn: 2.0, widest: pitch * ROAD_SHARE, longest: 1.6 };
        rows.widest = rows.widest.min(room.width() / (rows.in_row(count) + 3.4)).min(LARGEST_CELL);
        Self::new(count, room, &rows, |row| room.bottom() - pitch * (row + 0.5))
    }

    /// From the bottom up, with each cell straight above another, as on a board of snakes and ladders.
    fn in_columns(count: Step, across: u8, room: Rect) -> Self {
        let (rows, columns) = ((count as u8).div_ceil(across), f32::from(across));
        let pitch = room.height() / f32::from(rows);
        let width = (pitch * ROAD_SHARE).min(room.width() / (columns + 2.0 * LANDMARK)).min(LARGEST_CELL);
        let length = ((room.width() - 2.0 * LANDMARK * width) / columns).min(width * 2.0);
        let pitch = pitch.min(length * 1.5);
        let (radius, turn) = turn_between(pitch, width.min(length / 2.2));
        // A turn's two cells stand in the outermost column.
        let reach = (columns - 2.0) * length / 2.0 + radius;
        let rim = (length * 0.7 - radius).max(0.0);
        let mut points: Vec<Pos2> = Vec::new();
        for row in 0..rows {
            let y = room.center().y + pitch * (f32::from(rows - 1) / 2.0 - f32::from(row));
            let side = if row % 2 == 0 { 1.0 } else { -1.0 };
            let beyond = |is_open: bool| reach + if is_open { length - radius } else { rim };
            points.push(pos2(room.center().x - side * beyond(row == 0), y));
            points.push(pos2(room.center().x + side * beyond(row + 1 == rows), y));
        }
        let mut edges = vec![0.0];
        for cell in 0..count as u8 {
            let (row, column) = (cell / across, cell % across);
            let is_turning = (column == 0 && row > 0) || (column + 1 == across && row + 1 < rows);
            edges.push(edges[usize::from(cell)] + if is_turning { turn / 2.0 + rim } else { length });
        }
        Self { track: Track::through(&points, radius), width, edges }
    }

    fn new(count: Step, room: Rect, rows: &Rows, height_of: impl Fn(f32) -> f32) -> Self {
        let (widest, in_turn, in_row) = (rows.widest, rows.in_turn, rows.in_row(count));
        let (radius, turn) = turn_between(room.height() / f32::from(rows.count), widest);
        let longest_row = (room.width() - 2.0 * radius - 1.2 * widest).max(1.0);
        let length = (longest_row / in_row).min(widest * rows.longest);

        let reach = in_row * length / 2.0 + radius;
        let (left, right) = (room.center().x - reach, room.center().x + reach);
        let mut points: Vec<Pos2> = Vec::new();
        for row in 0..rows.count {
            let y = height_of(row.into());
            let ends = if row % 2 == 0 { [left, right] } else { [right, left] };
            points.extend(ends.map(|x| pos2(x, y)));
        }
        points[0].x += radius - length;

        let lap = repeat_n(length, in_row as usize).chain(repeat_n(turn / in_turn, in_turn as usize));
        let mut edges = vec![0.0, length];
        for cell in lap.cycle().take(count as usize - 1) {
            edges.push(edges[edges.len() - 1] + cell);
        }
        Self { track: Track::through(&points, radius), width: widest.min(length), edges }
    }
}
