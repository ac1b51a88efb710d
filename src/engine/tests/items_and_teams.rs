//! Gifts, safe cells and partners.

use super::table;
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::rules::Item;

#[test]
fn a_remote_control_die_chooses_one_roll() {
    let game = table("party").play("6 1");
    assert_eq!(game.legal(), "1 2 3 4 5 6 use1 use2 use3 use4 use5 use6");
    let game = game.play("use4");
    assert_eq!((game.of(Red), game.position.item(Red)), (vec![10], None));
}

#[test]
fn an_unused_item_is_kept_until_a_new_gift_replaces_it() {
    assert_eq!(table("party").play("6 1 4").position.item(Red), Some(Item::Remote));
    assert_eq!(table("party").play("3 1 3").position.item(Red), Some(Item::Remote));
}

#[test]
fn a_remote_control_die_cannot_win_another() {
    let game = table("party").play("6 6 use6");
    assert_eq!((game.steps(), game.position.item(Red)), (vec![6, 0], None));
}

#[test]
fn a_shield_stops_one_capture() {
    let game = table("party").play("3").with("r1=10 g1=9").play("1");
    assert_eq!((game.steps(), game.position.item(Red)), (vec![10, 10], None));
    assert_eq!(game.play("1 1").steps(), [0, 11]);
}

#[test]
fn a_shield_stops_a_cannon_and_a_swap() {
    assert_eq!(table("party").play("3").with("g1=53").play("1").steps(), [3, 54]);
    assert_eq!(table("party").play("3").with("g1=34").play("1 swap").steps(), [3, 35]);
}

#[test]
fn nothing_on_a_safe_cell_is_captured_or_targeted() {
    assert_eq!(table("party").with("r1=11 g1=12").play("1").steps(), [12, 12]);
    let game = table("party").with("r1=34 g1=92").play("1");
    assert_eq!((game.steps(), game.turn()), (vec![35, 92], Green));
}

#[test]
fn partners_never_capture_block_or_target_each_other() {
    assert_eq!(table("free 4 teams=on").with("r1=12 y1=13").play("1").of(Yellow), [13]);
    assert_eq!(table("free 4 teams=on").with("r1=39 y1=60 g1=5 b1=6").play("1").legal(), "b1 g1");
    let classic = || table("classic teams=on stacks=block");
    assert_eq!(classic().with("r1=27 b1=2 b2=2").play("2").of(Red)[0], 29);
    let flown = classic().with("r1=17 b1=53 b2=53").play("1");
    assert_eq!((flown.of(Red)[0], flown.of(Blue)[0]), (34, 53));
}

#[test]
fn one_who_has_finished_moves_the_partner_and_they_win_together() {
    let game = table("free 4 teams=on").with("r1=98 y1=91").play("1");
    assert!(game.winners().is_empty());
    let game = game.play("1 1 1 5").with("y1=97").up(Red).play("2");
    assert_eq!(game.winners(), [Red, Yellow]);
    assert_eq!(game.position.standings(&game.rules), [(1, Red), (1, Yellow), (2, Green), (2, Blue)]);
}
