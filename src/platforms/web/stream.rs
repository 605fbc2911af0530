//! `GET /t/{key}/events`. Every event holds the whole table, so catching up after a lost
//! connection or a restart is just connecting again.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream;
use serde_json::json;

use super::Site;
use super::error::WebError;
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

struct Viewer {
    site: Arc<Site>,
    feed: Feed,
    person: PersonId,
    language: Language,
    /// For a challenger to pass on.
    invitation: Option<String>,
    _held: (Permit, Option<Presence>),
}

pub(super) async fn events(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let permit = site.limits.stream(visitor.address)?;
    let (table, person) = visitor.at(&site, &key).await?;
    let mut invitation = None;
    if table.room.platform == Platform::Web
        && table.open_challenge().is_some_and(|open| open.by.id == person && open.to.is_none())
    {
        let mut tx = site.host.store.begin().await?;
        invitation = Some(tx.seat_token(table.id, &SeatTokenOwner::Invited).await?);
        tx.commit().await?;
    }
    let presence = table.involves(&person).then(|| site.host.pages.mark_present(person.clone()));
    let mut feed = site.follow(table.id);
    feed.mark_changed();
    let viewer = Viewer {
        site,
        feed,
        person,
        language: visitor.language,
        invitation,
        _held: (permit, presence),
    };
    let events = stream::unfold(viewer, async |mut viewer| {
        Some((Ok::<_, Infallible>(viewer.next().await?), viewer))
    });
    let ping =
        KeepAlive::new().interval(PING_EVERY).event(Event::default().event("ping").data("."));
    // nginx would otherwise hold events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(ping)))
}

impl Viewer {
    async fn next(&mut self) -> Option<Event> {
        loop {
            self.site.host.shutdown.run_until_cancelled(self.feed.changed()).await?.ok()?;
            let snapshot = self.feed.borrow_and_update().clone();
            if let Some(snapshot) = snapshot {
                return Some(self.event(&snapshot));
            }
        }
    }

    fn event(&self, snapshot: &Snapshot) -> Event {
        let table = &snapshot.table;
        let seat = match &table.stage {
            Stage::Play(play) => play.side_of(&self.person).map(|side| side as usize),
            Stage::Challenge(challenge) => {
                table.involves(&self.person).then(|| usize::from(challenge.by.id != self.person))
            }
        };
        let own = json!({
            "seat": seat,
            "invitation": self.invitation,
            "hasRematch": snapshot.rematch.is_some(),
            "panel": snapshot.panel(table.side_of(&self.person), self.language),
            "isInChat": table.room_of(&self.person).platform != Platform::Web,
            "now": self.site.host.clock.now().0,
        });
        Event::default()
            .data(format!(r#"{{"own":{own},"table":{}}}"#, snapshot.view(self.language)))
    }
}
