//! The voice as the window meets it, over engines that misbehave on purpose.

use super::engine::{Engine, Stop};
use super::phrase::Phrase;
use super::system::{Patience, ReaderCheck};
use super::*;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::thread::{park, sleep};
use std::time::Instant;

const MOMENT: Duration = Duration::from_millis(30);
const LONG: Duration = Duration::from_secs(60);
const PATIENT: Patience = Patience { answer: LONG, speech: LONG, rest: LONG };

#[track_caller]
pub(super) fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(10), "waited in vain");
        sleep(Duration::from_millis(1));
    }
}

#[cfg(target_os = "linux")]
pub(super) fn phrase(text: &str) -> Phrase {
    Phrase { language: Language::Chinese, text: text.to_owned(), loudness: 0.5, speed: 1.2 }
}

#[derive(Clone, Copy)]
enum Manner {
    Works,
    TalksUntilStopped,
    Dies,
    HangsInSpeech,
    HangsWhenAsked,
}

#[derive(Default)]
struct Notes {
    heard: Mutex<Vec<String>>,
    wakes: AtomicUsize,
    looks: AtomicUsize,
    has_screen_reader: AtomicBool,
}

impl Notes {
    fn heard(&self) -> Vec<String> {
        self.heard.lock().unwrap().clone()
    }
}

fn hang() {
    loop {
        park();
    }
}

/// Knows only English, and notes each phrase.
struct Actor(Manner, Arc<Notes>);

impl Engine for Actor {
    fn has_voice(&mut self, language: Language) -> io::Result<bool> {
        if matches!(self.0, Manner::HangsWhenAsked) {
            hang();
        }
        Ok(language == Language::English)
    }

    fn speak(&mut self, phrase: &Phrase, stop: &Stop) -> io::Result<()> {
        let note = |text: &str| self.1.heard.lock().unwrap().push(text.to_owned());
        note(&phrase.text);
        match self.0 {
            Manner::Works => {}
            Manner::TalksUntilStopped => {
                wait_until(|| stop.is_asked());
                note("stopped");
            }
            Manner::Dies => return Err(io::ErrorKind::BrokenPipe.into()),
            Manner::HangsInSpeech | Manner::HangsWhenAsked => hang(),
        }
        Ok(())
    }
}

fn voice(manner: Manner, patience: Patience) -> (Voice, Arc<Notes>) {
    let notes = Arc::new(Notes::default());

    let (for_sign, for_wake) = (notes.clone(), notes.clone());
    let sign: ReaderCheck = Box::new(move || {
        for_sign.looks.fetch_add(1, SeqCst);
        for_sign.has_screen_reader.load(SeqCst)
    });
    let system = System::new(Box::new(Actor(manner, notes.clone())), vec![sign], patience);
    let wake = move || {
        for_wake.wakes.fetch_add(1, SeqCst);
    };
    (Voice::with(system, LONG, LONG, wake), notes)
}

fn line(text: &str) -> Line {
    Line { language: Language::English, text: text.to_owned(), loudness: 1.0, stretch: 1.0 }
}

fn say_all(voice: &mut Voice, texts: &[&str]) {
    for text in texts {
        voice.say(line(text));
    }
    wait_until(|| !voice.is_speaking());
}

#[test]
fn lines_are_said_in_order_as_plain_words() {
    let (mut voice, notes) = voice(Manner::Works, PATIENT);
    voice.say(Line { loudness: 0.0, ..line("silent") });
    say_all(&mut voice, &["a", "--b", ".", "小明 c"]);
    assert_eq!(notes.heard(), ["a", "b", "c"]);
}

#[test]
fn the_window_is_woken_by_a_new_readiness_and_the_end_of_the_queue() {
    let (mut voice, notes) = voice(Manner::Works, PATIENT);
    assert_eq!(voice.readiness(Language::English), Readiness::Checking);
    wait_until(|| notes.wakes.load(SeqCst) == 1);
    assert_eq!(voice.readiness(Language::English), Readiness::Ready);
    voice.say(line("a"));
    wait_until(|| notes.wakes.load(SeqCst) == 2);
    assert!(!voice.is_speaking());
    assert_eq!(notes.looks.load(SeqCst), 1);
}

#[test]
fn nothing_is_looked_at_unasked_and_the_same_answer_wakes_nobody() {
    let (mut voice, notes) = voice(Manner::Works, PATIENT);
    assert!(voice.unstarted.is_some() && notes.looks.load(SeqCst) == 0);
    voice.readiness(Language::English);
    wait_until(|| notes.wakes.load(SeqCst) == 1);
    voice.queue.age_answers();
    assert_eq!(notes.looks.load(SeqCst), 1);
    wait_until(|| {
        voice.queue.age_answers();
        voice.readiness(Language::English) == Readiness::Ready && notes.looks.load(SeqCst) >= 3
    });
    assert_eq!(notes.wakes.load(SeqCst), 1);
}

#[test]
fn hushing_and_dropping_stop_the_line_and_forget_the_rest() {
    let (mut voice, notes) = voice(Manner::TalksUntilStopped, PATIENT);
    voice.say(line("a"));
    assert!(voice.is_speaking());
    voice.say(line("b"));
    wait_until(|| notes.heard() == ["a"]);
    voice.hush();
    assert!(!voice.is_speaking());
    voice.say(line("c"));
    wait_until(|| notes.heard() == ["a", "stopped", "c"]);
    assert!(voice.is_speaking());
    drop(voice);
    wait_until(|| notes.heard() == ["a", "stopped", "c", "stopped"]);
}

#[test]
fn a_language_without_a_voice_drops_its_lines() {
    let (mut voice, notes) = voice(Manner::Works, PATIENT);
    let chinese = Line { language: Language::Chinese, ..line("好") };
    voice.say(chinese.clone());
    say_all(&mut voice, &["a"]);
    assert_eq!(voice.readiness(Language::Chinese), Readiness::Missing);
    voice.say(chinese);
    assert!(!voice.is_speaking());
    assert_eq!(notes.heard(), ["a"]);
}

#[test]
fn a_screen_reader_silences_it_for_as_long_as_it_runs() {
    let (mut voice, notes) = voice(Manner::Works, PATIENT);
    say_all(&mut voice, &["a"]);
    notes.has_screen_reader.store(true, SeqCst);
    voice.queue.age_answers();
    say_all(&mut voice, &["b"]);
    assert_eq!(voice.readiness(Language::English), Readiness::ScreenReader);
    voice.say(line("c"));
    assert!(!voice.is_speaking());
    notes.has_screen_reader.store(false, SeqCst);
    voice.queue.age_answers();
    wait_until(|| voice.readiness(Language::English) == Readiness::Ready);
    say_all(&mut voice, &["d"]);
    assert_eq!(notes.heard(), ["a", "d"]);
}

#[test]
fn an_engine_that_died_is_tried_again_after_a_rest() {
    let (mut voice, notes) = voice(Manner::Dies, Patience { rest: Duration::ZERO, ..PATIENT });
    say_all(&mut voice, &["a"]);
    wait_until(|| voice.readiness(Language::English) == Readiness::Ready);
    say_all(&mut voice, &["b"]);
    assert_eq!(notes.heard(), ["a", "b"]);
}

#[test]
fn an_engine_that_hangs_holds_the_game_up_for_one_line() {
    let (mut voice, notes) = voice(Manner::HangsInSpeech, Patience { speech: MOMENT, ..PATIENT });
    say_all(&mut voice, &["a", "b"]);
    wait_until(|| notes.heard() == ["a"]);
    assert_eq!(voice.readiness(Language::English), Readiness::Failing);
}

#[test]
fn speech_that_never_ends_is_stopped_and_the_voice_counts_as_failing() {
    let (mut voice, notes) = voice(Manner::TalksUntilStopped, Patience { speech: MOMENT, ..PATIENT });
    say_all(&mut voice, &["a", "b"]);
    assert_eq!(voice.readiness(Language::English), Readiness::Failing);
    wait_until(|| notes.heard() == ["a", "stopped"]);
}

#[test]
fn an_engine_that_never_answers_counts_as_failing() {
    let (mut voice, _) = voice(Manner::HangsWhenAsked, Patience { answer: MOMENT, ..PATIENT });
    say_all(&mut voice, &["a"]);
    assert_eq!(voice.readiness(Language::English), Readiness::Failing);
}

#[test]
fn dropping_does_not_wait_for_an_engine_that_hangs() {
    let (mut voice, notes) = voice(Manner::HangsInSpeech, PATIENT);
    voice.say(line("a"));
    wait_until(|| notes.heard() == ["a"]);
    let dropping = std::thread::spawn(move || drop(voice));
    wait_until(|| dropping.is_finished());
}

#[test]
fn the_game_waits_no_longer_than_the_words_take_for_playback_that_never_ends() {
    let notes = Arc::new(Notes::default());
    let system = System::new(Box::new(Actor(Manner::HangsInSpeech, notes.clone())), Vec::new(), PATIENT);
    let mut voice = Voice::with(system, LONG, MOMENT, || {});
    voice.say(line("go"));
    assert!(voice.time_left() < Some(Duration::from_millis(250)));
    wait_until(|| notes.heard() == ["go"] && !voice.is_speaking());
}
