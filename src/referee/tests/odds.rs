use super::*;
use crate::ai::Precision;

/// Rules that are solved, but not at once, at a choice for red.
fn party() -> Game {
    play("party", "6 1")
}

fn precision(referee: &Referee) -> Option<Precision> {
    referee.view().forecast().map(|forecast| forecast.precision)
}

fn hint_precision(referee: &Referee) -> Option<Precision> {
    if let Hint::Given(advice) = referee.view().hint() { Some(advice.precision) } else { None }
}

#[test]
fn looking_starts_no_work() {
    let workers = HeldWorkers::default();
    let mut referee = workers.table(&MemoryStore::default(), party(), Policy::default());
    referee.tick(seconds(1.0));
    let view = referee.view();
    assert_eq!((view.forecast(), view.hint(), view.choices().len()), (None, Hint::None, 7));
    assert!(workers.0.lock().unwrap().is_empty());
}

#[test]
fn odds_a_hint_and_an_expert_start_rough_and_what_is_learned_is_learned_once() {
    let (workers, store) = (HeldWorkers::default(), MemoryStore::default());
    let mut referee = workers.table(&store, play("sprint 2", "6 6"), Policy::default());
    referee.must(Intent::ShowOdds(OddsFor::Now));
    referee.must(Intent::Hint);
    workers.finish(Lane::Answers, &mut referee);
    assert_eq!([precision(&referee), hint_precision(&referee)], [Some(Precision::Rough); 2]);
    referee.must(Intent::Reseat(Red, EXPERT));
    workers.finish(Lane::Answers, &mut referee);
    assert!(referee.actions() > 2 && referee.view().hint() == Hint::None);

    referee.must(Intent::Reseat(Red, Player::Human));
    workers.finish(Lane::Learning, &mut referee);
    workers.finish(Lane::Answers, &mut referee);
    assert_eq!(precision(&referee), Some(Precision::Estimated));

    let mut restarted = workers.table(&store, referee.game.clone(), Policy::default());
    restarted.must(Intent::ShowOdds(OddsFor::Now));
    workers.finish(Lane::Answers, &mut restarted);
    assert_eq!(
        (restarted.view().forecast(), workers.waiting(Lane::Learning)),
        (referee.view().forecast(), 0)
    );
}

#[test]
fn the_first_odds_of_the_usual_games_are_the_finished_ones() {
    for game in ["free", "lucky", "sprint", "ring", "classic"] {
        let workers = HeldWorkers::default();
        let mut referee = workers.table(&MemoryStore::default(), play(game, ""), Policy::default());
        referee.must(Intent::ShowOdds(OddsFor::Now));
        workers.finish(Lane::Answers, &mut referee);
        assert!(
            precision(&referee) > Some(Precision::Rough) && workers.waiting(Lane::Learning) == 0,
            "{game}"
        );
    }
}

#[test]
fn a_hint_improves_in_place_unless_the_front_end_waits_for_finished_odds() {
    for (waits, first) in [(false, Some(Precision::Rough)), (true, None)] {
        let workers = HeldWorkers::default();
        let policy = Policy { wait_for_finished_odds: waits, ..Policy::default() };
        let mut referee = workers.table(&MemoryStore::default(), party(), policy);
        referee.must(Intent::Hint);
        workers.finish(Lane::Answers, &mut referee);
        assert_eq!((hint_precision(&referee), referee.view().waiting_for_odds().is_some()), (first, waits));
        workers.finish(Lane::Learning, &mut referee);
        workers.finish(Lane::Answers, &mut referee);
        assert_eq!(hint_precision(&referee), Some(Precision::Exact));
    }
}

#[test]
fn eight_quick_new_games_leave_only_the_last_one_studying() {
    let (workers, store) = (HeldWorkers::default(), MemoryStore::default());
    let mut referee = workers.table(&store, play("free", ""), Policy::default());
    referee.must(Intent::ShowOdds(OddsFor::Now));
    for launch in ["1", "2", "3", "4", "5", "6", "5,6", "none"] {
        referee.must(Intent::NewGame(Plan::new(rules(&format!("party launch={launch}")))));
        workers.finish(Lane::Answers, &mut referee);
    }
    referee.must(Intent::Rematch);
    assert_eq!(workers.waiting(Lane::Learning), 8, "the same rules carry their study on");
    workers.finish(Lane::Learning, &mut referee);
    assert_eq!(store.memory().learned.len(), 1);
}

#[test]
fn a_study_stops_when_its_game_is_won() {
    let (workers, store) = (HeldWorkers::default(), MemoryStore::default());
    let mut referee =
        workers.table(&store, party(), Policy { stand_in: Some(Level::Expert), ..Policy::default() });
    referee.must(Intent::ShowOdds(OddsFor::Now));
    for _ in 0..10_000 {
        workers.finish(Lane::Answers, &mut referee);
        referee.tick(Duration::ZERO);
    }
    assert_eq!((referee.view().awaited(), workers.waiting(Lane::Learning)), (Awaited::Nothing, 1));
    workers.finish(Lane::Learning, &mut referee);
    assert_eq!((store.memory().learned.len(), precision(&referee)), (0, Some(Precision::Exact)));
}

#[test]
fn a_game_with_other_rules_is_reviewed_until_the_review_is_closed() {
    let (workers, store) = (HeldWorkers::default(), MemoryStore::default());
    let mut referee = workers.table(&store, play("free", ""), Policy::default());
    referee.open_review(Some(&party()));
    workers.finish(Lane::Answers, &mut referee);
    workers.finish(Lane::Reviews, &mut referee);
    let (.., review) = referee.view().review().unwrap();
    assert_eq!((review.precision, review.verdicts.len()), (Precision::Rough, 2));
    referee.close_review();
    workers.finish(Lane::Learning, &mut referee);
    assert!(store.memory().learned.is_empty());
}

#[test]
fn there_is_no_hint_without_a_choice() {
    assert_eq!(table(play("free", ""), Policy::default()).refusal(Intent::Hint), ErrorKind::NotAvailable);
}
