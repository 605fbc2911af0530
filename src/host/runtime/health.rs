//! Whether players can reach the bot, and what follows when they cannot.

use std::time::Duration;

use super::platform_state::PlatformState;
use crate::domain::{Listeners, Platform};
use crate::host::workers::timers::LONGEST_HEARTBEAT_GAP;
use crate::host::{Host, OutageStart};
use crate::store::{self, Error};

const TIME_LIMIT: Duration = Duration::from_secs(3);

impl Host {
    /// Players' messages can reach the bot.
    pub fn mark_up(&self, platform: Platform) {
        self.platforms[&platform].set_up(true);
    }

    /// Players' messages cannot reach the bot. No clock runs out until they can, and then the time
    /// is given back.
    pub fn mark_down(&self, platform: Platform, began: OutageStart) {
        self.platforms[&platform].set_up(false);
        self.platforms[&platform].note_outage(began);
    }

    /// The platforms that are served here, but whose messages cannot reach the bot.
    pub fn platforms_down(&self) -> Vec<Platform> {
        let down = self.platforms.iter().filter(|(_, state)| !state.is_up());
        down.map(|(&platform, _)| platform).collect()
    }

    /// Logs a failure of the store. If a move could not have been stored just then, it is an outage.
    pub fn report_db_error(&self, error: &Error, doing: &'static str) {
        tracing::error!(%error, "{doing}");
        self.metrics.database_errors.inc();
        if error.is_outage() {
            self.platforms
                .values()
                .for_each(|state| state.note_outage(OutageStart::AtLastHeartbeat));
        }
    }

    /// A connection that goes silent is waited on for long, in case it is only slow. `work` is
    /// given up sooner if this instance cannot renew its locks either.
    pub async fn unless_db_stalls<T>(
        &self,
        work: impl Future<Output = store::Result<T>>,
    ) -> store::Result<T> {
        tokio::select! {
            outcome = work => outcome,
            () = self.db_stalled.notified() => Err(Error::Stalled),
        }
    }

    /// The parts that are not working, by the names that `/healthz` and the metrics give them.
    pub async fn what_is_down(&self) -> Vec<&'static str> {
        let elsewhere = tokio::time::timeout(TIME_LIMIT, self.up_on_another_instance()).await;
        let elsewhere = elsewhere.ok().and_then(Result::ok);
        let mut down = self.platforms_down();
        down.retain(|platform| !elsewhere.as_ref().is_some_and(|up| up.contains(platform)));
        // A database that is full still answers, but takes no heartbeat.
        let is_database_down = elsewhere.is_none()
            || self.platforms.values().any(PlatformState::is_failing)
            || self.store.check_files().is_err();
        down.into_iter().map(Platform::key).chain(is_database_down.then_some("database")).collect()
    }

    /// The platforms whose gateway another instance holds, with a fresh heartbeat to show that it
    /// works.
    async fn up_on_another_instance(&self) -> store::Result<Vec<Platform>> {
        let (mut tx, mut up) = (self.store.read().await?, Vec::new());
        for &platform in self.platforms.keys() {
            let heartbeat = tx.heartbeat(platform).await?;
            if platform.capabilities().listeners == Listeners::GatewayHolder
                && !*self.has_gateway.borrow()
                && heartbeat.is_some_and(|heard| self.clock.now() < heard + LONGEST_HEARTBEAT_GAP)
            {
                up.push(platform);
            }
        }
        Ok(up)
    }
}
