//! What this process knows of one platform: whether it is up, and how to wake its workers.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};

use crate::domain::Moment;
use crate::host::MessageSender;

/// When an outage began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OutageStart {
    /// Nobody saw it begin, as with a crash.
    AtLastHeartbeat,
    At(Moment),
}

/// An outage that is not in the database yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unrecorded {
    pub began: OutageStart,
    /// Counts the reports, so that one which comes while the outage is being written is not lost.
    reports: u64,
}

pub struct PlatformState {
    pub sender: Arc<dyn MessageSender>,
    pub timers_changed: Notify,
    /// A room has something to send now.
    pub outbox_ready: Notify,
    /// A room may be due sooner than the delivery worker last read.
    pub outbox_rescheduled: Notify,
    /// One for each queue.
    pub jobs: [Notify; 2],
    /// Tables have been claimed and not yet woken.
    pub is_waking: watch::Sender<bool>,
    is_up: AtomicBool,
    outage: Mutex<Option<Unrecorded>>,
    /// The timer worker could not use the database when it last tried.
    failing: AtomicBool,
}

impl PlatformState {
    pub fn new(sender: Arc<dyn MessageSender>) -> Self {
        Self {
            sender,
            timers_changed: Notify::new(),
            outbox_ready: Notify::new(),
            outbox_rescheduled: Notify::new(),
            jobs: Default::default(),
            is_waking: watch::Sender::new(false),
            is_up: false.into(),
            // The time before a lone host starts is an outage.
            outage: Mutex::new(Some(Unrecorded {
                began: OutageStart::AtLastHeartbeat,
                reports: 0,
            })),
            failing: false.into(),
        }
    }

    pub fn skip_startup_outage(&self) {
        *self.outage() = None;
    }

    pub fn is_up(&self) -> bool {
        self.is_up.load(SeqCst)
    }

    pub fn set_up(&self, is_up: bool) {
        if self.is_up.swap(is_up, SeqCst) != is_up {
            self.timers_changed.notify_one();
        }
    }

    pub fn note_outage(&self, began: OutageStart) {
        let mut outage = self.outage();
        let known = outage.unwrap_or(Unrecorded { began, reports: 0 });
        *outage = Some(Unrecorded { began: began.min(known.began), reports: known.reports + 1 });
    }

    pub fn unrecorded(&self) -> Option<Unrecorded> {
        *self.outage()
    }

    pub fn mark_recorded(&self, recorded: Option<Unrecorded>) {
        self.outage().take_if(|outage| Some(*outage) == recorded);
    }

    pub fn is_recovering(&self) -> bool {
        self.is_up() && self.outage().is_some()
    }

    /// Whether every outage is in the database, so that a deadline may be acted on.
    pub fn is_steady(&self) -> bool {
        self.is_up() && !self.is_recovering()
    }

    pub fn is_failing(&self) -> bool {
        self.is_up() && self.failing.load(SeqCst)
    }

    pub fn set_failing(&self, failing: bool) {
        self.failing.store(failing, SeqCst);
    }

    fn outage(&self) -> MutexGuard<'_, Option<Unrecorded>> {
        self.outage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
