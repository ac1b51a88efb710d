//! Builds a game's oracle on another thread, the first time that anyone asks for it.

use crate::ai::Odds;
use crate::net::Waker;
use crate::rules::Rules;
use std::sync::{Arc, Once, OnceLock};

pub(super) struct Advisor {
    rules: Arc<Rules>,
    waker: Waker,
    started: Once,
    oracle: Arc<OnceLock<Arc<Odds>>>,
}

impl Advisor {
    pub fn new(rules: Arc<Rules>, waker: Waker) -> Self {
        Self { rules, waker, started: Once::new(), oracle: Arc::default() }
    }

    pub fn oracle(&self) -> Option<&Arc<Odds>> {
        self.started.call_once(|| {
            let (rules, waker, oracle) = (self.rules.clone(), self.waker.clone(), self.oracle.clone());
            std::thread::spawn(move || {
                oracle.get_or_init(|| Arc::new(Odds::new(&rules)));
                waker();
            });
        });
        self.oracle.get()
    }
}
