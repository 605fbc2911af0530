//! What the helper threads of one search share with its main thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::{STOP_CHECK_INTERVAL, SearchObserver};

#[derive(Default)]
pub struct Helpers {
    nodes: AtomicU64,
    is_stopped: AtomicBool,
}

impl Helpers {
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }
}

impl SearchObserver for &Helpers {
    fn should_stop(&mut self) -> bool {
        self.nodes.fetch_add(STOP_CHECK_INTERVAL, Relaxed);
        self.is_stopped.load(Relaxed)
    }
}
