//! The players of a new game: their names, and who plays each seat.

use crate::error::{Error, Result};
use crate::game::{Player, Seats};
use crate::picture::Mood;
use crate::referee::Plan;
use crate::rules::{Colour, Rules};
use crate::text::{Language, say};
use crate::ui::cast;
use crate::ui::settings::Setup;
use crate::ui::typing;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::Ui;

const PILOT: f32 = 48.0;
const PLAYER_WIDTH: f32 = 176.0;

/// By seat, in turn order. A seat without a name goes by its colour, whichever that turns out to be.
pub(super) struct SeatForm {
    pub names: [Option<String>; 4],
    pub players: [Player; 4],
}

impl SeatForm {
    pub fn of(last: &Setup) -> Self {
        Self {
            names: last.names.clone().map(|name| Some(name).filter(|name| !name.is_empty())),
            players: last.seats,
        }
    }

    fn shown(&self, language: Language, colours: &[Colour], seat: usize) -> String {
        self.names[seat].clone().unwrap_or_else(|| language.colour(colours[seat]))
    }

    /// What is wrong with a seat's name, as it stands.
    fn fault(&self, colours: &[Colour], seat: usize) -> Option<Error> {
        let mut seats = Seats::default();
        for (&colour, name) in colours.iter().zip(&self.names) {
            seats[colour].name = name.clone();
        }
        seats.check_new_name(colours, colours[seat], self.names[seat].as_deref()?).err()
    }

    pub fn plan(&self, rules: Rules) -> Result<Plan> {
        let colours = rules.colours().to_vec();
        let mut plan = Plan::new(rules);
        for (&colour, player) in colours.iter().zip(self.players) {
            plan = plan.with_player(colour, player);
        }
        plan.with_names(&self.names.each_ref().map(Option::as_deref)[..colours.len()])
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, colours: &[Colour]) {
        let language = frame.language;
        for (seat, &colour) in colours.iter().enumerate() {
            let name_width = ui.available_width() - PILOT - PLAYER_WIDTH - 2.0 * ui.spacing().item_spacing.x;
            // An id of its own, which a warning above it does not change.
            ui.push_id(seat, |ui| {
                ui.horizontal(|ui| {
                    cast::portrait(ui.ctx(), colour, Mood::Calm).show(ui, PILOT);
                    let (own, mut text) = (language.colour(colour), self.shown(language, colours, seat));
                    if typing::field(
                        ui,
                        &say!(language, "setup-name", colour = own),
                        name_width,
                        &mut text,
                        String::new(),
                    )
                    .changed()
                    {
                        self.names[seat] = (text != own).then_some(text);
                    }
                    let label = say!(language, "setup-played-by", colour = own);
                    widgets::choose(
                        ui,
                        &label,
                        PLAYER_WIDTH,
                        &mut self.players[seat],
                        &Player::OFFERED,
                        |player| language.player(player),
                        |_| true,
                    );
                })
            });
            if let Some(error) = self.fault(colours, seat) {
                widgets::warning(ui, error.message(language));
            }
            typing::warn_of_boxes(ui, frame, self.names[seat].as_deref().unwrap_or_default());
        }
    }
}
