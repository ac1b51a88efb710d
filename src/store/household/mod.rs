//! The household as one SQLite file. Every change is a transaction, so several programs can share it.

mod cards;
mod collections;
mod import;
mod join;
mod old_files;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use read::Reader;
pub(crate) use write::Writer;

use super::Folder;
use crate::error::{Error, Result, error};
use crate::files;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use std::path::PathBuf;
use std::time::Duration;

/// The file's `user_version` is how many of these it has had.
const MIGRATIONS: [&str; 4] =
    [include_str!("1.sql"), include_str!("2.sql"), include_str!("3.sql"), include_str!("4.sql")];
/// How long to wait while another program is writing.
const PATIENCE: Duration = Duration::from_secs(3);

type Sql<T> = rusqlite::Result<T>;

pub(crate) struct HouseholdFile {
    connection: Connection,
    path: Option<PathBuf>,
}

impl HouseholdFile {
    /// It lasts as long as the program does.
    pub fn in_memory() -> Self {
        let mut connection = Connection::open_in_memory().expect("SQLite can open an empty database");
        migrations().to_latest(&mut connection).expect("the tables can be made");
        Self { connection, path: None }
    }

    /// A file that is damaged or newer is refused before anything is written to it.
    pub fn open(folder: &Folder) -> Result<Self> {
        let path = folder.path("household.sqlite");
        files::make_folder_of(&path)?;
        // SQLite would take a path that begins with `file:` for an address.
        let whole = std::path::absolute(&path).map_err(|cause| Error::io(&cause))?;
        let connection = Connection::open(whole).map_err(|cause| explain(&cause).in_file(&path))?;
        let mut file = Self { connection, path: Some(path) };
        file.prepare().map_err(|error| file.placed(error))?;
        file.read(|reader| reader.household())?;
        Ok(file)
    }

    fn prepare(&mut self) -> Result<()> {
        let (connection, failed) = (&mut self.connection, |cause: rusqlite::Error| explain(&cause));
        connection.busy_timeout(PATIENCE).map_err(failed)?;
        // A photo that is removed must not linger in the file.
        connection.pragma_update(None, "secure_delete", true).map_err(failed)?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        let version: i64 =
            connection.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(failed)?;
        if version > MIGRATIONS.len() as i64 {
            return Err(error!(Newer, "error-newer", found = version, newest = MIGRATIONS.len()));
        }
        let verdict: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(failed)?;
        if verdict != "ok" {
            return Err(damaged());
        }
        // When two programs start together, the slower finds at its second try that the work is done.
        let migrated = migrations().to_latest(connection).or_else(|_| migrations().to_latest(connection));
        migrated.map_err(|cause| {
            if let rusqlite_migration::Error::RusqliteError { err, .. } = cause {
                explain(&err)
            } else {
                damaged()
            }
        })
    }

    /// All that `read` sees is from one moment.
    pub fn read<T>(&mut self, read: impl FnOnce(&Reader<'_>) -> Sql<T>) -> Result<T> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Deferred);
        let outcome = transaction.and_then(|transaction| read(&Reader(&transaction)));
        outcome.map_err(|cause| self.placed(explain(&cause)))
    }

    /// All of it is written, or none.
    pub fn write<T>(&mut self, write: impl FnOnce(&Writer<'_>) -> Sql<T>) -> Result<T> {
        let outcome = self.connection.transaction().and_then(|transaction| {
            let outcome = write(&Writer(&transaction))?;
            transaction.commit().map(|()| outcome)
        });
        outcome.map_err(|cause| self.placed(explain(&cause)))
    }

    fn placed(&self, error: Error) -> Error {
        self.path.iter().fold(error, |error, path| error.in_file(path))
    }
}

fn migrations() -> Migrations<'static> {
    Migrations::new(MIGRATIONS.map(M::up).into())
}

fn damaged() -> Error {
    error!(Malformed, "error-household-damaged")
}

fn explain(cause: &rusqlite::Error) -> Error {
    match cause.sqlite_error_code() {
        // Without a code, a value was not what its column should hold.
        None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(),
        Some(ErrorCode::DiskFull) => error!(DiskFull, "error-disk-full"),
        Some(ErrorCode::DatabaseBusy) => error!(InUse, "error-held-open"),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => error!(Denied, "error-denied"),
        Some(_) => error!(System, "error-system", cause = cause),
    }
}
