//! Discord, with no rate limits and no memory.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{any, delete, get, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::players::{Players, Words, now};

/// A room's channel, and its server, have this id plus its index.
const FIRST_ROOM: usize = 1_000_000;
/// An interaction's token is the microseconds from this to its sending.
static START: LazyLock<Instant> = LazyLock::new(Instant::now);

type Shared = State<Arc<Players>>;

pub fn routes() -> Router<Arc<Players>> {
    let api = Router::new()
        .route("/gateway", get(gateway))
        .route("/gateway/bot", get(gateway))
        .route("/oauth2/applications/@me", get(Json(json!({"id": "1", "flags": 1 << 19}))))
        .route("/applications/1/commands", put(Json(json!([]))))
        .route("/channels/{channel}/messages", post(posted))
        .route("/channels/{channel}/messages/{id}", delete(deleted))
        .route("/interactions/{id}/{token}/callback", post(answered))
        .route("/webhooks/1/{token}/messages/@original", any(Json(message(1, 1, user(1), ""))));
    let connect = async |State(players): Shared, upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(async move |socket| session(&players, socket).await.unwrap_or_default())
    };
    Router::new().nest("/api/v10", api).route("/gateway", any(connect))
}

pub fn room(index: usize) -> String {
    format!("discord:{}", FIRST_ROOM + index)
}

pub fn send(players: &Players, index: usize, player: usize, words: &Words, by_slash: bool) {
    let (channel, who) = (FIRST_ROOM + index, |player: usize| 10 * FIRST_ROOM + 2 * index + player);
    let text = match words {
        Words::Challenge => format!("ท้า <@{}> ขาว", who(1)),
        Words::Accept => "รับคำท้า".to_owned(),
        Words::Move(played) if by_slash => {
            let interaction = json!({
                "id": snowflake().to_string(), "application_id": "1", "type": 2, "version": 1, "locale": "th",
                "data": {"id": "1", "name": "move", "type": 1, "options": [{"name": "move", "type": 3, "value": played}]},
                "channel_id": channel.to_string(), "guild_id": channel.to_string(), "entitlements": [],
                "token": START.elapsed().as_micros().to_string(), "attachment_size_limit": 1 << 20,
                "member": {"user": user(who(player)), "roles": [], "deaf": false, "mute": false, "flags": 0},
            });
            return dispatch(players, "INTERACTION_CREATE", &interaction);
        }
        Words::Move(played) => played.clone(),
    };
    let mut typed = message(snowflake(), channel, user(who(player)), &text);
    (typed["guild_id"], typed["mentions"]) = (json!(channel.to_string()), json!([user(who(1))]));
    dispatch(players, "MESSAGE_CREATE", &typed);
}

async fn gateway(headers: HeaderMap) -> Json<Value> {
    let url = format!("ws://{}/gateway", headers["host"].to_str().unwrap_or_default());
    let logins = json!({"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1});
    Json(json!({"url": url, "shards": 1, "session_start_limit": logins}))
}

async fn session(players: &Players, mut socket: WebSocket) -> Option<()> {
    let (sender, mut events) = mpsc::unbounded_channel();
    players.gateway.set(sender).ok()?;
    let (mut frame, mut serial) =
        (json!({"op": 10, "d": {"heartbeat_interval": 41_250}}).to_string(), 0);
    loop {
        socket.send(Message::text(frame)).await.ok()?;
        let event = tokio::select! {
            event = events.recv() => event,
            heard = socket.recv() => heard?.ok()?.to_text().ok()?.contains("token").then(|| {
                let ready = json!({
                    "v": 10, "user": user(1), "guilds": [], "session_id": "load",
                    "resume_gateway_url": "ws://127.0.0.1:1", "application": {"id": "1", "flags": 0},
                });
                format!(r#""t":"READY","d":{ready}"#)
            }),
        };
        serial += usize::from(event.is_some());
        frame = event.map_or(r#"{"op":11}"#.to_owned(), |event| {
            format!(r#"{{"op":0,"s":{serial},{event}}}"#)
        });
    }
}

/// The body is a form: the picture, and then a line of JSON.
async fn posted(State(players): Shared, Path(channel): Path<usize>, body: Bytes) -> Json<Value> {
    let is_form = body.starts_with(b"--");
    let mut lines = body.rsplit(|&byte| byte == b'\n');
    let payload =
        lines.find_map(|line| serde_json::from_slice::<Value>(line).ok().filter(Value::is_object));
    let text = payload.as_ref().and_then(|payload| payload["content"].as_str()).unwrap_or_default();
    if text.contains("ถึงตา") && !(is_form && body.len() > 20_000) {
        players.note(|figures| figures.faults.push(format!("no picture with: {text}")));
    }
    let id = snowflake();
    players.on_post(channel - FIRST_ROOM, text);
    // Discord tells the bot of its own messages too.
    let own = message(id, channel, user(1), text);
    dispatch(&players, "MESSAGE_CREATE", &own);
    Json(own)
}

async fn deleted(
    State(players): Shared,
    Path((channel, id)): Path<(String, String)>,
) -> StatusCode {
    dispatch(&players, "MESSAGE_DELETE", &json!({"id": id, "channel_id": channel}));
    StatusCode::NO_CONTENT
}

async fn answered(
    State(players): Shared,
    Path((_, sent)): Path<(u64, u64)>,
    _: Bytes,
) -> StatusCode {
    players.note(|figures| figures.answers.push(START.elapsed() - Duration::from_micros(sent)));
    StatusCode::NO_CONTENT
}

fn dispatch(players: &Players, kind: &str, data: &Value) {
    players
        .gateway
        .get()
        .and_then(|gateway| gateway.send(format!(r#""t":"{kind}","d":{data}"#)).ok());
}

fn snowflake() -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(0);
    ((now() - 1_420_070_400_000) as u64) << 22 | (SERIAL.fetch_add(1, Relaxed) % (1 << 22))
}

fn user(id: usize) -> Value {
    json!({"id": id.to_string(), "username": format!("สมชาย{id}"), "discriminator": "0", "avatar": null, "bot": id == 1})
}

fn message(id: u64, channel: usize, author: Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author, "content": content, "type": 0,
        "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": null, "tts": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
    })
}
