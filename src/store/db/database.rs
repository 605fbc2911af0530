//! Where the database is.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, bail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::files::rescue_paths;
use crate::store::new_secret;

/// It has no `Debug`, since its address may hold a password.
#[derive(Clone)]
pub struct Database {
    pub url: String,
    pub kind: Kind,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    File(PathBuf),
    Memory,
    /// With a name that is safe to print.
    Postgres(String),
}

impl FromStr for Database {
    type Err = &'static str;

    /// The error never quotes the URL.
    fn from_str(url: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str = "it must be like sqlite://makruk.db or postgres://user:password@host/makruk, \
            with any @, / or # in the password written as %40, %2F or %23";
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let options = PgConnectOptions::from_str(url).map_err(|_| EXPECTED)?;
            // What follows a stray slash in a password would be printed as the database's name.
            let name = Some(options.get_database().unwrap_or(options.get_username()))
                .filter(|name| !name.contains('@'));
            let name = format!(
                "postgres://{}:{}/{}",
                options.get_host(),
                options.get_port(),
                name.ok_or(EXPECTED)?
            );
            return Ok(Self { url: url.to_owned(), kind: Kind::Postgres(name) });
        }
        let rest = url.strip_prefix("sqlite:").ok_or(EXPECTED)?.trim_start_matches('/');
        let options = SqliteConnectOptions::from_str(url).map_err(|_| EXPECTED)?;
        if rest.is_empty() {
            Err(EXPECTED)
        } else if rest.starts_with(":memory:") || rest.contains("mode=memory") {
            // It has a name so that a second connection finds the same database.
            let url = format!("sqlite:file:{}?mode=memory&cache=shared", new_secret());
            Ok(Self { url, kind: Kind::Memory })
        } else {
            let parameters = url.split_once('?').map(|(_, parameters)| parameters);
            Self::sqlite(options.get_filename(), parameters).map_err(|_| EXPECTED)
        }
    }
}

impl Database {
    pub fn in_file(file: &Path) -> std::io::Result<Self> {
        Self::sqlite(file, None)
    }

    fn sqlite(file: &Path, parameters: Option<&str>) -> std::io::Result<Self> {
        let file = std::path::absolute(file)?;
        let url =
            format!("{}?{}", sqlite_url(&file.to_string_lossy()), parameters.unwrap_or("mode=rw"));
        Ok(Self { url, kind: Kind::File(file) })
    }

    pub fn name(&self) -> String {
        match &self.kind {
            Kind::File(file) => file.display().to_string(),
            Kind::Memory => "memory".to_owned(),
            Kind::Postgres(name) => name.clone(),
        }
    }

    /// A server is taken to exist until it is tried.
    pub fn exists(&self) -> bool {
        match &self.kind {
            Kind::File(file) => file.exists(),
            Kind::Memory => false,
            Kind::Postgres(_) => true,
        }
    }

    /// Fails if the file was lost while the bot ran and its copy is waiting, since a new database
    /// would hide the loss.
    pub fn ensure_no_rescued_copy(&self) -> anyhow::Result<()> {
        let Kind::File(file) = &self.kind else { return Ok(()) };
        match rescue_paths(file).take_while(|copy| copy.exists()).last() {
            Some(copy) if !file.exists() => bail!(
                "{} (DATABASE_URL) is gone, but its games were saved. Run `makruk restore \"{}\"`, or delete that copy to start afresh",
                self.name(),
                copy.display()
            ),
            _ => Ok(()),
        }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.kind, Kind::Postgres(_))
    }

    /// Makes this process the only `command` on a SQLite file, until what it gives is dropped.
    pub fn claim(&self, command: &str) -> anyhow::Result<Option<File>> {
        let Some(lock) = self.lock_file(command) else { return Ok(None) };
        let lock = File::create(lock).with_context(|| self.cannot_write())?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => {
                bail!("another `makruk {command}` is already using {} (DATABASE_URL)", self.name())
            }
            Err(TryLockError::Error(error)) => Err(error).with_context(|| self.cannot_write()),
        }
    }

    pub fn is_being_served(&self) -> bool {
        let lock = self.lock_file("serve").and_then(|lock| File::open(lock).ok());
        lock.is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn lock_file(&self, command: &str) -> Option<PathBuf> {
        let Kind::File(file) = &self.kind else { return None };
        let file = file.canonicalize().unwrap_or_else(|_| file.clone());
        Some(file.with_added_extension(format!("{command}.lock")))
    }

    pub fn cannot_write(&self) -> String {
        format!("cannot write the database {} (DATABASE_URL)", self.name())
    }
}

/// sqlx's own `to_url_lossy` panics on a Windows path, whose drive it takes for a host.
fn sqlite_url(path: &str) -> String {
    format!("sqlite:{}", utf8_percent_encode(path, NON_ALPHANUMERIC))
}

#[test]
fn any_path_survives_being_made_a_url() {
    use sqlx::ConnectOptions;
    for path in [r"C:\Users\Ann B\makruk.db", r"\\?\D:\ชมรม.db", "/srv/100%41 #1?.db"] {
        let options: sqlx::any::AnyConnectOptions = sqlite_url(path).parse().unwrap();
        let options = SqliteConnectOptions::from_url(&options.database_url).unwrap();
        assert_eq!(options.get_filename(), Path::new(path));
    }
}
