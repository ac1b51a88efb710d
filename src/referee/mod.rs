//! The one struct that every front end polls. It does no I/O of its own: see [`Services`].

mod advisor;
mod counting;
mod crews;
mod games;
mod intent;
mod introductions;
mod keeper;
mod network;
mod people;
mod plan;
mod policy;
mod questions;
mod saving;
mod services;
mod setting_up;
mod tasks;
#[cfg(test)]
mod tests;
mod tour;
mod turns;
mod view;
mod workers;

pub use advisor::Forecast;
pub(crate) use counting::Count;
pub use intent::{Attention, Consequence, Intent, JoinRequest, OddsFor};
pub use network::{Hosting, Phase};
pub use plan::Plan;
pub use policy::Policy;
pub(crate) use questions::{CardIntent, Question};
pub use services::Services;
pub(crate) use setting_up::HouseholdIntent;
pub use turns::{Awaited, Pause};
pub use view::{Hint, View};

use crate::engine::Action;
use crate::error::{Error, Result};
use crate::game::{Decision, Game};
use crate::household::{Lineup, Setup};
use crate::net::Transport;
use advisor::Advisor;
use counting::Counting;
use crews::Crews;
use network::{Gathering, Network};
use people::People;
use questions::Questions;
use saving::Saving;
use std::time::Duration;
use tasks::Tasks;
use turns::Turns;
use workers::Workers;

/// Runs a table: one game after another, with its people, computer players, guests, odds and saving.
///
/// A front end does three things, over and over. It tells the referee the time with [`tick`], draws
/// the [`view`], and passes on what its players want with [`submit`]. None of them waits for a peer, nor
/// for odds if the [`Services`] have threads.
///
/// [`tick`]: Self::tick
/// [`view`]: Self::view
/// [`submit`]: Self::submit
pub struct Referee {
    game: Game,
    /// How many games have been put on the table.
    game_number: u64,
    /// The seed of the last game that took one from [`Policy::seed`].
    last_seed: Option<u64>,
    policy: Policy,
    now: Duration,
    turns: Turns,
    tasks: Tasks,
    counting: Counting,
    crews: Crews,
    questions: Questions,
    people: People,
    /// The draft of the next game.
    setup: Option<Setup>,
    /// What was last set up at this table. Another window may have given the household a later one.
    own_lineup: Option<Lineup>,
    /// What the lobby was opened for.
    hosted: Option<Plan>,
    asks_for_voice: bool,
    /// Whether the first game on the table came from the store.
    had_last_game: bool,
    advisor: Advisor,
    network: Network,
    gathering: Gathering,
    saving: Saving,
    /// Why the last game could not be read.
    load_error: Option<Error>,
    transport: Box<dyn Transport>,
    workers: Box<dyn Workers>,
}

impl Referee {
    /// The table holds the store's last game, or else `free` for two. Nothing is saved or dialled
    /// until a game begins, as with [`Intent::CarryOn`] or [`Intent::NewGame`], or someone moves.
    pub fn new(services: Services, policy: Policy) -> Self {
        let Services { mut store, household, transport, workers } = services;
        let (game, load_error) = match store.last_game() {
            Ok(last) => (last, None),
            Err(error) => (None, Some(error)),
        };
        let had_last_game = game.is_some();
        let game = game.unwrap_or_else(|| Game::new(games::default_rules(), rand::random()));
        let mut people = People::open(household, &game);
        Self {
            game_number: 0,
            last_seed: None,
            policy,
            now: Duration::ZERO,
            turns: Turns::default(),
            tasks: Tasks::of(&game),
            counting: Counting::of(&game),
            crews: Crews::of(&game, &mut people.keeper),
            questions: Questions::of(&game, &mut people.keeper),
            people,
            setup: None,
            own_lineup: None,
            hosted: None,
            asks_for_voice: false,
            had_last_game,
            advisor: Advisor::new(game.shared_rules(), store.learned()),
            network: Network::at_start(&game, &*store.tickets()),
            gathering: Gathering::None,
            saving: Saving::new(store, &game),
            load_error,
            transport,
            workers,
            game,
        }
    }

    /// Everything that there is to show. Looking starts no work and changes nothing.
    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// Takes in what peers and workers have brought, and plays at most one move that has fallen due.
    ///
    /// `now` is the time since any fixed moment. Call it again by [`View::next_tick`], whenever the
    /// services wake you, and before submitting after a long wait.
    pub fn tick(&mut self, now: Duration) {
        self.now = self.now.max(now);
        self.turns.note_time(self.now);
        if self.next_retry().is_some_and(|due| due <= self.now) {
            self.write_what_waits();
        }
        self.gather();
        self.settle();
        if self.do_what_is_due() {
            self.settle();
        }
    }

    /// Carries an intent out, or says why not. Its effect is saved before this returns.
    pub fn submit(&mut self, intent: Intent) -> Result<()> {
        let is_wish = matches!(intent, Intent::SetPolicy(_) | Intent::SetAttention(_) | Intent::ShowOdds(_));
        let outcome = self.carry_out(intent);
        // Wishes are made just before a tick, when the time is stale. Peers are heard once it is known.
        if is_wish {
            self.keep_workers_in_step()
        } else {
            self.settle()
        }
        outcome
    }

    fn carry_out(&mut self, intent: Intent) -> Result<()> {
        match intent {
            Intent::Play(Decision::Act(Action::Bell)) => self.game.act(Action::Bell)?,
            Intent::Play(decision) => self.play_for_person(decision)?,
            Intent::Undo => self.game.undo()?,
            Intent::Redo => self.game.redo()?,
            Intent::Hint => self.ask_hint()?,
            Intent::Reseat(colour, player) => self.reseat(colour, player)?,
            Intent::Rename(colour, name) => self.seat_by_name(colour, &name)?,
            Intent::FinishAtOnce => self.finish_at_once()?,
            Intent::TaskDone => self.tasks.close_first(),
            Intent::CountTo(number) => self.counting.count_to(number),
            Intent::Card(intent) => self.attend_card(intent)?,

            Intent::NewGame(plan) => self.start(plan)?,
            Intent::Open(game) => self.open(*game),
            Intent::OpenAlone(game) => self.open_alone(*game)?,
            Intent::CarryOn => self.carry_on()?,
            Intent::Rematch => self.rematch(Plan::rematch_of(&self.game))?,
            Intent::PlayAgain => self.rematch(Plan::rematch_of(&self.game).with_next_starter())?,
            Intent::SaveAgain => {
                self.write_what_waits();
                self.saving.save_now(&self.game)?
            }

            Intent::Household(intent) => self.attend_household(intent)?,
            Intent::Host(plan) => self.host(plan)?,
            Intent::SetHolder(colour, holder) => self.set_holder(colour, holder)?,
            Intent::AllowHints(allowed) => self.lobby()?.hints = allowed,
            Intent::StartHosted => self.start_hosted()?,
            Intent::ResumeHosting(game) => self.resume_hosting(*game)?,
            Intent::Join(request) => self.join(request)?,
            Intent::LeaveLobby => self.leave_lobby(),
            Intent::HandOver(colour) => self.hand_over(colour)?,
            Intent::Reconnect => self.reconnect(),
            Intent::GoOnAlone => self.go_on_alone()?,

            Intent::SetPolicy(policy) => self.policy = policy,
            Intent::SetAttention(attention) => self.turns.set_attention(attention),
            Intent::ShowOdds(odds_for) => self.advisor.odds_for = odds_for,
        }
        Ok(())
    }

    /// Brings everything in step with the game. It is saved before any peer or front end hears of it.
    fn settle(&mut self) {
        self.hear_peers();
        self.keep_people_in_step();
        self.saving.keep_up_with(&self.game);
        self.tell_peers();

        self.keep_crews_in_step();
        self.keep_question_in_step();
        self.keep_tasks_in_step();
        self.keep_workers_in_step();
    }

    fn keep_workers_in_step(&mut self) {
        self.keep_count_in_step();
        self.keep_odds_in_step();
        self.keep_turn_in_step();
    }
}

/// Tries whatever could not be written once more, and leaves the game's file tidy.
impl Drop for Referee {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.write_what_waits();
            self.saving.close(&self.game);
        }
    }
}
