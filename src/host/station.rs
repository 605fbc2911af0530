//! One platform, as this process serves it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

use tokio::sync::{Notify, watch};

use super::Courier;

pub(super) struct Station {
    pub courier: Arc<dyn Courier>,
    pub alarms: Notify,
    pub mail: Notify,
    /// One for each lane.
    pub errands: [Notify; 2],
    /// Tables have been claimed and not yet woken.
    pub is_waking: watch::Sender<bool>,
    hearing: AtomicBool,
    /// How many outages there have been, and how many the stored heartbeat shows.
    outages: AtomicU64,
    recorded: AtomicU64,
    /// The deadline loop could not use the database when it last tried.
    failing: AtomicBool,
}

impl Station {
    pub fn new(courier: Arc<dyn Courier>) -> Self {
        Self {
            courier,
            alarms: Notify::new(),
            mail: Notify::new(),
            errands: Default::default(),
            is_waking: watch::Sender::new(false),
            hearing: false.into(),
            // The time before a lone host starts is an outage.
            outages: 1.into(),
            recorded: 0.into(),
            failing: false.into(),
        }
    }

    pub fn join_others(&self) {
        self.record(self.outages());
    }

    pub fn is_hearing(&self) -> bool {
        self.hearing.load(SeqCst)
    }

    pub fn set_hearing(&self, hearing: bool) {
        if !hearing {
            self.note_outage();
        }
        if self.hearing.swap(hearing, SeqCst) != hearing {
            self.alarms.notify_one();
        }
    }

    pub fn note_outage(&self) {
        self.outages.fetch_add(1, SeqCst);
    }

    pub fn outages(&self) -> u64 {
        self.outages.load(SeqCst)
    }

    pub fn record(&self, outages: u64) {
        self.recorded.store(outages, SeqCst);
    }

    pub fn is_recovering(&self) -> bool {
        self.is_hearing() && self.outages() != self.recorded.load(SeqCst)
    }

    /// Whether the stored heartbeat tells the whole story, so that a deadline may be acted on.
    pub fn is_steady(&self) -> bool {
        self.is_hearing() && !self.is_recovering()
    }

    pub fn is_failing(&self) -> bool {
        self.is_hearing() && self.failing.load(SeqCst)
    }

    pub fn set_failing(&self, failing: bool) {
        self.failing.store(failing, SeqCst);
    }
}
