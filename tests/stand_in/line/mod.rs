//! LINE's servers, and the people who use them.

mod api;
mod channel;
mod limits;
mod rich_menus;
mod screen;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};

use super::{Call, Fault, Now, Seen};

pub const SECRET: &str = "channel-s3cret";
pub const TOKEN: &str = "access-s3cret";
pub const BASIC_ID: &str = "@123abcde";
pub const GROUP: &str = "C00000000000000000000000000000001";
/// A multi-person chat.
pub const ROOM: &str = "R00000000000000000000000000000001";

/// The messages of one call.
#[derive(Clone, Debug)]
pub struct Post {
    pub chat: String,
    pub messages: Vec<Value>,
    pub cards: Vec<Seen>,
    pub is_silent: bool,
}

#[derive(Default)]
pub struct World {
    pub url: String,
    /// The origin of the bot's HTTP server.
    pub bot: String,
    /// In milliseconds.
    pub token_life: i64,
    /// The webhook's address, as it is set in LINE's console.
    pub endpoint: Option<String>,
    /// The console's Use webhook switch.
    pub is_webhook_off: bool,
    /// Public webhook addresses, each with the origin that it leads to.
    pub tunnels: HashMap<String, String>,
    /// The channel secret, if it has been issued again.
    pub new_secret: Option<&'static str>,
    /// When each was asked for.
    pub webhook_tests: Vec<i64>,
    pub members: i64,
    pub quota: i64,
    /// Push units charged.
    pub units: i64,
    /// Postbacks do not say who tapped.
    pub nameless_taps: bool,
    /// Names of people who have left the group, or whose profile cannot be had.
    pub gone: Vec<String>,
    pub rich_menus: rich_menus::RichMenus,
    pub faults: Vec<Fault>,
    pub posts: Vec<Post>,
    /// The taps that a chat has shown as the tapper's own words.
    pub echoes: Vec<String>,
    pub calls: Vec<Call>,
    /// What real LINE would have refused.
    pub violations: Vec<String>,
    /// Each unspent token, with its chat and the time that it was made.
    tokens: HashMap<String, (String, i64)>,
    retry_keys: HashSet<String>,
    names: Vec<String>,
    serial: u64,
}

#[derive(Clone)]
pub struct Line {
    world: Arc<Mutex<World>>,
    client: reqwest::Client,
    now: Now,
}

impl Line {
    pub async fn start(now: Now) -> Self {
        let world = World { token_life: 60_000, members: 10, quota: 300, ..World::default() };
        let client =
            reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
        let line = Self { world: Arc::new(Mutex::new(world)), client, now };
        let address = super::serve(
            axum::Router::new().fallback(api::call).with_state(line.clone()),
            line.now.clone(),
        )
        .await;
        line.world().url = format!("http://{address}");
        line
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub fn fail_next(&self, call: &str, status: u16, message: &str) {
        let body = json!({"message": message});
        self.world().faults.push(Fault { call: call.into(), status, body, takes_effect: false });
    }

    /// A person's id, which is also their one-to-one chat.
    pub fn user(&self, name: &str) -> String {
        self.world().user_id(name)
    }

    /// An event with a fresh id and token.
    pub fn event(&self, chat: &str, name: Option<&str>, kind: &str) -> Value {
        let (mut world, now) = (self.world(), (self.now)());
        world.serial += 1;
        let token = format!("token{}", world.serial);
        world.tokens.insert(token.clone(), (chat.to_owned(), now));
        let mut source = match &chat[..1] {
            "C" => json!({"type": "group", "groupId": chat}),
            "R" => json!({"type": "room", "roomId": chat}),
            _ => json!({"type": "user", "userId": chat}),
        };
        if let Some(name) = name {
            source["userId"] = json!(world.user_id(name));
        }
        json!({
            "type": kind, "mode": "active", "timestamp": now, "source": source, "replyToken": token,
            "webhookEventId": format!("{:026}", world.serial), "deliveryContext": {"isRedelivery": false},
        })
    }

    /// Someone types. `@name` mentions a person, `@bot` the bot and `@All` everyone.
    pub fn text(&self, chat: &str, name: &str, text: &str) -> Value {
        let (mut mentionees, mut index) = (Vec::new(), 0);
        for word in text.split(' ') {
            let length = word.encode_utf16().count();
            mentionees.extend(word.strip_prefix('@').map(|name| match name {
                "All" => json!({"type": "all", "index": index, "length": length}),
                _ => json!({"type": "user", "index": index, "length": length, "userId": self.user(name), "isSelf": name == "bot"}),
            }));
            index += length + 1;
        }
        let mut event = self.event(chat, Some(name), "message");
        event["message"] = json!({"type": "text", "id": "1", "quoteToken": "q", "text": text});
        if !mentionees.is_empty() {
            event["message"]["mention"] = json!({"mentionees": mentionees});
        }
        event
    }

    /// Someone taps a box, whose action is given as JSON.
    pub fn tap(&self, chat: &str, name: &str, action: &str) -> Value {
        let action: Value = serde_json::from_str(action).unwrap();
        if action["type"] == "message" {
            return self.text(chat, name, action["text"].as_str().unwrap());
        }
        self.world().echoes.extend(action["displayText"].as_str().map(str::to_owned));
        let is_named = !self.world().nameless_taps;
        let mut event = self.event(chat, is_named.then_some(name), "postback");
        event["postback"] = json!({"data": action["data"]});
        event
    }

    /// Someone taps a link that opens their chat with the bot, and sends what it has filled in.
    pub fn sends_filled_in(&self, name: &str, link: &str) -> Value {
        let link = percent_encoding::percent_decode_str(link).decode_utf8().unwrap();
        let text = link.strip_prefix(&format!("https://line.me/R/oaMessage/{BASIC_ID}/?")).unwrap();
        self.text(&self.user(name), name, text)
    }

    /// Sends events in one webhook, which the bot must accept.
    pub async fn deliver(&self, events: &[Value]) {
        let body = json!({"destination": self.user("bot"), "events": events}).to_string();
        assert_eq!(self.post(&sign(&body), body).await, 200);
    }

    pub async fn post(&self, signature: &str, body: String) -> u16 {
        let origin = self.world().bot.clone();
        self.post_to(&origin, signature, body).await.unwrap()
    }

    /// `None` if the bot is not there.
    pub async fn post_to(&self, origin: &str, signature: &str, body: String) -> Option<u16> {
        let request = self
            .client
            .post(format!("{origin}/line/webhook"))
            .header("content-type", "application/json; charset=utf-8")
            .header("x-line-signature", signature);
        Some(request.body(body).send().await.ok()?.status().as_u16())
    }

    /// Fetches an address under `PUBLIC_URL`, as the proxy in front of the bot would.
    pub async fn fetch(&self, address: &str) -> reqwest::Response {
        let path = address.splitn(4, '/').nth(3).unwrap();
        let request = self.client.get(format!("{}/{path}", self.world().bot));
        request.send().await.unwrap()
    }

    /// What the bot has said in a chat, oldest first.
    pub fn visible(&self, chat: &str) -> Vec<Seen> {
        self.world()
            .posts
            .iter()
            .filter(|post| post.chat == chat)
            .flat_map(|post| post.cards.clone())
            .collect()
    }
}

pub fn sign(body: &str) -> String {
    sign_with(SECRET, body)
}

pub fn sign_with(secret: &str, body: &str) -> String {
    let seal = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap();
    BASE64_STANDARD.encode(seal.chain_update(body).finalize().into_bytes())
}

impl World {
    fn user_id(&mut self, name: &str) -> String {
        if !self.names.iter().any(|known| known == name) {
            self.names.push(name.to_owned());
        }
        format!("U{:032x}", self.names.iter().position(|known| known == name).unwrap())
    }

    /// The name of someone who is still there.
    fn name(&self, user: &str) -> Option<&String> {
        let name = self.names.get(usize::from_str_radix(user.strip_prefix('U')?, 16).ok()?)?;
        (!self.gone.contains(name)).then_some(name)
    }
}

/// Every object inside a value, in reading order.
fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        Value::Object(fields) => {
            [value].into_iter().chain(fields.values().flat_map(objects)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn invalid_body(why: &str) -> Value {
    json!({"message": "The request body has 1 error(s)", "details": [{"message": why, "property": "messages[0].contents"}]})
}
