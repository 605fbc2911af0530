//! How the store fails, and which failures are temporary.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(Arc<sqlx::Error>),

    #[error("something in the database is damaged, or is from a newer version: {0}")]
    Unreadable(String),
    #[error("the database is taking too long to answer")]
    Stalled,
    #[error("{} (DATABASE_URL) has been deleted, moved or replaced, so nothing is being stored; stop the bot and restore the .rescued copy beside it", .0.display())]
    FileGone(PathBuf),
}

pub type Result<T> = std::result::Result<T, Error>;

pub fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable(cause.to_string())
}

pub async fn within<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(limit, work).await.unwrap_or(Err(Error::Stalled))
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

impl Error {
    /// The database is down, full or stuck, so that no player's move could be stored.
    pub fn is_outage(&self) -> bool {
        use sqlx::Error::{Io, PoolTimedOut, Protocol, Tls};
        match (self, self.code()) {
            (Self::Stalled | Self::FileGone(_), _) => true,
            // PostgreSQL's classes for connections, transaction state, resources, operators and the
            // system.
            (_, Some(state)) if state.len() == 5 => {
                ["08", "25", "53", "55", "57", "58"].iter().any(|class| state.starts_with(class))
            }
            // SQLite's busy, read-only, I/O, full and cannot-open, in the low byte.
            (_, Some(code)) => {
                code.parse::<u32>().is_ok_and(|code| [5, 8, 10, 13, 14].contains(&(code & 0xff)))
            }
            (Self::Database(error), None) => {
                matches!(**error, Io(_) | Tls(_) | Protocol(_) | PoolTimedOut)
            }
            (Self::Unreadable(_), None) => false,
        }
    }

    /// The server ended this transaction to break a deadlock.
    pub fn is_deadlock(&self) -> bool {
        self.code().is_some_and(|state| state == "40P01")
    }

    fn code(&self) -> Option<String> {
        match self {
            Self::Database(error) => Some(error.as_database_error()?.code()?.into_owned()),

            Self::Unreadable(_) | Self::Stalled | Self::FileGone(_) => None,
        }
    }
}
