//! The referee on a clock of the test's own, with no disk, sockets or threads.

mod games;
mod network;
mod odds;
mod tasks;
mod turns;

use super::workers::{Job, Lane};
use super::*;
use crate::error::ErrorKind;
use crate::game::{Decision, Level, Player};
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::store::MemoryStore;
use crate::testing::{action, play, rules};
use std::sync::{Arc, Mutex};

const NORMAL: Player = Player::Computer(Level::Normal);
const EXPERT: Player = Player::Computer(Level::Expert);

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn table(game: Game, policy: Policy) -> Referee {
    let mut referee = Referee::new(Services::in_memory(), policy);
    referee.submit(Intent::Open(Box::new(game))).unwrap();
    referee.tick(Duration::ZERO);
    referee
}

impl Referee {
    #[track_caller]
    fn must(&mut self, intent: Intent) {
        self.submit(intent).unwrap();
    }

    #[track_caller]
    fn refusal(&mut self, intent: Intent) -> ErrorKind {
        self.submit(intent).unwrap_err().kind()
    }

    fn actions(&self) -> usize {
        self.game.plays().len()
    }
}

/// Workers that do nothing until the test says so.
#[derive(Clone, Default)]
struct HeldWorkers(Arc<Mutex<Vec<(Lane, Job)>>>);

impl Workers for HeldWorkers {
    fn run(&self, lane: Lane, job: Job) {
        self.0.lock().unwrap().push((lane, job));
    }
}

impl HeldWorkers {
    fn waiting(&self, lane: Lane) -> usize {
        self.0.lock().unwrap().iter().filter(|(own, _)| *own == lane).count()
    }

    fn take(&self, lane: Lane) -> Vec<Job> {
        self.0.lock().unwrap().extract_if(.., |(own, _)| *own == lane).map(|(_, job)| job).collect()
    }

    /// Does the lane's jobs, and those that the referee then adds to it.
    fn finish(&self, lane: Lane, referee: &mut Referee) {
        while self.waiting(lane) > 0 {
            self.take(lane).into_iter().for_each(|job| job());
            referee.tick(referee.now);
        }
    }

    fn table(&self, store: &MemoryStore, game: Game, policy: Policy) -> Referee {
        let services =
            Services { workers: Box::new(self.clone()), ..Services::in_memory().with_store(store.clone()) };
        let mut referee = Referee::new(services, policy);
        referee.must(Intent::Open(Box::new(game)));
        referee
    }
}
