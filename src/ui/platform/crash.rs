//! What the player sees when the window cannot open, or the program fails: never a silent exit.

use super::renderer;
use crate::awake;
use crate::error::{Error, error};
use crate::store::Folder;
use crate::text::{Language, say};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

static HAS_GRAPHICS: AtomicBool = AtomicBool::new(false);
/// The log of a panic that the player has not been told about.
static UNTOLD: Mutex<Option<PathBuf>> = Mutex::new(None);

pub(in crate::ui) fn note_graphics_work() {
    HAS_GRAPHICS.store(true, Ordering::Relaxed);
}

/// A panic on another thread, which leaves the window standing.
pub(in crate::ui) fn background_failure() -> Option<Error> {
    let log = UNTOLD.lock().unwrap_or_else(PoisonError::into_inner).take()?;
    Some(error!(Crashed, "error-crashed", path = log.display()))
}

pub(in crate::ui) fn guard(
    folder: &Folder,
    language: Language,
    set_aside: &str,
    run: impl FnOnce() -> eframe::Result,
) -> ExitCode {
    let Some(failure) = failure_of(folder, run) else { return ExitCode::SUCCESS };
    if may_try_another_renderer() && renderer::start_another(set_aside).is_ok() {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(std::io::stderr(), "{}", failure.message(language));
    alert(language, &|language| failure.message(language));
    ExitCode::FAILURE
}

/// Then a failure is no crash, and leaves no log.
fn may_try_another_renderer() -> bool {
    renderer::has_another() && !HAS_GRAPHICS.load(Ordering::Relaxed)
}

fn failure_of(folder: &Folder, run: impl FnOnce() -> eframe::Result) -> Option<Error> {
    let (log, for_hook) = (folder.crash_log(), folder.clone());
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if may_try_another_renderer() || std::thread::current().name() == Some(awake::THREAD) {
            return;
        }
        for_hook.note_crash(&format!("{panic}\n{}", std::backtrace::Backtrace::force_capture()));
        *UNTOLD.lock().unwrap_or_else(PoisonError::into_inner) = Some(for_hook.crash_log());
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    panic::set_hook(usual);
    match outcome {
        Ok(Ok(())) => return None,
        Ok(Err(cause)) if !may_try_another_renderer() => folder.note_crash(&cause.to_string()),
        Ok(Err(_)) | Err(_) => {}
    }
    // Graphics drivers fail by panicking as often as by returning an error.
    let has_graphics = HAS_GRAPHICS.load(Ordering::Relaxed);
    Some(if has_graphics {
        error!(Crashed, "error-crashed", path = log.display())
    } else {
        let needed = if cfg!(windows) { "OpenGL 2.0 / DirectX 12" } else { "OpenGL 2.0" };
        error!(System, "error-no-graphics", needed = needed, path = log.display())
    })
}

/// For help and for mistakes on the command line. On Windows there is no console to print them to.
pub(in crate::ui) fn tell(language: Language, text: &str, code: ExitCode) -> ExitCode {
    let text = text.trim_end();
    let _ = if code == ExitCode::SUCCESS {
        writeln!(std::io::stdout(), "{text}")
    } else {
        writeln!(std::io::stderr(), "{text}")
    };
    if cfg!(windows) {
        alert(language, &|_| text.to_owned());
    }
    code
}

#[cfg(not(target_os = "linux"))]
fn alert(language: Language, text: &dyn Fn(Language) -> String) {
    rfd::MessageDialog::new().set_title(say!(language, "title")).set_description(text(language)).show();
}

/// Linux has no message box of its own, so this tries the programs that desktops have for one.
#[cfg(target_os = "linux")]
fn alert(language: Language, text: &dyn Fn(Language) -> String) {
    use std::process::{Command, Stdio};
    let (title, own, english) =
        (say!(language, "title"), text(language), text(Language::English).replace("; ", ";\n"));
    let attempts: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--width=480", "--title", &title, "--text", &own]),
        ("kdialog", &["--title", &title, "--error", &own]),
        // Its fonts have no Chinese.
        ("xmessage", &["-center", &english]),
        ("notify-send", &[&title, &own]),
    ];
    for (program, arguments) in attempts {
        // GTK 4 draws with OpenGL too, unless told otherwise.
        if Command::new(program)
            .args(arguments)
            .env("GSK_RENDERER", "cairo")
            .stderr(Stdio::null())
            .status()
            .is_ok()
        {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_leaves_a_log_and_a_message_that_names_it() {
        let root = tempfile::tempdir().unwrap();
        let (folder, log) = (Folder::new(Some(root.path().join("new"))), root.path().join("new/crash.log"));
        assert_eq!(failure_of(&folder, || Ok(())), None);
        assert_eq!(failure_of(&folder, || panic!("no driver")).unwrap().key(), "error-no-graphics");
        note_graphics_work();
        let message = failure_of(&folder, || panic!("mid-game")).unwrap().to_string();
        assert!(message.contains("crash.log") && message.contains("next"), "{message}");
        let written = std::fs::read_to_string(&log).unwrap();
        assert!(written.contains("no driver") && written.contains("mid-game"));
    }
}
