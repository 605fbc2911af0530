//! The workers that run only on PostgreSQL, where several instances may share the database.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::sleep;

use crate::domain::TableId;
use crate::host::{Host, POLL_INTERVAL};
use crate::store::{Error, InstanceLocks, Result};

/// Other instances have this long to take their locks again after a database outage, before their
/// leases are taken from them.
const GRACE: Duration = Duration::from_secs(2);
/// A notification holds 8,000 bytes.
const MOST_IN_A_NOTIFICATION: usize = 300;

impl Host {
    /// Keeps the locks that show this instance to be alive, and takes the gateway's when it is free.
    pub async fn hold_instance_locks(self: Arc<Self>, mut instance_locks: InstanceLocks) {
        loop {
            // By the time that a clean stop waits for its commands, its gateway is closed.
            let has_gateway =
                instance_locks.renew(!self.in_flight.is_closed()).await.unwrap_or_else(|error| {
                    if matches!(error, Error::Stalled) {
                        self.db_stalled.notify_waiters();
                    }
                    self.report_db_error(
                        &error,
                        "cannot tell the other instances that this one is alive",
                    );
                    false
                });
            self.has_gateway
                .send_if_modified(|had| std::mem::replace(had, has_gateway) != has_gateway);
            sleep(POLL_INTERVAL).await;
        }
    }

    pub async fn watch_other_instances(self: Arc<Self>) {
        loop {
            sleep(POLL_INTERVAL).await;
            if let Err(error) = self.unless_db_stalls(self.check_other_instances()).await {
                self.report_db_error(&error, "cannot look for instances that have died");
                sleep(GRACE).await;
            }
        }
    }

    /// Takes up the other instances' time, frees the leases of dead ones, and stores who has a page
    /// open here.
    async fn check_other_instances(&self) -> Result<()> {
        self.clock.catch_up(&self.store).await?;
        let (mut tx, present) = (self.store.begin().await?, self.pages.everyone_present());
        let is_outbox_ready = tx.free_leases_of_dead_instances(self.clock.now()).await?;
        let told = tx.present_people().await?;
        for person in present.symmetric_difference(&told) {
            tx.set_present(person, present.contains(person)).await?;
        }
        tx.commit().await?;
        if is_outbox_ready {
            self.platforms.values().for_each(|state| state.outbox_ready.notify_one());
        }
        Ok(())
    }

    /// A notification that is lost costs a page two seconds, so nothing here is tried again.
    pub async fn send_changes(self: Arc<Self>, mut changed: mpsc::Receiver<TableId>) {
        let mut tables = Vec::new();
        while changed.recv_many(&mut tables, MOST_IN_A_NOTIFICATION).await > 0 {
            self.unless_db_stalls(self.store.notify_changes(&std::mem::take(&mut tables)))
                .await
                .ok();
            sleep(Duration::from_millis(20)).await;
        }
    }

    pub async fn receive_changes(self: Arc<Self>) {
        loop {
            self.unless_db_stalls(
                self.store.listen_for_changes(|tables| self.pages.notify(tables)),
            )
            .await
            .ok();
            sleep(GRACE).await;
        }
    }
}
