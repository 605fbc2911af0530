//! Starting the workers, and stopping them cleanly.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::domain::{Listeners, Platform};
use crate::host::Host;
use crate::host::workers::timers::HEARTBEAT_INTERVAL;
use crate::store::{self, JobQueue};

const PRUNE_EVERY: Duration = Duration::from_mins(1);

/// They run until this is dropped.
pub struct Workers {
    pub endless: JoinSet<()>,
    deliveries: JoinSet<()>,
    stop_delivering: CancellationToken,
}

impl Host {
    pub async fn start(self: &Arc<Self>) -> anyhow::Result<Workers> {
        let (mut endless, mut deliveries) = (JoinSet::new(), JoinSet::new());
        let stop_delivering = CancellationToken::new();
        self.synchronise_time().await?;
        for (&platform, state) in &self.platforms {
            if self.store.is_shared() && self.store.is_served(platform).await? {
                ensure!(
                    platform.capabilities().listeners != Listeners::Single,
                    "another `makruk {}` is already using the database (DATABASE_URL)",
                    platform.key()
                );
                state.skip_startup_outage();
            } else {
                let mut tx = self.store.begin().await?;
                tx.break_leases(platform, self.clock.now()).await?;
                tx.commit().await?;
            }
        }
        if self.store.is_shared() {
            let mut instance_locks =
                self.store.instance_locks(self.platforms.keys().copied().collect());
            self.has_gateway.send_replace(instance_locks.renew(true).await?);
            let (sender, changed) = mpsc::channel(10_000);
            self.change_sender.set(sender).ok();
            endless.spawn(Arc::clone(self).hold_instance_locks(instance_locks));
            endless.spawn(Arc::clone(self).watch_other_instances());
            endless.spawn(Arc::clone(self).send_changes(changed));
            endless.spawn(Arc::clone(self).receive_changes());
        }
        for &platform in self.platforms.keys() {
            endless.spawn(Arc::clone(self).run_timers(platform));
            deliveries.spawn(Arc::clone(self).run_delivery(platform, stop_delivering.clone()));
            for queue in JobQueue::BOTH {
                endless.spawn(Arc::clone(self).run_jobs(platform, queue));
            }
        }
        endless.spawn(Arc::clone(self).run_batch_jobs());
        endless.spawn(Arc::clone(self).run_pruning());
        Ok(Workers { endless, deliveries, stop_delivering })
    }

    /// An instance that joins others takes their time, since its machine's clock may be wrong.
    async fn synchronise_time(&self) -> store::Result<()> {
        if self.store.is_shared() && self.is_another_server_running().await? {
            let latest = self.store.read().await?.latest_heartbeat().await?;
            if latest.is_some_and(|latest| latest + 2 * HEARTBEAT_INTERVAL < self.clock.now()) {
                self.clock.hold_back_to(latest);
            }
        }
        self.clock.catch_up(&self.store).await
    }

    async fn is_another_server_running(&self) -> store::Result<bool> {
        for platform in Platform::ALL {
            if platform.capabilities().listeners != Listeners::Single
                && self.store.is_served(platform).await?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Waits until a platform has nothing left to do at this moment.
    pub async fn wait_until_idle(&self, platform: Platform) -> store::Result<()> {
        let state = &self.platforms[&platform];
        loop {
            let mut waking = state.is_waking.subscribe();
            let is_busy = state.is_recovering()
                || *waking.borrow_and_update()
                || self.store.read().await?.has_work(platform, self.clock.now()).await?;
            if !is_busy && !waking.has_changed().unwrap_or(false) {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    }

    async fn run_pruning(self: Arc<Self>) {
        loop {
            let now = self.clock.now();
            if let Err(error) = self.unless_db_stalls(self.store.prune(now)).await {
                self.report_db_error(&error, "cannot prune");
            }
            self.command_limiter.prune();
            self.pages.prune(now);
            self.club_names.prune(now);
            self.refusals.prune(now);
            self.clock.sleep_until(now + PRUNE_EVERY).await;
        }
    }
}

impl Workers {
    /// Ends only if a worker has crashed.
    pub async fn crash(&mut self) -> String {
        tokio::select! {
            ended = self.endless.join_next() => format!("{ended:?}"),
            ended = self.deliveries.join_next() => format!("{ended:?}"),
        }
    }

    /// Finishes the commands that are under way, and sends the boards that they made.
    pub async fn drain(&mut self, host: &Host) {
        host.in_flight.close();
        host.in_flight.wait().await;
        self.stop_delivering.cancel();
        while self.deliveries.join_next().await.is_some() {}
    }

    pub async fn stop(&mut self) {
        self.endless.shutdown().await;
        self.deliveries.shutdown().await;
    }
}
