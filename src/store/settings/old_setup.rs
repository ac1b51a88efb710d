//! The `[setup]` table of the settings. The household imports it once, and it then stays as it is.

use crate::error::{Error, Result, error};
use crate::files::{self, Field, tidy};
use crate::game::Player;
use crate::household::RuleChanges;
use crate::rules::{Board, DEFAULT_GAME, HouseRules, builtin, builtins};
use serde::Serialize;

const SETUP_KEYS: &str = "game, board, players, names, seats, real-die, rules";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::store) struct OldSetup {
    pub game: String,
    /// The whole board file, if the game is not built in.
    pub board: Option<String>,
    pub players: Option<usize>,
    /// In turn order. An empty name stands for the seat's colour.
    pub names: [String; 4],
    pub seats: [Player; 4],
    pub real_die: bool,
    pub rules: RuleChanges,
}

impl Default for OldSetup {
    fn default() -> Self {
        Self {
            game: DEFAULT_GAME.to_owned(),
            board: None,
            players: None,
            names: Default::default(),
            seats: Default::default(),
            real_die: false,
            rules: RuleChanges::new(),
        }
    }
}

impl OldSetup {
    pub fn board(&self) -> Board {
        let own = self.board.as_deref().and_then(|file| Board::parse(file).ok());
        own.unwrap_or_else(|| builtin(&self.game).unwrap_or(&builtins()[0].1).clone())
    }
}

pub(super) fn set_up(
    setup: &mut OldSetup,
    key: &str,
    field: Field<'_>,
    slips: &mut Vec<Error>,
) -> Result<()> {
    match key {
        "game" => setup.game = field.text()?,
        "board" => setup.board = Some(field.text()?),
        "players" => setup.players = Some(field.number(2..=4)? as usize),
        "names" => {
            let mut names = field.items().into_iter().map(Field::text).collect::<Result<Vec<_>>>()?;
            if let [list] = &names[..] {
                names = list.split(|c| files::narrow(c) == ',').map(|name| name.trim().to_owned()).collect();
            }
            for (name, typed) in setup.names.iter_mut().zip(names) {
                *name = typed;
            }
        }
        "seats" => {
            for (seat, (word, _)) in setup.seats.iter_mut().zip(field.words()?) {
                *seat = word.parse()?;
            }
        }
        "real-die" => setup.real_die = field.switch()?,
        "rules" => setup.rules = read_rules(field, slips)?,
        _ => return Err(error!(Malformed, "error-unknown-key", key = field.key, expected = SETUP_KEYS)),
    }
    Ok(())
}

/// The rules in a table that can be set.
pub(in crate::store) fn read_rules(table: Field<'_>, slips: &mut Vec<Error>) -> Result<RuleChanges> {
    let mut rules = RuleChanges::new();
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
