//! One frame's scene with its place on the screen, shared by everything on the table.

use super::choice::key_name;
use super::homes::Home;
use super::layout::Layout;
use crate::game::Decision;
use crate::picture::BoardMap;
use crate::present::{Button, ChoiceCard, Choices, Hangar, Plane, Presenter, Scene};
use crate::rules::{Colour, Rules};
use crate::text::Narrator;
use crate::ui::paint::board::FittedBoard;
use crate::ui::paint::sizes::seconds;
use crate::ui::{Command, ThisFrame};
use eframe::egui::{Event, Key, Rect, Ui};

pub(super) struct TableView<'a> {
    pub frame: ThisFrame<'a>,
    pub presenter: Presenter<'a>,
    pub scene: &'a Scene,
    pub layout: &'a Layout,
    pub map: &'a BoardMap,
    pub board: &'a FittedBoard,
    pub homes: [Home; 4],
    /// What a choice, a pause, the replay or the podium has taken over.
    pub cover: Option<Rect>,
    /// The scene's, unless a task lies over them.
    pub choices: Option<&'a Choices>,
    /// Those of them that are on show.
    pub options: &'a [ChoiceCard],
    /// Whether a hint's percentages are shown.
    pub shows_figures: bool,
    /// The option that has had the first of its two taps.
    pub tapped: Option<Decision>,
    pub can_hurry: bool,
    pub open_since: Option<f64>,
    pub admits_input: bool,
}

impl<'a> TableView<'a> {
    pub fn narrator(&self) -> Narrator<'a> {
        self.presenter.narrator()
    }

    pub fn rules(&self) -> &'a Rules {
        self.presenter.game.rules()
    }

    /// Of whoever has that seat to themselves. There is none in a replay.
    pub fn hangar_at(&self, colour: Colour) -> Option<Hangar<'a>> {
        let view = self.presenter.view.filter(|view| view.crew(colour).is_empty())?;
        Hangar::of(view, *view.owners_at(colour).first()?, self.frame.language)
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
        self.choices.filter(|choices| choices.roll.is_some()).map(|choices| choices.seat)
    }

    /// The six faces of a real die, while it is to be entered.
    pub fn faces(&self) -> &'a [ChoiceCard] {
        self.choices.map_or(&[], |choices| &choices.faces)
    }

    pub fn picks_own_piece(&self) -> bool {
        self.choices.is_some_and(|choices| choices.rolled.is_some())
    }

    /// The best option, once a hint has been asked for.
    pub fn advised(&self) -> Option<Decision> {
        Some(self.choices?.advice?.best)
    }

    /// Game input goes through here, and is dropped while the game rests.
    pub fn send(&self, command: impl Into<Command>) {
        if self.admits_input {
            self.frame.send(command);
        }
    }

    pub fn play(&self, decision: Decision) {
        if self.choices.is_some() {
            self.send(Button::Play(decision).intent());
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

    /// The option that a click on this plane takes. Twins on one step stand for each other.
    pub fn option_for(&self, plane: &Plane) -> Option<&'a ChoiceCard> {
        let is_twin =
            |other: &&Plane| other.piece.colour() == plane.piece.colour() && other.step == plane.step;
        let twins = || self.scene.motion.planes.iter().filter(is_twin);
        self.options.iter().find(|option| twins().any(|twin| option.piece == Some(twin.piece)))
    }

    /// Swings between 0 and 1 for a few seconds after the game starts to wait.
    pub fn pulse(&self, ui: &Ui) -> f32 {
        let waited = self
            .open_since
            .map(|since| self.frame.now - since)
            .filter(|&waited| waited < seconds::PULSE && !self.frame.reduced_motion);
        waited.map_or(0.0, |waited| {
            ui.ctx().request_repaint();
            (waited * std::f64::consts::PI).sin().powi(2) as f32
        })
    }
}
