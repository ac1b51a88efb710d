//! House rules in plain words. A combination that the rules refuse cannot be chosen.

use crate::rules::{
    Bonus, Capture, Colour, Ending, Finish, HouseRules, Mercy, Shape, Six, Stacks, Step, Switch, ThirdSix,
};
use crate::text::{Narrator, say};
use crate::ui::paint::sizes::{line, text};
use crate::ui::paint::theme;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::{self, Stroke, Ui};
use std::fmt::Display;

/// The longest label, and the gap after it.
const LABEL_WIDTH: f32 = 118.0;

struct RuleRows<'a> {
    frame: ThisFrame<'a>,
    width: f32,
    shape: Shape,
    players: usize,
    house: &'a mut HouseRules,
}

pub(super) fn show(ui: &mut Ui, frame: ThisFrame<'_>, shape: Shape, players: usize, house: &mut HouseRules) {
    // Every rule is named, so that a new one cannot be left without its row.
    // Colours, the starter and head starts belong to the players, and are chosen with them.
    #[rustfmt::skip]
    let HouseRules {
        pieces: _, launch: _, six: _, third_six: _, finish: _, capture: _, stacks: _, teams: _,
        mercy: _, bonus: _, ending: _, colours: _, first: _, head_start: _,
    } = house;
    let width = ui.available_width() - LABEL_WIDTH;
    let mut rows = RuleRows { frame, width, shape, players, house };
    egui::Grid::new("house-rules").spacing([8.0, 6.0]).show(ui, |ui| {
        ui.label(frame.say("house-pieces"));
        ui.horizontal(|ui| {
            for pieces in 1..=4 {
                let label = say!(frame.language, "house-pieces-count", count = pieces);
                if toggle(ui, rows.house.pieces == pieces, pieces, label, true) {
                    rows.house.pieces = pieces;
                }
            }
        });
        ui.end_row();
        rows.launch(ui);
        if !rows.house.launch.is_none() {
            rows.mercy(ui);
        }
        rows.row(ui, "six", Six::ALL, |house| &mut house.six);
        rows.row(ui, "third-six", ThirdSix::ALL, |house| &mut house.third_six);
        rows.row(ui, "finish", Finish::ALL, |house| &mut house.finish);
        rows.row(ui, "capture", Capture::ALL, |house| &mut house.capture);
        rows.row(ui, "bonus", Bonus::ALL, |house| &mut house.bonus);
        if players > 2 {
            rows.row(ui, "ending", Ending::ALL, |house| &mut house.ending);
        }
        if !shape.is_road() {
            rows.row(ui, "stacks", Stacks::ALL, |house| &mut house.stacks);
        }
        if players == 4 {
            rows.row(ui, "teams", Switch::ALL, |house| &mut house.teams);
        }
    });
}

pub(super) fn player_count(
    ui: &mut Ui,
    frame: ThisFrame<'_>,
    shape: Shape,
    players: &mut usize,
    house: &mut HouseRules,
) {
    ui.label(frame.say("setup-players"));
    for count in 2..=4 {
        if toggle(
            ui,
            *players == count,
            count,
            say!(frame.language, "setup-player-count", count = count),
            true,
        ) {
            *players = count;
        }
    }
    *house = house.fitted(shape, *players);
}

/// A slider from `least` to the last step. Returns where it has been moved to.
pub(super) fn head_start(ui: &mut Ui, narrator: Narrator<'_>, colour: Colour, least: Step) -> Option<Step> {
    let (language, rules) = (narrator.language, narrator.rules);
    let mut step = rules.house.head_start.of(colour).unwrap_or(rules.home());
    let words = match step {
        _ if step == rules.home() => {
            say!(language, "setup-head-start-none", who = narrator.who(colour)).into()
        }
        _ => narrator.head_start(colour, step),
    };
    widgets::rich(ui, &words);
    ui.spacing_mut().slider_width = ui.available_width() - 12.0;
    let slider = egui::Slider::new(&mut step, least..=rules.goal() - 1).show_value(false);
    let label = say!(language, "setup-head-start-of", who = narrator.name(colour));
    ui.add(slider).accessible_name(label).changed().then_some(step)
}

/// A number that is on or off. `label` is what a screen reader says.
fn toggle(ui: &mut Ui, is_on: bool, number: impl Display, label: String, enabled: bool) -> bool {
    let text = egui::RichText::new(number.to_string()).font(theme::bold(text::HEADING)).color(theme::INK);
    let (ground, edge) = if is_on {
        (theme::SUNNY, Stroke::new(line::PLAIN, theme::INK))
    } else {
        (theme::CARD, Stroke::new(line::THIN, theme::SAND))
    };
    let button =
        egui::Button::new(text).selected(is_on).fill(ground).stroke(edge).min_size(egui::Vec2::splat(32.0));
    ui.add_enabled(enabled, button).accessible_name(label).clicked()
}

impl RuleRows<'_> {
    fn allows(&self, house: HouseRules) -> bool {
        house.check(self.shape, self.players).is_ok()
    }

    fn row<T: Copy + PartialEq + Display>(
        &mut self,
        ui: &mut Ui,
        key: &str,
        values: &[T],
        field: fn(&mut HouseRules) -> &mut T,
    ) {
        let label = self.frame.say(&format!("house-{key}"));
        ui.label(&label);
        let offered = |value: T| {
            let mut house = *self.house;
            *field(&mut house) = value;
            self.allows(house)
        };
        let mut value = *field(&mut { *self.house });
        widgets::choose(
            ui,
            &label,
            self.width,
            &mut value,
            values,
            |value| self.frame.say(&format!("house-{key}-{value}")),
            offered,
        );
        *field(self.house) = value;
        ui.end_row();
    }

    fn mercy(&mut self, ui: &mut Ui) {
        let (language, label) = (self.frame.language, self.frame.say("house-mercy"));
        ui.label(&label);
        let counts: Vec<Mercy> = (0..=Mercy::MOST).map(Mercy).collect();
        let name = |mercy: Mercy| say!(language, "house-mercy-count", count = mercy.0);
        widgets::choose(ui, &label, self.width, &mut self.house.mercy, &counts, name, |_| true);
        ui.end_row();
    }

    fn launch(&mut self, ui: &mut Ui) {
        ui.label(self.frame.say("house-launch")).on_hover_text(self.frame.say("house-launch-note"));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for roll in 1..=6 {
                let changed = HouseRules { launch: self.house.launch.toggled(roll), ..*self.house };
                let label = say!(self.frame.language, "house-launch-on", face = roll);
                if toggle(ui, self.house.launch.allows(roll), roll, label, self.allows(changed)) {
                    *self.house = changed;
                }
            }
        });
        ui.end_row();
        if self.house.launch.is_none() {
            ui.allocate_space(egui::Vec2::ZERO);
            widgets::note(ui, self.frame.say("house-launch-none"));
            ui.end_row();
        }
    }
}
