//! `POST /games`: a game against the computer, or a challenge for a friend. Each has a room of its own.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::json;

use super::Site;
use super::answers::notes;
use super::commands::{new_room, request};
use super::error::WebError;
use super::visitor::Visitor;
use crate::chat::{Arguments, Command, Verb};
use crate::host::Request;
use crate::notation::normalize;

/// The home page's form. Its values are the words that could be typed in a chat.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Form {
    opponent: Opponent,
    name: String,
    rules: String,
    pace: String,
    side: String,
    level: String,
    /// The same each time that the page sends this form again.
    id: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    #[default]
    Computer,
    Friend,
}

pub(super) async fn start(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    form: Result<Json<Form>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    if !site.config.new_games {
        return Err(WebError::GamesOff);
    }
    let Json(Form { opponent, name, rules, pace, side, level, id }) = form?;
    site.limits.new_game(visitor.address)?;
    let level = if opponent == Opponent::Computer { level } else { String::new() };
    let typed = [rules, pace, side, level].join(" ");
    let words = normalize(&typed);
    let (verb, unnamed) = if opponent == Opponent::Computer {
        (Verb::COMPUTER, visitor.words().player)
    } else {
        (Verb::CHALLENGE, visitor.words().host)
    };

    let command = Arguments::parse(verb, words.trim(), &[]).and_then(Arguments::into_command);
    let event = visitor.event_id(id.as_deref());
    let (place, command) = (new_room(event.clone()), command.unwrap_or_else(Command::Invalid));
    let request = request(&site, &visitor, place.clone(), visitor.named(&name, unnamed), command);
    let answer = site.host.handle(Request { event, ..request }).await;
    let table = site.host.store.read().await?.live_tables(&place.id).await?.pop();
    let page = table.map(|table| format!("/t/{}", table.key));
    Ok((
        visitor.keep_browser(),
        Json(json!({"page": page, "notes": notes(&site, &visitor, answer).await?})),
    ))
}
