//! Asks for a file with the system's dialog, or for a typed path where there is none.

use crate::rules::Board;
use crate::text::{Language, say};
use crate::ui::job::Job;
use crate::ui::{Command, ThisFrame, widgets};
use eframe::egui::{Context, Key, Ui};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A dialog that gives up sooner than anyone could cancel it never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(900);

#[derive(Clone)]
pub(in crate::ui) enum FilePurpose {
    Open,
    Save,
    ExportLog,
    ShareBoard(Box<Board>),
}

impl FilePurpose {
    pub fn title_key(&self) -> &'static str {
        self.kind().0
    }

    /// The dialog's title, and the extensions that it shows.
    fn kind(&self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Open => ("file-open", &["fxq", "toml", "txt"]),
            Self::Save => ("file-save", &["fxq"]),
            Self::ExportLog => ("file-export", &["txt"]),
            Self::ShareBoard(_) => ("file-share", &["toml"]),
        }
    }
}

pub(in crate::ui) struct FilePicker {
    purpose: FilePurpose,
    system: Option<Job<(Option<PathBuf>, Duration)>>,
    typed: String,
    is_typing: bool,
}

impl FilePicker {
    pub fn new(ctx: &Context, language: Language, purpose: FilePurpose, playing: &Board) -> Self {
        let (title, extensions) = purpose.kind();
        let board = if let FilePurpose::ShareBoard(board) = &purpose { board } else { playing };
        let name = format!("{}.{}", crate::files::safe_name(language.label(&board.name)), extensions[0]);
        let folder = directories::UserDirs::new()
            .map(|own| own.document_dir().unwrap_or(own.home_dir()).to_owned())
            .unwrap_or_default();
        let dialog = rfd::FileDialog::new()
            .set_directory(&folder)
            .set_title(say!(language, title))
            .add_filter(say!(language, "title"), extensions);
        let opens = matches!(purpose, FilePurpose::Open);
        let typed = folder.join(if opens { "" } else { &name }).display().to_string();
        let system = Job::start(ctx, move || {
            let start = Instant::now();
            (if opens { dialog.pick_file() } else { dialog.set_file_name(name).save_file() }, start.elapsed())
        });
        Self { purpose, system: Some(system), typed, is_typing: false }
    }

    /// The system's dialog is answered even if the game's own box has been closed meanwhile.
    pub fn poll(&mut self, frame: ThisFrame<'_>) {
        match Job::finish(&mut self.system) {
            Some((Some(path), _)) => self.finish(frame, path, true),
            Some((None, took)) if took > QUICKEST_CANCEL => frame.send(Command::ClosePicker),
            Some((None, _)) => self.is_typing = true,
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        ui.label(frame.say(if self.system.is_some() { "file-waiting" } else { "file-type-path" }));
        if !self.is_typing {
            // A system dialog can also hang without appearing.
            self.is_typing = ui.button(frame.say("file-type-instead")).clicked();
            return;
        }
        ui.horizontal(|ui| {
            let field =
                widgets::text_field(ui, &frame.say("file-path"), 500.0, &mut self.typed, String::new());
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add(widgets::primary(frame.say("file-go"))).clicked() || entered {
                self.finish(frame, typed_path(&self.typed), false);
            }
        });
    }

    /// `vetted`: the system has already asked about replacing this very file.
    fn finish(&self, frame: ThisFrame<'_>, chosen: PathBuf, vetted: bool) {
        let writes = !matches!(self.purpose, FilePurpose::Open);
        let bare = writes && chosen.extension().is_none() && !chosen.is_dir();
        let path = if bare { chosen.with_extension(self.purpose.kind().1[0]) } else { chosen };
        let asks = writes && (bare || !vetted) && path.is_file();
        let command = Command::UseFile(self.purpose.clone(), path);
        frame.send(Command::ClosePicker);
        frame.send(if asks { Command::Confirm("confirm-replace", Box::new(command)) } else { command });
    }
}

/// Windows puts quotes round a copied path, and sometimes an unseen mark before it.
fn typed_path(text: &str) -> PathBuf {
    text.trim_matches(|c: char| {
        c.is_whitespace() || crate::files::is_invisible(c) || crate::files::narrow(c) == '"'
    })
    .into()
}
