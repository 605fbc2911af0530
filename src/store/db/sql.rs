//! One statement, for whichever connection a transaction has. The names are sqlx's.

use std::borrow::Cow;
use std::convert::identity;

use futures_util::{TryFutureExt, TryStreamExt};
use rusqlite::types::{ToSql, ToSqlOutput};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AssertSqlSafe, FromRow, SqlSafeStr};

use super::connection::{Driver, Link, in_time};
use crate::store::Result;

/// A tuple that both drivers can read.
pub trait Row:
    for<'r> FromRow<'r, AnyRow>
    + for<'r> TryFrom<&'r rusqlite::Row<'r>, Error = rusqlite::Error>
    + Send
    + 'static
{
}

impl<T> Row for T where
    T: for<'r> FromRow<'r, AnyRow>
        + for<'r> TryFrom<&'r rusqlite::Row<'r>, Error = rusqlite::Error>
        + Send
        + 'static
{
}

#[must_use]
pub struct Query<R = (), T = R> {
    statement: Statement,
    unpack: fn(R) -> T,
}

struct Statement {
    /// Only a constant is kept prepared.
    sql: Cow<'static, str>,
    values: Vec<Value>,
}

/// PostgreSQL needs to know the type of a null.
pub enum Value {
    Integer(Option<i64>),
    Real(f64),
    Text(Option<String>),
}

pub fn query(sql: &'static str) -> Query {
    query_as(sql)
}

pub fn query_as<R>(sql: &'static str) -> Query<R> {
    Query::new(sql.into(), identity)
}

pub fn query_scalar<T>(sql: &'static str) -> Query<(T,), T> {
    Query::new(sql.into(), |(value,)| value)
}

/// For a statement that is put together at run time, and holds nothing that a person wrote.
pub fn query_once(AssertSqlSafe(sql): AssertSqlSafe<String>) -> Query {
    Query::new(sql.into(), identity)
}

impl<R, T> Query<R, T> {
    fn new(sql: Cow<'static, str>, unpack: fn(R) -> T) -> Self {
        Self { statement: Statement { sql, values: Vec::new() }, unpack }
    }

    /// The first value is `$1`.
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.statement.values.push(value.into());
        self
    }
}

impl Query {
    /// Gives the number of rows that it changed.
    pub async fn execute(self, link: &mut Link) -> Result<u64> {
        let is_remote = link.is_remote();
        match link.driver() {
            Driver::Sqlx(connection) => {
                let done = self.statement.for_sqlx().execute(connection).err_into();
                Ok(in_time(is_remote, done).await?.rows_affected())
            }
            Driver::Writer(writer) => {
                writer.run(move |sqlite| self.statement.step(sqlite, |_| Ok(()))).await
            }
        }
    }
}

impl<R: Row, T: Send + 'static> Query<R, T> {
    pub async fn fetch_one(self, link: &mut Link) -> Result<T> {
        Ok(self.fetch_optional(link).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn fetch_optional(self, link: &mut Link) -> Result<Option<T>> {
        Ok(self.fetch_all(link).await?.into_iter().next())
    }

    pub async fn fetch_all(self, link: &mut Link) -> Result<Vec<T>> {
        in_time(link.is_remote(), self.sift(link, Some)).await
    }

    /// Keeps what `keep` gives, so that the other rows are never in memory together. It is for long
    /// searches, and has no time limit.
    pub async fn sift<Kept: Send + 'static>(
        self,
        link: &mut Link,
        keep: impl Fn(T) -> Option<Kept> + Send + 'static,
    ) -> Result<Vec<Kept>> {
        let (Self { statement, unpack }, mut kept) = (self, Vec::new());
        match link.driver() {
            Driver::Sqlx(connection) => {
                let mut rows = statement.for_sqlx().fetch(connection);
                while let Some(row) = rows.try_next().await? {
                    kept.extend(keep(unpack(R::from_row(&row)?)));
                }
                Ok(kept)
            }
            Driver::Writer(writer) => {
                let read = move |sqlite: &rusqlite::Connection| {
                    statement.step(sqlite, |row| {
                        R::try_from(row).map(|row| kept.extend(keep(unpack(row))))
                    })?;
                    Ok(kept)
                };
                writer.run(read).await
            }
        }
    }
}

impl Statement {
    fn for_sqlx(self) -> sqlx::query::Query<'static, Any, AnyArguments> {
        let query = match self.sql {
            Cow::Borrowed(sql) => sqlx::query(sql.into_sql_str()),
            Cow::Owned(sql) => sqlx::query(AssertSqlSafe(sql)).persistent(false),
        };
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Integer(number) => query.bind(number),
            Value::Real(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        })
    }

    /// Runs it to its end, and gives the number of rows that it changed.
    fn step(
        &self,
        sqlite: &rusqlite::Connection,
        mut read: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<()>,
    ) -> rusqlite::Result<u64> {
        let prepared: &mut rusqlite::Statement<'_> = match &self.sql {
            Cow::Borrowed(sql) => &mut *sqlite.prepare_cached(sql)?,
            Cow::Owned(sql) => &mut sqlite.prepare(sql)?,
        };
        // To SQLite `$2` is a name, and its place is the order in which it first appears.
        for place in 1..=prepared.parameter_count() {
            let name = prepared.parameter_name(place).unwrap_or_default();
            let number = name.strip_prefix('$').and_then(|number| number.parse::<usize>().ok());
            let value = number.and_then(|number| self.values.get(number.checked_sub(1)?));
            let value =
                value.ok_or_else(|| rusqlite::Error::InvalidParameterName(name.to_owned()))?;
            prepared.raw_bind_parameter(place, value)?;
        }
        let mut rows = prepared.raw_query();
        while let Some(row) = rows.next()? {
            read(row)?;
        }
        Ok(sqlite.changes())
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(number) => number.to_sql(),
            Self::Real(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
        }
    }
}

macro_rules! values {
    ($($type:ty: $value:ident => $made:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $made
            }
        }
    )*};
}

values! {
    i64: number => Self::Integer(Some(number)),
    Option<i64>: number => Self::Integer(number),
    f64: number => Self::Real(number),
    &str: text => Self::Text(Some(text.to_owned())),
    &String: text => Self::Text(Some(text.clone())),
    String: text => Self::Text(Some(text)),
    Option<String>: text => Self::Text(text),
}
