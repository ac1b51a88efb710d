//! The time that the referee is told.

use std::time::{Duration, Instant};

/// egui's clock, which tests can drive, stands still between frames. This one runs on.
pub(super) struct Clock {
    /// egui's time at the last frame, and when that was.
    last_frame: (Duration, Instant),
    now: Duration,
}

impl Clock {
    pub fn new() -> Self {
        Self { last_frame: (Duration::ZERO, Instant::now()), now: Duration::ZERO }
    }

    pub fn at_frame(&mut self, egui_time: f64) -> Duration {
        self.last_frame = (Duration::try_from_secs_f64(egui_time).unwrap_or_default(), Instant::now());
        self.now = self.now.max(self.last_frame.0);
        self.now
    }

    pub fn between_frames(&mut self) -> Duration {
        self.now = self.peek();
        self.now
    }

    pub fn peek(&self) -> Duration {
        self.now.max(self.last_frame.0 + self.last_frame.1.elapsed())
    }
}
