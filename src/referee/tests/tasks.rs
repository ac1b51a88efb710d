use super::*;
use crate::rules::Rules;
use crate::testing::road;
use crate::text::Language;

/// Every roll lands on a task.
pub(super) fn all_tasks(players: usize) -> Rules {
    let steps: Vec<String> = (1..59).map(|step| step.to_string()).collect();
    let rules =
        road(60, "capture = 'none'", &[("'task'\ntasks = ['a', 'b', 'c', 'd', 'e']", &steps.join(","))]);
    Rules::new(rules.board, rules.house, players).unwrap()
}

impl Referee {
    pub(super) fn shown_task(&self) -> Option<(crate::Colour, &str)> {
        self.view().task().map(|task| (task.colour, Language::English.label(task.text)))
    }

    fn let_computers_play(&mut self) {
        while matches!(self.view().awaited(), Awaited::Computer(_)) {
            self.tick(self.now);
        }
    }
}

#[test]
fn a_task_stays_until_it_is_done_and_leaves_nothing_in_the_journal() {
    let mut referee = table(Game::new(all_tasks(2), 1), Policy::default());
    referee.must(Intent::Play(Decision::Roll));
    referee.tick(seconds(3600.0));
    assert_eq!(referee.shown_task(), Some((Red, "a")));
    let saved = referee.game.to_text();
    assert_eq!(table(Game::parse(&saved).unwrap(), Policy::default()).shown_task(), Some((Red, "a")));
    referee.must(Intent::TaskDone);
    referee.must(Intent::TaskDone);
    assert_eq!((referee.shown_task(), referee.game.to_text()), (None, saved));
}

#[test]
fn an_undo_takes_the_task_back_and_a_front_end_that_knows_of_none_plays_on() {
    let mut referee = table(Game::new(all_tasks(2), 1), Policy::default());
    (0..2).for_each(|_| referee.must(Intent::Play(Decision::Roll)));
    assert_eq!(referee.shown_task(), Some((Green, "b")));
    referee.must(Intent::Undo);
    assert_eq!(referee.shown_task(), None);
    referee.must(Intent::Redo);
    assert_eq!(referee.shown_task(), Some((Green, "b")));
}

#[test]
fn computers_play_on_behind_a_persons_task_and_their_own_do_not_pile_up() {
    let mut referee = table(Game::new(all_tasks(4), 1), Policy::default());
    [Green, Yellow, Blue].into_iter().for_each(|seat| referee.must(Intent::Reseat(seat, EXPERT)));
    referee.must(Intent::Play(Decision::Roll));
    referee.let_computers_play();
    assert_eq!((referee.actions(), referee.shown_task()), (4, Some((Red, "a"))));
    assert_eq!(table(referee.game.clone(), Policy::default()).shown_task(), Some((Red, "a")));
    referee.must(Intent::TaskDone);
    assert_eq!(referee.shown_task(), Some((Blue, "d")));
    referee.must(Intent::Reseat(Red, NORMAL));
    referee.let_computers_play();
    assert_eq!((referee.game.is_over(), referee.shown_task()), (true, None));
}
