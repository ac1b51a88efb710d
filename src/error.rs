//! Errors are data: a message key with its arguments. `text` words them in the player's language.

use std::io;
use std::path::{Path, PathBuf};

/// Why something was refused. It displays in English; [`Error::message`] gives either language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub key: &'static str,
    pub args: Vec<(&'static str, String)>,
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    /// The number of the action that was refused, from 1.
    pub action: Option<usize>,
    /// Where a damaged file has been moved to.
    pub set_aside: Option<PathBuf>,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! error {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::error::Error::new($key, vec![$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use error;

impl Error {
    pub(crate) fn new(key: &'static str, args: Vec<(&'static str, String)>) -> Self {
        Self(Box::new(Details { key, args, file: None, line: None, action: None, set_aside: None }))
    }

    pub(crate) fn key(&self) -> &'static str {
        self.0.key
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

    pub(crate) fn io(cause: &io::Error) -> Self {
        use io::ErrorKind as Kind;
        match cause.kind() {
            Kind::NotFound => error!("error-not-found"),
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => error!("error-denied"),
            Kind::StorageFull | Kind::QuotaExceeded | Kind::FileTooLarge => error!("error-disk-full"),
            Kind::IsADirectory => error!("error-is-folder"),
            Kind::NotADirectory | Kind::AlreadyExists => error!("error-not-folder"),
            Kind::BrokenPipe => error!("error-closed-pipe"),
            _ => error!("error-system", cause = cause),
        }
    }
}

impl std::error::Error for Error {}
