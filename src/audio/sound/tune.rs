//! A quiet tune for a music box, in the five-note scale. It is played one phrase at a time.

use super::synth::{Tone, glide};
use std::time::Duration;

const BEAT_SECONDS: f32 = 0.6;
const BEATS_IN_A_BAR: u8 = 4;
pub(super) const PHRASE: Duration = Duration::from_millis(9600);
/// Beside the sounds of the game.
pub(super) const LOUDNESS: f32 = 0.22;

/// Each note's MIDI number and beats, and the bass under each bar. A phrase ends on a long note,
/// so the next may come a little late.
type Phrase = (&'static [(u8, f32)], [u8; 4]);

#[rustfmt::skip]
const PHRASES: [Phrase; 4] = [
    (&[(72, 1.0), (76, 0.5), (79, 0.5), (76, 1.0), (81, 1.0), (79, 1.5), (76, 0.5), (74, 2.0),
       (76, 1.0), (69, 0.5), (72, 0.5), (74, 1.0), (76, 1.0), (67, 4.0)], [48, 43, 45, 43]),
    (&[(72, 1.0), (76, 0.5), (79, 0.5), (76, 1.0), (84, 1.0), (81, 1.5), (79, 0.5), (76, 2.0),
       (74, 1.0), (79, 0.5), (76, 0.5), (69, 1.0), (74, 1.0), (72, 4.0)], [48, 45, 43, 48]),
    (&[(81, 1.5), (84, 0.5), (86, 1.0), (81, 1.0), (84, 0.5), (81, 0.5), (76, 1.0), (79, 2.0),
       (81, 1.0), (74, 1.0), (76, 0.5), (79, 0.5), (72, 1.0), (74, 4.0)], [41, 48, 45, 43]),
    (&[(76, 1.0), (72, 0.5), (76, 0.5), (79, 1.0), (84, 1.0), (81, 1.0), (76, 1.0), (79, 2.0),
       (69, 1.0), (76, 0.5), (74, 0.5), (67, 1.0), (74, 1.0), (72, 4.0)], [48, 45, 43, 48]),
];

/// The tune goes round, so any number names a phrase.
pub(super) fn phrase(number: usize) -> Vec<Tone> {
    let (melody, bass) = PHRASES[number % PHRASES.len()];
    let note = |beat: f32, beats: f32, pitch: u8| {
        glide(beat * BEAT_SECONDS, beats * BEAT_SECONDS, pitch.into(), pitch.into(), 0.0)
    };
    let mut tones = Vec::new();
    let mut beat = 0.0;
    for &(pitch, beats) in melody {
        tones.push(note(beat, beats.max(2.0), pitch));
        beat += beats;
    }
    for (bar, root) in (0..).zip(bass) {
        let first = f32::from(bar * BEATS_IN_A_BAR);
        tones.extend([note(first, 3.0, root + 12), note(first + 2.0, 2.0, root + 19)]);
    }
    tones
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_phrase_fills_its_four_bars() {
        for (melody, _) in PHRASES {
            let seconds = melody.iter().map(|(_, beats)| beats).sum::<f32>() * BEAT_SECONDS;
            assert!((seconds - PHRASE.as_secs_f32()).abs() < 0.001);
        }
    }
}
