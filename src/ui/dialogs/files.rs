//! Asks for a file with the system's dialog. Where there may be none, a path can be typed too.

use crate::cards::Deck;
use crate::household::Owner;
use crate::rules::{Board, Rules};
use crate::text::{Language, in_both_languages, say};
use crate::ui::platform::desktop::Desktop;
use crate::ui::platform::job::Job;
use crate::ui::platform::photo;
use crate::ui::widgets::picture_key::PictureKey;
use crate::ui::widgets::{self, typing};
use crate::ui::{Command, ThisFrame};
use eframe::egui::{Context, Key, Ui};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone)]
pub(in crate::ui) enum FilePurpose {
    Open,
    Save,
    ExportLog,
    ShareBoard(Box<Board>),
    Print(Box<Rules>),
    OpenList,
    /// For that owner's face, or else for whoever is picked.
    OpenPhoto(Option<Owner>),
    ShareDeck(Arc<Deck>),
    PrintDeck(Arc<Deck>),
    /// Each with its table.
    ExportMisses(Vec<Vec<String>>),
    PrintMisses(Vec<Vec<String>>),
}

impl FilePurpose {
    pub fn title_key(&self) -> &'static str {
        self.kind().0
    }

    fn opens(&self) -> bool {
        matches!(self, Self::Open | Self::OpenList | Self::OpenPhoto(_))
    }

    /// The dialog's title, and the extensions that it shows.
    fn kind(&self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Open => ("file-open", &["fxq", "toml", "txt"]),
            Self::Save => ("file-save", &["fxq"]),
            Self::ExportLog => ("file-export", &["txt"]),
            Self::ShareBoard(_) => ("file-share", &["toml"]),
            Self::Print(_) | Self::PrintDeck(_) | Self::PrintMisses(_) => ("file-print", &["html"]),
            Self::OpenList => {
                ("file-list", &["xlsx", "xlsm", "xls", "et", "ods", "csv", "tsv", "txt", "toml"])
            }
            Self::OpenPhoto(_) => ("photo-title", &photo::EXTENSIONS),
            Self::ShareDeck(_) => ("file-deck", &["toml"]),
            Self::ExportMisses(_) => ("file-misses", &["csv"]),
        }
    }
}

/// The system's dialog while it is open: what it is for, and its answer.
struct SystemDialog {
    purpose: FilePurpose,
    answer: Option<Job<Option<PathBuf>>>,
}

pub(in crate::ui) struct FilePicker {
    purpose: FilePurpose,
    system: Option<SystemDialog>,
    typed: String,
    offers_typing: bool,
}

impl FilePicker {
    /// `owner` keeps the system's dialog in front of the game. `last` is the picker before this one.
    pub fn open(
        ctx: &Context,
        desktop: Desktop,
        owner: &eframe::Frame,
        language: Language,
        purpose: FilePurpose,
        playing: &Board,
        last: Option<Self>,
    ) -> Self {
        let (title, extensions) = purpose.kind();
        let subject = match &purpose {
            FilePurpose::ShareBoard(board) => board.name.clone(),
            FilePurpose::Print(rules) => rules.name().clone(),
            FilePurpose::ShareDeck(deck) | FilePurpose::PrintDeck(deck) => deck.name.clone(),
            FilePurpose::ExportMisses(_) | FilePurpose::PrintMisses(_) => in_both_languages("page-misses"),
            FilePurpose::Open
            | FilePurpose::OpenList
            | FilePurpose::OpenPhoto(_)
            | FilePurpose::Save
            | FilePurpose::ExportLog => playing.name.clone(),
        };
        let name = format!("{}.{}", crate::files::safe_name(language.label(&subject)), extensions[0]);
        let folder = directories::UserDirs::new()
            .map(|own| own.document_dir().unwrap_or(own.home_dir()).to_owned())
            .unwrap_or_default();
        let dialog = rfd::FileDialog::new()
            .set_parent(owner)
            .set_directory(&folder)
            .set_title(say!(language, title))
            .add_filter(say!(language, "title"), extensions);
        let opens = purpose.opens();
        let typed = folder.join(if opens { "" } else { &name }).display().to_string();
        let ask = move || match desktop {
            Desktop::Real if opens => dialog.pick_file(),
            Desktop::Real => dialog.set_file_name(name).save_file(),
            Desktop::Absent => None,
        };
        Self { offers_typing: desktop.may_lack_file_dialog(), ..Self::asking(ctx, purpose, typed, last, ask) }
    }

    /// There is one system dialog at a time. One that is still open keeps its own purpose.
    fn asking(
        ctx: &Context,
        purpose: FilePurpose,
        typed: String,
        last: Option<Self>,
        ask: impl FnOnce() -> Option<PathBuf> + Send + 'static,
    ) -> Self {
        let system = last
            .and_then(|last| last.system)
            .unwrap_or_else(|| SystemDialog { purpose: purpose.clone(), answer: Some(Job::start(ctx, ask)) });
        Self { purpose, system: Some(system), typed, offers_typing: false }
    }

    /// The system's dialog is answered even if the game's own box has been closed meanwhile.
    pub fn poll(&mut self, frame: ThisFrame<'_>) {
        let Some(answer) = self.system.as_mut().and_then(|system| Job::finish(&mut system.answer)) else {
            return;
        };
        match (answer, self.system.take()) {
            (Some(path), Some(system)) => finish(frame, &system.purpose, path, true),
            // Either it was cancelled or it never opened.
            _ if self.offers_typing => {}
            _ => frame.send(Command::ClosePicker),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: ThisFrame<'_>) {
        if self.system.is_some() {
            widgets::paragraph(ui, frame.say("file-waiting"));
        }
        if !self.offers_typing {
            return;
        }
        widgets::paragraph(ui, frame.say("file-type-path"));
        ui.horizontal_wrapped(|ui| {
            let field =
                typing::field(ui, frame, &frame.say("file-path"), 500.0, &mut self.typed, String::new());
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add(PictureKey::main(None, frame.say("file-go"))).clicked() || entered {
                finish(frame, &self.purpose, typed_path(&self.typed), false);
            }
        });
    }
}

/// `vetted`: the system has already asked about replacing this very file.
fn finish(frame: ThisFrame<'_>, purpose: &FilePurpose, chosen: PathBuf, vetted: bool) {
    let writes = !purpose.opens();
    let bare = writes && chosen.extension().is_none() && !chosen.is_dir();
    let path = if bare { chosen.with_extension(purpose.kind().1[0]) } else { chosen };
    let asks = writes && (bare || !vetted) && path.is_file();
    let command = Command::UseFile(purpose.clone(), path);
    frame.send(Command::ClosePicker);
    frame.send(if asks { Command::Confirm("confirm-replace", Box::new(command)) } else { command });
}

/// Windows puts quotes round a copied path, and sometimes an unseen mark before it.
fn typed_path(text: &str) -> PathBuf {
    text.trim_matches(|c: char| {
        c.is_whitespace() || crate::files::is_invisible(c) || crate::files::narrow(c) == '"'
    })
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;
    use std::sync::mpsc::channel;
    use std::time::{Duration, Instant};

    #[test]
    fn a_second_request_leaves_the_first_dialog_to_do_what_it_was_opened_for() {
        let (ctx, (answer, answered)) = (Context::default(), channel());
        let first =
            FilePicker::asking(&ctx, FilePurpose::Save, String::new(), None, move || answered.recv().ok());
        let mut second =
            FilePicker::asking(&ctx, FilePurpose::Open, String::new(), Some(first), || Some("second".into()));
        answer.send(PathBuf::from("chosen")).unwrap();
        let (commands, start) = (RefCell::new(Vec::new()), Instant::now());
        while commands.borrow().is_empty() && start.elapsed() < Duration::from_secs(120) {
            second.poll(ThisFrame {
                language: Language::English,
                reduced_motion: false,
                now: 0.0,
                is_locked: false,
                is_covered: false,
                phones: &Default::default(),
                commands: &commands,
            });
        }
        let saves = |command: &Command| matches!(command, Command::UseFile(FilePurpose::Save, path) if path.ends_with("chosen.fxq"));
        assert!(commands.borrow().iter().any(saves));
    }
}
