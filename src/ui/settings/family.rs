//! The family's file. A slip in it costs only the value that it is in.

use super::Setup;
use super::file::Stored;
use crate::error::{Error, Result, error};
use crate::family::{self, Family, MOST_PEOPLE, Person, Sitter};
use crate::files::{Field, tidy};
use crate::rules::{Board, HouseRules, MAX_NAME, Rules, builtin, builtins, typed_text};
use crate::store::{Folder, Records};
use std::collections::BTreeMap;
use std::path::PathBuf;

impl Stored for Family {
    const FORMAT: u32 = family::FORMAT;
    const HEADING: &str = "飞行棋的玩家和自家规矩 Flying Chess people and house rules";

    fn path(folder: &Folder) -> PathBuf {
        folder.settings().with_file_name("family.toml")
    }

    fn set(&mut self, key: &str, field: Field<'_>, slips: &mut Vec<Error>) -> Result<()> {
        match key {
            "format" => {}
            "person" => {
                let people = read_each(field, MOST_PEOPLE, slips, set_person);
                self.people = people.into_iter().filter(|person| !person.name.is_empty()).collect();
            }
            "seat" => self.sitters = read_each(field, 4, slips, set_sitter),
            "rules" => {
                for (game, table) in field.entries()? {
                    let rules = read_rules(table, slips).unwrap_or_else(|slip| {
                        slips.push(slip);
                        BTreeMap::new()
                    });
                    let name = if builtin(game).is_some() { tidy(game) } else { game.to_owned() };
                    self.rules.insert(name, rules);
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

fn set_person(person: &mut Person, field: Field<'_>) -> Result<()> {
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
        "pilot" => sitter.pilot = Some(field.parse()?),
        "colour" | "color" => sitter.colour = Some(field.parse()?),
        "starts" => sitter.starts = field.switch()?,
        "head-start" => {
            for (game, step) in field.entries()? {
                sitter.head_start.insert(game.to_owned(), step.number(0..=198)? as i16);
            }
        }
        _ => return Err(unknown(field, "name, player, pilot, colour, starts, head-start")),
    }
    Ok(())
}

/// The rules in a table that can be set.
pub(super) fn read_rules(table: Field<'_>, slips: &mut Vec<Error>) -> Result<BTreeMap<String, String>> {
    let mut rules = BTreeMap::new();
    for (key, rule) in table.entries()? {
        match HouseRules::value_in(rule)
            .and_then(|value| HouseRules::default().set(key, &value).map(|()| value))
        {
            Ok(value) => drop(rules.insert(tidy(key), value)),
            Err(slip) => slips.push(slip.at_line(rule.line())),
        }
    }
    Ok(rules)
}

impl Setup {
    pub fn last_board(&self) -> Board {
        let own = self.board.as_deref().and_then(|file| Board::parse(file).ok());
        own.unwrap_or_else(|| builtin(&self.game).unwrap_or(&builtins()[0].1).clone())
    }

    /// The family with at least two seated. Until it has sat down, that is whoever this set-up names,
    /// and everyone in the records is known.
    pub fn seated(&self, family: &Family, folder: &Folder) -> Family {
        let mut family = family.clone();
        if family.sitters.is_empty() {
            let board = self.last_board();
            let changes: Vec<(&str, &str)> =
                self.rules.iter().map(|(key, value)| (&key[..], &value[..])).collect();
            if let Ok(rules) = Rules::adjusted(board.clone(), self.players, &changes) {
                family.set_house(&board, rules.house);
            }
            let sitter =
                |(name, player): (&String, _)| Sitter { name: name.clone(), player, ..Sitter::default() };
            let count = self.players.unwrap_or(board.players);
            family.sitters = self.names.iter().zip(self.seats).take(count).map(sitter).collect();
            // Records that cannot be read are explained on their own page.
            Records::peek(folder).names.keys().for_each(|name| family.meet(name));
        }
        family.sitters.resize(family.sitters.len().max(2), Sitter::default());
        family
    }
}

#[cfg(test)]
mod tests {
    use super::super::SettingsFile;
    use super::*;
    use crate::testing::rules;

    const SAMPLE: &str = include_str!("../../../tests/data/v1/family.toml");

    fn folder_with(files: &[(&str, &str)]) -> (tempfile::TempDir, Folder) {
        let root = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(root.path().join(name), text).unwrap());
        let folder = Folder::new(Some(root.path().to_owned()));
        (root, folder)
    }

    #[test]
    fn the_sample_is_read_whole_and_written_the_same() {
        let (_root, folder) = folder_with(&[("family.toml", SAMPLE)]);
        let (_, settings, error) = SettingsFile::open(&folder);
        assert_eq!(error, None);
        let wanted =
            rules("classic colours=green,red,yellow first=green head-start=green:20 mercy=2 capture=none");
        assert_eq!(settings.family.rules(builtin("classic").unwrap()).unwrap(), wanted);
        let (_root, empty) = folder_with(&[]);
        SettingsFile::open(&empty).0.save(&settings).unwrap();
        assert_eq!(std::fs::read_to_string(Family::path(&empty)).unwrap(), SAMPLE);
    }

    #[test]
    fn a_slip_costs_one_value_and_is_told_with_its_line() {
        for (usual, typed) in
            [("\"panda\"", "\"pandda\""), ("mercy = \"2\"", "mercy = 20"), ("starts = true", "start = true")]
        {
            let (_root, folder) = folder_with(&[("family.toml", &SAMPLE.replacen(usual, typed, 1))]);
            let (_, settings, error) = SettingsFile::open(&folder);
            let line = SAMPLE.lines().position(|line| line.contains(usual)).unwrap() + 1;
            assert_eq!(error.unwrap().0.line, Some(line), "{typed}");
            assert_eq!((settings.family.people.len(), settings.family.sitters.len()), (2, 3));
        }
    }

    #[test]
    fn the_first_releases_set_up_and_records_become_the_family() {
        let (_root, folder) = folder_with(&[
            ("settings.toml", include_str!("../../../tests/data/v1/settings.toml")),
            ("records.toml", include_str!("../../../tests/data/v1/records.toml")),
        ]);
        let (_, settings, _) = SettingsFile::open(&folder);
        let (setup, board) = (&settings.setup, settings.setup.last_board());
        let family = setup.seated(&settings.family, &folder);
        let plan = family.plan(&board).unwrap();
        assert!(plan.rules().house.pairs().take(8).all(|(key, value)| setup.rules[key] == value));
        for (seat, &colour) in plan.rules().colours().iter().enumerate() {
            let seated = &plan.seats()[colour];
            assert_eq!(
                (seated.name.clone().unwrap_or_default(), seated.player),
                (setup.names[seat].clone(), setup.seats[seat])
            );
        }
        assert!(
            family.people.iter().map(|person| &person.name).eq(Records::load(&folder).unwrap().names.keys())
        );
    }
}
