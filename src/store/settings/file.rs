//! The settings on disk. People edit them, so a slip costs only the setting that it is in.

use super::old_setup::set_up;
use super::{FORMAT, Preferences, Settings, usable_size};
use crate::error::{Error, ErrorKind, Result, error};
use crate::files::{self, Document, Field, tidy};
use crate::store::{Folder, Unwritten};
use crate::text::Language;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use toml::Table;

/// With more unreadable lines than this, the file is not settings at all.
const MOST_BAD_LINES: usize = 20;
const KEYS: &str =
    "language, window, speed, reduced-motion, auto-roll, volume, muted, show-odds, guest-name, setup";

/// A file that people edit.
pub(in crate::store) trait Editable: Default {
    const FORMAT: u32;

    /// A slip inside a table goes to `slips`, so that the rest of the table is kept.
    fn set(&mut self, key: &str, field: Field<'_>, slips: &mut Vec<Error>) -> Result<()>;
}

/// One that the window writes too.
pub(super) trait Stored: Editable + Clone + PartialEq + Serialize {
    const HEADING: &str;

    fn path(folder: &Folder) -> PathBuf;
}

pub(crate) struct SettingsFile {
    folder: Folder,
    /// The window's settings when it last read or wrote the files.
    known: Arc<Mutex<Settings>>,
}

/// What a file holds now.
struct Found<T> {
    settings: T,
    /// What is wrong with it. The last says where the file has been put, if anywhere.
    errors: Vec<Error>,
}

/// Notepad's Save as leaves a second file. The newer is the one that is meant.
pub(in crate::store) fn latest_copy(path: &Path) -> PathBuf {
    let copies = [path.with_added_extension("txt"), path.to_owned()].into_iter();
    copies.max_by_key(|path| path.metadata().and_then(|file| file.modified()).ok()).unwrap_or_default()
}

impl<T: Stored> Found<T> {
    fn in_folder(folder: &Folder) -> Self {
        let name = T::path(folder).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let path = latest_copy(&T::path(folder));
        match Folder::load(&path, |text| parse(text).map(|parsed| (parsed, text.to_owned()))) {
            Ok(None) => Self { settings: T::default(), errors: Vec::new() },
            Ok(Some(((settings, mut slips), text))) => {
                if let Some(last) = slips.last_mut() {
                    // The next save would drop what was not understood.
                    last.0.copied_to = folder.keep_replaced(&name, text.as_bytes()).ok();
                }
                Self { settings, errors: slips.into_iter().map(|slip| slip.in_file(&path)).collect() }
            }
            Err(error) => Self { settings: T::default(), errors: vec![error] },
        }
    }

    /// Why it must not be written over just now.
    fn hindrance(&self) -> Option<&Error> {
        self.errors.last().filter(|error| error.0.copied_to.is_none() && error.0.set_aside.is_none())
    }
}

impl SettingsFile {
    /// Whatever can be read, and all that is wrong.
    pub fn open(folder: &Folder) -> (Self, Settings, Vec<Error>) {
        let (found, preferences) =
            (Found::<Settings>::in_folder(folder), Found::<Preferences>::in_folder(folder));
        let settings = Settings { preferences: preferences.settings, ..found.settings };
        let file = Self { folder: folder.clone(), known: Arc::new(Mutex::new(settings.clone())) };
        (file, settings, [found.errors, preferences.errors].concat())
    }

    pub fn keep(&self, settings: &Settings) {
        let (known, settings) = (self.known.clone(), settings.clone());
        self.folder.keep(Unwritten::Settings, self.folder.settings(), move |folder| {
            let known = &mut *known.lock().unwrap_or_else(PoisonError::into_inner);
            let preferences = if settings.preferences == known.preferences {
                Ok(())
            } else {
                save(folder, &known.preferences, &settings.preferences)
                    .map(|()| known.preferences = settings.preferences.clone())
            };
            save(folder, known, &settings)?;
            *known = Settings { preferences: known.preferences.clone(), ..settings.clone() };
            preferences
        });
    }
}

/// Writes what this window has changed. What an editor or another window has changed meanwhile stays.
fn save<T: Stored>(folder: &Folder, known: &T, settings: &T) -> Result<()> {
    let found = Found::<T>::in_folder(folder);
    if let Some(error) = found.hindrance() {
        // A later release's file will never be ours to write, as the player was told at the start.
        return if error.kind() == ErrorKind::Newer { Ok(()) } else { Err(error.clone()) };
    }
    let table = |settings: &T| {
        Table::try_from(settings).map_err(|cause| error!(System, "error-system", cause = cause))
    };
    let has_own_file = latest_copy(&T::path(folder)).exists();
    let mut merged = table(if has_own_file { &found.settings } else { settings })?;
    apply_changes(&mut merged, &table(known)?, &table(settings)?);
    files::write_own(&T::path(folder), format!("# {}\n{merged}", T::HEADING))
}

fn apply_changes(file: &mut Table, before: &Table, after: &Table) {
    for key in before.keys().chain(after.keys()).filter(|&key| before.get(key) != after.get(key)) {
        match after.get(key) {
            Some(value) => file.insert(key.clone(), value.clone()),
            None => file.remove(key),
        };
    }
}

/// The settings, and each slip that was passed over.
pub(in crate::store) fn parse<T: Editable>(text: &str) -> Result<(T, Vec<Error>)> {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut slips = Vec::new();
    loop {
        let text = lines.join("\n");
        let error = match Document::new(&text, T::FORMAT)
            .and_then(|it| it.read_any(|entries| read(entries, &mut slips)))
        {
            Ok(settings) => return Ok((settings, slips)),
            Err(error) => error,
        };
        let line = error.0.line.and_then(|line| lines.get_mut(line - 1)).filter(|line| !line.is_empty());
        match line.filter(|_| error.kind() == ErrorKind::Malformed && slips.len() < MOST_BAD_LINES) {
            Some(line) => *line = "",
            None if error.kind() != ErrorKind::Malformed => return Err(error),
            None => return Err(slips.into_iter().next().unwrap_or(error)),
        }
        slips.push(error);
    }
}

fn read<T: Editable>(entries: Vec<(&str, Field<'_>)>, slips: &mut Vec<Error>) -> T {
    let mut settings = T::default();
    for (key, field) in entries {
        let outcome = settings.set(&tidy(key), field, slips);
        slips.extend(field.locate(outcome).err());
    }
    settings
}

impl Stored for Settings {
    const HEADING: &str = "飞行棋设置 Flying Chess settings";

    fn path(folder: &Folder) -> PathBuf {
        folder.settings()
    }
}

impl Editable for Settings {
    const FORMAT: u32 = FORMAT;

    fn set(&mut self, key: &str, field: Field<'_>, slips: &mut Vec<Error>) -> Result<()> {
        match key {
            "format" => {}
            "language" => self.language = Some(Language::read(&field.text()?)?),
            "window" => self.window = window_size(field)?,
            "speed" => self.speed = field.parse()?,
            "reduced-motion" => self.reduced_motion = field.switch()?,
            "auto-roll" => self.auto_roll = field.switch()?,
            "volume" => {
                let text = files::plain(&field.text()?).replace('%', "");
                // Earlier versions took anything up to 255 as full volume.
                let is_loud = files::whole_number::<u8>(&text).is_some_and(|volume| volume > 100);
                self.volume = if is_loud { 100 } else { files::number_in(key, &text, 0..=100)? as u8 };
            }
            "muted" => self.muted = field.switch()?,
            "show-odds" => self.show_odds = field.switch()?,
            "guest-name" => self.guest_name = field.prose()?,
            "setup" => {
                for (key, field) in field.entries()? {
                    let outcome = set_up(self.setup.get_or_insert_default(), &tidy(key), field, slips);
                    slips.extend(field.locate(outcome).err());
                }
            }
            _ => return Err(error!(Malformed, "error-unknown-key", key = field.key, expected = KEYS)),
        }
        Ok(())
    }
}

fn window_size(field: Field<'_>) -> Result<[f32; 2]> {
    let sizes = field.items().into_iter().map(Field::text).collect::<Result<Vec<_>>>()?.join(" ");
    let sizes = files::plain(&sizes).replace(['x', 'X', '×', '*'], " ");
    match files::words(&sizes).map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(width), Ok(height)] => Ok(usable_size([width, height]).into()),
        _ => Err(error!(Malformed, "error-bad-value", flag = "window", found = sizes)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../../tests/data/v1/settings.toml");

    fn parse(text: &str) -> Result<(Settings, Vec<Error>)> {
        super::parse(text)
    }

    #[test]
    fn preferences_have_a_file_of_their_own_once_one_is_changed() {
        let root = tempfile::tempdir().unwrap();
        let (folder, path) =
            (Folder::new(Some(root.path().to_owned())), root.path().join("preferences.toml"));
        let (file, mut settings, _) = SettingsFile::open(&folder);
        file.keep(&settings);
        let usual = std::fs::read(folder.settings()).unwrap();
        assert!(!path.exists());
        (settings.preferences.large_print, settings.preferences.show_rules) = (true, false);
        file.keep(&settings);
        assert_eq!(std::fs::read(folder.settings()).unwrap(), usual);
        assert_eq!(
            std::fs::read_to_string(path).unwrap(),
            include_str!("../../../tests/data/v1/preferences.toml")
        );
        assert_eq!(SettingsFile::open(&folder).1, settings);
    }

    #[test]
    fn settings_read_the_same_as_people_type_them() {
        let clean = parse(SAMPLE).unwrap();
        assert_eq!((clean.0.volume, clean.0.setup.as_ref().unwrap().rules.len(), clean.1.len()), (40, 8, 0));
        assert_eq!(parse(&toml::to_string(&clean.0).unwrap()).unwrap(), clean);
        for (usual, typed) in [
            ("pieces = \"2\"", "pieces = 2"),
            ("volume = 40", "Volume = \"40\""),
            ("volume = 40", "volume：４０％"),
            ("auto-roll = false", "auto_roll = 否"),
            ("reduced-motion = true", "Reduced Motion = True"),
            ("\"zh\"", "\"zh-CN\""),
            ("\"zh\"", "中文"),
            ("[1100.0, 600.0]", "1100x600"),
            ("[1100.0, 600.0]", "[1100，600"),
            ("[setup]", "【Setup】"),
            ("[\"小梅\", \"\", \"Bo\", \"\"]", "小梅，，Bo"),
            ("[\"小梅\", \"\", \"Bo\", \"\"]", "[小梅, “”, Bo]"),
            ("\"小明\"", "“小明”"),
        ] {
            assert_eq!(parse(&SAMPLE.replace(usual, typed)).unwrap(), clean, "{typed}");
        }
    }

    #[test]
    fn one_slip_costs_one_setting() {
        let clean = parse(SAMPLE).unwrap().0;
        for typed in [
            "volume = loud",
            "volum = 40",
            "volume 40",
            "volume = \"40",
            "volume =",
            "volume = [4, 0]",
            "volume = { w = 4",
        ] {
            let (settings, slips) = parse(&SAMPLE.replace("volume = 40", typed)).unwrap();
            assert_eq!(settings, Settings { volume: Settings::default().volume, ..clean.clone() }, "{typed}");
            assert_eq!(slips.iter().map(|slip| slip.0.line).collect::<Vec<_>>(), [Some(8)], "{typed}");
        }
        let (settings, _) = parse(&SAMPLE.replace("\"exact\"", "\"exakt\"")).unwrap();
        assert_eq!(settings.setup.unwrap().rules.len(), 7);
    }

    #[test]
    fn a_board_in_the_settings_comes_through_a_slip_elsewhere_unchanged() {
        let mut settings = Settings::default();
        settings.setup.get_or_insert_default().board = Some(crate::rules::builtins()[0].1.to_file());
        let text = toml::to_string(&settings).unwrap().replace("muted = false", "muted ＝ 否");
        assert_eq!(parse(&text).unwrap(), (settings, Vec::new()));
    }

    #[test]
    fn a_board_of_a_later_format_does_not_make_the_settings_one() {
        let mut settings = Settings::default();
        for (_, board) in crate::rules::starters() {
            settings.setup.get_or_insert_default().board = Some(board.to_file());
            let (read, slips) = parse(&Table::try_from(&settings).unwrap().to_string()).unwrap();
            assert_eq!((&read, slips, &read.setup.as_ref().unwrap().board()), (&settings, Vec::new(), board));
        }
    }

    #[test]
    fn what_is_edited_while_the_window_is_open_survives_its_next_save() {
        for name in ["settings.toml", "settings.toml.txt"] {
            let root = tempfile::tempdir().unwrap();
            let folder = Folder::new(Some(root.path().to_owned()));
            std::fs::write(folder.settings(), SAMPLE).unwrap();
            std::fs::File::options()
                .write(true)
                .open(folder.settings())
                .unwrap()
                .set_modified(std::time::UNIX_EPOCH)
                .unwrap();
            let (file, settings, _) = SettingsFile::open(&folder);
            std::fs::write(root.path().join(name), SAMPLE.replace("volume = 40", "volume = 77")).unwrap();
            file.keep(&Settings { muted: false, ..settings.clone() });
            assert_eq!(
                SettingsFile::open(&folder).1,
                Settings { muted: false, volume: 77, ..settings },
                "{name}"
            );
        }
    }

    #[test]
    fn what_was_not_understood_is_never_lost_and_a_newer_file_is_never_touched() {
        for (text, is_rewritten) in
            [(SAMPLE.replace("volume", "volum"), true), (SAMPLE.replace("format = 1", "format = 2"), false)]
        {
            let root = tempfile::tempdir().unwrap();
            let folder = Folder::new(Some(root.path().to_owned()));
            std::fs::write(folder.settings(), &text).unwrap();
            let (file, settings, error) = SettingsFile::open(&folder);
            file.keep(&settings);
            let error = &error[0];
            let kept = if is_rewritten { error.0.copied_to.clone().unwrap() } else { folder.settings() };
            assert_eq!(
                (std::fs::read_to_string(kept).unwrap(), error.kind() == ErrorKind::Newer),
                (text, !is_rewritten)
            );
        }
    }
}
