//! The delivery worker: it sends what is in the outbox, and retries. Rooms are served at the same
//! time, each in order and under a lease.

mod batch;
mod daily;
mod table;
mod tournament;

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::chat::Audience;
use crate::domain::{Moment, Place, Platform, RoomId, Subject, Target};
use crate::host::{DeliveryError, Host, POLL_INTERVAL, Receipt};
use crate::store::{Error, LeasedRoom, NextAttempt, Result, Room, Tx};
use batch::{DeliveryBatch, PendingAck};
use table::acknowledge_table;
use tournament::acknowledge_tournament;

const LEASE: Duration = Duration::from_mins(1);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_mins(1);
const MOST_ROOMS_AT_ONCE: usize = 256;
/// So that instances share a backlog.
const MOST_LEASED_AT_ONCE: usize = 32;

type Outcome = std::result::Result<Vec<Receipt>, DeliveryError>;

impl Host {
    pub async fn run_delivery(self: Arc<Self>, platform: Platform, stop: CancellationToken) {
        let (state, mut deliveries) = (&self.platforms[&platform], JoinSet::new());
        // `Some` while a commit has said that a room is due. It holds the time of the next look.
        let mut ready: Option<Moment> = None;
        loop {
            let is_stopping = stop.is_cancelled();
            while !is_stopping && deliveries.try_join_next().is_some() {}
            let started =
                self.start_due_rooms(platform, ready.filter(|_| !is_stopping), &mut deliveries);
            let next = self.unless_db_stalls(started).await.unwrap_or_else(|error| {
                self.report_db_error(&error, "cannot read the outbox");
                self.clock.now() + POLL_INTERVAL
            });

            if is_stopping {
                // A lone host goes on until nothing is due. Among others, there is always more.
                let is_idle = deliveries.is_empty() && self.clock.now() < next;
                while deliveries.join_next().await.is_some() {}
                if is_idle || self.store.is_shared() {
                    return;
                }
                continue;
            }
            let is_full = deliveries.len() == MOST_ROOMS_AT_ONCE;
            ready = tokio::select! {
                biased;
                () = state.outbox_rescheduled.notified(), if !is_full => None,
                () = self.clock.sleep_until(next) => None,
                () = state.outbox_ready.notified(), if !is_full => Some(next),
                Some(_) = deliveries.join_next(), if is_full => None,
                () = stop.cancelled() => None,
            };
        }
    }

    /// Starts a delivery to each room that is due, and says when to look again. With `ready`, a
    /// room is known to be due, so the schedule need not be read first.
    async fn start_due_rooms(
        self: &Arc<Self>,
        platform: Platform,
        ready: Option<Moment>,
        deliveries: &mut JoinSet<()>,
    ) -> Result<Moment> {
        let now = self.clock.now();
        let most = MOST_LEASED_AT_ONCE.min(MOST_ROOMS_AT_ONCE - deliveries.len());
        if most == 0 {
            return Ok(now + POLL_INTERVAL);
        } else if ready.is_none() {
            let due = self.store.read().await?.next_delivery(platform).await?;
            if due.is_none_or(|due| due > now) {
                return Ok(due.into_iter().fold(now + POLL_INTERVAL, Moment::min));
            }
        }

        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let rooms = tx.lease_rooms(platform, now, now + LEASE, most).await?;
        tx.commit().await?;
        if rooms.is_empty() && ready.is_none() {
            // Another instance has the due room locked.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        let next_look = ready.filter(|_| rooms.len() < most).unwrap_or(now);
        for LeasedRoom { room, failures } in rooms {
            let host = Arc::clone(self);
            deliveries.spawn(async move { host.deliver_room(&room, failures, now + LEASE).await });
        }
        Ok(next_look)
    }

    /// One call to the platform, and the end of the lease. It waits out a failure of the database,
    /// so that a receipt is not lost and its card sent twice.
    async fn deliver_room(&self, id: &RoomId, failures: u32, until: Moment) {
        let _lock = self.delivery_locks.take(id).await;
        let (room, batch) = loop {
            match self.unless_db_stalls(self.read_batch(id)).await {
                Ok(packed) => break packed,
                Err(error) if self.may_retry(&error, until - LEASE / 2).await => {}
                Err(_) => return,
            }
        };
        let outcome = match &batch.messages[..] {
            [] => Ok(Vec::new()),
            messages => {
                self.platforms[&id.platform].sender.deliver(id, messages, &batch.reply_tokens).await
            }
        };
        self.measure(id.platform, &batch, &outcome);
        while let Err(error) = self
            .unless_db_stalls(self.record_outcome(&room.place, &batch, &outcome, failures))
            .await
            && self.may_retry(&error, until).await
        {}
    }

    /// Whether to try the database again. If not, the room is tried again when its lease runs out.
    async fn may_retry(&self, error: &Error, until: Moment) -> bool {
        self.report_db_error(error, "cannot deliver");
        tokio::time::sleep(POLL_INTERVAL / 2).await;
        (error.is_outage() || error.is_deadlock()) && self.clock.now() < until
    }

    async fn read_batch(&self, id: &RoomId) -> Result<(Room, DeliveryBatch)> {
        let mut tx = self.store.read().await?;
        let room = tx.room(id).await?.unwrap_or_else(|| Room::unknown(id.clone()));
        let batch = DeliveryBatch::read(self, &mut tx, &room).await?;
        Ok((room, batch))
    }

    fn measure(&self, platform: Platform, batch: &DeliveryBatch, outcome: &Outcome) {
        let word = match outcome {
            Ok(receipts) if receipts.is_empty() => return,
            Ok(_) => "delivered",
            Err(DeliveryError::Temporary(_)) => "retried",
            Err(DeliveryError::Unreachable) => "unreachable",
            Err(DeliveryError::NeedsReplyToken) => "waiting",
            Err(DeliveryError::Rejected) => "rejected",
        };
        self.metrics.count_delivery(platform, word);
        for ack in batch.acks.iter().take(outcome.as_ref().map_or(0, Vec::len)) {
            self.metrics.delivery_times.note(platform, ack.written.until(self.clock.now()));
        }
    }

    async fn record_outcome(
        &self,
        place: &Place,
        batch: &DeliveryBatch,
        outcome: &Outcome,
        failures: u32,
    ) -> Result<()> {
        let (mut tx, now, id) = (self.store.begin().await?, self.clock.now(), &place.id);
        let delivered = &batch.acks[..outcome.as_ref().map_or(0, Vec::len)];
        let mut shown: Vec<Subject> =
            delivered.iter().filter_map(|ack| Some(ack.shows?.subject)).collect();
        shown.sort_unstable();
        tx.lock_tables(&Vec::from_iter(shown.iter().filter_map(|shown| shown.table()))).await?;
        tx.delete_outbox_rows(&batch.obsolete_rows).await?;
        let next = match (outcome, batch.acks.first()) {
            (Ok(receipts), _) => {
                for (ack, receipt) in delivered.iter().zip(receipts) {
                    acknowledge(&mut tx, place, ack, receipt, now).await?;
                }
                NextAttempt::IfMore
            }
            (&Err(DeliveryError::Temporary(at_least)), _) => {
                let wait = FIRST_RETRY.saturating_mul(1 << failures.min(16)).min(LONGEST_RETRY);
                NextAttempt::Retry(now + wait.max(at_least), failures + 1)
            }
            (
                Err(DeliveryError::Unreachable),
                Some(PendingAck { shows: Some(target), audience: Audience::Watchers, .. }),
            ) => {
                tx.unfollow(target.subject, id).await?;
                NextAttempt::IfMore
            }
            (Err(DeliveryError::Unreachable | DeliveryError::NeedsReplyToken), _) => {
                NextAttempt::Parked(batch.retry)
            }
            (Err(DeliveryError::Rejected), first) => {
                tx.delete_outbox_rows(first.map_or(&[], |ack| &ack.rows)).await?;
                NextAttempt::IfMore
            }
        };
        // Another instance took over the lease, so this board may have been posted after a newer one.
        if !tx.end_lease(id, next, now).await? {
            for subject in shown {
                tx.enqueue_show_again(subject, id, now).await?;
            }
        }
        // Last, since it may lock a count that all rooms share.
        for receipt in outcome.iter().flatten() {
            self.platforms[&id.platform].sender.record_cost(&mut tx, receipt).await?;
        }
        self.commit(tx).await
    }
}

/// Stores that a message has arrived.
async fn acknowledge(
    tx: &mut Tx,
    place: &Place,
    ack: &PendingAck,
    receipt: &Receipt,
    now: Moment,
) -> Result<()> {
    tx.delete_outbox_rows(&ack.rows).await?;
    tx.note_buttons(&place.id, &ack.buttons, now).await?;
    let Some(Target { subject, revision }) = ack.shows else { return Ok(()) };
    if let Some(post) = &receipt.post {
        tx.set_post(subject, &place.id, post).await?;
    }
    match subject {
        Subject::Table(id) => acknowledge_table(tx, place, id, revision, ack, receipt, now).await,
        Subject::Tournament(id) => {
            acknowledge_tournament(tx, place, id, revision, receipt, now).await
        }
        Subject::Exercise(_) | Subject::Daily(_) => Ok(()),
    }
}
