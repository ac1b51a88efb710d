//! A board fitted to a rectangle: every cell's outline, and every colour's route over the cells.

use super::place::{self, MOST_PLACE_CELLS, Painting};
use super::track::Track;
use super::{PlacedToy, cross, ring, road};
use crate::rules::{Colour, Draft, Shape, Step, Stop};
use emath::{Pos2, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A hundred cells on the 30 by 13 grid, through open country.
    Journey,
    /// Any road, wound to fill its frame.
    Wound,
    /// A road wound from the bottom up, in the same rows in any frame, so that ladders stand as they were drawn.
    Climbing,
    /// The same, with so many cells in each row.
    Across(u8),
    /// A short road through that stop's scenery.
    Place(Stop),
    Ring,
    Cross,
}

impl Form {
    /// The form that suits any frame.
    pub fn of(board: &Draft) -> Self {
        match board.shape {
            Shape::Road { .. } if let Some(across) = board.across => Self::Across(across),
            Shape::Road { .. } if board.painted().any(|kind| kind.link_end().is_some()) => Self::Climbing,
            Shape::Road { cells: ..=MOST_PLACE_CELLS }
                if let Some(stop) = board.look.and_then(|it| it.place()) =>
            {
                Self::Place(stop)
            }
            Shape::Road { .. } => Self::Wound,
            Shape::Loop => Self::Ring,
            Shape::Cross => Self::Cross,
        }
    }

    pub fn is_road(self) -> bool {
        matches!(self, Self::Journey | Self::Place(_)) || self.is_wound()
    }

    pub fn is_wound(self) -> bool {
        matches!(self, Self::Wound | Self::Climbing | Self::Across(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cell {
    /// Where a piece stands.
    pub centre: Pos2,
    pub outline: Vec<Pos2>,
    /// The colour that it is printed in.
    pub owner: Option<Colour>,
}

impl Cell {
    pub(super) fn on(track: &Track, from: f32, to: f32, width: f32) -> Self {
        // The outline is drawn with a thick round pen, which rounds its corners.
        let inset = width * CELL_INSET;
        let outline = track.outline(from, to, width - 2.0 * inset, inset);
        Self { centre: track.at((from + to) / 2.0).0, outline, owner: None }
    }
}

/// How far a road cell's outline lies inside its share of the road, in cells.
pub(super) const CELL_INSET: f32 = 0.16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardMap {
    pub form: Form,
    pub frame: Rect,
    /// The width of a cell.
    pub cell: f32,
    pub(super) cells: Vec<Cell>,
    /// For each colour and step, an index into `cells`.
    pub(super) routes: [Vec<usize>; 4],
    /// The middle of the road, if the cells lie on one.
    pub(super) ribbon: Vec<Pos2>,
    /// Where each colour's planes wait, on a board that has room for them.
    pub hangars: Option<[Rect; 4]>,
    /// Open country, in which something large can be shown without hiding a cell.
    pub fields: Vec<Rect>,
    /// Where the look's grand landmark stands.
    pub(super) finish: Option<Rect>,
    pub(super) painting: Option<Painting>,
    /// Those that have a place of their own. [`Self::toys`] has them all.
    pub(super) toys: Vec<PlacedToy>,
}

impl BoardMap {
    /// The board takes as much of `room` as its form allows.
    pub fn new(form: Form, shape: Shape, room: Rect) -> Self {
        let square = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
        match form {
            Form::Journey => road::journey(room),
            Form::Wound => road::wound(shape.goal() + 1, room),
            Form::Climbing => road::climbing(shape.goal() + 1, room),
            Form::Across(across) => road::across(shape.goal() + 1, across, room),
            Form::Place(stop) => place::map(stop, shape.goal() + 1, room),
            Form::Ring => ring::map(square),
            Form::Cross => cross::map(square),
        }
    }

    pub(super) fn on_one_route(
        form: Form,
        frame: Rect,
        cell: f32,
        cells: Vec<Cell>,
        ribbon: Vec<Pos2>,
    ) -> Self {
        let routes = std::array::from_fn(|_| (0..cells.len()).collect());
        let (hangars, finish, painting) = (None, None, None);
        Self {
            form,
            frame,
            cell,
            cells,
            routes,
            ribbon,
            hangars,
            fields: Vec::new(),
            finish,
            painting,
            toys: Vec::new(),
        }
    }

    pub fn goal(&self) -> Step {
        self.routes[0].len() as Step - 1
    }

    pub fn cell_of(&self, colour: Colour, step: Step) -> &Cell {
        &self.cells[self.routes[colour.index()][step.clamp(0, self.goal()) as usize]]
    }

    pub fn centre(&self, colour: Colour, step: Step) -> Pos2 {
        self.cell_of(colour, step).centre
    }

    /// A square on the cell that touches no other cell's, for pointing at it.
    pub fn target(&self, colour: Colour, step: Step) -> Rect {
        let centre = self.centre(colour, step);
        let neighbours =
            [step - 1, step + 1].map(|other| (self.centre(colour, other) - centre).abs().max_elem());
        let side = neighbours.into_iter().filter(|&gap| gap > 0.0).fold(self.cell, f32::min);
        Rect::from_center_size(centre, Vec2::splat(side))
    }

    /// A point on a smooth curve through the route's cells. `step` may lie between two of them.
    pub fn along(&self, colour: Colour, step: f32) -> Pos2 {
        let (whole, part) = (step.floor() as Step, step - step.floor());
        let [before, from, to, after] =
            [-1, 0, 1, 2].map(|ahead| self.centre(colour, whole + ahead).to_vec2());
        // Catmull-Rom.
        let (leaving, arriving) = ((to - before) / 2.0, (after - from) / 2.0);
        let square = 3.0 * (to - from) - 2.0 * leaving - arriving;
        let cube = 2.0 * (from - to) + leaving + arriving;
        (from + part * (leaving + part * (square + part * cube))).to_pos2()
    }

    /// The way that the route runs.
    pub fn heading(&self, colour: Colour, step: f32) -> Vec2 {
        const LOOK_AHEAD: f32 = 0.45;
        let within = |step: f32| self.along(colour, step.clamp(0.0, self.goal().into()));
        (within(step + LOOK_AHEAD) - within(step - LOOK_AHEAD)).normalized()
    }

    /// The side of the road on which there is open country, if the board has any.
    pub fn towards_country(&self, on_road: Pos2) -> Option<Vec2> {
        let beside = self.fields.iter().find(|field| field.y_range().contains(on_road.y));
        Some(match beside {
            Some(field) if on_road.x > field.right() => Vec2::LEFT,
            Some(field) if on_road.x < field.left() => Vec2::RIGHT,
            _ if on_road.y < self.fields.first()?.top() => Vec2::DOWN,
            Some(_) | None => Vec2::UP,
        })
    }

    /// Whether each pilot is seen riding their plane. Only a place has cells that are large enough.
    pub fn has_riders(&self) -> bool {
        self.painting.is_some()
    }

    /// A plane at rest, which leaves the cells beside it in view.
    pub fn resting_size(&self) -> f32 {
        self.plane_size().min(self.cell * if self.form.is_road() { 1.0 } else { 1.08 })
    }

    /// The line along which planes that share a cell spread, and what they may take up along it and across it.
    pub fn room_for_crowd(&self, colour: Colour, step: Step) -> (Vec2, Vec2) {
        let (across_route, outline) =
            (self.heading(colour, step.into()).rot90(), &self.cell_of(colour, step).outline);
        let edges = (0..outline.len()).map(|corner| outline[(corner + 1) % outline.len()] - outline[corner]);
        let longest =
            edges.max_by(|one, other| one.length().total_cmp(&other.length())).unwrap_or(across_route);
        let (direction, room) = match self.form {
            Form::Journey => (across_route, vec2(1.7, 1.15)),
            Form::Wound | Form::Climbing | Form::Across(_) => (across_route, vec2(1.3, 1.1)),
            Form::Ring => (across_route, vec2(1.6, 1.15)),
            Form::Place(_) => (Vec2::X, vec2(1.56, 1.5)),
            Form::Cross if outline.len() == 3 => (longest.normalized(), vec2(1.75, 1.1)),
            Form::Cross if longest.length() > 1.5 * self.cell => (longest.normalized(), vec2(2.0, 1.2)),
            Form::Cross => (across_route, vec2(1.7, 1.15)),
        };
        (direction, room * self.cell)
    }

    /// A plane in the air.
    pub fn plane_size(&self) -> f32 {
        match self.form {
            Form::Journey => self.cell * 1.5,
            Form::Wound | Form::Climbing | Form::Across(_) => (self.cell * 1.15).min(self.cell.max(60.0)),
            Form::Place(_) => self.cell * 1.1,
            Form::Ring | Form::Cross => self.cell * 1.14,
        }
    }

    /// A hangar's strip for its owner's name.
    pub fn name_plate(hangar: Rect) -> Rect {
        const LEAST_HEIGHT: f32 = 20.0;
        let inside = hangar.shrink(hangar.width() * 0.05);
        inside.with_max_y(inside.top() + LEAST_HEIGHT.max(hangar.height() * 0.18).min(hangar.height() * 0.28))
    }

    /// The square on which one of a hangar's four planes stands.
    pub fn stand(hangar: Rect, index: usize) -> Rect {
        let floor = hangar.shrink(hangar.width() * 0.04).with_min_y(Self::name_plate(hangar).bottom());
        let offset =
            vec2((index % 2) as f32 - 0.5, (index / 2) as f32 - 0.5) * floor.size() * vec2(0.45, 0.48);
        Rect::from_center_size(floor.center() + offset, Vec2::splat(floor.height() * 0.44))
    }

    /// The routes that differ from one another.
    pub fn route_colours(&self) -> &'static [Colour] {
        if self.form.is_road() { &[Colour::Red] } else { &Colour::FOUR }
    }

    /// Whether a plain cell bears its number. One that does not bears an arrow.
    pub fn is_numbered(&self, step: Step) -> bool {
        const ROOM_FOR_EVERY_NUMBER: f32 = 30.0;
        let has_room =
            self.painting.is_some() || (self.form.is_wound() && self.cell >= ROOM_FOR_EVERY_NUMBER);
        self.form.is_road() && (has_room || (step + 1) % 5 == 0)
    }

    /// The steps between start and goal that have no tile's picture on them.
    pub fn plain_steps(&self, board: &Draft) -> impl Iterator<Item = Step> {
        let pictured = board.kinds.iter().filter(|kind| kind.link_end().is_none());
        (1..self.goal()).filter(move |step| pictured.clone().all(|kind| !kind.steps.contains(step)))
    }
}

/// The point in `rect` that is nearest to `point`. Unlike `Rect::clamp`, it accepts a rectangle that
/// rounding has turned inside out.
pub(crate) fn nearest_in(rect: Rect, point: Pos2) -> Pos2 {
    point.max(rect.min).min(rect.max)
}
