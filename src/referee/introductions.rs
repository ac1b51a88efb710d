//! What a front end can change about people: who has a seat, and their names, pilots and colours.

use super::Referee;
use crate::error::{Result, error};
use crate::game::{Game, Seat};
use crate::household::{Needs, Occupant, PersonId};
use crate::picture::Pilot;
use crate::rules::{Colour, MAX_NAME, typed_text};

impl Referee {
    /// Seats the person of that name, who gets nothing that was the last sitter's.
    pub(super) fn seat_by_name(&mut self, colour: Colour, name: &str) -> Result<()> {
        if !self.may_rename() || !self.game.rules().colours().contains(&colour) {
            return Err(error!(NotAvailable, "error-not-now"));
        }
        self.people.reread();
        self.keep_people_in_step();
        let before = self.game.seats().clone();
        self.game.rename(colour, name)?;
        self.saving.forget_stored_state();
        // A guest who gives a name keeps the face that they have been playing with.
        let last = self.people.occupants[colour].take_if(|occupant| occupant.person.is_some());
        let guest = self.people.occupants[colour].filter(|_| before[colour].name.is_none());
        if last.is_some() {
            self.rearrange(|it| it.decks[colour.index()] = None);
        }
        let is_new = self.people.household.named(name).is_none();
        self.keep_people_in_step();
        let now = self.people.occupants.person(colour);
        self.people.newcomers.extend(now.filter(|_| is_new));
        if let Some((guest, id)) = guest.zip(now) {
            // Play goes on if this fails, and the view has the error.
            let _ = self.people.write(|writer| writer.inherit(guest.pilot, id));
        }
        // A name that is replaced before it has played a game was most likely mistyped.
        if let Some(id) =
            last.and_then(|it| it.person).filter(|id| self.people.newcomers.contains(id) && now != Some(*id))
        {
            let _ = self.people.write(|writer| writer.stop_offering(id));
        }
        if *self.game.seats() != before {
            self.seat_in_lineup(colour, &before);
        }
        Ok(())
    }

    /// That person, who has never played, is the guest in that seat of that game, which may be over.
    pub(super) fn name_guest(&mut self, game: &Game, colour: Colour, id: PersonId) -> Result<()> {
        let is_on_table = game.id() == self.game.id();
        let occupants = if is_on_table { self.people.occupants } else { self.people.occupants_of(game) };
        let arrangement = self.people.keeper.read(|reader| reader.arrangement(game.id())).flatten();
        let may_be_named = game.seats()[colour] == Seat::default()
            && game.sharing().is_none()
            && arrangement.is_none_or(|it| !it.has_crews())
            && occupants.colour_of(id).is_none()
            && self.people.household.person(id).is_some_and(|person| person.score.games == 0);
        let guest = occupants[colour].filter(|it| it.person.is_none() && may_be_named);
        let guest = guest.ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
        let named = Occupant { person: Some(id), ..guest };
        self.people.write(|writer| {
            writer.inherit(guest.pilot, id)?;
            writer.note_seat(game, colour, named)
        })?;
        if is_on_table {
            self.people.occupants[colour] = Some(named);
            self.seat_people();
            self.keep_people_in_step();
        }
        Ok(())
    }

    pub(super) fn rename_person(&mut self, id: PersonId, name: &str) -> Result<()> {
        let name = typed_text(name, MAX_NAME)?;
        if let Some(colour) = self.people.occupants.colour_of(id) {
            self.game.seats().check_new_name(self.game.rules().colours(), colour, &name)?;
        }
        let is_renamed = self.people.write(|writer| writer.rename(id, &name))?;
        if is_renamed { Ok(()) } else { Err(error!(InvalidName, "error-name-taken")) }
    }

    pub(super) fn join_people(&mut self, from: PersonId, into: PersonId) -> Result<()> {
        let seat = self.people.occupants.colour_of(from);
        if seat.is_some() && self.people.occupants.colour_of(into).is_some() {
            return Err(error!(InvalidName, "error-both-playing"));
        }
        self.people.write(|writer| writer.join(from, into))?;
        if let Some(occupant) = seat.and_then(|colour| self.people.occupants[colour].as_mut()) {
            occupant.person = Some(into);
        }
        let sitters = self.own_lineup.iter_mut().flat_map(|lineup| &mut lineup.sitters);
        sitters.filter(|sitter| sitter.person == Some(from)).for_each(|sitter| sitter.person = Some(into));
        self.seat_people();
        Ok(())
    }

    pub(super) fn meet(&mut self, name: &str, pilot: Option<Pilot>, colour: Option<Colour>) -> Result<()> {
        let name = typed_text(name, MAX_NAME)?;
        let colour = colour.unwrap_or_else(|| self.people.household.spare_colour());
        let pilot = pilot
            .unwrap_or_else(|| self.people.household.spare_pilot(colour, &self.people.occupants.pilots()));
        self.people.write(|writer| writer.offer(writer.meet(&name, pilot, colour)?))
    }

    pub(super) fn dress(&mut self, id: PersonId, pilot: Option<Pilot>, colour: Option<Colour>) -> Result<()> {
        self.people.write(|writer| writer.dress(id, pilot, colour))?;
        self.seat_people();
        Ok(())
    }

    pub(super) fn set_needs(&mut self, seat: Colour, needs: Needs) -> Result<()> {
        let view = self.view();
        if let Some(id) =
            view.member_up(seat).and_then(|member| Some(view.household().person_behind(member)?.id))
        {
            return self.people.write(|writer| writer.set_needs(id, needs));
        }
        let occupant =
            self.people.occupants[seat].as_mut().ok_or_else(|| error!(NotAvailable, "error-not-now"))?;
        occupant.needs = needs;
        let (occupant, game) = (*occupant, &self.game);
        self.people.write(|writer| match occupant.person {
            Some(id) => writer.set_needs(id, needs),
            None => writer.note_seat(game, seat, occupant),
        })
    }

    pub(super) fn swap_seats(&mut self, [one, other]: [Colour; 2]) -> Result<()> {
        if !self.may_rename() || ![one, other].iter().all(|&seat| self.view().is_person_here(seat)) {
            return Err(error!(NotAvailable, "error-not-now"));
        }
        self.game.swap_names([one, other])?;
        self.saving.forget_stored_state();
        let games: Vec<u64> = self.people.evening.results.keys().copied().collect();
        if !games.is_empty() {
            // Play goes on if this fails, and the view has the error.
            let _ = self
                .people
                .write(|writer| games.iter().try_for_each(|&game| writer.swap_guests(game, [one, other])));
        }
        let occupants = &mut self.people.occupants;
        (occupants[one], occupants[other]) = (occupants[other], occupants[one]);
        self.rearrange(|it| it.decks.swap(one.index(), other.index()));
        self.seat_people();
        Ok(())
    }
}
