//! The host: it carries out commands, and runs the workers for timers, delivery and jobs.
//!
//! The database is the only truth. No game lives in memory, so recovery is starting the workers.

mod commands;
mod overview;
mod reading;
mod request;
mod room_events;
mod runtime;
mod sender;
pub mod services;
mod study_board;
mod workers;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use reading::Reading;
pub use request::{Answer, MissingPermissions, ReplyVisibility, Request};
pub use room_events::RoomEvent;
pub(crate) use runtime::doctor_finding::wording;
pub use runtime::doctor_finding::{Finding, Verdict, Wording};
pub use runtime::lifecycle::Workers;
pub use runtime::locks::KeyedLocks;
pub use runtime::open_pages::Presence;
pub use runtime::platform_clock::PlatformClock;
pub use runtime::platform_state::OutageStart;
pub use runtime::pool::{RequestSource, Requester};
pub use runtime::redact::redact;
pub use runtime::render_pool::draw;
pub use runtime::time_source::TimeSource;
pub use sender::{DeliveryError, MessageSender, OutgoingMessage, Receipt};
pub use services::board_urls::{board_at, publish_board};
use tokio::sync::{Mutex, Notify, mpsc, watch};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{Card, Settings};
use crate::domain::{Moment, Platform, TableId};
use crate::engine::Tablebases;
use crate::store::{self, Store, Tx};
use runtime::club_names::ClubNames;
use runtime::engine_pools::EnginePools;
use runtime::limits::{CommandLimiter, RefusalLimiter};
use runtime::metrics::Metrics;
use runtime::open_pages::OpenPages;
use runtime::platform_state::PlatformState;
use runtime::pool::{Pool, cores};

/// How often a worker looks for work that another process has left, or tries a failed database again.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub struct Host {
    pub store: Store,
    pub clock: TimeSource,
    pub defaults: Settings,
    pub public_url: Option<String>,
    pub pages: OpenPages,
    /// The platforms that this process serves. It leaves the others' deadlines and deliveries.
    platforms: HashMap<Platform, PlatformState>,
    club_names: ClubNames,
    command_limiter: CommandLimiter,
    refusals: RefusalLimiter,
    engines: EnginePools,
    tablebases: Arc<Tablebases>,
    record_readers: Pool,
    /// Pairs the rounds of tournaments.
    pairers: Pool,
    /// A search for old pictures holds one of the database's few readers, so they go one at a time.
    unowned_search: Mutex<()>,
    /// Each room's commands.
    command_locks: KeyedLocks,
    /// A room that was taken from this instance may come back to it while its delivery is still going.
    delivery_locks: KeyedLocks,
    /// Notified when the database has gone silent.
    db_stalled: Notify,
    metrics: Metrics,
    /// Whether Discord's gateway is this instance's to connect to.
    pub has_gateway: watch::Sender<bool>,
    /// Takes the changed tables that other instances must be told of.
    change_sender: OnceLock<mpsc::Sender<TableId>>,
    /// Once it is cancelled, the adapters take nothing new.
    pub shutdown: CancellationToken,
    /// What a clean stop waits for.
    pub in_flight: TaskTracker,
}

impl Host {
    pub fn new(
        store: Store,
        clock: TimeSource,
        defaults: Settings,
        public_url: Option<String>,
        tablebases: Tablebases,
        senders: Vec<Arc<dyn MessageSender>>,
    ) -> Arc<Self> {
        let platforms =
            senders.into_iter().map(|sender| (sender.platform(), PlatformState::new(sender)));
        Arc::new(Self {
            has_gateway: watch::Sender::new(!store.is_shared()),
            store,
            clock,
            defaults,
            public_url,
            pages: OpenPages::default(),
            platforms: platforms.collect(),
            club_names: ClubNames::default(),
            command_limiter: CommandLimiter::new(),
            refusals: RefusalLimiter::default(),
            engines: EnginePools::new(),
            tablebases: Arc::new(tablebases),
            record_readers: Pool::new(cores()),
            pairers: Pool::new(1),
            command_locks: KeyedLocks::default(),

            delivery_locks: KeyedLocks::default(),
            unowned_search: Mutex::new(()),
            db_stalled: Notify::new(),
            metrics: Metrics::default(),
            change_sender: OnceLock::new(),
            shutdown: CancellationToken::new(),
            in_flight: TaskTracker::new(),
        })
    }

    /// Whether this process serves any chat.
    pub fn has_chat(&self) -> bool {
        self.platforms.keys().any(|platform| platform.capabilities().has_clubs)
    }

    /// A card as one room gets it.
    fn apply_room_settings(&self, card: Card, platform: Platform, settings: Settings) -> Card {
        card.in_look(settings.look)
            .with_links(self.public_url.as_deref(), settings.language)
            .with_deadlines(|deadline| self.time_on(platform, deadline))
    }

    /// What a platform's clock shows at one of the host's moments.
    fn time_on(&self, platform: Platform, moment: Moment) -> Moment {
        self.platforms.get(&platform).map_or(moment, |state| state.sender.time_at(moment))
    }

    /// Commits, and wakes the workers and pages that have something new to do.
    async fn commit(&self, tx: Tx) -> store::Result<()> {
        let changes = tx.commit().await?;
        self.pages.notify(&changes.tables);
        if let Some(sender) = self.change_sender.get() {
            for &table in &changes.tables {
                sender.try_send(table).ok();
            }
        }
        // A later timer is found when the worker next polls.
        let is_urgent =
            changes.earliest_timer.is_some_and(|due| due <= self.clock.now() + POLL_INTERVAL);
        for (platform, state) in &self.platforms {
            if changes.rooms_due.iter().any(|room| room.platform == *platform) {
                state.outbox_ready.notify_one();
            }
            if changes.rescheduled.contains(platform) {
                state.outbox_rescheduled.notify_one();
            }
            if is_urgent {
                state.timers_changed.notify_one();
            }
        }
        Ok(())
    }
}
