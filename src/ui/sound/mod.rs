//! Plays sounds on a thread of their own. Without a sound device, nothing happens.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use crate::rules::Picture;
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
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

/// An open sound device.
trait Output {
    fn play(&self, samples: Vec<f32>);

    /// Whether it has stopped working, as when headphones are unplugged. Windows never moves it to
    /// another device by itself.
    fn is_broken(&self) -> bool;
}

/// One thread serves the whole life of the program. On Windows the sound library keeps an object
/// from the first thread that used it, and may crash once that thread has ended.
pub(super) fn play(cue: Cue, loudness: f32) {
    static QUEUE: OnceLock<SyncSender<(Cue, f32)>> = OnceLock::new();
    if loudness > 0.0 {
        let queue = QUEUE.get_or_init(|| {
            let (queue, cues) = sync_channel(4);
            std::thread::spawn(move || play_all(&cues, output::Device::open));
            queue
        });
        // A sound that would come late is better left out.
        let _ = queue.try_send((cue, loudness));
    }
}

fn play_all<O: Output>(cues: &Receiver<(Cue, f32)>, mut open: impl FnMut() -> Option<O>) {
    let mut output: Option<O> = None;
    loop {
        let next = if output.is_some() { cues.recv_timeout(LINGER) } else { cues.recv().map_err(Into::into) };
        match next {
            Ok((cue, loudness)) => {
                output = output.filter(|output| !output.is_broken()).or_else(&mut open);
                if let Some(output) = &output {
                    output.play(synth::render(cue, loudness));
                }
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;

    /// Notes its number for each sound, and breaks after two.
    struct Flimsy<'a>(u8, &'a RefCell<Vec<u8>>);

    impl Output for Flimsy<'_> {
        fn play(&self, _: Vec<f32>) {
            self.1.borrow_mut().push(self.0);
        }

        fn is_broken(&self) -> bool {
            self.1.borrow().ends_with(&[self.0; 2])
        }
    }

    #[test]
    fn a_device_that_breaks_or_is_missing_is_opened_again_for_the_next_sound() {
        let (queue, cues) = sync_channel(6);
        (0..6).for_each(|_| queue.send((Cue::Chime, 1.0)).unwrap());
        drop(queue);
        let heard = RefCell::default();
        let mut devices = [Some(1), None, Some(2), Some(3)].into_iter();
        play_all(&cues, || devices.next()?.map(|number| Flimsy(number, &heard)));
        assert_eq!(heard.into_inner(), [1, 1, 2, 2, 3]);
    }
}
