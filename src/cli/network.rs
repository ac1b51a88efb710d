//! `host` and `join`.

use super::commands::{Host, Join};
use super::console::{Console, Keyboard, wait, waker};
use super::play::{named, title};
use super::table::Table;
use crate::error::{Result, error};
use crate::game::{Game, Player};
use crate::net::{Guest, Holder, Link, Lobby, LobbyView};
use crate::referee::{Autosave, Folder, Referee};
use crate::rules::{MAX_NAME, checked_text};
use crate::text::say;
use std::path::Path;
use std::time::Duration;

pub(super) fn host(console: Console, folder: Folder, options: Host) -> Result<()> {
    let (game, link, autosave) = match interrupted(&folder, &options)? {
        Some(resumed) => {
            if let (_, Link::Host(host), _) = &resumed {
                host.invitation().map_or(Ok(()), |invitation| console.line(invitation))?;
            }
            resumed
        }
        None => {
            let autosave = Autosave::to_file(folder, options.table.save.clone())?;
            let (game, link) = gather(console, &options)?.start(&autosave.tickets())?;
            (game, link, autosave)
        }
    };
    title(console, &game)?;
    let mut table = Table::new(
        console,
        Referee::new(game, Some(link), autosave, waker()),
        Keyboard::new(),
        &options.table,
    );
    table.hand_over_after = options.hand_over.map(Duration::from_secs);
    table.run()
}

/// The game that this host was running, whether it is named as the position or by `--save`.
fn interrupted(folder: &Folder, options: &Host) -> Result<Option<(Game, Link, Autosave)>> {
    let paths = [&options.table.save, &options.position.file].map(Option::as_deref);
    let autosave =
        || Autosave::to_file(folder.clone(), paths.into_iter().flatten().next().map(Path::to_owned));
    for game in paths.into_iter().flatten().filter_map(|path| Game::open(path).ok()) {
        let autosave = autosave()?;
        // Port 0 asks for any port, and the one that the guests know is the best.
        let listen = options.listen.filter(|address| address.port() != 0);
        if let Some(link @ Link::Host(_)) = Link::resume(&game, &autosave.tickets(), listen, &waker())? {
            return Ok(Some((game, link, autosave)));
        }
    }
    Ok(None)
}

fn gather(console: Console, options: &Host) -> Result<Lobby> {
    if !options.seats.contains(&Holder::Open) {
        return Err(error!(InvalidRules, "error-no-guest-seat"));
    }
    let position = options.position.game(Some(options.seats.len()))?;
    if position.is_over() {
        return Err(error!(GameOver, "error-game-over", action = "host"));
    }
    let plan = position.continued(named(&position, &options.table.name)?, position.dice())?;
    let mut lobby = Lobby::open(plan, &options.seats, options.listen, waker())?;
    lobby.hints = options.hints;
    lobby.invitations().iter().take(1).try_for_each(|invitation| console.line(invitation))?;
    for invitation in lobby.invitations().iter().skip(1) {
        console.line(say!(console.language, "net-other-invitation", invitation = invitation))?;
    }
    console.line(say!(console.language, "net-firewall"))?;
    let mut shown = None;
    loop {
        lobby.poll();
        show_lobby(console, Some(&lobby.view(None)), &mut shown)?;
        if lobby.is_full() {
            return Ok(lobby);
        }
        wait();
    }
}

fn show_lobby(console: Console, view: Option<&LobbyView>, shown: &mut Option<LobbyView>) -> Result<()> {
    let Some(view) = view.filter(|&view| shown.as_ref() != Some(view)) else { return Ok(()) };
    *shown = Some(view.clone());
    let language = console.language;
    console.line(say!(language, "net-lobby"))?;
    view.seats.iter().try_for_each(|seat| {
        let name = seat.name.clone().unwrap_or_else(|| language.colour(seat.colour));
        console
            .line(format_args!("  {name}: {}", language.holder(seat.holder, view.you == Some(seat.colour))))
    })
}

pub(super) fn join(console: Console, folder: Folder, options: Join) -> Result<()> {
    let name = options.table.name.first().map(|name| checked_text(name, MAX_NAME)).transpose()?;
    let autosave = Autosave::to_file(folder, options.table.save.clone())?;
    let mut guest = Guest::join(&options.invitation, name, &autosave.tickets(), waker())?;
    let mut shown = None;
    let game = loop {
        match guest.await_game() {
            Ok(Some(game)) => break game,
            Ok(None) => show_lobby(console, guest.lobby(), &mut shown)?,
            Err(error) => {
                guest.leave();
                return Err(error);
            }
        }
        wait();
    };
    title(console, &game)?;
    let mut referee = Referee::new(game, Some(Link::Guest(Box::new(guest))), autosave, waker());
    if let Player::Computer(level) = options.player {
        referee.stand_in = Some(level);
    }
    Table::new(console, referee, Keyboard::new(), &options.table).run()
}
