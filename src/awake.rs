//! Keeps the computer awake for a game that goes on with nobody at its keyboard.

use crate::game::Player;
use crate::referee::View;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

/// Time enough for a task or a cup of tea. A game that is left for longer lets the computer sleep.
const LINGER: Duration = Duration::from_secs(600);
/// On Linux, letting go panics if the desktop's screen saver has gone meanwhile. That harms nothing.
pub(crate) const THREAD: &str = "awake";

/// The computer stays awake until what it returns is dropped.
type Hold = Arc<dyn Fn() -> Box<dyn Any> + Send + Sync>;

pub(crate) struct Awake {
    hold: Hold,
    linger: Duration,
    /// The game's number, its length, and how many phones were there.
    seen: Option<(u64, usize, usize)>,
    /// None until the thread is needed.
    stirrings: Option<SyncSender<()>>,
}

impl Default for Awake {
    fn default() -> Self {
        Self { hold: Arc::new(ask_system), linger: LINGER, seen: None, stirrings: None }
    }
}

/// On Linux the screen and sleep are two services, and a desktop may have only one.
fn ask_system() -> Box<dyn Any> {
    let ask = |(display, idle): (bool, bool)| {
        let mut request = keepawake::Builder::default();
        request.app_name("Flying Chess").app_reverse_domain("flying-chess").reason("A game is being played");
        request.display(display).idle(idle).create().ok()
    };
    Box::new([(true, true), (true, false), (false, true)].into_iter().find_map(ask))
}

impl Awake {
    /// Call it whenever the game may have moved. It never waits for the system.
    pub fn follow(&mut self, view: View<'_>, phones: usize) {
        let game = view.game();
        let now = (view.game_number(), game.journal().len(), phones);
        let has_stirred = self.seen.replace(now).is_some_and(|before| before != now);
        let has_computer =
            game.rules().colours().iter().any(|&colour| game.seats()[colour].player != Player::Human);
        if has_stirred && (phones > 0 || view.is_linked() || has_computer) {
            let stirrings = self.stirrings.get_or_insert_with(|| start(self.hold.clone(), self.linger));
            // If one is waiting already, it serves for both.
            let _ = stirrings.try_send(());
        }
    }
}

/// Windows ties the request to the thread that made it.
fn start(hold: Hold, linger: Duration) -> SyncSender<()> {
    let (sender, stirrings) = sync_channel(1);
    let _ = std::thread::Builder::new()
        .name(THREAD.to_owned())
        .spawn(move || keep_watch(&stirrings, &hold, linger));
    sender
}

fn keep_watch(stirrings: &Receiver<()>, hold: &Hold, linger: Duration) {
    while stirrings.recv().is_ok() {
        let held = hold();
        while stirrings.recv_timeout(linger).is_ok() {}
        let _ = catch_unwind(AssertUnwindSafe(|| drop(held)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Colour, Decision, Intent, Level, Policy, Referee, Services};
    use std::sync::mpsc::{Sender, channel};

    struct Held(Sender<&'static str>);

    impl Drop for Held {
        fn drop(&mut self) {
            let _ = self.0.send("let go");
        }
    }

    #[test]
    fn only_a_moving_game_with_phones_or_computers_holds_the_computer_awake_and_not_for_ever() {
        for (phones, green) in [(0, Player::Human), (1, Player::Human), (0, Player::Computer(Level::Easy))] {
            let (told, heard) = channel();
            let hold: Hold = Arc::new(move || {
                told.send("held").unwrap();
                Box::new(Held(told.clone()))
            });
            let mut awake = Awake { hold, linger: Duration::from_millis(1), ..Awake::default() };
            let mut referee = Referee::new(Services::in_memory(), Policy::default());
            referee.submit(Intent::Reseat(Colour::Green, green)).unwrap();
            (0..2).for_each(|_| awake.follow(referee.view(), phones));
            assert!(awake.stirrings.is_none());
            referee.submit(Intent::Play(Decision::Roll)).unwrap();
            awake.follow(referee.view(), phones);
            if (phones, green) == (0, Player::Human) {
                assert!(awake.stirrings.is_none());
            } else {
                assert_eq!([(); 2].map(|()| heard.recv_timeout(LINGER / 10).unwrap()), ["held", "let go"]);
            }
        }
    }
}
