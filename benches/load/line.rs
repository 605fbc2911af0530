//! LINE, with no quota and no memory. Like a phone, it fetches every picture that it is sent.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::players::{Players, Words, now};

pub const SECRET: &str = "load";

/// A reply token and a group's id both end in the room's index.
#[derive(Deserialize)]
struct Call {
    #[serde(rename = "replyToken", alias = "to")]
    address: String,
    messages: Vec<Sent>,
}

#[derive(Deserialize)]
struct Sent {
    #[serde(alias = "altText")]
    text: String,
}

pub fn routes() -> Router<Arc<Players>> {
    let name = async |Path((_, user)): Path<(String, String)>| {
        Json(json!({"displayName": format!("มาลี{user}")}))
    };
    let api = Router::new()
        .route("/info", get(Json(json!({"displayName": "bot", "basicId": "@bot"}))))
        .route("/group/{group}/member/{user}", get(name))
        .route("/group/{group}/members/count", get(Json(json!({"count": 10}))))
        .route("/message/quota", get(Json(json!({"type": "none"}))))
        .route("/message/quota/consumption", get(Json(json!({"totalUsage": 0}))))
        .route("/message/reply", post(sent))
        .route("/message/push", post(sent));
    Router::new().nest("/v2/bot", api)
}

pub fn room(index: usize) -> String {
    format!("line:group/C-{index}")
}

pub fn send(players: &Arc<Players>, index: usize, player: usize, words: &Words) {
    let who = |player: usize| format!("U{}", 2 * index + player);
    let message = match words {
        Words::Challenge => {
            let invited = json!({"type": "user", "index": 4, "length": 2, "userId": who(1)});
            json!({"type": "text", "text": "ท้า @b ขาว", "mention": {"mentionees": [invited]}})
        }
        Words::Accept => json!({"type": "text", "text": "รับคำท้า"}),
        Words::Move(played) => json!({"type": "text", "text": played}),
    };
    let event = json!({
        "type": "message", "timestamp": now(), "message": message,
        "webhookEventId": format!("{:013}{:013}", now(), index),
        "replyToken": format!("{:032x}-{index}", rand::random::<u128>()),
        "source": {"type": "group", "groupId": format!("C-{index}"), "userId": who(player)},
    });
    let body = json!({"events": [event]}).to_string();
    let seal = Hmac::<sha2::Sha256>::new_from_slice(SECRET.as_bytes()).expect("HMAC takes any key");
    let signature = BASE64_STANDARD.encode(seal.chain_update(&body).finalize().into_bytes());
    let request =
        players.client.post(at_bot(players, "/line/webhook")).header("x-line-signature", signature);
    let (players, began) = (Arc::clone(players), Instant::now());
    tokio::spawn(async move {
        let answer = request.body(body).send().await.and_then(reqwest::Response::error_for_status);
        players.note(|figures| match answer {
            Ok(_) => figures.answers.push(began.elapsed()),
            Err(error) => figures.faults.push(error.to_string()),
        });
    });
}

async fn sent(State(players): State<Arc<Players>>, body: String) -> Json<Value> {
    let call = serde_json::from_str::<Call>(&body).ok();
    match call
        .and_then(|call| Some((call.address.rsplit_once('-')?.1.parse().ok()?, call.messages)))
    {
        Some((index, messages)) => players.on_post(index, &messages[0].text),
        None => players.note(|figures| figures.faults.push("a call could not be read".to_owned())),
    }
    if let Some(picture) = body.find("/files/").and_then(|start| body[start..].split('"').next()) {
        let (request, began) = (players.client.get(at_bot(&players, picture)), Instant::now());
        tokio::spawn(async move {
            let png = async { request.send().await?.bytes().await }.await;
            players.note(|figures| match png {
                Ok(png) if png.starts_with(b"\x89PNG") => figures.pictures.push(began.elapsed()),
                _ => figures.faults.push("a picture could not be fetched".to_owned()),
            });
        });
    }
    Json(json!({}))
}

fn at_bot(players: &Players, path: &str) -> String {
    format!("{}{path}", players.bot.wait())
}
