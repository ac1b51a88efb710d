//! How large, how many and how often. `docs/phones.md` states them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(super) const REQUEST_BYTES: usize = 16 << 10;
pub(super) const MESSAGE_BYTES: usize = 1 << 10;
pub(super) const CONNECTIONS: usize = 256;
/// Phones with a seat are let in beyond this.
pub(super) const SOCKETS: usize = 100;
pub(super) const SOCKETS_EACH: usize = 8;
pub(super) const WAITING_REQUESTS: usize = 64;
pub(super) const WAITING_REPLIES: usize = 16;
/// For a request to arrive, and for a page to take a message.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// A page sends a heartbeat every five seconds.
pub(super) const SILENCE: Duration = Duration::from_secs(30);
/// A phone that has been gone so long is away.
pub(super) const AWAY: Duration = Duration::from_secs(10);
/// So is one that has missed two heartbeats.
pub(super) const HEARTBEATS_MISSED: Duration = Duration::from_secs(12);
/// For pages to be told that the table is closing.
pub(super) const FAREWELL: Duration = Duration::from_millis(300);
pub(super) const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// So many at once, and then so many a second.
#[derive(Clone, Copy)]
pub(super) struct Rate(f32, f32);

/// From one address. Behind a proxy, that is everyone.
const REQUESTS: Rate = Rate(3000.0, 500.0);
const REQUESTS_WITHOUT_SECRET: Rate = Rate(60.0, 5.0);
/// From everyone together. An evening of guessing gets through one code in a thousand.
const WRONG_CODES: Rate = Rate(5.0, 0.1);
const SEAT_CHANGES: Rate = Rate(20.0, 4.0);
const REACTIONS: Rate = Rate(10.0, 3.0);
/// On one socket.
pub(super) const MESSAGES: Rate = Rate(200.0, 50.0);
pub(super) const OWN_REACTIONS: Rate = Rate(3.0, 0.5);
pub(super) const OWN_SEAT_CHANGES: Rate = Rate(10.0, 1.0);
pub(super) const OWN_HANGAR_VISITS: Rate = Rate(30.0, 5.0);
const ADDRESSES_REMEMBERED: usize = 1024;

pub(super) struct Allowance {
    rate: Rate,
    left: f32,
    since: Instant,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: rate.0, since: Instant::now() }
    }

    pub fn has_some(&mut self, now: Instant) -> bool {
        let Rate(most, each_second) = self.rate;
        self.left =
            (self.left + now.saturating_duration_since(self.since).as_secs_f32() * each_second).min(most);
        self.since = now;
        self.left >= 1.0
    }

    pub fn take(&mut self, now: Instant) -> bool {
        let has_some = self.has_some(now);
        self.left -= f32::from(has_some);
        has_some
    }
}

pub(super) struct Rates {
    /// By address, and by whether the request has the secret.
    requests: HashMap<(IpAddr, bool), Allowance>,
    pub wrong_codes: Allowance,
    pub seat_changes: Allowance,
    pub reactions: Allowance,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            requests: HashMap::new(),
            wrong_codes: Allowance::new(WRONG_CODES),
            seat_changes: Allowance::new(SEAT_CHANGES),
            reactions: Allowance::new(REACTIONS),
        }
    }
}

impl Rates {
    pub fn take_request(&mut self, from: IpAddr, has_secret: bool, now: Instant) -> bool {
        if self.requests.len() > ADDRESSES_REMEMBERED {
            self.requests.clear();
        }
        let rate = if has_secret { REQUESTS } else { REQUESTS_WITHOUT_SECRET };
        self.requests.entry((from, has_secret)).or_insert_with(|| Allowance::new(rate)).take(now)
    }
}

/// What these locks guard is whole between any two statements, so a panic elsewhere leaves it usable.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_hours_allow_about_a_thousand_guesses_at_the_code() {
        let (mut guesses, start) = (Allowance::new(WRONG_CODES), Instant::now());
        let tries = (0..3 * 3600 * 4).map(|quarter| start + Duration::from_millis(250 * quarter));
        assert!((1075..=1085).contains(&tries.filter(|&now| guesses.take(now)).count()));
    }

    #[test]
    fn a_flood_without_the_secret_costs_those_with_it_nothing() {
        let (mut rates, proxy, now) = (Rates::default(), IpAddr::from([127, 0, 0, 1]), Instant::now());
        assert_eq!((0..1000).filter(|_| rates.take_request(proxy, false, now)).count(), 60);
        assert!(rates.take_request(proxy, true, now));
    }
}
