//! When the automatic backups are made: every day, and before an upgrade.

use std::time::Duration;

use jiff::civil::Date;

use super::settings::Options;
use crate::host::TimeSource;
use crate::store::{BackupFolder, Store};

/// The boards that are owed from before a restart go first.
const FIRST_CHECK: Duration = Duration::from_secs(10);
const CHECK_EVERY: Duration = Duration::from_hours(1);

/// Opens the database. One of an older release is copied first, since that release cannot open it
/// afterwards.
pub async fn open_database(options: &Options) -> anyhow::Result<Store> {
    let database = options.database()?;
    if let Some(folder) = options.backup_folder()?
        && let Some(version) = database.outdated_version().await?
    {
        match folder.back_up_before_upgrade(version, today(&TimeSource::system())).await {
            Ok(file) => {
                eprintln!(
                    "makruk: upgrading the database; the old one is kept as {}",
                    file.display()
                );
            }
            Err(error) => anyhow::bail!(
                "the database is not upgraded, since it cannot be backed up first: {error:#}. BACKUPS_KEPT=0 upgrades it with no backup"
            ),
        }
    }
    database.open().await
}

/// Makes one backup on each day in Thailand, and never returns.
pub async fn back_up_daily(folder: BackupFolder, clock: TimeSource) {
    let mut next = clock.now() + FIRST_CHECK;
    loop {
        clock.sleep_until(next).await;
        next = clock.now() + CHECK_EVERY;
        match folder.back_up_daily(today(&clock)).await {
            Ok(Some(file)) => tracing::info!("made today's backup, {}", file.display()),
            Ok(None) => {}
            Err(error) => {
                tracing::warn!(
                    "cannot make today's backup, and will try again in an hour: {error:#}"
                );
            }
        }
    }
}

pub fn today(clock: &TimeSource) -> Date {
    clock.calendar().in_thailand().date()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Moment;
    use crate::store::Database;

    #[tokio::test]
    async fn the_next_backup_follows_midnight_in_thailand() {
        let home = tempfile::tempdir().unwrap();
        let database = Database::in_file(&home.path().join("makruk.db")).unwrap();
        let _in_use = database.open().await.unwrap();
        let evening: jiff::Timestamp = "2027-01-01T23:30+07".parse().unwrap();
        let time = tokio::sync::watch::Sender::new(Moment(evening.as_millisecond()));
        let folder = BackupFolder::of(&database, None, 7).unwrap();
        let backups = folder.path.clone();
        tokio::spawn(back_up_daily(folder, TimeSource::Manual(time.clone())));

        let watch = async {
            for (wait, name) in [
                (FIRST_CHECK, "makruk-2027-01-01-daily.db"),
                (CHECK_EVERY, "makruk-2027-01-02-daily.db"),
            ] {
                tokio::task::yield_now().await;
                time.send_modify(|now| *now = *now + wait);
                while !backups.join(name).exists() {
                    tokio::time::sleep(Duration::from_millis(2)).await;
                }
            }
        };
        tokio::time::timeout(Duration::from_mins(1), watch).await.unwrap();
    }
}
