//! Whose hangar a phone may open, and what it does there.

use super::Seating;
use crate::household::{HangarChange, Owner};
use crate::referee::{HouseholdIntent, Referee, View};
use crate::store::pass::Phone;
use crate::web::request::{Deed, HangarVisit, Refusal};

impl Seating {
    /// Its own person's, and those of the players whom it plays for. In a crew, a person has only their own.
    pub(super) fn owners_for(&self, view: View<'_>, phone: &Phone) -> Vec<Owner> {
        let mut owners: Vec<Owner> =
            self.own(phone).and_then(|own| own.person).map(Owner::Person).into_iter().collect();
        for seat in self.pass.seats_of(phone) {
            let seated = view.owners_at(seat);
            if !seated.iter().any(|owner| owners.contains(owner)) {
                owners.extend(seated);
            }
        }
        owners
    }

    pub(super) fn visit_hangar(
        &self,
        referee: &mut Referee,
        phone: &Phone,
        visit: &HangarVisit,
    ) -> Result<(), Refusal> {
        let owner = visit.owner.parse().map_err(|_| Refusal::Malformed)?;
        if !self.owners_for(referee.view(), phone).contains(&owner) {
            return Err(Refusal::NotYourSeat);
        }
        let Some(deed) = visit.deed else { return Ok(()) };
        let present = visit.present.ok_or(Refusal::Malformed)?;
        let change = match deed {
            Deed::Unwrap => HangarChange::Unwrap(present),
            Deed::Wear => HangarChange::Wear(present),
            Deed::TakeOff => HangarChange::TakeOff(present),
            Deed::Stick => HangarChange::Stick(present, visit.spot.ok_or(Refusal::Malformed)?),
        };
        Ok(referee.submit(HouseholdIntent::Hangar(owner, change).into())?)
    }
}
