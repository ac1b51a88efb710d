//! Which phone may press which seat's buttons. It has no sockets, and decides nothing about the game.

use super::message::{Refusal, Request};
use super::pass::{Pass, Phone};
use crate::error::error;
use crate::game::{Game, Seats, digest};
use crate::referee::{Awaited, Intent, Referee, View};
use crate::rules::Colour;
use std::collections::BTreeMap;

pub(super) struct Room {
    pub pass: Pass,
    /// The game's number and its seats, as they were last seen.
    seen: Option<(u64, Seats)>,
    /// What the seats that were named on a phone are called at the computer, whose New game does not know.
    names_before: BTreeMap<Colour, Option<String>>,
}

/// Names one game at one point. It outlasts a restart, never comes round again, and gives nothing away.
pub(super) fn moment_of(game: &Game) -> String {
    format!("{}{}", tag_of(game), game.journal().len())
}

/// Names the task that is up. Computers that play on behind its card do not change it.
pub(super) fn moment_of_task(view: View<'_>) -> Option<String> {
    Some(format!("{}t{}", tag_of(view.game()), view.task_record()?))
}

fn tag_of(game: &Game) -> String {
    format!("{}-", hex::encode(&digest("moment", &[&game.id().to_le_bytes()])[..6]))
}

/// The next game of a network table is gathered in its lobby, by the people at the computers.
pub(super) fn may_play_again(view: View<'_>) -> bool {
    view.game().is_over() && view.game().sharing().is_none()
}

impl Room {
    pub fn new(pass: Pass) -> Self {
        Self { pass, seen: None, names_before: BTreeMap::new() }
    }

    /// In the next game a phone stays with its player, whatever colour they have there, and keeps
    /// the name that was typed on it.
    pub fn follow(&mut self, referee: &mut Referee) {
        let number = referee.view().game_number();
        if let Some((_, last)) = self.seen.take().filter(|&(last, _)| last != number) {
            let mut as_set_up = last.clone();
            for (seat, name) in std::mem::take(&mut self.names_before) {
                as_set_up[seat].name = name;
            }
            for (seat, phone) in std::mem::take(&mut self.pass.seats) {
                let game = referee.view().game();
                let Some(new) = seat_named(game, &last[seat].name).or(seat_in(game, &as_set_up, seat)) else {
                    continue;
                };
                self.pass.seats.insert(new, phone);
                if as_set_up[seat].name != last[seat].name {
                    self.name_again(referee, new, &as_set_up[seat].name, &last[seat].name);
                }
            }
        }
        self.seen = Some((number, referee.view().game().seats().clone()));
    }

    fn name_again(
        &mut self,
        referee: &mut Referee,
        seat: Colour,
        before: &Option<String>,
        typed: &Option<String>,
    ) {
        self.names_before.insert(seat, before.clone());
        if let Some(typed) = typed.clone().filter(|_| referee.view().game().seats()[seat].name == *before) {
            // If it cannot be had, the seat goes by the name that it was given at the computer.
            let _ = referee.submit(Intent::Rename(seat, typed));
        }
    }

    pub fn serve(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        request: &Request,
        may_start_next: bool,
    ) -> Result<(), Refusal> {
        match request {
            Request::Sit { seat, name } => self.sit(referee, phone, *seat, name),
            Request::Leave { seat } => {
                self.check_holds(phone, *seat)?;
                self.pass.seats.remove(seat);
                Ok(())
            }
            Request::Act { act, moment } => {
                let intent = self.intent(referee.view(), phone, act, moment, may_start_next)?;
                Ok(referee.submit(intent)?)
            }
            Request::React { .. } | Request::Ping => Ok(()),
        }
    }

    fn check_holds(&self, phone: &Phone, seat: Colour) -> Result<(), Refusal> {
        if self.pass.seats.get(&seat) == Some(phone) { Ok(()) } else { Err(Refusal::NotYourSeat) }
    }

    fn sit(&mut self, referee: &mut Referee, phone: &Phone, seat: Colour, name: &str) -> Result<(), Refusal> {
        let is_anothers = self.pass.seats.get(&seat).is_some_and(|holder| holder != phone);
        if is_anothers || !referee.view().is_person_here(seat) {
            return Err(Refusal::SeatTaken);
        }
        if !name.trim().is_empty() && referee.view().may_rename() {
            let before = referee.view().game().seats()[seat].name.clone();
            referee.submit(Intent::Rename(seat, name.to_owned()))?;
            self.names_before.entry(seat).or_insert(before);
        }
        self.pass.seats.insert(seat, phone.clone());
        Ok(())
    }

    fn intent(
        &self,
        view: View<'_>,
        phone: &Phone,
        act: &str,
        moment: &str,
        may_start_next: bool,
    ) -> Result<Intent, Refusal> {
        if !self.pass.seats_of(phone).any(|seat| view.is_person_here(seat)) {
            return Err(Refusal::NotYourSeat);
        }
        // Computers that race on do not make the wish to see their end a late one.
        if act == "finish" && moment.starts_with(&tag_of(view.game())) {
            return Ok(Intent::FinishAtOnce);
        }
        if act == "done" {
            let is_current = moment_of_task(view).is_some_and(|task| task == moment);
            return is_current.then_some(Intent::TaskDone).ok_or(Refusal::Stale);
        }
        if moment != moment_of(view.game()) {
            return Err(Refusal::Stale);
        }
        if act == "again" {
            let is_open = may_play_again(view) && may_start_next;
            return is_open.then_some(Intent::PlayAgain).ok_or(error!(NotAvailable, "error-not-now").into());
        }
        let Awaited::Person(up) = view.awaited() else { return Err(Refusal::NotYourSeat) };
        // Anyone may throw a real die for a computer player.
        if view.is_person_here(up) {
            self.check_holds(phone, up)?;
        }
        let mut decisions = view.choices().into_iter().map(|choice| choice.decision());
        decisions.find(|decision| decision.to_string() == act).map(Intent::Play).ok_or(Refusal::Malformed)
    }
}

fn seat_named(game: &Game, name: &Option<String>) -> Option<Colour> {
    game.rules()
        .colours()
        .iter()
        .copied()
        .find(|&colour| name.is_some() && game.seats()[colour].name == *name)
}

/// Where the player of a seat in the last game sits in this one.
fn seat_in(game: &Game, before: &Seats, seat: Colour) -> Option<Colour> {
    let (name, new_name) = (&before[seat].name, &game.seats()[seat].name);
    let is_anothers =
        new_name.as_ref().is_some_and(|new| name.is_some() || before.names().any(|old| old == new));
    seat_named(game, name).or((game.rules().colours().contains(&seat) && !is_anothers).then_some(seat))
}
