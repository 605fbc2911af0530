//! Signals from the thread that reads UCI commands to one search, queued or running.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct SearchSignals {
    stop_at: OnceLock<Instant>,
    has_ponder_hit: AtomicBool,
    is_superseded: AtomicBool,
}

impl SearchSignals {
    pub fn stop_in(&self, grace: Duration) {
        self.stop_at.get_or_init(|| Instant::now() + grace);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop_at.get().is_some_and(|&time| time <= Instant::now())
    }

    pub fn ponder_hit(&self) {
        self.has_ponder_hit.store(true, SeqCst);
    }

    pub fn has_ponder_hit(&self) -> bool {
        self.has_ponder_hit.load(SeqCst)
    }

    /// Another command is waiting for this search to end.
    pub fn supersede(&self) {
        self.is_superseded.store(true, SeqCst);
    }

    pub fn is_superseded(&self) -> bool {
        self.is_superseded.load(SeqCst)
    }
}
