//! The loop and the printed board, for every colour.

use super::{Table, table};
use crate::rules::Colour::{self, Blue, Red, Yellow};
use crate::rules::Step;

fn next(colour: Colour) -> Colour {
    Colour::FOUR[(colour.index() + 1) % 4]
}

/// `colour` is up with its first piece on `own`; `others` are first, second… pieces of `other`.
fn facing(spec: &str, colour: Colour, own: Step, other: Colour, others: &[Step]) -> Table {
    let theirs = others.iter().zip(1..).map(|(step, number)| format!(" {}{number}={step}", other.initial()));
    table(spec).up(colour).with(&format!("{}1={own}{}", colour.initial(), theirs.collect::<String>()))
}

#[test]
fn worked_examples_end_as_written() {
    assert_eq!(table("ring").play("6 4").of(Red)[0], 8);
    let ring = table("ring").play("6 6 r1 6");
    assert_eq!((ring.of(Red)[0], ring.turn()), (6, Yellow));
    assert_eq!(table("classic").play("6 6 r1").of(Red)[0], 10);
    assert_eq!(table("classic").play("6 6 r1 6").of(Red), [-1; 4]);
}

#[test]
fn a_jump_and_a_flight_capture_at_every_touch_down() {
    for colour in Colour::FOUR {
        for (start, touch_downs) in [(13, [14, 18, 30]), (17, [18, 30, 34])] {
            // The next colour's steps are 13 behind on the same cells.
            let game =
                facing("classic", colour, start, next(colour), &touch_downs.map(|step| step - 13)).play("1");
            assert_eq!(
                (game.of(colour)[0], game.of(next(colour))),
                (touch_downs[2], vec![-1; 4]),
                "{colour} from {start}"
            );
        }
    }
}

#[test]
fn a_flight_sends_home_the_opposite_colour_on_step_53_whatever_capture_is() {
    for colour in Colour::FOUR {
        let game = facing("classic capture=back", colour, 17, colour.opposite(), &[53, 53, 52, 54]).play("1");
        assert_eq!(game.of(colour.opposite()), [-1, -1, 52, 54]);
        assert_eq!(facing("classic", colour, 17, next(colour), &[53]).play("1").of(next(colour))[0], 53);
    }
}

#[test]
fn a_piece_entering_its_column_leaves_ring_pieces_alone() {
    for colour in Colour::FOUR {
        for roll in 1..=4 {
            let game = facing("classic", colour, 50, next(colour), &[38, 39, 40, 41]).play(&roll.to_string());
            assert_eq!((game.of(colour)[0], game.of(next(colour))), (50 + roll, vec![38, 39, 40, 41]));
        }
    }
}

#[test]
fn the_last_piece_overshoots_as_finish_says() {
    for colour in Colour::FOUR {
        for (finish, end, wins) in [("pass", 56, true), ("bounce", 53, false), ("exact", 54, false)] {
            let game =
                facing(&format!("classic finish={finish}"), colour, 54, colour, &[54, 56, 56, 56]).play("5");
            assert_eq!((game.of(colour)[0], game.winners() == [colour]), (end, wins), "{colour} {finish}");
        }
    }
}

#[test]
fn on_the_loop_a_launch_captures_and_only_a_colours_own_jump_fires() {
    assert_eq!(table("ring").with("y1=39").play("6").of(Yellow)[0], -1);
    assert_eq!(table("ring").with("r1=16").play("1").of(Red)[0], 17);
}

#[test]
fn twins_are_offered_once() {
    assert_eq!(table("classic").with("r2=7 r3=7").play("6").legal(), "r1 r2");
}

#[test]
fn a_stack_turns_a_roll_back_and_takes_whoever_lands_on_it_home() {
    let blocked = || facing("classic stacks=block", Red, 19, Yellow, &[8, 8]);
    assert_eq!(blocked().play("3").of(Red)[0], 20);
    let crash = blocked().play("2");
    assert_eq!((crash.of(Red)[0], crash.of(Yellow)), (-1, vec![-1; 4]));
}

#[test]
fn a_stack_under_a_flight_bars_it() {
    let game = facing("classic stacks=block", Red, 17, Blue, &[53, 53]).play("1");
    assert_eq!((game.of(Red)[0], game.of(Blue)[0]), (18, 53));
}

/// With an umbrella on steps 20 and 53, and a shield's gift on step 21.
fn painted(name: &str) -> Table {
    let board = crate::rules::builtin(name).unwrap().to_file()
        + "[[tile]]\nname = 'u'\neffect = 'safe'\n"
        + if name == "classic" { "steps = [20, 53]\n" } else { "steps = [20]\n" }
        + "[[tile]]\nname = 'g'\neffect = 'gift'\nitem = 'shield'\nsteps = [21]\n";
    let rules = crate::Rules::standard(&crate::rules::Board::parse(&board).unwrap());
    Table { position: crate::Position::opening(&rules), rules }
}

#[test]
fn a_painted_step_acts_for_its_own_colour_alone() {
    for name in ["ring", "classic"] {
        // Red's 20 is yellow's 7, and yellow's 20 is red's 33.
        assert_eq!(painted(name).with("r1=20 y1=6").up(Yellow).play("1").of(Red)[0], 20);
        assert_eq!(painted(name).with("r1=33 y1=19").up(Yellow).play("1").of(Red)[0], -1);
        assert_eq!(painted(name).with("r1=19 y1=7").play("1").of(Yellow)[0], -1);
        assert_eq!(painted(name).with("r1=20").play("1").position.item(Red), Some(crate::Item::Shield));
        assert_eq!(painted(name).with("y1=7").up(Yellow).play("1").position.item(Yellow), None);
    }
    assert_eq!(painted("classic").with("r1=17 b1=53").play("1").of(Blue)[0], 53);
}
