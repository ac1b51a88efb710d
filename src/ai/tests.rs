use super::*;
use crate::rules::Colour::{Green, Red};
use crate::rules::{Board, Colour, Draft, Label, builtins};
use crate::testing::{action, play, random_game, road, rules};
use rand::SeedableRng;

fn decision(computer: Strategy<'_>, spec: &str, places: &[(&str, i16)], actions: &str) -> String {
    let rules = rules(spec);
    let mut position = Position::opening(&rules);
    for &(piece, step) in places {
        let Action::Piece(piece) = action(piece) else { unreachable!() };
        position.put(piece, step);
    }
    actions.split(' ').for_each(|word| position.apply(&rules, action(word)).unwrap());
    computer.decide(&rules, &position, &mut Random::seed_from_u64(0)).to_string()
}

#[test]
fn the_opening_chances_are_exact() {
    for (game, chance) in [("free", 0.501_549_3), ("lucky", 0.500_953_9)] {
        let (rules, odds) = (rules(game), Odds::new(&rules(game)));
        assert!(
            odds.precision() == Precision::Exact
                && (odds.chances(&Position::opening(&rules))[Red] - chance).abs() < 5e-8
        );
    }
}

#[test]
fn in_a_solved_game_luck_and_mistakes_add_up_to_the_result() {
    let mut random = Random::seed_from_u64(2);
    for rules in ["free", "lucky", "party", "classic 2 pieces=1"].map(rules) {
        let (odds, other) = (Odds::new(&rules), rules.after(Red));
        let mut costs = 0.0;
        for _ in 0..20 {
            let game = random_game(rules.clone(), usize::MAX, &mut random);
            let review = Review::of(&game, &odds, &Progress::default()).unwrap();
            let explained = review.luck(Red) - review.cost(Red) - review.luck(other) + review.cost(other);
            let result = f64::from(game.position().has_won(&rules, Red));
            assert!(
                review.precision == Precision::Exact
                    && (explained - (result - review.chances[0][Red])).abs() < 1e-9
            );
            costs += review.cost(Red);
        }
        assert_eq!(costs > 0.0, rules.board.shape.is_road());
    }
}

#[test]
fn declining_a_good_swap_is_a_mistake() {
    let game = play("free", "2 2 6 1 6 1 6 2 stay");
    let review = Review::of(&game, &Odds::new(game.rules()), &Progress::default()).unwrap();
    let mistakes: Vec<_> = review.mistakes(Green).map(|mistake| (mistake.moment, mistake.best)).collect();
    assert_eq!(mistakes, [(9, Some(Decision::Act(Action::Swap)))]);
}

#[test]
fn normal_follows_its_scores() {
    let normal = |places: &[_], roll| decision(Strategy::Normal, "classic", places, roll);
    assert_eq!(normal(&[("r1", 19), ("y1", 12)], "6"), "r2", "a launch before a capture");
    assert_eq!(normal(&[("r1", 19), ("r2", 55), ("y1", 7)], "1"), "r1", "a capture before a finish");
    assert_eq!(normal(&[("r1", 5), ("r2", 55)], "1"), "r2", "a finish before a jump");
    assert_eq!(normal(&[("r1", 5), ("r2", 40)], "1"), "r1", "a jump before a plain move");
    assert_eq!(normal(&[("r1", 3), ("r2", 52)], "1"), "r1", "anything before dawdling");
    assert_eq!(normal(&[("r1", 3), ("r2", 40)], "1"), "r2", "the piece in front");
}

#[test]
fn normal_takes_the_biggest_lead_at_a_tile() {
    let normal = |places: &[_], actions| decision(Strategy::Normal, "free 3", places, actions);
    assert_eq!(normal(&[("r1", 54), ("g1", 9), ("y1", 30)], "1"), "stay");
    assert_eq!(normal(&[("r1", 54), ("g1", 9), ("y1", 80)], "1"), "swap");
    assert_eq!(normal(&[("r1", 54), ("g1", 91), ("y1", 80)], "1 swap"), "g1");
}

#[test]
fn easy_captures_first_and_then_takes_a_forward_tile() {
    assert_eq!(decision(Strategy::Easy, "classic", &[("r1", 5), ("r2", 19), ("y1", 7)], "1"), "r2");
    assert_eq!(decision(Strategy::Easy, "classic", &[("r1", 3), ("r2", 5), ("r3", 7)], "1"), "r2");
}

/// The expert's share against `normal` players, and the worst tenth of its forecasts.
fn trial(rules: &Rules, games: u64) -> (f64, f64) {
    let odds = Odds::new(rules);
    let mut entries = vec![Strategy::Normal; rules.colours().len()];
    entries[0] = Strategy::Expert(&odds);
    let share = simulate(rules, &entries, games, 1, None, |_| {}).wins[0] as f64 / games as f64;
    entries.fill(Strategy::Expert(&odds));
    let tenths = simulate(rules, &entries, games, 2, Some(&odds), |_| {}).tenths;
    (share, tenths.iter().map(|tenth| (tenth.predicted() - tenth.observed()).abs()).fold(0.0, f64::max))
}

#[test]
fn the_shipped_weights_beat_normal_and_forecast_well() {
    for (spec, least) in [("classic 2", 0.66), ("classic 3", 0.48), ("classic 4", 0.40)] {
        let (share, error) = trial(&rules(spec), 3000);
        assert!(share >= least && error < 0.03, "{spec}: {share} {error}");
    }
}

#[test]
fn an_expert_learns_items_and_teams_on_the_spot() {
    let (share, error) = trial(&rules("party 4 teams=on"), 4000);
    assert!(share > 0.52 && error < 0.03, "{share} {error}");
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let run = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            simulate(
                &rules("party 3"),
                &[Strategy::Random, Strategy::Easy, Strategy::Normal],
                1000,
                4,
                None,
                |_| {},
            )
        })
    };
    assert_eq!(run(1), run(3));
    assert_eq!(run(1).wins.iter().sum::<u64>(), 1000);
}

#[test]
fn party_is_fair_and_takes_sixty_to_ninety_rolls() {
    let results = simulate(&rules("party"), &[Strategy::Normal; 2], 20_000, 1, None, |_| {});
    assert!((60..90).contains(&(results.rolls / 20_000)), "{results:?}");
    assert!(results.wins_by_colour[Colour::Red.index()].abs_diff(10_000) < 400, "{results:?}");
}

#[test]
fn a_wall_is_found_and_blamed_and_hangs_nothing() {
    let walled = road(40, "", &[("'move'\namount = -6", "5, 20, 21, 22, 23, 24, 25")]);
    let balance = Balance::of(&walled);
    assert_eq!((balance.warning, balance.blamed), (Some(Warning::Unfinishable), (20..=25).collect()));
    let odds = Odds::new(&walled);
    assert!(
        odds.precision() == Precision::Estimated
            && odds.chances(&Position::opening(&walled))[Red].is_finite()
    );
    let results = simulate(&walled, &[Strategy::Expert(&odds), Strategy::Normal], 3, 1, None, |_| {});
    assert_eq!((results.unfinished, results.rolls), (3, 3 * MAX_ROLLS));
}

#[test]
fn a_pocket_and_a_long_slog_are_warned_of() {
    let pocket =
        road(60, "", &[("'go-to'\nto = 50", "3"), ("'move'\namount = -6", "20, 21, 22, 23, 24, 25")]);
    assert_eq!(Balance::of(&pocket).warning, Some(Warning::DeadEnd));
    let slog = Balance::of(&road(
        200,
        "",
        &[
            ("'go-to'\nto = 0", "50, 51, 52, 53, 54, 150, 151, 152, 153, 154, 180, 181, 182, 183, 184"),
            ("'move'\namount = -1", "9"),
        ],
    ));
    assert!(
        slog.warning == Some(Warning::VeryLong) && slog.blamed.contains(&52) && !slog.blamed.contains(&9),
        "{:?}",
        slog.blamed
    );
    assert!(
        builtins().iter().all(|(_, board)| Balance::sampled(&Rules::standard(board), 200).warning.is_none())
    );
}

#[test]
fn a_shuffle_is_fair_and_of_the_chosen_length() {
    let blank = |cells| Draft::blank(Label::same("x"), cells).check().unwrap();
    let built_in = ["free", "sprint"].map(|game| rules(game).board);
    for board in [blank(30), blank(200)].iter().chain(&built_in) {
        let dealt: Board = shuffle(&Rules::standard(board), 1).unwrap();
        let balance = Balance::of(&Rules::standard(&dealt));
        assert!(
            dealt.shape == board.shape
                && dealt.kinds != board.kinds
                && balance.warning.is_none()
                && balance.unfairness() <= 0.025
        );
    }
}
