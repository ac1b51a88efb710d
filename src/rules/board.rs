//! A board: the draft that anyone may write, and the checked form that games are played on.

use super::tasks::{MAX_TASK_BYTES, bytes_of, checked_task};
use super::{Effect, HouseRules, Label, MAX_NAME, Shape, Step, Stop, TileKind};
use crate::error::{Error, Result, error};
use crate::files::keywords;
use std::ops::{Deref, RangeInclusive};

pub(crate) const ROAD_CELLS: RangeInclusive<Step> = 20..=200;
/// How many cells a road may have in a row.
pub(crate) const ACROSS: RangeInclusive<u8> = 5..=20;
/// The engine keeps one bit for each kind that has fired in a move.
pub(crate) const MAX_KINDS: usize = 32;
pub(crate) const MAX_TITLE: usize = 32;
pub(crate) const MAX_ABOUT: usize = 160;
/// What a network frame has left for the board once the seats and house rules are in it.
const MAX_SENT_BYTES: usize = 57_000;

keywords! {
    pub(crate) enum LookName as "look" {
        Meadow = "meadow", Fairground = "fairground", Sky = "sky", Space = "space", Paper = "paper",
        Candy = "candy", GreatWall = "great-wall", Bamboo = "bamboo", Guilin = "guilin", Grassland = "grassland",
        Harbin = "harbin", Dunhuang = "dunhuang", WestLake = "west-lake", Hainan = "hainan",
    }
}

impl LookName {
    /// The stop whose scenery it is.
    pub fn place(self) -> Option<Stop> {
        Stop::ALL.iter().copied().find(|stop| stop.word() == self.word())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub name: Label,
    pub about: Option<Label>,
    pub look: Option<LookName>,
    pub shape: Shape,
    /// Without it, a road is wound to suit its frame.
    pub across: Option<u8>,
    pub players: usize,
    pub house: HouseRules,
    /// Whether a piece that a tile has moved goes on to capture and to fire another tile.
    pub chains: bool,
    pub tile_after_capture: bool,
    pub kinds: Vec<TileKind>,
}

#[derive(Clone, Debug, Eq)]
pub(crate) struct Board {
    draft: Draft,
    /// What looked like a slip in the text that it was read from. They are for whoever opens it to be told.
    pub doubts: Vec<Error>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.draft == other.draft
    }
}

/// The part of a draft that is wrong, so that a file can name its line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Top(&'static str),
    Tile(usize, &'static str),
    TileStep(usize, usize),
    TileTask(usize, usize),
}

impl Draft {
    pub fn blank(name: Label, cells: Step) -> Self {
        Self {
            name,
            about: None,
            look: None,
            shape: Shape::Road { cells },
            across: None,
            players: 2,
            house: HouseRules::default(),
            chains: true,
            tile_after_capture: true,
            kinds: Vec::new(),
        }
    }

    pub fn check(self) -> Result<Board> {
        self.check_parts().map_err(|(_, error)| error)
    }

    pub(super) fn check_parts(mut self) -> Result<Board, (Part, Error)> {
        let top = |key: &'static str| move |error: Error| (Part::Top(key), error);
        self.name = self.name.checked(MAX_TITLE).map_err(top("name"))?;
        let about = self.about.filter(|about| !about.zh.trim().is_empty() || !about.en.trim().is_empty());
        self.about = about
            .map(|about| about.checked(MAX_ABOUT).map_err(as_about))
            .transpose()
            .map_err(top("about"))?;
        if let Shape::Road { cells } = self.shape {
            within("cells", cells, ROAD_CELLS).map_err(top("cells"))?;
        }
        within("players", self.players as Step, 2..=4).map_err(top("players"))?;
        self.house.check(self.shape, self.players).map_err(top("rules"))?;
        if self.kinds.len() > MAX_KINDS {
            return Err((
                Part::Tile(MAX_KINDS, "name"),
                error!(OverLimit, "error-too-many-kinds", limit = MAX_KINDS),
            ));
        }
        let last = self.shape.goal() - 1;
        let mut taken: Vec<Step> = Vec::new();
        for (index, kind) in self.kinds.iter_mut().enumerate() {
            kind.name = kind.name.checked(MAX_NAME).map_err(|error| (Part::Tile(index, "name"), error))?;
            check_effect(kind.effect, self.shape).map_err(|(key, error)| (Part::Tile(index, key), error))?;
            for (item, &step) in kind.steps.iter().enumerate() {
                let part = Part::TileStep(index, item);
                if !(1..=last).contains(&step) {
                    return Err((part, error!(InvalidRules, "error-off-road", step = step, last = last)));
                }
                if taken.contains(&step) {
                    return Err((part, error!(InvalidRules, "error-two-tiles", step = step)));
                }
                taken.push(step);
            }
            kind.steps.sort_unstable();
            check_tasks(index, kind)?;
        }
        let board = Board { draft: self, doubts: Vec::new() };
        if let Some(last) = board.kinds.iter().rposition(|kind| !kind.tasks.is_empty()) {
            board.check_size().map_err(|error| (Part::Tile(last, "tasks"), error))?;
        }
        Ok(board)
    }

    /// The kinds that are on the board, and not only in its file.
    pub fn painted(&self) -> impl Iterator<Item = &TileKind> + Clone {
        self.kinds.iter().filter(|kind| kind.is_painted())
    }
}

/// A name's fault, said of the sentence about a board.
pub(crate) fn as_about(fault: Error) -> Error {
    match fault.key() {
        "error-name-long" => error!(InvalidName, "error-about-long", limit = MAX_ABOUT),
        _ => error!(InvalidName, "error-about-unfit"),
    }
}

fn check_tasks(index: usize, kind: &mut TileKind) -> Result<(), (Part, Error)> {
    if kind.effect == Effect::Task && kind.tasks.is_empty() {
        return Err((Part::Tile(index, "tasks"), error!(InvalidRules, "error-no-tasks")));
    }
    for (item, task) in kind.tasks.iter_mut().enumerate() {
        *task = checked_task(task, item + 1).map_err(|error| (Part::TileTask(index, item), error))?;
    }
    for (&item, back) in &mut kind.backs {
        *back = checked_task(back, item + 1).map_err(|error| (Part::TileTask(index, item), error))?;
    }
    Ok(())
}

fn within(what: &str, found: Step, range: RangeInclusive<Step>) -> Result<()> {
    if range.contains(&found) {
        return Ok(());
    }
    Err(error!(Malformed, "error-number", what = what, found = found, min = range.start(), max = range.end()))
}

fn check_effect(effect: Effect, shape: Shape) -> Result<(), (&'static str, Error)> {
    let goal = shape.goal();
    let field = |key: &'static str, found: Step, range: RangeInclusive<Step>| {
        within(key, found, range).map_err(|error| (key, error))
    };
    if let Some(shape) = effect.needs_other_shape(shape) {
        return Err((
            "effect",
            error!(InvalidRules, "error-effect-shape", effect = effect.word(), shape = shape),
        ));
    }
    match effect {
        Effect::Move(0) => Err(("amount", error!(InvalidRules, "error-move-nowhere"))),
        Effect::Move(by) => field("amount", by, -goal..=goal),
        Effect::Wheel(by) | Effect::Push(by) => field("amount", by, 1..=goal),
        Effect::GoTo(to) => field("to", to, 0..=goal),
        Effect::Flight { to, crosses } => {
            field("to", to, 0..=goal).and(field("crosses", crosses, 51..=goal - 1))
        }
        Effect::MissTurn
        | Effect::RollAgain
        | Effect::Swap
        | Effect::Cannon
        | Effect::Gift(_)
        | Effect::Safe
        | Effect::Task => Ok(()),
    }
}

impl Board {
    pub fn draft(&self) -> Draft {
        self.draft.clone()
    }

    fn check_size(&self) -> Result<()> {
        let sides = self.kinds.iter().flat_map(|kind| kind.tasks.iter().chain(kind.backs.values()));
        if sides.map(bytes_of).sum::<usize>() > MAX_TASK_BYTES {
            return Err(error!(OverLimit, "error-tasks-too-large", limit = MAX_TASK_BYTES >> 10));
        }
        // Each task is quoted twice on its way, so thousands of tiny ones weigh far more than their letters.
        if serde_json::Value::from(self.to_toml("board.")).to_string().len() > MAX_SENT_BYTES {
            return Err(error!(OverLimit, "error-tasks-too-many"));
        }
        Ok(())
    }

    /// The same game, with no look and only the pictures of format 1.
    pub fn plainly_drawn(&self) -> Self {
        let mut draft = Draft { look: None, across: None, ..self.draft() };
        draft.kinds.iter_mut().for_each(|kind| kind.picture = kind.picture.in_first_format());
        Self { draft, doubts: Vec::new() }
    }

    /// The board's own house rules, as far as they suit that many players.
    pub fn house_for(&self, players: usize) -> HouseRules {
        self.house.fitted(self.shape, players)
    }
}

impl Deref for Board {
    type Target = Draft;
    fn deref(&self) -> &Draft {
        &self.draft
    }
}
