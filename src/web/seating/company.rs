//! What the seating shows: to every page, to one phone, and to the computer's own screen.

use super::{Notice, Seating, Whereabouts};
use crate::household::{Owner, PersonId};
use crate::picture::{Face, Mood, Pilot, Sprite};
use crate::referee::View;
use crate::rules::Colour;
use crate::store::pass::{Claim, Phone, Stance};
use std::collections::HashMap;

/// Anyone beyond these, who has not played for longest, types their name.
const MOST_FACES: usize = 24;

/// The same for every page.
#[derive(Clone, PartialEq)]
pub(in crate::web) struct Company {
    /// By colour.
    pub chairs: [Chair; 4],
    pub people: Vec<Relative>,
    pub notice: Option<(u32, Notice)>,
    pub swaps: Vec<[Colour; 2]>,
    /// A seat of the phone that may take a move back, and of the one that is playing for someone who is away.
    pub undoer: Option<Colour>,
    pub stand_in: Option<Colour>,
    pub may_pick_next: bool,
    /// The member of a crew who is up, if they are on a phone of their own.
    pub only_for: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::web) struct Chair {
    /// Whether a person at this table plays it.
    pub is_open: bool,
    pub has_phone: bool,
    pub is_away: bool,
    pub is_vacant: bool,
    pub may_move_here: bool,
}

#[derive(Clone, PartialEq)]
pub(in crate::web) struct Relative {
    pub id: PersonId,
    pub name: String,
    pub portrait: Sprite,
    pub is_on_phone: bool,
}

/// What one phone is told of itself.
#[derive(Clone, Default, PartialEq)]
pub(in crate::web) struct Standing {
    pub seats: Vec<Colour>,
    /// Who it is, and their face.
    pub own: Option<(Claim, Pilot, Sprite)>,
    pub may_return: bool,
    /// It has no seat, and there is one with neither a name nor a phone.
    pub sees_empty_seat: bool,
    pub owners: Vec<Owner>,
}

impl Seating {
    pub fn company(&self, view: View<'_>, may_start_next: bool) -> Company {
        let chair = |seat: Colour| {
            let (is_open, has_phone, is_away) =
                (view.is_person_here(seat), self.holder(seat).is_some(), self.is_away(seat));
            Chair {
                is_open,
                has_phone,
                is_away: is_open && is_away,
                is_vacant: !has_phone && self.is_vacant(view, seat),
                may_move_here: self.may_move_to(view, seat),
            }
        };
        let seat_of = |phone: &Phone| self.playing_seat(view, phone).ok();
        Company {
            chairs: Colour::FOUR.map(chair),
            people: self.relatives(view),
            notice: self.notice.clone(),
            swaps: self.swaps.clone(),
            undoer: self.undoer(view).and_then(seat_of),
            stand_in: self
                .stand_in
                .as_ref()
                .filter(|it| !self.has_gone(&it.phone))
                .and_then(|it| seat_of(&it.phone)),
            may_pick_next: self.may_pick_next(view) && may_start_next,
            only_for: self.member_on_phone(view).and_then(|claim| claim.name.clone()),
        }
    }

    /// Those on phones who are here now, whether or not they have a seat.
    pub fn present(&self) -> impl Iterator<Item = &Claim> {
        let is_here =
            |it: &&Claim| self.whereabouts.get(&it.phone).is_some_and(|at| *at != Whereabouts::Away);
        self.pass.claims.iter().filter(is_here).filter(|claim| claim.stance != Stance::Displaced)
    }

    fn relatives(&self, view: View<'_>) -> Vec<Relative> {
        let held: Vec<PersonId> = self
            .present()
            .filter(|claim| claim.is_own && claim.stance == Stance::Holds)
            .filter_map(|claim| claim.person)
            .collect();

        let mut people = Vec::new();
        for person in &view.household().people {
            let (seat, is_on_phone) = (view.seat_of(person.id), held.contains(&person.id));
            let is_here = is_on_phone || seat.is_some_and(|seat| view.is_person_here(seat));
            if is_here || (person.is_offered && people.len() < MOST_FACES) {
                let portrait = view.household().portrait(
                    Some(person.id),
                    Face::Person(person.pilot),
                    seat.unwrap_or(person.colour),
                    Mood::Calm,
                );
                people.push(Relative { id: person.id, name: person.name.clone(), portrait, is_on_phone });
            }
        }
        // A face must not move when someone else sits down.
        people.sort_by_key(|person| person.id.0);
        people
    }

    pub fn standings(&self, view: View<'_>) -> HashMap<Phone, Standing> {
        let is_empty = |&seat: &Colour| {
            view.is_person_here(seat)
                && self.holder(seat).is_none()
                && view.game().seats()[seat].name.is_none()
                && view.crew(seat).is_empty()
        };
        let has_empty_seat = view.game().rules().colours().iter().any(is_empty);
        let standing = |phone: &Phone| {
            let own = self.own(phone).map(|own| {
                let person = own.person.and_then(|id| view.household().person(id));
                let colour = own.seat.or(person.map(|person| person.colour)).unwrap_or(Colour::Red);
                let pilot =
                    person.map(|it| it.pilot).or(view.pilot_at(colour)).unwrap_or(Pilot::usual_for(colour));
                (
                    own.clone(),
                    pilot,
                    view.household().portrait(own.person, Face::Person(pilot), colour, Mood::Calm),
                )
            });
            let seats: Vec<Colour> = self.pass.seats_of(phone).collect();
            let sees_empty_seat = has_empty_seat && seats.is_empty();
            (
                phone.clone(),
                Standing {
                    seats,
                    own,
                    may_return: self.may_return(phone),
                    sees_empty_seat,
                    owners: self.owners_for(view, phone),
                },
            )
        };
        self.pass.claims.iter().map(|claim| standing(&claim.phone)).collect()
    }
}
