//! The referee's hold on the household's file. What the file cannot take now waits until it can.

use crate::error::{Error, ErrorKind, Result};
use crate::household::{Arrangement, AskedCard, Evening, GameResult, Household, Setup};
use crate::store::{Folder, HouseholdFile, Reader, Writer};

/// A change that play does not wait for.
pub(super) enum Change {
    Setup(Box<Setup>),
    Result(GameResult),
    /// The end of that game has been undone.
    TakeBack(u64),
    Arrangement(u64, Box<Arrangement>),
    /// A card of that game, and its place among them.
    Asked(u64, usize, Box<AskedCard>),
}

pub(super) struct Keeper {
    folder: Option<Folder>,
    file: Result<HouseholdFile>,
    /// The oldest first.
    waiting: Vec<Change>,
    /// Who sits where could not be written. That is worked out afresh when it is tried again.
    pub owes_seats: bool,
    /// Why the last change could not be made.
    unwritten: Option<Error>,
    /// What was wrong with the files of an earlier release.
    import_faults: Vec<Error>,
}

fn open(folder: &Folder, import_faults: &mut Vec<Error>) -> Result<HouseholdFile> {
    let mut file = HouseholdFile::open(folder)?;
    *import_faults = file.import(folder).unwrap_or_else(|error| vec![error]);
    if file.read(|reader| reader.owes_presents()) == Ok(true) {
        import_faults.extend(file.write(|writer| writer.give_for_earlier_games()).err());
    }
    Ok(file)
}

impl Keeper {
    pub fn new(folder: Option<Folder>) -> Self {
        let mut import_faults = Vec::new();
        let file = match &folder {
            Some(folder) => open(folder, &mut import_faults),
            None => Ok(HouseholdFile::in_memory()),
        };
        Self { folder, file, waiting: Vec::new(), owes_seats: false, unwritten: None, import_faults }
    }

    /// After a failure the connection itself may be at fault, as when the file has been replaced by a copy.
    fn open_again(&mut self) {
        let is_suspect = self.unwritten.as_ref().is_some_and(|error| error.kind() != ErrorKind::InUse);
        if let Some(folder) = self.folder.as_ref().filter(|_| self.file.is_err() || is_suspect) {
            let opened = open(folder, &mut self.import_faults);
            if opened.is_ok() || self.file.is_err() {
                self.file = opened;
            }
        }
    }

    /// None if it cannot be read just now.
    pub fn read<T>(&mut self, read: impl FnOnce(&Reader<'_>) -> rusqlite::Result<T>) -> Option<T> {
        self.file.as_mut().ok()?.read(read).ok()
    }

    /// With the house rules that are waiting. Without a file, those are all that there is.
    pub fn household(&mut self) -> Option<Household> {
        self.open_again();
        let mut household =
            if self.file.is_ok() { self.read(|it| it.household())? } else { Household::default() };
        for change in &self.waiting {
            if let Change::Setup(setup) = change {
                household.house_rules.extend(setup.changed_rules.clone());
                household.classes.extend(setup.changed_classes.clone());
            }
        }
        Some(household)
    }

    /// With the results that are waiting.
    pub fn evening(&mut self, company: String) -> Evening {
        let stored = self.read(|reader| reader.evening(company.clone()));
        let mut evening = stored.unwrap_or(Evening { company, ..Evening::default() });
        for change in &self.waiting {
            match change {
                Change::Result(result) if result.company == evening.company => {
                    evening.results.insert(result.game, result.winners.clone());
                }
                Change::TakeBack(game) => drop(evening.results.remove(game)),
                Change::Result(_) | Change::Setup(_) | Change::Arrangement(..) | Change::Asked(..) => {}
            }
        }
        evening
    }

    /// Whatever is waiting goes first, in the same transaction.
    pub fn write<T>(&mut self, write: impl FnOnce(&Writer<'_>) -> rusqlite::Result<T>) -> Result<T> {
        self.open_again();
        let outcome = self.file.as_mut().map_err(|error| error.clone())?.write(|writer| {
            self.waiting.iter().try_for_each(|change| match change {
                Change::Setup(setup) => writer.keep_setup(setup),
                Change::Result(result) => writer.record(result),
                Change::TakeBack(game) => writer.take_back(*game),
                Change::Arrangement(game, arrangement) => writer.keep_arrangement(*game, arrangement),
                Change::Asked(game, place, asked) => writer.keep_asked(*game, *place, asked),
            })?;
            write(writer)
        });
        self.unwritten = outcome.as_ref().err().cloned();
        if outcome.is_ok() {
            self.waiting.clear();
        }
        outcome
    }

    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    pub fn add(&mut self, change: Change) {
        self.waiting.push(change);
    }

    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Why people and results are not being kept, if they are not.
    pub fn error(&self) -> Option<&Error> {
        self.unreadable().or(self.unwritten.as_ref())
    }

    /// Why changes are waiting, if trying again may help. A damaged or newer file is told of at the start.
    pub fn hindrance(&self) -> Option<&Error> {
        let may_pass = |error: &&Error| ![ErrorKind::Malformed, ErrorKind::Newer].contains(&error.kind());
        self.error().filter(|_| self.is_behind() || self.owes_seats).filter(may_pass)
    }

    pub fn unreadable(&self) -> Option<&Error> {
        self.file.as_ref().err()
    }

    /// What to tell the player once, at the start.
    pub fn faults(&self) -> impl Iterator<Item = &Error> {
        self.unreadable().into_iter().chain(&self.import_faults)
    }
}
