//! Making boards, apart from any screen: the editor with its undo, and the library of saved boards.

pub(crate) mod editor;
pub(crate) mod library;
