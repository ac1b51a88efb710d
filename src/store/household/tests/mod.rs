//! The household as a referee keeps it in a real folder.

mod cards;
mod children;
mod faults;
mod import;
mod people;
mod presents;

use crate::error::ErrorKind;
use crate::game::{Badge, Decision, Game, Level, Player};
use crate::household::{Deed, Person, Score, SeatChange, SetupChange};
use crate::picture::{Face, Pilot};
use crate::referee::HouseholdIntent::{
    self, CancelSetup, JoinPeople, KeepSetupFor, OpenSetup, RenamePerson, Reread, Start,
};
use crate::referee::{Consequence, Intent, Plan, Policy, Referee, Services};
use crate::rules::Colour::{self, Blue, Green, Red, Yellow};
use crate::rules::{Preset, builtin};
use crate::testing::rules;
use std::fs;
use tempfile::TempDir;

const FAMILY: &str = include_str!("../../../../tests/data/v1/family.toml");
const RECORDS: &str = include_str!("../../../../tests/data/v1/records.toml");
const LOGBOOK: &str = include_str!("../../../../tests/data/v1/logbook.toml");
const SETTINGS: &str = include_str!("../../../../tests/data/v1/settings.toml");
const FILE: &str = "household.sqlite";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(root.path().join(name), text).unwrap());
    root
}

fn sql(root: &TempDir, statements: &str) -> rusqlite::Connection {
    let connection = rusqlite::Connection::open(root.path().join(FILE)).unwrap();
    connection.execute_batch(statements).unwrap();
    connection
}

struct Window(Referee);

impl Window {
    fn open(root: &TempDir) -> Self {
        let services = Services::in_memory().with_folder(Some(root.path().to_owned()));
        let mut window = Self(Referee::new(services, Policy::default()));
        window.must(Intent::CarryOn);
        window
    }

    #[track_caller]
    fn must(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.0.submit(intent.into()).unwrap();
        self
    }

    fn set_up(&mut self, board: &str, names: [&str; 2]) -> &mut Self {
        self.must(OpenSetup).must(SetupChange::Board(Box::new(builtin(board).unwrap().clone())));
        self.must(SetupChange::Seat(0, SeatChange::Name(names[0].to_owned())));
        self.must(SetupChange::Seat(1, SeatChange::Name(names[1].to_owned())))
    }

    /// Red is one roll from the goal.
    fn begin(&mut self, names: [Option<&str>; 2]) -> &mut Self {
        self.must(Intent::NewGame(Plan::new(rules("free head-start=red:98")).with_names(&names).unwrap()))
    }

    fn red_wins(&mut self, names: [&str; 2]) -> &mut Self {
        self.begin(names.map(Some)).must(Intent::Play(Decision::Roll))
    }

    #[track_caller]
    fn person(&self, name: &str) -> &Person {
        self.0.view().household().named(name).unwrap()
    }

    fn score(&self, name: &str) -> (u32, u32) {
        (self.person(name).score.games, self.person(name).score.wins)
    }

    fn names(&self) -> Vec<&str> {
        let game = self.0.view().game();
        game.rules()
            .colours()
            .iter()
            .map(|&it| game.seats()[it].name.as_deref().unwrap_or_default())
            .collect()
    }

    fn face(&self, colour: Colour) -> Face {
        self.0.view().faces().0[colour.index()]
    }

    fn trophies(&self) -> [usize; 2] {
        [Red, Green].map(|colour| self.0.view().wins_this_evening(colour))
    }

    fn faults(&self) -> Vec<&crate::Error> {
        self.0.view().household_faults().collect()
    }
}
