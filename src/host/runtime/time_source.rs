//! The host's time, which never steps, whatever is done to the machine's clock.
//!
//! It starts from the calendar, or from the database's latest heartbeat if that is later, and then
//! counts elapsed time. Every stored deadline, lease and expiry is in this time. So it can be hours
//! off the calendar, and what people read as a date or a time of day must not come from it.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering, Ordering::SeqCst};
use std::time::{SystemTime, UNIX_EPOCH};

use boot_time::Instant;

use crate::domain::Moment;
use crate::store::{self, Store};

#[derive(Clone)]
pub enum TimeSource {
    System {
        /// Unlike the standard one, it goes on while the machine sleeps, so a sleep is an outage.
        started: Instant,
        /// The host's time at `started`.
        origin: Arc<AtomicI64>,
    },
    /// Tests advance it by hand.
    #[cfg(test)]
    Manual(tokio::sync::watch::Sender<Moment>),
}

impl TimeSource {
    pub fn system() -> Self {
        Self::System { started: Instant::now(), origin: Arc::new(calendar().0.into()) }
    }

    pub fn now(&self) -> Moment {
        match self {
            Self::System { started, origin } => Moment(origin.load(SeqCst)) + started.elapsed(),
            #[cfg(test)]
            Self::Manual(time) => *time.borrow(),
        }
    }

    /// The machine's own clock, for dates.
    pub fn calendar(&self) -> Moment {
        match self {
            Self::System { .. } => calendar(),
            #[cfg(test)]
            Self::Manual(time) => *time.borrow(),
        }
    }

    pub async fn sleep_until(&self, moment: Moment) {
        match self {
            Self::System { .. } => tokio::time::sleep(self.now().until(moment)).await,
            #[cfg(test)]
            Self::Manual(time) => drop(time.subscribe().wait_for(|&now| now >= moment).await),
        }
    }

    /// Moves on to the latest time that any process has stored, if that is later than now.
    pub async fn catch_up(&self, store: &Store) -> store::Result<()> {
        let latest = store.read().await?.latest_heartbeat().await?;
        self.update(latest, AtomicI64::fetch_max);
        Ok(())
    }

    /// For an instance that joins others, before it has stored any time of its own.
    pub fn hold_back_to(&self, latest: Option<Moment>) {
        self.update(latest, AtomicI64::fetch_min);
    }

    fn update(&self, now: Option<Moment>, keep: fn(&AtomicI64, i64, Ordering) -> i64) {
        if let (Self::System { started, origin }, Some(now)) = (self, now) {
            keep(origin, (now - started.elapsed()).0, SeqCst);
        }
    }
}

fn calendar() -> Moment {
    Moment(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
