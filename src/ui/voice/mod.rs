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
#[cfg(target_os = "linux")]
mod speech_dispatcher;
mod system;
#[cfg(test)]
mod tests;
mod worker;

use crate::text::Language;
use queue::Queue;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use system::System;
use worker::Worker;

/// How long an answer about readiness is trusted.
const FRESH: Duration = Duration::from_secs(3);
/// Speech on Linux comes from another program, which would talk on if ours ended before stopping it.
const TIME_TO_STOP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Readiness {
    Checking,
    Ready,
    /// The system has no working voice for this language.
    Missing,
    /// A screen reader is running, so we keep silent.
    ScreenReader,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub language: Language,
    /// Only letters, digits, `%` and the marks of a sentence are passed on. Other signs are left out.
    pub text: String,
    /// From 0 to 1.
    pub loudness: f32,
    /// How long things take in the game: 1 is usual, and more is slower.
    pub stretch: f64,
}

pub(super) trait Speaker {
    /// Queues a line after what is being said.
    fn say(&mut self, line: Line);

    /// Stops now and empties the queue.
    fn hush(&mut self);

    /// True from when a line is taken until the queue has been spoken or hushed.
    fn is_speaking(&self) -> bool;
}

pub(super) struct Voice {
    queue: Arc<Queue>,
    /// The worker waits here until it is first needed.
    unstarted: Option<Worker>,
    /// Closes when the worker's thread ends.
    ended: Option<Receiver<()>>,
}

impl Voice {
    /// `wake` is called, on another thread, when the queue has been spoken and when readiness changes.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::with(System::real(), FRESH, wake)
    }

    fn with(system: System, fresh: Duration, wake: impl Fn() + Send + 'static) -> Self {
        let queue = Arc::new(Queue::new(fresh));
        let worker = Worker { queue: queue.clone(), system, wake: Box::new(wake) };
        Self { queue, unstarted: Some(worker), ended: None }
    }

    /// The latest answer. If that is old, a new one is looked for in the background.
    pub fn readiness(&mut self, language: Language) -> Readiness {
        self.start_worker();
        self.queue.readiness(language)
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
        self.queue.is_speaking()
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
