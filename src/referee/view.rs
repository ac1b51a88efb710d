//! What a referee lets a front end see.

use super::network::{Gathering, Network};
use super::{Awaited, Consequence, Forecast, HouseholdIntent, Intent, Pause, Phase, Referee};
use crate::ai::{Advice, Review};
use crate::engine::Action;
use crate::error::Error;
use crate::game::{Choice, Decision, Game, Player, Seats};
use crate::net::{Holder, Invitation, Link};
use crate::rules::{Colour, Rules};
use crate::store::{Kept, Unwritten};
use std::path::Path;
use std::time::Duration;

/// The table as it is now. Nothing here starts work or decides anything.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a Referee);

/// The state of [`Intent::Hint`]. A hint holds for one decision.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint<'a> {
    /// None has been asked for.
    None,
    /// It is being worked out.
    Coming,
    /// It may yet be replaced by a more precise one.
    Given(&'a Advice),
}

impl<'a> View<'a> {
    /// The game on the table, with its rules, seats, position and log.
    pub fn game(self) -> &'a Game {
        &self.0.game
    }

    /// It changes whenever another game is put on the table, so that a front end can start afresh.
    pub fn game_number(self) -> u64 {
        self.0.game_number
    }

    /// Whether the table is playing, or gathering people for a network game.
    pub fn phase(self) -> Phase {
        self.0.gathering.phase()
    }

    /// What the game is waiting for.
    pub fn awaited(self) -> Awaited {
        self.0.awaited()
    }

    /// What the person who is up may do, and where it leads. Empty unless a person is awaited.
    /// With a real die, its six faces take the place of [`Decision::Roll`].
    pub fn choices(self) -> Vec<Choice> {
        let Awaited::Person(_) = self.awaited() else { return Vec::new() };
        let (rules, position) = (self.game().rules(), self.game().position());
        let mut decisions = Vec::new();
        for decision in Decision::all(rules, &position) {
            match decision {
                Decision::Roll if self.game().has_real_die() => {
                    decisions.extend((1..=6).map(Action::Roll).map(Decision::Act))
                }
                Decision::Roll => decisions.push(decision),
                Decision::Act(_) => decisions.extend(self.person_decides().then_some(decision)),
            }
        }
        decisions.into_iter().map(|decision| Choice::of(rules, &position, decision)).collect()
    }

    /// Whether someone at this computer has more to do than roll.
    pub fn person_decides(self) -> bool {
        self.0.person_decides()
    }

    /// When [`Referee::tick`] will next have something to do, unless the services wake you first.
    pub fn next_tick(self) -> Option<Duration> {
        self.0.next_tick()
    }

    /// The chances that [`Intent::ShowOdds`] asked for. For a moment after that position has changed,
    /// they are still the last one's.
    pub fn forecast(self) -> Option<Forecast> {
        self.0.forecast()
    }

    /// The advice that [`Intent::Hint`] asked for.
    pub fn hint(self) -> Hint<'a> {
        let advisor = &self.0.advisor;
        match advisor.advice() {
            Some(advice) => Hint::Given(advice),
            None if advisor.hint_is_asked() && !advisor.has_failed() => Hint::Coming,
            None => Hint::None,
        }
    }

    /// While a hint or an expert is waiting for the odds: how far they have got, from 0 to 1.
    pub fn waiting_for_odds(self) -> Option<f64> {
        let for_expert = matches!(self.awaited(), Awaited::Computer(colour) if self.0.waits_for_odds(colour));
        let for_hint = self.hint() == Hint::Coming && self.0.usable_odds().is_none();
        (for_expert || for_hint).then(|| self.0.advisor.study_done())
    }

    pub(crate) fn review(self) -> Option<(&'a Rules, &'a Seats, &'a Review)> {
        self.0.advisor.review()
    }

    /// Whether hints and odds are allowed: in a network game, only if the host says so or it is over.
    pub fn may_advise(self) -> bool {
        self.0.may_advise()
    }

    /// Whether [`Intent::Undo`] would take anything back.
    pub fn may_undo(self) -> bool {
        self.game().undoable().is_some()
    }

    /// Whether [`Intent::Redo`] would play anything again.
    pub fn may_redo(self) -> bool {
        self.game().can_redo()
    }

    /// Whether [`Intent::Reseat`] is open for that seat.
    pub fn may_reseat(self, colour: Colour) -> bool {
        self.0.may_reseat(colour)
    }

    /// Whether [`Intent::Rename`] is open.
    pub fn may_rename(self) -> bool {
        self.0.may_rename()
    }

    /// Whether a person at this computer plays that seat, and not a computer player or someone elsewhere.
    pub fn is_person_here(self, colour: Colour) -> bool {
        let game = self.game();
        let is_here = match self.0.network.link() {
            Some(link) => link.holds(game, colour),
            None => game.sharing().is_none(),
        };
        is_here && game.rules().colours().contains(&colour) && game.seats()[colour].player == Player::Human
    }

    /// Whether [`Intent::CarryOn`] would go on with the game on the table.
    pub fn may_resume(self) -> bool {
        self.0.may_resume()
    }

    /// Whether [`Intent::FinishAtOnce`] is open.
    pub fn may_finish_at_once(self) -> bool {
        self.0.may_finish_at_once()
    }

    /// Whether this computer is [connecting](Phase::Connecting) to a rematch that its host has yet to open.
    pub fn awaits_rematch(self) -> bool {
        matches!(&self.0.gathering, Gathering::Joining(guest) if guest.awaits_rematch())
    }

    /// Whether [`Intent::HandOver`] is open for that seat.
    pub fn may_hand_over(self, colour: Colour) -> bool {
        self.0.may_hand_over(colour)
    }

    /// Why a person should be asked before this intent is submitted, if they should.
    pub fn consequence_of(self, intent: &Intent) -> Option<Consequence> {
        let is_in_progress = !self.game().is_over() && !self.game().plays().is_empty();
        match intent {
            Intent::NewGame(_)
            | Intent::Host(_)
            | Intent::Join(_)
            | Intent::Rematch
            | Intent::PlayAgain
            | Intent::Household(
                HouseholdIntent::Start
                | HouseholdIntent::StartWith(..)
                | HouseholdIntent::Host
                | HouseholdIntent::FlyOn
                | HouseholdIntent::TryBoard(_),
            ) => self.harm_to_others().or(is_in_progress.then_some(Consequence::EndsGame)),
            Intent::OpenAlone(game) if game.is_unfinished_network_game() => Some(Consequence::LeavesNetwork),
            Intent::Open(game) if game.carries_on(self.game()) => self.harm_to_lobby(),
            // One saved game can be swapped for another and back.
            Intent::Open(_) | Intent::OpenAlone(_) | Intent::ResumeHosting(_) => self.harm_to_others(),
            Intent::HandOver(colour) => {
                let is_missing = matches!(self.awaited(), Awaited::Paused(Pause::GuestsMissing(seats)) if seats.contains(colour));
                (!is_missing).then_some(Consequence::DismissesGuest)
            }
            Intent::SetHolder(colour, _) => {
                self.guests_in_lobby().contains(colour).then_some(Consequence::DismissesGuest)
            }
            Intent::LeaveLobby | Intent::CarryOn => self.harm_to_lobby(),
            Intent::GoOnAlone => Some(Consequence::LeavesNetwork),
            Intent::Play(_) | Intent::Undo | Intent::Redo | Intent::Hint | Intent::Reseat(..) => None,
            Intent::Rename(..) | Intent::FinishAtOnce | Intent::TaskDone | Intent::Household(_) => None,
            Intent::Card(_)
            | Intent::SaveAgain
            | Intent::Reconnect
            | Intent::AllowHints(_)
            | Intent::StartHosted => None,
            Intent::SetPolicy(_) | Intent::SetAttention(_) | Intent::ShowOdds(_) | Intent::CountTo(_) => None,
        }
    }

    /// Why a person should be asked before the program ends, if they should.
    pub fn consequence_of_quitting(self) -> Option<Consequence> {
        self.consequences_of_quitting().first().copied()
    }

    /// The gravest first.
    pub(crate) fn consequences_of_quitting(self) -> Vec<Consequence> {
        let mut all: Vec<Consequence> = self
            .losses()
            .into_iter()
            .map(|(what, _)| match what {
                Unwritten::Moves => Consequence::LosesMoves,
                Unwritten::Board => Consequence::LosesBoard,
                Unwritten::Records => Consequence::LosesRecords,
                Unwritten::Seats => Consequence::LosesSeats,
                Unwritten::Settings => Consequence::LosesSettings,
            })
            .collect();
        all.dedup();
        let grave =
            all.partition_point(|loss| matches!(loss, Consequence::LosesMoves | Consequence::LosesBoard));
        all.splice(grave..grave, self.harm_to_others());
        all
    }

    /// What leaving this table would do to people at other computers.
    pub(crate) fn harm_to_others(self) -> Option<Consequence> {
        let is_awaited = match self.0.network {
            Network::Dormant => true,
            Network::Linked(_) => !matches!(self.awaited(), Awaited::Paused(Pause::Stopped(_))),
            Network::Off | Network::Down(_) | Network::Closed(..) => false,
        };
        (is_awaited && !self.game().is_over()).then_some(Consequence::CutsOffOthers).or(self.harm_to_lobby())
    }

    fn harm_to_lobby(self) -> Option<Consequence> {
        (!self.guests_in_lobby().is_empty()).then_some(Consequence::ClosesLobby)
    }

    fn guests_in_lobby(self) -> Vec<Colour> {
        let Phase::Hosting(hosting) = self.phase() else { return Vec::new() };
        hosting
            .lobby
            .seats
            .iter()
            .filter(|seat| seat.holder == Holder::Guest)
            .map(|seat| seat.colour)
            .collect()
    }

    /// Whether other computers are still connected or expected. They are for a moment after a win.
    pub fn is_linked(self) -> bool {
        self.0.network.link().is_some()
    }

    /// For a host: the invitation with which guests can come back.
    pub fn invitation(self) -> Option<&'a Invitation> {
        self.0.network.link().and_then(Link::host)?.invitation()
    }

    /// For a host: why a missing guest was sent away, if it was.
    pub fn guest_fault(self, colour: Colour) -> Option<&'a Error> {
        self.0.network.link().and_then(Link::host)?.fault_of(colour)
    }

    /// Set while the stored game is behind the one being played.
    pub fn save_error(self) -> Option<&'a Error> {
        self.0.saving.error.as_ref()
    }

    /// Why a game that is won and saved is missing from the records or the recent games.
    pub fn records_error(self) -> Option<&'a Error> {
        self.household_error().filter(|_| self.game().is_over()).or(self.0.saving.listing_error.as_ref())
    }

    /// The files that were in the way of a save, and where they are now. The list only grows.
    pub(crate) fn kept_files(self) -> &'a [Kept] {
        self.0.saving.store.kept()
    }

    /// Why the game that was on the table last time could not be read.
    pub fn load_error(self) -> Option<&'a Error> {
        self.0.load_error.as_ref()
    }

    /// The file that the game is saved to.
    pub fn saved_to(self) -> Option<&'a Path> {
        self.0.saving.store.path()
    }
}
