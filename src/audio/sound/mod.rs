//! Plays sounds on a thread of their own. Without a sound device, nothing happens.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod output;
mod synth;

use crate::present::{Cue, Tune};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

const SAMPLE_RATE: u32 = 44_100;
/// The device is let go after this much silence, so that a waiting game does no work.
const LINGER: Duration = Duration::from_secs(4);

/// Beside the sounds of the game.
const MUSIC_LOUDNESS: f32 = 0.22;

/// Each has its loudness, from 0 to 1.
enum Request {
    Sound(Cue, f32),
    Music(Tune, f32),
}

/// An open sound device.
trait Output {
    fn play(&self, samples: Vec<f32>);

    /// Whether it has stopped working, as when headphones are unplugged. Windows never moves it to
    /// another device by itself.
    fn is_broken(&self) -> bool;
}

pub(crate) fn play(cue: Cue, loudness: f32) {
    if loudness > 0.0 {
        // A sound that would come late is better left out.
        send(Request::Sound(cue, loudness));
    }
}

/// Starts that tune, or with no loudness stops it. Says whether the request was taken.
pub(crate) fn set_music(tune: Tune, loudness: f32) -> bool {
    send(Request::Music(tune, loudness))
}

/// One thread serves the whole life of the program. On Windows the sound library keeps an object
/// from the first thread that used it, and may crash once that thread has ended.
fn send(request: Request) -> bool {
    static QUEUE: OnceLock<SyncSender<Request>> = OnceLock::new();
    let queue = QUEUE.get_or_init(|| {
        let (queue, requests) = sync_channel(4);
        std::thread::spawn(move || play_all(&requests, output::Device::open));
        queue
    });
    queue.try_send(request).is_ok()
}

/// The tune while it plays.
struct Music {
    tune: Tune,
    loudness: f32,
    next_phrase: usize,
    due: Instant,
}

fn play_all<O: Output>(requests: &Receiver<Request>, mut open: impl FnMut() -> Option<O>) {
    let (mut output, mut music): (Option<O>, Option<Music>) = (None, None);
    loop {
        let next = match (&music, &output) {
            (Some(music), _) => requests.recv_timeout(music.due.saturating_duration_since(Instant::now())),
            (None, Some(_)) => requests.recv_timeout(LINGER),
            (None, None) => requests.recv().map_err(Into::into),
        };
        let samples = match (next, &mut music) {
            (Ok(Request::Sound(cue, loudness)), _) => synth::render(&synth::score(cue), loudness),
            (Err(RecvTimeoutError::Timeout), Some(music)) => {
                music.due = Instant::now() + Duration::from_secs_f32(music.tune.phrase_seconds());
                music.next_phrase += 1;
                synth::render(
                    &synth::phrase(music.tune, music.next_phrase - 1),
                    music.loudness * MUSIC_LOUDNESS,
                )
            }
            // Letting the device go also cuts off the phrase that it is playing.
            (Ok(Request::Music(_, 0.0)) | Err(RecvTimeoutError::Timeout), _) => {
                (output, music) = (None, None);
                continue;
            }
            (Ok(Request::Music(tune, loudness)), music) => {
                if music.take_if(|playing| playing.tune != tune).is_some() {
                    output = None;
                }
                music.get_or_insert(Music { tune, loudness, next_phrase: 0, due: Instant::now() }).loudness =
                    loudness;
                continue;
            }
            (Err(RecvTimeoutError::Disconnected), _) => return,
        };
        output = output.filter(|output| !output.is_broken()).or_else(&mut open);
        if let Some(output) = &output {
            output.play(samples);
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
        (0..6).for_each(|_| queue.send(Request::Sound(Cue::Chime, 1.0)).unwrap());
        drop(queue);
        let heard = RefCell::default();
        let mut devices = [Some(1), None, Some(2), Some(3)].into_iter();
        play_all(&cues, || devices.next()?.map(|number| Flimsy(number, &heard)));
        assert_eq!(heard.into_inner(), [1, 1, 2, 2, 3]);
    }
}
