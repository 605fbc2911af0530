//! Starting a game against the computer, a friend or anyone. Each has a room of its own.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::Site;
use super::answers::respond;
use super::commands::{new_room, request};
use super::error::WebError;
use super::visitor::Visitor;
use crate::chat::{Arguments, ChallengeCommand, Command, ParseError, SeekCommand, Verb};
use crate::host::{Answer, Request};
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
    /// Whoever else is waiting.
    Anyone,
}

#[derive(Deserialize)]
pub(super) struct Waiting {
    #[serde(default)]
    cancel: bool,
}

/// `POST /games`. Someone who wants anyone gets no page until they are paired.
pub(super) async fn start(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    form: Result<Json<Form>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    site.require_new_games()?;
    let Json(form) = form?;
    site.limits.new_game(visitor.address)?;
    let words = visitor.words();
    let unnamed = if form.opponent == Opponent::Friend { words.host } else { words.player };
    let (person, event) =
        (visitor.named(&form.name, unnamed), visitor.event_id(form.id.as_deref()));
    let (place, command) =
        (new_room(event.clone()), form.command().unwrap_or_else(Command::Invalid));
    let request = request(&site, &visitor, place.clone(), person, command);
    let answer = site.host.handle(Request { event, ..request }).await;
    let table = site.host.store.read().await?.live_tables(&place.id).await?.pop();
    respond(&site, &visitor, table.map_or(answer, |table| Answer::Admitted(table.key))).await
}

/// `POST /seek`: the visitor is still waiting for anyone, or has stopped.
pub(super) async fn seek(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    body: Result<Json<Waiting>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    site.require_new_games()?;
    let command = if body?.cancel { SeekCommand::Cancel } else { SeekCommand::Renew };
    site.limits.quick(visitor.address)?;
    let (person, command) =
        (visitor.named("", visitor.words().player), ChallengeCommand::Seek(command));
    let answer =
        site.host.handle(request(&site, &visitor, new_room(None), person, command.into())).await;
    respond(&site, &visitor, answer).await
}

impl Form {
    fn command(&self) -> Result<Command, ParseError> {
        let (verb, level) = match self.opponent {
            Opponent::Computer => (Verb::COMPUTER, self.level.as_str()),
            Opponent::Friend | Opponent::Anyone => (Verb::CHALLENGE, ""),
        };
        let typed = [&self.rules, &self.pace, &self.side, level].join(" ");
        let arguments = Arguments::parse(verb, normalize(&typed).trim(), &[])?;
        if self.opponent == Opponent::Anyone {
            return Ok(ChallengeCommand::Seek(SeekCommand::Start(arguments.game_options())).into());
        }
        arguments.into_command()
    }
}
