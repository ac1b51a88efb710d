//! The tour's places, their toys, and pictures that are put together.

use super::place::Place;
use super::*;
use crate::ai::Balance;
use crate::rules::{Board, Colour, Draft, Idea, Rules, Shape, Stop};
use crate::text::{Language, say};
use emath::{Pos2, Rect, vec2};

const ROOMS: [[f32; 2]; 4] = [[948.0, 410.0], [400.0, 400.0], [1400.0, 760.0], [660.0, 520.0]];

#[test]
fn every_stop_is_short_kind_and_shows_its_idea_before_a_roll_can_reach_it() {
    for &stop in Stop::ALL {
        let (board, balance) = (stop.board(), Balance::of(&Rules::standard(stop.board())));
        assert!(
            (29..60).contains(&board.shape.goal()) && balance.median <= 60 && balance.warning.is_none(),
            "{stop}"
        );
        assert_eq!(Stop::of(&Board::parse(&board.to_file()).unwrap()), Some(stop));
        assert!(board.kinds.iter().all(|kind| !matches!(kind.effect, crate::rules::Effect::Move(..-2))));
        if let Idea::Tile(tile) = stop.idea() {
            let earlier = Stop::ALL[..stop as usize].iter().flat_map(|it| &it.board().kinds);
            assert!(tile.steps[0] > 6 && earlier.into_iter().all(|it| it.picture != tile.picture), "{stop}");
        }
    }
}

#[test]
fn a_place_has_room_for_every_cell_of_any_short_road_in_any_frame() {
    for (&stop, size) in Stop::ALL.iter().flat_map(|stop| ROOMS.map(|size| (stop, size))) {
        for cells in [20, stop.board().shape.goal() + 1, 60] {
            let board = Draft { shape: Shape::Road { cells }, kinds: Vec::new(), ..stop.board().draft() };
            let map =
                BoardMap::new(Form::of(&board), board.shape, Rect::from_min_size(Pos2::ZERO, size.into()));
            let centres: Vec<Pos2> = map.cells.iter().map(|cell| cell.centre).collect();
            assert!(map.form == Form::Place(stop) && map.toys.len() >= 3 && centres.len() == cells as usize);
            assert!(map.painting.unwrap().ground.name().starts_with(stop.word()));
            for (index, centre) in centres.iter().enumerate() {
                assert!(map.frame.shrink(map.cell / 2.0).contains(*centre), "{stop} {size:?}");
                assert!(
                    centres[..index].iter().all(|it| it.distance(*centre) > map.cell * 0.9),
                    "{stop} {cells}"
                );
            }
        }
    }
    let long = Draft { shape: Shape::Road { cells: 61 }, ..Stop::Bamboo.board().draft() };
    assert_eq!(Form::of(&long), Form::Wound);
}

#[test]
fn every_toy_has_a_name_moves_and_comes_back_to_rest() {
    for toy in
        Stop::ALL.iter().map(|stop| stop.word()).chain(["journey"]).flat_map(|it| &Place::named(it).toys)
    {
        let placed = PlacedToy { toy, centre: Pos2::ZERO, size: 100.0 };
        let seen = |progress: f32| -> Vec<_> {
            let corner = |it: Stamp| {
                (it.centre + emath::Rot2::from_angle(it.angle) * it.stretch * vec2(50.0, 50.0)).round()
            };
            placed.stamps(progress).filter(|it| it.opacity > 0.01).map(|it| (it.sprite, corner(it))).collect()
        };
        assert!(placed.stamps(0.0).count() == toy.parts.len() && seen(0.0) != seen(0.45), "{}", toy.name);
        assert!(
            seen(0.0)
                .iter()
                .zip(seen(1.0))
                .all(|(rest, end)| rest.0 == end.0 && rest.1.distance(end.1) < 2.0),
            "{}",
            toy.name
        );
        assert!(!say!(Language::Chinese, &format!("toy-{}", toy.name)).is_ascii(), "{}", toy.name);
    }
}

#[test]
fn a_costume_is_found_by_its_name_and_no_other_name_is() {
    let photo = Some(Photo::of(b"picture"));
    for (&present, colour) in Present::ALL.iter().zip(Colour::FOUR.into_iter().cycle()) {
        let mut outfit = Outfit::default().with(Present::BowHat).with(present);
        outfit.photo = photo.filter(|_| colour == Colour::Blue);
        let portrait = Face::Person(Pilot::Cat).dressed(outfit, colour, Mood::Glad);
        for sprite in [present.picture(colour), outfit.plane(colour), portrait] {
            assert_eq!(Sprite::named(sprite.name()), Some(sprite));
        }
        assert!(present.picture(colour).svg().contains(present.motif().file().split_once('>').unwrap().1));
        assert!(!say!(Language::Chinese, &format!("present-{present}")).is_ascii());
    }
    for name in [
        "cat with hat-bow with hat-bow",
        "cat in  red",
        "cat IN red",
        "photo-frame of 7 in red",
        "sun with hat-bow",
    ] {
        assert_eq!(Sprite::named(name), None, "{name}");
    }
}
