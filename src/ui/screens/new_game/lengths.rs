//! How long each game would take, worked out again whenever the players or the rules change.

use crate::ai::Length;
use crate::household::Setup;
use crate::rules::Board;
use crate::ui::platform::job::Job;
use eframe::egui::Context;

#[derive(Default)]
pub(super) struct Lengths {
    asked: Option<(Setup, Vec<Board>)>,
    job: Option<Job<Vec<Option<Length>>>>,
    /// By board. The last answer stays until the next has come, so that the cards do not flicker.
    known: Vec<Option<Length>>,
}

impl Lengths {
    pub fn keep_up(&mut self, ctx: &Context, setup: &Setup, boards: &[Board]) {
        if let Some(known) = Job::finish(&mut self.job) {
            self.known = known;
        }
        let is_current = self.asked.as_ref().is_some_and(|asked| asked.0 == *setup && asked.1 == boards);
        if self.job.is_none() && !is_current {
            let (setup, boards) = self.asked.insert((setup.clone(), boards.to_vec())).clone();
            self.job = Some(Job::start(ctx, move || {
                let length =
                    |board: &Board| Some(Length::of(&setup.rules_on(board).ok()?, &setup.seats_on(board)));
                boards.iter().map(length).collect()
            }));
        }
    }

    pub fn of(&self, board: usize) -> Option<Length> {
        *self.known.get(board)?
    }
}
