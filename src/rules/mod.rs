//! What a game is: a board, its tiles, the house rules and the number of players.

mod ask;
mod board;
mod board_file;
mod builtin;
mod colour;
mod effect;
mod house;
mod label;
mod preset;
mod route;
mod start;
mod stop;
mod tasks;
#[cfg(test)]
mod tests;
mod tile;
mod together;

pub(crate) use ask::Ask;
pub(crate) use board::{
    ACROSS, Board, Draft, LookName, MAX_ABOUT, MAX_KINDS, MAX_TITLE, ROAD_CELLS, as_about,
};
pub(crate) use board_file::{read_label, write_label};
pub(crate) use builtin::{DEFAULT_GAME, builtin, builtins, starters, tour};
pub use colour::{Colour, Piece};
pub use effect::Effect;
pub(crate) use effect::{Carry, Dilemma, EffectWord, Hit};
pub(crate) use house::{
    Bonus, Capture, Ending, Finish, HouseRules, Launch, Mercy, Six, Stacks, Switch, ThirdSix,
};
pub use label::Label;
pub(crate) use label::{MAX_NAME, checked_text, is_control, likeness, typed_text, without_marks};
pub(crate) use preset::Preset;
pub use route::{HOME, Step};
pub(crate) use route::{LAST_SHARED, LOOP_CELLS, QUARTER, Shape};
pub(crate) use start::{Colours, First, HeadStart};
pub(crate) use stop::{Idea, Stop};
pub(crate) use tasks::{MAX_SIDE, checked_task, tasks_in};
pub(crate) use tile::Picture;
pub use tile::{Item, TileKind};
pub(crate) use together::{Difficulty, Together};

use crate::error::{Result, error};
use arrayvec::ArrayVec;
use std::path::Path;

/// A piece's step plus one, so that home fits in a byte.
pub(crate) type Place = u8;
const NOWHERE: Place = Place::MAX;

pub(crate) fn place_of(step: Step) -> Place {
    step.wrapping_add(1) as Place
}

/// A checked combination of board, house rules and players: all that a position needs to move.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) board: Board,
    pub(crate) house: HouseRules,
    goal: Step,
    colours: ArrayVec<Colour, 4>,
    next: [Colour; 4],
    partner: [Colour; 4],
    kind_at: [Option<u8>; 256],
    /// For a mover's colour and place: where each of the 16 pieces would be caught by it.
    meetings: Box<[[u128; 256]; 4]>,
}

impl Rules {
    /// The rules of a built-in game (such as `"free"`) or of the board file at that path.
    /// `house_rules` are pairs such as `("pieces", "2")`; `players` defaults to as many as
    /// the rule `colours` names, or else to the board's own.
    pub fn load(game: &str, players: Option<usize>, house_rules: &[(&str, &str)]) -> Result<Self> {
        Self::adjusted(Board::find(Path::new(game))?, Preset::Printed, players, house_rules)
    }

    pub(crate) fn adjusted(
        board: Board,
        preset: Preset,
        players: Option<usize>,
        changes: &[(&str, &str)],
    ) -> Result<Self> {
        let changed = |mut house: HouseRules| {
            changes.iter().try_for_each(|(key, value)| house.set(key, value)).map(|()| house)
        };
        let colours = changed(HouseRules::default())?.colours;
        let players = players.or(colours.count()).unwrap_or(board.players);
        // What the board says of a colour that is no longer in play is no fault of the player's.
        let own = HouseRules {
            colours: if colours == Colours::USUAL { board.house.colours } else { colours },
            ..preset.on(&board)
        };
        let house = changed(own.fitted(board.shape, players))?;
        Self::new(board, house, players)
    }

    pub(crate) fn new(board: Board, house: HouseRules, players: usize) -> Result<Self> {
        if !(2..=4).contains(&players) {
            return Err(error!(
                Malformed,
                "error-number",
                what = "players",
                found = players,
                min = 2,
                max = 4
            ));
        }
        house.check(board.shape, players)?;
        Ok(Self::build(board, house, players))
    }

    /// The game as its board file has it.
    pub(crate) fn standard(board: &Board) -> Self {
        Self::build(board.clone(), board.house, board.players)
    }

    /// The same board and number of players under other rules, which are known to suit them.
    pub(crate) fn with_house(&self, house: HouseRules) -> Self {
        Self::build(self.board.clone(), house, self.colours.len())
    }

    /// The same game, less what depends on who sits down: the colours, the starter and head starts.
    pub(crate) fn for_anyone(&self) -> Self {
        let HouseRules { colours, first, head_start, .. } = HouseRules::default();
        self.with_house(HouseRules { colours, first, head_start, ..self.house })
    }

    /// The same game with one piece each and no teams, for studying how a lone piece fares.
    pub(crate) fn lone(&self) -> Self {
        let (teams, ending, together) = (Switch::Off, Ending::First, Together::OFF);
        let attacks = (!self.house.is_peaceful()).into();
        self.with_house(HouseRules {
            pieces: 1,
            teams,
            ending,
            attacks,
            together,
            ask: Ask::OFF,
            ..self.house
        })
    }

    fn build(board: Board, mut house: HouseRules, players: usize) -> Self {
        let colours = house.colours.in_turn_order(board.shape, players);
        // Choosing what is usual is no choice, and must not shut earlier releases out of the game.
        if colours[..] == *board.shape.colours(players) {
            house.colours = Colours::USUAL;
        }
        house.first.0 = house.first.0.filter(|&first| first != colours[0]);
        let mut next = Colour::FOUR;
        let mut partner = Colour::FOUR;
        for (seat, colour) in colours.iter().enumerate() {
            next[colour.index()] = colours[(seat + 1) % players];
            if house.teams.is_on() {
                partner[colour.index()] = colours[(seat + 2) % players];
            }
        }
        let mut kind_at = [None; 256];
        for (index, kind) in board.kinds.iter().enumerate() {
            for &step in &kind.steps {
                kind_at[usize::from(place_of(step))] = Some(index as u8);
            }
        }
        let meetings = Box::new([[u128::MAX; 256]; 4]);
        let mut rules =
            Self { goal: board.shape.goal(), board, house, colours, next, partner, kind_at, meetings };
        if !house.has_captures() {
            return rules;
        }
        for colour in rules.colours.clone() {
            for step in 0..rules.goal {
                rules.meetings[colour.index()][usize::from(place_of(step))] = rules.meetings_at(colour, step);
            }
        }
        rules
    }

    fn meetings_at(&self, mover: Colour, step: Step) -> u128 {
        let mut places = [[NOWHERE; 4]; 4];
        for other in self.opponents(mover) {
            let theirs = self.board.shape.same_cell(mover, step, other).filter(|&step| !self.is_safe(step));
            places[other.index()] = [theirs.map_or(NOWHERE, place_of); 4];
        }
        pack(places)
    }

    /// The colours in play, in turn order.
    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    /// The colour that has the first turn.
    pub fn first(&self) -> Colour {
        self.house.first.0.unwrap_or(self.colours[0])
    }

    /// Whether everyone is on one side, against the sunset.
    pub fn is_together(&self) -> bool {
        self.house.together.is_on()
    }

    /// Whether play goes on after the first player has finished.
    pub(crate) fn plays_for_places(&self) -> bool {
        self.house.ending == Ending::Places && self.sides().len() > 2
    }

    /// The first format of saved games that can hold it.
    pub(crate) fn oldest_format(&self) -> u32 {
        self.board.oldest_format().max(self.house.oldest_format())
    }

    /// The last step of every route.
    pub fn goal(&self) -> i16 {
        self.goal
    }

    /// The game's name.
    pub fn name(&self) -> &Label {
        &self.board.name
    }

    /// The board's kinds of tile. The `kind` in an [`Event`](crate::Event) is an index into them.
    pub fn tiles(&self) -> &[TileKind] {
        &self.board.kinds
    }

    /// A colour's pieces, by number.
    pub fn pieces_of(&self, colour: Colour) -> impl Iterator<Item = Piece> + use<> {
        (0..self.house.pieces).map(move |index| Piece::of(colour, index))
    }

    /// Every piece in play.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.colours.iter().flat_map(|&colour| self.pieces_of(colour))
    }

    pub(crate) fn after(&self, colour: Colour) -> Colour {
        self.next[colour.index()]
    }

    /// Without teams, a colour is its own partner.
    pub fn partner(&self, colour: Colour) -> Colour {
        self.partner[colour.index()]
    }

    /// Whose pieces a finished colour moves: its partner's, or those of the colour that is furthest behind.
    pub(crate) fn helped_by(&self, helper: Colour, step: impl Fn(Piece) -> Step) -> Colour {
        if !self.is_together() {
            return self.partner(helper);
        }
        let following = std::iter::successors(Some(self.after(helper)), |&colour| Some(self.after(colour)));
        let flown = |&colour: &Colour| self.pieces_of(colour).map(&step).sum::<Step>();
        following.take(self.colours.len()).min_by_key(flown).unwrap_or(helper)
    }

    pub(crate) fn allied(&self, one: Colour, other: Colour) -> bool {
        one == other || self.partner(one) == other || self.is_together()
    }

    /// The colours that are not on this one's side.
    pub fn opponents(&self, colour: Colour) -> impl Iterator<Item = Colour> {
        self.colours.iter().copied().filter(move |&other| !self.allied(colour, other))
    }

    /// One colour for each side that can win: everyone, the first of each team, or the first of all.
    pub(crate) fn sides(&self) -> &[Colour] {
        match (self.is_together(), self.house.teams) {
            (true, _) => &self.colours[..1],
            (false, Switch::On) => &self.colours[..2],
            (false, Switch::Off) => &self.colours,
        }
    }

    pub(crate) fn kind_at(&self, step: Step) -> Option<u8> {
        self.kind_at[usize::from(place_of(step))]
    }

    pub(crate) fn kind(&self, kind: u8) -> &TileKind {
        &self.board.kinds[usize::from(kind)]
    }

    /// The tile on a step of any colour's route.
    pub fn tile_at(&self, step: Step) -> Option<&TileKind> {
        let kind = self.kind_at(step).filter(|_| (0..self.goal).contains(&step))?;
        Some(self.kind(kind))
    }

    pub(crate) fn is_safe(&self, step: Step) -> bool {
        self.kind_at(step).is_some_and(|kind| self.kind(kind).effect == Effect::Safe)
    }

    pub(crate) fn meetings(&self, mover: Colour, step: Step) -> u128 {
        self.meetings[mover.index()][usize::from(place_of(step))]
    }

    /// Where pieces begin, and where "home" is: step 0 in a game without launching.
    pub(crate) fn home(&self) -> Step {
        if self.house.launch.is_none() { 0 } else { HOME }
    }

    /// Where a piece captured on `step` goes.
    pub(crate) fn after_capture(&self, step: Step) -> Step {
        match self.house.capture {
            Capture::Start => 0,
            Capture::Home => self.home(),
            Capture::Back => (step - Capture::BACK_STEPS).max(0),
            Capture::None => step,
        }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.house == other.house && self.colours == other.colours && self.board == other.board
    }
}

/// All 16 places in one number, so that they can be compared at once.
pub(crate) fn pack(places: [[Place; 4]; 4]) -> u128 {
    places.iter().rev().fold(0, |all, colour| all << 32 | u128::from(u32::from_le_bytes(*colour)))
}
