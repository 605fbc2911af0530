//! What has been heard from each platform: the ids of its events, and its heartbeat.

use std::time::Duration;

use super::sql::{query, query_as, query_scalar};
use super::{Result, Tx};
use crate::table::{Moment, Platform};

impl Tx {
    /// Notes an event, and says whether it is new.
    pub async fn is_first_sight(
        &mut self,
        platform: Platform,
        event: &str,
        now: Moment,
    ) -> Result<bool> {
        let done =
            query("INSERT INTO seen_events (id, seen) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(format!("{}:{event}", platform.key()))
                .bind(now.0)
                .execute(&mut self.0)
                .await?;
        Ok(done == 1)
    }

    /// Since when a platform has been heard without a gap, and when it was heard last.
    pub async fn heartbeat(&mut self, platform: Platform) -> Result<Option<(Moment, Moment)>> {
        let beat = query_as("SELECT since, heard FROM heartbeats WHERE platform = $1");
        let beat: Option<(i64, i64)> =
            beat.bind(platform.key()).fetch_optional(&mut self.0).await?;
        Ok(beat.map(|(since, heard)| (Moment(since), Moment(heard))))
    }

    /// Notes that a platform is heard now, and gives the time since which it has been heard with
    /// no silence longer than `tolerance`. With no tolerance, that is now.
    pub async fn beat(
        &mut self,
        platform: Platform,
        now: Moment,
        tolerance: Option<Duration>,
    ) -> Result<Moment> {
        let since = query_scalar(
            "INSERT INTO heartbeats (platform, since, heard) VALUES ($1, $2, $2)
             ON CONFLICT (platform) DO UPDATE SET
                 since = CASE WHEN heartbeats.heard < $3 THEN $2 ELSE heartbeats.since END,
                 heard = CASE WHEN heartbeats.heard < $2 THEN $2 ELSE heartbeats.heard END
             RETURNING since",
        )
        .bind(platform.key())
        .bind(now.0)
        .bind(tolerance.map_or(i64::MAX, |tolerance| (now - tolerance).0))
        .fetch_one(&mut self.0)
        .await?;
        Ok(Moment(since))
    }
}
