//! A game in the terminal, local or networked: shows what happens and asks whoever is up.

use super::commands::TableFlags;
use super::console::{Console, Keyboard, Typed, command_in, wait};
use super::{analysis, map};
use crate::ai::MAX_ROLLS;
use crate::engine::{Action, Due};
use crate::error::{Result, error};
use crate::game::{Decision, Dice};
use crate::net::{Link, Pause};
use crate::referee::{Awaited, Referee};
use crate::rules::Colour;
use crate::text::{Narrator, rows, say};
use std::io::IsTerminal;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

const WATCHABLE_PACE_MS: u64 = 700;
/// The host may be restarting, but a script must not wait for ever.
const HOST_PATIENCE: Duration = Duration::from_secs(600);

pub(super) struct Table {
    console: Console,
    referee: Referee,
    keyboard: Keyboard,
    pace: Duration,
    /// How long a guest may be missing before a computer takes the seat unasked.
    pub hand_over_after: Option<Duration>,
    records_shown: usize,
    /// What was last announced, with the journal's length then, and since when.
    announced: Option<(Awaited, usize)>,
    since: Instant,
    warned: bool,
}

impl Table {
    pub fn new(console: Console, referee: Referee, keyboard: Keyboard, flags: &TableFlags) -> Self {
        let pace = Duration::from_millis(flags.pace.unwrap_or(if std::io::stdout().is_terminal() {
            WATCHABLE_PACE_MS
        } else {
            0
        }));
        Self {
            console,
            referee,
            keyboard,
            pace,
            hand_over_after: None,
            records_shown: 0,
            announced: None,
            since: Instant::now(),
            warned: false,
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.console.language, self.referee.game())
    }

    pub fn run(mut self) -> Result<()> {
        loop {
            self.referee.poll();
            self.show_news()?;
            let awaited = self.referee.awaited();
            let now = Some((awaited.clone(), self.referee.game().journal().len()));
            if self.announced != now {
                (self.announced, self.since) = (now, Instant::now());
                self.announce(&awaited)?;
            }
            if self.attend(awaited)?.is_break() {
                return self.take_leave();
            }
        }
    }

    fn show_news(&mut self) -> Result<()> {
        let log = self.referee.game().log();
        rows(&log[self.records_shown..])
            .try_for_each(|row| self.console.rich(self.narrator().marked_row(row)))?;
        self.records_shown = log.len();
        let error = self.referee.save_error();
        match (std::mem::replace(&mut self.warned, error.is_some()), error) {
            (false, Some(error)) => self.console.line(say!(
                self.console.language,
                "not-saved",
                cause = error.message(self.console.language)
            )),
            _ => Ok(()),
        }
    }

    fn announce(&self, awaited: &Awaited) -> Result<()> {
        let (console, narrator, position) = (self.console, self.narrator(), self.referee.game().position());
        match awaited {
            Awaited::Person(colour) => {
                if position.due() == Some(Due::Roll) {
                    console.line("")?;
                    map::draw(console, narrator, &position)?;
                }
                self.ask(*colour)
            }
            Awaited::Nothing => {
                map::draw(console, narrator, &position)?;
                narrator.standings(&position).into_iter().try_for_each(|(_, line)| console.rich(line))?;
                narrator.proof(self.referee.game()).map_or(Ok(()), |proof| console.line(proof))
            }
            Awaited::Paused(Pause::Stopped(_)) | Awaited::Computer(_) | Awaited::Peer(_) => Ok(()),
            Awaited::Paused(pause) => {
                console.rich(narrator.pause(pause))?;
                let (Some(Link::Host(host)), Pause::GuestsMissing(seats)) = (self.referee.link(), pause)
                else {
                    return Ok(());
                };
                seats
                    .iter()
                    .filter_map(|&seat| host.fault_of(seat))
                    .try_for_each(|fault| console.error(fault))?;
                console.line(say!(console.language, "cli-hand-over"))
            }
        }
    }

    fn ask(&self, colour: Colour) -> Result<()> {
        let (console, narrator, game) = (self.console, self.narrator(), self.referee.game());
        let position = game.position();
        let rolling = position.due() == Some(Due::Roll);
        if !position.must_roll() {
            console.rich(narrator.question(&position))?;
        }
        for offer in narrator.offers(&position) {
            let key = if rolling { offer.action.to_string() } else { offer.key.to_string() };
            console.rich(format!("  {key}) {}", offer.text.marked()))?;
        }
        if rolling {
            let key = if game.dice() == Dice::Entered { "cli-enter-roll" } else { "cli-press-enter" };
            console.rich(say!(console.language, key, who = narrator.who(colour)))?;
        }
        console.prompt("> ")
    }

    fn attend(&mut self, awaited: Awaited) -> Result<ControlFlow<()>> {
        match awaited {
            Awaited::Nothing if self.referee.link().is_none() => return Ok(Break(())),
            Awaited::Person(colour) => return self.hear(colour),
            Awaited::Computer(_) if self.referee.game().rolls() >= MAX_ROLLS => {
                return Err(error!(OverLimit, "error-endless", rolls = MAX_ROLLS));
            }
            Awaited::Computer(_) => {
                std::thread::sleep(self.pace.saturating_sub(self.since.elapsed()));
                if self.referee.play_computer()? {
                    return Ok(Continue(()));
                }
            }
            Awaited::Paused(Pause::Stopped(error)) => return self.take_leave().and(Err(error)),
            Awaited::Paused(Pause::HostMissing) if self.since.elapsed() > HOST_PATIENCE => {
                return self.take_leave().and(Err(error!(NoAnswer, "error-no-answer")));
            }
            Awaited::Paused(Pause::GuestsMissing(seats)) => {
                return self.sit_out(&seats, self.hand_over_after);
            }
            Awaited::Paused(Pause::HostMissing) => return self.sit_out(&[], None),
            Awaited::Peer(colour) => return self.sit_out(&[colour], None),
            Awaited::Nothing => {}
        }
        wait();
        Ok(Continue(()))
    }

    /// Waits for other computers. A host may give up on `seats`, by command or after `limit`.
    fn sit_out(&mut self, seats: &[Colour], limit: Option<Duration>) -> Result<ControlFlow<()>> {
        let mut hand_over = limit.is_some_and(|limit| self.since.elapsed() >= limit);
        if let Typed::Line(line) = self.keyboard.poll() {
            match command_in(&line).as_str() {
                "quit" => return Ok(Break(())),
                "computer" if seats.iter().any(|&seat| self.referee.may_hand_over(seat)) => hand_over = true,
                // A script's lines are meant for its next turn; a person's are impatience.
                _ if !std::io::stdin().is_terminal() => self.keyboard.put_back(line),
                _ => {}
            }
        }
        match seats.iter().find(|&&seat| hand_over && self.referee.may_hand_over(seat)) {
            Some(_) => seats.iter().try_for_each(|&seat| self.referee.hand_over(seat))?,
            None => wait(),
        }
        Ok(Continue(()))
    }

    fn hear(&mut self, colour: Colour) -> Result<ControlFlow<()>> {
        let line = match self.keyboard.poll() {
            Typed::Line(line) => line,
            Typed::End => return self.console.line("").map(Break),
            Typed::NothingYet => {
                wait();
                return Ok(Continue(()));
            }
        };
        if !std::io::stdin().is_terminal() {
            self.console.line("")?;
        }
        let outcome = match command_in(&line).as_str() {
            "quit" => return Ok(Break(())),
            "undo" => self.referee.undo(),
            "redo" => self.referee.redo(),
            "help" => {
                self.console.line(say!(self.console.language, "cli-keys")).and_then(|()| self.ask(colour))
            }
            "hint" => self.hint().and_then(|()| self.ask(colour)),
            answer => self
                .decision(answer)
                .ok_or_else(|| error!(Malformed, "error-wrong-answer", found = line))
                .and_then(|decision| self.referee.submit(decision)),
        };
        outcome.or_else(|error| self.console.error(&error).and_then(|()| self.ask(colour))).map(Continue)
    }

    fn decision(&self, answer: &str) -> Option<Decision> {
        let game = self.referee.game();
        let rolling = game.position().due() == Some(Due::Roll);
        let mut offers = self.narrator().offers(&game.position()).into_iter();
        match answer.parse() {
            Ok(roll @ Action::Roll(_)) if rolling => {
                (game.dice() == Dice::Entered).then_some(Decision::Act(roll))
            }
            _ if answer.is_empty() || answer == "roll" => {
                (rolling && game.dice() != Dice::Entered).then_some(Decision::Roll)
            }
            action => offers
                .find(|offer| action == Ok(offer.action) || offer.key.to_string() == answer)
                .map(|offer| Decision::Act(offer.action)),
        }
    }

    fn hint(&self) -> Result<()> {
        if !self.referee.may_advise() {
            return Err(error!(NotAvailable, "error-no-hints"));
        }
        if self.referee.game().position().must_roll() {
            return self.console.line(say!(self.console.language, "hint-just-roll"));
        }
        loop {
            match self.referee.oracle() {
                Some(oracle) => {
                    return oracle
                        .advice(&self.referee.game().position())
                        .map_or(Ok(()), |advice| analysis::hint(self.console, self.referee.game(), &advice));
                }
                None => wait(),
            }
        }
    }

    fn take_leave(&self) -> Result<()> {
        let game = self.referee.game();
        match self.referee.save_error() {
            Some(error) => Err(error.clone()),
            None if game.is_over() || game.journal().is_empty() => Ok(()),
            None => self.console.line(say!(
                self.console.language,
                if game.sharing().is_some() { "cli-saved-network" } else { "cli-saved" },
                path = self.referee.autosave().path().display()
            )),
        }
    }
}
