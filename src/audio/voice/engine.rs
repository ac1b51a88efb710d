//! What every way of speaking must offer.

use super::phrase::Phrase;
use crate::text::Language;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How often an engine that is speaking looks whether it has finished or should stop.
pub(super) const GLANCE: Duration = Duration::from_millis(10);

/// Its calls may block, for it has a thread of its own. An error means that it is out of order.
pub(super) trait Engine: Send {
    /// Asked before each phrase, so it should be quick after the first time.
    fn has_voice(&mut self, language: Language) -> io::Result<bool>;

    /// Returns when the phrase has been said, or has been cut short because `stop` was asked for.
    fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()>;
}

/// Lets one thread ask another to stop speaking.
#[derive(Clone, Default)]
pub(super) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn ask(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
