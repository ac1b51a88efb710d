//! Whose face each colour has. It is set once a frame, so that whatever paints a pilot can ask.

use crate::family::Family;
use crate::game::{Game, Seats};
use crate::net::Holder;
use crate::picture::{Face, Mood, Pilot, Sprite};
use crate::referee::{Phase, View};
use crate::rules::Colour;
use eframe::egui::{Context, Id};

/// By colour.
pub(super) type Cast = [Face; 4];

/// The faces in the lobby if there is one, and otherwise in the game that is `shown`.
pub(super) fn of(view: View<'_>, shown: &Game, family: &Family) -> Cast {
    let lobby = match view.phase() {
        Phase::Hosting(hosting) => hosting.lobby,
        Phase::Joined(lobby) => lobby,
        Phase::Playing | Phase::AwaitingInvitation(_) | Phase::Connecting => {
            return Colour::FOUR
                .map(|colour| family.face_at(&shown.seats()[colour], colour, Some(&shown.rules().board)));
        }
    };
    let mut seats = Seats::default();
    for seat in lobby.seats {
        seats[seat.colour].name = seat.name;
        if let Holder::Host(player) = seat.holder {
            seats[seat.colour].player = player;
        }
    }
    Colour::FOUR.map(|colour| family.face_at(&seats[colour], colour, None))
}

pub(super) fn set(ctx: &Context, cast: Cast) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("cast"), cast));
}

pub(super) fn portrait(ctx: &Context, colour: Colour, mood: Mood) -> Sprite {
    let cast: Option<Cast> = ctx.data(|data| data.get_temp(Id::unique("cast")));
    cast.map_or(Face::Person(Pilot::usual_for(colour)), |cast| cast[colour.index()]).portrait(colour, mood)
}
