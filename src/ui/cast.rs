//! Whose face each colour has. It is set once a frame, so that whatever paints a pilot can ask.

use crate::picture::{Face, Mood, Pilot, Sprite};
use crate::rules::Colour;
use eframe::egui::{Context, Id};

/// By colour.
pub(super) type Cast = [Face; 4];

pub(super) fn set(ctx: &Context, cast: Cast) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("cast"), cast));
}

pub(super) fn portrait(ctx: &Context, colour: Colour, mood: Mood) -> Sprite {
    let cast: Option<Cast> = ctx.data(|data| data.get_temp(Id::unique("cast")));
    cast.map_or(Face::Person(Pilot::usual_for(colour)), |cast| cast[colour.index()]).portrait(colour, mood)
}
