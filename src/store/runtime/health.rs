//! What `doctor` and the metrics read.

use sqlx::{FromRow, query_as, query_scalar};

use crate::domain::{Platform, RoomId};
use crate::store::db::error::unreadable;
use crate::store::{Result, Store, Tx};

#[derive(FromRow)]
pub struct RowCounts {
    pub live_tables: i64,
    pub outbox_rows: i64,
    /// Rooms that cannot be sent to until someone there speaks, or a permission changes.
    pub parked_rooms: i64,
}

impl Store {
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
}

impl Tx {
    pub async fn row_counts(&mut self) -> Result<RowCounts> {
        let counts = query_as(
            "SELECT (SELECT COUNT(*) FROM tables WHERE due IS NOT NULL) AS live_tables,
                    (SELECT COUNT(*) FROM outbox) AS outbox_rows,
                    (SELECT COUNT(*) FROM deliveries WHERE due IS NULL) AS parked_rooms",
        )
        .fetch_one(&mut self.db)
        .await?;
        Ok(counts)
    }

    pub async fn parked_rooms(&mut self, platform: Platform) -> Result<Vec<RoomId>> {
        let rooms = query_scalar(
            "SELECT room FROM deliveries WHERE platform = $1 AND due IS NULL
             ORDER BY room LIMIT 10",
        );
        Ok(rooms.bind(platform.key()).fetch_all(&mut self.db).await?)
    }
}
