//! The players of a new game: their names, and who plays each seat.

use crate::error::Result;
use crate::game::{Player, Seat, Seats, check_name};
use crate::rules::Colour;
use crate::text::{Language, say};
use crate::ui::art::Sprite;
use crate::ui::settings::Setup;
use crate::ui::{ThisFrame, widgets};
use eframe::egui::Ui;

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

    fn checked(&self, language: Language, colours: &[Colour], seat: usize) -> Result<Option<String>> {
        let others = (0..colours.len())
            .filter(|&other| other != seat)
            .map(|other| self.shown(language, colours, other));
        self.names[seat].as_deref().map(|name| check_name(name, others)).transpose()
    }

    pub fn seats(&self, language: Language, colours: &[Colour]) -> Result<Seats> {
        let mut seats = Seats::default();
        for (seat, &colour) in colours.iter().enumerate() {
            seats[colour] = Seat { name: self.checked(language, colours, seat)?, player: self.players[seat] };
        }
        Ok(seats)
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>, colours: &[Colour]) {
        let language = frame.language;
        for (seat, &colour) in colours.iter().enumerate() {
            ui.horizontal(|ui| {
                Sprite::plane(colour).show(ui, 30.0);
                let (own, mut text) = (language.colour(colour), self.shown(language, colours, seat));
                if widgets::text_field(
                    ui,
                    &say!(language, "setup-name", colour = own),
                    210.0,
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
                    180.0,
                    &mut self.players[seat],
                    &Player::OFFERED,
                    |player| language.player(player),
                    |_| true,
                );
            });
            if let Err(error) = self.checked(language, colours, seat) {
                ui.horizontal(|ui| {
                    ui.add_space(40.0);
                    widgets::warning(ui, error.message(language));
                });
            }
        }
    }
}
