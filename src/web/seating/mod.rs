//! Who each phone is, and whose buttons it may press. It has no sockets, and decides nothing about the game.
//!
//! A phone has a [`Claim`] on a person, or on a guest's colour. Its seat follows from that, so nothing that
//! happens at the computer can turn it into someone else.

mod acts;
mod company;
mod hangars;
mod next_game;
mod notice;
mod seats;

pub(super) use acts::{moment_of, moment_of_card, moment_of_task};
pub(super) use company::{Company, Standing};
pub(super) use next_game::{Entrant, Listed};
pub(crate) use notice::Notice;

use super::request::{Refusal, Request};
use crate::game::{Note, Player, What};
use crate::household::PersonId;
use crate::referee::{Referee, View};
use crate::rules::{Colour, likeness};
use crate::store::Folder;
use crate::store::pass::{Claim, Pass, Phone, Stance};
use acts::{LastMove, StandIn, tag_of};
use std::collections::HashMap;
use std::sync::Arc;

/// Beyond this, the oldest phones without a seat are forgotten.
const MOST_CLAIMS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whereabouts {
    Here,
    /// It may only be reloading.
    JustGone,
    Away,
}

pub(super) struct Seating {
    pub pass: Pass,
    folder: Folder,
    whereabouts: HashMap<Phone, Whereabouts>,
    /// The game's number and the length of its log, as they were last seen.
    seen: Option<(u64, usize)>,
    /// The latest, with a number that tells it from the one before.
    notice: Option<(u32, Notice)>,
    /// The names that phones have put on seats, by likeness, with the phone and the game's number.
    /// Only these can make way for another.
    brought: HashMap<String, (Phone, u64)>,
    /// Who has asked to swap with whom.
    swaps: Vec<[Colour; 2]>,
    /// Guests' seats that get their phone's person once names can change again.
    unnamed: Vec<(Phone, Colour)>,
    stand_in: Option<StandIn>,
    last_move: Option<LastMove>,
    /// The number of the last game that a phone started, and which phone that was.
    started: Option<(u64, Phone)>,
    /// What phones can pick from. It is empty until they may pick.
    pub games: Arc<[Listed]>,
}

impl Seating {
    pub fn new(pass: Pass, folder: Folder) -> Self {
        Self {
            pass,
            folder,
            whereabouts: HashMap::new(),
            seen: None,
            notice: None,
            brought: HashMap::new(),
            swaps: Vec::new(),
            unnamed: Vec::new(),
            stand_in: None,
            last_move: None,
            started: None,
            games: Arc::default(),
        }
    }

    /// Finds each phone's person in the game as it now is.
    pub fn follow(&mut self, view: View<'_>, whereabouts: impl Fn(&Phone) -> Whereabouts) {
        self.adopt_first_format(view);
        self.whereabouts =
            self.pass.claims.iter().map(|it| (it.phone.clone(), whereabouts(&it.phone))).collect();
        if self.pass.game != tag_of(view.game()) {
            self.turn_to_game(view);
        }
        self.notice_changes(view);
        self.relocate(view);
        self.welcome_back();
        let is_wish_open = |pair: &[Colour; 2]| pair.iter().all(|&seat| self.can_be_asked(seat));
        self.swaps = self.swaps.iter().copied().filter(is_wish_open).filter(|_| view.may_rename()).collect();
        self.stand_in = self.stand_in.take().filter(|it| it.lasts(view) && self.is_away(it.seat));
        self.list_games(view);
    }

    /// That format knew only colours, so each phone is whoever has its colour now.
    fn adopt_first_format(&mut self, view: View<'_>) {
        for (seat, phone) in std::mem::take(&mut self.pass.seats) {
            let is_own = self.own(&phone).is_none();
            self.pass.claims.push(claim_on(view, phone, seat, is_own));
            self.pass.game = tag_of(view.game());
        }
    }

    /// Whoever left the last game plays in this one. A phone from another evening is not waited for, and nor
    /// is a guest's that has gone, since the colour may be another guest's now.
    fn turn_to_game(&mut self, view: View<'_>) {
        let is_other_evening = self.seen.is_none();
        self.pass.game = tag_of(view.game());
        for mut claim in std::mem::take(&mut self.pass.claims) {
            let is_guest = claim.name.is_none();
            let has_lost_colour = is_guest && !claim.seat.is_some_and(|seat| view.is_person_here(seat));
            let is_awaited = !(is_other_evening || (is_guest && self.has_gone(&claim.phone)));
            claim.stance = match claim.stance {
                _ if has_lost_colour => continue,
                Stance::Holds if is_awaited => Stance::Holds,
                Stance::Holds | Stance::Waits => Stance::Waits,
                Stance::Left | Stance::Freed | Stance::Displaced if !claim.is_person() => continue,
                Stance::Left | Stance::Freed => Stance::Waits,
                Stance::Displaced => Stance::Displaced,
            };
            self.pass.claims.push(claim);
        }
    }

    fn notice_changes(&mut self, view: View<'_>) {
        let log = view.game().log();
        let Some((number, told)) = self.seen.replace((view.game_number(), log.len())) else { return };
        if number != view.game_number() {
            (self.stand_in, self.last_move, self.games) = (None, None, Arc::default());
            self.swaps.clear();
            return self.announce(Notice::NewGame);
        }
        for record in log.iter().skip(told) {
            if let What::Note(note @ (Note::Undo(_) | Note::Redo | Note::Seat(..))) = record.what {
                self.last_move = None;
                self.announce(Notice::Noted(note));
            }
        }
    }

    /// A claim whose person or guest is no more is dropped.
    fn relocate(&mut self, view: View<'_>) {
        let mut kept: Vec<Claim> = Vec::new();
        for before in std::mem::take(&mut self.pass.claims) {
            let Some(mut claim) = relocated(view, before.clone()) else { continue };
            if claim.is_own && claim.name != before.name {
                self.announce(Notice::Renamed(
                    [&before, &claim].map(|it| it.name.clone().unwrap_or_default()),
                ));
            }
            // Two people may have been made one.
            let twins = || kept.iter().filter(|other| other.is_on_same_player(&claim));
            if twins().any(|other| other.phone == claim.phone) {
                continue;
            }
            if claim.stance == Stance::Holds && twins().any(|other| other.stance == Stance::Holds) {
                claim.stance = Stance::Displaced;
            }
            kept.push(claim);
        }
        while let Some(oldest) =
            kept.iter().position(|it| !it.holds_seat()).filter(|_| kept.len() > MOST_CLAIMS)
        {
            kept.remove(oldest);
        }
        self.pass.claims = kept;
    }

    /// A phone that is back has its player again, unless another phone says that it is them.
    fn welcome_back(&mut self) {
        while let Some(index) = self.pass.claims.iter().position(|claim| self.may_resume(claim)) {
            self.grant(index);
        }
    }

    fn may_resume(&self, claim: &Claim) -> bool {
        let holder =
            self.pass.claims.iter().find(|it| it.stance == Stance::Holds && it.is_on_same_player(claim));
        let is_only_helped = holder.is_some_and(|holder| claim.is_own && !holder.is_own);
        let is_hoping = matches!(claim.stance, Stance::Waits | Stance::Displaced);
        is_hoping
            && (holder.is_none() || is_only_helped)
            && self.whereabouts.get(&claim.phone) == Some(&Whereabouts::Here)
    }

    /// That claim holds, in place of any other on the same player. A phone that only helped is done.
    fn grant(&mut self, index: usize) {
        let mut granted = self.pass.claims.remove(index);
        self.pass.claims.retain(|other| other.is_own || !other.is_on_same_player(&granted));
        for other in self.pass.claims.iter_mut().filter(|other| other.is_on_same_player(&granted)) {
            if matches!(other.stance, Stance::Holds | Stance::Waits) {
                other.stance = Stance::Displaced;
            }
        }
        granted.stance = Stance::Holds;
        self.pass.claims.push(granted);
    }

    fn announce(&mut self, notice: Notice) {
        self.notice = Some((rand::random(), notice));
    }

    pub fn notice(&self) -> Option<&(u32, Notice)> {
        self.notice.as_ref()
    }

    pub fn holder(&self, seat: Colour) -> Option<&Claim> {
        self.holders(seat).min_by_key(|claim| self.has_gone(&claim.phone))
    }

    /// Only a crew's seat has more than one.
    fn holders(&self, seat: Colour) -> impl Iterator<Item = &Claim> {
        self.pass.claims.iter().filter(move |claim| claim.holds_seat() && claim.seat == Some(seat))
    }

    /// The member of a crew who is up, if they are on a phone. Otherwise any of the crew's phones plays for them.
    fn member_on_phone(&self, view: View<'_>) -> Option<&Claim> {
        let up = view.game().position().turn()?;
        let id = view.household().person_behind(view.member_up(up)?)?.id;
        self.holders(up)
            .find(|claim| claim.is_own && claim.person == Some(id) && !self.has_gone(&claim.phone))
    }

    /// Who the phone says that it is.
    fn own(&self, phone: &Phone) -> Option<&Claim> {
        self.pass.claims.iter().find(|claim| claim.is_own && claim.phone == *phone)
    }

    fn has_gone(&self, phone: &Phone) -> bool {
        self.whereabouts.get(phone) == Some(&Whereabouts::Away)
    }

    pub fn is_away(&self, seat: Colour) -> bool {
        self.holder(seat).is_some_and(|claim| self.has_gone(&claim.phone))
    }

    /// Whether that seat's own player is on a phone, and could answer a question.
    fn can_be_asked(&self, seat: Colour) -> bool {
        self.holder(seat).is_some_and(|claim| claim.is_own && !self.has_gone(&claim.phone))
    }

    pub fn serve(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        request: &Request,
        may_start_next: bool,
    ) -> Result<(), Refusal> {
        match request {
            Request::Sit { seat, name, pilot, keeps_name } => {
                self.sit(referee, phone, *seat, (name, *pilot), *keeps_name)
            }
            Request::Leave { seat } => self.leave(phone, *seat),
            Request::Be { person } => self.be(referee, phone, PersonId((*person).into())),
            Request::Meet { name, pilot } => self.meet(referee, phone, name, *pilot),
            Request::Rename { name, pilot } => self.rename(referee, phone, name, *pilot),
            Request::NotMe => {
                self.forget(referee.view(), phone);
                Ok(())
            }
            Request::Move { seat } => self.ask_to_move(referee, phone, *seat),
            Request::Stay => {
                let asked =
                    self.swaps.iter().map(|&[_, to]| to).find(|&to| self.check_holds(phone, to).is_ok());
                asked.into_iter().for_each(|seat| self.announce(Notice::Stays(seat)));
                self.swaps.retain(|pair| !self.pass.seats_of(phone).any(|own| pair.contains(&own)));
                Ok(())
            }
            Request::Act { act, moment } => self.act(referee, phone, act, moment, may_start_next),
            Request::Next(choice) => self.start_next(referee, phone, choice, may_start_next),
            Request::Hangar(visit) => self.visit_hangar(referee, phone, visit),
            Request::React { .. } | Request::Ping => Ok(()),
        }
    }
}

/// On whoever has that seat now.
fn claim_on(view: View<'_>, phone: Phone, seat: Colour, is_own: bool) -> Claim {
    let person = view.person_at(seat);
    let name = person.map(|person| &person.name).or(view.game().seats()[seat].name.as_ref()).cloned();
    Claim { phone, is_own, stance: Stance::Holds, seat: Some(seat), name, person: person.map(|it| it.id) }
}

fn relocated(view: View<'_>, mut claim: Claim) -> Option<Claim> {
    let (colours, seats) = (view.game().rules().colours(), view.game().seats());
    let Some(name) = &claim.name else {
        return claim
            .seat
            .filter(|&seat| colours.contains(&seat) && seats[seat].name.is_none())
            .map(|_| claim);
    };
    if view.household_unreadable().is_none() {
        match view.household().recognise(claim.person, name) {
            Some(person) => (claim.person, claim.name) = (Some(person.id), Some(person.name.clone())),
            None if claim.person.is_some() => return None,
            None => {}
        }
    }
    // Without the household's file there are only names.
    let has_name = |&seat: &Colour| {
        view.person_at(seat).is_none()
            && seats[seat].player == Player::Human
            && seats[seat].name.as_deref().is_some_and(|name| likeness(name) == claim.likeness())
    };
    claim.seat =
        claim.person.and_then(|id| view.seat_of(id)).or_else(|| colours.iter().copied().find(has_name));
    (claim.is_own || claim.seat.is_some()).then_some(claim)
}
