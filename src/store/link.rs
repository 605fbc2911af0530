//! The connection that a transaction runs on.

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Transaction};

use super::Result;
use super::batch::Loan;

pub(super) enum Link {
    Reading(PoolConnection<Any>),
    /// On PostgreSQL.
    Own(Transaction<'static, Any>),
    /// On SQLite.
    Batched(Loan),
}

pub(super) enum Driver<'a> {
    Sqlx(&'a mut AnyConnection),
    Writer(&'a Loan),
}

impl Link {
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Own(_))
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
            Self::Own(transaction) => Ok(transaction.commit().await?),
            Self::Batched(loan) => loan.commit().await,
        }
    }
}
