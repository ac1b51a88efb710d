//! Tickets as files, each locked by the program that is using it.

use super::Folder;
use crate::files::{self, Document};
use crate::net::{Terms, TicketPlace, TicketStore};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub(super) struct TicketFolder {
    folder: Folder,
    path: PathBuf,
    owner: String,
}

struct TicketFile {
    folder: Folder,
    path: PathBuf,
    lock: Option<File>,
}

impl TicketFolder {
    /// `saved_to` is the player's own file for the game, if they have one.
    pub fn new(folder: &Folder, saved_to: Option<&Path>) -> Self {
        let owner = saved_to.and_then(|path| std::path::absolute(path).ok()).unwrap_or_default();
        Self {
            folder: folder.clone(),
            path: folder.path("network"),
            owner: owner.to_string_lossy().into_owned(),
        }
    }
}

impl TicketStore for TicketFolder {
    fn owner(&self) -> String {
        self.owner.clone()
    }

    fn list(&self) -> Vec<(String, Terms)> {
        let read = |(path, _): (PathBuf, _)| {
            let terms = Document::new(&files::read(&path).ok()?, Terms::FORMAT).ok()?.deserialize().ok()?;
            Some((path.file_stem()?.to_str()?.to_owned(), terms))
        };
        Folder::list(&self.path, "toml").into_iter().filter_map(read).collect()
    }

    fn claim(&self, name: &str) -> Option<Box<dyn TicketPlace>> {
        let path = self.path.join(format!("{name}.toml"));
        let lock = match files::try_lock(&path.with_extension("lock")) {
            Ok(None) => return None,
            Ok(lock) => lock,
            Err(_) if path.exists() => return None,
            // Nobody else knows a new ticket's name, and the disk may take it later.
            Err(_) => None,
        };
        Some(Box::new(TicketFile { folder: self.folder.clone(), path, lock }))
    }
}

impl TicketPlace for TicketFile {
    fn write(&self, terms: &Terms) {
        self.folder.keep_secret(&self.path, "飞行棋联机凭证 Flying Chess ticket", terms);
    }

    fn remove(self: Box<Self>) {
        self.folder.give_up_on(&self.path);
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
