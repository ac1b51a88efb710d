//! Saying who one is, sitting down, leaving and changing places.

use super::{Notice, Seating, claim_on};
use crate::error::error;
use crate::household::PersonId;
use crate::picture::Pilot;
use crate::referee::{HouseholdIntent, Intent, Referee, View};
use crate::rules::{Colour, likeness};
use crate::store::pass::{Claim, Phone, Stance};
use crate::web::request::Refusal;

type Outcome = Result<(), Refusal>;

fn seat_named(view: View<'_>, name: &str) -> Option<Colour> {
    let game = view.game();
    let has_name =
        |&seat: &Colour| game.seats()[seat].name.as_deref().is_some_and(|it| likeness(it) == likeness(name));
    game.rules().colours().iter().copied().find(has_name)
}

impl Seating {
    pub(super) fn check_holds(&self, phone: &Phone, seat: Colour) -> Outcome {
        if self.pass.seats_of(phone).any(|own| own == seat) { Ok(()) } else { Err(Refusal::NotYourSeat) }
    }

    /// Nobody is on two phones at once.
    fn check_unclaimed(&self, phone: &Phone, name: &str) -> Outcome {
        let is_rival =
            |it: &&Claim| it.phone != *phone && it.stance == Stance::Holds && !self.has_gone(&it.phone);
        let wanted = likeness(name);
        if self.pass.claims.iter().filter(is_rival).any(|it| it.is_person() && it.likeness() == wanted) {
            return Err(error!(InvalidName, "web-on-other-phone", who = name.trim()).into());
        }
        Ok(())
    }

    /// Whether the phone's own person has a seat that another phone is only playing for them.
    pub(super) fn may_return(&self, phone: &Phone) -> bool {
        let holder =
            self.own(phone).and_then(|own| self.holder(own.seat?).filter(|it| it.is_on_same_player(own)));
        holder.is_some_and(|it| it.phone != *phone && !it.is_own)
    }

    /// With a name, the person of that name takes the seat. If the seat `keeps_name`, they play for its owner.
    pub(super) fn sit(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        seat: Colour,
        (name, pilot): (&str, Option<Pilot>),
        keeps_name: bool,
    ) -> Outcome {
        let view = referee.view();
        if self.may_return(phone) && self.own(phone).is_some_and(|own| own.seat == Some(seat)) {
            self.add(claim_on(view, phone.clone(), seat, true));
            self.announce(Notice::Back(seat));
            return Ok(());
        }
        let has_other_phone = self.holder(seat).is_some_and(|holder| holder.phone != *phone);
        if !view.is_person_here(seat) || (has_other_phone && !self.is_away(seat)) {
            return Err(Refusal::SeatTaken);
        }
        if !view.crew(seat).is_empty() {
            return self.join_crew(referee, phone, seat, name);
        }
        let (is_given, is_guests) = (!name.trim().is_empty(), view.game().seats()[seat].name.is_none());
        let keeps_name = keeps_name || (view.household().is_locked && !is_guests);
        let mut is_themselves = is_given;
        if is_given && seat_named(view, name) != Some(seat) {
            if has_other_phone && !keeps_name && !is_guests {
                return Err(Refusal::SeatTaken);
            }
            is_themselves = !(keeps_name || has_other_phone) && view.may_rename();
            if is_themselves {
                self.bring(referee, phone, seat, name, pilot)?;
            } else if self.pass.seats_of(phone).next().is_none() {
                self.meet(referee, phone, name, pilot)?;
                self.unnamed.extend((is_guests && !has_other_phone).then(|| (phone.clone(), seat)));
            }
        }
        self.hold(referee.view(), phone, seat, is_themselves);
        Ok(())
    }

    /// One of its members is known by their name. Anyone else only plays for the crew, and renames nothing.
    fn join_crew(&mut self, referee: &mut Referee, phone: &Phone, seat: Colour, name: &str) -> Outcome {
        let view = referee.view();
        let named = view.household().named(name).map(|person| person.id);
        match named.or_else(|| self.own(phone)?.person).filter(|&id| view.seat_of(id) == Some(seat)) {
            Some(member) => return self.be(referee, phone, member),
            None => self.hold(view, phone, seat, false),
        }
        Ok(())
    }

    /// Puts that person in the seat, from another seat or from outside the game.
    fn bring(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        seat: Colour,
        name: &str,
        pilot: Option<Pilot>,
    ) -> Outcome {
        self.check_unclaimed(phone, name)?;
        let view = referee.view();
        if let Some(from) = seat_named(view, name).filter(|&from| view.is_person_here(from)) {
            let is_anothers =
                self.holder(from).is_some_and(|it| it.phone != *phone && !self.has_gone(&it.phone));
            if is_anothers || !(self.check_holds(phone, seat).is_ok() || self.may_displace(view, seat)) {
                return Err(Refusal::SeatTaken);
            }
            return self.swap(referee, [from, seat]);
        }
        let is_new = view.household().named(name).is_none();
        referee.submit(Intent::Rename(seat, name.to_owned()))?;
        self.brought.insert(likeness(name), (phone.clone(), referee.view().game_number()));
        if let Some(id) = referee.view().person_at(seat).map(|it| it.id).filter(|_| is_new && pilot.is_some())
        {
            // They have their seat, even if their face cannot be kept.
            let _ = referee.submit(HouseholdIntent::Dress(id, pilot, None).into());
        }
        self.relocate(referee.view());
        Ok(())
    }

    /// The seat is this phone's. A phone that is somebody already stays them, unless it has said otherwise.
    fn hold(&mut self, view: View<'_>, phone: &Phone, seat: Colour, is_themselves: bool) {
        let mut claim = claim_on(view, phone.clone(), seat, true);
        let is_other = |&other: &Colour| other != seat && view.is_person_here(other);
        let own_seat =
            self.own(phone).filter(|own| own.holds_seat()).and_then(|own| own.seat).filter(is_other);
        let other_seat = self.pass.seats_of(phone).find(is_other);
        claim.is_own = match self.own(phone) {
            Some(own) if own.is_on_same_player(&claim) => true,
            Some(own) if own.name.is_some() => is_themselves && own_seat.is_none(),
            Some(_) | None => own_seat.is_none() && (is_themselves || other_seat.is_none()),
        };
        if self.holder(seat).is_some_and(|holder| holder.phone != *phone) {
            self.announce(if claim.is_own { Notice::NewPhone(seat) } else { Notice::Helped(seat) });
        } else if let Some(by) = own_seat.or(other_seat) {
            self.announce(Notice::PlaysFor { by, seat });
        }
        self.add(claim);
    }

    fn add(&mut self, claim: Claim) {
        let is_replaced = |old: &Claim| old.is_on_same_player(&claim) || (old.is_own && claim.is_own);
        self.pass.claims.retain(|old| old.phone != claim.phone || !is_replaced(old));
        self.pass.claims.push(claim);
        self.grant(self.pass.claims.len() - 1);
    }

    /// Gives the seats that were taken between games their phones' people.
    pub fn name_seats(&mut self, referee: &mut Referee) {
        if !referee.view().may_rename() {
            return;
        }
        for (phone, seat) in std::mem::take(&mut self.unnamed) {
            let name = self.own(&phone).filter(|own| own.seat.is_none()).and_then(|own| own.name.clone());
            let is_still_theirs = self.holder(seat).is_some_and(|it| it.phone == phone && it.name.is_none());
            if let Some(name) = name.filter(|_| is_still_theirs) {
                // At worst they play on as a guest.
                let _ = self.sit(referee, &phone, seat, (&name, None), false);
            }
        }
    }

    pub(super) fn leave(&mut self, phone: &Phone, seat: Colour) -> Outcome {
        self.check_holds(phone, seat)?;
        let is_it = |claim: &Claim| claim.phone == *phone && claim.holds_seat() && claim.seat == Some(seat);
        self.pass.claims.retain(|claim| !is_it(claim) || claim.is_person());
        self.pass
            .claims
            .iter_mut()
            .filter(|claim| is_it(claim))
            .for_each(|claim| claim.stance = Stance::Left);
        self.announce(Notice::Left(seat));
        Ok(())
    }

    pub fn free(&mut self, seat: Colour) {
        if self.holder(seat).is_some() {
            self.pass
                .claims
                .iter_mut()
                .filter(|it| it.seat == Some(seat))
                .for_each(|it| it.stance = Stance::Freed);
            self.announce(Notice::Freed(seat));
        }
    }

    /// The phone is nobody, and is asked again.
    pub(super) fn forget(&mut self, view: View<'_>, phone: &Phone) {
        let seat = self.pass.seats_of(phone).next();
        self.pass.claims.retain(|claim| claim.phone != *phone);
        let Some(seat) = seat else { return };
        // A face that this phone seated by mistake was not in the game, so nobody waits for its own phone.
        let name = likeness(view.game().seats()[seat].name.as_deref().unwrap_or_default());
        if self.brought.get(&name) == Some(&(phone.clone(), view.game_number())) {
            let earlier = self.pass.claims.iter_mut().filter(|claim| claim.seat == Some(seat));
            earlier.for_each(|claim| claim.stance = Stance::Left);
        }
        // If it had been taken from another phone by mistake, that one has it again.
        if !self.put_back(seat) {
            self.announce(Notice::Left(seat));
        }
    }

    /// The phone that another has taken the seat from.
    pub fn displaced(&self, seat: Colour) -> Option<usize> {
        self.pass
            .claims
            .iter()
            .rposition(|claim| claim.stance == Stance::Displaced && claim.seat == Some(seat))
    }

    /// Says whether there was a phone to give the seat back to.
    pub fn put_back(&mut self, seat: Colour) -> bool {
        let Some(index) = self.displaced(seat) else { return false };
        let taker = self.holder(seat).map(|claim| claim.phone.clone());
        self.grant(index);
        self.pass.claims.retain(|claim| claim.seat != Some(seat) || Some(&claim.phone) != taker.as_ref());
        self.announce(Notice::PutBack(seat));
        true
    }

    pub(super) fn be(&mut self, referee: &mut Referee, phone: &Phone, id: PersonId) -> Outcome {
        let name = referee.view().household().person(id).ok_or(Refusal::Stale)?.name.clone();
        self.check_unclaimed(phone, &name)?;
        let as_guest =
            self.own(phone).filter(|own| own.name.is_none() && own.holds_seat()).and_then(|own| own.seat);
        if let Some(guests) = as_guest.filter(|_| referee.view().game().is_over()) {
            // A newcomer has the podium's present at once. Anyone else gets the seat in the next game.
            let _ = referee.submit(HouseholdIntent::NameGuest(guests, id).into());
        }
        let seat = referee.view().seat_of(id);
        if let Some(guests) = as_guest.filter(|_| seat.is_none()) {
            // The seat goes with them, as soon as it can be renamed.
            self.pass.claims.iter_mut().filter(|it| it.phone == *phone).for_each(|it| it.is_own = false);
            self.unnamed.push((phone.clone(), guests));
        }
        if let Some(seat) =
            seat.filter(|&seat| self.holders(seat).any(|it| it.phone != *phone && it.person == Some(id)))
        {
            self.announce(Notice::NewPhone(seat));
        }
        let (phone, name) = (phone.clone(), Some(name));
        self.add(Claim { phone, is_own: true, stance: Stance::Holds, seat, name, person: Some(id) });
        self.name_seats(referee);
        Ok(())
    }

    /// The phone is the person of that name, who is new if nobody has it.
    pub(super) fn meet(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        name: &str,
        pilot: Option<Pilot>,
    ) -> Outcome {
        self.check_unclaimed(phone, name)?;
        let seat = self.pass.seats_of(phone).next();
        let pilot = pilot.or(seat.and_then(|seat| referee.view().pilot_at(seat)));
        referee.submit(HouseholdIntent::Meet(name.to_owned(), pilot, seat).into())?;
        let id = referee.view().household().named(name).ok_or(Refusal::Stale)?.id;
        self.be(referee, phone, id)
    }

    /// Only the phone's own person, who keeps their history. A guest becomes the person of that name.
    pub(super) fn rename(
        &mut self,
        referee: &mut Referee,
        phone: &Phone,
        name: &str,
        pilot: Option<Pilot>,
    ) -> Outcome {
        let own =
            self.own(phone).filter(|own| own.stance != Stance::Displaced).ok_or(Refusal::NotYourSeat)?;
        let Some(id) = own.person else { return self.meet(referee, phone, name, pilot) };
        if referee.view().household().is_locked {
            return Err(error!(NotAvailable, "error-locked").into());
        }
        if referee.view().game().is_unfinished_network_game() && own.seat.is_some() {
            return Err(error!(NotAvailable, "error-not-now").into());
        }
        if own.name.as_deref() != Some(name.trim()) {
            referee.submit(HouseholdIntent::RenamePerson(id, name.to_owned()).into())?;
        }
        Ok(referee.submit(HouseholdIntent::Dress(id, pilot, None).into())?)
    }

    /// Whether that seat's name may make way: it has none, or a phone brought it and has given it up.
    pub(super) fn is_vacant(&self, view: View<'_>, seat: Colour) -> bool {
        let Some(name) = &view.game().seats()[seat].name else { return view.crew(seat).is_empty() };
        let has_given_up = |claim: &Claim| matches!(claim.stance, Stance::Left | Stance::Freed);
        !view.household().is_locked
            && self.brought.contains_key(&likeness(name))
            && self.pass.claims.iter().filter(|it| it.seat == Some(seat)).all(has_given_up)
    }

    /// Someone without a phone cannot be asked, so they are moved only before there is anything to lose.
    fn may_displace(&self, view: View<'_>, seat: Colour) -> bool {
        self.is_vacant(view, seat) || view.game().plays().is_empty()
    }

    pub(super) fn may_move_to(&self, view: View<'_>, seat: Colour) -> bool {
        let is_willing =
            if self.holder(seat).is_some() { self.can_be_asked(seat) } else { self.may_displace(view, seat) };
        view.may_rename() && view.is_person_here(seat) && is_willing && view.crew(seat).is_empty()
    }

    /// With another phone's seat, it happens once both have asked.
    pub(super) fn ask_to_move(&mut self, referee: &mut Referee, phone: &Phone, to: Colour) -> Outcome {
        let view = referee.view();
        let from = self.own(phone).filter(|own| own.holds_seat()).and_then(|own| own.seat);
        let from = from
            .filter(|&from| view.is_person_here(from) && from != to && view.crew(from).is_empty())
            .ok_or(Refusal::NotYourSeat)?;
        if !self.may_move_to(view, to) {
            return Err(Refusal::SeatTaken);
        }
        if self.holder(to).is_some() && !self.swaps.contains(&[to, from]) {
            self.swaps.retain(|&[asker, _]| asker != from);
            self.swaps.push([from, to]);
            return Ok(());
        }
        self.swap(referee, [from, to])
    }

    /// The planes stay where they are. Whoever chose a colour has it as their own from now on.
    fn swap(&mut self, referee: &mut Referee, [from, to]: [Colour; 2]) -> Outcome {
        let is_mutual = self.swaps.contains(&[to, from]);
        referee.submit(HouseholdIntent::SwapSeats([from, to]).into())?;
        for seat in [to].into_iter().chain(is_mutual.then_some(from)) {
            if let Some(id) = referee.view().person_at(seat).map(|person| person.id) {
                // They have moved, even if that cannot be kept.
                let _ = referee.submit(HouseholdIntent::Dress(id, None, Some(seat)).into());
            }
        }
        for seat in self.pass.claims.iter_mut().filter_map(|claim| claim.seat.as_mut()) {
            *seat = [(from, to), (to, from)]
                .into_iter()
                .find(|(old, _)| old == seat)
                .map_or(*seat, |(_, new)| new);
        }
        (self.stand_in, self.last_move) = (None, None);
        self.swaps.retain(|pair| !pair.contains(&from) && !pair.contains(&to));
        self.announce(Notice::Moved([from, to]));
        Ok(())
    }
}
