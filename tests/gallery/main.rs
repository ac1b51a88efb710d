//! Draws every screen and dialog of the real window in both languages. `.ci/gallery` runs it.

mod driver;
mod films;
mod games;
mod kept;
mod scenes;
mod tour;

use films::FILMS;
use scenes::{SCENES, Scene};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use tour::{TOUR, TOUR_FILMS};

const LANGUAGES: [&str; 2] = ["zh", "en"];

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn gallery() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("gallery")
}

fn picture_name(scene: &Scene, language: &str) -> String {
    format!("{}-{language}.png", scene.name)
}

/// A window can be opened once in a process, so each picture gets a process of its own.
fn draw_in_new_process(scene: &Scene, language: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--draw", scene.name, language]).current_dir(folder.path());
    // Nothing of this machine may show in a picture.
    command.env("TMPDIR", folder.path());
    command.env("HOME", "/home/player").env("DBUS_SESSION_BUS_ADDRESS", "unix:path=no-bus");
    command.env("MESA_SHADER_CACHE_DIR", gallery().with_file_name("shaders"));
    command.env_remove("WAYLAND_DISPLAY").status().unwrap().success()
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let ["--draw", name, language] = arguments[..] {
        let scene =
            [SCENES, TOUR, FILMS, TOUR_FILMS].into_iter().flatten().find(|scene| scene.name == name).unwrap();
        driver::draw(scene, language, gallery().join(picture_name(scene, language)));
        return ExitCode::SUCCESS;
    }

    std::fs::create_dir_all(gallery()).unwrap();
    let names: Vec<&str> = arguments.iter().copied().filter(|word| !word.starts_with("--")).collect();
    let is_wanted =
        |scene: &&Scene| names.is_empty() || names.iter().any(|name| scene.name.starts_with(name));
    let (mut passed, mut failed) = (0, 0);
    let (scenes, languages) = if arguments.contains(&"--films") {
        ([FILMS, TOUR_FILMS], &LANGUAGES[..1])
    } else {
        ([SCENES, TOUR], &LANGUAGES[..])
    };
    for scene in scenes.into_iter().flatten().filter(is_wanted) {
        let is_drawn =
            |language: &&&str| scene.kept_in == Some(language) || !arguments.contains(&"--only-kept");
        for &language in languages.iter().filter(is_drawn) {
            let name = picture_name(scene, language);
            let (drawn, kept) = (gallery().join(&name), project().join("tests/data/pictures").join(&name));
            let outcome = if !draw_in_new_process(scene, language) {
                Err("could not be drawn".to_owned())
            } else if scene.kept_in != Some(language) {
                Ok(())
            } else if arguments.contains(&"--keep") {
                kept::keep(&drawn, &kept)
            } else {
                kept::compare(&drawn, &kept)
            };
            match outcome {
                Ok(()) => passed += 1,
                Err(cause) => {
                    failed += 1;
                    println!("{name}: {cause}");
                }
            }
        }
    }
    println!("The pictures are in {}", gallery().display());
    println!("gallery: {passed} passed, {failed} failed");
    if failed == 0 && passed > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
