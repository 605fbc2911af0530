//! Discord's servers, and the people who use them.

mod gateway;
mod limits;
mod rest;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::any;
pub use gateway::Cut;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Call, Fault, Now, Seen, eventually};

pub const TOKEN: &str = "MTAwMA.stand-in.s3cret";
pub const BOT: u64 = 1000;
pub const GUILD: u64 = 2000;
pub const HALL: u64 = 3001;
pub const LOUNGE: u64 = 3002;
/// Hidden from the everyone role.
pub const STAFF: u64 = 3003;
pub const DIRECT: u64 = 3004;
/// Has a role with Manage Server.
pub const ORGANISER: &str = "ครู";
const ORGANISERS: u64 = 2001;
/// The role that Discord makes for the bot.
const BOTS_ROLE: u64 = 2002;
pub const ALL_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// Who alone can see it.
    pub only_for: Option<u64>,
    pub body: Value,
    pub files: Vec<(String, Vec<u8>)>,
    pub deleted: bool,
}

struct Pending {
    channel: u64,
    user: u64,
    clicked: Option<u64>,
    sent: Instant,
    response: Option<Value>,
}

#[derive(Default)]
pub struct World {
    pub address: Option<SocketAddr>,
    pub message_content: bool,
    pub permissions: u64,
    pub hidden: Vec<u64>,
    /// Channels where the bot may not post.
    pub shut: Vec<u64>,
    pub faults: Vec<Fault>,
    pub messages: Vec<Message>,
    pub calls: Vec<Call>,
    pub commands: Value,
    /// Each thread, with its channel.
    pub threads: HashMap<u64, u64>,
    /// What real Discord would have refused.
    pub violations: Vec<String>,
    pub intents: u64,
    pub identifies: usize,
    /// When each session began (1) or ended (-1).
    pub sessions: Vec<(i64, i32)>,
    /// New connections get no greeting.
    pub gateway_down: bool,
    /// The path on which each resume came.
    pub resumes: Vec<String>,
    gateway: Option<SocketAddr>,
    refuses_handshakes_until: Option<Instant>,
    logs: Vec<gateway::Session>,
    /// What people have uploaded, and whether the next message carries the last of them.
    uploads: Vec<Vec<u8>>,
    attaching: Option<Value>,
    names: Vec<String>,
    interactions: HashMap<u64, Pending>,
    events: Vec<(String, Value)>,
    cut: Option<Cut>,
    serial: u64,
}

#[derive(Clone)]
pub struct Discord {
    world: Arc<Mutex<World>>,
    changed: watch::Sender<()>,
    now: Now,
}

impl Discord {
    pub async fn start(now: Now) -> Self {
        let world = World {
            message_content: true,
            permissions: ALL_PERMISSIONS,
            hidden: vec![STAFF],
            ..World::default()
        };
        let discord =
            Self { world: Arc::new(Mutex::new(world)), changed: watch::Sender::new(()), now };
        let router =
            Router::new().route("/attachments/{id}", any(rest::attachment)).fallback(rest::call);
        let address = super::serve(router.with_state(discord.clone()), discord.now.clone()).await;
        let gateway = gateway::serve(discord.clone()).await;
        discord.world().address = Some(address);
        discord.world().gateway = Some(gateway);
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.world().address.unwrap())
    }

    pub fn fail_next(&self, call: &str, status: u16, body: Value) {
        self.world().faults.push(Fault { call: call.into(), status, body, takes_effect: false });
    }

    pub fn dispatch(&self, kind: &str, data: Value) {
        self.world().events.push((kind.into(), data));
        self.changed.send_replace(());
    }

    pub fn repeat_last(&self, kind: &str) {
        let (_, data) = self.world().events.iter().rfind(|(seen, _)| seen == kind).unwrap().clone();
        self.dispatch(kind, data);
    }

    /// Sends a typed message again, however long ago it was.
    pub fn repeat(&self, id: u64) {
        let (kind, data) = self
            .world()
            .events
            .iter()
            .rfind(|(_, data)| data["id"] == id.to_string().as_str())
            .unwrap()
            .clone();
        self.dispatch(&kind, data);
    }

    /// Cuts the session, refuses new sockets for a while, and waits until the cut has been made.
    pub async fn cut_gateway(&self, cut: Cut, refusing: Duration) {
        self.world().refuses_handshakes_until = Some(Instant::now() + refusing);
        self.world().cut = Some(cut);
        self.changed.send_replace(());
        eventually("a session to cut", async || self.world().cut.is_none().then_some(())).await;
    }

    pub fn open_sessions(&self) -> i32 {
        self.world().sessions.iter().map(|(_, change)| change).sum()
    }

    pub fn restore_gateway(&self) {
        self.world().gateway_down = false;
        self.changed.send_replace(());
    }

    /// Someone types. `@name` mentions a person, `@bot` the bot, and `@&bot` its role.
    pub fn say(&self, channel: u64, name: &str, text: &str) -> u64 {
        self.say_at(channel, name, text, (self.now)())
    }

    pub fn say_at(&self, channel: u64, name: &str, text: &str, time: i64) -> u64 {
        let mut world = self.world();
        let (mut mentions, mut roles) = (Vec::new(), Vec::new());
        let words = text.split(' ').map(|word| match word.strip_prefix('@') {
            Some(role @ ("&bot" | "&organisers")) => {
                let id = if role == "&bot" { BOTS_ROLE } else { ORGANISERS };
                roles.push(id.to_string());
                format!("<@&{id}>")
            }
            Some(name) => {
                mentions.push(world.user(name));
                format!("<@{}>", world.user_id(name))
            }
            None => word.to_owned(),
        });
        let content = words.collect::<Vec<_>>().join(" ");
        let is_readable =
            world.intents & 1 << 15 != 0 || channel == DIRECT || text.contains("@bot");
        let id = world.snowflake(time);
        let mut message =
            message_json(id, channel, world.user(name), if is_readable { &content } else { "" });
        (message["mentions"], message["mention_roles"]) = (json!(mentions), json!(roles));
        message["attachments"] = json!(Vec::from_iter(world.attaching.take()));
        if channel != DIRECT {
            message["guild_id"] = json!(GUILD.to_string());
            message["member"] = json!({"roles": Vec::from_iter((name == ORGANISER).then(|| ORGANISERS.to_string()))});
        }
        drop(world);
        self.dispatch("MESSAGE_CREATE", message);
        id
    }

    /// The next message or slash command comes with this file. Gives its id.
    pub fn attach(&self, name: &str, bytes: &[u8]) -> String {
        let (origin, mut world) = (self.url(), self.world());
        world.uploads.push(bytes.to_vec());
        let id = world.uploads.len().to_string();
        let url = format!("{origin}/attachments/{id}");
        world.attaching = Some(
            json!({"id": id, "filename": name, "size": bytes.len(), "url": url, "proxy_url": url}),
        );
        id
    }

    /// Someone uses a slash command. An option that names a person is given as `@name`.
    pub async fn slash(&self, channel: u64, name: &str, command: &str, options: Value) -> Value {
        let data = self.command_data(command, options, false);
        self.interact(channel, name, 2, data, None).await
    }

    pub async fn autocomplete(&self, channel: u64, name: &str, typed: &str) -> Vec<String> {
        let data = self.command_data("move", json!({"move": typed}), true);
        let response = self.interact(channel, name, 4, data, None).await;
        response["data"]["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().into())
            .collect()
    }

    /// Someone presses a button or picks from a menu, in a message that may be gone by now.
    pub async fn click(&self, name: &str, message: &Message, label: &str) -> Value {
        let sends = self.seen(message).button(label);
        let menu = components(&message.body)
            .find(|part| part["options"].to_string().contains(&format!("\"{sends}\"")));
        let data = match menu {
            Some(menu) => {
                json!({"component_type": 3, "custom_id": menu["custom_id"], "values": [sends]})
            }
            None => json!({"component_type": 2, "custom_id": sends}),
        };
        self.interact(message.channel, name, 3, data, Some(message)).await
    }

    /// What `name` sees of the bot in a channel, oldest first.
    pub fn visible(&self, channel: u64, name: &str) -> Vec<Message> {
        let mut world = self.world();
        let viewer = world.user_id(name);
        let is_visible = |message: &&Message| {
            message.channel == channel
                && !message.deleted
                && message.only_for.is_none_or(|only| only == viewer)
        };
        world.messages.iter().filter(is_visible).cloned().collect()
    }

    pub fn seen(&self, message: &Message) -> Seen {
        let world = self.world();
        let mut text = message.body["content"].as_str().unwrap_or_default().to_owned();
        let mut pings = Vec::new();
        for (id, name) in (BOT + 1..).zip(&world.names) {
            let is_allowed = message.body["allowed_mentions"]["users"]
                .as_array()
                .is_none_or(|users| users.contains(&json!(id.to_string())));
            pings.extend((text.contains(&format!("<@{id}>")) && is_allowed).then(|| name.clone()));
            text = text.replace(&format!("<@{id}>"), &format!("@{name}"));
        }
        let pair = |part: &Value, sends: &str| {
            Some((part["label"].as_str()?.to_owned(), part[sends].as_str()?.to_owned()))
        };
        let buttons = components(&message.body).flat_map(|part| match part["options"].as_array() {
            Some(options) => options.iter().filter_map(|option| pair(option, "value")).collect(),
            None => Vec::from_iter(pair(part, "custom_id")),
        });
        let has_board = message.files.iter().any(|(_, bytes)| bytes.starts_with(b"\x89PNG"));
        Seen {
            text,
            pings,
            buttons: buttons.collect(),
            has_board,
            is_silent: message.body["flags"].as_u64().is_some_and(|flags| flags & 1 << 12 != 0),
            links: components(&message.body).filter_map(|part| pair(part, "url")).collect(),
            ..Seen::default()
        }
    }

    /// A moderator deletes a message.
    pub fn delete(&self, id: u64, tell_bot: bool) {
        let mut world = self.world();
        let message = world.messages.iter_mut().find(|message| message.id == id).unwrap();
        message.deleted = true;
        let event = json!({"id": id.to_string(), "channel_id": message.channel.to_string(), "guild_id": GUILD.to_string()});
        drop(world);
        if tell_bot {
            self.dispatch("MESSAGE_DELETE", event);
        }
    }

    /// Hides a channel from the everyone role.
    pub fn hide(&self, channel: u64) {
        self.world().hidden.push(channel);
        let data = self.world().channel(channel);
        self.dispatch("CHANNEL_UPDATE", data);
    }

    /// Only a registered command, with its registered options and choices, can be sent.
    fn command_data(&self, command: &str, options: Value, focused: bool) -> Value {
        let mut world = self.world();
        let named = |list: &Value, name: &str| {
            list.as_array().unwrap().iter().find(|each| each["name"] == name).expect(name).clone()
        };
        // A subcommand follows its command, after a space.
        let (command, subcommand) =
            command.split_once(' ').map_or((command, None), |(it, sub)| (it, Some(sub)));
        let mut registered = named(&world.commands, command);
        if let Some(subcommand) = subcommand {
            registered = named(&registered["options"], subcommand);
        }
        let mut users = json!({});
        let options = options.as_object().unwrap().iter().map(|(name, value)| {
            let option = named(&registered["options"], name);
            let value = match value.as_str() {
                Some(person) if option["type"] == 6 => {
                    let user = world.user(&person[1..]);
                    users[user["id"].as_str().unwrap()] = user.clone();
                    user["id"].clone()
                }
                Some(choice) if option["choices"].as_array().is_some_and(|all| !all.is_empty()) => {
                    named(&option["choices"], choice)["value"].clone()
                }
                _ => value.clone(),
            };
            let mut given = json!({"name": name, "type": option["type"], "value": value});
            if focused {
                given["focused"] = json!(true);
            }
            given
        });
        let mut options: Vec<_> = options.collect();
        if let Some(subcommand) = subcommand {
            options = vec![json!({"name": subcommand, "type": 1, "options": options})];
        }
        let files: Value = world
            .attaching
            .take()
            .into_iter()
            .map(|file| (file["id"].as_str().unwrap().to_owned(), file))
            .collect();
        json!({"id": "1", "name": command, "type": 1, "options": options, "resolved": {"users": users, "attachments": files}})
    }

    async fn interact(
        &self,
        channel: u64,
        name: &str,
        kind: u8,
        data: Value,
        clicked: Option<&Message>,
    ) -> Value {
        let (id, interaction) = {
            let mut world = self.world();
            let (id, user) = (world.snowflake((self.now)()), world.user_id(name));
            let pending = Pending {
                channel,
                user,
                clicked: clicked.map(|message| message.id),
                sent: Instant::now(),
                response: None,
            };
            world.interactions.insert(id, pending);
            let mut interaction = json!({
                "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data, "version": 1,
                "channel_id": channel.to_string(), "channel": world.channel(channel), "guild_id": GUILD.to_string(),
                "token": format!("token-{id}"), "locale": "th", "entitlements": [], "attachment_size_limit": 10 << 20,
                "app_permissions": world.permissions.to_string(),
                "member": {"user": world.user(name), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": if name == ORGANISER { "3104" } else { "3072" }},
            });
            if let Some(message) = clicked {
                interaction["message"] = world.bot_message(message);
            }
            (id, interaction)
        };
        self.dispatch("INTERACTION_CREATE", interaction);
        eventually("an answer to the interaction", async || {
            self.world().interactions[&id].response.clone()
        })
        .await
    }
}

impl World {
    fn snowflake(&mut self, time: i64) -> u64 {
        self.serial += 1;
        ((time - 1_420_070_400_000) as u64) << 22 | self.serial
    }

    pub fn user_id(&mut self, name: &str) -> u64 {
        if name == "bot" {
            return BOT;
        } else if !self.names.iter().any(|known| known == name) {
            self.names.push(name.to_owned());
        }
        BOT + 1 + self.names.iter().position(|known| known == name).unwrap() as u64
    }

    fn user(&mut self, name: &str) -> Value {
        let id = self.user_id(name).to_string();
        json!({"id": id, "username": format!("user{id}"), "global_name": name, "discriminator": "0", "avatar": null, "bot": name.ends_with("bot")})
    }

    fn channel(&self, id: u64) -> Value {
        let hidden = json!({"id": GUILD.to_string(), "type": 0, "allow": "0", "deny": "1024"});
        let parent = self.threads.get(&id);
        json!({
            "id": id.to_string(), "guild_id": GUILD.to_string(), "name": "channel", "position": 0,
            "type": if parent.is_some() { 11 } else { 0 }, "parent_id": parent.map(u64::to_string),
            "permission_overwrites": Vec::from_iter(self.hidden.contains(&id).then_some(hidden)),
        })
    }

    fn bot_message(&mut self, message: &Message) -> Value {
        let mut json = message_json(
            message.id,
            message.channel,
            self.user("bot"),
            message.body["content"].as_str().unwrap_or_default(),
        );
        json["flags"] = json!(if message.only_for.is_some() { 64 } else { 0 });
        json
    }
}

fn components(body: &Value) -> impl Iterator<Item = &Value> {
    body["components"]
        .as_array()
        .into_iter()
        .flatten()
        .flat_map(|row| row["components"].as_array().into_iter().flatten())
}

fn message_json(id: u64, channel: u64, author: Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author, "content": content, "type": 0,
        "timestamp": "2026-12-25T00:00:00Z", "edited_timestamp": null, "tts": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
    })
}

pub fn invalid_body(why: &str) -> Value {
    let errors =
        json!({"0": {"name": {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": why}]}}});
    json!({"code": 50035, "message": "Invalid Form Body", "errors": errors})
}
