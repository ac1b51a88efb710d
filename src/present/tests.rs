use super::*;
use crate::ai::Random;
use crate::picture::{BoardMap, Form, Rgb, Sprite};
use crate::rules::Picture;
use crate::testing::{boards, play, random_game, with_random_house_rules};
use emath::{Pos2, Rect, vec2};
use rand::SeedableRng;

/// Gives `look` eleven instants of each beat in the game.
fn film(game: &Game, mut look: impl FnMut(Presenter<'_>)) {
    let (board, room) = (&game.rules().board, Rect::from_min_size(Pos2::ZERO, vec2(800.0, 600.0)));
    let (map, aprons) = (BoardMap::new(Form::of(board), board.shape, room), [room.shrink(280.0); 4]);
    for (start, _) in Timeline::at(game, 0).beats_to_come(game) {
        for tenth in 0..=10_u8 {
            look(Presenter {
                game,
                view: None,
                timeline: &start.part_way(f32::from(tenth) / 10.0),
                faces: Faces::default(),
                language: Language::Chinese,
                placer: Placer { map: &map, rules: game.rules(), aprons: &aprons },
                look: Look::of(board),
                reduced_motion: false,
            });
        }
    }
}

#[test]
fn every_instant_of_any_game_can_be_drawn_and_nothing_moves_with_reduced_motion() {
    let mut random = Random::seed_from_u64(8);
    for (board, players) in boards().iter().zip([2, 3, 4].into_iter().cycle()) {
        let game = random_game(with_random_house_rules(board, players, &mut random), 60, &mut random);
        film(&game, |presenter| {
            let Motion { planes, under, over } = presenter.motion();
            assert!(planes.iter().all(|plane| plane.pose.centre().is_finite() && plane.pose.size > 0.0));
            let marks = format!("{under:?} {over:?}");
            assert!(!marks.contains("NaN") && !marks.contains("inf"), "{marks}");
            let still = Presenter { reduced_motion: true, ..presenter }.motion();
            assert!(
                still.over.is_empty()
                    && still.under.is_empty()
                    && still.planes.iter().all(|it| !it.is_moving)
            );
        });
    }
}

#[test]
fn a_water_pistol_squirts_and_fires_no_ball() {
    let mut marks = Vec::new();
    film(&play("free head-start=red:10,green:20", "1"), |presenter| marks.extend(presenter.motion().over));
    let shows =
        |wanted: Sprite| marks.iter().any(|mark| matches!(mark, Mark::Picture(it) if it.sprite == wanted));
    assert!(shows(Sprite::tile(Picture::Pistol)) && shows(Sprite::SPLASH) && !shows(Sprite::BALL));
    assert!(marks.iter().any(|mark| matches!(mark, Mark::Line { colour: Rgb::WATER, .. })));
}

#[test]
fn a_roll_is_no_news_until_the_die_stops_nor_a_flight_until_it_lands() {
    let mut seen = Vec::new();
    film(&play("free head-start=red:30", "1"), |presenter| {
        let scene = presenter.scene();
        seen.push((scene.die.throw.is_some(), scene.told, scene.news.is_some(), scene.players[0].cell));
    });
    seen.dedup();
    assert_eq!(seen[..2], [(true, 0, false, Some(31)), (false, 2, false, Some(31))]);
}

/// So that no screen can come to show an event in a way of its own.
#[test]
fn no_front_end_looks_inside_an_event() {
    for folder in ["ui", "web", "cli", "audio"] {
        let code = crate::testing::sources(folder);
        let imports = code.split(';').filter(|statement| statement.contains("use crate::"));
        for import in imports.filter(|import| !import.contains("egui")) {
            let mut names =
                import.rsplit("use crate::").next().unwrap().split(|c: char| !c.is_alphanumeric());
            assert!(!names.any(|name| ["Event", "Cause", "Outcome"].contains(&name)), "{folder}: {import}");
        }
        assert!(!code.contains("engine::Event") && !code.contains("crate::Event"), "{folder}");
    }
}
