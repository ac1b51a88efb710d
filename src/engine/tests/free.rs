//! The road games.

use super::table;
use crate::rules::Colour::{Green, Red, Yellow};

#[test]
fn only_two_four_and_six_take_off_and_go_no_further_than_the_start() {
    for (roll, step) in [("1", -1), ("2", 0), ("3", -1), ("4", 0), ("5", -1), ("6", 0)] {
        assert_eq!(table("free").play(roll).steps(), [step, -1]);
    }
    assert_eq!(table("free").play("1 3").turn(), Red);
}

#[test]
fn only_a_six_that_launches_rolls_again() {
    assert_eq!(table("free").play("6").turn(), Red);
    assert_eq!(table("free").play("4").turn(), Green);
    assert_eq!(table("free").play("6 6").turn(), Green);
}

#[test]
fn a_banana_goes_back_six_and_a_warp_forward_six() {
    assert_eq!(table("free").with("r1=24").play("3").of(Red), [21]);
    assert_eq!(table("free").with("r1=24").play("1").of(Red), [31]);
}

#[test]
fn a_trap_costs_exactly_one_turn() {
    let game = table("free").play("6 3 2");
    assert_eq!((game.steps(), game.turn()), (vec![3, 0], Green));
    assert_eq!(game.play("1").turn(), Red);
}

#[test]
fn two_trapped_players_are_each_passed_over_once() {
    let game = table("free").with("r1=19 g1=34").play("1 1");
    assert_eq!(game.turn(), Red);
    assert_eq!(game.play("1").turn(), Green);
}

#[test]
fn a_star_rolls_again() {
    assert_eq!(table("free").play("2 2 5").turn(), Red);
    assert_eq!(table("free").play("2 2 5 1 6").steps(), [0, 6]);
}

#[test]
fn a_swap_is_a_choice_and_fires_nothing_afterwards() {
    assert_eq!(table("free").play("2 2 6 4").legal(), "swap stay");
    assert_eq!(table("free").play("2 2 6 4 swap").steps(), [4, 6]);
    assert_eq!(table("free").play("2 2 6 4 stay").steps(), [6, 4]);
    assert_eq!(table("free").with("r1=3 g1=7").play("1 swap").steps(), [7, 4]);
}

#[test]
fn a_tile_with_no_target_asks_nothing() {
    for start in ["r1=3", "r1=10", "r1=39"] {
        assert_eq!(table("free").with(start).play("1").turn(), Green);
    }
}

#[test]
fn a_pistol_pushes_three_but_never_below_the_start_and_fires_no_tile() {
    assert_eq!(table("free").with("r1=10 g1=30").play("1").steps(), [11, 27]);
    assert_eq!(table("free").with("r1=10 g1=2").play("1").steps(), [11, 0]);
    assert_eq!(table("free").with("r1=10 g1=14").play("1").steps(), [11, 11]);
}

#[test]
fn a_cannon_sends_its_target_home_even_from_the_start() {
    assert_eq!(table("free").with("r1=39 g1=97").play("1").steps(), [40, -1]);
    assert_eq!(table("free").with("r1=76 g1=0").play("1").steps(), [77, -1]);
}

#[test]
fn several_targets_must_be_chosen_from() {
    let game = table("free 3").with("r1=39 g1=5 y1=60").play("1");
    assert_eq!(game.legal(), "y1 g1");
    assert_eq!(game.play("y1").of(Yellow), [-1]);
}

#[test]
fn landing_on_the_opponent_sends_it_back_to_the_start_but_passing_does_not() {
    assert_eq!(table("free").play("2 2 2 2").steps(), [0, 2]);
    assert_eq!(table("free").with("r1=12 g1=13").play("2").steps(), [14, 13]);
    assert_eq!(table("free").play("2 2").steps(), [0, 0]);
}

#[test]
fn a_tile_captures_where_it_lands_the_piece() {
    assert_eq!(table("free").with("r1=9 g1=16").play("1").steps(), [16, 0]);
}

#[test]
fn tiles_chain_and_each_kind_fires_once() {
    // The warp at 65 lands on the star at 71; the banana at 96 on the trap at 90.
    assert_eq!(table("free").with("r1=64").play("1").turn(), Red);
    assert_eq!(table("free").with("r1=95").play("1 1").turn(), Green);
    assert_eq!(table("classic").with("r1=1").play("1").of(Red)[0], 6);
}

#[test]
fn reaching_or_passing_the_goal_wins() {
    for roll in ["2", "6"] {
        let game = table("free").with("r1=97").play(roll);
        assert_eq!((game.of(Red), game.winners(), game.legal()), (vec![99], vec![Red], String::new()));
    }
}

#[test]
fn the_wheel_bombs_or_swaps() {
    assert_eq!(table("lucky").play("4 6").legal(), "swap bomb");
    assert_eq!(table("lucky").play("4 6 bomb").steps(), [0, 6]);
}

#[test]
fn in_lucky_a_capture_fires_no_tile_and_a_tile_ends_the_move() {
    assert_eq!(table("lucky").with("r1=19 g1=20").play("1").steps(), [20, 14]);
    assert_eq!(table("lucky").with("r1=44 g1=55").play("1").steps(), [55, 55]);
}

#[test]
fn a_portal_goes_to_its_step() {
    assert_eq!(table("sprint 2").with("r1=18").play("1").of(Red), [28, -1]);
}

#[test]
fn behind_the_winner_finished_pieces_count_before_steps() {
    let game = table("sprint 3").with("r1=39 r2=38 g1=36 g2=37 y1=39").play("1");
    assert_eq!(game.position.standings(&game.rules), [(1, Red), (2, Yellow), (3, Green)]);
}
