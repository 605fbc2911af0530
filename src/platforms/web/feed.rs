//! The latest state of each table that someone is looking at. However many they are, a change is
//! read once and written out once for each language.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::watch;

use super::Site;
use crate::chat::{Language, Panel, Rematch, View};
use crate::domain::TableId;
use crate::domain::table::Table;
use crate::host::Host;
use crate::rules::Side;
use crate::store::Result;

/// A notification can be lost, and another process on a SQLite file sends none.
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub struct Snapshot {
    pub table: Table,
    pub rematch: Option<Rematch>,
    has_chat: bool,
    views: [OnceLock<String>; 2],
    spectators_panels: [OnceLock<Option<Panel>>; 2],
}

/// `None` until the table has been read.
pub type Feed = watch::Receiver<Option<Arc<Snapshot>>>;

#[derive(Default)]
pub struct Feeds(Mutex<HashMap<TableId, watch::Sender<Option<Arc<Snapshot>>>>>);

impl Snapshot {
    async fn read(host: &Host, id: TableId) -> Result<Option<Self>> {
        let mut tx = host.store.read().await?;
        let Some(table) = tx.table(id).await? else { return Ok(None) };
        let next = if table.is_live() { None } else { tx.rematch_of(id).await? };
        Ok(Some(Self {
            rematch: next.map(|next| Rematch::of(&table, &next)),
            table,
            has_chat: host.has_chat(),
            views: Default::default(),
            spectators_panels: Default::default(),
        }))
    }

    /// As JSON.
    pub fn view(&self, language: Language) -> &str {
        self.views[language as usize]
            .get_or_init(|| json!(View::of(&self.table, self.has_chat, language)).to_string())
    }

    pub fn panel(&self, own: Option<Side>, language: Language) -> Value {
        let make = || Panel::of(&self.table, own, self.rematch, language);
        match own {
            Some(_) => json!(make()),
            None => json!(self.spectators_panels[language as usize].get_or_init(make)),
        }
    }
}

impl Feeds {
    fn lock(&self) -> MutexGuard<'_, HashMap<TableId, watch::Sender<Option<Arc<Snapshot>>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Site {
    pub(super) fn follow(self: &Arc<Self>, id: TableId) -> Feed {
        let start = || {
            let sender = watch::Sender::new(None);
            tokio::spawn(Arc::clone(self).run_feed(id, sender.clone()));
            sender
        };
        self.feeds.lock().entry(id).or_insert_with(start).subscribe()
    }

    async fn run_feed(self: Arc<Self>, id: TableId, sender: watch::Sender<Option<Arc<Snapshot>>>) {
        let change_signal = self.host.pages.change_signal(id);
        loop {
            match Snapshot::read(&self.host, id).await {
                Ok(new) => {
                    let is_same = |(old, new): (&Snapshot, &Snapshot)| {
                        (&old.table, old.rematch) == (&new.table, new.rematch)
                    };
                    if !sender.borrow().as_deref().zip(new.as_ref()).is_some_and(is_same) {
                        sender.send_replace(new.map(Arc::new));
                    }
                }
                Err(error) => {
                    tracing::error!(%error, table = id.0, "cannot read a table for its page")
                }
            }
            tokio::time::timeout(LOOK_EVERY, change_signal.notified()).await.ok();
            // Under the lock, so that nobody joins a feed that has just ended.
            let mut feeds = self.feeds.lock();
            if sender.receiver_count() == 0 {
                feeds.remove(&id);
                return;
            }
        }
    }
}
