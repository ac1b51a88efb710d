//! What holds in every game, and the recorded games.

use crate::ai::Random;
use crate::engine::{Action, Position, VisibleState};
use crate::rules::{Colour, HOME, Piece};
use crate::testing::{play, with_random_house_rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IteratorRandom;

fn every_action() -> Vec<Action> {
    let faces = (0..=7).flat_map(|face| [Action::Roll(face), Action::Remote(face)]);
    faces
        .chain(Piece::each(u16::MAX).map(Action::Piece))
        .chain([Action::Swap, Action::Stay, Action::Bomb])
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 25, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_game_keeps_its_invariants(seed: u64) {
        let (mut random, actions) = (Random::seed_from_u64(seed), every_action());
        for (board, players) in crate::testing::boards().iter().flat_map(|board| [2, 3, 4].map(|players| (board, players))) {
            let rules = with_random_house_rules(board, players, &mut random);
            let mut position = Position::opening(&rules);
            let mut visible = VisibleState::of(&position);
            for _ in 0..5000 {
                let legal: Vec<Action> = position.legal(&rules).collect();
                prop_assert_eq!(legal.is_empty(), !position.winners(&rules).is_empty());
                for action in actions.iter().filter(|action| !legal.contains(action)) {
                    let mut tried = position;
                    let accepted = tried.play(&rules, *action, |event| panic!("{event:?}"));
                    prop_assert!(!accepted && tried == position);
                }
                let Some(action) = legal.into_iter().choose(&mut random) else { break };
                let before = position;
                position.apply_with(&rules, action, |event| visible.follow(event)).unwrap();
                prop_assert_eq!(visible, VisibleState::of(&position));
                for piece in rules.pieces() {
                    prop_assert!((rules.home()..=rules.goal()).contains(&position.step(piece)));
                    prop_assert!(before.step(piece) != rules.goal() || position.step(piece) == rules.goal());
                    prop_assert!(before.step(piece) != HOME || position.step(piece) <= 0);
                }
            }
        }
    }
}

#[test]
fn the_recorded_games_end_as_recorded() {
    let records = include_str!("../../../tests/data/games.jsonl");
    assert_eq!(records.lines().count(), 54);
    for line in records.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let changes =
            record["set"].as_object().unwrap().iter().map(|(key, value)| format!(" {key}={}", text(value)));
        let spec = format!("{} {}{}", text(&record["rules"]), record["players"], changes.collect::<String>());
        let game = play(&spec, &text(&record["actions"]));
        assert_eq!(
            game.position().winners(game.rules()),
            [text(&record["winner"]).parse::<Colour>().unwrap()],
            "{spec}"
        );
        for &colour in game.rules().colours() {
            assert_eq!(
                record["pieces"][colour.word()],
                serde_json::json!(game.position().steps(game.rules(), colour)),
                "{spec}"
            );
        }
    }
}
