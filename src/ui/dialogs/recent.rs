//! The games that were finished or replaced, to resume or to watch again.

use crate::error::Result;
use crate::game::Game;
use crate::referee::Intent;
use crate::store::Folder;
use crate::text::{Language, Narrator, say};
use crate::ui::board::Grid;
use crate::ui::job::Job;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{self, Context, Ui, vec2};
use std::time::Duration;

/// Older games stay in the folder, and can still be opened from there.
const LISTED: usize = 50;

type Listing = Vec<(Result<Game>, Duration)>;

pub(in crate::ui) struct Recent {
    job: Option<Job<Listing>>,
    games: Listing,
}

impl Recent {
    pub fn new(ctx: &Context, folder: &Folder) -> Self {
        let folder = folder.recent();
        let read = move || {
            Folder::list(&folder, "fxq")
                .into_iter()
                .take(LISTED)
                .map(|(path, time)| (Game::open(path), time.elapsed().unwrap_or_default()))
                .collect()
        };
        Self { job: Some(Job::start(ctx, read)), games: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        if let Some(games) = Job::finish(&mut self.job) {
            self.games = games;
        }
        if self.games.is_empty() {
            ui.label(frame.say(if self.job.is_some() { "working" } else { "recent-none" }));
        }
        for (game, age) in &self.games {
            match game {
                Ok(game) => drop(ui.horizontal(|ui| entry(ui, frame, game, *age))),
                Err(error) => widgets::warning(ui, error.message(frame.language)),
            }
            ui.separator();
        }
    }
}

fn entry(ui: &mut Ui, frame: ThisFrame<'_>, game: &Game, age: Duration) {
    let (language, narrator, rules) = (frame.language, Narrator::new(frame.language, game), game.rules());
    let (_, picture) = ui.allocate_space(vec2(120.0, 58.0));
    if ui.is_rect_visible(picture) {
        Grid::new(rules.board.shape, picture.shrink(3.0)).paint(ui.painter(), &rules.board);
    }
    ui.vertical(|ui| {
        ui.set_width(440.0);
        let players = language.all(rules.colours().iter().map(|&colour| narrator.who(colour)));
        widgets::rich(ui, &format!("{} · {players}", language.label(&rules.board.name)).into());
        let winner = game.position().winners(rules).first().map(|&winner| narrator.win(winner).to_string());
        let state = winner.unwrap_or_else(|| say!(language, "recent-unfinished", rolls = game.rolls()));
        widgets::note(ui, format!("{} · {state}", ago(language, age)));
    });
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        if ui.button(frame.say("recent-replay")).clicked() {
            frame.send(Command::Replay(Box::new(game.clone())));
        }
        if !game.is_over() && ui.add(widgets::primary(frame.say("recent-resume"))).clicked() {
            frame.send(Intent::Open(Box::new(game.clone())));
        }
    });
}

fn ago(language: Language, age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => say!(language, "ago-now"),
        minutes @ ..60 => say!(language, "ago-minutes", count = minutes),
        minutes @ ..1440 => say!(language, "ago-hours", count = minutes / 60),
        minutes => say!(language, "ago-days", count = minutes / 1440),
    }
}
