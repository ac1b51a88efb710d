//! The pictures that stand on cells: the tiles' and the flags.

use super::{BoardMap, Form, Sprite};
use crate::rules::{Colour, Draft, Picture, Shape, Step, TileKind};
use emath::{Pos2, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Landmark {
    /// Whose route it is on.
    pub colour: Colour,
    pub step: Step,
    pub sprite: Sprite,
    pub centre: Pos2,
    pub size: f32,
    /// The way that a picture which points right must be made to point.
    pub facing: Vec2,
    /// Whether it stands on a disc of its colour, because its cell does not say whom it is for.
    pub has_plinth: bool,
}

impl Sprite {
    /// A tile as its board shows it, for a legend.
    pub fn in_legend(shape: Shape, kind: &TileKind) -> Self {
        let is_own_cell = |&step: &Step| step % 4 == 2 || shape.in_home_column(step);
        let is_only_colour =
            shape == Shape::Cross && kind.picture == Picture::Jump && kind.steps.iter().all(is_own_cell);
        if is_only_colour { Self::OWN_COLOUR } else { Self::tile(kind.picture) }
    }
}

impl BoardMap {
    /// From the back of the board to the front.
    pub fn landmarks(&self, board: &Draft) -> Vec<Landmark> {
        let mut landmarks = Vec::new();
        for &colour in self.route_colours() {
            // A ladder or a slide is its own picture.
            for kind in board.kinds.iter().filter(|kind| kind.link_end().is_none()) {
                let shown = kind.steps.iter().filter(|&&step| !self.prints_jump(colour, step, kind.picture));
                landmarks.extend(shown.map(|&step| self.tile_landmark(colour, step, kind.picture)));
            }
            if self.form.is_road() {
                landmarks.push(self.landmark(colour, 0, Sprite::START));
            }
            if self.form != Form::Cross {
                landmarks.push(self.landmark(colour, self.goal(), Sprite::GOAL));
            }
        }
        if !self.form.is_road() {
            landmarks = landmarks.iter().map(|&landmark| self.among(landmark, &landmarks)).collect();
        }
        landmarks.sort_by(|one, other| one.centre.y.total_cmp(&other.centre.y));
        landmarks
    }

    /// On a square board, one cell can have a tile of each colour.
    fn among(&self, own: Landmark, all: &[Landmark]) -> Landmark {
        let cell_of = |landmark: &Landmark| self.routes[landmark.colour.index()][landmark.step as usize];
        let sharing: Vec<&Landmark> = all.iter().filter(|other| cell_of(other) == cell_of(&own)).collect();
        let cell = &self.cells[cell_of(&own)];
        let (places, scale): (&[(f32, f32)], f32) = match sharing.len() {
            ..=1 if cell.owner == Some(own.colour) => return own,
            // Such a cell takes its tile's colour.
            ..=1 if self.form == Form::Ring && cell.owner.is_none() => return own,
            ..=1 => (&[(0.0, 0.0)], 0.92),
            2 => (&[(-0.2, -0.2), (0.2, 0.2)], 0.64),
            _ => (&[(-0.24, -0.24), (0.24, 0.24), (0.24, -0.24), (-0.24, 0.24)], 0.52),
        };
        let (x, y) = places[sharing.iter().take_while(|other| other.colour != own.colour).count()];
        let centre = cell.centre + vec2(x, y) * self.cell;
        Landmark { centre, size: self.cell * 0.7 * scale, has_plinth: true, ..own }
    }

    /// On the printed board, a cell's colour is all that marks a jump.
    fn prints_jump(&self, colour: Colour, step: Step, picture: Picture) -> bool {
        self.form == Form::Cross
            && picture == Picture::Jump
            && self.cell_of(colour, step).owner == Some(colour)
    }

    pub fn tile_landmark(&self, colour: Colour, step: Step, picture: Picture) -> Landmark {
        let heading = self.heading(colour, step.into());
        // A place's tiles are large enough for their faces to be seen, so those stay nearly upright.
        let heading =
            if self.has_riders() { vec2(heading.x.signum(), heading.y * 0.4).normalized() } else { heading };
        let facing = match picture {
            Picture::Flight => -heading.rot90(),
            Picture::Warp | Picture::Tailwind | Picture::Headwind | Picture::Jump => heading,
            Picture::Banana | Picture::Trap | Picture::Star | Picture::Swap | Picture::Pistol => Vec2::RIGHT,
            Picture::Cannon | Picture::Wheel | Picture::Mine | Picture::Pause | Picture::Tunnel => {
                Vec2::RIGHT
            }
            Picture::Portal | Picture::RemoteGift | Picture::ShieldGift | Picture::Umbrella => Vec2::RIGHT,
            Picture::Task | Picture::Cake | Picture::Music | Picture::Sums => Vec2::RIGHT,
            Picture::Ladder | Picture::Slide | Picture::Snake => Vec2::RIGHT,
        };
        Landmark { facing, ..self.landmark(colour, step, Sprite::tile(picture)) }
    }

    fn landmark(&self, colour: Colour, step: Step, sprite: Sprite) -> Landmark {
        let (size, rise) = match self.form {
            Form::Journey => (1.04, 0.2),
            Form::Wound | Form::Climbing | Form::Across(_) | Form::Place(_) => (0.86, 0.06),
            Form::Ring => (0.8, 0.04),
            Form::Cross => (0.7, 0.0),
        };
        let centre = self.centre(colour, step) - vec2(0.0, rise * self.cell);
        Landmark {
            colour,
            step,
            sprite,
            centre,
            size: size * self.cell,
            facing: Vec2::RIGHT,
            has_plinth: false,
        }
    }
}
