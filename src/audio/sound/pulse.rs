//! Sound on Linux, in PulseAudio's protocol, which PipeWire speaks too. It needs no C library.

use super::{Output, SAMPLE_RATE};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const BUFFER_BYTES: u32 = SAMPLE_RATE / 20 * 4;

/// A server that is alive asks many times a second.
const STALLED: Duration = Duration::from_secs(2);

/// One stream, which plays silence whenever the mix runs out.
pub(super) struct Device {
    /// When the server last asked for sound.
    last_asked: Arc<Mutex<Instant>>,
    mix: Arc<Mutex<VecDeque<f32>>>,
    _stream: PlaybackStream,
    _client: Client,
}

impl Device {
    pub fn open() -> Option<Self> {
        let client = Client::from_env(c"flying-chess").ok()?;
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mix: Arc<Mutex<VecDeque<f32>>> = Arc::default();
        let last_asked = Arc::new(Mutex::new(Instant::now()));
        let (source, asked) = (mix.clone(), last_asked.clone());
        let fill = move |buffer: &mut [u8]| {
            *asked.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
            let mut mix = source.lock().unwrap_or_else(PoisonError::into_inner);
            let (samples, _) = buffer.as_chunks_mut::<4>();
            samples
                .iter_mut()
                .for_each(|sample| *sample = mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0).to_le_bytes());
            samples.len() * 4
        };
        let stream =
            pollster::block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        Some(Self { last_asked, mix, _stream: stream, _client: client })
    }
}

impl Output for Device {
    fn is_broken(&self) -> bool {
        self.last_asked.lock().unwrap_or_else(PoisonError::into_inner).elapsed() > STALLED
    }

    fn play(&self, samples: Vec<f32>) {
        let mut mix = self.mix.lock().unwrap_or_else(PoisonError::into_inner);
        let length = mix.len().max(samples.len());
        mix.resize(length, 0.0);
        mix.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
}
