use super::*;
use crate::game::{Dice, Entry, MAX_ENTRIES};

fn thinking(seconds_each: f64) -> Policy {
    Policy { thinking_time: seconds(seconds_each), ..Policy::default() }
}

#[test]
fn a_computer_moves_once_it_has_thought_and_one_move_a_tick() {
    let mut referee = table(play("lucky", ""), thinking(1.0));
    referee.must(Intent::Reseat(Red, NORMAL));
    referee.must(Intent::Reseat(Green, NORMAL));
    referee.tick(seconds(0.9));
    assert_eq!((referee.actions(), referee.view().next_tick()), (0, Some(seconds(1.0))));
    referee.tick(seconds(60.0));
    assert_eq!((referee.actions(), referee.view().next_tick()), (1, Some(seconds(61.0))));
}

#[test]
fn a_game_at_one_computer_waits_for_animations_and_for_people_who_look_away() {
    for attention in [Attention::Animating, Attention::Away] {
        let mut referee = table(play("free", ""), thinking(1.0));
        referee.must(Intent::Reseat(Red, NORMAL));
        referee.must(Intent::SetAttention(attention));
        referee.tick(seconds(100.0));
        assert_eq!((referee.actions(), referee.view().next_tick()), (0, None));
        referee.must(Intent::SetAttention(Attention::Ready));
        referee.tick(seconds(200.0));
        assert_eq!((referee.actions(), referee.view().next_tick()), (0, Some(seconds(201.0))));
    }
}

#[test]
fn auto_roll_rolls_but_never_chooses() {
    let policy = Policy { auto_roll: true, ..Policy::default() };
    assert_eq!(table(play("free", "2 2"), policy.clone()).actions(), 3);
    for (game, actions) in [("free", "2 2 6 4"), ("party", "6 1")] {
        let referee = table(play(game, actions), policy.clone());
        assert!(referee.view().person_decides() && referee.view().next_tick().is_none());
    }
}

#[test]
fn people_cannot_move_for_a_computer_or_pick_their_roll() {
    let mut referee = table(play("free", ""), Policy::default());
    assert_eq!(referee.refusal(Intent::Play(Decision::Act(action("6")))), ErrorKind::IllegalAction);
    referee.must(Intent::Reseat(Red, NORMAL));
    assert_eq!(referee.refusal(Intent::Play(Decision::Roll)), ErrorKind::OutOfTurn);
    assert!(referee.view().choices().is_empty());
}

#[test]
fn with_a_real_die_people_roll_for_the_computer_and_it_still_chooses() {
    let game = play("free", "2 2 6").continued(Default::default(), Dice::Entered).unwrap();
    let mut referee = table(game, Policy::default());
    referee.must(Intent::Reseat(Green, NORMAL));
    assert_eq!(referee.view().awaited(), Awaited::Person(Green));
    let faces = referee.view().choices();
    assert_eq!(faces.len(), 6);
    referee.must(Intent::Play(faces[4].decision()));
    referee.must(Intent::Undo);
    assert_eq!((referee.actions(), referee.view().awaited()), (3, Awaited::Person(Green)), "a mistyped roll");
    referee.must(Intent::Play(Decision::Act(action("4"))));
    referee.tick(Duration::ZERO);
    assert_eq!(referee.game.actions().last(), Some(action("swap")));
}

#[test]
fn the_view_says_where_each_choice_leads() {
    let referee = table(play("free", "2 2 6 4"), Policy::default());
    let steps = |choice: &crate::game::Choice| {
        (choice.decision().to_string(), choice.after().unwrap().steps(referee.game.rules(), Green)[0])
    };
    let choices: Vec<_> = referee.view().choices().iter().map(steps).collect();
    assert_eq!(choices, [("swap".to_owned(), 6), ("stay".to_owned(), 4)]);
}

#[test]
fn a_computer_that_cannot_go_on_says_so_once_and_stops_trying() {
    let mut full = play("free", "");
    for seat in [NORMAL, EXPERT].into_iter().cycle().take(MAX_ENTRIES) {
        full.push(Entry::Seat(Red, seat)).unwrap();
    }
    let mut endless = play("free", "1 1");
    endless.push(Entry::Seat(Red, NORMAL)).unwrap();
    for (game, most_rolls) in [(full, None), (endless, Some(2))] {
        let referee = table(game, Policy { most_rolls, ..Policy::default() });
        let Awaited::Paused(Pause::GivenUp(error)) = referee.view().awaited() else { panic!() };
        assert_eq!((error.kind(), referee.view().next_tick()), (ErrorKind::OverLimit, None));
    }
}

#[test]
fn no_choice_is_made_on_the_callers_thread() {
    for level in [Level::Easy, Level::Normal, Level::Expert] {
        let workers = HeldWorkers::default();
        let mut referee = workers.table(&MemoryStore::default(), play("free", "2 2 6 4"), Policy::default());
        referee.must(Intent::Reseat(Green, Player::Computer(level)));
        referee.tick(seconds(9.0));
        assert_eq!((referee.actions(), referee.view().next_tick()), (4, None));
        workers.finish(Lane::Answers, &mut referee);
        assert_eq!(referee.actions(), 5);
    }
}

#[test]
fn a_worker_that_dies_pauses_the_game_until_a_person_takes_the_seat() {
    let workers = HeldWorkers::default();
    let mut referee = workers.table(&MemoryStore::default(), play("free", "2 2 6 4"), Policy::default());
    referee.must(Intent::Reseat(Green, EXPERT));
    drop(workers.take(Lane::Answers));
    referee.tick(Duration::ZERO);
    assert!(matches!(referee.view().awaited(), Awaited::Paused(Pause::GivenUp(_))));
    referee.must(Intent::Reseat(Green, Player::Human));
    assert_eq!(referee.view().awaited(), Awaited::Person(Green));
}
