//! Where a game's rolls come from.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dice {
    Seeded(u64),
    /// A real die on the table.
    Entered,
    /// Made by every computer in a network game together.
    Shared,
}

impl Dice {
    /// The roll with this number, from 0. Saved games rely on it: the method must never change.
    pub fn face(self, number: u64) -> Option<u8> {
        let Self::Seeded(seed) = self else { return None };
        let mut stream = stream(seed, number);
        std::iter::repeat_with(|| stream.next_u32() as u8).find_map(fair_face)
    }
}

fn stream(seed: u64, number: u64) -> ChaCha20Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut stream = ChaCha20Rng::from_seed(key);
    stream.set_stream(number);
    stream
}

/// 252 is the most bytes that six faces share evenly; the other four are drawn again.
pub(super) fn fair_face(byte: u8) -> Option<u8> {
    (byte < 252).then_some(byte % 6 + 1)
}

/// Another seed, which tells nothing of this one's rolls.
pub(crate) fn derive_seed(seed: u64, purpose: u64) -> u64 {
    stream(seed, u64::MAX - purpose).next_u64()
}
