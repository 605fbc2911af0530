//! What happens when a table's timer is due: the assistant's move, the computer's move, a loss on
//! time, time given back after an outage, or the end of a challenge or a long wait.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::OwnedSemaphorePermit;

use super::timers::LONGEST_HEARTBEAT_GAP;
use crate::domain::table::{Action, EngineMove, Play, Table, Tally, TurnTimer};
use crate::domain::{Moment, Outage, PersonId, Platform, RoomId, TableId};
use crate::engine::{self, Access, Level, SearchObserver, SearchResult};
use crate::host::runtime::platform_state::PlatformState;
use crate::host::runtime::pool::Slot;
use crate::host::services::tables;
use crate::host::{Host, Requester};
use crate::store::{Result, Tx};

/// Stops a search that is on a game clock.
struct StopAt(Option<Instant>);

impl SearchObserver for StopAt {
    fn should_stop(&mut self) -> bool {
        self.0.is_some_and(|limit| Instant::now() >= limit)
    }
}

impl Host {
    /// Any search is done first, outside a transaction. Its move carries the revision that it was
    /// found for, so it changes nothing if a player has moved meanwhile.
    pub(super) async fn wake_table(
        &self,
        id: TableId,
        platform: Platform,
        permit: Option<OwnedSemaphorePermit>,
    ) -> Result<()> {
        let mut table = self.store.read().await?.table(id).await?;
        // The computer's queue may be long, so its game waits with no permit and not in memory.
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
        let outages = self.outages_owed(&mut self.store.read().await?, &table).await?;
        let Some(outages) = outages else { return Ok(()) };
        let found = self.search(&table, &outages, slot).await;

        // An outage may have been recorded during the search.
        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let Some(outages) = self.outages_owed(&mut tx, &table).await? else { return Ok(()) };
        let action = if found.is_some() && is_copy(&mut tx, &table).await? {
            Action::StopCopy
        } else if let Some(tally) = votes_cast(&mut tx, &table, found, &outages, now).await? {
            Action::CloseVote(tally)
        } else if outages.is_empty()
            && let Some(chat) = chat_to_try(&mut tx, &table, now).await?
        {
            Action::Redirect(chat)
        } else {
            Action::Wake { outages, found }
        };
        let (after, _) = tables::apply(&mut tx, id, action, now).await?;
        self.commit(tx).await?;

        if let (Some(before), Some(after)) = (table.play(), after.play())
            && let TurnTimer::Running { deadline } = before.timer
            && after.assisted.len() > before.assisted.len()
        {
            self.metrics.deadline_delays.note(platform, deadline.until(self.clock.now()));
        }
        Ok(())
    }

    /// The engine's move, if one is due. The computer has its `slot` already, and the assistant
    /// waits for one.
    async fn search(
        &self,
        table: &Table,
        outages: &[Outage],
        slot: Option<Slot>,
    ) -> Option<EngineMove> {
        let play = table.play()?;
        let level = play.engine_level_due(outages, self.clock.now())?;
        let slot = match slot {
            Some(slot) => slot,
            None => self.engines.assistant.wait(&Requester::in_room(&table.room, None)).await,
        };
        let (game, began) = (play.game.clone(), self.clock.now());
        let search_time = play.clock.as_ref().map(|clock| clock.search_time(play.turn()));
        let mut stop = StopAt(search_time.map(|time| Instant::now() + time));
        // On a game clock there is no time to wait for an endgame table to be solved.
        let access = if search_time.is_some() { Access::Ready } else { Access::Solve };
        let tablebases = Arc::clone(&self.tablebases);
        let search =
            move || engine::play(&game, level, rand::random(), &tablebases, access, &mut stop);
        let SearchResult { best, score, .. } = slot.run(search).await??;
        Some(EngineMove {
            revision: table.revision,
            best,
            score,
            took: began.until(self.clock.now()),
        })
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
    async fn outages_owed(&self, tx: &mut Tx, table: &Table) -> Result<Option<Vec<Outage>>> {
        let Some(play) = table.live_play().filter(|play| play.timer != TurnTimer::Thinking) else {
            return Ok(Some(Vec::new()));
        };
        let platform = play.on_move().room.platform;
        let is_steady = self.platforms.get(&platform).is_none_or(PlatformState::is_steady);
        let heartbeat = tx.heartbeat(platform).await?;
        if !is_steady
            || heartbeat.is_none_or(|last| last + LONGEST_HEARTBEAT_GAP < self.clock.now())
        {
            return Ok(None);
        }
        tx.outages_after(platform, play.since).await.map(Some)
    }
}

/// The one-to-one chat of the player on move, if their board is late and has not been sent there.
async fn chat_to_try(tx: &mut Tx, table: &Table, now: Moment) -> Result<Option<RoomId>> {
    let is_due = table.play().is_some_and(|play| play.may_redirect(now));
    let Some(mover) = table.mover().filter(|_| is_due) else { return Ok(None) };
    let chat = tx.private_chat_of(&mover.id).await?;
    let Some(chat) = chat.filter(|chat| !table.is_movers_room(&chat.id)) else {
        return Ok(None);
    };
    tables::follow_own_tables(tx, &chat, &mover.id).await?;
    Ok(Some(chat.id))
}

/// The room's votes, if it has any and the assistant would otherwise move for it now.
async fn votes_cast(
    tx: &mut Tx,
    table: &Table,
    found: Option<EngineMove>,
    outages: &[Outage],
    now: Moment,
) -> Result<Option<Tally>> {
    let is_due = |play: &&Play| found.is_some() && play.engine_level_due(outages, now).is_some();
    let Some(play) = table.play().filter(is_due).filter(|_| table.awaits(&PersonId::room())) else {
        return Ok(None);
    };
    // A vote that is being cast has the lock, and is counted.
    tx.lock_table(table.id).await?;
    Ok(Some(tx.tally(table.id, play.game.plies()).await?).filter(|tally| !tally.counts.is_empty()))
}

/// Whether the engine's move here could be copied into another game of the same person, or of a voter.
async fn is_copy(tx: &mut Tx, table: &Table) -> Result<bool> {
    let Some(play) = table.play().filter(|play| play.is_past_opening()) else { return Ok(false) };
    let Some(person) =
        play.side_against_computer().and_then(|side| play.seats[side].player.person())
    else {
        return Ok(false);
    };
    let players =
        if play.is_by_vote() { tx.voters(table.id).await? } else { vec![person.id.clone()] };
    let mut tables = Vec::new();
    for player in players {
        let member = tx.member(&player).await?;
        tables.extend(tx.live_tables_of(&member).await?);
    }
    Ok(tables.iter().filter_map(Table::play).any(|other| play.copies(other)))
}
