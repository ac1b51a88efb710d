//! Slow work on another thread, which wakes the window when it is done.

use eframe::egui::Context;
use std::sync::mpsc::{Receiver, channel};

pub(in crate::ui) struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let ctx = ctx.clone();
        std::thread::spawn(move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        });
        Self(result)
    }

    /// The result, once. The job is then taken out of its place.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        let result = job.as_ref()?.0.try_recv().ok()?;
        *job = None;
        Some(result)
    }
}
