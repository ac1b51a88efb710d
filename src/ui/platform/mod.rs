//! What the window asks of the system, and how it puts up with it.

pub(super) mod click_run;
pub(super) mod composition;
pub(super) mod crash;
pub(super) mod desktop;
pub(super) mod fonts;
pub(super) mod job;
pub(super) mod photo;
pub(super) mod renderer;
pub(super) mod viewport;
