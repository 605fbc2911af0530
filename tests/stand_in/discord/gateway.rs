//! The websocket: hello, identify or resume, heartbeats, every event in order, and each way to lose it.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};

use super::{BOT, Discord, TOKEN, World};

/// A way in which a session loses its socket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    Close(u16),
    CloseWithNoCode,
    /// Op 7.
    Reconnect,
    /// Op 9, after which the session cannot be resumed.
    Invalidate,
    /// A TCP reset.
    Reset,
    /// The socket stays open, and nothing more comes.
    Silence,
}

/// What outlives a socket, so that it can be resumed.
pub struct Session {
    /// The dispatches so far. Each one's sequence number is its place, from 1.
    log: Vec<Value>,
    next_event: usize,
    is_resumable: bool,
}

/// A socket's session, and how much of its log has been sent there.
type Cursor = Option<(usize, usize)>;

/// It has a port of its own, on which dropping a socket resets it.
pub async fn serve(discord: Discord) -> SocketAddr {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let listener = listener.tap_io(|stream| {
        stream.set_nodelay(true).and(stream.set_zero_linger()).unwrap_or_default()
    });
    tokio::spawn(async {
        axum::serve(listener, Router::new().fallback(connect).with_state(discord)).await
    });
    address
}

async fn connect(State(discord): State<Discord>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    if discord.world().refuses_handshakes_until.is_some_and(|until| Instant::now() < until) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(async move |mut socket| {
        let mut cursor = None;
        let cut = converse(&discord, &mut socket, uri.path(), &mut cursor).await;
        if let Some((session, _)) = cursor {
            let mut world = discord.world();
            world.sessions.push(((discord.now)(), -1));
            world.logs[session].is_resumable =
                !matches!(cut, Some(Cut::Invalidate | Cut::Close(4003 | 4007 | 4009)));
        }
        let last_frame = match cut {
            None | Some(Cut::Reset) => return,
            Some(Cut::Silence) => return tokio::time::sleep(Duration::from_secs(120)).await,
            Some(Cut::Close(code)) => {
                Message::Close(Some(CloseFrame { code, reason: "because, 1".into() }))
            }
            Some(Cut::CloseWithNoCode) => Message::Close(None),
            Some(Cut::Reconnect) => Message::text(json!({"op": 7, "d": null}).to_string()),
            Some(Cut::Invalidate) => Message::text(json!({"op": 9, "d": false}).to_string()),
        };
        socket.send(last_frame).await.ok();
        // A reset now could overtake that frame.
        tokio::time::sleep(Duration::from_millis(500)).await;
    })
}

/// `None` if the bot hung up.
async fn converse(
    discord: &Discord,
    socket: &mut WebSocket,
    path: &str,
    cursor: &mut Cursor,
) -> Option<Cut> {
    let mut changes = discord.changed.subscribe();
    changes.wait_for(|()| !discord.world().gateway_down).await.ok()?;
    send(socket, json!({"op": 10, "d": {"heartbeat_interval": 41_250}})).await?;
    loop {
        tokio::select! {
            _ = changes.changed() => {}
            frame = socket.recv() => {
                let frame: Value = serde_json::from_str(frame?.ok()?.to_text().ok()?).ok()?;
                let answer = discord.world().answer(&frame, path, cursor, (discord.now)());
                match answer {
                    Ok(Some(reply)) => send(socket, reply).await?,
                    Ok(None) => {}
                    Err(cut) => return Some(cut),
                }
            }
        }
        let Some((session, sent)) = cursor else { continue };
        let (unsent, cut) = {
            let mut world = discord.world();
            world.log_events(*session);
            (world.logs[*session].log[*sent..].to_vec(), world.cut.take())
        };
        if cut.is_some() {
            return cut;
        }
        for frame in unsent {
            *sent += 1;
            send(socket, frame).await?;
        }
    }
}

impl World {
    fn answer(
        &mut self,
        frame: &Value,
        path: &str,
        cursor: &mut Cursor,
        now: i64,
    ) -> Result<Option<Value>, Cut> {
        let data = &frame["d"];
        match frame["op"].as_u64() {
            Some(1) => {
                let sent = cursor.map_or(u64::MAX, |(_, sent)| sent as u64);
                if cursor.is_some() && !data.as_u64().is_some_and(|last| (1..=sent).contains(&last))
                {
                    self.violations.push(format!("a heartbeat has {data} for its sequence number"));
                }
                return Ok(Some(json!({"op": 11})));
            }
            _ if !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => {
                return Err(Cut::Close(4004));
            }
            Some(2) => {
                self.intents = data["intents"].as_u64().unwrap();
                if self.intents & 1 << 15 != 0 && !self.message_content {
                    return Err(Cut::Close(4014));
                }
                self.identifies += 1;
                let ready = json!({
                    "v": 10, "user": self.user("bot"), "guilds": [], "session_id": self.logs.len().to_string(),
                    "resume_gateway_url": format!("ws://{}/resume", self.gateway.unwrap()),
                    "application": {"id": BOT.to_string(), "flags": 0},
                });
                let mut session =
                    Session { log: Vec::new(), next_event: self.events.len(), is_resumable: true };
                session.add("READY", &ready);
                *cursor = Some((self.logs.len(), 0));
                self.logs.push(session);
            }
            Some(6) => {
                let session: usize = data["session_id"].as_str().unwrap().parse().unwrap();
                if !self.logs[session].is_resumable {
                    return Err(Cut::Invalidate);
                }
                self.resumes.push(path.to_owned());
                self.log_events(session);
                self.logs[session].add("RESUMED", &json!({}));
                *cursor = Some((session, data["seq"].as_u64().unwrap() as usize));
            }
            _ => return Err(Cut::Close(4001)),
        }
        self.sessions.push((now, 1));
        Ok(None)
    }

    fn log_events(&mut self, session: usize) {
        let session = &mut self.logs[session];
        self.events[session.next_event..].iter().for_each(|(kind, data)| session.add(kind, data));
        session.next_event = self.events.len();
    }
}

impl Session {
    fn add(&mut self, kind: &str, data: &Value) {
        self.log.push(json!({"op": 0, "s": self.log.len() + 1, "t": kind, "d": data}));
    }
}

async fn send(socket: &mut WebSocket, frame: Value) -> Option<()> {
    socket.send(Message::text(frame.to_string())).await.ok()
}
