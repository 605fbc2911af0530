//! A person's own games, wherever they are played: whose turn it is, and the ways to their board.

use super::context::{CommandContext, Invocation};
use super::select_table::{Candidates, TableQuery, select_table};
use super::{CommandError, CommandResult};
use crate::chat::{GamePhrase, OwnGamesCommand, OwnGamesPhrase, TableNumber, Verb, views};
use crate::domain::table::{Action, Location, Table};
use crate::host::services::tables;
use crate::host::{Answer, ReplyVisibility};
use crate::store::SeatTokenOwner;

pub async fn handle(call: &mut Invocation<'_>, command: &OwnGamesCommand) -> CommandResult {
    match *command {
        OwnGamesCommand::Turns => turns(call.begin_at_table().await?).await,
        OwnGamesCommand::OwnBoard => own_board(call).await,
        OwnGamesCommand::MoveInPrivate(number) => {
            move_in_private(call.begin_at_table().await?, number).await
        }
        OwnGamesCommand::SeatLinks => seat_links(call.begin().await?).await,
    }
}

async fn turns(cx: &mut CommandContext<'_>) -> CommandResult {
    let games = games(cx).await?;
    if games.is_empty() && cx.request.parsed.is_unaddressed {
        return Err(CommandError::NotConcerned);
    }
    Ok(Answer::Reply(views::own_games::turns(cx.language(), cx.sender(), &games, cx.now)))
}

async fn own_board(call: &mut Invocation<'_>) -> CommandResult {
    let request = call.request;
    // Someone who asks from a channel may have no chat with the bot yet.
    let mut opened = None;
    if request.visibility == ReplyVisibility::Sender && request.place.is_shared() {
        let platform = &call.host.platforms[&request.place.id.platform].sender;
        opened = platform.open_private_chat(&request.person.id).await;
    }
    let cx = call.begin_at_table().await?;
    require_private(cx)?;
    if let Some(chat) = opened {
        cx.tx.lock_room(&chat).await?;
    }
    let Some(origin) = &cx.host.public_url else { return move_in_private(cx, None).await };
    let games = games(cx).await?;
    let secret = cx.tx.new_sign_in_link(cx.sender(), cx.now).await?;
    Ok(Answer::Reply(views::own_games::sign_in(
        cx.language(),
        cx.sender(),
        &games,
        origin,
        &secret,
    )))
}

async fn move_in_private(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    require_private(cx)?;
    let query = TableQuery {
        search: &[Candidates::OwnAnywhere],
        if_none: Some(views::own_games::no_games(cx.language())),
        ..TableQuery::own(number)
    };
    let (table, person) =
        (select_table(cx, query, Verb::MOVE_IN_PRIVATE, "").await?, &cx.sender().id);
    if !table.is_live() || !table.involves(person) {
        return Err(views::own_games::no_games(cx.language()).into());
    }
    let chat = cx.tx.private_chat_of(person).await?;
    let chat = chat.ok_or_else(|| cx.refuse(OwnGamesPhrase::WriteFirst))?;
    if *table.room_of(person) != chat.id {
        tables::follow_own_tables(&mut cx.tx, &chat, person).await?;
        let locate = Action::Locate(person.clone(), Location::Chat(chat.id.clone()));
        tables::apply(&mut cx.tx, table.id, locate, cx.now).await?;
    }
    cx.tx.enqueue_show_again(table.id.into(), &chat.id, cx.now).await?;
    if chat.id == *cx.room_id() { Ok(cx.done()) } else { cx.reply(OwnGamesPhrase::SentToChat) }
}

/// Each link is good for one seat, and signs nobody in.
async fn seat_links(cx: &mut CommandContext<'_>) -> CommandResult {
    let origin = cx.host.public_url.as_ref().ok_or_else(|| cx.refuse(GamePhrase::NoPage))?;
    require_private(cx)?;
    let (person, mut seats) = (&cx.sender().id, Vec::new());
    let games = cx.tx.games_of_room_or_person(cx.room_id(), person).await?;
    for table in games.into_iter().filter(|table| table.involves(person)) {
        let token = cx.tx.seat_token(table.id, &SeatTokenOwner::Player(person.clone())).await?;
        let url = format!("{origin}/t/{}#seat={token}", table.key);
        seats.push((table, url));
    }
    if seats.is_empty() {
        return Err(views::own_games::no_games(cx.language()).into());
    }
    Ok(Answer::Reply(views::own_games::seats(cx.language(), &seats)))
}

/// A link moves for whoever opens it, so it is never given where others can see.
fn require_private(cx: &CommandContext<'_>) -> CommandResult<()> {
    if cx.request.is_public() {
        Err(views::own_games::ask_in_private(cx.language()).into())
    } else {
        Ok(())
    }
}

/// The sender's games, those that wait for them first. A shared room hears only of its own.
async fn games(cx: &mut CommandContext<'_>) -> CommandResult<Vec<Table>> {
    let person = &cx.sender().id;
    let mut games = match cx.request.visibility {
        ReplyVisibility::Room => cx.tx.own_tables(cx.room_id(), person).await?,
        _ => cx.tx.games_of_room_or_person(cx.room_id(), person).await?,
    };
    games.retain(|table| table.side_of(person).is_some());
    games.sort_by_key(|table| (!table.awaits(person), table.id));
    Ok(games)
}
