//! When each room's outbox is next tried, and who is trying it.

use sqlx::{FromRow, query, query_as, query_scalar};

use crate::domain::{Moment, Platform, RoomId};
use crate::store::{Result, Tx};

/// When a room is tried again, once its lease is over.
#[derive(Clone, Copy)]
pub enum NextAttempt {
    /// At the back of the queue, if it has more waiting.
    IfMore,
    /// With its failures in a row.
    Retry(Moment, u32),
    /// When something happens in it, or has during this try, or else at this time.
    Parked(Option<Moment>),
}

#[derive(FromRow)]
pub struct LeasedRoom {
    pub room: RoomId,
    /// In a row.
    #[sqlx(try_from = "i64")]
    pub failures: u32,
}

impl Tx {
    /// A room that is backing off keeps its time.
    pub async fn schedule_delivery(&mut self, room: &RoomId, now: Moment) -> Result<()> {
        self.changes.rooms_due.push(room.clone());
        query(
            "INSERT INTO deliveries (room, platform, due) VALUES ($1, $2, $3)
             ON CONFLICT (room) DO UPDATE SET due = COALESCE(deliveries.due, $3), nudged = 1",
        )
        .bind(room)
        .bind(room.platform.key())
        .bind(now)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// Has a parked room tried again, since something has happened in it.
    pub async fn retry_delivery(&mut self, room: &RoomId, now: Moment) -> Result<()> {
        if self.changes.rooms_due.contains(room) {
            return Ok(());
        }
        let retry =
            query("UPDATE deliveries SET due = COALESCE(due, $2), nudged = 1 WHERE room = $1");
        if retry.bind(room).bind(now).execute(&mut self.db).await?.rows_affected() > 0 {
            self.changes.rooms_due.push(room.clone());
        }
        Ok(())
    }

    /// Has a room tried next at this time, even if it is backing off or parked.
    pub async fn deliver_at(&mut self, room: &RoomId, time: Moment, now: Moment) -> Result<()> {
        let hurry = query(
            "UPDATE deliveries SET due = CASE WHEN leased = 0 THEN $2 ELSE due END, nudged = 1
             WHERE room = $1",
        );
        if hurry.bind(room).bind(time).execute(&mut self.db).await?.rows_affected() > 0 {
            if time <= now {
                self.changes.rooms_due.push(room.clone());
            } else {
                self.changes.rescheduled.push(room.platform);
            }
        }
        Ok(())
    }

    /// Whether a room has anything waiting for it, or a live table that soon may have.
    pub async fn expects_messages(&mut self, room: &RoomId) -> Result<bool> {
        let expects = query(
            "SELECT 1 FROM deliveries WHERE room = $1
             UNION ALL SELECT 1 FROM followers WHERE room = $1 AND ended IS NULL LIMIT 1",
        );
        Ok(expects.bind(room).fetch_optional(&mut self.db).await?.is_some())
    }

    /// For the only instance, as it starts: whoever held a lease has stopped.
    pub async fn break_leases(&mut self, platform: Platform, now: Moment) -> Result<()> {
        let reset =
            query("UPDATE deliveries SET due = $2, leased = 0, failures = 0 WHERE platform = $1");
        reset.bind(platform.key()).bind(now).execute(&mut self.db).await?;
        let reset = query("UPDATE errands SET due = $2 WHERE platform = $1");
        reset.bind(platform.key()).bind(now).execute(&mut self.db).await?;
        Ok(())
    }

    /// Leases the rooms that are due.
    pub async fn lease_rooms(
        &mut self,
        platform: Platform,
        now: Moment,
        until: Moment,
        most: usize,
    ) -> Result<Vec<LeasedRoom>> {
        let rooms = query_as(skip_locked!(
            self,
            "UPDATE deliveries SET due = $3, leased = $5, nudged = 0 WHERE room IN (
                 SELECT room FROM deliveries WHERE platform = $1 AND due <= $2
                 ORDER BY due LIMIT $4",
            ") RETURNING room, failures"
        ))
        .bind(platform.key())
        .bind(now)
        .bind(until)
        .bind(most as i64)
        .bind(self.instance)
        .fetch_all(&mut self.db)
        .await?;
        Ok(rooms)
    }

    /// Says whether the lease was still this instance's to end.
    pub async fn end_lease(
        &mut self,
        room: &RoomId,
        next: NextAttempt,
        now: Moment,
    ) -> Result<bool> {
        // The usual case: all is sent, and nothing has been added since the lease began.
        let finish = query(
            "DELETE FROM deliveries WHERE room = $1 AND leased = $2 AND nudged = 0
             AND NOT EXISTS (SELECT 1 FROM outbox WHERE room = $1 AND held = 0)",
        );
        if finish.bind(room).bind(self.instance).execute(&mut self.db).await?.rows_affected() == 1 {
            return Ok(true);
        }

        let (due, if_nudged, failures) = match next {
            NextAttempt::IfMore => (Some(now), now, Some(0)),
            NextAttempt::Retry(due, failures) => (Some(due), due, Some(failures)),
            NextAttempt::Parked(due) => (due, now, None),
        };
        let ended = query(
            "UPDATE deliveries SET due = CASE WHEN nudged = 1 THEN $3 ELSE $2 END, leased = 0,
                 failures = COALESCE($4, failures)
             WHERE room = $1 AND leased = $5",
        )
        .bind(room)
        .bind(due)
        .bind(if_nudged)
        .bind(failures.map(i64::from))
        .bind(self.instance)
        .execute(&mut self.db)
        .await?;
        if ended.rows_affected() == 0 {
            return Ok(false);
        }
        // A statement of its own, so that it sees a row whose writer the update had to wait for.
        let done = query(
            "DELETE FROM deliveries WHERE room = $1
             AND NOT EXISTS (SELECT 1 FROM outbox WHERE room = $1 AND held = 0)",
        );
        if done.bind(room).execute(&mut self.db).await?.rows_affected() == 0 {
            self.changes.rescheduled.push(room.platform);
        }
        Ok(true)
    }

    pub async fn next_delivery(&mut self, platform: Platform) -> Result<Option<Moment>> {
        let due = query_scalar(
            "SELECT due FROM deliveries WHERE platform = $1 AND due IS NOT NULL
             ORDER BY due LIMIT 1",
        );
        Ok(due.bind(platform.key()).fetch_optional(&mut self.db).await?)
    }

    /// Whether a room is being delivered to at this moment.
    pub async fn is_leased(&mut self, room: &RoomId) -> Result<bool> {
        let leased = query("SELECT 1 FROM deliveries WHERE room = $1 AND leased <> 0");
        Ok(leased.bind(room).fetch_optional(&mut self.db).await?.is_some())
    }

    /// Whether a platform has any delivery, job or timer that is due or under way, or there is a
    /// batch job.
    pub async fn has_work(&mut self, platform: Platform, now: Moment) -> Result<bool> {
        let work = query(
            "SELECT 1 FROM deliveries WHERE platform = $1 AND (due <= $2 OR leased <> 0)
             UNION ALL SELECT 1 FROM errands WHERE platform = $1
             UNION ALL SELECT 1 FROM batch_jobs
             UNION ALL SELECT 1 FROM daily_puzzles WHERE due_platform = $1 AND due <= $2
             UNION ALL SELECT 1 FROM tournaments WHERE due_platform = $1 AND due <= $2
             UNION ALL SELECT 1 FROM tables WHERE due_platform = $1 AND due <= $2 LIMIT 1",
        );
        Ok(work.bind(platform.key()).bind(now).fetch_optional(&mut self.db).await?.is_some())
    }
}
