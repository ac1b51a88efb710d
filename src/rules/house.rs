//! The settings that a family may change.

use super::{Shape, Step};
use crate::error::{Error, Result, error};
use crate::files::{keywords, number_in, switch, tidy, words};
use std::fmt;
use std::str::FromStr;

keywords! { pub(crate) enum Six as "six" { Never = "never", OnLaunch = "on-launch", Always = "always" } }
keywords! {
    pub(crate) enum ThirdSix as "third-six" { Plays = "plays", EndsTurn = "ends-turn", SendsHome = "sends-home" }
}
keywords! { pub(crate) enum Finish as "finish" { Pass = "pass", Bounce = "bounce", Exact = "exact" } }
keywords! { pub(crate) enum Capture as "capture" { Start = "start", Home = "home", Back = "back" } }
keywords! { pub(crate) enum Stacks as "stacks" { Open = "open", Block = "block" } }
keywords! { pub(crate) enum Switch as "on/off" { Off = "off", On = "on" } }

impl Capture {
    pub const BACK_STEPS: Step = 6;
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

/// The rolls that leave home, one bit each. With none, pieces begin on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Launch(u8);

impl Launch {
    pub const NONE: Self = Self(0);

    pub fn is_none(self) -> bool {
        self == Self::NONE
    }

    pub fn allows(self, roll: u8) -> bool {
        self.0 >> roll & 1 != 0
    }

    pub fn rolls(self) -> impl Iterator<Item = u8> {
        (1..=6).filter(move |&roll| self.allows(roll))
    }

    pub fn toggled(self, roll: u8) -> Self {
        Self(self.0 ^ 1 << roll)
    }
}

impl FromStr for Launch {
    type Err = Error;
    fn from_str(text: &str) -> Result<Self> {
        if tidy(text) == "none" {
            return Ok(Self::NONE);
        }
        let mut rolls = words(text).map(|word| number_in("launch", word, 1..=6).ok());
        let bits = rolls.try_fold(0, |bits, roll| Some(bits | 1 << roll?));
        bits.filter(|&bits| bits != 0)
            .map(Self)
            .ok_or_else(|| error!(Malformed, "error-launch", found = text))
    }
}

impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rolls: Vec<String> = self.rolls().map(|roll| roll.to_string()).collect();
        f.write_str(&if rolls.is_empty() { "none".to_owned() } else { rolls.join(",") })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HouseRules {
    pub pieces: u8,
    pub launch: Launch,
    pub six: Six,
    pub third_six: ThirdSix,
    pub finish: Finish,
    pub capture: Capture,
    pub stacks: Stacks,
    pub teams: Switch,
}

/// What a board file gets for the rules that it leaves out.
impl Default for HouseRules {
    fn default() -> Self {
        Self {
            pieces: 1,
            launch: Launch::NONE,
            six: Six::Never,
            third_six: ThirdSix::Plays,
            finish: Finish::Pass,
            capture: Capture::Start,
            stacks: Stacks::Open,
            teams: Switch::Off,
        }
    }
}

impl HouseRules {
    pub const KEYS: [&'static str; 8] =
        ["pieces", "launch", "six", "third-six", "finish", "capture", "stacks", "teams"];

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match tidy(key).as_str() {
            "pieces" => self.pieces = number_in("pieces", value, 1..=4)? as u8,
            "launch" => self.launch = value.parse()?,
            "six" => self.six = value.parse()?,
            "third-six" => self.third_six = value.parse()?,
            "finish" => self.finish = value.parse()?,
            "capture" => self.capture = value.parse()?,
            "stacks" => self.stacks = value.parse()?,
            "teams" => self.teams = if switch("teams", value)? { Switch::On } else { Switch::Off },
            _ => {
                return Err(error!(
                    Malformed,
                    "error-unknown-key",
                    key = key,
                    expected = Self::KEYS.join(", ")
                ));
            }
        }
        Ok(())
    }

    /// Each key with its value, as [`Self::set`] takes them.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let Self { pieces, launch, six, third_six, finish, capture, stacks, teams } = self;
        let values: [&dyn ToString; Self::KEYS.len()] =
            [pieces, launch, six, third_six, finish, capture, stacks, teams];
        Self::KEYS.into_iter().zip(values.map(ToString::to_string))
    }

    pub fn check(&self, shape: Shape, players: usize) -> Result<()> {
        let Self { pieces: _, launch, six: _, third_six: _, finish: _, capture: _, stacks, teams } = *self;
        if stacks == Stacks::Block && shape.is_road() {
            return Err(error!(InvalidRules, "error-stacks-on-road"));
        }
        if stacks == Stacks::Block && launch.is_none() {
            return Err(error!(InvalidRules, "error-stacks-need-launch"));
        }
        if teams.is_on() && players != 4 {
            return Err(error!(InvalidRules, "error-teams-need-four"));
        }
        Ok(())
    }
}
