//! A table's updates, as server-sent events or by polling. Every update holds the whole table, so
//! catching up after a lost connection or a restart is just asking again.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, timeout_at};

use super::Site;
use super::error::{Params, WebError};
use super::feed::{Feed, Snapshot};
use super::limits::Permit;
use super::visitor::Visitor;
use crate::chat::Language;
use crate::domain::table::Stage;
use crate::domain::{PersonId, Platform};
use crate::host::Presence;
use crate::store::SeatTokenOwner;

/// The page gives up on a connection that has missed two of these.
const PING_EVERY: Duration = Duration::from_secs(10);
/// Shorter than the time after which proxies give up on an answer.
const LONGEST_POLL: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
pub(super) struct Poll {
    /// The version that the page has. With it, the answer waits for another.
    after: Option<String>,
}

struct Viewer {
    site: Arc<Site>,
    feed: Feed,
    person: PersonId,
    language: Language,
    /// For a challenger to pass on.
    invitation: Option<String>,
    _held: (Permit, Option<Presence>),
}

/// `GET /t/{key}/events`.
pub(super) async fn events(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let viewer = Viewer::new(site, &key, &visitor, true).await?;
    let events = stream::unfold(viewer, async |mut viewer| {
        let snapshot = viewer.next().await?;
        let update = viewer.update(&snapshot, viewer.own(&snapshot));
        Some((Ok::<_, Infallible>(Event::default().data(update)), viewer))
    });
    let ping =
        KeepAlive::new().interval(PING_EVERY).event(Event::default().event("ping").data("."));
    // nginx would otherwise hold events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(ping)))
}

/// `GET /t/{key}/state`, for a page behind a proxy that holds events back. A hidden tab uses it
/// without `after`, and so does not count as looking.
pub(super) async fn state(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    Params(Poll { after }): Params<Poll>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let mut viewer = Viewer::new(site, &key, &visitor, after.is_some()).await?;
    let deadline = Instant::now() + LONGEST_POLL;
    let mut snapshot = viewer.next().await.ok_or(WebError::Internal)?;
    while after == Some(viewer.version(&snapshot))
        && let Ok(Some(next)) = timeout_at(deadline, viewer.next()).await
    {
        snapshot = next;
    }
    let mut own = viewer.own(&snapshot);
    own["version"] = json!(viewer.version(&snapshot));
    Ok(([(header::CONTENT_TYPE, "application/json")], viewer.update(&snapshot, own)))
}

impl Viewer {
    async fn new(
        site: Arc<Site>,
        key: &str,
        visitor: &Visitor,
        is_looking: bool,
    ) -> Result<Self, WebError> {
        let permit = site.limits.stream(visitor.address)?;
        let (table, person) = visitor.at(&site, key).await?;
        let mut invitation = None;
        if table.room.platform == Platform::Web
            && table.open_challenge().is_some_and(|open| open.by.id == person && open.to.is_none())
        {
            let mut tx = site.host.store.begin().await?;
            invitation = Some(tx.seat_token(table.id, &SeatTokenOwner::Invited).await?);
            tx.commit().await?;
        }
        let is_present = is_looking && table.involves(&person);
        let presence = is_present.then(|| site.host.pages.mark_present(person.clone()));
        let mut feed = site.follow(table.id);
        feed.mark_changed();
        let language = visitor.language;
        Ok(Self { site, feed, person, language, invitation, _held: (permit, presence) })
    }

    /// `None` once the server is stopping.
    async fn next(&mut self) -> Option<Arc<Snapshot>> {
        loop {
            self.site.host.shutdown.run_until_cancelled(self.feed.changed()).await?.ok()?;
            if let Some(snapshot) = self.feed.borrow_and_update().clone() {
                return Some(snapshot);
            }
        }
    }

    /// The part of an update that is particular to this viewer.
    fn own(&self, snapshot: &Snapshot) -> Value {
        let table = &snapshot.table;
        let seat = match &table.stage {
            Stage::Play(play) => play.side_of(&self.person).map(|side| side as usize),
            Stage::Challenge(challenge) => {
                table.involves(&self.person).then(|| usize::from(challenge.by.id != self.person))
            }
        };
        json!({
            "seat": seat,
            "invitation": self.invitation,
            "hasRematch": snapshot.rematch.is_some(),
            "panel": snapshot.panel(table.side_of(&self.person), self.language),
            "isInChat": table.room_of(&self.person).platform != Platform::Web,
        })
    }

    /// It depends only on what is shown, so every instance gives the same.
    fn version(&self, snapshot: &Snapshot) -> String {
        let own = Sha256::new_with_prefix(self.own(snapshot).to_string());
        hex::encode(&own.chain_update(snapshot.view(self.language)).finalize()[..8])
    }

    fn update(&self, snapshot: &Snapshot, mut own: Value) -> String {
        own["now"] = json!(self.site.host.clock.now().0);
        format!(r#"{{"own":{own},"table":{}}}"#, snapshot.view(self.language))
    }
}
