//! A small neural network that scores each colour: a linear judgement, corrected by one hidden layer.

use super::Random;
use super::features::{Inputs, MEASURES};
use rand::RngExt;

pub(super) const MOST_HIDDEN: usize = 128;
const DENSE: usize = 4 * MEASURES;

#[derive(Clone)]
pub(crate) struct Network {
    hidden: usize,
    /// The weight of each measure in its own colour's score.
    linear: [f32; MEASURES],
    /// One row of `hidden` weights for each measure, then one for each mark.
    first: Vec<f32>,
    /// One row for each slot.
    second: Vec<f32>,
}

pub(super) type Activity = [f32; MOST_HIDDEN];

fn add_scaled(sum: &mut [f32], row: &[f32], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}

/// Sums in eight lanes, which the compiler may not do by itself with floats.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

impl Network {
    /// Only the linear judgement, which likes a lead and dislikes danger.
    pub(super) fn untaught() -> Self {
        let mut linear = [0.0; MEASURES];
        linear[..3].copy_from_slice(&[0.7, -0.25, -0.08]);
        Self { hidden: 0, linear, first: Vec::new(), second: Vec::new() }
    }

    /// Ready to learn. `hidden` is a multiple of 16.
    pub(super) fn new(marks: usize, hidden: usize, random: &mut Random) -> Self {
        let mut noise = |count: usize, size: f32| {
            (0..count).map(|_| random.random_range(-size..size)).collect::<Vec<f32>>()
        };
        let first = [noise(DENSE * hidden, 0.2), noise(marks * hidden, 0.01)].concat();
        Self { hidden, first, second: noise(4 * hidden, 0.03), ..Self::untaught() }
    }

    fn rows(inputs: &Inputs) -> impl Iterator<Item = (usize, f32)> {
        let measures =
            inputs.measures.as_flattened().iter().copied().enumerate().filter(|&(_, value)| value != 0.0);
        measures.chain(inputs.marks.iter().map(|&mark| (DENSE + usize::from(mark), 1.0)))
    }

    /// Each slot's score, and the hidden layer's activity.
    pub(super) fn scores(&self, inputs: &Inputs) -> ([f32; 4], Activity) {
        const BLOCK: usize = 16;
        let rows: arrayvec::ArrayVec<(usize, f32), { DENSE + 17 }> = Self::rows(inputs).collect();
        let mut activity = [0.0; MOST_HIDDEN];
        // A block of sums at a time stays in registers while the rows go by.
        for start in (0..self.hidden).step_by(BLOCK) {
            let mut sums = [0.0; BLOCK];
            for &(row, value) in &rows {
                add_scaled(&mut sums, &self.first[row * self.hidden + start..][..BLOCK], value);
            }
            activity[start..start + BLOCK].copy_from_slice(&sums.map(|sum| sum.max(0.0)));
        }
        let score = |slot: usize| {
            let linear: f32 =
                inputs.measures[slot].iter().zip(self.linear).map(|(value, weight)| value * weight).sum();
            linear + dot(&activity, &self.second[slot * self.hidden..][..self.hidden])
        };
        (std::array::from_fn(score), activity)
    }

    /// One step of gradient descent. `nudges` is how far each slot's score should rise.
    pub(super) fn nudge(&mut self, inputs: &Inputs, activity: &Activity, nudges: [f32; 4]) {
        let mut back = [0.0; MOST_HIDDEN];
        for (slot, row) in self.second.chunks_exact_mut(self.hidden).enumerate() {
            add_scaled(&mut back, row, nudges[slot]);
            add_scaled(row, activity, nudges[slot]);
            add_scaled(&mut self.linear, &inputs.measures[slot], nudges[slot]);
        }
        back.iter_mut()
            .zip(activity)
            .for_each(|(back, &active)| *back = if active > 0.0 { *back } else { 0.0 });
        for (row, value) in Self::rows(inputs) {
            add_scaled(&mut self.first[row * self.hidden..][..self.hidden], &back, value);
        }
    }

    /// The weights as little-endian floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.linear
            .iter()
            .chain(&self.first)
            .chain(&self.second)
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub(super) fn from_bytes(bytes: &[u8], marks: usize) -> Option<Self> {
        let weights: Vec<f32> =
            bytes.as_chunks::<4>().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (linear, rest) = weights.split_first_chunk()?;
        let rows = DENSE + marks + 4;
        let hidden = rest.len() / rows;
        let (first, second) = rest.split_at((rows - 4) * hidden);
        (rest.len() == rows * hidden && hidden.is_multiple_of(16) && (1..=MOST_HIDDEN).contains(&hidden))
            .then(|| Self { hidden, linear: *linear, first: first.to_vec(), second: second.to_vec() })
    }
}
