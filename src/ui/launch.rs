//! From the command line to a running window.

use super::app::App;
use super::settings::Settings;
use super::{art, trouble, viewport};
use crate::arguments::{self, Request, players};
use crate::error::{Error, Result};
use crate::game::{Dice, Game, Opened, Seats, derive_seed, open_any};
use crate::net::{Waker, parse_address};
use crate::referee::{Autosave, Folder, Referee};
use crate::rules::{Board, DEFAULT_GAME, Rules};
use crate::text::Language;
use clap::Parser;
use eframe::egui::{self, Context};
use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::Arc;

#[derive(Parser)]
#[command(name = "flying-chess", version)]
struct Flags {
    #[arg(conflicts_with = "rules")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = players)]
    players: Option<usize>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "zh|en", value_parser = Language::from_str)]
    lang: Option<Language>,
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    listen: Option<SocketAddr>,
}

/// The seeds of this run's games: from the system, or each derived from the last under `--seed`.
pub(super) struct Seeds(Option<u64>);

impl Seeds {
    pub fn next(&mut self) -> u64 {
        let seed = self.0.unwrap_or_else(rand::random);
        self.0 = self.0.map(|seed| derive_seed(seed, 1));
        seed
    }
}

/// All that is settled before there is a window.
pub(super) struct Launch {
    pub folder: Folder,
    pub settings: Settings,
    pub language: Language,
    pub seeds: Seeds,
    pub listen: Option<SocketAddr>,
    /// To be shown once there is a window.
    pub errors: Vec<Error>,
}

type Opening = (Game, Autosave);

impl Launch {
    fn prepare(flags: Flags) -> Result<(Self, Opening)> {
        let board = Board::find(flags.rules.as_deref().unwrap_or(Path::new(DEFAULT_GAME)))?;
        let mut errors = Vec::new();
        let opened = flags
            .file
            .as_deref()
            .map(open_any)
            .and_then(|opened| opened.map_err(|error| errors.push(error)).ok());
        let folder = Folder::new(flags.data_dir);
        let settings = Settings::load(&folder).map_err(|error| errors.push(error)).unwrap_or_default();
        let (mut autosave, last) = Autosave::claim(folder.clone());
        let last = last.map_err(|error| errors.push(error)).ok().flatten();
        let wants_new = flags.rules.is_some() || flags.players.is_some() || flags.seed.is_some();
        // Others may still be waiting to hear how a network game ended.
        let is_open = |game: &Game| !game.is_over() || autosave.tickets().has(game.id());
        let mut seeds = Seeds(flags.seed);
        let mut fresh = |board: Board| -> Result<Game> {
            Ok(Game::start(
                Arc::new(Rules::adjusted(board, flags.players, &[])?),
                Seats::default(),
                Dice::Seeded(seeds.next()),
            ))
        };
        let game = match (opened, &last) {
            (Some(Opened::Game(game)), _) => *game,
            (Some(Opened::Board(board)), _) => fresh(board)?,
            (None, Some(last)) if !wants_new && is_open(last) => last.clone(),
            (None, _) => fresh(board)?,
        };
        last.iter().for_each(|last| autosave.retire(last, &game));
        let language = flags.lang.or(settings.language).unwrap_or_else(Language::of_system);
        Ok((Self { folder, settings, language, seeds, listen: flags.listen, errors }, (game, autosave)))
    }

    fn into_app(self, ctx: &Context, (game, autosave): Opening) -> App {
        let context = ctx.clone();
        let waker: Waker = Arc::new(move || context.request_repaint());
        App::new(ctx, self, Referee::new(game, None, autosave, waker.clone()), waker)
    }
}

/// The whole program, on a context that the caller supplies. `arguments` begin with its name.
pub fn app(ctx: &Context, arguments: &[OsString]) -> Result<impl eframe::App + use<>> {
    let flags = Flags::try_parse_from(arguments).map_err(|mistake| arguments::explain(&mistake))?;
    Launch::prepare(flags).map(|(launch, opening)| launch.into_app(ctx, opening))
}

/// How the system is asked for a window of that size.
pub fn native_options(size: [f32; 2]) -> eframe::NativeOptions {
    let mut window = egui::ViewportBuilder::default()
        .with_app_id("flying-chess")
        .with_inner_size(viewport::usable_size(size))
        .with_min_inner_size(viewport::SMALLEST);
    window.icon = art::icon().map(Arc::new);
    eframe::NativeOptions {
        viewport: window,
        centered: true,
        system_font_fallback: false,
        dithering: false,
        ..Default::default()
    }
}

/// Runs the window until it is closed.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let language = arguments::language_of(&arguments).unwrap_or_else(Language::of_system);
    let prepared = match arguments::parse::<Flags>(&arguments, language) {
        Ok(Request::Run(flags)) => Launch::prepare(flags),
        Ok(Request::Show(text)) => return trouble::tell(language, &text, ExitCode::SUCCESS),
        Err(error) => Err(error),
    };
    let (launch, opening) = match prepared {
        Ok(prepared) => prepared,
        Err(error) => return trouble::tell(language, &error.message(language), ExitCode::FAILURE),
    };
    let options = native_options(launch.settings.window);
    trouble::guard(&launch.folder.clone(), launch.language, || {
        eframe::run_native(
            "flying-chess",
            options,
            Box::new(|creation| {
                trouble::note_graphics_work();
                Ok(Box::new(launch.into_app(&creation.egui_ctx, opening)))
            }),
        )
    })
}
