//! The connection that a transaction runs on.

use std::io;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Either, Execute, Executor, SqlStr, Transaction};

use super::writer::WriteTurn;
use crate::store::{Error, Result};

/// Twice as long as PostgreSQL lets a statement wait for a lock.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

#[derive(Debug)]
pub enum Connection {
    Reader(PoolConnection<Any>),
    PostgresTransaction(Transaction<'static, Any>),
    SqliteWriter(WriteTurn),
}

/// One connection to a server can go silent while the others go on, and would be waited
/// on for ever.
pub async fn with_time_limit<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silent = |_| io::Error::new(io::ErrorKind::TimedOut, Error::Stalled.to_string());
    tokio::time::timeout(LONGEST_SILENCE, work).await.map_err(silent)?
}

impl Connection {
    /// Whether other transactions may be writing while this one does.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::PostgresTransaction(_))
    }

    /// For a search that may be silent for long.
    pub fn without_time_limit(&mut self) -> &mut AnyConnection {
        match self {
            Self::Reader(connection) => connection,
            Self::PostgresTransaction(transaction) => transaction,
            Self::SqliteWriter(turn) => &mut turn.connection,
        }
    }

    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Reader(_) => Ok(()),
            Self::PostgresTransaction(transaction) => {
                Ok(with_time_limit(transaction.commit()).await?)
            }
            Self::SqliteWriter(turn) => turn.commit().await,
        }
    }

    fn is_remote(&mut self) -> bool {
        self.without_time_limit().backend_name() == "PostgreSQL"
    }
}

/// The same as sqlx's own connection, but with a time limit on a server.
impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let (is_remote, steps) = (self.is_remote(), self.without_time_limit().fetch_many(query));
        if !is_remote {
            return steps;
        }
        let next = |mut steps: BoxStream<'e, _>| async move {
            Ok(with_time_limit(steps.try_next()).await?.map(|step| (step, steps)))
        };
        stream::try_unfold(steps, next).boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Any>,
    {
        let (is_remote, row) = (self.is_remote(), self.without_time_limit().fetch_optional(query));
        if is_remote { with_time_limit(row).boxed() } else { row }
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.without_time_limit().prepare_with(sql, parameters)
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<sqlx::Describe<Any>>>
    where
        'c: 'e,
    {
        self.without_time_limit().describe(sql)
    }
}
