//! What the home page sends, besides a new game: a code from a friend, or a request for erasure.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use super::answers::respond;
use super::commands::{new_room, request};
use super::error::WebError;
use super::visitor::Visitor;
use super::{Site, session};
use crate::chat::{
    AccountCommand, Card, CodeCommand, CodePhrase, Command, Confirmation, Note, PagePhrase,
};
use crate::domain::Code;
use crate::host::Answer;

#[derive(Deserialize)]
pub(super) struct Joining {
    code: String,
    #[serde(default)]
    name: String,
}

/// `POST /join`.
pub(super) async fn join(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    form: Result<Json<Joining>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    use_code(&site, &visitor, form?.0, CodeCommand::Join).await
}

/// `POST /find`: the page of a code's table. It takes no seat.
pub(super) async fn find(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    form: Result<Json<Joining>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    use_code(&site, &visitor, form?.0, CodeCommand::Find).await
}

async fn use_code(
    site: &Site,
    visitor: &Visitor,
    Joining { code, name }: Joining,
    command: fn(Code) -> CodeCommand,
) -> Result<Response, WebError> {
    // The whole line that a chat shows is an easy thing to paste.
    let code = Code::parse(&code).or_else(|| Code::parse(code.trim().rsplit([' ', '=']).next()?));
    let answer = match code {
        Some(code) => ask(site, visitor, &name, Command::Code(command(code))).await?,
        None => Answer::Reply(Card::plain(visitor.language, CodePhrase::BadCode)),
    };
    respond(site, visitor, answer).await
}

/// `POST /forget`. Its body says nothing, but only the page itself can send JSON.
pub(super) async fn forget(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    body: Result<Json<IgnoredAny>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    let Json(IgnoredAny) = body?;
    let answer = ask(
        &site,
        &visitor,
        "",
        Command::Account(AccountCommand::Forget(Some(Confirmation::Typed))),
    )
    .await?;
    let Answer::Done(receipt) = answer else {
        return respond(&site, &visitor, answer).await;
    };
    session::sign_out(&site, &visitor).await?;
    let mut notes = vec![Note::of_reply(&receipt)];
    if site.host.has_chat() {
        notes.push(Note::of_reply(&Card::plain(visitor.language, PagePhrase::ClubDataStays)));
    }
    let answer = Json(json!({"isErased": true, "notes": notes}));
    Ok((AppendHeaders(visitor.start_afresh()), answer).into_response())
}

async fn ask(
    site: &Site,
    visitor: &Visitor,
    name: &str,
    command: Command,
) -> Result<Answer, WebError> {
    site.limits.attempt(visitor.address)?;
    let place = new_room(None);
    Ok(site
        .host
        .handle(request(site, visitor, place, visitor.named(name, visitor.words().guest), command))
        .await)
}
