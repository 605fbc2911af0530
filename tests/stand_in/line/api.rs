//! The Messaging API. It spends and expires tokens, and charges a push for each member.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use serde_json::{Value, json};

use super::{Call, Fault, Line, Post, TOKEN, World, channel, limits, objects, screen};

pub type Answer = (u16, Value);

pub async fn call(
    State(line): State<Line>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> (StatusCode, Json<Value>) {
    if uri.path().contains("/richmenu") {
        let mut world = line.world();
        let answer = world.rich_menus.route(method.as_str(), uri.path(), &body);
        let (status, answer) = answer.unwrap_or_else(|why| world.violation(why));
        return (StatusCode::from_u16(status).unwrap(), Json(answer));
    }
    let (status, answer) = match uri.path() {
        "/v2/bot/channel/webhook/test" => channel::test_webhook(&line, &body).await,
        "/v2/oauth/verify" | "/oauth2/v3/token" => channel::oauth(&line, uri.path(), &body),
        _ => answer(&line, &method, &uri, &headers, &body),
    };
    Fault::stall(status).await;
    (StatusCode::from_u16(status).unwrap(), Json(answer))
}

fn answer(line: &Line, method: &Method, uri: &Uri, headers: &HeaderMap, body: &[u8]) -> Answer {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap());
    let (method, path) = (method.to_string(), uri.path().trim_start_matches("/v2/bot").to_owned());
    let body: Value = serde_json::from_slice(body).unwrap_or_default();
    let (mut world, at) = (line.world(), (line.now)());
    let fault =
        world.faults.iter().position(|fault| format!("{method} {path}").starts_with(&fault.call));
    let fault = fault.map(|index| world.faults.remove(index));
    let mut answer = error(401, "Authentication failed");
    if header("authorization") == Some(&format!("Bearer {TOKEN}"))
        && fault.as_ref().is_none_or(|fault| fault.takes_effect)
    {
        answer = world
            .route(&method, &path, &body, header("x-line-retry-key"), at)
            .unwrap_or_else(|refusal| refusal);
    }
    let (status, answer) = fault.map_or(answer, |fault| (fault.status, fault.body));
    world.calls.push(Call { method, path, body, status, at });
    (status, answer)
}

fn error(status: u16, message: &str) -> Answer {
    (status, json!({"message": message}))
}

impl World {
    fn route(
        &mut self,
        method: &str,
        path: &str,
        body: &Value,
        retry_key: Option<&str>,
        now: i64,
    ) -> Result<Answer, Answer> {
        let parts: Vec<_> = path.split('/').skip(1).collect();
        let answer = match (method, &parts[..]) {
            ("GET", ["info"]) => {
                json!({"userId": self.user_id("bot"), "basicId": super::BASIC_ID, "displayName": "bot", "chatMode": "bot", "markAsReadMode": "auto"})
            }
            ("GET", ["profile", user] | ["group" | "room", _, "member", user]) => {
                json!({"userId": user, "displayName": self.name(user).ok_or(error(404, "Not found"))?})
            }
            ("GET", ["group" | "room", _, "members", "count"]) => json!({"count": self.members}),
            ("GET", ["group", group, "summary"]) => json!({"groupId": group, "groupName": "ชมรม"}),
            ("GET", ["channel", "webhook", "endpoint"]) => {
                json!({"endpoint": self.endpoint.as_ref().ok_or(error(404, "Not found"))?, "active": !self.is_webhook_off})
            }
            ("PUT", ["channel", "webhook", "endpoint"]) => {
                self.endpoint = Some(channel::https_endpoint(body)?.to_owned());
                json!({})
            }
            ("POST", ["message", "validate", "reply"]) => {
                limits::messages(body["messages"].as_array().unwrap(), "U")
                    .map_err(|why| (400, super::invalid_body(&why)))?;
                json!({})
            }
            ("GET", ["message", "quota"]) => json!({"type": "limited", "value": self.quota}),
            ("GET", ["message", "quota", "consumption"]) => json!({"totalUsage": self.units}),
            ("POST", ["message", "reply"]) if retry_key.is_none() => {
                let token = body["replyToken"].as_str().unwrap();
                let live = self.tokens.get(token).filter(|(_, made)| now - made <= self.token_life);
                let (chat, _) = live.cloned().ok_or(error(400, "Invalid reply token"))?;
                let sent = self.send(&chat, body)?;
                self.tokens.remove(token);
                sent
            }
            ("POST", ["message", "push"]) if retry_key.is_some_and(limits::is_uuid) => {
                let (chat, key) = (body["to"].as_str().unwrap(), retry_key.unwrap());
                let price = if chat.starts_with('U') { 1 } else { self.members };
                if self.retry_keys.contains(key) {
                    return Err(error(409, "The retry key is already accepted"));
                } else if self.units + price > self.quota {
                    return Err(error(429, "You have reached your monthly limit."));
                }
                let sent = self.send(chat, body)?;
                self.units += price;
                self.retry_keys.insert(key.to_owned());
                sent
            }
            _ => {
                return Err(self.violation(format!("{method} {path} with retry key {retry_key:?}")));
            }
        };
        Ok((200, answer))
    }

    fn send(&mut self, chat: &str, body: &Value) -> Result<Value, Answer> {
        let messages = body["messages"].as_array().cloned().unwrap_or_default();
        limits::messages(&messages, chat).map_err(|why| self.violation(why))?;
        let mentioned = objects(body).into_iter().filter_map(|object| object["userId"].as_str());
        if mentioned.into_iter().any(|user| self.name(user).is_none()) {
            return Err(error(400, "The mentioned user is not in the group"));
        }
        let sent = vec![json!({"id": "1"}); messages.len()];
        let is_silent = body["notificationDisabled"] == true;
        let mut cards = screen::cards(self, &messages);
        cards.iter_mut().for_each(|card| card.is_silent = is_silent);
        self.posts.push(Post { chat: chat.to_owned(), cards, messages, is_silent });
        Ok(json!({"sentMessages": sent}))
    }

    fn violation(&mut self, why: String) -> Answer {
        self.violations.push(why.clone());
        (400, super::invalid_body(&why))
    }
}
