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

const STARTER_FILES: [(&str, &str); 3] = [
    ("birthday", include_str!("starters/birthday.toml")),
    ("times-tables", include_str!("starters/times-tables.toml")),
    ("ladders", include_str!("starters/ladders.toml")),
];

const TOUR_FILES: [(&str, &str); 8] = [
    ("tour-1", include_str!("tour/tour-1.toml")),
    ("tour-2", include_str!("tour/tour-2.toml")),
    ("tour-3", include_str!("tour/tour-3.toml")),
    ("tour-4", include_str!("tour/tour-4.toml")),
    ("tour-5", include_str!("tour/tour-5.toml")),
    ("tour-6", include_str!("tour/tour-6.toml")),
    ("tour-7", include_str!("tour/tour-7.toml")),
    ("tour-8", include_str!("tour/tour-8.toml")),
];

fn parsed((name, file): (&'static str, &str)) -> (&'static str, Board) {
    (name, Board::parse(file).expect("the tests play every board that comes with the program"))
}

/// Each board with its name in commands. The default game is first.
pub(crate) fn builtins() -> &'static [(&'static str, Board)] {
    static BOARDS: LazyLock<[(&str, Board); 6]> = LazyLock::new(|| FILES.map(parsed));
    &*BOARDS
}

/// The workshop's boards, to be played as they are or made one's own.
pub(crate) fn starters() -> &'static [(&'static str, Board)] {
    static BOARDS: LazyLock<[(&str, Board); 3]> = LazyLock::new(|| STARTER_FILES.map(parsed));
    &*BOARDS
}

/// The tour's stops, in order.
pub(crate) fn tour() -> &'static [(&'static str, Board)] {
    static BOARDS: LazyLock<[(&str, Board); 8]> = LazyLock::new(|| TOUR_FILES.map(parsed));
    &*BOARDS
}

pub(crate) fn builtin(name: &str) -> Option<&'static Board> {
    let name = tidy(name);
    builtins().iter().find(|(own, _)| *own == name).map(|(_, board)| board)
}
