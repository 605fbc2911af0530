//! A lock for each key, such as a room. Work takes its key's lock first, so that a busy room holds
//! only one place in any queue that all rooms share.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::OwnedMutexGuard;

use crate::domain::RoomId;

type Queue = Arc<tokio::sync::Mutex<()>>;

pub struct KeyedLocks<K = RoomId>(Mutex<HashMap<K, Queue>>);

/// A place in one key's queue.
pub struct QueueEntry(Queue);

impl<K> Default for KeyedLocks<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash> KeyedLocks<K> {
    /// The caller has the key's lock until the guard is dropped. Callers get it in order of asking.
    pub async fn take(&self, key: &K) -> OwnedMutexGuard<()> {
        self.join(key).wait().await
    }

    pub fn join(&self, key: &K) -> QueueEntry {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Sweeping only when the map would grow keeps it small at little cost.
        if queues.len() == queues.capacity() {
            queues.retain(|_, queue| Arc::strong_count(queue) > 1);
        }
        QueueEntry(Arc::clone(queues.entry(key.clone()).or_default()))
    }
}

impl QueueEntry {
    /// How many are in the queue, this one included.
    pub fn queue_length(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }

    pub async fn wait(self) -> OwnedMutexGuard<()> {
        self.0.lock_owned().await
    }
}
