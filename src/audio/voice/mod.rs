//! Speaks lines aloud with the system's own voices. No call here waits for the system.

mod choice;
mod engine;
#[cfg(target_os = "linux")]
mod espeak;
mod guarded;
#[cfg(not(target_os = "linux"))]
mod native;
mod phrase;
mod queue;
mod screen_reader;
mod system;
#[cfg(test)]
mod tests;
mod worker;

use crate::present::{Line, Speaker};
use crate::text::Language;
use queue::Queue;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use system::System;
use worker::Worker;

/// How long an answer about readiness is trusted.
const FRESH: Duration = Duration::from_secs(3);
/// How long the game allows a line, beyond the time for its words.
const TIME_TO_BEGIN: Duration = Duration::from_millis(700);
/// Speech on Linux comes from another program, which would talk on if ours ended before stopping it.
const TIME_TO_STOP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Readiness {
    Checking,
    Ready,
    /// The system has no voice for this language.
    Missing,
    /// The system's speech has failed, or has not finished a line.
    Failing,
    /// A screen reader is running, so we keep silent.
    ScreenReader,
}

impl Readiness {
    /// The message that says why nothing will be heard, and what to do about it.
    pub fn trouble_key(self) -> Option<&'static str> {
        match self {
            Self::Checking | Self::Ready => None,
            Self::ScreenReader => Some("voice-screen-reader"),
            Self::Failing => Some("voice-failing"),
            Self::Missing if cfg!(windows) => Some("voice-missing-windows"),
            Self::Missing if cfg!(target_os = "macos") => Some("voice-missing-mac"),
            Self::Missing => Some("voice-missing-linux"),
        }
    }
}

pub(crate) struct Voice {
    queue: Arc<Queue>,
    /// The worker waits here until it is first needed.
    unstarted: Option<Worker>,
    /// Closes when the worker's thread ends.
    ended: Option<Receiver<()>>,
}

impl Voice {
    /// `wake` is called, on another thread, when the queue has been spoken and when readiness changes.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::with(System::real(), FRESH, TIME_TO_BEGIN, wake)
    }

    fn with(
        system: System,
        fresh: Duration,
        time_to_begin: Duration,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let queue = Arc::new(Queue::new(fresh, time_to_begin));
        let worker = Worker { queue: queue.clone(), system, wake: Box::new(wake) };
        Self { queue, unstarted: Some(worker), ended: None }
    }

    /// The latest answer. If that is old, a new one is looked for in the background.
    pub fn readiness(&mut self, language: Language) -> Readiness {
        self.start_worker();
        self.queue.readiness(language)
    }

    /// How much longer the game will wait for it, while it is speaking.
    pub fn time_left(&self) -> Option<Duration> {
        self.queue.time_left()
    }

    fn start_worker(&mut self) {
        if let Some(worker) = self.unstarted.take() {
            let (running, ended) = channel();
            self.ended = Some(ended);
            std::thread::spawn(move || {
                worker.run();
                drop(running);
            });
        }
    }
}

impl Speaker for Voice {
    fn say(&mut self, line: Line) {
        if line.loudness > 0.0 {
            self.start_worker();
            self.queue.add(line);
        }
    }

    fn hush(&mut self) {
        self.queue.hush();
    }

    fn is_speaking(&self) -> bool {
        self.time_left().is_some()
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.queue.close();
        if let Some(ended) = &self.ended {
            let _ = ended.recv_timeout(TIME_TO_STOP);
        }
    }
}
