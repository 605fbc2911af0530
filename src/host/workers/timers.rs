//! The deadline loop: sleep until the earliest alarm, search, and submit through the write path.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{Id, JoinSet};

use crate::domain::table::{Action, EngineMove, Table, TurnTimer};
use crate::domain::{Moment, Outage, Platform, TableId};
use crate::engine::{Level, choose};
use crate::host::runtime::platform_state::PlatformState;
use crate::host::{Host, OutageStart, POLL, Requester, act};
use crate::store::{Result, Tx, within};

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(5);
/// A longer silence between two beats is an outage, such as a machine that slept.
pub const TOLERANCE: Duration = Duration::from_secs(15);
/// A database that keeps the loop waiting this long is keeping the players' moves waiting too.
const STALL: Duration = Duration::from_secs(3);
/// A claimed table rings again after this, in case whoever claimed it has died.
const CLAIM: Duration = Duration::from_secs(5);
/// Few enough that a crowd of deadlines leaves room for commands, and for other instances.
const MOST_WAKES_AT_ONCE: usize = 16;

struct TimerWorker {
    host: Arc<Host>,
    platform: Platform,
    last_heartbeat: Option<Moment>,
    wake_permits: Arc<Semaphore>,
    wakes: JoinSet<()>,
    tasks: HashMap<Id, TableId>,
    /// Each table that is being woken, with whether it has rung again meanwhile.
    awake: HashMap<TableId, bool>,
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
            awake: HashMap::new(),
        };
        loop {
            let checked = within(STALL, worker.notify()).await;
            state.set_failing(checked.is_err());
            let is_waking = !worker.awake.is_empty();
            state.is_waking.send_if_modified(|was| std::mem::replace(was, is_waking) != is_waking);
            let next = match checked {
                Ok(next) => next,
                Err(error) => {
                    self.report_db_error(&error, "cannot read the deadlines");
                    tokio::time::sleep(POLL).await;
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

    async fn wake(
        &self,
        id: TableId,
        platform: Platform,
        permit: Option<OwnedSemaphorePermit>,
    ) -> Result<()> {
        let mut table = self.store.read().await?.table(id).await?;
        // The computer may think for long, so its game waits with no desk, and not in memory.
        let mut slot = None;
        if let Some((level, requester)) =
            table.as_ref().and_then(|table| self.computers_search(table))
        {
            drop((permit, table));
            self.platforms[&platform].timers_changed.notify_one();
            slot = Some(self.engines.at(level).wait(&requester).await);
            table = self.store.read().await?.table(id).await?;
        }

        let Some(table) = table else { return Ok(()) };

        let outages = self.outages_of(&mut self.store.read().await?, &table).await?;
        let Some(outages) = outages else { return Ok(()) };
        let mut found = None;
        if let Some(play) = table.play()
            && let Some(level) = play.engine_level_due(&outages, self.clock.now())
        {
            let game = play.game.clone();
            let slot = match slot {
                Some(slot) => slot,
                None => self.engines.assistant.wait(&Requester::in_room(&table.room, None)).await,
            };
            let best = slot.run(move || choose(&game, level, rand::random())).await;
            found = best.flatten().map(|best| EngineMove { revision: table.revision, best });
        }

        // An outage may have come to light during the search.
        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let Some(outages) = self.outages_of(&mut tx, &table).await? else { return Ok(()) };
        let action = if found.is_some() && is_copy(&mut tx, &table).await? {
            Action::StopCopy
        } else {
            Action::Wake { outages, found }
        };
        let (after, _) = act(&mut tx, id, action, now).await?;
        self.commit(tx).await?;
        if let (Some(before), Some(after)) = (table.play(), after.play())
            && let TurnTimer::Running { deadline } = before.timer
            && after.assisted.len() > before.assisted.len()
        {
            self.metrics.deadline_delays.note(platform, deadline.until(self.clock.now()));
        }
        Ok(())
    }

    /// If the computer is on move: its level, and whom it plays.
    fn computers_search(&self, table: &Table) -> Option<(Level, Requester)> {
        let play = table.live_play().filter(|play| play.timer == TurnTimer::Thinking)?;
        let (person, room) = table.people().pop()?;
        Some((
            play.engine_level_due(&[], self.clock.now())?,
            self.pages.requester(&person.id, room),
        ))
    }

    /// The outages that the player on move is owed. `None` if one may be going on or not be stored
    /// yet: the table is then left alone, and is woken again when that one is recorded.
    async fn outages_of(&self, tx: &mut Tx, table: &Table) -> Result<Option<Vec<Outage>>> {
        let Some(play) = table.live_play().filter(|play| play.timer != TurnTimer::Thinking) else {
            return Ok(Some(Vec::new()));
        };
        let platform = play.on_move().room.platform;
        let is_steady = self.platforms.get(&platform).is_none_or(PlatformState::is_steady);
        let heard = tx.heartbeat(platform).await?;
        if !is_steady || heard.is_none_or(|heard| heard + TOLERANCE < self.clock.now()) {
            return Ok(None);
        }
        tx.outages_after(platform, play.since).await.map(Some)
    }
}

/// Whether the engine's move here could be copied into another game of the same person.
async fn is_copy(tx: &mut Tx, table: &Table) -> Result<bool> {
    let Some(play) = table.play().filter(|play| play.is_past_opening()) else { return Ok(false) };
    let Some(person) =
        play.side_against_computer().and_then(|side| play.seats[side].player.person())
    else {
        return Ok(false);
    };
    let member = tx.member(&person.id).await?;
    let tables = tx.live_tables_of(&member).await?;
    Ok(tables.iter().filter_map(Table::play).any(|other| play.copies(other)))
}

impl TimerWorker {
    /// Wakes the tables that are due, and says when to look again.
    async fn notify(&mut self) -> Result<Moment> {
        let (host, now) = (Arc::clone(&self.host), self.host.clock.now());
        let state = &host.platforms[&self.platform];
        if !state.is_up() || host.shutdown.is_cancelled() {
            return Ok(now + POLL);
        }
        self.write_heartbeat(state, now).await?;
        let free = self.wake_permits.available_permits();
        if free < MOST_WAKES_AT_ONCE / 2 {
            return Ok(now + POLL);
        }
        let due = host.store.read().await?.next_timer(self.platform).await?;
        if due.is_none_or(|due| due > now) {
            return Ok(due.into_iter().fold(now + POLL, Moment::min));
        }

        state.is_waking.send_replace(true);
        let mut tx = host.store.begin().await?;
        let tables = tx.claim_timers(self.platform, now, now + CLAIM, free).await?;
        tx.commit().await?;
        if tables.is_empty() {
            // Another instance has it locked.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        tables.into_iter().for_each(|id| self.begin(id));
        Ok(now)
    }

    fn begin(&mut self, id: TableId) {
        if *self.awake.entry(id).and_modify(|again| *again = true).or_insert(false) {
            return;
        }
        let (host, platform) = (Arc::clone(&self.host), self.platform);
        let permit = Arc::clone(&self.wake_permits).try_acquire_owned().ok();
        let task = self.wakes.spawn(async move {
            if let Err(error) = host.unless_db_stalls(host.wake(id, platform, permit)).await {
                host.report_db_error(&error, "cannot wake a table");
            }
        });
        self.tasks.insert(task.id(), id);
    }

    fn finish(&mut self, task: Id) {
        if let Some(id) = self.tasks.remove(&task)
            && self.awake.remove(&id) == Some(true)
        {
            self.begin(id);
        }
    }

    /// Stores the heartbeat when it is due. It comes before any alarm, so that an outage is known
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
        let began = match unrecorded.map(|outage| outage.began) {
            Some(OutageStart::At(began)) if began < last + TOLERANCE => Some(began),
            Some(_) => Some(last),
            None => (last + TOLERANCE < now).then_some(last),
        };
        if let Some(began) = began {
            tx.record_outage(self.platform, Outage { began: began.min(now), ended: now }).await?;
            tx.wake_all_games(self.platform, now).await?;
        }
        tx.commit().await?;
        state.mark_recorded(unrecorded);
        self.last_heartbeat = Some(now);
        Ok(())
    }
}
