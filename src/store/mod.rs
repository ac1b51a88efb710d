//! The program's own files. See `docs/files.md`.

mod autosave;
mod folder;
mod learned;
mod records;

pub(crate) use autosave::Autosave;
pub(crate) use folder::Folder;
pub(crate) use learned::LearnedFolder;
pub(crate) use records::Records;
