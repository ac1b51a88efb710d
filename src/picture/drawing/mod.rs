//! Draws everything on a board that never moves, but for its words.

mod connectors;

use super::connector::Connector;
use super::map::CELL_INSET;
use super::svg::{Pen, Svg};
use super::{BoardMap, Form, Look, PlacedToy, Rgb, Sprite, paint_of, scenery};
use crate::rules::{Colour, Draft, Effect, LAST_SHARED, Step};
use emath::{Pos2, Vec2, vec2};

const GOLD: Rgb = Rgb(0xFFD04A);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contrast {
    Usual,
    /// For weak eyes: the scenery is veiled and every cell is outlined.
    Strong,
}

impl BoardMap {
    /// The board as an SVG document. Its landmarks and its toys are left out, because they act.
    pub fn svg(&self, board: &Draft, contrast: Contrast) -> String {
        self.drawn(board, contrast).finish()
    }

    /// The same with its toys, at rest.
    pub fn svg_with_toys(&self, board: &Draft) -> String {
        let mut svg = self.drawn(board, Contrast::Usual);
        self.toys(board).into_iter().flat_map(PlacedToy::at_rest).for_each(|stamp| svg.stamp(stamp));
        svg.finish()
    }

    fn drawn(&self, board: &Draft, contrast: Contrast) -> Svg {
        let mut drawing =
            Drawing { svg: Svg::new(self.frame), map: self, board, look: Look::of(board), contrast };
        let connectors = Connector::all(self, board);
        drawing.scenery(&connectors);
        if self.form == Form::Cross {
            drawing.printed_cells();
        } else if let Some(painting) = &self.painting {
            drawing.stones(painting.stones);
        } else {
            drawing.road();
        }
        drawing.hangars();
        drawing.connectors(&connectors);
        drawing.plinths();
        drawing.svg
    }
}

struct Drawing<'a> {
    svg: Svg,
    map: &'a BoardMap,
    board: &'a Draft,
    look: &'a Look,
    contrast: Contrast,
}

impl Drawing<'_> {
    fn scenery(&mut self, connectors: &[Connector]) {
        let map = self.map;
        if map.form == Form::Journey {
            return self.svg.sprite(Sprite("journey"), map.frame);
        }
        if let Some(painting) = &map.painting {
            self.svg.sprite(painting.ground, painting.rect);
            if self.contrast == Contrast::Strong {
                self.svg.rect(map.frame, 0.0, Pen::fill(Rgb::WHITE).faded(0.3));
                self.svg.line(&map.ribbon, Pen::line(Rgb::INK, map.cell * 1.14));
            }
            return;
        }
        self.svg.sprite(self.look.ground, map.frame);
        match self.contrast {
            Contrast::Usual => {
                let toys = map.toys(self.board);
                for (sprite, rect) in scenery::props(map, self.look, connectors) {
                    if toys.iter().all(|toy| toy.centre != rect.center()) {
                        self.svg.sprite(sprite, rect);
                    }
                }
                // The printed board's pictures lie between its cells, where they could pass for pieces.
                if map.form == Form::Cross {
                    self.svg.rect(map.frame, 0.0, Pen::fill(Rgb::WHITE).faded(0.5));
                }
            }
            Contrast::Strong if map.form == Form::Cross => {}
            Contrast::Strong => self.svg.rect(map.frame, 0.0, Pen::fill(Rgb::INK).faded(0.12)),
        }
    }

    fn road(&mut self) {
        let (map, cell) = (self.map, self.map.cell);
        let kerb = if self.contrast == Contrast::Strong { Rgb::INK } else { self.look.kerb };
        let surface = if self.contrast == Contrast::Strong { Rgb::INK } else { self.look.road };
        let width = cell * 1.08 + 1.0;
        self.svg.line(&lowered(&map.ribbon, cell * 0.17), Pen::line(Rgb::INK, width + 2.0).faded(0.16));
        self.svg.line(&lowered(&map.ribbon, cell * 0.06), Pen::line(kerb, width + 2.0));
        self.svg.line(&map.ribbon, Pen::line(surface, width));

        let rounding = cell * (2.0 * CELL_INSET - 0.08);
        for (index, colour) in self.cell_colours().into_iter().enumerate() {
            let outline = &map.cells[index].outline;
            let side = colour.mixed(kerb, 0.45);
            self.svg.polygon(&lowered(outline, cell * 0.025), Pen::fill(side).edged(side, rounding));
            self.svg.polygon(&lowered(outline, cell * -0.025), Pen::fill(colour).edged(colour, rounding));
        }
        let plain = map.plain_steps(self.board).filter(|&step| !map.is_numbered(step));
        for step in plain.filter(|&step| map.cell_of(Colour::Red, step).owner.is_none()) {
            let (centre, heading) = (map.centre(Colour::Red, step), map.heading(Colour::Red, step.into()));
            self.chevron(centre, heading, cell * 0.12, kerb.mixed(Rgb::WHITE, 0.3));
        }
        if map.form.is_wound() {
            self.signposts(kerb);
        }
        if let Some(hangars) = map.hangars {
            for (colour, hangar) in Colour::FOUR.into_iter().zip(hangars) {
                let (start, paint) = (map.centre(colour, 0), paint_of(colour));
                let lane = [start + (hangar.center() - start).normalized() * cell * 0.75, hangar.center()];
                self.svg.line(&lane, Pen::line(Rgb::WHITE, cell * 0.26).dashed(0.01, cell * 0.36));
                self.svg.line(&lane, Pen::line(paint, cell * 0.17).dashed(0.01, cell * 0.36));
                self.chevron(start, map.heading(colour, 0.0), cell * 0.22, Rgb::WHITE);
            }
        }
        if let Some(rect) = map.finish {
            self.svg.sprite(self.look.finish, rect);
        }
    }

    /// A place has its road painted in, so only the cells are laid on it, from the back to the front.
    fn stones(&mut self, stones: [Sprite; 2]) {
        let (map, colours) = (self.map, self.cell_colours());
        let mut cells: Vec<_> = map.cells.iter().zip(colours).zip(stones.into_iter().cycle()).collect();
        cells.sort_by(|((one, _), _), ((other, _), _)| one.centre.y.total_cmp(&other.centre.y));
        for ((cell, colour), stone) in cells {
            self.svg.sprite(stone, emath::Rect::from_center_size(cell.centre, Vec2::splat(map.cell * 1.2)));
            if !self.look.cells.contains(&colour) {
                let pen = Pen::fill(colour).edged(colour.mixed(Rgb::INK, 0.22), map.cell * 0.035);
                self.svg.disc(cell.centre, map.cell * 0.4, pen);
            }
        }
    }

    /// An arrow in the middle of each turn, between two cells.
    fn signposts(&mut self, colour: Rgb) {
        let (map, cell) = (self.map, self.map.cell);
        for step in 0..map.goal() {
            let (from, to) = (map.centre(Colour::Red, step), map.centre(Colour::Red, step + 1));
            if (from.x - to.x).abs() < 0.5 {
                let outwards = Vec2::X * (from.x - map.frame.center().x).signum();
                let centre = from.lerp(to, 0.5) + outwards * cell * 0.5;
                self.svg.disc(centre, cell * 0.2, Pen::fill(colour).edged(Rgb::WHITE, cell * 0.03));
                self.chevron(centre, (to - from).normalized(), cell * 0.1, Rgb::WHITE);
            }
        }
    }

    fn cell_colours(&self) -> Vec<Rgb> {
        let map = self.map;
        let pale = |colour: Colour| paint_of(colour).mixed(Rgb::WHITE, 0.35);
        let plain = self.look.cells.iter().cycle();
        let mut colours: Vec<Rgb> =
            map.cells.iter().zip(plain).map(|(cell, &plain)| cell.owner.map_or(plain, paint_of)).collect();
        let mut is_plain = vec![true; colours.len()];
        for &colour in map.route_colours() {
            for kind in &self.board.kinds {
                for &step in &kind.steps {
                    let index = map.routes[colour.index()][step as usize];
                    if map.form.is_road() {
                        colours[index] = tint(kind.effect, step);
                    } else if map.cells[index].owner.is_none_or(|owner| owner == colour) {
                        let is_shared = !std::mem::replace(&mut is_plain[index], false);
                        colours[index] = if is_shared { Rgb::WHITE } else { pale(colour) };
                    }
                }
            }
        }
        if map.form.is_road() {
            colours[map.goal() as usize] = GOLD;
        }
        colours
    }

    fn printed_cells(&mut self) {
        let (map, unit) = (self.map, self.map.cell);
        let rule = if self.contrast == Contrast::Strong { Rgb::INK } else { Rgb::WHITE };
        let pads = Colour::FOUR.map(|colour| map.cell_of(colour, 0));
        for cell in &map.cells {
            let Some(owner) = cell.owner else { continue };
            let paint = paint_of(owner).mixed(Rgb::WHITE, if pads.contains(&cell) { 0.72 } else { 0.2 });
            self.svg.polygon(&cell.outline, Pen::fill(paint).edged(rule, unit * 0.06));
            self.svg.disc(
                cell.centre + vec2(0.0, unit * 0.035),
                unit * 0.4,
                Pen::fill(paint.mixed(Rgb::INK, 0.3)),
            );
            self.svg.disc(cell.centre, unit * 0.39, Pen::fill(Rgb::WHITE));
            let is_arrow = [0, LAST_SHARED].iter().any(|&step| map.cell_of(owner, step) == cell);
            if map.cell_of(owner, map.goal()) == cell {
                self.svg.sprite(
                    Sprite::GOAL,
                    emath::Rect::from_center_size(cell.centre, Vec2::splat(unit * 0.56)),
                );
            } else if !is_arrow {
                self.mark(owner, cell.centre, unit * 0.14);
            }
        }
        for colour in Colour::FOUR {
            for step in [0, LAST_SHARED] {
                let centre = map.centre(colour, step);
                let heading = (map.centre(colour, step + 1) - centre).normalized();
                self.chevron(centre, heading, unit * 0.19, paint_of(colour).mixed(Rgb::INK, 0.1));
            }
        }
    }

    /// A colour's own shape, for those who cannot tell it by hue.
    fn mark(&mut self, colour: Colour, centre: Pos2, radius: f32) {
        let paint = paint_of(colour).mixed(Rgb::WHITE, 0.35);
        let corners: &[(f32, f32)] = match colour {
            Colour::Red => return self.svg.disc(centre, radius, Pen::fill(paint)),
            Colour::Yellow => &[(0.0, -0.95), (0.95, 0.7), (-0.95, 0.7)],
            Colour::Blue => &[(0.0, -1.0), (0.8, 0.0), (0.0, 1.0), (-0.8, 0.0)],
            Colour::Green => &[(-0.68, -0.68), (0.68, -0.68), (0.68, 0.68), (-0.68, 0.68)],
        };
        let points: Vec<Pos2> = corners.iter().map(|&(x, y)| centre + vec2(x, y) * radius).collect();
        self.svg.polygon(&points, Pen::fill(paint).edged(paint, radius * 0.4));
    }

    fn chevron(&mut self, centre: Pos2, heading: Vec2, size: f32, colour: Rgb) {
        let (tail, across) = (centre - heading * size * 0.45, heading.rot90() * size);
        let points = [tail + across, centre + heading * size * 0.55, tail - across];
        self.svg.line(&points, Pen::line(colour, size * 0.7));
    }

    fn plinths(&mut self) {
        for landmark in self.map.landmarks(self.board).into_iter().filter(|it| it.has_plinth) {
            let (paint, radius) = (paint_of(landmark.colour), landmark.size * 0.64);
            self.svg.disc(landmark.centre, radius * 1.17, Pen::fill(Rgb::WHITE));
            let pen = Pen::fill(paint.mixed(Rgb::WHITE, 0.5)).edged(paint, radius * 0.2);
            self.svg.disc(landmark.centre, radius * 0.96, pen);
        }
    }

    fn hangars(&mut self) {
        let Some(hangars) = self.map.hangars else { return };
        for (colour, hangar) in Colour::FOUR.into_iter().zip(hangars) {
            let (paint, side) = (paint_of(colour), hangar.width());
            let radius = side * if self.map.form == Form::Cross { 0.04 } else { 0.16 };
            self.svg.rect(hangar, radius, Pen::fill(paint).edged(Rgb::WHITE, side * 0.016));
            let plate = BoardMap::name_plate(hangar);
            self.svg.rect(plate, plate.height() / 2.0, Pen::fill(Rgb::WHITE));
            for stand in (0..4).map(|index| BoardMap::stand(hangar, index)) {
                let radius = stand.width() / 2.0;
                self.svg.disc(
                    stand.center() + vec2(0.0, side * 0.012),
                    radius,
                    Pen::fill(paint.mixed(Rgb::INK, 0.3)),
                );
                self.svg.disc(stand.center(), radius, Pen::fill(Rgb::WHITE.mixed(paint, 0.1)));
                self.mark(colour, stand.center(), radius * 0.22);
            }
        }
    }
}

fn lowered(points: &[Pos2], by: f32) -> Vec<Pos2> {
    points.iter().map(|&point| point + vec2(0.0, by)).collect()
}

/// Green helps, red hinders, violet meddles with others and blue asks something.
fn tint(effect: Effect, step: Step) -> Rgb {
    match effect {
        Effect::GoTo(to) if to < step => Rgb(0xFFAE9C),
        Effect::Task => Rgb(0xAEE2FF),
        Effect::Move(..0) | Effect::MissTurn => Rgb(0xFFAE9C),
        Effect::Swap | Effect::Wheel(_) | Effect::Push(_) | Effect::Cannon => Rgb(0xD3BCFF),
        Effect::Move(_) | Effect::GoTo(_) | Effect::Flight { .. } => Rgb(0x9FE8C2),
        Effect::RollAgain | Effect::Gift(_) | Effect::Safe => Rgb(0x9FE8C2),
    }
}
