//! The folder of a SQLite file's automatic backups, in which only the newest are kept.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use jiff::civil::Date;

use super::backup::DRAFT_PREFIX;
use super::database::Kind;
use crate::store::Database;

pub struct BackupFolder {
    database: Database,
    /// The database's own name, with which each backup's begins.
    stem: String,
    pub path: PathBuf,
    pub kept: usize,
}

#[derive(Clone, Copy)]
pub enum BackupReason {
    Daily,
    /// The database is about to be migrated.
    Upgrade,
}

impl BackupReason {
    const ALL: [Self; 2] = [Self::Daily, Self::Upgrade];

    fn key(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Upgrade => "before-upgrade",
        }
    }
}

impl BackupFolder {
    /// `None` if none are to be kept, or the database is not a file. With no `path`, the folder is
    /// beside that file.
    pub fn of(database: &Database, path: Option<PathBuf>, kept: usize) -> Option<Self> {
        let Kind::File(file) = &database.kind else { return None };
        (kept > 0).then(|| Self {
            database: database.clone(),
            stem: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            path: path.unwrap_or_else(|| file.with_file_name("backups")),
            kept,
        })
    }

    /// Makes the day's backup and gives its path, unless it is there already. The oldest are deleted
    /// only once the new one is whole.
    pub async fn back_up(
        &self,
        reason: BackupReason,
        day: Date,
    ) -> anyhow::Result<Option<PathBuf>> {
        let file = self.path.join(self.name(reason, day));
        if file.exists() {
            return Ok(None);
        }
        fs::create_dir_all(&self.path)
            .with_context(|| format!("cannot make {} (BACKUP_DIR)", self.path.display()))?;
        // A process that is killed in the middle of a backup leaves its draft.
        self.delete(self.names().filter(|name| name.starts_with(DRAFT_PREFIX)))?;
        let older = self.newest_first();
        self.database.back_up(&file).await?;
        self.delete(older.into_iter().skip(self.kept - 1).map(|(_, name)| name))?;
        Ok(Some(file))
    }

    /// Fails if this user could not make the folder or write in it. It makes nothing.
    pub fn check_writable(&self) -> anyhow::Result<()> {
        let path = std::path::absolute(&self.path)?;
        let nearest = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
        let trial = tempfile::tempfile_in(nearest);
        trial.map(drop).with_context(|| format!("cannot write in {} (BACKUP_DIR)", path.display()))
    }

    /// Each backup's day and name. Other files in the folder are not the bot's, and are left alone.
    pub fn newest_first(&self) -> Vec<(Date, String)> {
        let day_of = |name: &str| {
            let day = name.strip_prefix(&self.stem)?.get(1.."-2027-01-31".len())?.parse().ok()?;
            BackupReason::ALL.iter().any(|&reason| self.name(reason, day) == name).then_some(day)
        };
        let mut backups: Vec<_> =
            self.names().filter_map(|name| Some((day_of(&name)?, name))).collect();
        backups.sort_unstable_by(|one, other| other.cmp(one));
        backups
    }

    fn name(&self, reason: BackupReason, day: Date) -> String {
        format!("{}-{day}-{}.db", self.stem, reason.key())
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    fn delete(&self, names: impl Iterator<Item = String>) -> anyhow::Result<()> {
        names.map(|name| self.path.join(name)).try_for_each(|file| {
            fs::remove_file(&file).with_context(|| format!("cannot delete {}", file.display()))
        })
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    async fn keeping(kept: usize) -> (tempfile::TempDir, BackupFolder) {
        let home = tempfile::tempdir().unwrap();
        let database = Database::in_file(&home.path().join("club.db")).unwrap();
        database.open().await.unwrap().close().await;
        (home, BackupFolder::of(&database, None, kept).unwrap())
    }

    fn listing(folder: &BackupFolder) -> Vec<String> {
        let mut names: Vec<_> = folder.names().collect();
        names.sort();
        names
    }

    async fn back_up_on(folder: &BackupFolder, day: Date) -> bool {
        folder.back_up(BackupReason::Daily, day).await.unwrap().is_some()
    }

    #[tokio::test]
    async fn one_is_made_a_day_and_only_the_bots_own_oldest_are_deleted() {
        let (_home, folder) = keeping(2).await;
        folder.back_up(BackupReason::Upgrade, date(2026, 12, 30)).await.unwrap();
        for other in [
            ".makruk-backupXYZ",
            "club-2020-01-01.db",
            "clubs-2020-01-01-daily.db",
            "clubชมรมของเรา",
        ] {
            fs::write(folder.path.join(other), "").unwrap();
        }
        assert!(back_up_on(&folder, date(2026, 12, 31)).await);
        assert!(!back_up_on(&folder, date(2026, 12, 31)).await);
        assert!(back_up_on(&folder, date(2027, 1, 1)).await);
        assert_eq!(
            listing(&folder),
            [
                "club-2020-01-01.db",
                "club-2026-12-31-daily.db",
                "club-2027-01-01-daily.db",
                "clubs-2020-01-01-daily.db",
                "clubชมรมของเรา"
            ]
        );
    }

    #[tokio::test]
    async fn the_new_one_is_kept_after_the_clock_is_put_back() {
        let (_home, folder) = keeping(1).await;
        back_up_on(&folder, date(2037, 1, 1)).await;
        back_up_on(&folder, date(2027, 1, 1)).await;
        assert_eq!(listing(&folder), ["club-2027-01-01-daily.db"]);
    }

    #[tokio::test]
    async fn a_backup_that_fails_deletes_none() {
        let (home, folder) = keeping(1).await;
        back_up_on(&folder, date(2027, 1, 1)).await;
        fs::write(home.path().join("club.db"), "not a database, but long enough for one").unwrap();
        assert!(folder.back_up(BackupReason::Daily, date(2027, 1, 2)).await.is_err());
        assert_eq!(listing(&folder), ["club-2027-01-01-daily.db"]);
    }
}
