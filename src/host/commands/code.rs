//! Codes: handing one out for a table, and using one of any kind.

use super::CommandResult;
use super::account::link_by_code;
use super::challenge::{offer, require_free_seat, require_space_in_room};
use super::context::{CommandContext, Invocation};
use super::organiser::{appoint_by_code, unite_by_code};
use super::room::start_watching;
use super::select_table::{TableQuery, select_table};
use crate::chat::{
    Audience, CodeCommand, CodePhrase, CommonPhrase, GameOptions, GamePhrase, PagePhrase,
    TableNumber, Verb, views,
};
use crate::domain::table::{Action, PlayerAction, Refusal};
use crate::domain::{Code, CodePurpose, TableId};
use crate::host::Answer;
use crate::host::runtime::limits::{GUESSES, ROOMS_PER_TABLE};
use crate::host::services::tables::{self, Invitee};
use crate::store::{Bucket, Following};

pub async fn handle(call: &mut Invocation<'_>, command: &CodeCommand) -> CommandResult {
    match command {
        CodeCommand::Invite(options) => {
            offer(call.begin().await?, Invitee::CodeHolder, options).await
        }
        CodeCommand::Share(number) => share(call.begin().await?, *number).await,
        CodeCommand::Join(code) => join(call.begin_even_if_barred().await?, code).await,
        CodeCommand::Find(code) => find(call.begin().await?, code).await,
    }
}

/// Someone at a table wants its code. Anyone else who names no table wants a game.
async fn share(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    let (me, language) = (&cx.sender().id, cx.language());
    if number.is_none() && cx.request.target.is_none() {
        let own = cx.tx.own_tables(cx.room_id(), me).await?;
        if own.iter().all(|table| table.play().is_none()) {
            return offer(cx, Invitee::CodeHolder, &GameOptions::default()).await;
        }
    }

    let table = select_table(cx, TableQuery::own(number), Verb::INVITE, "").await?;
    if table
        .open_challenge()
        .is_some_and(|challenge| challenge.by.id == *me && challenge.to.is_none())
    {
        let code = cx.tx.code_for(&CodePurpose::Play(table.id), cx.now).await?;
        let words = views::code::pass_on_to_play(&table, cx.now);
        return Ok(Answer::Reply(views::code::code(language, words, Verb::JOIN, &code)));
    } else if cx.play_of(&table)?.side_of(me).is_none() {
        return Err(cx.refuse_at(&table, &Refusal::NotYourTable));
    }
    let code = cx.tx.code_for(&CodePurpose::Watch(table.id), cx.now).await?;
    Ok(Answer::Reply(if cx.request.is_from_page() {
        views::code::code(language, PagePhrase::PassOnToWatch, Verb::JOIN, &code)
    } else {
        views::code::code_to_watch(language, &table, &code)
    }))
}

async fn join(cx: &mut CommandContext<'_>, code: &Code) -> CommandResult {
    match look_up(cx, code).await? {
        CodePurpose::Play(_) | CodePurpose::Watch(_) if cx.room.is_barred => Err(cx.barred()),
        CodePurpose::Play(table) => take_seat(cx, table).await,
        CodePurpose::Watch(table) => watch_by_code(cx, table).await,
        _ if cx.request.is_from_page() => Err(cx.refuse(CodePhrase::NotForThePage)),
        CodePurpose::Link(first) => link_by_code(cx, &first, code).await,
        CodePurpose::Unite(room) => unite_by_code(cx, &room, code).await,
        CodePurpose::Organise { replaces_others } => {
            appoint_by_code(cx, code, replaces_others).await
        }
        CodePurpose::Forget(_) => Err(cx.refuse(CodePhrase::BadCode)),
    }
}

async fn find(cx: &mut CommandContext<'_>, code: &Code) -> CommandResult {
    let (CodePurpose::Play(id) | CodePurpose::Watch(id)) = look_up(cx, code).await? else {
        return Err(cx.refuse(CodePhrase::NotForThePage));
    };
    let table = cx.tx.table(id).await?.ok_or_else(|| cx.refuse(CodePhrase::BadCode))?;
    Ok(Answer::Admitted(table.key))
}

/// A guess is charged to the rate limits before the code is looked at, and a right one is refunded.
async fn look_up(cx: &mut CommandContext<'_>, code: &Code) -> CommandResult<CodePurpose> {
    let person = &cx.sender().id;
    let buckets = [Bucket::Guesses.of(person), Bucket::Guesses.of(person.platform.key())];
    for (bucket, limit) in buckets.iter().zip(GUESSES) {
        if !cx.tx.take_token(bucket, limit, cx.now).await? {
            return Err(cx.refuse(CommonPhrase::TooManyTries));
        }
    }
    let purpose = cx.tx.lock_code(code, cx.now).await?;
    let purpose = purpose.ok_or_else(|| cx.refuse(CodePhrase::BadCode))?;
    for (bucket, limit) in buckets.iter().zip(GUESSES) {
        cx.tx.refund(bucket, limit).await?;
    }
    Ok(purpose)
}

/// The code outlives its challenge, so that the guest can use it again to get back to the game.
async fn take_seat(cx: &mut CommandContext<'_>, id: TableId) -> CommandResult {
    let (table, person) = (cx.tx.lock_table(id).await?, cx.sender());
    if table.side_of(&person.id).is_some() {
        return if cx.request.is_from_page() {
            Ok(Answer::Admitted(table.key))
        } else {
            Err(cx.refuse_at(&table, &Refusal::AlreadyStarted))
        };
    }
    let challenge = table.open_challenge().ok_or_else(|| cx.refuse(CodePhrase::BadCode))?;
    if cx.tx.member(&person.id).await?.identities.contains(&challenge.by.id) {
        return Err(cx.refuse(GamePhrase::Refusal(&Refusal::OwnChallenge)));
    }
    cx.require_posting()?;
    if table.room != *cx.room_id() {
        require_space_in_room(cx, Audience::Players).await?;
    }
    require_free_seat(cx).await?;

    cx.tx.follow_table(id, &cx.room.place, Following::Playing).await?;
    let sender = cx.table_sender(cx.room_id(), None);
    match tables::apply(&mut cx.tx, id, Action::Player(sender, PlayerAction::Join), cx.now).await? {
        (table, Some(refusal)) => Err(cx.refuse_at(&table, &refusal)),
        (table, None) if cx.request.is_from_page() => Ok(Answer::Admitted(table.key)),
        (_, None) => Ok(cx.done()),
    }
}

async fn watch_by_code(cx: &mut CommandContext<'_>, id: TableId) -> CommandResult {
    let table = cx.tx.lock_table(id).await?;
    if cx.request.is_from_page() {
        return Ok(Answer::Admitted(table.key));
    } else if cx.tx.count_followers(id.into()).await? >= ROOMS_PER_TABLE {
        return Err(cx.refuse(CodePhrase::TooManyWatchers(ROOMS_PER_TABLE)));
    }
    start_watching(cx, &table, Following::WatchingByCode).await
}
