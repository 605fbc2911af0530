//! Threads for slow work, shared fairly: rooms and addresses take turns at the pool, and people
//! take turns at their room's or address's place. Whoever asks for much delays mostly themselves.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::locks::QueueEntry;
use crate::domain::{PersonId, RoomId};
use crate::host::KeyedLocks;

/// How much work that may be refused can be waiting or running in one pool.
const MOST_FOR_A_PERSON: usize = 3;
const MOST_FOR_A_SOURCE: usize = 8;

/// Whom work is for.
#[derive(Clone)]
pub struct Requester {
    pub person: Option<PersonId>,
    pub source: RequestSource,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum RequestSource {
    Room(RoomId),
    /// On the page, a room and a person cost nothing to make. `None` is an unknown address.
    Address(Option<IpAddr>),
    /// One LINE game's boards, by their key. Every room's boards may be fetched from one address.
    BoardSeries(String),
}

pub struct Pool {
    people: KeyedLocks<PersonId>,
    sources: KeyedLocks<RequestSource>,
    threads: Arc<Semaphore>,
}

/// A turn at one of a pool's threads.
pub struct Slot {
    _locks: (Option<OwnedMutexGuard<()>>, OwnedMutexGuard<()>),
    _thread: Option<OwnedSemaphorePermit>,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Requester {
    pub fn in_room(room: &RoomId, person: Option<&PersonId>) -> Self {
        Self { person: person.cloned(), source: RequestSource::Room(room.clone()) }
    }
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self {
            people: KeyedLocks::default(),
            sources: KeyedLocks::default(),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }

    pub async fn wait(&self, requester: &Requester) -> Slot {
        self.wait_in(self.join(requester)).await
    }

    /// `None`, at once, if the requester has too much waiting already.
    pub async fn wait_unless_crowded(&self, requester: &Requester) -> Option<Slot> {
        let (person, source) = self.join(requester);
        let is_crowded = source.queue_length() > MOST_FOR_A_SOURCE
            || person.as_ref().is_some_and(|person| person.queue_length() > MOST_FOR_A_PERSON);
        if is_crowded { None } else { Some(self.wait_in((person, source)).await) }
    }

    fn join(&self, requester: &Requester) -> (Option<QueueEntry>, QueueEntry) {
        (
            requester.person.as_ref().map(|person| self.people.join(person)),
            self.sources.join(&requester.source),
        )
    }

    async fn wait_in(&self, (person, source): (Option<QueueEntry>, QueueEntry)) -> Slot {
        let person = match person {
            Some(person) => Some(person.wait().await),
            None => None,
        };
        Slot {
            _locks: (person, source.wait().await),
            _thread: Arc::clone(&self.threads).acquire_owned().await.ok(),
        }
    }
}

impl Slot {
    /// `None` if the work crashed. The slot is held until the work ends, even if its caller gives up.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let held = move || {
            let _slot = self;
            work()
        };
        tokio::task::spawn_blocking(held).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::domain::Platform;

    fn requester(person: &str, address: u8) -> Requester {
        Requester {
            person: Some(PersonId::new(Platform::Web, person)),
            source: RequestSource::Address(Some([10, 0, 0, address].into())),
        }
    }

    #[tokio::test]
    async fn addresses_take_turns_and_so_do_the_people_at_each() {
        let (pool, order) = (Pool::new(1), std::sync::Mutex::new(String::new()));
        let asking = [("a", 1), ("a", 1), ("a", 1), ("a", 2), ("b", 1), ("c", 3)];
        join_all(asking.map(async |(person, address)| {
            let _slot = pool.wait(&requester(person, address)).await;
            order.lock().unwrap().push_str(person);
            tokio::task::yield_now().await;
        }))
        .await;
        assert_eq!(order.into_inner().unwrap(), "acbaaa");
    }

    #[tokio::test]
    async fn only_those_who_have_much_waiting_are_refused() {
        let pool = Pool::new(1);
        let is_refused = |person, address| {
            matches!(
                pool.wait_unless_crowded(&requester(person, address)).now_or_never(),
                Some(None)
            )
        };
        let _places: Vec<_> = ["a", "a", "a", "b", "c", "d", "e", "f"]
            .map(|person| pool.join(&requester(person, 1)))
            .into();
        assert_eq!(
            [is_refused("a", 2), is_refused("g", 1), is_refused("b", 2)],
            [true, true, false]
        );
    }
}
