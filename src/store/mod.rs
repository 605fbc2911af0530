//! All SQL. It is written for sqlx's `Any` driver, in the subset that SQLite and PostgreSQL share.
//!
//! A transaction that writes must begin with a write: one that begins with a `SELECT` fails under
//! contention on SQLite and loses updates on PostgreSQL. Locks are taken in the order room, table,
//! ratings, club, delivery.

mod buckets;
mod careers;
mod clubs;
mod codes;
mod deliveries;
mod erasure;
mod errands;
mod events;
mod exhibits;
mod flags;
mod followers;
mod ladders;
mod ledger;
mod open;
mod outbox;
mod passes;
mod people;
mod results;
mod rooms;
mod shape;
mod studies;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;

pub use buckets::{Allowance, Bucket};
pub use careers::Scope;
pub use clubs::Ladder;
pub use codes::Purpose;
pub use erasure::Traces;
pub use errands::{Errand, Lane};
pub use followers::Following;
pub use open::Database;
pub use outbox::{Letter, Queued};
pub use passes::{Holder, new_secret};
pub use people::Member;
pub use rooms::{Place, Room};
use sqlx::{Any, AnyPool, Transaction};

use crate::table::TableId;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the database holds something that this version cannot read: {0}")]
    Unreadable(String),
}

pub type Result<T> = std::result::Result<T, Error>;

fn unreadable(cause: impl ToString) -> Error {
    Error::Unreadable(cause.to_string())
}

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
}

/// One transaction, with the tables that it has changed. Dropped without a commit, it changes nothing.
pub struct Tx(Transaction<'static, Any>, Vec<TableId>);

impl Store {
    pub async fn begin(&self) -> Result<Tx> {
        Ok(Tx(self.pool.begin().await?, Vec::new()))
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM heartbeats LIMIT 1").execute(&self.pool).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

impl Tx {
    pub fn changed_tables(&self) -> &[TableId] {
        &self.1
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.0.commit().await?)
    }
}
