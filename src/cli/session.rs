//! A referee as the terminal runs it: on the system's clock, sleeping while nothing is due.

use super::commands::TableFlags;
use super::console::{wait, waker};
use crate::ai::MAX_ROLLS;
use crate::error::Result;
use crate::referee::{Intent, Policy, Referee, Services, View};
use crate::store::{Folder, TerminalStore};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const WATCHABLE_PACE_MS: u64 = 700;
/// The host may be restarting, but a script must not wait for ever.
const HOST_PATIENCE: Duration = Duration::from_secs(600);
/// How often a progress bar is redrawn.
const LONGEST_SLEEP: Duration = Duration::from_millis(200);

pub(super) struct Session {
    pub referee: Referee,
    started: Instant,
}

pub(super) fn policy(flags: &TableFlags) -> Policy {
    let usual_pace = if std::io::stdout().is_terminal() { WATCHABLE_PACE_MS } else { 0 };
    Policy {
        thinking_time: Duration::from_millis(flags.pace.unwrap_or(usual_pace)),
        wait_for_finished_odds: true,
        most_rolls: Some(MAX_ROLLS),
        give_up_on_host_after: Some(HOST_PATIENCE),
        ..Policy::default()
    }
}

/// Without a network. The game is saved to that file, or else among the recent games.
pub(super) fn services(folder: &Folder, save: Option<PathBuf>) -> Result<Services> {
    Ok(Services::in_memory().with_threads(waker()).with_store(TerminalStore::new(folder.clone(), save)?))
}

impl Session {
    pub fn new(services: Services, policy: Policy) -> Self {
        Self { referee: Referee::new(services, policy), started: Instant::now() }
    }

    pub fn view(&self) -> View<'_> {
        self.referee.view()
    }

    pub fn tick(&mut self) {
        self.referee.tick(self.started.elapsed());
    }

    pub fn submit(&mut self, intent: Intent) -> Result<()> {
        self.referee.submit(intent)
    }

    /// Until the referee has something to do, or a line is typed.
    pub fn sleep(&self) {
        let until_due = self.view().next_tick().map(|due| due.saturating_sub(self.started.elapsed()));
        wait(until_due.map_or(LONGEST_SLEEP, |until_due| until_due.min(LONGEST_SLEEP)));
    }
}
