//! A phone's taps in the game: whether each is in time, and is that phone's to make.

use super::{Notice, Seating};
use crate::engine::Due;
use crate::error::error;
use crate::game::{Decision, Entry, Game, digest};
use crate::present::Button;
use crate::referee::{Awaited, CardIntent, Referee, View};
use crate::rules::Colour;
use crate::store::pass::Phone;
use crate::web::request::Refusal;

/// A phone that plays one roll for someone whose own phone is away.
pub(super) struct StandIn {
    pub phone: Phone,
    pub seat: Colour,
    /// How many rolls the game has had, with that one.
    rolls: u64,
}

impl StandIn {
    pub fn lasts(&self, view: View<'_>) -> bool {
        let game = view.game();
        let is_roll_due = game.position().due() == Some(Due::Roll);
        game.position().turn() == Some(self.seat) && game.rolls() + u64::from(is_roll_due) == self.rolls
    }
}

pub(super) struct LastMove {
    phone: Phone,
    /// How long the game and its journal were after it.
    plays: usize,
    entries: usize,
}

/// Names one game at one point. It outlasts a restart, never comes round again, and gives nothing away.
pub(in crate::web) fn moment_of(game: &Game) -> String {
    format!("{}{}", tag_of(game), game.journal().len())
}

/// Names the task that is up. Computers that play on behind its card do not change it.
pub(in crate::web) fn moment_of_task(view: View<'_>) -> Option<String> {
    Some(format!("{}t{}", tag_of(view.game()), view.task_record()?))
}

/// Names the question that is up, and which side of its card. Another card may come with no move between.
pub(in crate::web) fn moment_of_card(view: View<'_>) -> Option<String> {
    let question = view.question()?;
    Some(format!(
        "{}q{}{}",
        moment_of(view.game()),
        question.number,
        if question.given.is_some() { "t" } else { "" }
    ))
}

pub(super) fn tag_of(game: &Game) -> String {
    format!("{}-", hex::encode(&digest("moment", &[&game.id().to_le_bytes()])[..6]))
}

impl Seating {
    /// The first seat that the phone can play just now.
    pub(super) fn playing_seat(&self, view: View<'_>, phone: &Phone) -> Result<Colour, Refusal> {
        self.pass.seats_of(phone).find(|&seat| view.is_person_here(seat)).ok_or(Refusal::NotYourSeat)
    }

    /// The phone that may take a move back. An ended game stays ended, since others are at its podium.
    pub(super) fn undoer(&self, view: View<'_>) -> Option<&Phone> {
        let (last, game) = (self.last_move.as_ref()?, view.game());
        let is_latest = game.undoable().is_some_and(|count| game.plays().len() + 1 == last.plays + count);
        let is_undisturbed = game.journal().iter().skip(last.entries).all(|it| matches!(it, Entry::Act(_)));
        (is_latest && is_undisturbed && !game.is_over()).then_some(&last.phone)
    }

    pub(super) fn act(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        act: &str,
        moment: &str,
        may_start_next: bool,
    ) -> Result<(), Refusal> {
        let view = referee.view();
        let by = self.playing_seat(view, phone)?;
        let button = Button::named(act, view);
        let is_current = match button {
            // Computers that race on do not make these late.
            Some(Button::FinishAtOnce) => moment.starts_with(&tag_of(view.game())),
            Some(Button::Undo) => {
                moment.starts_with(&tag_of(view.game())) && self.undoer(view) == Some(phone)
            }
            Some(Button::Card(CardIntent::Give(_))) => {
                moment_of_card(view).is_some_and(|card| card == moment)
            }
            Some(Button::Play(_)) if moment_of_card(view).is_some_and(|card| card == moment) => true,
            Some(Button::TaskDone | Button::Card(_)) => {
                moment_of_task(view).is_some_and(|task| task == moment)
            }
            Some(Button::PlayAgain | Button::FlyOn | Button::Play(_) | Button::Hint | Button::CountTo(_))
            | None => moment == moment_of(view.game()),
        };
        if !is_current {
            return Err(Refusal::Stale);
        }
        match button {
            Some(Button::PlayAgain | Button::FlyOn)
                if !(view.game().is_over() && self.may_pick_next(view) && may_start_next) =>
            {
                return Err(error!(NotAvailable, "error-not-now").into());
            }
            None if act == "stand-in" => return self.stand_in(referee, phone, by),
            Some(
                Button::PlayAgain | Button::FlyOn | Button::FinishAtOnce | Button::TaskDone | Button::Undo,
            ) => {}
            Some(Button::Card(CardIntent::TurnTask)) => {}
            Some(Button::Play(Decision::Act(action)))
                if view.question().is_some_and(|it| !it.allows(action)) =>
            {
                return Err(error!(NotAvailable, "error-card-is-checked").into());
            }
            Some(Button::CountTo(_)) => self.check_holds(phone, view.count().ok_or(Refusal::Stale)?.seat)?,
            Some(Button::Play(_) | Button::Hint | Button::Card(_)) | None => self.check_is_up(view, phone)?,
        }
        self.press(referee, phone, button.ok_or(Refusal::Malformed)?)
    }

    fn check_is_up(&self, view: View<'_>, phone: &Phone) -> Result<(), Refusal> {
        let Awaited::Person(up) = view.awaited() else { return Err(Refusal::NotYourSeat) };
        // Anyone may throw a real die for a computer player.
        if !view.is_person_here(up) || self.stand_in.as_ref().is_some_and(|it| it.phone == *phone) {
            return Ok(());
        }
        if self.member_on_phone(view).is_some_and(|member| member.phone != *phone) {
            return Err(Refusal::NotYourSeat);
        }
        self.check_holds(phone, up)
    }

    fn press(&mut self, referee: &mut Referee, phone: &Phone, button: Button) -> Result<(), Refusal> {
        referee.submit(button.intent())?;
        let view = referee.view();
        match button {
            Button::Play(_) => {
                let (plays, entries) = (view.game().plays().len(), view.game().journal().len());
                self.last_move = Some(LastMove { phone: phone.clone(), plays, entries });
            }
            Button::PlayAgain | Button::FlyOn => self.started = Some((view.game_number(), phone.clone())),
            Button::TaskDone | Button::FinishAtOnce | Button::Undo | Button::Hint | Button::CountTo(_) => {}
            Button::Card(_) => {}
        }
        Ok(())
    }

    /// The game's own die is rolled at once, so that nobody spends another's remote-control one.
    fn stand_in(&mut self, referee: &mut Referee, phone: &Phone, by: Colour) -> Result<(), Refusal> {
        let (view, game) = (referee.view(), referee.view().game());
        let Awaited::Person(seat) = view.awaited() else { return Err(Refusal::NotYourSeat) };
        if !view.is_person_here(seat) || !self.is_away(seat) {
            return Err(Refusal::NotYourSeat);
        }
        if self.stand_in.as_ref().is_some_and(|other| !self.has_gone(&other.phone)) {
            return Err(Refusal::Stale);
        }
        let is_roll_due = game.position().due() == Some(Due::Roll);
        self.stand_in =
            Some(StandIn { phone: phone.clone(), seat, rolls: game.rolls() + u64::from(is_roll_due) });
        self.announce(Notice::StoodIn { by, seat });
        if is_roll_due && !game.has_real_die() {
            self.press(referee, phone, Button::Play(Decision::Roll))?;
        }
        Ok(())
    }
}
