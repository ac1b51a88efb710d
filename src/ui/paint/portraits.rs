//! Whose face each colour has. It is set once a frame, so that whatever paints a pilot can ask.

use crate::picture::{Faces, Mood, Outfit, Sprite};
use crate::rules::Colour;
use eframe::egui::{Context, Id};

pub(in crate::ui) fn set(ctx: &Context, faces: Faces) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, faces));
}

pub(in crate::ui) fn portrait(ctx: &Context, colour: Colour, mood: Mood) -> Sprite {
    faces(ctx).portrait(colour, mood)
}

pub(in crate::ui) fn outfit(ctx: &Context, colour: Colour) -> Outfit {
    faces(ctx).outfit(colour)
}

fn faces(ctx: &Context) -> Faces {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}
