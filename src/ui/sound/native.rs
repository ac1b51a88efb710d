//! Sound on Windows and macOS.

use super::SAMPLE_RATE;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use std::num::NonZero;

pub(super) struct Output(MixerDeviceSink);

impl Output {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&self, samples: Vec<f32>) {
        if let Some(rate) = NonZero::new(SAMPLE_RATE) {
            self.0.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
        }
    }
}
