//! The computer's engine and its screen readers, each under a time limit.

use super::engine::{Engine, Stop};
use super::guarded::Guarded;
use super::phrase::Phrase;
use super::{Readiness, screen_reader};
use crate::text::Language;
use std::io;
use std::time::{Duration, Instant};

/// One way to tell that a screen reader is running.
pub(super) type ReaderCheck = Box<dyn Fn() -> bool + Send>;

#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// For an answer to a question, which may have to start the engine.
    pub answer: Duration,
    /// Beyond the time that the words of a phrase can take.
    pub speech: Duration,
    /// How long the engine is left alone after its first failure. Each further one doubles it.
    pub rest: Duration,
}

const PATIENCE: Patience = Patience {
    answer: Duration::from_secs(6),
    speech: Duration::from_secs(3),
    rest: Duration::from_secs(30),
};

pub(super) struct System {
    engine: Guarded<Box<dyn Engine>>,
    checks: Vec<Guarded<ReaderCheck>>,
    patience: Patience,
    failures: u32,
    rests_until: Instant,
}

impl System {
    pub fn real() -> Self {
        #[cfg(target_os = "linux")]
        let engine = super::espeak::Espeak::default();
        #[cfg(not(target_os = "linux"))]
        let engine = super::native::Native::default();
        Self::new(Box::new(engine), screen_reader::checks(), PATIENCE)
    }

    pub fn new(engine: Box<dyn Engine>, checks: Vec<ReaderCheck>, patience: Patience) -> Self {
        let checks = checks.into_iter().map(Guarded::new).collect();
        Self { engine: Guarded::new(engine), checks, patience, failures: 0, rests_until: Instant::now() }
    }

    pub fn readiness(&mut self, language: Language) -> Readiness {
        let finds_reader = |check: &mut Guarded<ReaderCheck>| {
            check.call(self.patience.answer, |check| Ok(check())).unwrap_or(false)
        };
        if self.checks.iter_mut().any(finds_reader) {
            Readiness::ScreenReader
        } else {
            self.voice_for(language)
        }
    }

    fn voice_for(&mut self, language: Language) -> Readiness {
        if Instant::now() < self.rests_until {
            return Readiness::Failing;
        }
        match self.engine.call(self.patience.answer, move |engine| engine.has_voice(language)) {
            Ok(true) => Readiness::Ready,
            Ok(false) => Readiness::Missing,
            Err(_) => {
                self.rest();
                Readiness::Failing
            }
        }
    }

    /// A phrase that there is no voice for is passed over.
    pub fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        if stop.is_asked() || self.voice_for(phrase.language) != Readiness::Ready {
            return Ok(());
        }
        let (limit, phrase, its_stop) =
            (self.patience.speech + phrase.longest_time(), phrase.clone(), stop.clone());
        let result = self.engine.call(limit, move |engine| engine.speak(&phrase, &its_stop));
        match result {
            // A phrase that was cut short does not show that the engine can finish one.
            Ok(()) if stop.is_asked() => {}
            Ok(()) => self.failures = 0,
            Err(_) => {
                // The game has waited long enough for this line, and it must not be heard late.
                stop.ask();
                self.rest();
            }
        }
        result
    }

    fn rest(&mut self) {
        self.rests_until = Instant::now() + self.patience.rest * 2_u32.saturating_pow(self.failures);
        self.failures += 1;
    }
}
