//! Which phone may press which seat's buttons. It has no sockets, and decides nothing about the game.

use super::request::{Refusal, Request};
use crate::error::error;
use crate::game::{Game, digest};
use crate::household::PersonId;
use crate::present::Button;
use crate::referee::{Awaited, Intent, Referee, View};
use crate::rules::Colour;
use crate::store::pass::{Pass, Phone};

pub(super) struct Seating {
    pub pass: Pass,
    /// The game's number and the person in each seat, as they were last seen.
    seen: Option<(u64, [Option<PersonId>; 4])>,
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

impl Seating {
    pub fn new(pass: Pass) -> Self {
        Self { pass, seen: None }
    }

    /// In the next game a phone stays with its person, whatever colour they have there. A guest's phone
    /// keeps its colour, unless someone else from the last game has that now.
    pub fn follow(&mut self, view: View<'_>) {
        let people = Colour::FOUR.map(|colour| view.person_at(colour).map(|person| person.id));
        let last = self.seen.replace((view.game_number(), people));
        let Some((_, before)) = last.filter(|&(number, _)| number != view.game_number()) else { return };
        let new_seat = |seat: Colour| match (before[seat.index()], people[seat.index()]) {
            (Some(person), _) => Colour::FOUR.into_iter().find(|it| people[it.index()] == Some(person)),
            (None, now) if now.is_some() && before.contains(&now) => None,
            (None, _) => view.game().rules().colours().contains(&seat).then_some(seat),
        };
        let seats = std::mem::take(&mut self.pass.seats).into_iter();
        self.pass.seats = seats.filter_map(|(seat, phone)| Some((new_seat(seat)?, phone))).collect();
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
            referee.submit(Intent::Rename(seat, name.to_owned()))?;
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
        let button = Button::named(act, view);
        let is_current = match button {
            // Computers that race on do not make the wish to see their end a late one.
            Some(Button::FinishAtOnce) => moment.starts_with(&tag_of(view.game())),
            Some(Button::TaskDone) => moment_of_task(view).is_some_and(|task| task == moment),
            Some(Button::PlayAgain | Button::Play(_)) | None => moment == moment_of(view.game()),
        };
        if !is_current {
            return Err(Refusal::Stale);
        }
        match button {
            Some(Button::PlayAgain) if !(may_play_again(view) && may_start_next) => {
                return Err(error!(NotAvailable, "error-not-now").into());
            }
            Some(Button::PlayAgain | Button::FinishAtOnce | Button::TaskDone) => {}
            Some(Button::Play(_)) | None => {
                let Awaited::Person(up) = view.awaited() else { return Err(Refusal::NotYourSeat) };
                // Anyone may throw a real die for a computer player.
                if view.is_person_here(up) {
                    self.check_holds(phone, up)?;
                }
            }
        }
        button.map(Button::intent).ok_or(Refusal::Malformed)
    }
}
