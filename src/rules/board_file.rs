//! Boards as TOML, in a file of their own or inside a saved game. See `docs/boards.md`.

use super::board::Part;
use super::{
    ACROSS, Board, Draft, Effect, EffectWord, HouseRules, Label, MAX_KINDS, Shape, Step, TileKind, builtin,
    builtins, starters, tasks_in, tour, without_marks,
};
use crate::error::{Error, ErrorKind, Result, error};
use crate::files::{self, Document, Field, Fields, keywords, quoted};
use std::path::Path;

const FORMAT: u32 = 3;
const MOST_DOUBTS: usize = 10;
const TILE_KEYS: [&str; 10] =
    ["name", "picture", "effect", "amount", "to", "crosses", "item", "steps", "tasks", "shuffle"];

keywords! { enum ShapeWord as "shape" { Road = "road", Loop = "loop", Cross = "cross" } }

impl Board {
    pub const KEYS: [&'static str; 12] = [
        "format",
        "name",
        "about",
        "look",
        "shape",
        "cells",
        "across",
        "players",
        "chains",
        "tile-after-capture",
        "rules",
        "tile",
    ];

    /// A built-in board by its name, or else the board file at that path, or else a starter or a stop by its name.
    pub fn find(name: &Path) -> Result<Self> {
        if let Some(board) = name.to_str().and_then(builtin) {
            return Ok(board.clone());
        }
        if name.extension().is_some() || files::as_saved(name).exists() {
            return Self::open(name);
        }
        let wanted = files::tidy(&name.to_string_lossy());
        starters()
            .iter()
            .chain(tour())
            .find(|(own, _)| *own == wanted)
            .map(|(_, board)| board.clone())
            .ok_or_else(|| {
                let names: Vec<_> =
                    builtins().iter().chain(starters()).chain(tour()).map(|(name, _)| *name).collect();
                error!(NotFound, "error-unknown-game", found = name.display(), expected = names.join(", "))
            })
    }

    pub fn open(path: &Path) -> Result<Self> {
        let text = files::read(path)?;
        let is_saved_game = || text.lines().any(|line| line.trim() == "[journal]");
        let blame = |error| if is_saved_game() { error!(Malformed, "error-is-saved-game") } else { error };
        Self::parse_file(&text, path).map_err(|error| blame(error).in_file(path))
    }

    /// Like [`Self::parse`], but each of its doubts names the file.
    pub fn parse_file(source: &str, path: &Path) -> Result<Self> {
        let mut board = Self::parse(source)?;
        board.doubts = board.doubts.into_iter().map(|doubt| doubt.in_file(path)).collect();
        Ok(board)
    }

    /// Whether it is one of a board's doubts, which stop nothing.
    pub fn is_doubt(fault: &Error) -> bool {
        fault.key() == "error-may-be-two-texts"
    }

    pub fn parse(source: &str) -> Result<Self> {
        let read = |fields: &Fields<'_>| {
            let mut board = Self::read(fields)?;
            board.doubts = doubts_in(fields);
            Ok(board)
        };
        Document::new(source, FORMAT).and_then(|document| document.read(&Self::KEYS, read)).map_err(|error| {
            if error.kind() == ErrorKind::Malformed && !source.lines().any(has_key) {
                error!(Malformed, "error-not-board")
            } else {
                error
            }
        })
    }

    pub fn read(fields: &Fields<'_>) -> Result<Self> {
        fields.need("format")?.number(1..=FORMAT.into())?;
        let switch = |key: &str| fields.get(key).map_or(Ok(true), Field::switch);
        // One past the limit is enough to refuse the rest.
        let tiles = fields.get("tile").map(Field::items).unwrap_or_default().into_iter().take(MAX_KINDS + 1);
        // A line added at the end of the file lands in whatever table is last.
        for (key, field) in
            tiles.clone().chain(fields.get("rules")).filter_map(|table| table.entries().ok()).flatten()
        {
            if Self::KEYS.contains(&files::tidy(key).as_str()) && files::tidy(key) != "name" {
                return field.locate(Err(error!(Malformed, "error-belongs-above", key = key)));
            }
        }
        let tiles = tiles.map(|tile| tile.table(&TILE_KEYS)).collect::<Result<Vec<_>>>()?;
        let house = HouseRules::default().read(fields.get("rules"))?;
        let players = fields.get("players").map(|field| field.number(2..=4)).transpose()?;
        let draft = Draft {
            name: read_label(fields.need("name")?)?,
            about: fields.get("about").map(read_label).transpose()?,
            look: fields.get("look").map(Field::parse).transpose()?,
            shape: read_shape(fields)?,
            across: fields.get("across").map(read_across).transpose()?,
            players: players.map(|count| count as usize).or(house.colours.count()).unwrap_or(2),
            house,
            chains: switch("chains")?,
            tile_after_capture: switch("tile-after-capture")?,
            kinds: tiles.iter().map(read_kind).collect::<Result<_>>()?,
        };
        draft.check_parts().map_err(|(part, error)| {
            error.at_line(match part {
                Part::Top(key) => fields.line_of(key),
                Part::Tile(index, key) => tiles[index].line_of(key),
                Part::TileStep(index, item) => {
                    let steps =
                        tiles[index].get("steps").and_then(|steps| steps.words().ok()).unwrap_or_default();
                    steps.get(item).map_or(1, |(_, step)| step.line())
                }
                Part::TileTask(index, item) => {
                    let tasks = tiles[index].get("tasks").map(Field::items).unwrap_or_default();
                    tasks.get(item).map_or(1, |task| task.line())
                }
            })
        })
    }

    /// The first format that can hold it, so that as many releases as possible can read it.
    pub fn oldest_format(&self) -> u32 {
        let of_tiles = self.kinds.iter().map(|kind| kind.oldest_format(self.shape));
        of_tiles
            .chain(self.look.map(|look| if look.place().is_some() { 3 } else { 2 }))
            .chain(self.across.map(|_| 3))
            .fold(self.house.oldest_format(), u32::max)
    }

    pub fn to_file(&self) -> String {
        format!("# 飞行棋棋盘 Flying Chess board\n{}", self.to_toml(""))
    }

    /// `prefix` is the table that the board stands in, with its dot.
    pub fn to_toml(&self, prefix: &str) -> String {
        let mut text = format!("format = {}\nname = {}\n", self.oldest_format(), write_label(&self.name));
        if let Some(about) = &self.about {
            text += &format!("about = {}\n", write_label(about));
        }
        if let Some(look) = self.look {
            text += &format!("look = \"{look}\"\n");
        }
        text += &match self.shape {
            Shape::Road { cells } => format!("shape = \"{}\"\ncells = {cells}\n", ShapeWord::Road),
            Shape::Loop => format!("shape = \"{}\"\n", ShapeWord::Loop),
            Shape::Cross => format!("shape = \"{}\"\n", ShapeWord::Cross),
        };
        text.extend(self.across.map(|across| format!("across = {across}\n")));
        text += &format!("players = {}\nchains = {}\n", self.players, self.chains);
        text += &format!("tile-after-capture = {}\n", self.tile_after_capture);
        text += &format!("\n[{prefix}rules]\n{}", self.house.to_toml(&HouseRules::default()));
        for kind in &self.kinds {
            text += &format!("\n[[{prefix}tile]]\nname = {}\n", write_label(&kind.name));
            text += &format!("picture = \"{}\"\neffect = \"{}\"\n", kind.picture, kind.effect.word());
            for (key, value) in parameters(kind.effect) {
                text += &format!("{key} = {value}\n");
            }
            text += &format!("steps = {:?}\n", kind.steps);
            text.extend(kind.is_shuffled.then_some("shuffle = true\n"));
            if !kind.tasks.is_empty() {
                let lines: String = kind.cards().map(|card| format!("  {},\n", write_task(card))).collect();
                text += &format!("tasks = [\n{lines}]\n");
            }
        }
        text
    }
}

impl HouseRules {
    /// These rules, changed by whatever the table sets.
    pub fn read(mut self, table: Option<Field<'_>>) -> Result<Self> {
        let Some(table) = table else { return Ok(self) };
        for field in table.table(&Self::KEYS)?.iter() {
            field.locate(self.set(field.key, &Self::value_in(field)?))?;
        }
        Ok(self)
    }

    /// A rule's value as [`Self::set`] takes it, though it be written as a list or as `{ red = 12 }`.
    pub fn value_in(field: Field<'_>) -> Result<String> {
        let parts: Result<Vec<String>> = if field.is_table() && files::tidy(field.key) == "head-start" {
            field.entries()?.into_iter().map(|(key, value)| Ok(format!("{key}:{}", value.text()?))).collect()
        } else {
            field.items().into_iter().map(Field::text).collect()
        };
        Ok(parts?.join(","))
    }

    /// For a table that is read on top of `base`. Format 1 refuses later keys, so they are left out
    /// unless one of the two sets them.
    pub fn to_toml(self, base: &Self) -> String {
        let unset = Self::default();
        let set: Vec<&str> =
            self.changes_from(&unset).chain(base.changes_from(&unset)).map(|(key, _)| key).collect();
        let is_written =
            |key: &str| Self::KEYS[..Self::FIRST_FORMAT_KEYS].contains(&key) || set.contains(&key);
        let line = |(key, value): (&str, String)| match key {
            "pieces" => format!("{key} = {value}\n"),
            _ => format!("{key} = \"{value}\"\n"),
        };
        self.pairs().filter(|(key, _)| is_written(key)).map(line).collect()
    }
}

/// Whether a line begins as one of a board's does. In a list of tasks or of names, none does.
fn has_key(line: &str) -> bool {
    let line = files::plain(line);
    let key = files::tidy(
        line.split(['=', ':']).next().unwrap_or_default().trim_matches(['[', ']', '"', '\'', ' ']),
    );
    line.contains(['=', ':', '[']) && Board::KEYS.contains(&key.as_str())
}

/// Names and tasks that are valid as they stand, though a slip of the quotes has most likely run two together.
fn doubts_in(fields: &Fields<'_>) -> Vec<Error> {
    let tiles = fields.get("tile").map(Field::items).unwrap_or_default();
    let tiles = tiles.into_iter().filter_map(|tile| tile.table(&TILE_KEYS).ok());
    let lists = ["name", "about"]
        .map(|key| fields.get(key))
        .into_iter()
        .chain(tiles.flat_map(|tile| ["name", "tasks"].map(|key| tile.get(key))))
        .flatten();
    let doubt = |task: Field<'_>| {
        let Label { zh, en } = read_label(task).ok()?;
        let found =
            [zh, en].into_iter().find(|text| !text.contains('\n') && files::looks_like_two_texts(text))?;
        Some(error!(Malformed, "error-may-be-two-texts", found = found).at_line(task.line()))
    };
    lists.flat_map(Field::items).filter_map(doubt).take(MOST_DOUBTS).collect()
}

fn read_step(field: Field<'_>) -> Result<Step> {
    step_in(&field.text()?, field)
}

/// Whether it suits the board is checked later, where the board's own limits can be named.
fn step_in(text: &str, field: Field<'_>) -> Result<Step> {
    field.locate(files::whole_number(text).ok_or_else(|| match files::whole_number::<i128>(text) {
        Some(_) => error!(Malformed, "error-far-too-large", what = field.key, found = text),
        None => error!(Malformed, "error-not-whole", what = field.key, found = text),
    }))
}

fn read_shape(fields: &Fields<'_>) -> Result<Shape> {
    match (
        fields.get("shape").map_or(Ok(ShapeWord::Road), Field::parse)?,
        fields.get("cells").or(fields.get("across")),
    ) {
        (ShapeWord::Road, _) => Ok(Shape::Road { cells: read_step(fields.need("cells")?)? }),
        (shape, Some(cells)) => {
            cells.locate(Err(error!(Malformed, "error-unused-key", key = cells.key, owner = shape)))
        }
        (ShapeWord::Loop, None) => Ok(Shape::Loop),
        (ShapeWord::Cross, None) => Ok(Shape::Cross),
    }
}

fn read_across(field: Field<'_>) -> Result<u8> {
    Ok(field.number((*ACROSS.start()).into()..=(*ACROSS.end()).into())? as u8)
}

pub(crate) fn read_label(field: Field<'_>) -> Result<Label> {
    if !field.is_table() {
        return Ok(Label::same(&without_marks(&field.prose()?)));
    }
    let languages = field.table(&["zh", "en"])?;
    let either = |own: &str, other: &str| {
        languages
            .get(other)
            .filter(|_| languages.get(own).is_none())
            .map_or_else(|| languages.need(own), Ok)?
            .prose()
    };
    Ok(Label { zh: without_marks(&either("zh", "en")?), en: without_marks(&either("en", "zh")?) })
}

fn write_task((task, back): (&Label, Option<&Label>)) -> String {
    match back {
        Some(back) => format!("{{ front = {}, back = {} }}", write_label(task), write_label(back)),
        None => write_label(task),
    }
}

pub(crate) fn write_label(label: &Label) -> String {
    if label.zh == label.en {
        quoted(&label.zh)
    } else {
        format!("{{ zh = {}, en = {} }}", quoted(&label.zh), quoted(&label.en))
    }
}

fn read_kind(tile: &Fields<'_>) -> Result<TileKind> {
    let step = |key: &str| read_step(tile.need(key)?);
    let effect = match tile.need("effect")?.parse()? {
        EffectWord::Move => Effect::Move(step("amount")?),
        EffectWord::GoTo => Effect::GoTo(step("to")?),
        EffectWord::Flight => Effect::Flight { to: step("to")?, crosses: step("crosses")? },
        EffectWord::MissTurn => Effect::MissTurn,
        EffectWord::RollAgain => Effect::RollAgain,
        EffectWord::Swap => Effect::Swap,
        EffectWord::Wheel => Effect::Wheel(step("amount")?),
        EffectWord::Push => Effect::Push(step("amount")?),
        EffectWord::Cannon => Effect::Cannon,
        EffectWord::Gift => Effect::Gift(tile.need("item")?.parse()?),
        EffectWord::Safe => Effect::Safe,
        EffectWord::Task => Effect::Task,
    };
    let is_read = |key: &str| match key {
        "shuffle" => tile.get("tasks").is_some(),
        _ => parameters(effect).iter().any(|(used, _)| *used == key),
    };
    // An amount that nothing reads would let its author believe in a rule that is not there.
    for key in ["amount", "to", "crosses", "item", "shuffle"] {
        if let Some(field) = tile.get(key)
            && !is_read(key)
        {
            return field.locate(Err(error!(
                Malformed,
                "error-unused-key",
                key = key,
                owner = effect.word()
            )));
        }
    }
    let tasks = if effect == Effect::Task { Some(tile.need("tasks")?) } else { tile.get("tasks") };
    let mut kind = TileKind {
        name: read_label(tile.need("name")?)?,
        picture: tile.get("picture").map_or(Ok(effect.picture()), Field::parse)?,
        effect,
        steps: tile
            .need("steps")?
            .words()?
            .iter()
            .map(|(word, field)| step_in(word, *field))
            .collect::<Result<_>>()?,
        tasks: Vec::new(),
        backs: Default::default(),
        is_shuffled: tile.get("shuffle").map_or(Ok(false), Field::switch)?,
    };
    kind.set_cards(tasks.map(read_tasks).transpose()?.unwrap_or_default());
    Ok(kind)
}

/// A list, or one text with a task on each line.
fn read_tasks(field: Field<'_>) -> Result<Vec<(Label, Option<Label>)>> {
    match field.text() {
        Ok(_) => field.locate(tasks_in(&field.prose()?).into_iter().map(|task| Ok((task?, None))).collect()),
        Err(_) => field.items().into_iter().map(read_task).collect(),
    }
}

fn read_task(field: Field<'_>) -> Result<(Label, Option<Label>)> {
    let is_side = |(key, _): &(&str, Field<'_>)| ["front", "back"].contains(&files::tidy(key).as_str());
    if !field.is_table() || !field.entries()?.iter().any(is_side) {
        return Ok((read_label(field)?, None));
    }
    let sides = field.table(&["front", "back"])?;
    Ok((read_label(sides.need("front")?)?, sides.get("back").map(read_label).transpose()?))
}

fn parameters(effect: Effect) -> Vec<(&'static str, String)> {
    match effect {
        Effect::Move(by) | Effect::Wheel(by) | Effect::Push(by) => vec![("amount", by.to_string())],
        Effect::GoTo(to) => vec![("to", to.to_string())],
        Effect::Flight { to, crosses } => vec![("to", to.to_string()), ("crosses", crosses.to_string())],
        Effect::Gift(item) => vec![("item", quoted(item.word()))],
        Effect::MissTurn | Effect::RollAgain | Effect::Swap | Effect::Cannon => Vec::new(),
        Effect::Safe | Effect::Task => Vec::new(),
    }
}
