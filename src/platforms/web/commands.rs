//! What a table's page sends: commands in the chat's own words, a seat token, and that a board was
//! seen.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use serde::Deserialize;
use serde_json::json;

use super::Site;
use super::answers::respond;
use super::error::WebError;
use super::visitor::{Visitor, is_secret};
use crate::chat::{
    Card, ChallengeCommand, CodeCommand, Command, GameCommand, PagePhrase, ParsedMessage,
    StudyCommand, VotePhrase, parse_message,
};
use crate::domain::table::{PlayerAction, Refusal, Table};
use crate::domain::{Person, PersonId, Place, Platform, RoomId, RoomKind, Target};
use crate::host::{Answer, MissingPermissions, ReplyVisibility, Request};
use crate::store::{Room, SeatTokenOwner, new_secret};

#[derive(Deserialize)]
pub(super) struct Sent {
    command: String,
    /// The revision that the page was showing.
    #[serde(rename = "turn")]
    revision: u32,
    /// The same each time that the page sends this command again.
    id: Option<String>,
    /// For a move: the milliseconds for which the page had shown the board.
    thought: Option<u64>,
    /// These two are for accepting a challenge.
    #[serde(default)]
    invitation: String,
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
pub(super) struct SeatToken {
    pass: String,
}

#[derive(Deserialize)]
pub(super) struct Seen {
    #[serde(rename = "turn")]
    revision: u32,
}

type Body<T> = Result<Json<T>, JsonRejection>;

pub(super) async fn command(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
    sent: Body<Sent>,
) -> Result<impl IntoResponse, WebError> {
    let (Json(sent), (table, id)) = (sent?, visitor.at(&site, &key).await?);
    let command = match parse_message(&sent.command, &[], true).map(|parsed| parsed.command) {
        Some(
            command @ (Command::Game(GameCommand::Act(..))
            | Command::Challenge(ChallengeCommand::Rematch(_))
            | Command::Code(CodeCommand::Share(_))
            | Command::Study(StudyCommand::Hint(_) | StudyCommand::ReviewTable(_))),
        ) => command,
        _ => GameCommand::Act(None, PlayerAction::Move(sent.command.clone())).into(),
    };
    let person = match (table.person(&id), &command) {
        (Some(person), _) => Some(person.clone()),
        (None, Command::Study(StudyCommand::ReviewTable(_))) => {
            Some(visitor.named("", visitor.words().guest))
        }
        (None, Command::Game(GameCommand::Act(_, PlayerAction::Accept(_))))
            if is_invited(&site, &table, &sent.invitation).await? =>
        {
            Some(visitor.named(&sent.name, visitor.words().guest))
        }
        (None, Command::Game(GameCommand::Act(_, PlayerAction::Move(_)))) if table.is_by_vote() => {
            voter(&site, &visitor, &table).await?
        }
        (None, _) => None,
    };
    let answer = match person {
        None if table.is_by_vote() => {
            Answer::Reply(Card::plain(visitor.language, VotePhrase::SignInToVote))
        }
        None => Answer::Reply(Card::plain(
            visitor.language,
            PagePhrase::Refusal(&Refusal::NotYourTable),
        )),
        Some(person) => {
            let room = table.room_of(&person.id);
            if matches!(command, Command::Challenge(_)) && room.platform == Platform::Web {
                site.require_new_games()?;
                site.limits.new_game(visitor.address)?;
            }
            let room = site
                .host
                .store
                .read()
                .await?
                .room(room)
                .await?
                .unwrap_or_else(|| Room::unknown(room.clone()));
            let target = Some(target_of(&site, &table, &command, sent.revision).await?);
            let request = request(&site, &visitor, room.place, person, command);
            let event = visitor.event_id(sent.id.as_deref());
            let thought = sent.thought.map(Duration::from_millis);
            site.host.handle(Request { target, event, thought, ..request }).await
        }
    };
    if !table.is_live() {
        // A change to the rematch is no change to this table, whose page shows it all the same.
        site.host.pages.notify(&[table.id]);
    }
    respond(&site, &visitor, answer).await
}

/// A vote takes an account on the room's own platform, since anyone can have many browsers.
async fn voter(site: &Site, visitor: &Visitor, table: &Table) -> Result<Option<Person>, WebError> {
    let mut reader = site.host.store.read().await?;
    let Some(person) = visitor.signed_in(site, &mut reader).await? else { return Ok(None) };
    let mut identities = reader.member(&person.id).await?.identities.into_iter();
    Ok(identities.find(|id| id.platform == table.room.platform).map(|id| Person { id, ..person }))
}

/// A rematch is declined from the page of the game before it.
async fn target_of(
    site: &Site,
    table: &Table,
    command: &Command,
    revision: u32,
) -> Result<Target, WebError> {
    if let Command::Game(GameCommand::Act(_, PlayerAction::Decline(None))) = command
        && !table.is_live()
        && let Some(rematch) = site.host.store.read().await?.rematch_of(table.id).await?
    {
        return Ok(rematch.target());
    }
    Ok(Target { revision, ..table.target() })
}

/// Gives the browser the seat whose token is in a chat player's private link.
pub(super) async fn take_seat(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
    sent: Body<SeatToken>,
) -> Result<impl IntoResponse, WebError> {
    let (Json(SeatToken { pass }), (table, _)) = (sent?, visitor.at(&site, &key).await?);
    let Some(SeatTokenOwner::Player(person)) = token_owner(&site, &table, &pass).await? else {
        return Err(WebError::SpentLink);
    };
    hold_seat(&site, &visitor, &table, &person).await?;
    Ok((visitor.keep_browser(), Json(json!({"notes": []}))))
}

async fn hold_seat(
    site: &Site,
    visitor: &Visitor,
    table: &Table,
    person: &PersonId,
) -> Result<(), WebError> {
    let mut tx = site.host.store.begin().await?;
    tx.hold_seat(&visitor.own_id(), table.id, person).await?;
    tx.commit().await?;
    Ok(())
}

pub(super) async fn seen(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
    sent: Body<Seen>,
) -> Result<impl IntoResponse, WebError> {
    let (Json(Seen { revision }), (table, person)) = (sent?, visitor.at(&site, &key).await?);
    site.host.seen_on_page(&table, &person, revision).await?;
    Ok(Json(json!({"notes": []})))
}

/// Leads on to a game's rematch. A seat that came by its own link goes with its player.
pub(super) async fn to_rematch(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    visitor: Visitor,
) -> Result<impl IntoResponse, WebError> {
    let (table, _) = visitor.at(&site, &key).await?;
    let mut reader = site.host.store.read().await?;
    let holder = visitor.seat_holder(&mut reader, &table).await?;
    let next = reader.rematch_of(table.id).await?.unwrap_or(table);
    drop(reader);
    if let Some(person) = holder.filter(|person| next.involves(person)) {
        hold_seat(&site, &visitor, &next, &person).await?;
    }
    Ok((visitor.keep_browser(), Redirect::to(&format!("/t/{}", next.key))))
}

pub(super) fn request(
    site: &Site,
    visitor: &Visitor,
    place: Place,
    person: Person,
    command: Command,
) -> Request {
    if let Some(address) = visitor.address {
        site.host.pages.note_address(&person.id, address, site.host.clock.now());
    }
    Request {
        event: None,
        place,
        person,
        sent: site.host.clock.now(),
        thought: None,
        is_redelivery: false,
        parsed: ParsedMessage::addressed(command),
        target: None,
        visibility: ReplyVisibility::Page(visitor.language),
        reply_token: None,
        missing_permissions: MissingPermissions::default(),
        is_organiser: false,
    }
}

async fn token_owner(
    site: &Site,
    table: &Table,
    pass: &str,
) -> Result<Option<SeatTokenOwner>, WebError> {
    if !is_secret(pass) {
        return Ok(None);
    }
    Ok(site.host.store.read().await?.seat_token_owner(table.id, pass).await?)
}

async fn is_invited(site: &Site, table: &Table, invitation: &str) -> Result<bool, WebError> {
    Ok(token_owner(site, table, invitation).await? == Some(SeatTokenOwner::Invited))
}

/// A request that is sent again gets the room that it had.
pub(super) fn new_room(event: Option<String>) -> Place {
    Place::alone(RoomId::new(Platform::Web, event.unwrap_or_else(new_secret)), RoomKind::Page)
}
