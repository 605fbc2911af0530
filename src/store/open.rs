//! Finding, creating and migrating the database.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};

use super::Store;

/// Where the database is.
#[derive(Clone, Debug)]
pub struct Database {
    url: String,
    /// `None` is in memory.
    file: Option<PathBuf>,
}

impl FromStr for Database {
    type Err = &'static str;

    /// The error never quotes the URL, which may hold a password.
    fn from_str(url: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str = "it must be a SQLite URL, such as sqlite://makruk.db";
        let rest = url.strip_prefix("sqlite:").ok_or(EXPECTED)?.trim_start_matches('/');
        let options = SqliteConnectOptions::from_str(url).map_err(|_| EXPECTED)?;
        if rest.is_empty() {
            Err(EXPECTED)
        } else if rest.starts_with(":memory:") || rest.contains("mode=memory") {
            Ok(Self { url: "sqlite::memory:".to_owned(), file: None })
        } else {
            let file = std::path::absolute(options.get_filename()).map_err(|_| EXPECTED)?;
            let url = options.filename(&file).create_if_missing(true).to_url_lossy().into();
            Ok(Self { url, file: Some(file) })
        }
    }
}

impl Database {
    pub fn name(&self) -> String {
        self.file.as_ref().map_or("memory".to_owned(), |file| file.display().to_string())
    }

    pub fn exists(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.exists())
    }

    /// Makes this process the only `command` on the database, until the file is dropped.
    pub fn claim(&self, command: &str) -> anyhow::Result<Option<File>> {
        let Some(database) = &self.file else { return Ok(None) };
        let database = database.canonicalize().unwrap_or_else(|_| database.clone());
        let lock = File::create(database.with_added_extension(format!("{command}.lock")));
        let lock = lock.with_context(|| self.cannot_write())?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => {
                bail!("another `makruk {command}` is already using {} (DATABASE_URL)", self.name())
            }
            Err(TryLockError::Error(error)) => Err(error).with_context(|| self.cannot_write()),
        }
    }

    pub async fn open(&self) -> anyhow::Result<Store> {
        sqlx::any::install_default_drivers();
        // SQLite has one writer at a time, and waiting in the pool is fairer than its busy loop.
        let options =
            AnyPoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None);
        let options = options.test_before_acquire(false).after_connect(|connection, _| {
            Box::pin(async move {
                connection
                    .execute("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
                    .await
                    .map(drop)
            })
        });
        let failure = |error: sqlx::Error| match error.as_database_error() {
            Some(cause) => anyhow!("{}: {}", self.cannot_write(), cause.message()),
            None => anyhow!("{}: {error}", self.cannot_write()),
        };
        let pool = options.connect(&self.url).await.map_err(failure)?;
        pool.execute("PRAGMA journal_mode = WAL").await.map_err(failure)?;
        match sqlx::migrate!("migrations/sqlite").run(&pool).await {
            Ok(()) => {}
            Err(MigrateError::VersionMissing(_)) => {
                bail!("{} (DATABASE_URL) was made by a newer makruk; upgrade this one", self.name())
            }
            Err(MigrateError::Execute(error)) => return Err(failure(error)),
            Err(error) => bail!("cannot migrate {} (DATABASE_URL): {error}", self.name()),
        }
        // A read-only file opens well enough, and would fail only at the first move.
        pool.execute("DELETE FROM heartbeats WHERE platform = ''").await.map_err(failure)?;
        let store = Store { pool };
        store.enter_old_results().await?;
        Ok(store)
    }

    fn cannot_write(&self) -> String {
        format!("cannot write the database {} (DATABASE_URL)", self.name())
    }
}
