//! Pruning what is no longer needed, and counting what there is.

use std::time::Duration;

use sqlx::{query, query_as, query_scalar};

use crate::domain::{Moment, Platform, RoomId};
use crate::store::db::error::unreadable;
use crate::store::line::reply_tokens;
use crate::store::{Result, Store, Tx};

const DAY: Duration = Duration::from_hours(24);

/// Each deletes a few rows that are older than `$1`, so that no move waits long behind it.
const PRUNINGS: [(Duration, &str); 8] = [
    // Longer than any platform goes on redelivering an event.
    (DAY.saturating_mul(7), "DELETE FROM seen_events WHERE id IN (SELECT id FROM seen_events WHERE seen < $1 LIMIT 250)"),
    // Every game takes an outage into its clock as soon as it has ended.
    (DAY.saturating_mul(30), "DELETE FROM outages WHERE ended < $1"),
    (reply_tokens::LIFE, "DELETE FROM reply_tokens WHERE id IN (SELECT id FROM reply_tokens WHERE received <= $1 LIMIT 250)"),
    (Duration::ZERO, "DELETE FROM codes WHERE code IN (SELECT code FROM codes WHERE expires < $1 LIMIT 250)"),
    (Duration::ZERO, "DELETE FROM buckets WHERE whole < $1 AND id IN (SELECT id FROM buckets WHERE whole < $1 LIMIT 250)"),
    // A delivered letter is deleted with its receipt. These are for rooms that cannot be reached.
    (Store::ANSWER_LIFE, "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE subject_id IS NULL AND written < $1 LIMIT 250)"),
    (
        DAY.saturating_mul(30),
        "DELETE FROM outbox WHERE id IN (SELECT outbox.id FROM outbox JOIN tables ON subject_kind = 'table' AND tables.id = subject_id
             WHERE written < $1 AND status IN ('finished', 'closed') LIMIT 250)",
    ),
    // The row is only marked, so that its room is tried once more and found to have nothing waiting.
    (
        Duration::ZERO,
        "UPDATE deliveries SET due = $1 WHERE due IS NULL AND room IN (SELECT room FROM deliveries AS parked
             WHERE due IS NULL AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.room = parked.room) LIMIT 250)",
    ),
];

pub struct RowCounts {
    pub live_tables: i64,
    pub letters: i64,
    /// Rooms that cannot be sent to until someone there speaks, or a permission changes.
    pub parked_rooms: i64,
}

impl Store {
    /// An answer that has waited longer would only confuse.
    pub const ANSWER_LIFE: Duration = Duration::from_mins(2);

    /// Fails if nothing can be written, or if a SQLite file is damaged.
    pub async fn check_health(&self) -> Result<()> {
        self.set_flag("examined", true).await?;
        self.set_flag("examined", false).await?;
        if self.is_shared() {
            return Ok(());
        }
        let health: String =
            query_scalar("PRAGMA quick_check(1)").fetch_one(&mut self.read().await?.db).await?;
        if health == "ok" { Ok(()) } else { Err(unreadable(health)) }
    }

    pub async fn prune(&self, now: Moment) -> Result<()> {
        for (age, pruning) in PRUNINGS {
            loop {
                let mut tx = self.begin().await?;
                if query(pruning).bind((now - age).0).execute(&mut tx.db).await?.rows_affected()
                    == 0
                {
                    break;
                }
                tx.commit().await?;
            }
        }
        Ok(())
    }
}

impl Tx {
    pub async fn row_counts(&mut self) -> Result<RowCounts> {
        let (live_tables, letters, parked_rooms) = query_as(
            "SELECT (SELECT COUNT(*) FROM tables WHERE due IS NOT NULL), (SELECT COUNT(*) FROM outbox),
                    (SELECT COUNT(*) FROM deliveries WHERE due IS NULL)",
        )
        .fetch_one(&mut self.db)
        .await?;
        Ok(RowCounts { live_tables, letters, parked_rooms })
    }

    pub async fn parked_rooms(&mut self, platform: Platform) -> Result<Vec<RoomId>> {
        let rooms = query_scalar(
            "SELECT room FROM deliveries WHERE platform = $1 AND due IS NULL ORDER BY room LIMIT 10",
        );
        let rooms: Vec<String> = rooms.bind(platform.key()).fetch_all(&mut self.db).await?;
        rooms.iter().map(|room| room.parse().map_err(unreadable)).collect()
    }
}
