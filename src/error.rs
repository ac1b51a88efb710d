//! Errors are data: a kind for code to match, and a message key with its arguments.
//! `text` words them in the player's language.

use std::io;
use std::path::{Path, PathBuf};

/// Why something was refused. It displays in English; [`Error::message`] gives either language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Details>);

/// What sort of failure an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or folder is not there.
    NotFound,
    /// A file or folder is read-only, or belongs to someone else.
    Denied,
    /// The disk has no room.
    DiskFull,
    /// Another running program holds the file or the port.
    InUse,
    /// Whatever was reading the output has gone.
    ClosedPipe,
    /// Any other failure of the system.
    System,
    /// A file or a game is past one of the stated limits.
    OverLimit,
    /// A file or a peer comes from another version of the program.
    Newer,
    /// A file or a typed word cannot be understood.
    Malformed,
    /// A board, its house rules and its players do not fit together.
    InvalidRules,
    /// A name is empty, too long, unfit to show or taken.
    InvalidName,
    /// A command line is wrong.
    Usage,
    /// The rules do not allow that action here, or it is a roll that the player may not pick.
    IllegalAction,
    /// The game has been won.
    GameOver,
    /// Someone else is up.
    OutOfTurn,
    /// There is nothing to undo, redo or advise on, or this game does not offer that.
    NotAvailable,
    /// The other computer cannot be reached.
    NoAnswer,
    /// The other computer answered, and would not let this one in.
    Refused,
    /// The network game is full, or this seat has been given away.
    NoSeat,
    /// This computer has no ticket for that network game.
    NoTicket,
    /// Two computers disagree about the game.
    Disagreement,
    /// The host's saved game is older than what a guest has already seen.
    HostBehind,
    /// A roll does not match what was committed to.
    FalseProof,
    /// The program itself has failed.
    Crashed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub kind: ErrorKind,
    pub key: &'static str,
    pub args: Vec<(&'static str, String)>,
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    /// The number of the action that was refused, from 1.
    pub action: Option<usize>,
    /// Where a damaged file has been moved to.
    pub set_aside: Option<PathBuf>,
    /// Where a file that was read only in part has been copied to.
    pub copied_to: Option<PathBuf>,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// `error!(Kind, "message-key", name = value)`.
macro_rules! error {
    ($kind:ident, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Error::new(
            $crate::error::ErrorKind::$kind,
            $key,
            vec![$((stringify!($name), $value.to_string())),*],
        )
    };
}
pub(crate) use error;

impl Error {
    pub(crate) fn new(kind: ErrorKind, key: &'static str, args: Vec<(&'static str, String)>) -> Self {
        Self(Box::new(Details {
            kind,
            key,
            args,
            file: None,
            line: None,
            action: None,
            set_aside: None,
            copied_to: None,
        }))
    }

    /// What sort of failure it is. The wording may change between versions; this does not.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn key(&self) -> &'static str {
        self.0.key
    }

    /// Whether it lies in what a file holds, rather than in the file's version or in getting at it.
    pub(crate) fn is_damage(&self) -> bool {
        use ErrorKind::*;
        match self.kind() {
            OverLimit | Malformed | InvalidRules | InvalidName | IllegalAction | GameOver => true,
            OutOfTurn | NotAvailable | FalseProof | Disagreement => true,
            NotFound | Denied | DiskFull | InUse | ClosedPipe | System | Newer | Usage | Crashed => false,
            NoAnswer | Refused | NoSeat | NoTicket | HostBehind => false,
        }
    }

    /// Keeps a line that is already known, since the innermost place is the most exact.
    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.file.get_or_insert_with(|| path.to_owned());
        self
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "the system has many kinds, and adds more")]
    pub(crate) fn io(cause: &io::Error) -> Self {
        use io::ErrorKind as Kind;
        // Windows' sharing and lock violations.
        if cfg!(windows) && matches!(cause.raw_os_error(), Some(32 | 33)) {
            return error!(InUse, "error-held-open");
        }
        match cause.kind() {
            Kind::NotFound => error!(NotFound, "error-not-found"),
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => error!(Denied, "error-denied"),
            Kind::StorageFull | Kind::QuotaExceeded | Kind::FileTooLarge => {
                error!(DiskFull, "error-disk-full")
            }
            Kind::IsADirectory => error!(System, "error-is-folder"),
            Kind::NotADirectory | Kind::AlreadyExists => error!(System, "error-not-folder"),
            Kind::BrokenPipe => error!(ClosedPipe, "error-closed-pipe"),
            _ => error!(System, "error-system", cause = cause),
        }
    }
}

impl std::error::Error for Error {}
