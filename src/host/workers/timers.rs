//! The timer worker: it sleeps until the earliest timer and wakes its subject. It also writes each
//! platform's heartbeat, and records outages.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{Id, JoinSet};

use crate::domain::{Moment, Outage, Platform, Subject};
use crate::host::runtime::platform_state::PlatformState;
use crate::host::{Host, OutageStart, POLL_INTERVAL};
use crate::store::{Result, within};

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(5);
/// A longer silence between two heartbeats is an outage, such as a machine that slept.
pub const LONGEST_HEARTBEAT_GAP: Duration = Duration::from_secs(15);
/// A database that keeps this worker waiting this long is keeping the players' moves waiting too.
const DB_TIME_LIMIT: Duration = Duration::from_secs(3);
/// A claimed timer is due again after this, in case whoever claimed it has died.
pub(super) const CLAIM_LASTS: Duration = Duration::from_secs(5);
/// Few enough that a crowd of deadlines leaves room for commands, and for other instances.
const MOST_WAKES_AT_ONCE: usize = 16;

struct TimerWorker {
    host: Arc<Host>,
    platform: Platform,
    last_heartbeat: Option<Moment>,
    wake_permits: Arc<Semaphore>,
    wakes: JoinSet<()>,
    tasks: HashMap<Id, Subject>,
    /// Each subject that is being woken, with whether it has come due again meanwhile.
    waking: HashMap<Subject, bool>,
}

impl Host {
    pub async fn run_timers(self: Arc<Self>, platform: Platform) {
        let state = &self.platforms[&platform];
        let mut worker = TimerWorker {
            host: Arc::clone(&self),
            platform,
            last_heartbeat: None,
            wake_permits: Arc::new(Semaphore::new(MOST_WAKES_AT_ONCE)),
            wakes: JoinSet::new(),
            tasks: HashMap::new(),
            waking: HashMap::new(),
        };
        loop {
            let checked = within(DB_TIME_LIMIT, worker.wake_due()).await;
            state.set_failing(checked.is_err());
            let is_waking = !worker.waking.is_empty();
            state.is_waking.send_if_modified(|was| std::mem::replace(was, is_waking) != is_waking);
            let next = match checked {
                Ok(next) => next,
                Err(error) => {
                    self.report_db_error(&error, "cannot read the deadlines");
                    tokio::time::sleep(POLL_INTERVAL).await;
                    continue;
                }
            };
            tokio::select! {
                () = self.clock.sleep_until(next) => {}
                () = state.timers_changed.notified() => {}
                Some(done) = worker.wakes.join_next_with_id() => {
                    worker.finish(done.map_or_else(|error| error.id(), |(task, ())| task));
                }
            }
        }
    }
}

impl TimerWorker {
    /// Wakes the subjects that are due, and says when to look again.
    async fn wake_due(&mut self) -> Result<Moment> {
        let (host, now) = (Arc::clone(&self.host), self.host.clock.now());
        let state = &host.platforms[&self.platform];
        if !state.is_up() || host.shutdown.is_cancelled() {
            return Ok(now + POLL_INTERVAL);
        }
        self.write_heartbeat(state, now).await?;
        let free = self.wake_permits.available_permits();
        if free < MOST_WAKES_AT_ONCE / 2 {
            return Ok(now + POLL_INTERVAL);
        }
        let due = host.store.read().await?.next_timer(self.platform).await?;
        if due.is_none_or(|due| due > now) {
            return Ok(due.into_iter().fold(now + POLL_INTERVAL, Moment::min));
        }

        state.is_waking.send_replace(true);
        let mut tx = host.store.begin().await?;
        let subjects = tx.claim_timers(self.platform, now, now + CLAIM_LASTS, free).await?;
        tx.commit().await?;
        if subjects.is_empty() {
            // Another instance has it locked.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        subjects.into_iter().for_each(|subject| self.begin(subject));
        Ok(now)
    }

    fn begin(&mut self, subject: Subject) {
        if let Some(is_due_again) = self.waking.get_mut(&subject) {
            *is_due_again = true;
            return;
        }
        self.waking.insert(subject, false);
        let (host, platform) = (Arc::clone(&self.host), self.platform);
        let permit = Arc::clone(&self.wake_permits).try_acquire_owned().ok();
        let task = self.wakes.spawn(async move {
            let wake = async {
                match subject {
                    Subject::Table(id) => host.wake_table(id, platform, permit).await,
                    Subject::Tournament(id) => host.wake_tournament(id).await,
                    Subject::Daily(id) => host.wake_daily(id).await,
                    Subject::Exercise(_) => Ok(()),
                }
            };
            if let Err(error) = host.unless_db_stalls(wake).await {
                host.report_db_error(&error, "cannot act on a timer");
            }
        });
        self.tasks.insert(task.id(), subject);
    }

    fn finish(&mut self, task: Id) {
        if let Some(subject) = self.tasks.remove(&task)
            && self.waking.remove(&subject) == Some(true)
        {
            self.begin(subject);
        }
    }

    /// Stores the heartbeat when it is due. It comes before any timer, so that an outage is known
    /// before a deadline that fell inside it is acted on.
    async fn write_heartbeat(&mut self, state: &PlatformState, now: Moment) -> Result<()> {
        let unrecorded = state.unrecorded();
        if unrecorded.is_none()
            && self
                .last_heartbeat
                .is_some_and(|last_heartbeat| now < last_heartbeat + HEARTBEAT_INTERVAL)
        {
            return Ok(());
        }
        self.host.clock.catch_up(&self.host.store).await?;
        let (mut tx, now) = (self.host.store.begin().await?, self.host.clock.now());
        let last = tx.write_heartbeat(self.platform, now).await?;
        if let Some(began) = outage_began(unrecorded.map(|outage| outage.began), last, now) {
            tx.record_outage(self.platform, Outage { began: began.min(now), ended: now }).await?;
            tx.wake_all_games(self.platform, now).await?;
        }
        tx.commit().await?;
        state.mark_recorded(unrecorded);
        self.last_heartbeat = Some(now);
        Ok(())
    }
}

/// When an outage that is not stored yet began, if one was reported or the heartbeats show one.
pub fn outage_began(
    reported: Option<OutageStart>,
    last_heartbeat: Moment,
    now: Moment,
) -> Option<Moment> {
    let overdue = last_heartbeat + LONGEST_HEARTBEAT_GAP;
    match reported {
        Some(OutageStart::At(began)) if began < overdue => Some(began),
        Some(_) => Some(last_heartbeat),
        None => (overdue < now).then_some(last_heartbeat),
    }
}
