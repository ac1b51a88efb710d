//! Keeps a network game going while the window is not being drawn.
//!
//! Wayland stops a hidden window's frames without a word, and so can a dialog or a drag elsewhere.
//! So nothing here asks whether the window is visible: when a frame was due and did not come,
//! another thread tells the referee the time instead. A phone's tap does not wait for a frame at all.

use super::App;
use crate::ui::paint::theme;
use eframe::egui::{self, Context, Ui};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How late a frame must be to count as not coming.
const GRACE: Duration = Duration::from_millis(400);

struct Shared {
    /// None once the window has closed.
    app: Option<App>,
    last_frame: Instant,
}

pub(super) struct RunningApp {
    shared: Arc<Mutex<Shared>>,
    alarm: Alarm,
}

#[derive(Clone)]
pub(super) struct Alarm {
    frames: Sender<Instant>,
    phones: SyncSender<()>,
}

impl Alarm {
    /// Says that a frame is due from this moment.
    pub fn ring(&self) {
        let _ = self.frames.send(Instant::now());
    }

    /// Says that a phone has asked for something.
    pub fn ring_for_phones(&self) {
        // If a ring is waiting already, it serves for both.
        let _ = self.phones.try_send(());
    }
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl RunningApp {
    /// `make_app` must ring the alarm whenever it asks for a repaint from another thread.
    pub fn new(make_app: impl FnOnce(Alarm) -> App) -> Self {
        let ((frames, rings), (phones, taps)) = (channel(), sync_channel(1));
        let alarm = Alarm { frames, phones };
        let shared =
            Arc::new(Mutex::new(Shared { app: Some(make_app(alarm.clone())), last_frame: Instant::now() }));
        let watched = shared.clone();
        std::thread::spawn(move || watch(&watched, &rings));
        let attended = shared.clone();
        std::thread::spawn(move || {
            for () in taps {
                lock(&attended).app.iter_mut().for_each(App::attend_between_frames);
            }
        });
        alarm.ring();
        Self { shared, alarm }
    }
}

/// Sleeps without limit while nobody else depends on this computer.
fn watch(shared: &Mutex<Shared>, rings: &Receiver<Instant>) -> Option<()> {
    let mut until_next_tick = None;
    let mut unseen_since_frame = None;
    loop {
        let rung = match until_next_tick {
            Some(wait) => rings.recv_timeout(wait),
            None => rings.recv().map_err(Into::into),
        };
        let due = match rung {
            Ok(time) => rings.try_iter().fold(time, Instant::max),
            Err(RecvTimeoutError::Timeout) => Instant::now(),
            Err(RecvTimeoutError::Disconnected) => return None,
        };
        let last_frame = lock(shared).last_frame;
        if unseen_since_frame != Some(last_frame) {
            std::thread::sleep(GRACE);
        }
        let Shared { app, last_frame } = &mut *lock(shared);
        let app = app.as_mut()?;
        if *last_frame < due && app.is_needed_by_others() {
            unseen_since_frame = Some(*last_frame);
            app.tick_unseen();
        }
        until_next_tick = app.time_until_next_tick().filter(|_| app.is_needed_by_others());
    }
}

impl eframe::App for RunningApp {
    /// A minimised window can be closed too, and then has no frame.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested())
            && let Some(app) = &mut lock(&self.shared).app
        {
            app.before_closing(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, window: &mut eframe::Frame) {
        let Shared { app: Some(app), last_frame } = &mut *lock(&self.shared) else { return };
        app.run_frame(ui, window);
        // The frame may have changed when the next tick is due.
        if app.is_needed_by_others() {
            self.alarm.ring();
        }
        *last_frame = Instant::now();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::PAPER.to_normalized_gamma_f32()
    }
}

/// The app saves as it is dropped, which must not be left to a thread that the exit would cut short.
impl Drop for RunningApp {
    fn drop(&mut self) {
        lock(&self.shared).app = None;
    }
}
