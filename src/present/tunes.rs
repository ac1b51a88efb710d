//! The game's quiet tune, and each place's own.

use crate::rules::{Board, Stop};

/// Each note's MIDI number and beats, and the bass under each of the four bars. A phrase ends on a long
/// note, so the next may come a little late.
type Phrase = (&'static [(u8, f32)], [u8; 4]);

const BEATS_IN_A_BAR: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tune {
    beat_seconds: f32,
    backing: Backing,
    phrases: &'static [Phrase],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Backing {
    MusicBox,
    Drum,
    Knock,
    Ripple,
    Trot,
}

/// Times are in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: u8,
    /// From 0, a soft bell, to 1, a hiss.
    pub noise: f32,
}

impl Backing {
    /// One bar: each note's first beat, its beats, its semitones above the bass, and its noise.
    fn bar(self) -> &'static [(f32, f32, u8, f32)] {
        match self {
            Self::MusicBox => &[(0.0, 3.0, 12, 0.0), (2.0, 2.0, 19, 0.0)],
            Self::Drum => &[
                (0.0, 0.7, 0, 0.45),
                (0.0, 3.0, 12, 0.0),
                (2.0, 0.4, 7, 0.45),
                (2.5, 0.4, 7, 0.45),
                (3.0, 0.6, 0, 0.45),
            ],
            Self::Knock => &[
                (0.0, 1.2, 12, 0.0),
                (1.0, 0.12, 43, 0.3),
                (2.0, 1.2, 19, 0.0),
                (3.0, 0.12, 43, 0.3),
                (3.5, 0.12, 38, 0.3),
            ],
            Self::Ripple => &[
                (0.0, 2.0, 12, 0.0),
                (0.5, 1.5, 19, 0.0),
                (1.0, 1.5, 24, 0.0),
                (2.5, 1.0, 19, 0.0),
                (3.0, 1.0, 26, 0.0),
            ],
            Self::Trot => &[
                (0.0, 3.0, 12, 0.0),
                (0.5, 0.1, 33, 0.4),
                (0.75, 0.1, 33, 0.4),
                (1.0, 0.1, 28, 0.4),
                (2.5, 0.1, 33, 0.4),
                (2.75, 0.1, 33, 0.4),
                (3.0, 0.1, 28, 0.4),
            ],
        }
    }
}

impl Tune {
    /// None unless it has a place's look.
    pub fn own_to(board: &Board) -> Option<Self> {
        Some(match board.look?.place()? {
            Stop::GreatWall => GREAT_WALL,
            Stop::Bamboo => BAMBOO,
            Stop::Guilin => GUILIN,
            Stop::Grassland => GRASSLAND,
            Stop::Harbin => HARBIN,
            Stop::Dunhuang => DUNHUANG,
            Stop::WestLake => WEST_LAKE,
            Stop::Hainan => HAINAN,
        })
    }

    pub fn of(board: &Board) -> Self {
        Self::own_to(board).unwrap_or(MUSIC_BOX)
    }

    pub fn phrase_seconds(self) -> f32 {
        self.beat_seconds * f32::from(4 * BEATS_IN_A_BAR)
    }

    /// Once through.
    pub fn seconds(self) -> f32 {
        self.phrase_seconds() * self.phrases.len() as f32
    }

    /// The tune goes round, so any number names a phrase.
    pub fn melody(self, phrase: usize) -> impl Iterator<Item = Note> {
        self.phrases[phrase % self.phrases.len()].0.iter().scan(0.0, move |beat, &(pitch, beats)| {
            let start = std::mem::replace(beat, *beat + beats) * self.beat_seconds;
            Some(Note { start, length: beats.max(2.0) * self.beat_seconds, pitch, noise: 0.0 })
        })
    }

    pub fn notes(self, phrase: usize) -> impl Iterator<Item = Note> {
        let bar = move |(bar, root): (u8, u8)| {
            self.backing.bar().iter().map(move |&(beat, beats, above, noise)| Note {
                start: (f32::from(bar * BEATS_IN_A_BAR) + beat) * self.beat_seconds,
                length: beats * self.beat_seconds,
                pitch: root + above,
                noise,
            })
        };
        self.melody(phrase).chain((0..).zip(self.phrases[phrase % self.phrases.len()].1).flat_map(bar))
    }
}

/// In the five-note scale.
#[rustfmt::skip]
const MUSIC_BOX: Tune = Tune { beat_seconds: 0.6, backing: Backing::MusicBox, phrases: &[
    (&[(72, 1.0), (76, 0.5), (79, 0.5), (76, 1.0), (81, 1.0), (79, 1.5), (76, 0.5), (74, 2.0),
       (76, 1.0), (69, 0.5), (72, 0.5), (74, 1.0), (76, 1.0), (67, 4.0)], [48, 43, 45, 43]),
    (&[(72, 1.0), (76, 0.5), (79, 0.5), (76, 1.0), (84, 1.0), (81, 1.5), (79, 0.5), (76, 2.0),
       (74, 1.0), (79, 0.5), (76, 0.5), (69, 1.0), (74, 1.0), (72, 4.0)], [48, 45, 43, 48]),
    (&[(81, 1.5), (84, 0.5), (86, 1.0), (81, 1.0), (84, 0.5), (81, 0.5), (76, 1.0), (79, 2.0),
       (81, 1.0), (74, 1.0), (76, 0.5), (79, 0.5), (72, 1.0), (74, 4.0)], [41, 48, 45, 43]),
    (&[(76, 1.0), (72, 0.5), (76, 0.5), (79, 1.0), (84, 1.0), (81, 1.0), (76, 1.0), (79, 2.0),
       (69, 1.0), (76, 0.5), (74, 0.5), (67, 1.0), (74, 1.0), (72, 4.0)], [48, 45, 43, 48]),
]};

/// A march, with a drum.
#[rustfmt::skip]
const GREAT_WALL: Tune = Tune { beat_seconds: 0.44, backing: Backing::Drum, phrases: &[
    (&[(67, 1.0), (72, 1.0), (72, 0.5), (74, 0.5), (76, 1.0), (79, 1.5), (76, 0.5), (74, 2.0), (76, 1.0),
       (74, 0.5), (72, 0.5), (69, 1.0), (72, 1.0), (74, 4.0)], [48, 48, 45, 43]),
    (&[(79, 1.0), (79, 0.5), (81, 0.5), (84, 1.0), (79, 1.0), (81, 1.5), (79, 0.5), (76, 2.0), (74, 1.0),
       (76, 0.5), (79, 0.5), (74, 1.0), (67, 1.0), (72, 4.0)], [48, 45, 43, 48]),
]};

/// A panda's amble, on wooden blocks.
#[rustfmt::skip]
const BAMBOO: Tune = Tune { beat_seconds: 0.42, backing: Backing::Knock, phrases: &[
    (&[(65, 0.5), (65, 0.5), (69, 1.0), (67, 0.5), (65, 0.5), (62, 1.0), (65, 0.5), (67, 0.5), (72, 1.0),
       (69, 2.0), (74, 0.5), (72, 0.5), (69, 1.0), (72, 0.5), (69, 0.5), (65, 1.0), (67, 4.0)], [41, 41, 38, 36]),
    (&[(72, 0.5), (72, 0.5), (77, 1.0), (74, 0.5), (72, 0.5), (69, 1.0), (74, 0.5), (69, 0.5), (72, 1.0),
       (67, 2.0), (69, 0.5), (67, 0.5), (62, 1.0), (60, 1.0), (67, 1.0), (65, 4.0)], [41, 38, 36, 41]),
]};

/// A boatman's call over rippling water.
#[rustfmt::skip]
const GUILIN: Tune = Tune { beat_seconds: 0.56, backing: Backing::Ripple, phrases: &[
    (&[(74, 1.5), (76, 0.5), (81, 2.0), (79, 0.5), (76, 0.5), (79, 1.0), (74, 2.0), (71, 1.0), (74, 0.5),
       (79, 0.5), (76, 1.0), (71, 1.0), (69, 4.0)], [43, 50, 40, 50]),
    (&[(81, 1.5), (83, 0.5), (86, 2.0), (83, 0.5), (79, 0.5), (81, 1.0), (76, 2.0), (79, 1.0), (76, 0.5),
       (71, 0.5), (69, 1.0), (76, 1.0), (74, 4.0)], [50, 40, 45, 50]),
]};

/// A long line over a pony's trot.
#[rustfmt::skip]
const GRASSLAND: Tune = Tune { beat_seconds: 0.46, backing: Backing::Trot, phrases: &[
    (&[(69, 2.0), (76, 1.5), (74, 0.5), (76, 1.0), (81, 3.0), (79, 0.5), (81, 0.5), (76, 1.0), (74, 1.0),
       (72, 0.5), (74, 0.5), (76, 4.0)], [45, 45, 48, 40]),
    (&[(84, 2.0), (81, 1.5), (79, 0.5), (74, 1.0), (79, 1.0), (76, 2.0), (72, 0.5), (76, 0.5), (74, 1.0),
       (67, 1.0), (72, 1.0), (69, 4.0)], [41, 43, 48, 45]),
]};

/// Icicles, high up.
#[rustfmt::skip]
const HARBIN: Tune = Tune { beat_seconds: 0.4, backing: Backing::Ripple, phrases: &[
    (&[(88, 0.5), (83, 0.5), (80, 1.0), (85, 0.5), (83, 0.5), (78, 1.0), (80, 0.5), (83, 0.5), (88, 1.0),
       (92, 2.0), (90, 0.5), (85, 0.5), (83, 1.0), (88, 0.5), (85, 0.5), (80, 1.0), (83, 4.0)], [52, 52, 49, 47]),
    (&[(92, 0.5), (88, 0.5), (85, 1.0), (90, 0.5), (88, 0.5), (83, 1.0), (85, 0.5), (80, 0.5), (83, 1.0),
       (78, 2.0), (80, 0.5), (83, 0.5), (85, 1.0), (90, 1.0), (83, 1.0), (88, 4.0)], [49, 47, 45, 52]),
]};

/// A caravan, in a scale from further west.
#[rustfmt::skip]
const DUNHUANG: Tune = Tune { beat_seconds: 0.5, backing: Backing::Drum, phrases: &[
    (&[(74, 1.0), (75, 0.5), (78, 0.5), (81, 2.0), (82, 0.5), (81, 0.5), (79, 1.0), (78, 2.0), (79, 0.5),
       (78, 0.5), (75, 1.0), (78, 1.0), (79, 1.0), (81, 4.0)], [38, 43, 39, 38]),
    (&[(86, 1.0), (84, 0.5), (82, 0.5), (81, 2.0), (79, 0.5), (82, 0.5), (81, 1.0), (78, 2.0), (79, 1.0),
       (75, 0.5), (78, 0.5), (75, 1.0), (72, 1.0), (74, 4.0)], [43, 38, 36, 38]),
]};

/// A slow air for a plucked zither.
#[rustfmt::skip]
const WEST_LAKE: Tune = Tune { beat_seconds: 0.62, backing: Backing::Ripple, phrases: &[
    (&[(75, 0.5), (77, 0.5), (79, 1.0), (82, 1.5), (84, 0.5), (79, 0.5), (77, 0.5), (72, 1.0), (75, 2.0),
       (70, 0.5), (72, 0.5), (77, 1.0), (79, 0.5), (82, 0.5), (75, 1.0), (77, 4.0)], [51, 48, 46, 46]),
    (&[(87, 1.5), (84, 0.5), (82, 1.0), (79, 1.0), (84, 0.5), (79, 0.5), (82, 1.0), (77, 2.0), (72, 0.5),
       (77, 0.5), (79, 1.0), (72, 1.0), (70, 1.0), (75, 4.0)], [48, 46, 44, 51]),
]};

/// A beach dance, off the beat.
#[rustfmt::skip]
const HAINAN: Tune = Tune { beat_seconds: 0.38, backing: Backing::Knock, phrases: &[
    (&[(79, 1.5), (76, 1.5), (72, 1.0), (77, 1.5), (81, 1.5), (77, 1.0), (79, 0.5), (79, 1.0), (76, 0.5),
       (74, 1.0), (76, 1.0), (79, 4.0)], [48, 41, 43, 48]),
    (&[(84, 1.5), (79, 1.5), (76, 1.0), (81, 1.5), (77, 1.5), (74, 1.0), (76, 0.5), (79, 1.0), (77, 0.5),
       (74, 1.0), (71, 1.0), (72, 4.0)], [48, 41, 43, 48]),
]};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stop_has_a_tune_of_its_own_whose_phrases_fill_their_four_bars() {
        let mut tunes = vec![MUSIC_BOX];
        for stop in Stop::ALL {
            let tune = Tune::of(stop.board());
            assert!(tunes.iter().all(|other| other.phrases != tune.phrases), "{stop}");
            tunes.push(tune);
        }
        for (melody, _) in tunes.iter().flat_map(|tune| tune.phrases) {
            assert_eq!(melody.iter().map(|(_, beats)| beats).sum::<f32>(), 16.0);
        }
    }
}
