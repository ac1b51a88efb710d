//! `play`: sets a game up in the terminal.

use super::commands::Play;
use super::console::{Console, Keyboard, styled, waker};
use super::table::Table;
use crate::error::{Result, error};
use crate::game::{Dice, Entry, Game, Player, Seats, check_name};
use crate::referee::{Autosave, Folder, Referee};
use crate::text::say;

pub(super) fn run(console: Console, folder: Folder, options: Play) -> Result<()> {
    let mut game = options.position.game(Some(options.seats.len()))?;
    let autosave = Autosave::to_file(folder, options.table.save.clone())?;
    let mut keyboard = Keyboard::new();
    let is_resumed = options.position.file.is_some() && !game.journal().is_empty();
    let colours = game.rules().colours().to_vec();
    let mut seats = named(&game, &options.table.name)?;
    colours.iter().zip(&options.seats).for_each(|(&colour, &player)| seats[colour].player = player);
    title(console, &game)?;
    if game.sharing().is_some() && !game.is_over() {
        game.push(Entry::Alone(rand::random()))?;
    }
    if is_resumed && options.seed.is_none() && !options.real_die && options.table.name.is_empty() {
        for colour in colours {
            if game.seats()[colour].player != seats[colour].player {
                game.push(Entry::Seat(colour, seats[colour].player))?;
            }
        }
    } else {
        if !is_resumed && !ask_names(console, &game, &mut seats, &mut keyboard)? {
            return console.line("");
        }
        let own_dice = options.seed.map_or(game.dice(), Dice::Seeded);
        game = game.continued(seats, if options.real_die { Dice::Entered } else { own_dice })?;
    }
    Table::new(console, Referee::new(game, None, autosave, waker()), keyboard, &options.table).run()
}

/// The game's seats, with `names` given out in turn order.
pub(super) fn named(game: &Game, names: &[String]) -> Result<Seats> {
    let (mut seats, colours) = (game.seats().clone(), game.rules().colours());
    if names.len() > colours.len() {
        return Err(error!(InvalidRules, "error-seat-count", seats = names.len(), players = colours.len()));
    }
    for (&colour, name) in colours.iter().zip(names) {
        seats[colour].name = None;
        seats[colour].name = Some(check_name(name, seats.names())?);
    }
    Ok(seats)
}

pub(super) fn title(console: Console, game: &Game) -> Result<()> {
    let (language, rules) = (console.language, game.rules());
    let title = say!(language, "cli-title", game = language.label(&rules.board.name));
    console.line(styled(anstyle::Style::new().bold(), title))?;
    language.rulebook(rules).into_iter().try_for_each(|rule| console.line(format_args!("  {rule}")))?;
    console.line(say!(language, "cli-keys"))
}

/// False if the player leaves instead.
fn ask_names(console: Console, game: &Game, seats: &mut Seats, keyboard: &mut Keyboard) -> Result<bool> {
    let (language, colours) = (console.language, game.rules().colours());
    for &colour in colours {
        while seats[colour].player == Player::Human && seats[colour].name.is_none() {
            console.prompt(say!(language, "cli-ask-name", colour = language.colour(colour)))?;
            let Some(line) = keyboard.wait_for_line().filter(|line| line != "quit" && line != "退出")
            else {
                return Ok(false);
            };
            if line.is_empty() {
                break;
            }
            let others = colours.iter().filter(|&&other| other != colour);
            let others =
                others.map(|&other| seats[other].name.clone().unwrap_or_else(|| language.colour(other)));
            match check_name(&line, others) {
                Ok(name) => seats[colour].name = Some(name),
                Err(error) => console.error(&error)?,
            }
        }
    }
    Ok(true)
}
