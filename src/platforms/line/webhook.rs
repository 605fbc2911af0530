//! `POST /line/webhook`. Every event is committed before the 200, and answered after it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request as HttpRequest, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::join_all;
use hmac::Mac;
use serde::Deserialize;
use serde_json::Value;

use super::channel::WEBHOOK_PATH;
use super::event::{Event, Meaning};
use super::{Chat, Line, reachability};
use crate::chat::{ChallengeCommand, Command, ParsedMessage};
use crate::domain::{PersonId, Platform, RoomId};
use crate::host::{
    Answer, Host, KeyedLocks, MissingPermissions, Reading, ReplyVisibility, Request, RoomEvent,
};
use crate::store;

/// In bytes. An event with the longest text that LINE allows is about 30 KB.
const LARGEST_BODY: usize = 1 << 20;

type Rejection = (StatusCode, &'static str);

struct Webhook {
    line: Arc<Line>,
    host: Arc<Host>,
    /// A room's events are taken in turn, or a second tap could overtake the first.
    room_locks: KeyedLocks,
}

pub fn routes(line: Arc<Line>, host: Arc<Host>) -> Router {
    Router::new()
        .route(WEBHOOK_PATH, post(receive).layer(DefaultBodyLimit::max(LARGEST_BODY)))
        .route(reachability::PATH, get(reachability::ANSWER))
        .with_state(Arc::new(Webhook { line, host, room_locks: KeyedLocks::default() }))
}

/// A body that LINE has signed.
#[derive(Deserialize)]
struct Signed {
    events: Vec<Value>,
}

impl FromRequest<Arc<Webhook>> for Signed {
    type Rejection = Rejection;

    async fn from_request(request: HttpRequest, webhook: &Arc<Webhook>) -> Result<Self, Rejection> {
        const UNSIGNED: Rejection =
            (StatusCode::UNAUTHORIZED, "x-line-signature does not match LINE_CHANNEL_SECRET\n");
        let signature = request.headers().get("x-line-signature").ok_or(UNSIGNED)?;
        let signature = BASE64_STANDARD.decode(signature).map_err(|_| UNSIGNED)?;
        let body = Bytes::from_request(request, webhook).await;
        let body = body
            .map_err(|why| (why.status(), "the body must arrive whole, and be at most 1 MB\n"))?;
        if webhook.line.mac(&body).verify_slice(&signature).is_err() {
            webhook.line.reachability.note_bad_signature(webhook.host.clock.now());
            return Err(UNSIGNED);
        }
        serde_json::from_slice(&body)
            .map_err(|_| (StatusCode::BAD_REQUEST, "the body is not JSON with a list of events\n"))
    }
}

async fn receive(State(webhook): State<Arc<Webhook>>, delivered: Signed) -> Result<(), Rejection> {
    webhook.line.reachability.note_webhook(&webhook.host);
    let mut events: Vec<_> = delivered.events.into_iter().filter_map(Event::read).collect();
    events.sort_by_key(|event| event.timestamp());
    let mut rooms: HashMap<RoomId, Vec<Event>> = HashMap::new();
    for event in events {
        if !event.is_redelivery() {
            webhook.line.api.time.note_stamp(event.timestamp());
        }
        if let Some(room) = event.chat().map(Chat::room) {
            rooms.entry(room).or_default().push(event);
        }
    }
    // Each room gets a task, which goes on even if LINE tires of waiting and hangs up.
    let tasks = rooms
        .into_iter()
        .map(|(room, events)| tokio::spawn(Arc::clone(&webhook).handle_all(room, events)));
    if join_all(tasks).await.into_iter().all(|kept| kept.unwrap_or(false)) {
        Ok(())
    } else {
        Err((StatusCode::INTERNAL_SERVER_ERROR, "an event could not be stored; send it again\n"))
    }
}

impl Webhook {
    /// Whether every event is safely stored. A failure leaves the later ones for redelivery.
    async fn handle_all(self: Arc<Self>, room: RoomId, events: Vec<Event>) -> bool {
        let (_in_flight, _lock) = (self.host.in_flight.token(), self.room_locks.take(&room).await);
        for event in events {
            match self.host.unless_db_stalls(self.handle(&event)).await {
                Ok(Answer::Failed(_)) => return false,
                Ok(_) => {}
                Err(error) => {
                    self.host.report_db_error(&error, "an event failed");
                    return false;
                }
            }
        }
        true
    }

    async fn handle(&self, event: &Event) -> store::Result<Answer> {
        let Some(chat) = event.chat() else { return Ok(Answer::Silence) };
        let (place, token) = (chat.place(), event.reply_token.as_deref());
        let room_event = async |room_event: RoomEvent| {
            self.host
                .handle_room_event(&place, &event.id, token, room_event)
                .await
                .map(|()| Answer::Silence)
        };
        let speaker = event.user().map(|user| PersonId::new(Platform::Line, user));
        let reading = match event.meaning() {
            Meaning::Typed(text, mentions) => {
                let (text, mentions) =
                    self.line.resolve_plain_mentions(chat, text, mentions).await?;
                self.host.read(&place, speaker.as_ref(), &text, &mentions).await
            }
            Meaning::Wordless if place.is_shared() => {
                self.host.read(&place, speaker.as_ref(), "", &[]).await
            }
            Meaning::Tapped(_, target) if speaker.is_none() => {
                self.line.store.set_flag(&chat.nameless_flag(), true).await?;
                return room_event(RoomEvent::NamelessTap(target.map(|target| target.subject)))
                    .await;
            }
            Meaning::Tapped(command, target) => {
                Some(Reading { parsed: ParsedMessage::addressed(command), target })
            }
            Meaning::Joined => return room_event(RoomEvent::Joined).await,
            Meaning::Left => return room_event(RoomEvent::Left).await,
            Meaning::Wordless | Meaning::Other => None,
        };
        let (Reading { parsed, target }, user) = match (reading, event.user()) {
            (Some(reading), Some(user)) => (reading, user),
            (Some(reading), None) if !reading.parsed.is_unaddressed => {
                return room_event(RoomEvent::NamelessCommand).await;
            }
            _ => {
                return self
                    .host
                    .keep_reply_token(&place.id, token)
                    .await
                    .map(|()| Answer::Silence);
            }
        };
        if let Command::Challenge(ChallengeCommand::Challenge(Some(invited), _)) = &parsed.command {
            self.line.names.note_mention(invited);
        }
        let request = Request {
            event: Some(event.id.clone()),
            place,
            person: self.line.person(chat, user).await,
            sent: event.timestamp(),
            thought: None,
            is_redelivery: event.is_redelivery(),
            parsed,
            target,
            visibility: ReplyVisibility::Room,
            reply_token: event.reply_token.clone(),
            missing_permissions: MissingPermissions::default(),
            is_organiser: false,
        };
        Ok(self.host.handle(request).await)
    }
}
