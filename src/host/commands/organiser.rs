//! What an organiser decides about a club.

use super::context::{CommandContext, Invocation};
use super::{CommandError, CommandResult};
use crate::chat::views::organiser::ClubPolicy;
use crate::chat::{
    Card, CodePhrase, CommonPhrase, OrganiserCommand, OrganiserPhrase, Phrase, RatingsPhrase,
    RoomPhrase, TableNumber, Verb, views,
};
use crate::domain::table::{Action, Outcome, Table};
use crate::domain::{Code, CodePurpose, Organisers, RoomId, RoomKind};
use crate::host::Answer;
use crate::host::runtime::limits::CLUBS_PER_LADDER;
use crate::host::services::{clubs, tables};

pub async fn handle(call: &mut Invocation<'_>, command: &OrganiserCommand) -> CommandResult {
    let cx = call.begin_even_if_barred().await?;
    require_organiser(cx).await?;
    match *command {
        OrganiserCommand::Menu => menu(cx).await,
        OrganiserCommand::Lock(is_locked) => lock_settings(cx, is_locked).await,
        OrganiserCommand::End(number) => end(cx, number).await,
        OrganiserCommand::Void { number, is_confirmed } => void(cx, number, is_confirmed).await,
        OrganiserCommand::Allow(is_allowed) => allow_channel(cx, is_allowed).await,
        OrganiserCommand::Unite => give_unite_code(cx).await,
        OrganiserCommand::Separate { is_confirmed } => separate(cx, is_confirmed).await,
    }
}

/// It reads the room again, since it also follows each change.
async fn menu(cx: &mut CommandContext<'_>) -> CommandResult {
    let room = cx.tx.lock_room(&cx.room.place).await?;
    let limit = cx.tx.allowed_rooms(&room.place.club).await?;
    let policy = ClubPolicy {
        is_locked: room.is_locked,
        channels: (room.place.kind == RoomKind::Channel).then_some((room.is_barred, limit)),
        clubs: cx.tx.count_clubs(&room.ladder).await?,
    };
    Ok(Answer::Reply(views::organiser::policy(cx.language(), policy)))
}

async fn lock_settings(cx: &mut CommandContext<'_>, is_locked: bool) -> CommandResult {
    cx.tx.lock_settings(&cx.room.place.club, is_locked).await?;
    menu(cx).await
}

async fn end(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    let Some(number) = number else {
        let tables = cx.tx.live_tables(cx.room_id()).await?;
        return Err(ask_which(cx, &tables, Verb::END, RoomPhrase::NoTables));
    };
    let table = club_table(cx, number).await?;
    overrule(cx, &table, Action::Stop, OrganiserPhrase::Ended(table.number)).await
}

async fn void(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    is_confirmed: bool,
) -> CommandResult {
    let Some(number) = number else {
        let mut tables = Vec::from_iter(cx.tx.last_finished(cx.room_id(), None).await?);
        let live = cx.tx.live_tables(cx.room_id()).await?;
        tables.extend(live.into_iter().filter(|table| table.play().is_some()));
        return Err(ask_which(cx, &tables, Verb::VOID, OrganiserPhrase::NothingToVoid));
    };
    let table = club_table(cx, number).await?;
    if cx.play_of(&table)?.outcome == Some(Outcome::Voided) {
        return Err(cx.refuse(OrganiserPhrase::AlreadyVoid));
    } else if cx.tx.room(&table.room).await?.is_none_or(|home| home.ladder != cx.room.ladder) {
        return Err(cx.refuse(OrganiserPhrase::AnotherClubsGame));
    } else if !is_confirmed {
        // Another room's game may be a private one.
        let names_players = !cx.request.is_public() || table.is_played_in(cx.room_id());
        return Ok(Answer::Reply(views::organiser::confirm_void(
            cx.language(),
            &table,
            names_players,
        )));
    }
    cx.charge_rating_rebuild().await?;
    overrule(cx, &table, Action::Void, OrganiserPhrase::Voided(table.number)).await
}

async fn allow_channel(cx: &mut CommandContext<'_>, is_allowed: Option<bool>) -> CommandResult {
    if cx.room.place.kind != RoomKind::Channel {
        return Err(cx.refuse(OrganiserPhrase::NoChannelsHere));
    } else if is_allowed == Some(false) && cx.tx.allowed_rooms(&cx.room.place.club).await?.is_none()
    {
        return Err(cx.refuse(OrganiserPhrase::AllowOthersFirst));
    }
    cx.tx.allow_room(&cx.room.place, is_allowed).await?;
    menu(cx).await
}

async fn give_unite_code(cx: &mut CommandContext<'_>) -> CommandResult {
    let code = cx.tx.code_for(&CodePurpose::Unite(cx.room_id().clone()), cx.now).await?;
    Ok(Answer::Reply(views::code::code(
        cx.language(),
        OrganiserPhrase::PassOnToUnite,
        Verb::UNITE,
        &code,
    )))
}

/// The room that gave out the code is told too, since anyone in it may have seen that.
pub async fn unite_by_code(
    cx: &mut CommandContext<'_>,
    offering: &RoomId,
    code: &Code,
) -> CommandResult {
    require_organiser(cx).await?;
    cx.charge_rating_rebuild().await?;
    cx.tx.lock_ratings().await?;
    let other = cx.tx.room(offering).await?.ok_or_else(|| cx.refuse(CodePhrase::BadCode))?;
    let own = cx.tx.ladder_of(&cx.room.place.club).await?;
    if other.ladder == own {
        return Err(cx.refuse(OrganiserPhrase::AlreadyUnited));
    } else if cx.tx.count_clubs(&own).await? + cx.tx.count_clubs(&other.ladder).await?
        > CLUBS_PER_LADDER
    {
        return Err(cx.refuse(OrganiserPhrase::TooManyClubs(CLUBS_PER_LADDER)));
    }

    cx.tx.spend_code(code).await?;
    clubs::unite(&mut cx.tx, [&cx.room.place.club, &other.place.club]).await?;
    let notice =
        Card::plain(cx.host.defaults.with(other.overrides).language, OrganiserPhrase::United);
    cx.tx.enqueue_card(offering, notice, cx.now).await?;
    cx.reply(OrganiserPhrase::United)
}

async fn separate(cx: &mut CommandContext<'_>, is_confirmed: bool) -> CommandResult {
    if cx.tx.count_clubs(&cx.room.ladder).await? == 1 {
        return Err(cx.refuse(OrganiserPhrase::NotUnited));
    } else if !is_confirmed {
        return Ok(Answer::Reply(views::organiser::confirm_separate(cx.language())));
    }
    clubs::separate(&mut cx.tx, &cx.room.place.club).await?;
    menu(cx).await
}

/// On a platform with no roles, the operator's code makes an organiser.
pub async fn appoint_by_code(
    cx: &mut CommandContext<'_>,
    code: &Code,
    replaces_others: bool,
) -> CommandResult {
    if cx.room_id().platform.capabilities().organisers != Organisers::ByCode
        || cx.request.place.is_one_to_one()
    {
        return Err(cx.refuse(OrganiserPhrase::NeedsNoCode));
    }
    cx.tx.spend_code(code).await?;
    cx.tx.appoint(&cx.room.place.club, &cx.request.person.id, replaces_others).await?;
    cx.reply(OrganiserPhrase::Appointed)
}

pub async fn is_organiser(cx: &mut CommandContext<'_>) -> CommandResult<bool> {
    Ok(cx.request.is_organiser
        || cx.tx.is_organiser(&cx.room.place.club, &cx.request.person.id).await?)
}

async fn require_organiser(cx: &mut CommandContext<'_>) -> CommandResult<()> {
    if cx.request.place.is_one_to_one() {
        Err(cx.refuse(RatingsPhrase::AskInAClub))
    } else if is_organiser(cx).await? {
        Ok(())
    } else {
        Err(cx.refuse(OrganiserPhrase::OrganisersOnly(
            cx.room_id().platform.capabilities().organisers,
        )))
    }
}

/// A room that follows the game learns of it from the table's own card, and so gets no `receipt`.
async fn overrule(
    cx: &mut CommandContext<'_>,
    table: &Table,
    action: Action,
    receipt: OrganiserPhrase<'_>,
) -> CommandResult {
    if let (_, Some(refusal)) = tables::apply(&mut cx.tx, table.id, action, cx.now).await? {
        return Err(cx.refuse_at(table, &refusal));
    }
    if table.play().is_some() && cx.is_followed_here(table).await? {
        Ok(Answer::Done(cx.say(receipt)))
    } else {
        cx.reply(receipt)
    }
}

/// The table to end or void is never guessed, even if there is only one.
fn ask_which(
    cx: &CommandContext<'_>,
    tables: &[Table],
    verb: Verb,
    if_none: impl Phrase,
) -> CommandError {
    if tables.is_empty() {
        cx.refuse(if_none)
    } else {
        views::organiser::which_to_overrule(cx.language(), tables, verb).into()
    }
}

/// Any table of the club, or one that is played from this room.
async fn club_table(cx: &mut CommandContext<'_>, number: u32) -> CommandResult<Table> {
    let place = &cx.room.place;
    if let Some(table) = cx.tx.table_numbered(place, number).await?
        && (table.is_played_in(&place.id)
            || cx.tx.room(&table.room).await?.is_some_and(|home| home.place.club == place.club))
    {
        return Ok(table);
    }
    Err(cx.refuse(CommonPhrase::NoSuchTable))
}
