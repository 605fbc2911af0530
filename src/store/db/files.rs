//! Whether SQLite's files are still where they were opened. On Unix, writes to a deleted or
//! replaced file go on succeeding, and are lost when the process ends.

use std::path::{Path, PathBuf};

use crate::store::{Error, Result};

/// The database and its log, each with the identity that it had when it was opened.
#[derive(Default)]
pub struct Files(Vec<(PathBuf, Option<(u64, u64)>)>);

impl Files {
    pub fn of(database: &str) -> Self {
        let paths = [database.to_owned(), format!("{database}-wal")].map(PathBuf::from);
        Self(paths.map(|path| (path.clone(), identity(&path))).into())
    }

    pub fn check(&self) -> Result<()> {
        match self.0.iter().find(|(path, known)| identity(path) != *known) {
            Some((path, _)) => Err(Error::FileGone(path.clone())),
            None => Ok(()),
        }
    }

    /// A name beside the database that no file has yet.
    pub fn rescue_path(&self) -> Option<PathBuf> {
        let (database, _) = self.0.first()?;
        rescue_paths(database).find(|path| !path.exists())
    }
}

pub fn rescue_paths(database: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| database.with_added_extension(format!("rescued-{number}")))
}

/// It opens nothing, since closing a second handle would drop SQLite's locks on the file.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let an open file be deleted.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<(u64, u64)> {
    None
}
