//! Reads the family, records and logbook files, which earlier releases wrote and this one only imports.

use crate::error::{Error, Result, error};
use crate::files::{Document, Field, Fields, tidy};
use crate::household::{Deed, Pick, RuleChanges, Score, Sitter};
use crate::picture::Pilot;
use crate::rules::{Colour, Label, MAX_NAME, builtin, typed_text};
use crate::store::settings::{Editable, read_rules};
use std::collections::BTreeMap;

const FORMAT: u32 = 1;
/// The logbook could be written a little longer than other TOML files may be.
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct OldFamily {
    /// Those who played last come first.
    pub people: Vec<OldPerson>,
    pub sitters: Vec<Sitter>,
    pub rules: BTreeMap<String, RuleChanges>,
}

#[derive(Default)]
pub(super) struct OldPerson {
    pub name: String,
    pub pilot: Option<Pilot>,
    pub colour: Option<Colour>,
}

impl Editable for OldFamily {
    const FORMAT: u32 = FORMAT;

    fn set(&mut self, key: &str, field: Field<'_>, slips: &mut Vec<Error>) -> Result<()> {
        match key {
            "format" => {}
            "person" => {
                self.people = read_each(field, usize::MAX, slips, set_person);
                self.people.retain(|person| !person.name.is_empty());
            }
            "seat" => self.sitters = read_each(field, 4, slips, set_sitter),
            "rules" => {
                for (game, table) in field.entries()? {
                    let name = if builtin(game).is_some() { tidy(game) } else { game.to_owned() };
                    match read_rules(table, slips) {
                        Ok(rules) => drop(self.rules.insert(name, rules)),
                        Err(slip) => slips.push(slip),
                    }
                }
            }
            _ => return Err(unknown(field, "person, seat, rules")),
        }
        Ok(())
    }
}

fn unknown(field: Field<'_>, expected: &str) -> Error {
    error!(Malformed, "error-unknown-key", key = field.key, expected = expected)
}

fn read_each<T: Default>(
    list: Field<'_>,
    most: usize,
    slips: &mut Vec<Error>,
    set: fn(&mut T, Field<'_>) -> Result<()>,
) -> Vec<T> {
    let tables = list.items();
    if let Some(extra) = tables.get(most) {
        slips.push(error!(OverLimit, "error-too-many", key = list.key, limit = most).at_line(extra.line()));
    }
    let read = |table: Field<'_>| {
        let mut item = T::default();
        for (_, field) in table.entries().map_err(|slip| slips.push(slip)).ok()? {
            slips.extend(field.locate(set(&mut item, field)).err());
        }
        Some(item)
    };
    tables.into_iter().take(most).filter_map(read).collect()
}

fn set_person(person: &mut OldPerson, field: Field<'_>) -> Result<()> {
    match tidy(field.key).as_str() {
        "name" => person.name = typed_text(&field.text()?, MAX_NAME)?,
        "pilot" => person.pilot = Some(field.parse()?),
        "colour" | "color" => person.colour = Some(field.parse()?),
        _ => return Err(unknown(field, "name, pilot, colour")),
    }
    Ok(())
}

fn set_sitter(sitter: &mut Sitter, field: Field<'_>) -> Result<()> {
    match tidy(field.key).as_str() {
        "name" => sitter.name = field.text()?,
        "player" => sitter.player = field.parse()?,
        "pilot" => sitter.pilot = Pick::Chosen(field.parse()?),
        "colour" | "color" => sitter.colour = Pick::Chosen(field.parse()?),
        "starts" => sitter.starts = field.switch()?,
        "head-start" => {
            for (game, step) in field.entries()? {
                sitter.head_starts.insert(game.to_owned(), Some(step.number(0..=198)? as i16));
            }
        }
        _ => return Err(unknown(field, "name, player, pilot, colour, starts, head-start")),
    }
    Ok(())
}

#[derive(Default)]
pub(super) struct OldRecords {
    pub counted: Vec<u64>,
    pub names: Vec<(String, Score)>,
    pub colours: Vec<(Colour, Score)>,
}

pub(super) fn records(text: &str) -> Result<OldRecords> {
    let score = |table: Field<'_>| {
        let fields = table.table(&["games", "wins"])?;
        let count = |key: &str| Ok::<_, Error>(fields.need(key)?.number(0..=u32::MAX.into())? as u32);
        Ok::<_, Error>(Score { games: count("games")?, wins: count("wins")? })
    };
    Document::within(text, FORMAT, MOST_BYTES)?.read(&["format", "counted", "names", "colours"], |fields| {
        let entries = |key: &str| fields.get(key).map_or(Ok(Vec::new()), Field::entries);
        let mut records = OldRecords::default();
        for id in fields.get("counted").map(Field::items).unwrap_or_default() {
            records.counted.extend(id.text()?.parse::<u64>());
        }
        for (name, table) in entries("names")? {
            records.names.push((name.to_owned(), score(table)?));
        }
        for (colour, table) in entries("colours")? {
            records.colours.push((table.locate(colour.parse())?, score(table)?));
        }
        Ok(records)
    })
}

pub(super) struct OldFirst {
    pub name: String,
    pub deed: Deed,
    pub board: Label,
    pub game: u64,
    pub time: i64,
}

pub(super) fn logbook(text: &str) -> Result<Vec<OldFirst>> {
    let first = |table: Field<'_>| {
        let fields = table.table(&["name", "deed", "board-zh", "board-en", "game", "time"])?;
        let text = |key: &str| fields.need(key)?.text();
        Ok(OldFirst {
            name: text("name")?,
            deed: fields.need("deed")?.parse()?,
            board: Label { zh: text("board-zh")?, en: text("board-en")? },
            game: text("game")?.parse().unwrap_or_default(),
            time: fields.need("time")?.number(0..=u32::MAX.into())?,
        })
    };
    let all = |fields: &Fields<'_>| {
        fields.get("first").map(Field::items).unwrap_or_default().into_iter().map(first).collect()
    };
    Document::within(text, FORMAT, MOST_BYTES)?.read(&["format", "first"], all)
}
