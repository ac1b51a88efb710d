//! The time that the referee is told.

use std::time::{Duration, Instant};

/// egui's clock, which tests can drive, stands still while the window is hidden. This one runs on.
pub(super) struct Clock {
    /// egui's time at the last frame, and when that was.
    last_frame: (f64, Instant),
    now: Duration,
}

impl Clock {
    pub fn new() -> Self {
        Self { last_frame: (0.0, Instant::now()), now: Duration::ZERO }
    }

    pub fn advance(&mut self, egui_time: f64, is_hidden: bool) -> Duration {
        if egui_time != self.last_frame.0 {
            self.last_frame = (egui_time, Instant::now());
        }
        let since_frame = if is_hidden { self.last_frame.1.elapsed() } else { Duration::ZERO };
        self.now = self.now.max(Duration::try_from_secs_f64(egui_time).unwrap_or_default() + since_frame);
        self.now
    }
}
