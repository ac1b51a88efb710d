//! One frame's view of a game, shared by everything on the table.

use super::choice::key_name;
use super::homes::Home;
use super::layout::Layout;
use super::news::News;
use super::timeline::Timeline;
use crate::ai::{Advice, Reason};
use crate::engine::{Action, Due};
use crate::game::{Decision, Game};
use crate::picture::{BoardMap, Look, Mood, Placer};
use crate::referee::{Awaited, Intent};
use crate::rules::{Colour, Piece};
use crate::text::{Narrator, Offer};
use crate::ui::{Command, ThisFrame};
use eframe::egui::{Event, Key, Rect, Ui};

/// After this long, whatever pulses comes to rest and the window sleeps.
const PULSE_SECONDS: f64 = 3.0;

pub(super) struct TableView<'a> {
    pub frame: ThisFrame<'a>,
    pub game: &'a Game,
    pub timeline: &'a Timeline,
    pub layout: &'a Layout,
    pub map: &'a BoardMap,
    pub look: &'a Look,
    pub homes: [Home; 4],
    pub aprons: [Rect; 4],
    pub news: Option<News>,
    /// What a choice, a pause, the replay or the finale has taken over.
    pub cover: Option<Rect>,
    /// Set once the picture has caught up, and never in a replay.
    pub awaited: Option<Awaited>,
    /// Whose task is on the table.
    pub has_task: Option<Colour>,
    /// What the person who is up can choose from.
    pub offers: Vec<Offer>,
    /// Each option's chance, if a hint was asked for.
    pub advice: Option<&'a Advice>,
    pub reason: Option<Reason>,
    /// Whether those chances are shown.
    pub shows_figures: bool,
    /// The option that has had the first of its two taps.
    pub tapped: Option<Decision>,
    pub can_hurry: bool,
    pub open_since: Option<f64>,
    pub admits_input: bool,
}

impl<'a> TableView<'a> {
    pub fn narrator(&self) -> Narrator<'a> {
        Narrator::new(self.frame.language, self.game)
    }

    pub fn placer(&self) -> Placer<'_> {
        Placer { map: self.map, rules: self.game.rules(), aprons: &self.aprons }
    }

    pub fn is_covered(&self, part: Rect) -> bool {
        self.cover.is_some_and(|cover| cover.shrink(1.0).intersects(part))
    }

    pub fn uncovered(&self, part: Option<Rect>) -> Option<Rect> {
        part.filter(|&part| !self.is_covered(part))
    }

    /// Whether the key for that place in a list was pressed.
    pub fn key_pressed(&self, ui: &Ui, number: u8) -> bool {
        Key::from_name(key_name(number)).is_some_and(|key| self.frame.pressed(ui, key))
    }

    /// The person at this computer who is to roll.
    pub fn roller(&self) -> Option<Colour> {
        let Some(Awaited::Person(colour)) = self.awaited else { return None };
        (self.game.position().due() == Some(Due::Roll)).then_some(colour)
    }

    pub fn mood_of(&self, colour: Colour) -> Mood {
        self.news.as_ref().map_or(Mood::Calm, |news| news.mood_of(colour))
    }

    /// The winner, while flying round the board.
    pub fn on_lap_of_honour(&self) -> Option<(Colour, f32)> {
        let beat = self.timeline.beat.filter(|_| !self.frame.reduced_motion)?;
        if let crate::engine::Event::Won { colour } = beat.event {
            Some((colour, beat.progress))
        } else {
            None
        }
    }

    /// The best option, once a hint has been asked for.
    pub fn advised(&self) -> Option<Decision> {
        self.advice.map(|advice| advice.best)
    }

    pub fn chance_of(&self, decision: Decision) -> Option<f64> {
        self.advice.filter(|_| self.shows_figures)?.chance_of(decision)
    }

    /// Game input goes through here, and is dropped while the game rests.
    pub fn send(&self, command: impl Into<Command>) {
        if self.admits_input {
            self.frame.send(command);
        }
    }

    pub fn play(&self, decision: Decision) {
        if matches!(self.awaited, Some(Awaited::Person(_))) {
            self.send(Intent::Play(decision));
        }
    }

    /// For a click on an option. A finger cannot hover, so its first tap only shows where that leads.
    pub fn pick(&self, ui: &Ui, decision: Decision) {
        let is_finger =
            ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. })));
        if is_finger && decision != Decision::Roll && self.tapped != Some(decision) {
            self.send(Command::Preview(decision));
        } else {
            self.play(decision);
        }
    }

    /// The offer that a click on this piece takes. Twins on one step stand for each other.
    pub fn offer_for(&self, piece: Piece) -> Option<&Offer> {
        let visible = &self.timeline.visible;
        let is_twin =
            |other: Piece| other.colour() == piece.colour() && visible.step(other) == visible.step(piece);
        self.offers.iter().find(|offer| matches!(offer.action, Action::Piece(other) if is_twin(other)))
    }

    /// Swings between 0 and 1 for a few seconds after the game starts to wait.
    pub fn pulse(&self, ui: &Ui) -> f32 {
        let waited = self
            .open_since
            .map(|since| self.frame.now - since)
            .filter(|&waited| waited < PULSE_SECONDS && !self.frame.reduced_motion);
        waited.map_or(0.0, |waited| {
            ui.ctx().request_repaint();
            (waited * std::f64::consts::PI).sin().powi(2) as f32
        })
    }
}
