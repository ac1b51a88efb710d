//! `serve`: a table with no window, for phones.

use super::commands::{PositionFlags, TableFlags};
use super::console::{Console, Keyboard, Typed, command_in, styled, waker};
use super::play;
use super::session::{self, Session};
use crate::error::Result;
use crate::files::plain;
use crate::game::{Game, Player, derive_seed};
use crate::referee::{Intent, Policy};
use crate::rules::Colour;
use crate::store::Folder;
use crate::store::pass::Resume;
use crate::text::{Narrator, rows, say};
use crate::web::{Options, OwnerWishes, PhoneUrl, Phones, PublicUrl, parse_listen};
use anstyle::Ansi256Color;
use clap::Args;
use std::io::IsTerminal;
use std::net::SocketAddr;
use std::ops::ControlFlow::{self, Break, Continue};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

/// Without `--pace`, a computer waits for the pages' motion and then this long.
const THINKING_TIME: Duration = Duration::from_millis(400);
/// With it, the motion is quickened to suit, but stays long enough to be seen.
const PACE_OF_FULL_MOTION: f64 = 700.0;
const LEAST_STRETCH: f64 = 0.2;

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    position: PositionFlags,
    #[arg(long, value_name = "human,normal,…", value_delimiter = ',', value_parser = Player::from_str)]
    seats: Vec<Player>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "ADDRESS", value_parser = parse_listen)]
    listen: Option<SocketAddr>,
    #[arg(long, value_name = "URL", value_parser = PublicUrl::from_str)]
    public_url: Option<PublicUrl>,
    #[command(flatten)]
    table: TableFlags,
}

struct Served {
    console: Console,
    session: Session,
    phones: Phones,
    flags: TableFlags,
    seed: Option<u64>,
    /// The game's number, and how much of its log has been printed.
    printed: (u64, usize),
    kept_files_told: usize,
    has_warned_of_saving: bool,
    has_warned_of_records: bool,
}

pub(super) fn run(console: Console, folder: &Folder, options: Serve) -> Result<()> {
    let Serve { position, seats, seed, listen, public_url, table: flags } = options;
    let game = position.game(Some(seats.len()))?;
    let [is_saved_game, saves_over_game] =
        [&position.file, &flags.save].map(|path| path.as_ref().is_some_and(|path| Game::open(path).is_ok()));
    let services = session::services(folder, flags.save.clone())?.with_household(folder.clone());
    let mut session = Session::new(services, session::policy(&flags));
    let mut keyboard = Keyboard::new();
    if !play::may_take_over(console, &session, &mut keyboard, &flags, &game)? {
        return Ok(());
    }
    let plan = play::seated_plan(&game, &flags.name, &seats)?;
    let resume = if is_saved_game || saves_over_game { Resume::Yes } else { Resume::No };
    // A port that is taken must be found before any file is written.
    let phones = Phones::open(&Options { listen, public_url }, folder, resume, Arc::new(waker()))?;
    if is_saved_game && seed.is_none() && flags.name.is_empty() {
        play::resume(&mut session, game, &seats)?;
    } else {
        session.submit(Intent::NewGame(seed.into_iter().fold(plan, |plan, seed| plan.with_seed(seed))))?;
    }
    // The next game's dice must not be this one's over again.
    let seed = seed.map(|seed| derive_seed(seed, 1));
    let mut served = Served {
        console,
        session,
        phones,
        flags,
        seed,
        printed: (0, 0),
        kept_files_told: 0,
        has_warned_of_saving: false,
        has_warned_of_records: false,
    };
    served.attend();
    served.invite()?;
    served.session.view().household_faults().for_each(|fault| console.warn(fault.message(console.language)));
    loop {
        served.attend();
        served.report()?;
        if let Typed::Line(line) = keyboard.poll() {
            if served.obey(&line)?.is_break() {
                return Ok(());
            }
        } else {
            served.session.sleep();
        }
    }
}

impl Served {
    fn attend(&mut self) {
        let stretch =
            self.flags.pace.map_or(1.0, |pace| (pace as f64 / PACE_OF_FULL_MOTION).clamp(LEAST_STRETCH, 1.0));

        self.session.tick();
        self.phones.attend(&mut self.session.referee, OwnerWishes { stretch, may_start_next: true });
        let thinking_time =
            self.flags.pace.map_or(self.phones.motion_time() + THINKING_TIME, Duration::from_millis);
        // A wish is never refused.
        let _ = self.session.submit(Intent::SetPolicy(Policy {
            thinking_time,
            seed: self.seed,
            ..session::policy(&self.flags)
        }));
    }

    /// A script gets the link and nothing else, so that output which nobody reads cannot stop the table.
    fn invite(&self) -> Result<()> {
        let (console, links) = (self.console, self.phones.links());
        let Some((link, others)) = links.split_first() else { return Ok(()) };
        console.line(&link.url)?;
        if !std::io::stdout().is_terminal() {
            return Ok(());
        }
        console.line(qr_code(link))?;
        console.line(say!(console.language, "phones-scan"))?;
        console.line(format_args!("{} {}", say!(console.language, "phones-type"), link.short))?;
        for other in others.iter().filter(|other| !other.is_local_only) {
            console.line(say!(console.language, "net-other-invitation", invitation = other.short))?;
        }
        if link.is_local_only {
            console.line(say!(console.language, "phones-local-only"))?;
        }
        console.line(say!(console.language, "cli-serve-keys"))
    }

    fn report(&mut self) -> Result<()> {
        let (console, view) = (self.console, self.session.view());
        view.kept_files()[self.kept_files_told..].iter().for_each(|kept| console.tell_kept(kept));
        self.kept_files_told = view.kept_files().len();
        let had_warned = std::mem::replace(&mut self.has_warned_of_saving, view.save_error().is_some());
        if let Some(error) = view.save_error().filter(|_| !had_warned) {
            console.warn(say!(console.language, "not-saved", cause = error.message(console.language)));
        }
        let had_warned = std::mem::replace(&mut self.has_warned_of_records, view.records_error().is_some());
        if let Some(error) = view.records_error().filter(|_| !had_warned) {
            console.warn(say!(console.language, "not-counted", cause = error.message(console.language)));
        }
        let (log, narrator) = (view.game().log(), Narrator::new(console.language, view.game()));
        let (number, printed) = std::mem::replace(&mut self.printed, (view.game_number(), log.len()));
        if !std::io::stdout().is_terminal() {
            return Ok(());
        }
        let news = if number == view.game_number() { &log[printed..] } else { &[] };
        rows(news).try_for_each(|row| console.rich(narrator.marked_row(row)))
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>> {
        let language = self.console.language;
        let is_named = |seat: &Colour| {
            line.contains(&language.colour(*seat)) || plain(line).to_lowercase().contains(seat.word())
        };
        let seat = Colour::FOUR.into_iter().find(is_named);
        match (command_in(line).as_str(), seat) {
            ("quit", _) => {
                let path = self.session.view().saved_to().filter(|path| path.exists());
                path.into_iter()
                    .for_each(|path| self.console.warn(say!(language, "saved-to", path = path.display())));
                return Ok(Break(()));
            }
            ("code", _) => {
                self.phones.change_code();
                self.attend();
                self.invite()?;
            }
            (command, Some(seat)) if command.starts_with("free") || command.starts_with("腾出") => {
                self.phones.free(seat);
                self.console.warn(say!(language, "phones-freed", who = language.colour(seat)));
            }
            _ => self.console.warn(say!(language, "cli-serve-keys")),
        }
        Ok(Continue(()))
    }
}

/// Two rows of squares to a line, black on white whatever the terminal's own colours.
fn qr_code(link: &PhoneUrl) -> String {
    const MARGIN: usize = 2;
    let (squares, ink) = (link.squares(), Ansi256Color(16).on(Ansi256Color(231)));
    let size = squares.len() + 2 * MARGIN;
    let is_dark = |row: usize, column: usize| {
        squares.get(row.wrapping_sub(MARGIN)).and_then(|row| row.get(column.wrapping_sub(MARGIN)))
            == Some(&true)
    };
    let line = |row: usize| {
        let block = |column: usize| {
            [[' ', '▄'], ['▀', '█']][usize::from(is_dark(row, column))][usize::from(is_dark(row + 1, column))]
        };
        styled(ink, (0..size).map(block).collect::<String>())
    };
    (0..size).step_by(2).map(line).collect::<Vec<_>>().join("\n")
}
