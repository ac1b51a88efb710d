//! Makes heard what the presenter asks for: sounds, the tune and the voice.

pub(crate) mod sound;
pub(crate) mod voice;
