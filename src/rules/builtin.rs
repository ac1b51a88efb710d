//! The boards that come with the program.

use super::Board;
use crate::files::tidy;
use std::sync::LazyLock;

pub(crate) const DEFAULT_GAME: &str = "free";

const FILES: [(&str, &str); 6] = [
    ("free", include_str!("boards/free.toml")),
    ("lucky", include_str!("boards/lucky.toml")),
    ("sprint", include_str!("boards/sprint.toml")),
    ("ring", include_str!("boards/ring.toml")),
    ("classic", include_str!("boards/classic.toml")),
    ("party", include_str!("boards/party.toml")),
];

/// Each board with its name in commands. The default game is first.
pub(crate) fn builtins() -> &'static [(&'static str, Board)] {
    static BOARDS: LazyLock<[(&str, Board); 6]> = LazyLock::new(|| {
        FILES.map(|(name, file)| (name, Board::parse(file).expect("the tests play every built-in board")))
    });
    &*BOARDS
}

pub(crate) fn builtin(name: &str) -> Option<&'static Board> {
    let name = tidy(name);
    builtins().iter().find(|(own, _)| *own == name).map(|(_, board)| board)
}
