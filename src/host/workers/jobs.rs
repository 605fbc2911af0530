//! The worker that runs hints and reviews, and posts each answer in its room.

use std::sync::Arc;
use std::time::Duration;

use crate::chat::{Analysis, GameReview, Study};
use crate::domain::table::Table;
use crate::domain::{Bookmark, Platform, TableId};
use crate::engine::{self, Level};
use crate::host::services::mistakes;
use crate::host::{Host, POLL_INTERVAL, Requester};
use crate::rules::Side;
use crate::store::{Job, JobQueue, LeasedJob, Result};

const LEASE: Duration = Duration::from_mins(1);

impl Host {
    pub async fn run_jobs(self: Arc<Self>, platform: Platform, queue: JobQueue) {
        loop {
            let pause = match self.unless_db_stalls(self.run_job(platform, queue)).await {
                Ok(true) => continue,
                Ok(false) => POLL_INTERVAL * 4,
                Err(error) => {
                    self.report_db_error(&error, "cannot run a job");
                    POLL_INTERVAL
                }
            };
            tokio::select! {
                () = self.clock.sleep_until(self.clock.now() + pause) => {}
                () = self.platforms[&platform].jobs[queue as usize].notified() => {}
            }
        }
    }

    /// Whether there was one.
    async fn run_job(&self, platform: Platform, queue: JobQueue) -> Result<bool> {
        let now = self.clock.now();
        if !self.store.read().await?.has_job(platform, queue, now).await? {
            return Ok(false);
        }
        let mut tx = self.store.begin().await?;
        let Some(LeasedJob { id, room, person, job }) =
            tx.lease_job(platform, queue, now, now + LEASE).await?
        else {
            return Ok(true);
        };
        let language = self
            .defaults
            .with(tx.room(&room).await?.map(|room| room.overrides).unwrap_or_default())
            .language;
        tx.commit().await?;

        let analysis = match job {
            Some(job) => self.analyse(job, &Requester::in_room(&room, person.as_ref())).await?,
            None => None,
        };
        let cards =
            analysis.map(|analysis| analysis.cards(language, self.clock.now())).unwrap_or_default();
        let mut tx = self.store.begin().await?;
        if tx.finish_job(id).await? {
            for card in cards {
                tx.enqueue_card(&room, card, self.clock.now()).await?;
            }
            let now = self.clock.now();
            tx.deliver_at(&room, now, now).await?;
        }
        self.commit(tx).await.map(|()| true)
    }
}

impl Host {
    /// Runs a job's search. `None` if its game has moved on, or its record is gone.
    pub async fn analyse(&self, job: Job, requester: &Requester) -> Result<Option<Analysis>> {
        match job {
            Job::Hint { table, revision } => self.hint(table, revision, requester).await,
            Job::Review { study, game } => {
                let start = Bookmark { key: study, game, ply: 0, bottom: Side::White };
                self.review(start, requester).await
            }
        }
    }

    async fn hint(
        &self,
        id: TableId,
        revision: u32,
        requester: &Requester,
    ) -> Result<Option<Analysis>> {
        let if_unchanged = async || -> Result<Option<Table>> {
            Ok(self.store.read().await?.table(id).await?.filter(|table| table.revision == revision))
        };
        let slot = self.engines.at(Level::HINT).wait(requester).await;
        let Some(game) =
            if_unchanged().await?.as_ref().and_then(Table::play).map(|play| play.game.clone())
        else {
            return Ok(None);
        };
        let tablebases = Arc::clone(&self.tablebases);
        let hint = slot.run(move || engine::hint(&game, &tablebases)).await.flatten();
        let table = if_unchanged().await?.map(Box::new);
        Ok(table.zip(hint).map(|(table, hint)| Analysis::Hint { table, hint }))
    }

    async fn review(&self, start: Bookmark, requester: &Requester) -> Result<Option<Analysis>> {
        let slot = self.engines.reviews.wait(requester).await;
        let (pgn, owners) = self.store.read().await?.study(&start.key).await?.unwrap_or_default();
        let tablebases = Arc::clone(&self.tablebases);
        let search = move || {
            let record = Study::reopen(&pgn, start.game).game(start.game)?.clone();
            let review = engine::review(record.game(), &tablebases, 1);
            Some(Box::new(GameReview { record, review, start, owners }))
        };
        let Some(review) = slot.run(search).await.flatten() else { return Ok(None) };
        let mut tx = self.store.begin().await?;
        mistakes::keep(&mut tx, &review, self.clock.now()).await?;
        tx.commit().await?;
        Ok(Some(Analysis::Review(review)))
    }
}
