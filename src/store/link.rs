//! The connection that a transaction runs on.

use std::ops::{Deref, DerefMut};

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

impl Link {
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Own(_))
    }

    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Reading(_) => Ok(()),
            Self::Own(transaction) => Ok(transaction.commit().await?),
            Self::Batched(loan) => loan.commit().await,
        }
    }
}

impl Deref for Link {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Self::Reading(connection) => connection,
            Self::Own(transaction) => transaction,
            Self::Batched(loan) => {
                &loan.lent.as_ref().expect("a loan ends only when it is dropped").0
            }
        }
    }
}

impl DerefMut for Link {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Self::Reading(connection) => connection,
            Self::Own(transaction) => transaction,
            Self::Batched(loan) => {
                &mut loan.lent.as_mut().expect("a loan ends only when it is dropped").0
            }
        }
    }
}
