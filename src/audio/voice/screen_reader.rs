//! Tells whether a screen reader is running.
//!
//! That the window's accessibility tree is in use proves nothing: input methods and touch keyboards read it too.

use super::system::ReaderCheck;
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate};

/// Only the readers themselves, for their services and helpers run on when they are switched off.
const PROGRAMS: &[&str] = &[
    // Windows: Narrator, NVDA, JAWS and SuperNova.
    "narrator.exe",
    "nvda.exe",
    "nvda_nouiaccess.exe",
    "nvda_uiaccess.exe",
    "jfw.exe",
    "snova.exe",
    // Windows: 争渡 and 保益.
    "zdsrmain.exe",
    "zdsrmain_x64.exe",
    "boypcreader.exe",
    // macOS
    "voiceover",
    // Linux
    "orca",
];

/// A program with one of these in its name says what it is.
const WORDS: &[&str] = &["screenreader", "读屏"];

pub(super) fn checks() -> Vec<ReaderCheck> {
    vec![
        Box::new(is_among_processes),
        #[cfg(target_os = "linux")]
        Box::new(|| pollster::block_on(is_switched_on_in_desktop()).unwrap_or(false)),
    ]
}

fn is_among_processes() -> bool {
    let Ok(mut system) = sysinfo::System::new() else { return false };
    let names_only = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, names_only);
    let mut running = system.processes().values().filter(|process| process.status() != ProcessStatus::Zombie);
    running.any(|process| is_screen_reader(&process.name().to_string_lossy()))
}

fn is_screen_reader(program: &str) -> bool {
    let program = program.to_lowercase();
    PROGRAMS.contains(&program.as_str()) || WORDS.iter().any(|word| program.contains(word))
}

#[cfg(target_os = "linux")]
async fn is_switched_on_in_desktop() -> zbus::Result<bool> {
    let bus = zbus::Connection::session().await?;
    let (service, interface) = (Some("org.a11y.Bus"), Some("org.freedesktop.DBus.Properties"));
    let property = ("org.a11y.Status", "ScreenReaderEnabled");
    let reply = bus.call_method(service, "/org/a11y/bus", interface, "Get", &property).await?;
    let value: zbus::zvariant::OwnedValue = reply.body().deserialize()?;
    Ok(value.try_into()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readers_are_known_by_name_but_not_their_services_or_namesakes() {
        for program in
            ["Narrator.exe", "nvda.exe", "ZDSRMain_x64.exe", "BoyPcReader.exe", "VoiceOver", "orca"]
        {
            assert!(is_screen_reader(program), "{program}");
        }
        for program in ["ZDSRDaemon.exe", "BoyService.exe", "Orca.exe", "orca-slicer", "TabTip.exe", ""] {
            assert!(!is_screen_reader(program), "{program}");
        }
    }
}
