//! Which instances on one PostgreSQL database are alive, and which has Discord's gateway.
//!
//! Each holds advisory locks in a session of its own. The server frees them when that session ends:
//! at once if the process is killed, and after a few silent seconds if its machine is lost.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::postgres::PgListener;
use sqlx::{AnyConnection, Executor, query, query_scalar};

use crate::domain::{Listeners, Moment, PersonId, Platform, TableId};
use crate::store::{Result, Store, Tx, within};

/// A lock's first key is the id of our own `tables`, so that two bots in one database do not meet.
/// Its second is this, a platform counted from 1, or an instance.
const GATEWAY: i64 = 0;
const FIRST_INSTANCE: i64 = 100;

/// Shorter than the session's own timeout, so the gateway is given up before another can take it.
const TIME_LIMIT: Duration = Duration::from_secs(2);
const SESSION: &str = "SET idle_session_timeout = '5s'";

/// The second keys of the locks that are held now.
macro_rules! held {
    () => {
        "SELECT objid::bigint FROM pg_locks
         WHERE locktype = 'advisory' AND granted AND objsubid = 2
         AND classid = 'tables'::regclass::oid
         AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
    };
}

pub fn new_instance() -> i64 {
    rand::random_range(FIRST_INSTANCE..i32::MAX.into())
}

/// This instance's advisory locks, which last for as long as they are renewed.
pub struct InstanceLocks {
    store: Store,
    platforms: Vec<Platform>,
    session: Option<AnyConnection>,
    has_gateway: bool,
}

impl Store {
    pub fn instance_locks(&self, platforms: Vec<Platform>) -> InstanceLocks {
        InstanceLocks { store: self.clone(), platforms, session: None, has_gateway: false }
    }

    /// Whether a live instance serves a platform.
    pub async fn is_served(&self, platform: Platform) -> Result<bool> {
        let served =
            query(concat!("SELECT 1 WHERE $1 IN (", held!(), ")")).bind(1 + platform as i64);
        Ok(served.fetch_optional(&mut self.read().await?.db).await?.is_some())
    }

    /// Tells the other instances that tables have changed.
    pub async fn notify_changes(&self, tables: &[TableId]) -> Result<()> {
        let numbers = [self.instance].into_iter().chain(tables.iter().map(|table| table.0));
        let words = numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ");
        let notify = query("SELECT 1 FROM pg_notify('makruk', $1)").bind(words);
        notify.execute(&mut self.read().await?.db).await?;
        Ok(())
    }

    /// Passes on the changes that other instances announce, until the connection fails.
    pub async fn listen_for_changes(&self, on_changes: impl Fn(&[TableId])) -> Result<()> {
        let mut listener =
            PgListener::connect(self.pool.connect_options().database_url.as_str()).await?;
        listener.listen("makruk").await?;
        loop {
            let message = listener.recv().await?;
            let mut numbers = message.payload().split(' ').filter_map(|number| number.parse().ok());
            if numbers.next() != Some(self.instance) {
                on_changes(&numbers.map(TableId).collect::<Vec<_>>());
            }
        }
    }
}

impl InstanceLocks {
    /// Keeps the session alive, or makes a new one. Says whether the gateway is this instance's.
    pub async fn renew(&mut self, wants_gateway: bool) -> Result<bool> {
        let has_one =
            |platform: &Platform| platform.capabilities().listeners == Listeners::GatewayHolder;
        let wants_gateway = wants_gateway && self.platforms.iter().any(has_one);
        let outcome = within(TIME_LIMIT, self.try_renew(wants_gateway)).await;
        if outcome.is_err() {
            (self.session, self.has_gateway) = (None, false);
        }
        outcome
    }

    async fn try_renew(&mut self, wants_gateway: bool) -> Result<bool> {
        let session = match &mut self.session {
            Some(session) => session,
            None => {
                let mut session = self.store.pool.acquire().await?.detach();
                session.execute(SESSION).await?;
                let keys: Vec<_> =
                    self.platforms.iter().map(|&platform| 1 + platform as i64).collect();
                for key in keys.into_iter().chain([self.store.instance]) {
                    let share = query(
                        "SELECT pg_try_advisory_lock_shared('tables'::regclass::oid::int, $1::int)",
                    );
                    share.bind(key).execute(&mut session).await?;
                }
                self.session.insert(session)
            }
        };
        if self.has_gateway == wants_gateway {
            session.execute("SELECT 1").await?;
        } else {
            let change = query_scalar(if wants_gateway {
                "SELECT pg_try_advisory_lock('tables'::regclass::oid::int, $1::int)"
            } else {
                "SELECT NOT pg_advisory_unlock('tables'::regclass::oid::int, $1::int)"
            });
            self.has_gateway = change.bind(GATEWAY).fetch_one(session).await?;
        }
        Ok(self.has_gateway)
    }
}

impl Tx {
    /// Frees the leases of instances that hold no lock. Says whether any of them was a delivery's.
    pub async fn free_leases_of_dead_instances(&mut self, now: Moment) -> Result<bool> {
        let jobs = query(concat!(
            "UPDATE errands SET due = $1, leased = 0 WHERE leased <> 0 AND leased NOT IN (",
            held!(),
            ")"
        ));
        jobs.bind(now).execute(&mut self.db).await?;
        query(concat!("DELETE FROM attendance WHERE instance NOT IN (", held!(), ")"))
            .execute(&mut self.db)
            .await?;
        let rooms = query(concat!(
            "UPDATE deliveries SET due = $1, leased = 0 WHERE room IN (
                 SELECT room FROM deliveries WHERE leased <> 0 AND leased NOT IN (",
            held!(),
            ") FOR UPDATE SKIP LOCKED)"
        ));
        Ok(rooms.bind(now).execute(&mut self.db).await?.rows_affected() > 0)
    }

    /// Who is stored as having a page open on this instance.
    pub async fn present_people(&mut self) -> Result<HashSet<PersonId>> {
        let people = query_scalar("SELECT person FROM attendance WHERE instance = $1");
        let people: Vec<PersonId> = people.bind(self.instance).fetch_all(&mut self.db).await?;
        Ok(people.into_iter().collect())
    }

    pub async fn set_present(&mut self, person: &PersonId, is_present: bool) -> Result<()> {
        let note = query(if is_present {
            "INSERT INTO attendance (person, instance) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM attendance WHERE person = $1 AND instance = $2"
        });
        note.bind(person).bind(self.instance).execute(&mut self.db).await?;
        Ok(())
    }

    pub async fn is_present_elsewhere(&mut self, person: &PersonId) -> Result<bool> {
        let found = query("SELECT 1 FROM attendance WHERE person = $1 AND instance <> $2 LIMIT 1");
        Ok(found.bind(person).bind(self.instance).fetch_optional(&mut self.db).await?.is_some())
    }
}
