//! The computer's engines and screen readers, each under a time limit.

use super::engine::{Engine, Stop};
use super::guarded::Guarded;
use super::phrase::Phrase;
use super::{Readiness, screen_reader};
use crate::text::Language;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

/// One way to tell that a screen reader is running.
pub(super) type Sign = Box<dyn Fn() -> bool + Send>;

#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// For an answer to a question, which may have to start the engine.
    pub answer: Duration,
    /// Beyond the time that the words of a phrase can take.
    pub speech: Duration,
    /// How long an engine is left alone after its first failure. Each further one doubles it.
    pub rest: Duration,
}

const PATIENCE: Patience = Patience {
    answer: Duration::from_secs(6),
    speech: Duration::from_secs(3),
    rest: Duration::from_secs(30),
};

pub(super) struct System {
    /// The best comes first.
    routes: Vec<Route>,
    signs: Vec<Guarded<Sign>>,
    patience: Patience,
}

/// An engine, and how it has behaved.
struct Route {
    engine: Guarded<Box<dyn Engine>>,
    failures: u32,
    rests_until: Instant,
}

impl Route {
    fn has_voice(&mut self, language: Language, patience: Patience) -> bool {
        if Instant::now() < self.rests_until {
            return false;
        }
        let answer = self.engine.call(patience.answer, move |engine| engine.has_voice(language));
        if answer.is_err() {
            self.rest(patience);
        }
        answer.unwrap_or(false)
    }

    fn speak(&mut self, phrase: &Phrase, stop: &Stop, patience: Patience) -> io::Result<()> {
        let limit = patience.speech + phrase.longest_time();
        let (phrase, its_stop) = (phrase.clone(), stop.clone());
        let result = self.engine.call(limit, move |engine| engine.speak(&phrase, &its_stop));
        match result {
            // A phrase that was cut short does not show that the engine can finish one.
            Ok(()) if stop.is_asked() => {}
            Ok(()) => self.failures = 0,
            Err(_) => self.rest(patience),
        }
        result
    }

    fn rest(&mut self, patience: Patience) {
        self.rests_until = Instant::now() + patience.rest * 2_u32.saturating_pow(self.failures);
        self.failures += 1;
    }
}

impl System {
    pub fn real() -> Self {
        #[cfg(target_os = "linux")]
        let engines: Vec<Box<dyn Engine>> = vec![
            Box::new(super::speech_dispatcher::SpeechDispatcher::default()),
            Box::new(super::espeak::Espeak::default()),
        ];
        #[cfg(not(target_os = "linux"))]
        let engines: Vec<Box<dyn Engine>> = vec![Box::new(super::native::Native::default())];
        Self::new(engines, screen_reader::signs(), PATIENCE)
    }

    pub fn new(engines: Vec<Box<dyn Engine>>, signs: Vec<Sign>, patience: Patience) -> Self {
        let route = |engine| Route { engine: Guarded::new(engine), failures: 0, rests_until: Instant::now() };
        Self {
            routes: engines.into_iter().map(route).collect(),
            signs: signs.into_iter().map(Guarded::new).collect(),
            patience,
        }
    }

    pub fn readiness(&mut self, language: Language) -> Readiness {
        let patience = self.patience;
        let shows = |sign: &mut Guarded<Sign>| sign.call(patience.answer, |sign| Ok(sign())).unwrap_or(false);
        if self.signs.iter_mut().any(shows) {
            Readiness::ScreenReader
        } else if self.routes.iter_mut().any(|route| route.has_voice(language, patience)) {
            Readiness::Ready
        } else {
            Readiness::Missing
        }
    }

    /// A phrase that no engine has a voice for is passed over.
    pub fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        let mut result = Ok(());
        for route in &mut self.routes {
            if stop.is_asked() || !route.has_voice(phrase.language, self.patience) {
                continue;
            }
            result = route.speak(phrase, stop, self.patience);
            match &result {
                Ok(()) => break,
                // The game has waited long enough for this line, and it must not be heard late.
                Err(error) if error.kind() == ErrorKind::TimedOut => stop.ask(),
                Err(_) => {}
            }
        }
        result
    }
}
