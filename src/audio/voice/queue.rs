//! What the window and the worker share. The lock is never held while the system is at work.

use super::engine::Stop;
use super::phrase::{Phrase, phrases};
use super::{Line, Readiness};
use crate::text::Language;
use std::collections::{HashMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(super) struct Queue {
    state: Mutex<State>,
    has_work: Condvar,
    /// How long an answer about readiness is trusted.
    fresh: Duration,
    time_to_begin: Duration,
}

#[derive(Default)]
struct State {
    lines: VecDeque<Line>,
    /// Stops the line that is being said.
    speaking: Option<Stop>,
    /// When all should have been said. Windows never says that playback has failed, so nobody waits beyond it.
    said_by: Option<Instant>,
    /// Each with the time until which it is trusted.
    answers: HashMap<Language, (Readiness, Instant)>,
    /// A language stays here until its check is over, so that it is not asked for twice.
    to_check: VecDeque<Language>,
    closed: bool,
}

pub(super) enum Errand {
    Check(Language),
    Say(Line, Stop),
}

impl State {
    fn is_speaking(&self) -> bool {
        self.speaking.is_some() || !self.lines.is_empty()
    }

    fn readiness(&self, language: Language) -> Readiness {
        self.answers.get(&language).map_or(Readiness::Checking, |&(readiness, _)| readiness)
    }
}

impl Queue {
    pub fn new(fresh: Duration, time_to_begin: Duration) -> Self {
        Self { state: Mutex::default(), has_work: Condvar::new(), fresh, time_to_begin }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn check_if_old(&self, state: &mut State, language: Language) {
        let is_fresh =
            state.answers.get(&language).is_some_and(|&(_, trusted_until)| Instant::now() < trusted_until);
        if !is_fresh && !state.to_check.contains(&language) {
            state.to_check.push_back(language);
            self.has_work.notify_one();
        }
    }

    pub fn readiness(&self, language: Language) -> Readiness {
        let mut state = self.lock();
        self.check_if_old(&mut state, language);
        state.readiness(language)
    }

    pub fn add(&self, line: Line) {
        let mut state = self.lock();
        self.check_if_old(&mut state, line.language);
        match state.readiness(line.language) {
            Readiness::Checking | Readiness::Ready => {
                let begins = state
                    .said_by
                    .filter(|&time| state.is_speaking() && time > Instant::now())
                    .unwrap_or_else(Instant::now);
                let words: Duration = phrases(&line).iter().map(Phrase::usual_time).sum();
                state.said_by = Some(begins + self.time_to_begin + words);
                state.lines.push_back(line);
                self.has_work.notify_one();
            }
            Readiness::Missing | Readiness::Failing | Readiness::ScreenReader => {}
        }
    }

    #[cfg(test)]
    pub fn age_answers(&self) {
        self.lock().answers.values_mut().for_each(|(_, trusted_until)| *trusted_until = Instant::now());
    }

    pub fn hush(&self) {
        let mut state = self.lock();
        state.lines.clear();
        if let Some(stop) = state.speaking.take() {
            stop.ask();
        }
    }

    pub fn time_left(&self) -> Option<Duration> {
        let state = self.lock();
        state.said_by.filter(|_| state.is_speaking())?.checked_duration_since(Instant::now())
    }

    pub fn close(&self) {
        self.hush();
        self.lock().closed = true;
        self.has_work.notify_one();
    }

    /// Sleeps until there is work, or gives nothing once the queue is closed.
    pub fn next_errand(&self) -> Option<Errand> {
        let mut state = self.lock();
        while !state.closed {
            // A screen reader may have started while the line waited.
            if let Some(language) = state.lines.front().map(|line| line.language) {
                self.check_if_old(&mut state, language);
            }
            if let Some(&language) = state.to_check.front() {
                return Some(Errand::Check(language));
            }
            if let Some(line) = state.lines.pop_front() {
                let stop = Stop::default();
                state.speaking = Some(stop.clone());
                return Some(Errand::Say(line, stop));
            }
            state = self.has_work.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// Says whether the answer is a new one.
    pub fn finish_check(&self, language: Language, readiness: Readiness) -> bool {
        let mut state = self.lock();
        let has_changed = state.readiness(language) != readiness;
        state.to_check.retain(|&other| other != language);
        state.answers.insert(language, (readiness, Instant::now() + self.fresh));
        if readiness != Readiness::Ready {
            state.lines.retain(|line| line.language != language);
        }
        has_changed
    }

    /// Says whether the queue has now been spoken to its end.
    pub fn finish_line(&self) -> bool {
        let mut state = self.lock();
        state.speaking.take().is_some() && state.lines.is_empty()
    }
}
