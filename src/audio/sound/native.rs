//! Sound on Windows and macOS.

use super::{Output, SAMPLE_RATE};
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(super) struct Device {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let has_failed = Arc::<AtomicBool>::default();
        let flag = has_failed.clone();
        // A late buffer is a click, not a lost device.
        let on_error = move |error: cpal::Error| {
            flag.fetch_or(error.kind() != cpal::ErrorKind::Xrun, Ordering::Relaxed);
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, has_failed })
    }
}

impl Output for Device {
    fn play(&self, samples: Vec<f32>) {
        if let Some(rate) = NonZero::new(SAMPLE_RATE) {
            self.sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
        }
    }

    fn is_broken(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}
