//! Work that is too large for one transaction. Jobs run one at a time and in order, since each
//! changes results that the next may read.

use sqlx::{query, query_scalar};

use crate::domain::{Moment, TableId};
use crate::store::format::Stored;
use crate::store::{Erasure, Ladder, Result, Tx};

pub enum BatchJob {
    Rebuild(Ladder),
    Erase(Erasure),
    /// Stores the endings of the older finished games that come after this table.
    StoreEndings(TableId),
}

impl Tx {
    /// Whether a ladder's standings are waiting to be put right.
    pub async fn is_rebuilding(&mut self, ladder: &Ladder) -> Result<bool> {
        let found = query("SELECT 1 FROM batch_jobs WHERE job = $1 LIMIT 1")
            .bind(BatchJob::Rebuild(ladder.clone()).to_json()?);
        Ok(found.fetch_optional(&mut self.db).await?.is_some())
    }

    pub async fn has_batch_jobs(&mut self) -> Result<bool> {
        Ok(query("SELECT 1 FROM batch_jobs LIMIT 1").fetch_optional(&mut self.db).await?.is_some())
    }

    /// Nothing is added if the same job has yet to begin. The caller has locked the ratings.
    pub async fn add_batch_job(&mut self, job: &BatchJob) -> Result<()> {
        let add = query(
            "INSERT INTO batch_jobs (job) SELECT $1
             WHERE NOT EXISTS (SELECT 1 FROM batch_jobs WHERE job = $1 AND due = 0)",
        );
        add.bind(job.to_json()?).execute(&mut self.db).await?;
        Ok(())
    }

    /// Takes the first job until `until`, unless another worker has it.
    pub async fn lease_batch_job(&mut self, now: Moment, until: Moment) -> Result<Option<i64>> {
        let lease = query_scalar(
            "UPDATE batch_jobs SET due = $2 WHERE due <= $1 AND id = (SELECT MIN(id) FROM batch_jobs)
             RETURNING id",
        );
        Ok(lease.bind(now).bind(until).fetch_optional(&mut self.db).await?)
    }

    /// Locks a job for one batch, and extends its lease. `None` if another worker has finished it.
    pub async fn lock_batch_job(&mut self, id: i64, until: Moment) -> Result<Option<BatchJob>> {
        let lock = query_scalar("UPDATE batch_jobs SET due = $2 WHERE id = $1 RETURNING job");
        let row: Option<String> = lock.bind(id).bind(until).fetch_optional(&mut self.db).await?;
        row.map(|job| BatchJob::from_json(&job)).transpose()
    }

    pub async fn save_batch_job(&mut self, id: i64, job: &BatchJob) -> Result<()> {
        query("UPDATE batch_jobs SET job = $2 WHERE id = $1")
            .bind(id)
            .bind(job.to_json()?)
            .execute(&mut self.db)
            .await?;
        Ok(())
    }

    /// Moves a job to the back of the queue, where it waits until `due`.
    pub async fn defer_batch_job(&mut self, id: i64, due: Moment) -> Result<()> {
        let again =
            query("INSERT INTO batch_jobs (job, due) SELECT job, $2 FROM batch_jobs WHERE id = $1");
        again.bind(id).bind(due).execute(&mut self.db).await?;
        self.finish_batch_job(id).await
    }

    pub async fn finish_batch_job(&mut self, id: i64) -> Result<()> {
        query("DELETE FROM batch_jobs WHERE id = $1").bind(id).execute(&mut self.db).await?;
        Ok(())
    }
}
