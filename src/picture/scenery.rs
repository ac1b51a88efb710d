//! Scatters a look's props over whatever room a board leaves.

use super::connector::Connector;
use super::place::Place;
use super::{BoardMap, Form, Look, PlacedToy, Sprite};
use crate::rules::{Draft, LookName};
use emath::{Pos2, Rect, Vec2, vec2};

/// In cell widths.
const SMALLEST: f32 = 0.85;
const LARGEST: f32 = 1.5;
const SEARCH_STEP: f32 = 0.25;
/// With more connectors than this there is no keeping clear of them.
const MOST_LINKS: usize = 8;

impl BoardMap {
    /// Where the journey is wound to fit a screen, its toys stand in for the first props.
    pub fn toys(&self, board: &Draft) -> Vec<PlacedToy> {
        const MOST: usize = 3;
        let look = Look::of(board);
        if self.form != Form::Wound || look != Look::named(LookName::Meadow) {
            return self.toys.clone();
        }
        let spots = props(self, look, &Connector::all(self, board)).into_iter().rev().take(MOST);
        let placed = Place::named("journey").toys.iter().zip(spots);
        placed
            .map(|(toy, (_, rect))| PlacedToy { toy, centre: rect.center(), size: rect.width() * 1.1 })
            .collect()
    }
}

/// The largest gaps are filled first, so a board always looks like itself.
pub(super) fn props(map: &BoardMap, look: &Look, connectors: &[Connector]) -> Vec<(Sprite, Rect)> {
    let smallest = map.cell * if map.form.is_road() { SMALLEST } else { 1.2 * SMALLEST };
    let spacing = map.cell * SEARCH_STEP;
    let count = (map.frame.size() / spacing).floor();
    let spots = (1..count.y as u16).flat_map(|y| (1..count.x as u16).map(move |x| vec2(x.into(), y.into())));
    let crossed: Vec<Pos2> =
        connectors.iter().take(MOST_LINKS).flat_map(|connector| connector.points(9, 0.0)).collect();
    let sized = |spot: Vec2| {
        let point = map.frame.min + spot * spacing;
        (point, (2.0 * clearance(map, &crossed, point)).min(map.cell * LARGEST))
    };
    let mut gaps: Vec<(Pos2, f32)> = spots.map(sized).filter(|&(_, size)| size >= smallest).collect();
    gaps.sort_by(|one, other| other.1.total_cmp(&one.1));

    let mut placed: Vec<Rect> = Vec::new();
    for (point, size) in gaps {
        let is_apart =
            |other: &Rect| other.center().distance(point) > (other.width() + size) / 2.0 + map.cell * 1.3;
        if placed.iter().all(is_apart) {
            placed.push(Rect::from_center_size(point, Vec2::splat(size)));
        }
    }
    placed.sort_by(|one, other| one.center().y.total_cmp(&other.center().y));
    let prop = |(index, rect): (usize, Rect)| {
        // The props change from top to bottom, as the road goes, with their neighbours mixed in.
        let way_down = (rect.center().y - map.frame.top()) / map.frame.height();
        (look.props[((way_down * 4.0) as usize + index % 3).min(look.props.len() - 1)], rect)
    };
    placed.into_iter().enumerate().map(prop).collect()
}

/// How far a point is from everything that must stay clear.
fn clearance(map: &BoardMap, crossed: &[Pos2], point: Pos2) -> f32 {
    let from_cells = map.cells.iter().map(|cell| match map.form {
        Form::Cross => Rect::from_points(&cell.outline).distance_to_pos(point),
        Form::Journey | Form::Wound | Form::Climbing | Form::Across(_) | Form::Place(_) | Form::Ring => {
            cell.centre.distance(point) - map.cell * 0.62
        }
    });
    let rooms = map.hangars.iter().flatten().chain(&map.finish);
    let from_rooms = rooms.map(|room| room.distance_to_pos(point));
    let from_links = crossed.iter().map(|on_link| on_link.distance(point) - map.cell * 0.3);
    from_cells.chain(from_rooms).chain(from_links).fold(-map.frame.signed_distance_to_pos(point), f32::min)
}
