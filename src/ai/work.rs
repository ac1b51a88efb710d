//! Counts the work of solving and learning. A budget of work, unlike one of time, gives the same
//! result on every computer. A unit takes about a nanosecond on the machine in `docs/performance.md`.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

/// How far a study has got, for another thread to watch and to stop.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    thousandths: AtomicU64,
    stopped: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        self.thousandths.load(Ordering::Relaxed) as f64 / 1000.0
    }

    pub(super) fn report(&self, done: f64) {
        self.thousandths.fetch_max((done.min(1.0) * 1000.0) as u64, Ordering::Relaxed);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }
}

pub(super) struct Budget<'a> {
    limit: u64,
    spent: u64,
    pub progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, progress: &'a Progress) -> Self {
        Self { limit, spent: 0, progress }
    }

    /// None once it is used up, or the study has been stopped.
    pub fn spend(&mut self, work: u64) -> Option<()> {
        self.spent = self.spent.saturating_add(work);
        (self.spent <= self.limit && !self.progress.is_stopped()).then_some(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// From 0 to 1.
    pub fn share_spent(&self) -> f64 {
        self.spent as f64 / self.limit as f64
    }
}

/// The work of one action in the engine, which tiles that chain can multiply.
pub(super) fn action_cost(rules: &crate::rules::Rules) -> u64 {
    let carrying = rules.tiles().iter().filter(|kind| kind.effect.carry().is_some()).count() as u64;
    30 + if rules.board.chains { 8 * carrying } else { 0 }
}
