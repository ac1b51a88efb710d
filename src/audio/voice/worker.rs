//! Takes checks and lines from the queue, one at a time, on a thread of its own.

use super::phrase::phrases;
use super::queue::{Errand, Queue};
use super::system::System;
use crate::text::Language;
use std::sync::Arc;

pub(super) struct Worker {
    pub queue: Arc<Queue>,
    pub system: System,
    pub wake: Box<dyn Fn() + Send>,
}

impl Worker {
    pub fn run(mut self) {
        while let Some(errand) = self.queue.next_errand() {
            match errand {
                Errand::Check(language) => self.check(language),
                Errand::Say(line, stop) => {
                    let was_said =
                        phrases(&line).iter().all(|phrase| self.system.speak(phrase, &stop).is_ok());
                    if !was_said {
                        self.check(line.language);
                    }
                    if self.queue.finish_line() {
                        (self.wake)();
                    }
                }
            }
        }
    }

    fn check(&mut self, language: Language) {
        let readiness = self.system.readiness(language);
        if self.queue.finish_check(language, readiness) {
            (self.wake)();
        }
    }
}
