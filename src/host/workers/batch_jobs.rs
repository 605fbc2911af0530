//! The worker for batch jobs. Each batch is a short transaction, so moves go between them.

use std::sync::Arc;
use std::time::Duration;

use crate::host::services::erasure::erase_some;
use crate::host::services::rating_rebuild::Rebuild;
use crate::host::{Host, POLL_INTERVAL};
use crate::store::{BatchJob, Result};

const LEASE: Duration = Duration::from_secs(10);

impl Host {
    pub async fn run_batch_jobs(self: Arc<Self>) {
        loop {
            match self.unless_db_stalls(self.run_next_batch_job()).await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => self.report_db_error(&error, "cannot run a batch job"),
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    /// Whether there was one to take.
    async fn run_next_batch_job(&self) -> Result<bool> {
        if !self.store.read().await?.has_batch_jobs().await? {
            return Ok(false);
        }
        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let Some(id) = tx.lease_batch_job(now, now + LEASE).await? else { return Ok(false) };
        tx.commit().await?;
        let outcome = self.run_batches(id).await;
        // A job that fails on its own data must not hold up the rest.
        if outcome.as_ref().is_err_and(|error| !error.is_outage() && !error.is_deadlock()) {
            let mut tx = self.store.begin().await?;
            tx.defer_batch_job(id, self.clock.now() + LEASE).await?;
            tx.commit().await?;
        }
        outcome.map(|()| true)
    }

    async fn run_batches(&self, id: i64) -> Result<()> {
        let mut rebuild = Rebuild::default();
        loop {
            let (mut tx, now) = (self.store.begin().await?, self.clock.now());
            let is_done = match tx.lock_batch_job(id, now + LEASE).await? {
                None => return Ok(()),
                Some(BatchJob::Rebuild(ladder)) => rebuild.run_batch(&mut tx, &ladder).await?,
                Some(BatchJob::StoreEndings(after)) => {
                    let last = tx.rewrite_some_finished(after).await?;
                    tx.save_batch_job(id, &BatchJob::StoreEndings(last.unwrap_or(after))).await?;
                    last.is_none()
                }
                Some(BatchJob::Erase(mut erasure)) => {
                    let is_done = erase_some(&mut tx, &mut erasure, now).await?;
                    tx.save_batch_job(id, &BatchJob::Erase(erasure)).await?;
                    is_done
                }
            };
            if is_done {
                tx.finish_batch_job(id).await?;
                return self.commit(tx).await;
            }
            self.commit(tx).await?;
        }
    }
}
