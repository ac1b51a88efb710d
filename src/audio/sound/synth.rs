//! The sounds themselves, each made from a few decaying tones.

use super::{Cue, SAMPLE_RATE, Tune};

use crate::rules::Picture;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;

/// Times are in seconds and pitches are MIDI note numbers; the pitch glides from first to last.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    start: f32,
    length: f32,
    pitch: (f32, f32),
    /// From 0, a soft bell, to 1, a hiss.
    noise: f32,
}

fn glide(start: f32, length: f32, from: f32, to: f32, noise: f32) -> Tone {
    Tone { start, length, pitch: (from, to), noise }
}

fn tune(gap: f32, length: f32, pitches: &[f32]) -> Vec<Tone> {
    (0..)
        .zip(pitches)
        .map(|(index, &pitch): (u8, _)| glide(f32::from(index) * gap, length, pitch, pitch, 0.0))
        .collect()
}

pub(super) fn phrase(tune: Tune, number: usize) -> Vec<Tone> {
    tune.notes(number)
        .map(|it| glide(it.start, it.length, it.pitch.into(), it.pitch.into(), it.noise))
        .collect()
}

pub(super) fn score(cue: Cue) -> Vec<Tone> {
    const PENTATONIC: [f32; 6] = [72.0, 74.0, 76.0, 79.0, 81.0, 84.0];
    match cue {
        // The throw, and then each time that the die comes down.
        Cue::Roll => [(0.0, 84.0), (0.05, 88.0), (0.295, 78.0), (0.47, 81.0), (0.555, 84.0), (0.6, 79.0)]
            .map(|(start, pitch)| glide(start, 0.05, pitch, pitch - 9.0, 0.55))
            .into(),
        Cue::Engine(cells) => vec![glide(0.0, 0.4 + 0.18 * cells as f32, 48.0, 55.0, 0.8)],
        Cue::Cell(number) => tune(0.0, 0.12, &[PENTATONIC[(number + 5) % 6]]),
        Cue::Bounce => vec![glide(0.0, 0.08, 55.0, 48.0, 0.2), glide(0.06, 0.3, 57.0, 76.0, 0.0)],
        Cue::Swoosh => vec![glide(0.0, 1.0, 60.0, 86.0, 0.6), glide(0.1, 1.0, 86.0, 60.0, 0.6)],
        Cue::Splash => vec![
            glide(0.0, 0.35, 96.0, 78.0, 0.9),
            glide(0.1, 0.1, 79.0, 91.0, 0.0),
            glide(0.22, 0.1, 84.0, 96.0, 0.0),
        ],
        Cue::Launch => vec![glide(0.0, 0.9, 50.0, 79.0, 0.45), glide(0.3, 0.6, 69.0, 88.0, 0.0)],
        Cue::Capture => vec![glide(0.0, 0.3, 55.0, 34.0, 0.6), glide(0.1, 0.5, 84.0, 60.0, 0.0)],
        Cue::Nothing => tune(0.11, 0.16, &[62.0, 59.0]),
        Cue::Chime => tune(0.08, 0.45, &[84.0, 91.0]),
        Cue::Win => [
            tune(0.14, 0.4, &[72.0, 76.0, 79.0, 81.0, 79.0, 81.0]),
            [72.0, 79.0, 84.0].map(|pitch| glide(0.9, 1.3, pitch, pitch, 0.0)).into(),
        ]
        .concat(),
        Cue::Fireworks => [
            vec![glide(0.0, 0.4, 72.0, 96.0, 0.3)],
            [0.45, 0.65, 0.85].map(|start| glide(start, 0.25, 91.0, 84.0, 0.8)).into(),
        ]
        .concat(),
        Cue::Lullaby => tune(0.34, 0.8, &[79.0, 76.0, 79.0, 76.0, 74.0, 76.0, 72.0]),
        Cue::Tile(picture) => tile_score(picture),
        Cue::Toy(noise) => noise
            .slides()
            .iter()
            .map(|&[start, length, from, to, hiss]| glide(start, length, from, to, hiss))
            .collect(),
        Cue::Unwrap => [
            [0.0, 0.18, 0.36, 0.5].map(|start| glide(start, 0.08, 70.0 + 20.0 * start, 64.0, 0.6)).into(),
            vec![glide(0.7, 0.12, 60.0, 96.0, 0.2)],
            [(0.8, 79.0), (0.9, 84.0), (1.0, 88.0), (1.1, 91.0), (1.2, 96.0)]
                .map(|(start, pitch)| glide(start, 0.6, pitch, pitch, 0.0))
                .into(),
        ]
        .concat(),
    }
}

fn tile_score(picture: Picture) -> Vec<Tone> {
    match picture {
        Picture::Banana => vec![glide(0.0, 0.15, 76.0, 88.0, 0.0), glide(0.15, 0.55, 88.0, 60.0, 0.0)],
        Picture::Warp => vec![glide(0.0, 0.6, 64.0, 93.0, 0.05), glide(0.05, 0.6, 71.0, 100.0, 0.0)],
        Picture::Trap => vec![glide(0.0, 0.07, 90.0, 70.0, 0.8), glide(0.08, 0.45, 55.0, 43.0, 0.1)],
        Picture::Star => tune(0.07, 0.35, &[84.0, 88.0, 91.0, 96.0]),
        Picture::Swap => vec![glide(0.0, 0.4, 67.0, 83.0, 0.0), glide(0.0, 0.4, 83.0, 67.0, 0.0)],
        Picture::Pistol => vec![glide(0.0, 0.14, 100.0, 70.0, 0.1), glide(0.15, 0.14, 100.0, 70.0, 0.1)],
        Picture::Cannon => vec![glide(0.0, 0.7, 48.0, 26.0, 0.6), glide(0.0, 0.4, 43.0, 31.0, 0.0)],
        Picture::Wheel => tune(0.06, 0.05, &[84.0, 83.0, 81.0, 79.0, 77.0, 76.0, 88.0]),
        Picture::Mine => vec![glide(0.0, 0.06, 93.0, 93.0, 0.0), glide(0.12, 0.5, 55.0, 33.0, 0.75)],
        Picture::Pause => tune(0.2, 0.35, &[71.0, 64.0]),
        Picture::Tunnel => vec![glide(0.0, 0.7, 48.0, 79.0, 0.15), glide(0.2, 0.5, 60.0, 91.0, 0.0)],
        Picture::Tailwind => vec![glide(0.0, 0.6, 65.0, 90.0, 0.85)],
        Picture::Headwind => vec![glide(0.0, 0.6, 86.0, 58.0, 0.85)],
        Picture::Portal => tune(0.05, 0.25, &[72.0, 78.0, 74.0, 80.0, 76.0, 82.0, 88.0]),
        Picture::Jump => vec![glide(0.15, 0.3, 60.0, 81.0, 0.0)],
        Picture::Flight => vec![glide(0.0, 1.0, 55.0, 86.0, 0.5), glide(0.3, 0.7, 79.0, 91.0, 0.0)],
        Picture::RemoteGift => tune(0.08, 0.2, &[79.0, 84.0, 79.0, 91.0]),
        Picture::ShieldGift => tune(0.09, 0.4, &[67.0, 74.0, 79.0]),
        Picture::Umbrella => tune(0.12, 0.4, &[76.0, 81.0]),
        Picture::Task => tune(0.11, 0.3, &[72.0, 76.0, 79.0, 84.0]),
        Picture::Cake => tune(0.14, 0.3, &[79.0, 79.0, 81.0, 79.0, 84.0]),
        Picture::Music => tune(0.1, 0.3, &[76.0, 79.0, 81.0, 79.0, 88.0]),
        Picture::Sums => tune(0.16, 0.3, &[81.0, 77.0, 86.0]),
        Picture::Ladder => tune(0.12, 0.12, &[60.0, 64.0, 67.0, 72.0, 76.0, 79.0, 84.0]),
        Picture::Snake => vec![
            glide(0.0, 0.35, 98.0, 94.0, 1.0),
            glide(0.3, 0.3, 79.0, 67.0, 0.0),
            glide(0.55, 0.4, 72.0, 55.0, 0.0),
        ],
        Picture::Slide => {
            vec![glide(0.0, 0.15, 84.0, 91.0, 0.0), glide(0.15, 0.8, 91.0, 57.0, 0.0)]
        }
    }
}

pub(super) fn render(tones: &[Tone], loudness: f32) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    let mut random = crate::ai::Random::seed_from_u64(0);
    let mut samples: Vec<f32> = Vec::new();
    for &Tone { start, length, pitch, noise } in tones {
        let (first, count) = ((start * rate) as usize, (length * rate) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let (mut phase, mut hiss) = (0.0, 0.0);
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let part = index as f32 / count as f32;
            let step = TAU * 440.0 * ((pitch.0 + (pitch.1 - pitch.0) * part - 69.0) / 12.0).exp2() / rate;
            phase = (phase + step) % TAU;
            // The hiss is filtered to follow the pitch, which makes a wind or a boom of it.
            hiss += (random.random_range(-1.0..1.0) - hiss) * (step * 2.0).min(1.0);
            let bell = phase.sin() + 0.25 * (2.0 * phase).sin() * (1.0 - part);
            let envelope = (index as f32 / 150.0).min(1.0) * (1.0 - part).powi(2);
            *sample += 0.36 * loudness * envelope * (bell * (1.0 - noise) + hiss * noise / step.sqrt() * 0.7);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Noise;

    #[test]
    fn every_sound_is_its_own_and_neither_silent_nor_clipped() {
        let plain = [
            Cue::Roll,
            Cue::Cell(1),
            Cue::Engine(3),
            Cue::Bounce,
            Cue::Swoosh,
            Cue::Splash,
            Cue::Cell(6),
            Cue::Launch,
            Cue::Capture,
            Cue::Nothing,
            Cue::Chime,
            Cue::Win,
            Cue::Fireworks,
            Cue::Lullaby,
            Cue::Unwrap,
        ];
        let noises = [
            Noise::Squeak,
            Noise::Chirp,
            Noise::Splash,
            Noise::Chime,
            Noise::Drum,
            Noise::Whoosh,
            Noise::Bleat,
            Noise::Boing,
        ];
        let mut heard: Vec<Vec<f32>> = Vec::new();
        for cue in
            plain.into_iter().chain(noises.map(Cue::Toy)).chain(Picture::ALL.iter().copied().map(Cue::Tile))
        {
            let samples = render(&score(cue), 1.0);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.2..=1.2).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(!heard.contains(&samples), "{cue:?}");
            heard.push(samples);
        }
    }
}
