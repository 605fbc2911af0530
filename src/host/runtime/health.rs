//! Whether players can reach the bot, and what follows when they cannot.

use std::time::Duration;

use crate::domain::Platform;
use crate::host::workers::timers::TOLERANCE;
use crate::host::{Host, OutageStart};
use crate::store::{self, Error};

const TIME_LIMIT: Duration = Duration::from_secs(3);

impl Host {
    /// Players' messages can reach the bot.
    pub fn mark_up(&self, platform: Platform) {
        self.platforms[&platform].set_up(true);
    }

    /// Players' messages cannot reach the bot. No clock runs out until they can, and then the time is given back.
    pub fn mark_down(&self, platform: Platform, began: OutageStart) {
        self.platforms[&platform].set_up(false);
        self.platforms[&platform].note_outage(began);
    }

    /// The platforms that are served here but cannot be heard.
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

    /// A connection that dies without a word is waited on for long, in case it is only slow. Work
    /// is given up sooner when the roll call goes unanswered too.
    pub async fn unless_db_stalls<T>(
        &self,
        work: impl Future<Output = store::Result<T>>,
    ) -> store::Result<T> {
        tokio::select! {
            outcome = work => outcome,
            () = self.db_stalled.notified() => Err(Error::Stalled),
        }
    }

    pub async fn what_is_down(&self) -> Vec<&'static str> {
        let mut down = self.platforms_down();
        let heard = tokio::time::timeout(TIME_LIMIT, self.is_gateway_up_elsewhere()).await;
        down.retain(|&platform| platform != Platform::Discord || !matches!(heard, Ok(Ok(true))));
        // A database that is full still answers, but takes no heartbeat.
        let is_stuck = self.platforms.values().any(|state| state.is_failing())
            || self.store.check_files().is_err();
        let database = (is_stuck || !matches!(heard, Ok(Ok(_)))).then_some("database");
        down.into_iter().map(Platform::key).chain(database).collect()
    }

    async fn is_gateway_up_elsewhere(&self) -> store::Result<bool> {
        let write_heartbeat = self.store.read().await?.heartbeat(Platform::Discord).await?;
        Ok(!*self.has_gateway.borrow()
            && write_heartbeat.is_some_and(|heard| self.clock.now() < heard + TOLERANCE))
    }
}
