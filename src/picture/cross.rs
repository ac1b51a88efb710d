//! The printed board. It is given as red's quarter, in units of which the board has 17 each way.

use super::map::Cell;
use super::{BoardMap, Form};
use crate::rules::{Colour, LAST_SHARED, LOOP_CELLS, QUARTER};
use emath::{Pos2, Rect, Vec2, vec2};

type Point = (f32, f32);

const UNITS: f32 = 17.0;
const MARGIN: f32 = 0.16;
const HANGAR: [Point; 2] = [(0.0, 0.0), (4.0, 4.0)];
const PAD: [Point; 3] = [(0.0, 4.0), (2.0, 4.0), (0.0, 6.0)];
const GOAL: [Point; 3] = [(7.0, 7.0), (8.5, 8.5), (7.0, 10.0)];

fn oblong(x: f32, y: f32, width: f32, height: f32) -> Vec<Point> {
    vec![(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
}

/// Red's steps 1 to 13.
fn quarter() -> Vec<Vec<Point>> {
    let mut steps = vec![
        vec![(2.0, 4.0), (2.0, 6.0), (0.0, 6.0)],
        oblong(2.0, 4.0, 1.0, 2.0),
        oblong(3.0, 4.0, 1.0, 2.0),
        vec![(4.0, 4.0), (4.0, 6.0), (6.0, 6.0)],
        vec![(4.0, 4.0), (6.0, 4.0), (6.0, 6.0)],
        oblong(4.0, 3.0, 2.0, 1.0),
        oblong(4.0, 2.0, 2.0, 1.0),
        vec![(4.0, 2.0), (6.0, 2.0), (6.0, 0.0)],
    ];
    steps.extend([6.0, 7.0, 8.0, 9.0, 10.0].map(|x| oblong(x, 0.0, 1.0, 2.0)));
    steps
}

/// Red's steps 51 to 56.
fn home_column() -> Vec<Vec<Point>> {
    let mut steps = [2.0, 3.0, 4.0, 5.0, 6.0].map(|x| oblong(x, 8.0, 1.0, 1.0)).to_vec();
    steps.push(GOAL.to_vec());
    steps
}

/// The centre of the largest disc that fits.
fn middle(outline: &[Pos2]) -> Pos2 {
    let &[a, b, c] = outline else { return Rect::from_points(outline).center() };
    let (across_a, across_b, across_c) = (b.distance(c), a.distance(c), a.distance(b));
    let weighed = a.to_vec2() * across_a + b.to_vec2() * across_b + c.to_vec2() * across_c;
    (weighed / (across_a + across_b + across_c)).to_pos2()
}

pub(super) fn map(frame: Rect) -> BoardMap {
    let unit = frame.width() / (UNITS + 2.0 * MARGIN);
    let place = |corner: Colour, point: Point| {
        let (x, y) = (0..corner.index()).fold(point, |(x, y), _| (UNITS - y, x));
        frame.min + (vec2(x, y) + Vec2::splat(MARGIN)) * unit
    };
    let cell = |corner: Colour, points: &[Point], owner: Colour| {
        let outline: Vec<Pos2> = points.iter().map(|&point| place(corner, point)).collect();
        Cell { centre: middle(&outline), outline, owner: Some(owner) }
    };

    let mut cells = Vec::new();
    for corner in Colour::FOUR {
        for (points, step) in quarter().iter().zip(1..) {
            // The colours take turns, so that each has its own steps 2, 6, 10 and so on.
            cells.push(cell(corner, points, Colour::FOUR[(corner.index() + step + 2) % 4]));
        }
    }
    let routes = Colour::FOUR.map(|colour| {
        let pad = cells.len();
        cells.push(cell(colour, &PAD, colour));
        cells.extend(home_column().iter().map(|points| cell(colour, points, colour)));
        let first = colour.index() as i16 * QUARTER;
        let shared = (0..LAST_SHARED).map(|along| ((first + along) % LOOP_CELLS) as usize);
        [pad].into_iter().chain(shared).chain(pad + 1..cells.len()).collect()
    });
    let hangar = |colour: Colour| Rect::from_points(&HANGAR.map(|point| place(colour, point)));
    BoardMap {
        form: Form::Cross,
        frame,
        cell: unit,
        cells,
        routes,
        ribbon: Vec::new(),
        hangars: Some(Colour::FOUR.map(hangar)),
        fields: Vec::new(),
        finish: None,
        painting: None,
        toys: Vec::new(),
    }
}
