//! Connecting to the database, and migrating it.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, query_scalar};
use tokio::time::timeout;

use super::database::Kind;
use super::writer::Writer;
use crate::store::runtime::instances;
use crate::store::{Database, Store};

/// A version has the same number, and the same tables and columns, in both.
pub static SQLITE: Migrator = sqlx::migrate!("migrations/sqlite");
static POSTGRES: Migrator = sqlx::migrate!("migrations/postgres");

const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 12;
const CONNECTING: Duration = Duration::from_secs(5);
const PINGING: Duration = Duration::from_secs(1);

/// `secure_delete` is so that what is erased does not stay in the file.
const SQLITE_WRITER: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864";
const SQLITE_READER: &str = "PRAGMA query_only = ON";
/// An instance that freezes must not keep its locks.
const POSTGRES_SESSION: &str =
    "SET idle_in_transaction_session_timeout = '8s'; SET lock_timeout = '10s'";

impl Database {
    pub async fn open(&self) -> anyhow::Result<Store> {
        let is_shared = self.is_postgres();
        let mut connection = self.connect().await?;
        self.version(&mut connection).await?;
        if !is_shared {
            connection.execute(SQLITE_WRITER).await.map_err(|error| self.failure(&error))?;
        }
        match if is_shared { &POSTGRES } else { &SQLITE }
            .run_direct(None, &mut connection, false)
            .await
        {
            Ok(()) => {}
            Err(MigrateError::Execute(error)) => return Err(self.failure(&error)),
            Err(error) => bail!("cannot migrate {} (DATABASE_URL): {error}", self.name()),
        }
        // A read-only database opens well enough, and would fail only at the first move.
        let reachability = connection.execute("DELETE FROM heartbeats WHERE platform = ''");
        reachability.await.map_err(|error| self.failure(&error))?;
        let writer = if is_shared {
            connection.close().await.map(|()| None)
        } else {
            Writer::start(connection).await.map(Some)
        };
        let writer = writer.map_err(|error| self.failure(&error))?;
        let store = Store {
            pool: self.pool(is_shared)?,
            writer,
            has_readers: self.kind != Kind::Memory,
            instance: if is_shared { instances::new_instance() } else { 1 },
        };
        store.backfill_results().await?;
        Ok(store)
    }

    /// Whether it has this version's tables already. Nothing is changed, so that an older host
    /// that is using it is not disturbed.
    pub async fn is_up_to_date(&self) -> anyhow::Result<bool> {
        Ok(self.version(&mut self.connect().await?).await? == latest_version())
    }

    /// Its last migration, if an older release made it, so that opening it would migrate it.
    pub async fn outdated_version(&self) -> anyhow::Result<Option<i64>> {
        if !self.exists() {
            return Ok(None);
        }
        let mut connection = self.connect().await?;
        let version = self.version(&mut connection).await?;
        connection.close().await?;
        Ok((1..latest_version()).contains(&version).then_some(version))
    }

    /// Fails if this user could not make the database's tables. It makes none.
    pub async fn could_be_set_up(&self) -> anyhow::Result<()> {
        match &self.kind {
            Kind::File(file) => drop(
                tempfile::tempfile_in(file.parent().unwrap_or(file))
                    .with_context(|| self.cannot_write())?,
            ),
            Kind::Memory => {}
            Kind::Postgres(_) => {
                let mut connection = self.connect().await?;
                let trial = connection.execute("BEGIN; CREATE TABLE makruk_trial (); ROLLBACK");
                trial.await.map_err(|error| self.failure(&error))?;
            }
        }
        Ok(())
    }

    pub async fn connect(&self) -> anyhow::Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        // Only this connection may make the file. A reader would put an empty one in place of a
        // lost one.
        let creating = if matches!(self.kind, Kind::File(_)) { "&mode=rwc" } else { "" };
        let url = format!("{}{creating}", self.url);
        let connected = timeout(CONNECTING, AnyConnection::connect(&url)).await;
        connected.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(|error| self.failure(&error))
    }

    /// 0 for an empty database. One from a newer release is refused.
    pub async fn version(&self, connection: &mut AnyConnection) -> anyhow::Result<i64> {
        let version = match query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations")
            .fetch_one(connection)
            .await
        {
            Ok(version) => version,
            Err(sqlx::Error::Database(cause))
                if cause.code().is_some_and(|code| code == "42P01")
                    || cause.message().starts_with("no such table") =>
            {
                0
            }
            Err(error) => return Err(self.failure(&error)),
        };
        if version > latest_version() {
            bail!("{} (DATABASE_URL) was made by a newer makruk; upgrade this one", self.name());
        }
        Ok(version)
    }

    fn pool(&self, is_shared: bool) -> sqlx::Result<AnyPool> {
        let (size, set_up) = if is_shared {
            (POSTGRES_CONNECTIONS, POSTGRES_SESSION)
        } else {
            (SQLITE_READERS, SQLITE_READER)
        };
        AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECTING)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(set_up).await.map(drop) })
            })
            // Only a connection that has been resting can have died unnoticed.
            .test_before_acquire(false)
            .before_acquire(move |connection, known| {
                let is_in_doubt = is_shared && known.idle_for > Duration::from_secs(1);
                Box::pin(async move { if is_in_doubt { ping(connection).await } else { Ok(true) } })
            })
            // The pool's own check has no time limit, so a silent connection would keep its place
            // for ever.
            .after_release(move |connection, _| {
                Box::pin(async move { if is_shared { ping(connection).await } else { Ok(true) } })
            })
            .connect_lazy(&self.url)
    }

    pub fn failure(&self, error: &sqlx::Error) -> anyhow::Error {
        match error.as_database_error() {
            Some(cause) => anyhow!("{}: {}", self.cannot_write(), cause.message()),
            None => anyhow!("{}: {error}", self.cannot_write()),
        }
    }
}

async fn ping(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    timeout(PINGING, connection.ping())
        .await
        .unwrap_or(Err(sqlx::Error::PoolTimedOut))
        .map(|()| true)
}

fn latest_version() -> i64 {
    SQLITE.iter().map(|migration| migration.version).max().unwrap_or(0)
}
