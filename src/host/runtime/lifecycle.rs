//! Starting the loops, and stopping them cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::domain::Platform;
use crate::host::Host;
use crate::host::workers::timers::HEARTBEAT_INTERVAL;
use crate::store::{self, JobQueue};

const PRUNE_EVERY: Duration = Duration::from_mins(1);

/// They run until this is dropped.
pub struct Loops {
    pub endless: JoinSet<()>,
    deliveries: JoinSet<()>,
    last_orders: CancellationToken,
}

impl Host {
    pub async fn start(self: &Arc<Self>) -> anyhow::Result<Loops> {
        let (mut endless, mut deliveries) = (JoinSet::new(), JoinSet::new());
        let last_orders = CancellationToken::new();
        self.synchronise_time().await?;
        for (&platform, station) in &self.stations {
            if self.store.is_shared() && self.store.is_served(platform).await? {
                ensure!(
                    platform != Platform::Console,
                    "another `makruk console` is already using the database (DATABASE_URL)"
                );
                station.join_others();
            } else {
                let mut tx = self.store.begin().await?;
                tx.break_leases(platform, self.clock.now()).await?;
                tx.commit().await?;
            }
        }
        if self.store.is_shared() {
            let mut instance_locks =
                self.store.instance_locks(self.stations.keys().copied().collect());
            self.has_gateway.send_replace(instance_locks.renew(true).await?);
            let (rope, changed) = mpsc::channel(10_000);
            self.bell_rope.set(rope).ok();
            endless.spawn(Arc::clone(self).keep_answering(instance_locks));
            endless.spawn(Arc::clone(self).keep_company());
            endless.spawn(Arc::clone(self).keep_ringing(changed));
            endless.spawn(Arc::clone(self).keep_listening());
        }
        for &platform in self.stations.keys() {
            endless.spawn(Arc::clone(self).keep_time(platform));
            deliveries.spawn(Arc::clone(self).keep_delivering(platform, last_orders.clone()));
            for queue in JobQueue::BOTH {
                endless.spawn(Arc::clone(self).keep_teaching(platform, queue));
            }
        }
        endless.spawn(Arc::clone(self).keep_running_batch_jobs());
        endless.spawn(Arc::clone(self).keep_pruning());
        Ok(Loops { endless, deliveries, last_orders })
    }

    /// An instance that joins others takes their time, since its machine's clock may be wrong.
    async fn synchronise_time(&self) -> store::Result<()> {
        // Every `serve` has the page.
        if self.store.is_shared() && self.store.is_served(Platform::Web).await? {
            let latest = self.store.read().await?.latest_heartbeat().await?;
            if latest.is_some_and(|latest| latest + 2 * HEARTBEAT_INTERVAL < self.clock.now()) {
                self.clock.hold_back_to(latest);
            }
        }
        self.clock.catch_up(&self.store).await
    }

    /// Waits until a platform has nothing left to do at this moment.
    pub async fn settle(&self, platform: Platform) -> store::Result<()> {
        let station = &self.stations[&platform];
        loop {
            let mut waking = station.is_waking.subscribe();
            let is_busy = station.is_recovering()
                || *waking.borrow_and_update()
                || self.store.read().await?.has_work(platform, self.clock.now()).await?;
            if !is_busy && !waking.has_changed().unwrap_or(false) {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    }

    async fn keep_pruning(self: Arc<Self>) {
        loop {
            let now = self.clock.now();
            if let Err(error) = self.unless_cut_off(self.store.prune(now)).await {
                self.falter(&error, "cannot prune");
            }
            self.flood.prune();
            self.pages.prune(now);
            self.refusals.prune(now);
            self.clock.sleep_until(now + PRUNE_EVERY).await;
        }
    }
}

impl Loops {
    /// Ends only if a loop has crashed.
    pub async fn crash(&mut self) -> String {
        tokio::select! {
            ended = self.endless.join_next() => format!("{ended:?}"),
            ended = self.deliveries.join_next() => format!("{ended:?}"),
        }
    }

    /// Finishes the commands in hand, and sends the boards that they made.
    pub async fn drain(&mut self, host: &Host) {
        host.in_hand.close();
        host.in_hand.wait().await;
        self.last_orders.cancel();
        while self.deliveries.join_next().await.is_some() {}
    }

    pub async fn stop(&mut self) {
        self.endless.shutdown().await;
        self.deliveries.shutdown().await;
    }
}
