//! The folder of a SQLite file's automatic backups, which keeps those of the newest few days.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use jiff::civil::Date;

use super::backup::DRAFT_PREFIX;
use super::database::Kind;
use crate::store::Database;

const DAILY: &str = "daily";
/// The database's version follows it.
const BEFORE_UPGRADE: &str = "before-upgrade-from-";

pub struct BackupFolder {
    database: Database,
    /// The database's own name, with which each backup's begins.
    stem: String,
    pub path: PathBuf,
    /// For how many days there are backups.
    pub kept: usize,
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

    /// Makes the day's backup and gives its path, unless it is there already.
    pub async fn back_up_daily(&self, day: Date) -> anyhow::Result<Option<PathBuf>> {
        if self.file(day, DAILY).exists() {
            return Ok(None);
        }
        self.back_up(day, DAILY).await.map(Some)
    }

    /// Replaces the day's copy of this `version`, since the older release may have been run again.
    /// An upgrade that fails part of the way leaves another version, so the first copy stays.
    pub async fn back_up_before_upgrade(&self, version: i64, day: Date) -> anyhow::Result<PathBuf> {
        self.back_up(day, &format!("{BEFORE_UPGRADE}{version}")).await
    }

    /// No backup is replaced or deleted until the new one is whole.
    async fn back_up(&self, day: Date, label: &str) -> anyhow::Result<PathBuf> {
        fs::create_dir_all(&self.path)
            .with_context(|| format!("cannot make {} (BACKUP_DIR)", self.path.display()))?;
        // A process that is killed in the middle of a backup leaves its draft.
        self.delete(self.names().filter(|name| name.starts_with(DRAFT_PREFIX)))?;
        let (draft, file) = (self.path.join(DRAFT_PREFIX), self.file(day, label));
        self.database.back_up(&draft).await?;
        fs::rename(draft, &file).with_context(|| format!("cannot write {}", file.display()))?;

        let mut others = self.newest_first();
        others.retain(|&(other, _)| other != day);
        let expired = others.chunk_by(|one, other| one.0 == other.0).skip(self.kept - 1);
        self.delete(expired.flatten().map(|(_, name)| name.clone()))?;
        Ok(file)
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
        let mut backups: Vec<_> =
            self.names().filter_map(|name| Some((self.day_of(&name)?, name))).collect();
        backups.sort_unstable_by(|one, other| other.cmp(one));
        backups
    }

    fn file(&self, day: Date, label: &str) -> PathBuf {
        self.path.join(format!("{}-{day}-{label}.db", self.stem))
    }

    /// `None` unless the bot could have given a backup this name.
    fn day_of(&self, name: &str) -> Option<Date> {
        let rest = name.strip_prefix(&self.stem)?.strip_prefix('-')?.strip_suffix(".db")?;
        let (day, label) = rest.split_at_checked("2027-01-31".len())?;
        let label = label.strip_prefix('-')?;
        let version = label.strip_prefix(BEFORE_UPGRADE).and_then(|it| it.parse::<i64>().ok());
        day.parse().ok().filter(|_| label == DAILY || version.is_some())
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
        folder.back_up_daily(day).await.unwrap().is_some()
    }

    #[tokio::test]
    async fn one_is_made_a_day_and_only_the_bots_own_oldest_are_deleted() {
        let (_home, folder) = keeping(2).await;
        folder.back_up_before_upgrade(8, date(2026, 12, 30)).await.unwrap();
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
    async fn a_copy_before_an_upgrade_is_fresh_and_lasts_as_long_as_that_days_backup() {
        let ((_home, folder), day) = (keeping(1).await, date(2027, 1, 1));
        let copy = folder.back_up_before_upgrade(8, day).await.unwrap();
        fs::write(&copy, "this morning's").unwrap();
        assert_eq!(folder.back_up_before_upgrade(8, day).await.unwrap(), copy);
        assert!(fs::read(copy).unwrap().starts_with(b"SQLite format 3"));

        folder.back_up_before_upgrade(9, day).await.unwrap();
        back_up_on(&folder, day).await;
        assert_eq!(
            listing(&folder),
            [
                "club-2027-01-01-before-upgrade-from-8.db",
                "club-2027-01-01-before-upgrade-from-9.db",
                "club-2027-01-01-daily.db"
            ]
        );
        back_up_on(&folder, date(2027, 1, 2)).await;
        assert_eq!(listing(&folder), ["club-2027-01-02-daily.db"]);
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
        assert!(folder.back_up_daily(date(2027, 1, 2)).await.is_err());
        assert_eq!(listing(&folder), ["club-2027-01-01-daily.db"]);
    }
}
