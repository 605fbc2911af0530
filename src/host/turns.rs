//! A queue for each room, so that a busy room holds one place in any shared queue and no more.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedMutexGuard;

use crate::table::RoomId;

type Queue = Arc<tokio::sync::Mutex<()>>;

#[derive(Default)]
pub struct Turns(Mutex<HashMap<RoomId, Queue>>);

impl Turns {
    /// It is the caller's turn until the guard is dropped. Turns are given in order of asking.
    pub async fn take(&self, room: &RoomId) -> OwnedMutexGuard<()> {
        let queue = {
            let mut queues = self.queues();
            // Sweeping only when the map would grow keeps it small at little cost.
            if queues.len() == queues.capacity() {
                queues.retain(|_, queue| Arc::strong_count(queue) > 1);
            }
            Arc::clone(queues.entry(room.clone()).or_default())
        };
        queue.lock_owned().await
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<RoomId, Queue>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
