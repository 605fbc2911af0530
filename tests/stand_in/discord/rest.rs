//! The HTTP API.

use std::time::Duration;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{
    BOT, BOTS_ROLE, Call, Discord, Fault, GUILD, Message, ORGANISERS, TOKEN, World, limits,
};

type Files = Vec<(String, Vec<u8>)>;
type Answer = (u16, Value);

pub async fn call(State(discord): State<Discord>, request: Request) -> Response {
    let response = answer(discord, request).await;
    Fault::stall(response.status().as_u16()).await;
    response
}

async fn answer(discord: Discord, request: Request) -> Response {
    let method = request.method().to_string();
    let path = request.uri().path().trim_start_matches("/api/v10").to_owned();
    let is_authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let Some((body, files)) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };

    let (mut world, at) = (discord.world(), (discord.now)());
    let fault =
        world.faults.iter().position(|fault| format!("{method} {path}").starts_with(&fault.call));
    let fault = fault.map(|index| world.faults.remove(index));
    let is_limited =
        |path: &str| !path.starts_with("/interactions") && !path.starts_with("/webhooks");
    let this_second = world
        .calls
        .iter()
        .rev()
        .take_while(|call| call.at > at - 1000)
        .filter(|call| is_limited(&call.path));
    let mut answer = if !is_authorised {
        (401, json!({"code": 0, "message": "401: Unauthorized"}))
    } else if is_limited(&path) && this_second.count() >= 50 {
        (429, json!({"message": "You are being rate limited.", "retry_after": 1.0, "global": true}))
    } else if fault.as_ref().is_none_or(|fault| fault.takes_effect) {
        world.route(&method, &path, &body, files, at)
    } else {
        (500, Value::Null)
    };
    if let Some(fault) = fault {
        answer = (fault.status, fault.body);
    }
    world.calls.push(Call { method, path, body, status: answer.0, at });
    drop(world);
    discord.changed.send_replace(());

    let status = StatusCode::from_u16(answer.0).unwrap();
    match answer.1.get("retry_after") {
        Some(wait) => {
            (status, [("retry-after", wait.to_string())], Json(&answer.1)).into_response()
        }
        None if answer.1.is_null() => status.into_response(),
        None => (status, Json(answer.1)).into_response(),
    }
}

pub async fn attachment(
    State(discord): State<Discord>,
    Path(id): Path<usize>,
    request: Request,
) -> Vec<u8> {
    let mut world = discord.world();
    world.violations.extend(
        request.headers().get("authorization").map(|_| "the token went to the CDN".to_owned()),
    );
    world.uploads[id - 1].clone()
}

async fn read(request: Request) -> Option<(Value, Files)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = to_bytes(request.into_body(), 1 << 20).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), Vec::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, mut files) = (Value::Null, Vec::new());
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(str::to_owned) {
            Some(name) if field.name()? == format!("files[{}]", files.len()) => {
                files.push((name, field.bytes().await.ok()?.to_vec()))
            }
            Some(_) => return None,
            None => body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    Some((body, files))
}

fn error(status: u16, code: u64, message: &str) -> Answer {
    (status, json!({"code": code, "message": message}))
}

impl World {
    fn route(&mut self, method: &str, path: &str, body: &Value, files: Files, now: i64) -> Answer {
        let parts: Vec<_> = path.split('/').skip(1).collect();
        let id = |index: usize| parts[index].trim_start_matches("token-").parse::<u64>().unwrap();
        let checked = match (method, &parts[..]) {
            ("PUT", _) => limits::commands(body).and(limits::contexts(body)),
            ("POST", ["interactions", ..]) => limits::response(body, files.len()),
            ("POST", ["users", "@me", "channels"]) => limits::length(&body["recipient_id"], 1, 20),
            ("POST", [.., "threads"]) => limits::length(&body["name"], 1, 100),
            ("PATCH", ["applications", "@me"]) => limits::application(body),
            ("POST" | "PATCH", _) => limits::message(body, files.len()),
            _ => Ok(()),
        };
        if let Err(why) = checked {
            self.violations.push(format!("{method} {path}: {why}"));
            return (400, super::invalid_body(&why));
        }
        match (method, &parts[..]) {
            ("GET", ["gateway", ..]) => {
                let limit = json!({"total": 1000, "remaining": 1000 - self.identifies, "reset_after": 1, "max_concurrency": 1});
                (
                    200,
                    json!({"url": format!("ws://{}/gateway", self.gateway.unwrap()), "shards": 1, "session_start_limit": limit}),
                )
            }
            ("GET", ["oauth2", "applications", "@me"]) => (200, self.application()),
            ("PATCH", ["applications", "@me"]) => {
                self.message_content = body["flags"].as_u64().unwrap() & 1 << 19 != 0;
                (200, self.application())
            }
            ("GET", ["users", "@me", "guilds"]) => (
                200,
                json!([{"id": GUILD.to_string(), "name": "ชมรม", "permissions": self.permissions.to_string()}]),
            ),
            ("POST", ["users", "@me", "channels"]) => {
                (200, json!({"id": super::DIRECT.to_string(), "type": 1}))
            }
            ("GET", ["channels", _]) => (200, self.channel(id(1))),
            ("GET", ["guilds", _, "roles"]) => {
                let own = json!({"id": BOTS_ROLE.to_string(), "permissions": "0", "tags": {"bot_id": BOT.to_string()}});
                (200, json!([{"id": GUILD.to_string(), "permissions": "3072"}, own]))
            }
            ("GET", ["guilds", _]) => {
                let roles = [(GUILD, "3072"), (ORGANISERS, "32")]
                    .map(|(id, allows)| json!({"id": id.to_string(), "permissions": allows}));
                (200, json!({"name": "ชมรม", "owner_id": "1", "roles": roles}))
            }
            ("PUT", ["applications", _, "commands"]) => {
                self.commands = body.clone();
                (200, json!([]))
            }
            (_, ["channels", ..]) if self.shut.contains(&id(1)) => {
                error(403, 50013, "Missing Permissions")
            }
            ("POST", ["channels", _, "messages"]) => self.create(id(1), None, body, files, now),
            ("PATCH", ["channels", _, "messages", _]) => self.edit(id(3), body, files),
            ("DELETE", ["channels", _, "messages", _]) => match self.live(id(3)) {
                Some(message) => {
                    message.deleted = true;
                    self.events.push((
                        "MESSAGE_DELETE".into(),
                        json!({"id": parts[3], "channel_id": parts[1]}),
                    ));
                    (204, Value::Null)
                }
                None => error(404, 10008, "Unknown Message"),
            },
            ("POST", ["channels", _, "messages", _, "threads"]) => {
                match self.threads.insert(id(3), id(1)) {
                    None => (201, self.channel(id(3))),
                    Some(_) => {
                        error(400, 160_004, "A thread has already been created for this message")
                    }
                }
            }
            ("POST", ["interactions", _, _, "callback"]) => self.respond(id(1), body, files, now),
            ("POST" | "PATCH", ["webhooks", _, _, ..]) => {
                let pending = &self.interactions[&id(2)];
                match pending.clicked.filter(|_| method == "PATCH") {
                    Some(clicked) => self.edit(clicked, body, files),
                    None => self.create(pending.channel, Some(pending.user), body, files, now),
                }
            }
            _ => {
                self.violations.push(format!("no such route: {method} {path}"));
                error(404, 0, "404: Not Found")
            }
        }
    }

    /// Bit 23 is a badge that Discord gives, and bit 40 is one that serenity has never heard of.
    fn application(&self) -> Value {
        let flags = u64::from(self.message_content) << 19 | 1 << 23 | 1 << 40;
        json!({"id": BOT.to_string(), "name": "หมากรุกชมรม", "flags": flags})
    }

    fn respond(&mut self, id: u64, body: &Value, files: Files, now: i64) -> Answer {
        let pending = self.interactions.get_mut(&id).unwrap();
        if pending.response.replace(body.clone()).is_some() {
            self.violations.push("an interaction was answered twice".into());
            return error(400, 40060, "Interaction has already been acknowledged");
        } else if pending.sent.elapsed() > Duration::from_secs(3) {
            return error(404, 10062, "Unknown interaction");
        }
        let (channel, user, clicked, data) =
            (pending.channel, pending.user, pending.clicked, &body["data"]);
        match (body["type"].as_u64(), clicked) {
            (Some(4), _) => {
                _ = self.create(channel, (data["flags"] == 64).then_some(user), data, files, now)
            }
            (Some(7), Some(clicked)) => _ = self.edit(clicked, data, files),
            (Some(5 | 8), None) | (Some(6), Some(_)) => {}
            _ => self.violations.push(format!("a response of the wrong type: {body}")),
        }
        (204, Value::Null)
    }

    fn create(
        &mut self,
        channel: u64,
        only_for: Option<u64>,
        body: &Value,
        files: Files,
        now: i64,
    ) -> Answer {
        let is_retry = |message: &&Message| {
            body["enforce_nonce"] == true && message.body["nonce"] == body["nonce"]
        };
        let message = self.messages.iter().find(is_retry).cloned().unwrap_or_else(|| {
            let message = Message {
                id: self.snowflake(now),
                channel,
                only_for,
                body: body.clone(),
                files,
                deleted: false,
            };
            self.messages.push(message.clone());
            message
        });
        (200, self.bot_message(&message))
    }

    fn edit(&mut self, id: u64, body: &Value, files: Files) -> Answer {
        let Some(message) = self.live(id) else { return error(404, 10008, "Unknown Message") };
        if body.get("attachments").is_some() {
            message.files.clear();
        }
        message.files.extend(files);
        for (key, value) in body
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, value)| !value.is_null() && *key != "allowed_mentions")
        {
            message.body[key] = value.clone();
        }
        let message = message.clone();
        (200, self.bot_message(&message))
    }

    fn live(&mut self, id: u64) -> Option<&mut Message> {
        self.messages.iter_mut().find(|message| message.id == id && !message.deleted)
    }
}
