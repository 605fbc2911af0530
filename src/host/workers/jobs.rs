//! The loop that works through hints and reviews, and posts each answer in its room.

use std::sync::Arc;
use std::time::Duration;

use crate::chat::{Bookmark, Card, Language, Study, views};
use crate::domain::table::Table;
use crate::domain::{Platform, TableId};
use crate::engine::{self, Level};
use crate::host::{Host, POLL, Requester};
use crate::rules::Side;
use crate::store::{Job, JobQueue, LeasedJob, Result};

const LEASE: Duration = Duration::from_mins(1);

impl Host {
    pub async fn run_jobs(self: Arc<Self>, platform: Platform, queue: JobQueue) {
        loop {
            let pause = match self.unless_db_stalls(self.run_job(platform, queue)).await {
                Ok(true) => continue,
                Ok(false) => POLL * 4,
                Err(error) => {
                    self.report_db_error(&error, "cannot run an errand");
                    POLL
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
            .with(tx.room(&room).await?.map(|room| room.choices).unwrap_or_default())
            .language;
        tx.commit().await?;

        let cards = match job {
            Some(job) => {
                self.analyse(job, language, &Requester::in_room(&room, person.as_ref())).await?
            }
            None => Vec::new(),
        };
        let mut tx = self.store.begin().await?;
        if tx.finish_job(id).await? {
            for card in cards {
                tx.enqueue_card(&room, card, self.clock.now()).await?;
            }
            tx.deliver_at(&room, self.clock.now()).await?;
        }
        self.commit(tx).await.map(|()| true)
    }

    /// Runs an errand's search, and gives its answer.
    pub async fn analyse(
        &self,
        job: Job,
        language: Language,
        requester: &Requester,
    ) -> Result<Vec<Card>> {
        match job {
            Job::Hint { table, revision } => {
                Ok(Vec::from_iter(self.hint(table, revision, language, requester).await?))
            }
            Job::Review { study, game } => {
                self.review(
                    Bookmark { key: study, game, ply: 0, bottom: Side::White },
                    language,
                    requester,
                )
                .await
            }
        }
    }

    /// `None` if the game has moved on, before the search or during it.
    async fn hint(
        &self,
        id: TableId,
        revision: u32,
        language: Language,
        requester: &Requester,
    ) -> Result<Option<Card>> {
        let current = async || -> Result<Option<Table>> {
            Ok(self.store.read().await?.table(id).await?.filter(|table| table.revision == revision))
        };
        let slot = self.engines.at(Level::HINT).wait(requester).await;
        let Some(game) =
            current().await?.as_ref().and_then(Table::play).map(|play| play.game.clone())
        else {
            return Ok(None);
        };
        let best = slot.run(move || engine::choose(&game, Level::HINT, 0)).await.flatten();
        let card = |table: Table| {
            Some(views::analysis::hint(&table, table.play()?, best?, language, self.clock.now()))
        };
        Ok(current().await?.and_then(card))
    }

    async fn review(
        &self,
        start: Bookmark,
        language: Language,
        requester: &Requester,
    ) -> Result<Vec<Card>> {
        let slot = self.engines.reviews.wait(requester).await;
        let (pgn, owners) = self.store.read().await?.study(&start.key).await?.unwrap_or_default();
        let review = move || {
            let study = Study::reopen(&pgn, start.game);
            let record = study.game(start.game)?;
            let cards =
                views::analysis::review(record, &engine::review(record.game()), &start, language);
            Some(cards.into_iter().map(|card| card.owned_by(owners.clone())).collect())
        };
        Ok(slot.run(review).await.flatten().unwrap_or_default())
    }
}
