//! How often each face came up, and how ordinary that is for a fair die.

use super::Game;
use crate::engine::Action;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub [u32; 6]);

impl Tally {
    /// Below this the chi-squared figure is too rough to quote.
    const ENOUGH_ROLLS: u32 = 12;

    /// One colour's real rolls; chosen ones are left out.
    pub fn of(game: &Game, colour: Colour) -> Self {
        let mut tally = Self::default();
        for (before, play) in game.plays().iter().enumerate() {
            if let Action::Roll(face) = play.action
                && game.position_at(before).turn() == Some(colour)
            {
                tally.0[usize::from(face) - 1] += 1;
            }
        }
        tally
    }

    pub fn rolls(self) -> u32 {
        self.0.iter().sum()
    }

    /// The chance that a fair die is at least this uneven, by Pearson's chi-squared test.
    pub fn ordinariness(self) -> Option<f64> {
        let expected = f64::from(self.rolls()) / 6.0;
        let statistic = self.0.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        (self.rolls() >= Self::ENOUGH_ROLLS).then(|| chi_squared_tail(statistic))
    }
}

/// For five degrees of freedom, from the series of the lower incomplete gamma function.
fn chi_squared_tail(statistic: f64) -> f64 {
    let half = statistic.min(100.0) / 2.0;
    let gamma_of_three_and_a_half = 1.875 * std::f64::consts::PI.sqrt();
    let mut term = half.powf(2.5) * (-half).exp() / gamma_of_three_and_a_half;
    let mut below = 0.0;
    for n in 0..200 {
        below += term;
        term *= half / (3.5 + f64::from(n));
    }
    (1.0 - below).clamp(0.0, 1.0)
}
