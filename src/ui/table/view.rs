//! One frame's view of a game, shared by everything on the table.

use super::layout::Layout;
use super::motion::PiecePlacer;
use super::timeline::Timeline;
use crate::ai::Advice;
use crate::engine::{Action, Due};
use crate::game::{Decision, Game, Record};
use crate::referee::{Awaited, Intent};
use crate::rules::{Colour, Piece};
use crate::text::{Narrator, Offer, starts_row};
use crate::ui::{Command, ThisFrame};
use eframe::egui::Ui;

/// After this long, whatever pulses comes to rest and the window sleeps.
const PULSE_SECONDS: f64 = 3.0;

pub(super) struct TableView<'a> {
    pub frame: ThisFrame<'a>,
    pub game: &'a Game,
    pub timeline: &'a Timeline,
    pub layout: &'a Layout,
    /// Set once the picture has caught up, and never in a replay.
    pub awaited: Option<Awaited>,
    /// What the person who is up can choose from.
    pub offers: Vec<Offer>,
    /// Each option's chance, if a hint was asked for.
    pub advice: Option<&'a Advice>,
    pub open_since: Option<f64>,
    pub admits_input: bool,
}

impl<'a> TableView<'a> {
    pub fn narrator(&self) -> Narrator<'a> {
        Narrator::new(self.frame.language, self.game)
    }

    pub fn placer(&self) -> PiecePlacer<'a> {
        PiecePlacer { layout: self.layout, rules: self.game.rules() }
    }

    /// The person at this computer who is to roll.
    pub fn roller(&self) -> Option<Colour> {
        let Some(Awaited::Person(colour)) = self.awaited else { return None };
        (self.game.position().due() == Some(Due::Roll)).then_some(colour)
    }

    /// The best option, once a hint has been asked for.
    pub fn advised(&self) -> Option<Decision> {
        self.advice.map(|advice| advice.best)
    }

    pub fn chance_of(&self, decision: Decision) -> Option<f64> {
        self.advice?.chance_of(decision)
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

    /// The newest row of the log that has been told.
    pub fn last_row(&self) -> &'a [Record] {
        let told = &self.game.log()[..self.timeline.told()];
        told.chunk_by(|previous, record| !starts_row(previous, record)).next_back().unwrap_or_default()
    }
}
