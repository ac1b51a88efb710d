//! From the command line to a running window.

use super::App;
use super::background::{Alarm, RunningApp};
use super::command::Command;
use super::phones::PhoneFlags;
use crate::arguments::{self, Request, players};
use crate::error::{Error, Result};
use crate::game::{Opened, open_any};
use crate::lists::Brought;
use crate::net::parse_address;
use crate::referee::{Consequence, HouseholdIntent, Intent, Plan, Policy, Referee, Services, View};
use crate::rules::{Board, DEFAULT_GAME, Preset, Rules};
use crate::store::settings::{SMALLEST_WINDOW, Settings, SettingsFile, usable_size};
use crate::store::{Folder, WindowStore};
use crate::text::Language;
use crate::ui::dialogs::Dialog;
use crate::ui::platform::desktop::Desktop;
use crate::ui::platform::{crash, renderer};
use clap::Parser;
use eframe::egui::{self, Context};
use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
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
    #[arg(long, value_name = "zh|en", value_parser = Language::read)]
    lang: Option<Language>,
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS", value_parser = parse_address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    phones: PhoneFlags,
}

/// All that is settled before there is a window.
pub(super) struct Launch {
    pub folder: Folder,
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub language: Language,
    pub policy: Policy,
    pub phone_flags: PhoneFlags,
    pub desktop: Desktop,
    pub first_intent: Intent,
    /// A list or a deck that was named on the command line.
    list: Option<PathBuf>,
    /// To be shown once there is a window.
    pub errors: Vec<Error>,
}

impl Launch {
    fn prepare(flags: Flags, desktop: Desktop) -> Result<Self> {
        let board = Board::find(flags.rules.as_deref().unwrap_or(Path::new(DEFAULT_GAME)))?;
        let (mut errors, mut list) = (Vec::new(), None);
        let opened = flags.file.as_deref().map(open_any).transpose().unwrap_or_else(|error| {
            list = flags.file.clone().filter(|path| Brought::may_be_in(path, &error));
            errors.extend(list.is_none().then_some(error));
            None
        });
        errors.extend(board.doubts.clone());
        if let Some(Opened::Board(board)) = &opened {
            errors.extend(board.doubts.clone());
        }
        let new_game = |board: Board| {
            Rules::adjusted(board, Preset::Printed, flags.players, &[]).map(Plan::new).map(Intent::NewGame)
        };
        let first_intent = match opened {
            Some(Opened::Game(game)) => Intent::Open(game),
            Some(Opened::Board(board)) if flags.players.is_none() => {
                HouseholdIntent::TryBoard(Box::new(board)).into()
            }
            Some(Opened::Board(board)) => new_game(board)?,
            None if flags.rules.is_some() || flags.players.is_some() || flags.seed.is_some() => {
                new_game(board)?
            }
            None => Intent::CarryOn,
        };
        let folder = Folder::new(flags.data_dir);
        let (settings_file, settings, slips) = SettingsFile::open(&folder);
        errors.extend(slips);
        let language = flags.lang.or(settings.language).unwrap_or_else(Language::of_system);
        let policy = Policy { seed: flags.seed, listen: flags.listen, ..Policy::default() };
        Ok(Self {
            folder,
            settings,
            settings_file,
            language,
            policy,
            phone_flags: flags.phones,
            desktop,
            first_intent,
            list,
            errors,
        })
    }

    fn into_app(self, ctx: &Context) -> RunningApp {
        RunningApp::new(|alarm| self.start(ctx, alarm))
    }

    /// After a game that was finished here, the same people play the same game again, or the tour's next stop.
    fn with_last_people(&self, view: View<'_>) -> Intent {
        let has_ended_here = view.game().is_over() && view.game().sharing().is_none();
        if matches!(self.first_intent, Intent::CarryOn) && has_ended_here {
            view.next_stop().map_or(Intent::Rematch, |_| HouseholdIntent::FlyOn.into())
        } else {
            self.first_intent.clone()
        }
    }

    fn start(mut self, ctx: &Context, alarm: Alarm) -> App {
        let (window, for_phones) = (ctx.clone(), alarm.clone());
        let wake = move || {
            alarm.ring();
            window.request_repaint();
        };
        let store = WindowStore::new(self.folder.clone());
        let services = Services::in_memory()
            .with_store(store)
            .with_household(self.folder.clone())
            .with_threads(wake.clone())
            .with_network(wake.clone());
        let mut referee = Referee::new(services, self.policy.clone());
        self.errors.extend(
            referee.view().load_error().into_iter().chain(referee.view().household_faults()).cloned(),
        );
        let intent = self.with_last_people(referee.view());
        // Asking for another game on the command line is answer enough, unless others are waiting.
        let question = referee.view().consequence_of(&intent).filter(|&it| it == Consequence::CutsOffOthers);
        self.errors
            .extend(referee.submit(if question.is_some() { Intent::CarryOn } else { intent.clone() }).err());
        let wake_for_phones = move || {
            for_phones.ring_for_phones();
            wake();
        };
        let list = self.list.take();
        let mut app = App::new(ctx, self, referee, Arc::new(wake_for_phones));
        let fault = list.and_then(|path| app.open_list(&path).err());
        app.dialogs.extend(Dialog::of_faults(fault.into_iter().collect()));
        app.dialogs.extend(renderer::notice_from_first_start().map(Dialog::Kept));
        if let Some(consequence) = question {
            app.ask(consequence, Command::SubmitConfirmed(intent));
        }
        app
    }
}

/// The whole program, on a context that the caller supplies. `arguments` begin with its name.
pub fn app(ctx: &Context, arguments: &[OsString]) -> Result<impl eframe::App + use<>> {
    let flags = Flags::try_parse_from(arguments).map_err(|mistake| arguments::explain(&mistake))?;
    Launch::prepare(flags, Desktop::Absent).map(|launch| launch.into_app(ctx))
}

/// How the system is asked for a window of that size.
pub fn native_options(size: [f32; 2]) -> eframe::NativeOptions {
    let mut window = egui::ViewportBuilder::default()
        .with_app_id("flying-chess")
        .with_inner_size(usable_size(size))
        .with_min_inner_size(SMALLEST_WINDOW);
    window.icon = image::load_from_memory(include_bytes!("../../../img/icon.png")).ok().map(|icon| {
        Arc::new(egui::IconData {
            width: icon.width(),
            height: icon.height(),
            rgba: icon.into_rgba8().into_raw(),
        })
    });
    eframe::NativeOptions {
        viewport: window,
        renderer: renderer::chosen(),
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
        Ok(Request::Run(flags)) => Launch::prepare(flags, Desktop::Real),
        Ok(Request::Show(text)) => return crash::tell(language, &text, ExitCode::SUCCESS),
        Err(error) => Err(error),
    };
    let launch = match prepared {
        Ok(prepared) => prepared,
        Err(error) => return crash::tell(language, &error.message(language), ExitCode::FAILURE),
    };
    let mut options = native_options(launch.settings.window);
    let preferences = &launch.settings.preferences;
    options.viewport =
        options.viewport.with_maximized(preferences.maximised).with_fullscreen(preferences.full_screen);
    let set_aside = launch.errors.iter().filter(|error| error.0.set_aside.is_some());
    let set_aside: Vec<String> = set_aside.map(|error| error.message(launch.language)).collect();
    crash::guard(&launch.folder.clone(), launch.language, &set_aside.join("\n"), || {
        eframe::run_native(
            "flying-chess",
            options,
            Box::new(|creation| {
                crash::note_graphics_work();

                Ok(Box::new(launch.into_app(&creation.egui_ctx)))
            }),
        )
    })
}
