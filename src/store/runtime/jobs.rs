//! Searches that someone has asked for, and that are done after the asking is acknowledged.

use sqlx::{FromRow, query, query_as};

use crate::domain::{Moment, PersonId, Platform, RoomId, TableId};
use crate::store::format::Stored;
use crate::store::{Result, Tx};

#[derive(Clone, Debug)]
pub enum Job {
    Hint { table: TableId, revision: u32 },
    Review { study: String, game: usize },
}

pub struct LeasedJob {
    pub id: i64,
    pub room: RoomId,
    pub person: Option<PersonId>,
    /// `None` if it cannot be read.
    pub job: Option<Job>,
}

/// Each kind has a queue of its own, so that a hint never waits behind a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobQueue {
    Hints,
    Reviews,
}

impl Job {
    pub fn queue(&self) -> JobQueue {
        if let Self::Hint { .. } = self { JobQueue::Hints } else { JobQueue::Reviews }
    }
}

impl JobQueue {
    pub const BOTH: [Self; 2] = [Self::Hints, Self::Reviews];

    fn key(self) -> &'static str {
        if self == Self::Hints { "hints" } else { "reviews" }
    }
}

#[derive(FromRow)]
struct JobRow {
    id: i64,
    room: RoomId,
    /// Empty in older rows.
    person: String,
    errand: String,
}

#[derive(FromRow)]
pub struct WaitingJobs {
    pub in_all: i64,
    pub of_room_or_person: i64,
}

impl Tx {
    /// Asking twice makes one job.
    pub async fn add_job(
        &mut self,
        room: &RoomId,
        person: &PersonId,
        job: &Job,
        now: Moment,
    ) -> Result<()> {
        query(
            "INSERT INTO errands (platform, lane, room, errand, due, person)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        )
        .bind(room.platform.key())
        .bind(job.queue().key())
        .bind(room)
        .bind(job.to_json()?)
        .bind(now)
        .bind(person)
        .execute(&mut self.db)
        .await?;
        Ok(())
    }

    /// How many jobs wait in a queue: in all, and for a room or a person.
    pub async fn count_jobs(
        &mut self,
        queue: JobQueue,
        room: &RoomId,
        person: &PersonId,
    ) -> Result<WaitingJobs> {
        let counts = query_as(
            "SELECT COUNT(*) AS in_all,
                 COUNT(CASE WHEN room = $2 OR person = $3 THEN 1 END) AS of_room_or_person
             FROM errands WHERE lane = $1",
        );
        Ok(counts.bind(queue.key()).bind(room).bind(person).fetch_one(&mut self.db).await?)
    }

    pub async fn has_job(
        &mut self,
        platform: Platform,
        queue: JobQueue,
        now: Moment,
    ) -> Result<bool> {
        let found =
            query("SELECT 1 FROM errands WHERE platform = $1 AND lane = $2 AND due <= $3 LIMIT 1");
        Ok(found
            .bind(platform.key())
            .bind(queue.key())
            .bind(now)
            .fetch_optional(&mut self.db)
            .await?
            .is_some())
    }

    /// Takes the job that has waited longest, until `until`. The others of its room and its
    /// person go to the back of the queue.
    pub async fn lease_job(
        &mut self,
        platform: Platform,
        queue: JobQueue,
        now: Moment,
        until: Moment,
    ) -> Result<Option<LeasedJob>> {
        let row: Option<JobRow> = query_as(
            "UPDATE errands SET due = $4, leased = $5 WHERE due <= $3 AND id = (
                 SELECT id FROM errands WHERE platform = $1 AND lane = $2 AND due <= $3
                 ORDER BY due, id LIMIT 1)
             RETURNING id, room, person, errand",
        )
        .bind(platform.key())
        .bind(queue.key())
        .bind(now)
        .bind(until)
        .bind(self.instance)
        .fetch_optional(&mut self.db)
        .await?;
        let Some(JobRow { id, room, person, errand }) = row else { return Ok(None) };
        let defer = query(
            "UPDATE errands SET due = $1
             WHERE due < $1 AND lane = $2 AND (room = $3 OR person = $4)",
        );
        defer.bind(now).bind(queue.key()).bind(&room).bind(&person).execute(&mut self.db).await?;
        Ok(Some(LeasedJob {
            id,
            room,
            person: person.parse().ok(),
            job: Job::from_json(&errand).ok(),
        }))
    }

    /// Whether it was still there to be finished.
    pub async fn finish_job(&mut self, id: i64) -> Result<bool> {
        let done =
            query("DELETE FROM errands WHERE id = $1").bind(id).execute(&mut self.db).await?;
        Ok(done.rows_affected() == 1)
    }
}
