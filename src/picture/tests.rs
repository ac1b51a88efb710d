use super::connector::{Connector, ConnectorKind};
use super::*;
use crate::ai::Random;
use crate::engine::{Event, Position, VisibleState};
use crate::rules::Colour::{self, Blue, Green, Red, Yellow};
use crate::rules::{Board, Draft, LookName, ROAD_CELLS, Shape, builtin, builtins};
use crate::testing::{boards, random_game, road, with_random_house_rules};
use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rand::SeedableRng;

/// The board's room in the window as it first opens.
const ROOM: Rect = Rect { min: Pos2::ZERO, max: pos2(928.0, 418.0) };

fn map_of(shape: Shape) -> BoardMap {
    BoardMap::new(Form::of(&Draft { shape, ..Draft::blank(Default::default(), 20) }), shape, ROOM)
}

#[test]
fn every_road_is_one_unbroken_line_within_thirty_by_thirteen() {
    for count in ROAD_CELLS {
        let grid = RoadGrid::new(count);
        let cells: Vec<_> = (0..count).map(|step| grid.cell(step)).collect();
        assert!(grid.columns <= 30 && grid.rows <= 13, "{count}");
        assert!(cells.iter().all(|(x, y)| (0..grid.columns).contains(x) && (0..grid.rows).contains(y)));
        assert!(
            cells.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1)
        );
    }
}

#[test]
fn the_journey_lies_on_its_grid_and_its_fields_hide_no_cell() {
    let map = BoardMap::new(Form::Journey, Shape::Road { cells: 100 }, ROOM);
    for (step, column, row) in
        [(0, 0.0, 0.0), (28, 28.0, 0.0), (30, 29.0, 1.0), (50, 14.0, 6.0), (99, 29.0, 12.0)]
    {
        assert!(map.centre(Red, step).distance(pos2(29.0, 29.0) + vec2(column, row) * 30.0) < 0.1, "{step}");
    }
    assert_eq!((map.cell, map.plane_size()), (30.0, 45.0));
    assert!((0..100).all(|step| map.fields.iter().all(|field| !field.intersects(map.target(Red, step)))));
}

#[test]
fn a_wound_road_has_large_cells_that_stay_apart_and_on_the_board() {
    for cells in ROAD_CELLS {
        for room in [ROOM, Rect::from_min_size(Pos2::ZERO, vec2(400.0, 520.0))] {
            let map = BoardMap::new(Form::Wound, Shape::Road { cells }, room);
            assert!(room != ROOM || cells > 100 || map.cell >= 48.0, "{cells} cells of {}", map.cell);
            for (index, cell) in map.cells.iter().enumerate() {
                assert!(cell.outline.iter().all(|&point| room.contains(point)), "{cells}");
                let nearest = map.cells[..index].iter().map(|other| other.centre.distance(cell.centre));
                assert!(nearest.fold(f32::MAX, f32::min) > map.cell * 0.85, "{cells}");
            }
        }
    }
}

#[test]
fn pieces_meet_exactly_where_they_are_drawn_on_one_cell() {
    for shape in [Shape::Loop, Shape::Cross] {
        let map = map_of(shape);
        for (mover, other) in Colour::FOUR.into_iter().flat_map(|one| Colour::FOUR.map(|other| (one, other)))
        {
            for step in (0..shape.goal()).filter(|_| mover != other) {
                let drawn =
                    (0..shape.goal()).find(|&theirs| map.centre(other, theirs) == map.centre(mover, step));
                assert_eq!(shape.same_cell(mover, step, other), drawn, "{shape:?} {mover} {step} {other}");
            }
        }
    }
}

#[test]
fn the_classic_board_is_the_printed_one() {
    let map = map_of(Shape::Cross);
    let hangar = map.hangars.unwrap()[0];
    let in_units = |point: Pos2| ((point - hangar.min) / map.cell * 2.0).round() / 2.0;
    let outline = |colour, step| -> Vec<_> {
        map.cell_of(colour, step).outline.iter().map(|&point| <(f32, f32)>::from(in_units(point))).collect()
    };
    assert_eq!(in_units(hangar.max), vec2(4.0, 4.0));
    assert_eq!(outline(Red, 0), [(0.0, 4.0), (2.0, 4.0), (0.0, 6.0)]);
    assert_eq!(outline(Red, 18), [(13.0, 4.0), (13.0, 6.0), (11.0, 6.0)]);
    assert_eq!(outline(Yellow, 56), [(10.0, 7.0), (8.5, 8.5), (7.0, 7.0)]);
    assert_eq!(
        [(Red, 50), (Blue, 53)].map(|(colour, step)| in_units(map.centre(colour, step))),
        [vec2(1.0, 8.5), vec2(12.5, 8.5)]
    );
    assert_eq!(
        [1, 2, 3, 4, 18, 30, 50].map(|step| map.cell_of(Red, step).owner.unwrap()),
        [Green, Red, Yellow, Blue, Red, Red, Red]
    );
    let airway = Connector::all(&map, builtin("classic").unwrap())[0];
    assert!(airway.at(0.5).distance(map.centre(Blue, 53)) < map.cell * 0.2);
}

#[test]
fn each_built_in_game_has_its_own_look_which_its_file_does_not_name() {
    for (index, (name, board)) in builtins().iter().enumerate() {
        assert!(builtins()[..index].iter().all(|(_, other)| Look::of(other) != Look::of(board)), "{name}");
        assert!(board.to_file().contains("format = 1") && !board.to_file().contains("look"));
    }
    let named = Board::parse("format = 1\nname = 'x'\ncells = 20\nlook = 'Space'").unwrap();
    assert_eq!(Look::of(&Board::parse(&named.to_file()).unwrap()), Look::named(LookName::Space));
}

#[test]
fn a_tile_that_leads_to_a_fixed_cell_is_joined_to_it() {
    let tiles = [
        ("'go-to'\nto = 20\npicture = 'jump'", "5, 30"),
        ("'go-to'\nto = 9", "2"),
        ("'move'\namount = 2", "7"),
    ];
    let board = road(40, "", &tiles).board;
    let map = map_of(board.shape);
    let connectors: Vec<_> =
        Connector::all(&map, &board).iter().map(|connector| (connector.kind, connector.to)).collect();
    let expected = [(ConnectorKind::Ladder, 20), (ConnectorKind::Slide, 20), (ConnectorKind::Trail, 9)];
    assert_eq!(connectors, expected.map(|(kind, step)| (kind, map.centre(Red, step))));
}

#[test]
fn arrows_on_tiles_turn_with_the_road() {
    let map = BoardMap::new(Form::Journey, Shape::Road { cells: 100 }, ROOM);
    let landmarks = map.landmarks(builtin("free").unwrap());
    let facing = |step| landmarks.iter().find(|landmark| landmark.step == step).unwrap().facing.round();
    assert_eq!([10, 33].map(facing), [Vec2::RIGHT, Vec2::DOWN]);
    assert_eq!(map.tile_landmark(Red, 50, crate::rules::Picture::Warp).facing.round(), Vec2::LEFT);
}

#[test]
fn no_piece_jumps_as_an_event_begins_plays_or_ends() {
    let mut random = Random::seed_from_u64(2);
    let aprons = [Rect::from_min_size(pos2(20.0, -90.0), Vec2::splat(60.0)); 4];
    for board in boards().iter().cycle().take(21) {
        let game = random_game(with_random_house_rules(board, 4, &mut random), 300, &mut random);
        let map = map_of(board.shape);
        let placer = Placer { map: &map, rules: game.rules(), aprons: &aprons };
        let mut visible = VisibleState::of(&Position::opening(game.rules()));
        for event in game.log().iter().filter_map(|record| record.event()) {
            let before = visible;
            visible.follow(event);
            for piece in game.rules().pieces() {
                let poses =
                    (0..=60).map_while(|frame| placer.moving(&before, event, frame as f32 / 60.0, piece));
                let mut places: Vec<Pos2> = poses.map(Pose::centre).collect();
                let is_retiring = placer.is_retired(visible.step(piece));
                if places.is_empty() || (is_retiring && !matches!(event, Event::Finished { .. })) {
                    continue;
                }
                assert!(places[60].distance(placer.resting(&visible, piece).ground) < 0.5, "{event:?}");
                places.insert(0, if is_retiring { places[0] } else { placer.resting(&before, piece).ground });
                assert!(places[0].distance(places[1]) < 0.5, "{event:?}");
                assert!(places.windows(2).all(|pair| pair[0].distance(pair[1]) < 120.0), "{event:?}");
            }
        }
    }
}

#[test]
fn every_plane_on_a_crowded_cell_is_seen_and_a_lone_one_hides_no_neighbour() {
    let aprons = [Rect::from_min_size(pos2(20.0, -90.0), Vec2::splat(60.0)); 4];
    let mut random = Random::seed_from_u64(3);
    for (spec, form) in [
        ("classic 4", Form::Cross),
        ("ring 4", Form::Ring),
        ("free 4 pieces=2", Form::Journey),
        ("lucky 4 pieces=4", Form::Wound),
    ] {
        let rules = crate::testing::rules(&format!("{spec} capture=none"));
        let (map, game) =
            (BoardMap::new(form, rules.board.shape, ROOM), random_game(rules, 400, &mut random));
        let placer = Placer { map: &map, rules: game.rules(), aprons: &aprons };
        assert!(map.resting_size() <= 1.1 * map.cell);
        let mut most = 0;
        for visible in (0..game.plays().len()).map(|moment| VisibleState::of(&game.position_at(moment))) {
            for piece in game.rules().pieces() {
                let (crowd, own) = (placer.crowd(&visible, piece), placer.resting(&visible, piece));
                most = most.max(crowd.len());
                // Only a throng makes piles, and then each colour still has its own.
                for &other in crowd.iter().filter(|&&it| it != piece && crowd.len() <= 6) {
                    assert!(
                        own.ground.distance(placer.resting(&visible, other).ground) > own.size * 0.98,
                        "{spec}"
                    );
                    assert!(own.size > map.cell * 0.35 && map.frame.contains(own.ground), "{spec}");
                }
            }
        }
        assert!(most >= 3, "{spec}");
    }
}

#[test]
fn a_card_shows_who_is_hurt() {
    let game = crate::testing::play("lucky head-start=red:5,green:3", "1");
    let offers = crate::Narrator::new(crate::Language::English, &game).offers(&game.position());
    let results = offers
        .iter()
        .map(|it| signs::of_choice(game.rules(), &game.position(), it.action, &it.moves, &it.events).result);
    let hurt = |colour| Sign::Pilot(colour, Mood::Startled);
    assert_eq!(
        results.collect::<Vec<_>>(),
        [[hurt(Red), Sign::Cells(-3)], [hurt(Green), Sign::RivalLoses(3)]]
    );
}
