//! The connection that a transaction runs on.

use std::time::Duration;

use futures_util::TryFutureExt;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Transaction};

use super::writer::Loan;
use crate::store::{Result, within};

/// Twice as long as PostgreSQL lets a statement wait for a lock.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// One connection to a server can die without a word while the others, and the roll call, go on.
pub async fn in_time<T>(is_remote: bool, work: impl Future<Output = Result<T>>) -> Result<T> {
    if is_remote { within(LONGEST_SILENCE, work).await } else { work.await }
}

pub enum Link {
    Reading(PoolConnection<Any>),
    /// On PostgreSQL.
    Own(Transaction<'static, Any>),
    /// On SQLite.
    Batched(Loan),
}

pub enum Driver<'a> {
    Sqlx(&'a mut AnyConnection),
    Writer(&'a Loan),
}

impl Link {
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub fn is_remote(&self) -> bool {
        match self {
            Self::Reading(connection) => connection.backend_name() == "PostgreSQL",
            Self::Own(_) => true,
            Self::Batched(_) => false,
        }
    }

    pub fn driver(&mut self) -> Driver<'_> {
        match self {
            Self::Reading(connection) => Driver::Sqlx(connection),
            Self::Own(transaction) => Driver::Sqlx(transaction),
            Self::Batched(loan) => Driver::Writer(loan),
        }
    }

    /// For a transaction whose statements from here on may each go through many rows.
    pub fn take_time(&mut self) {
        if let Self::Batched(loan) = self {
            loan.is_slow = true;
        }
    }

    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Reading(_) => Ok(()),
            Self::Own(transaction) => in_time(true, transaction.commit().err_into()).await,
            Self::Batched(loan) => loan.commit().await,
        }
    }
}
