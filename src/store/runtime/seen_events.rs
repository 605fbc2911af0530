//! The ids of the events that platforms have sent, by which a repeat is dropped.

use sqlx::query;

use crate::domain::{Moment, Platform};
use crate::store::{Result, Tx};

impl Tx {
    /// Notes an event, and says whether it is new.
    pub async fn record_event(
        &mut self,
        platform: Platform,
        event: &str,
        now: Moment,
    ) -> Result<bool> {
        let done =
            query("INSERT INTO seen_events (id, seen) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(id_of(platform, event))
                .bind(now)
                .execute(&mut self.db)
                .await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn forget_event(&mut self, platform: Platform, event: &str) -> Result<()> {
        let delete = query("DELETE FROM seen_events WHERE id = $1");
        delete.bind(id_of(platform, event)).execute(&mut self.db).await?;
        Ok(())
    }
}

fn id_of(platform: Platform, event: &str) -> String {
    format!("{}:{event}", platform.key())
}
