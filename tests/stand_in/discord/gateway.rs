//! The websocket: hello, identify or resume, heartbeats, and every event in order.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};

use super::{BOT, Discord, TOKEN};

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |mut socket| {
        let mut sent = None;
        let code = session(&discord, &mut socket, &mut sent).await;
        if sent.is_some() {
            discord.world().sessions.push(((discord.now)(), -1));
        }
        if let Some(code) = code {
            socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        }
    })
}

/// Gives the code to close with, or `None` if the bot hung up. `sent` is how many events this
/// session has been sent, once it has begun.
async fn session(
    discord: &Discord,
    socket: &mut WebSocket,
    sent: &mut Option<usize>,
) -> Option<u16> {
    let mut changes = discord.changed.subscribe();
    changes.wait_for(|()| !discord.world().gateway_down).await.ok()?;
    send(socket, json!({"op": 10, "d": {"heartbeat_interval": 41_250}})).await?;

    loop {
        tokio::select! {
            _ = changes.changed() => {}
            frame = socket.recv() => {
                let frame: Value = serde_json::from_str(frame?.ok()?.to_text().ok()?).ok()?;
                match greet(discord, &frame, sent) {
                    Ok(reply) => send(socket, reply).await?,
                    Err(code) => return Some(code),
                }
            }
        }
        if let Some(code) = discord.world().close_with.take() {
            return Some(code);
        }
        while let Some(sent) = sent
            && let Some((kind, data)) = { discord.world().events.get(*sent).cloned() }
        {
            *sent += 1;
            send(socket, json!({"op": 0, "s": *sent, "t": kind, "d": data})).await?;
        }
    }
}

fn greet(discord: &Discord, frame: &Value, sent: &mut Option<usize>) -> Result<Value, u16> {
    let (mut world, data) = (discord.world(), &frame["d"]);
    match frame["op"].as_u64() {
        Some(1) => Ok(json!({"op": 11})),
        _ if !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) => Err(4004),
        Some(2) => {
            world.intents = data["intents"].as_u64().unwrap();
            if world.intents & 1 << 15 != 0 && !world.message_content {
                return Err(4014);
            }
            world.identifies += 1;
            world.sessions.push(((discord.now)(), 1));
            *sent = Some(world.events.len());
            let ready = json!({
                "v": 10, "user": world.user("bot"), "guilds": [], "session_id": "session",
                "resume_gateway_url": format!("ws://{}/gateway", world.address.unwrap()),
                "application": {"id": BOT.to_string(), "flags": 0},
            });
            Ok(json!({"op": 0, "s": *sent, "t": "READY", "d": ready}))
        }
        Some(6) => {
            world.sessions.push(((discord.now)(), 1));
            *sent = data["seq"].as_u64().map(|seq| seq as usize);
            Ok(json!({"op": 0, "s": *sent, "t": "RESUMED", "d": {}}))
        }
        _ => Err(4001),
    }
}

async fn send(socket: &mut WebSocket, frame: Value) -> Option<()> {
    socket.send(Message::text(frame.to_string())).await.ok()
}
