//! What the host knows of open web pages: which tables are being looked at, and by which players.
//! None of it is a game's state, and a restart loses nothing by forgetting it.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::Notify;

use crate::domain::table::{Action, Away, Table};
use crate::domain::{Moment, Person, PersonId, RoomId, TableId};
use crate::host::services::tables;
use crate::host::{Host, RequestSource, Requester};
use crate::store::{Result, Tx};

const ADDRESS_KEPT: Duration = Duration::from_mins(5);

#[derive(Default)]
pub struct OpenPages {
    change_signals: Mutex<HashMap<TableId, Weak<Notify>>>,
    present: Mutex<HashMap<PersonId, Weak<()>>>,
    /// Where and when each player last sent a command, to share the engine by. It is never stored.
    addresses: Mutex<HashMap<PersonId, (IpAddr, Moment)>>,
}

/// A player has their page open for as long as this lives.
pub struct Presence(#[expect(dead_code, reason = "it is only counted")] Arc<()>);

impl OpenPages {
    /// Notified after every commit that changes the table. It is meant for one listener.
    pub fn change_signal(&self, table: TableId) -> Arc<Notify> {
        share(&mut lock(&self.change_signals), table)
    }

    pub fn mark_present(&self, person: PersonId) -> Presence {
        Presence(share(&mut lock(&self.present), person))
    }

    pub fn note_address(&self, person: &PersonId, address: IpAddr, now: Moment) {
        lock(&self.addresses).insert(person.clone(), (address, now));
    }

    /// Whom the computer's move is for, in a game that a person plays from a room.
    pub fn requester(&self, person: &PersonId, room: &RoomId) -> Requester {
        let mut requester = Requester::in_room(room, Some(person));
        if !room.platform.capabilities().has_clubs {
            requester.source = RequestSource::Address(
                lock(&self.addresses).get(person).map(|&(address, _)| address),
            );
        }
        requester
    }

    fn is_present(&self, person: &PersonId) -> bool {
        lock(&self.present).get(person).is_some_and(|presence| presence.strong_count() > 0)
    }

    pub fn everyone_present(&self) -> HashSet<PersonId> {
        let present = lock(&self.present);
        present
            .iter()
            .filter(|(_, presence)| presence.strong_count() > 0)
            .map(|(person, _)| person.clone())
            .collect()
    }

    pub fn notify(&self, tables: &[TableId]) {
        let change_signals = lock(&self.change_signals);
        tables
            .iter()
            .filter_map(|table| change_signals.get(table)?.upgrade())
            .for_each(|change_signal| change_signal.notify_one());
    }

    pub fn prune(&self, now: Moment) {
        lock(&self.addresses).retain(|_, (_, noted)| now < *noted + ADDRESS_KEPT);
        lock(&self.change_signals).retain(|_, change_signal| change_signal.strong_count() > 0);
        lock(&self.present).retain(|_, presence| presence.strong_count() > 0);
    }
}

fn share<K: Eq + std::hash::Hash, T: Default>(map: &mut HashMap<K, Weak<T>>, key: K) -> Arc<T> {
    let entry = map.entry(key).or_default();
    let shared = entry.upgrade().unwrap_or_default();
    *entry = Arc::downgrade(&shared);
    shared
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    /// Whether each of them has their page open, on any instance.
    pub async fn are_present(&self, tx: &mut Tx, people: &[&Person]) -> Result<bool> {
        for Person { id, .. } in people {
            if !(self.pages.is_present(id)
                || self.store.is_shared() && tx.is_present_elsewhere(id).await?)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The table of `revision` is on a person's own page. If it is their move their clock starts, and
    /// their chat need not be paid to show it.
    pub async fn seen_on_page(
        &self,
        table: &Table,
        person: &PersonId,
        revision: u32,
    ) -> Result<()> {
        let is_first_look = table.live_play().is_some_and(|play| {
            play.side_of(person)
                .is_some_and(|side| play.seats[side].away == Some(Away::BeforeFirstBoard))
        });
        if !is_first_look && !table.awaited().iter().any(|awaited| awaited.id == *person) {
            return Ok(());
        }
        let (mut tx, now) = (self.store.begin().await?, self.clock.now());
        let table = tx.lock_table(table.id).await?;
        if table.revision != revision {
            return Ok(());
        }
        if is_first_look {
            let arrival = Action::Return(person.clone(), Away::BeforeFirstBoard);
            tables::apply(&mut tx, table.id, arrival, now).await?;
        }
        if table.awaits(person) {
            let at = self.time_on(table.room_of(person).platform, now);
            let shown = Action::Shown { room: None, revision, at };
            tables::apply(&mut tx, table.id, shown, now).await?;
        }
        if let Some(room) = table.board_room_of(person)
            && self.are_present(&mut tx, &table.awaited_in(room)).await?
        {
            tx.mark_seen(table.id.into(), room).await?;
        }
        self.commit(tx).await
    }
}
