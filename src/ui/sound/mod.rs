//! Plays sounds on a thread of their own. Without a sound device, nothing happens.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use crate::rules::Picture;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

const SAMPLE_RATE: u32 = 44_100;
/// The device is let go after this much silence, so that a waiting game does no work.
const LINGER: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Roll,
    /// Each hop of a move is a little higher than the last.
    Hop(usize),
    Launch,
    Tile(Picture),
    Capture,
    Nothing,
    Chime,
    Win,
}

#[derive(Default)]
pub(super) struct Speaker {
    queue: Option<SyncSender<(Cue, f32)>>,
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, loudness: f32) {
        if loudness > 0.0 {
            let queue = self.queue.get_or_insert_with(|| {
                let (queue, cues) = sync_channel(4);
                std::thread::spawn(move || play_all(&cues));
                queue
            });
            // A sound that would come late is better left out.
            let _ = queue.try_send((cue, loudness));
        }
    }
}

fn play_all(cues: &Receiver<(Cue, f32)>) {
    while let Ok(first) = cues.recv() {
        let output = output::Output::open();
        for (cue, loudness) in
            std::iter::once(first).chain(std::iter::from_fn(|| cues.recv_timeout(LINGER).ok()))
        {
            output.iter().for_each(|output| output.play(synth::render(cue, loudness)));
        }
    }
}
