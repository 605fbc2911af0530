//! When each room's outbox is next tried, and who is trying it.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Tx, unreadable};
use crate::table::{Moment, Platform, RoomId};

impl Tx {
    /// A room that is backing off keeps its time.
    pub(super) async fn schedule_delivery(&mut self, room: &RoomId, now: Moment) -> Result<()> {
        query(
            "INSERT INTO deliveries (room, platform, due) VALUES ($1, $2, $3)
             ON CONFLICT (room) DO UPDATE SET due = COALESCE(deliveries.due, $3), nudged = 1",
        )
        .bind(room.to_string())
        .bind(room.platform.key())
        .bind(now.0)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    /// Tries a room that could not be reached again, since there is news of it.
    pub async fn nudge(&mut self, room: &RoomId, now: Moment) -> Result<()> {
        let nudge =
            query("UPDATE deliveries SET due = COALESCE(due, $2), nudged = 1 WHERE room = $1");
        nudge.bind(room.to_string()).bind(now.0).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Has a room tried next at this time, even if it is backing off or parked.
    pub async fn deliver_at(&mut self, room: &RoomId, time: Moment) -> Result<()> {
        query("UPDATE deliveries SET due = CASE WHEN leased = 1 THEN due ELSE $2 END, nudged = 1 WHERE room = $1").bind(room.to_string()).bind(time.0)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Whether a room has anything waiting for it, or a live table that soon may have.
    pub async fn expects_mail(&mut self, room: &RoomId) -> Result<bool> {
        let expects = query(
            "SELECT 1 FROM deliveries WHERE room = $1
             UNION ALL SELECT 1 FROM followers WHERE room = $1 AND ended IS NULL LIMIT 1",
        );
        Ok(expects.bind(room.to_string()).fetch_optional(&mut *self.0).await?.is_some())
    }

    /// For a lone host that starts: whoever held a lease is dead.
    pub async fn break_leases(&mut self, platform: Platform, now: Moment) -> Result<()> {
        let reset =
            query("UPDATE deliveries SET due = $2, leased = 0, failures = 0 WHERE platform = $1");
        reset.bind(platform.key()).bind(now.0).execute(&mut *self.0).await?;
        let reset = query("UPDATE errands SET due = $2 WHERE platform = $1");
        reset.bind(platform.key()).bind(now.0).execute(&mut *self.0).await?;
        Ok(())
    }

    /// Leases the rooms that are due, and gives each with its failures in a row.
    pub async fn lease_rooms(
        &mut self,
        platform: Platform,
        now: Moment,
        until: Moment,
        most: usize,
    ) -> Result<Vec<(RoomId, u32)>> {
        let rows: Vec<(String, i64)> = query_as(
            "UPDATE deliveries SET due = $3, leased = 1, nudged = 0 WHERE room IN (
                 SELECT room FROM deliveries WHERE platform = $1 AND due <= $2 ORDER BY due LIMIT $4)
             RETURNING room, failures",
        )
        .bind(platform.key())
        .bind(now.0)
        .bind(until.0)
        .bind(most as i64)
        .fetch_all(&mut *self.0)
        .await?;
        rows.into_iter()
            .map(|(room, failures)| Ok((room.parse().map_err(unreadable)?, failures as u32)))
            .collect()
    }

    /// Ends a lease. A room with more to deliver goes to the back of the queue.
    pub async fn release_room(&mut self, room: &RoomId, now: Moment) -> Result<()> {
        self.retry_room(room, now, 0).await?;
        query("DELETE FROM deliveries WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM outbox WHERE room = $1 AND held = 0)")
            .bind(room.to_string())
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn retry_room(&mut self, room: &RoomId, due: Moment, failures: u32) -> Result<()> {
        let retry =
            query("UPDATE deliveries SET due = $2, leased = 0, failures = $3 WHERE room = $1");
        retry
            .bind(room.to_string())
            .bind(due.0)
            .bind(i64::from(failures))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    /// Stops trying a room until it is nudged or `retry` comes, unless it was nudged during this try.
    pub async fn park_room(
        &mut self,
        room: &RoomId,
        now: Moment,
        retry: Option<Moment>,
    ) -> Result<()> {
        let park = query(
            "UPDATE deliveries SET due = CASE WHEN nudged = 1 THEN $2 ELSE $3 END, leased = 0 WHERE room = $1",
        );
        park.bind(room.to_string())
            .bind(now.0)
            .bind(retry.map(|retry| retry.0))
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }

    pub async fn next_delivery(&mut self, platform: Platform) -> Result<Option<Moment>> {
        let due = query_scalar(
            "SELECT due FROM deliveries WHERE platform = $1 AND due IS NOT NULL ORDER BY due LIMIT 1",
        );
        Ok(due.bind(platform.key()).fetch_optional(&mut *self.0).await?.map(Moment))
    }

    /// Whether a room is being delivered to at this moment.
    pub async fn is_leased(&mut self, room: &RoomId) -> Result<bool> {
        let leased = query("SELECT 1 FROM deliveries WHERE room = $1 AND leased = 1");
        Ok(leased.bind(room.to_string()).fetch_optional(&mut *self.0).await?.is_some())
    }

    /// Whether a platform has any delivery, errand or alarm that is due or under way.
    pub async fn has_work(&mut self, platform: Platform, now: Moment) -> Result<bool> {
        let work = query(
            "SELECT 1 FROM deliveries WHERE platform = $1 AND (due <= $2 OR leased = 1)
             UNION ALL SELECT 1 FROM errands WHERE platform = $1
             UNION ALL SELECT 1 FROM tables WHERE due_platform = $1 AND due <= $2 LIMIT 1",
        );
        Ok(work.bind(platform.key()).bind(now.0).fetch_optional(&mut *self.0).await?.is_some())
    }
}
