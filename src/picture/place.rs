//! A place of the tour: a painted scene that the road runs through, once wide and once square.

use super::map::Cell;
use super::toy::{PlacedToy, Toy};
use super::{BoardMap, Form, Rgb, Sprite};
use crate::rules::{Step, Stop};
use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::OnceLock;

/// A longer road would have cells that are too small, and is wound instead.
pub(super) const MOST_PLACE_CELLS: Step = 60;

/// Each `place.toml` in `img/tour/`, by its folder's name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/places.rs"));

/// What is always in sight, and how far the painting goes on beyond that on each side.
const WIDE: [Vec2; 2] = [vec2(960.0, 430.0), vec2(60.0, 110.0)];
pub(crate) const PLACE_SHAPE: f32 = (WIDE[0].x + 2.0 * WIDE[1].x) / (WIDE[0].y + 2.0 * WIDE[1].y);
const SQUARE: [Vec2; 2] = [vec2(480.0, 440.0), vec2(50.0, 70.0)];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Place {
    pub backdrop: [u32; 2],
    pub rim: u32,
    wide: Road,
    square: Road,
    #[serde(rename = "toy")]
    pub toys: Vec<Toy>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Road {
    cell: f32,
    /// The centre of each of the stop's own cells.
    road: Vec<[f32; 2]>,
}

/// How a place lies on its map.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Painting {
    pub ground: Sprite,
    pub rect: Rect,
    /// Cells take these in turn.
    pub stones: [Sprite; 2],
}

impl Place {
    /// Each is read when it is first wanted.
    pub fn named(name: &str) -> &'static Self {
        static PLACES: OnceLock<BTreeMap<&str, (&str, OnceLock<Place>)>> = OnceLock::new();
        let places = PLACES
            .get_or_init(|| FILES.iter().map(|&(name, text)| (name, (text, OnceLock::new()))).collect());
        let (text, place) = places.get(name).unwrap_or(&places["great-wall"]);
        place.get_or_init(|| toml::from_str(text).expect("the tests draw every place"))
    }

    pub fn colours(&self) -> ([Rgb; 2], Rgb) {
        (self.backdrop.map(Rgb), Rgb(self.rim))
    }
}

/// In whichever picture has the larger cells in that room.
pub(super) fn map(stop: Stop, count: Step, room: Rect) -> BoardMap {
    let place = Place::named(stop.word());
    let scale_of = |[safe, _]: [Vec2; 2]| (room.size() / safe).min_elem();
    let is_wide = place.wide.cell * scale_of(WIDE) > place.square.cell * scale_of(SQUARE);
    let (road, sizes, shape) =
        if is_wide { (&place.wide, WIDE, "wide") } else { (&place.square, SQUARE, "square") };
    let ([safe, bleed], scale) = (sizes, scale_of(sizes));
    let onto = TSTransform::new(room.center().to_vec2() - safe / 2.0 * scale, scale);
    let rect = onto * Rect::from_min_size(Pos2::ZERO, safe).expand2(bleed);

    let ribbon: Vec<Pos2> = road.road.iter().map(|&point| onto * Pos2::from(point)).collect();
    let pitch = (ribbon.len() - 1) as f32 / f32::from(count - 1);
    let centre_of = |step: Step| {
        let along = f32::from(step) * pitch;
        ribbon[along as usize].lerp(ribbon[(along as usize + 1).min(ribbon.len() - 1)], along.fract())
    };
    let gaps = (1..count).map(|step| centre_of(step).distance(centre_of(step - 1)));
    let cell = gaps.fold(road.cell * scale, f32::min);
    let round = |centre: Pos2| {
        let outline =
            (0..12_u8).map(|point| centre + Vec2::angled(TAU * f32::from(point) / 12.0) * cell * 0.4);
        Cell { centre, outline: outline.collect(), owner: None }
    };
    let cells = (0..count).map(centre_of).map(round).collect();
    let sprite = |part: &str| Sprite::of_file(&format!("{stop}-{part}")).unwrap_or(Sprite::CLOUD);
    let toy = |toy: &'static Toy| {
        let [x, y, size] = if is_wide { toy.wide } else { toy.square }?;
        Some(PlacedToy { toy, centre: onto * pos2(x, y), size: size * scale })
    };
    BoardMap {
        painting: Some(Painting { ground: sprite(shape), rect, stones: ["stone-1", "stone-2"].map(sprite) }),
        toys: place.toys.iter().filter_map(toy).collect(),
        ..BoardMap::on_one_route(Form::Place(stop), rect.intersect(room), cell, cells, ribbon)
    }
}
