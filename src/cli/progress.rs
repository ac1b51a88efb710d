//! A bar for work that takes seconds. It is drawn only if standard error is a terminal.

use crate::ai::{Odds, Progress, finished_odds};
use crate::rules::Rules;
use crate::store::{Folder, LearnedFolder};
use crate::text::{Language, say};
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const STEPS: f64 = 1000.0;
/// Work that is done sooner than this shows no bar.
const REDRAW: Duration = Duration::from_millis(150);

/// It is wiped when dropped.
pub(super) struct StudyBar(ProgressBar);

impl StudyBar {
    pub fn new(language: Language) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(STEPS as u64).with_style(style).with_message(say!(language, "odds-working")))
    }

    pub fn show(&self, done: f64) {
        self.0.set_position((done * STEPS) as u64);
    }
}

impl Drop for StudyBar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

pub(super) fn with_bar<T>(language: Language, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (working, watched) = channel::<()>();
    std::thread::scope(move |scope| {
        scope.spawn(move || {
            let bar = StudyBar::new(language);
            while watched.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.show(progress.done());
            }
        });
        let _working = working;
        work(progress)
    })
}

/// The finished odds, so that the same command always gives the same figures.
pub(super) fn await_odds(language: Language, folder: &Folder, rules: &Arc<Rules>) -> Odds {
    with_bar(language, |progress| finished_odds(rules, &LearnedFolder::new(folder), progress))
}
