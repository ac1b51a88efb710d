//! Speech on Windows and macOS, with the voices that the system has installed.

use super::choice::{self, Installed};
use super::engine::{Engine, GLANCE, Stop};
use super::phrase::Phrase;
use crate::text::Language;
use std::io;
use std::time::{Duration, Instant};
use tts::{Backends, Tts};

/// Left to choose, `tts` reads macOS's version from a text in the user's language, and may panic.
#[cfg(not(windows))]
const BACKEND: Backends = Backends::AvFoundation;
#[cfg(windows)]
const BACKEND: Backends = Backends::WinRt;

/// macOS may deny that it is speaking until the sound has begun.
const TIME_TO_BEGIN: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Native {
    tts: Option<Tts>,
}

impl Native {
    fn with_tts<R>(&mut self, job: impl FnOnce(&mut Tts) -> Result<R, tts::Error>) -> io::Result<R> {
        let failed = |error: tts::Error| io::Error::other(error.to_string());
        // After an error it is not kept, for it may still count the failed phrase as being spoken.
        let mut tts = self.tts.take().map_or_else(|| Tts::new(BACKEND), Ok).map_err(failed)?;
        let answer = job(&mut tts).map_err(failed)?;
        self.tts = Some(tts);
        Ok(answer)
    }
}

impl Engine for Native {
    fn has_voice(&mut self, language: Language) -> io::Result<bool> {
        self.with_tts(|tts| Ok(best_voice(tts, language)?.is_some()))
    }

    fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        self.with_tts(|tts| {
            let voice = best_voice(tts, phrase.language)?.ok_or(tts::Error::OperationFailed)?;
            // On macOS a small step in the rate is a large one in speed.
            let speed = if cfg!(target_os = "macos") { phrase.speed.sqrt() } else { phrase.speed };
            tts.set_voice(&voice)?;
            tts.set_rate(tts.normal_rate() * speed)?;
            tts.set_volume(tts.max_volume() * phrase.loudness)?;
            tts.speak(&phrase.text, true)?;
            wait_for_end(tts, stop)
        })
    }
}

fn best_voice(tts: &Tts, language: Language) -> Result<Option<tts::Voice>, tts::Error> {
    let voices = tts.voices()?;
    let describe =
        |voice: &tts::Voice| Installed { id: voice.id(), language_tag: voice.language().to_string() };
    let installed: Vec<_> = voices.iter().map(describe).collect();
    let best = choice::best(&installed, language);
    Ok(best.and_then(|best| voices.into_iter().find(|voice| voice.id() == best.id)))
}

fn wait_for_end(tts: &mut Tts, stop: &Stop) -> Result<(), tts::Error> {
    let (asked, mut has_begun) = (Instant::now(), false);
    while !stop.is_asked() {
        if tts.is_speaking()? {
            has_begun = true;
        } else if has_begun || asked.elapsed() > TIME_TO_BEGIN {
            return Ok(());
        }
        std::thread::sleep(GLANCE);
    }
    tts.stop()?;
    Ok(())
}
