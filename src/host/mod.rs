//! The host: the one write path, the deadline loop and the delivery loop.
//!
//! The database is the only truth. No game lives in memory, so recovery is starting the loops.

mod clock;
mod courier;
mod deadlines;
mod delivery;
mod desk;
mod engines;
mod errands;
mod histories;
mod homework;
mod limits;
mod notices;
mod pages;
mod parcels;
mod request;
mod rooms;
mod station;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

pub use clock::Clock;
pub use courier::{Courier, Parcel, Receipt, Setback};
pub use notices::Notice;
pub use pages::Presence;
pub use request::{Answer, Earshot, Lacking, Request};
use tokio::task::JoinSet;

use crate::chat::{Card, Settings};
use crate::store::{self, Lane, Store, Tx};
use crate::table::{Action, Event, Moment, Platform, Refusal, Table, TableId};

/// How long a loop rests after the database has failed it.
const REST: Duration = Duration::from_secs(2);

pub struct Host {
    pub store: Store,
    pub clock: Clock,
    pub defaults: Settings,
    pub public_url: Option<String>,
    pub pages: pages::Pages,
    /// The platforms that this process serves. It leaves the others' deadlines and deliveries.
    stations: HashMap<Platform, station::Station>,
    flood: limits::Flood,
    refusals: limits::Refusals,
    engines: engines::Engines,
}

impl Host {
    pub fn new(
        store: Store,
        clock: Clock,
        defaults: Settings,
        public_url: Option<String>,
        couriers: Vec<Arc<dyn Courier>>,
    ) -> Arc<Self> {
        let stations = couriers
            .into_iter()
            .map(|courier| (courier.platform(), station::Station::new(courier)));
        Arc::new(Self {
            store,
            clock,
            defaults,
            public_url,
            pages: pages::Pages::default(),
            stations: stations.collect(),
            flood: limits::Flood::new(),
            refusals: limits::Refusals::default(),
            engines: engines::Engines::new(),
        })
    }

    /// Starts the loops for each platform. They run until the set is dropped.
    pub async fn start(self: &Arc<Self>) -> store::Result<JoinSet<()>> {
        let mut loops = JoinSet::new();
        for &platform in self.stations.keys() {
            let mut tx = self.store.begin().await?;
            tx.break_leases(platform, self.clock.now()).await?;
            tx.commit().await?;
            loops.spawn(Arc::clone(self).keep_time(platform));
            loops.spawn(Arc::clone(self).keep_delivering(platform));
            for lane in Lane::BOTH {
                loops.spawn(Arc::clone(self).keep_teaching(platform, lane));
            }
        }
        Ok(loops)
    }

    /// Waits until a platform has nothing left to do at this moment.
    pub async fn settle(&self, platform: Platform) -> store::Result<()> {
        while self.stations[&platform].is_recovering()
            || self.store.begin().await?.has_work(platform, self.clock.now()).await?
        {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        Ok(())
    }

    /// A card as one room gets it.
    fn dress(&self, card: Card, settings: Settings) -> Card {
        card.in_look(settings.look).linked(self.public_url.as_deref(), settings.language)
    }

    /// Commits, and has the loops look at what was written.
    async fn commit(&self, tx: Tx) -> store::Result<()> {
        let changed = tx.changed_tables().to_vec();
        tx.commit().await?;
        self.pages.ring(&changed);
        self.stations.values().for_each(station::Station::stir);
        Ok(())
    }
}

/// The one way that a stored table changes: lock, decide, then write the state, the deadline, any
/// ratings and the outbox together. A refusal writes nothing. Either way, the table comes back as it now is.
async fn act(
    tx: &mut Tx,
    id: TableId,
    action: Action,
    now: Moment,
) -> store::Result<(Table, Option<Refusal>)> {
    let table = tx.lock_table(id).await?;
    match table.decide(action, now) {
        Err(refusal) => Ok((table, Some(refusal))),
        Ok((mut next, events)) => {
            if events.contains(&Event::Ended) {
                tx.enter_result(&mut next, now).await?;
            }
            tx.save_table(&next, now).await?;
            tx.announce(&next, events, now).await?;
            Ok((next, None))
        }
    }
}
