//! The room itself: its list of tables, watching, its settings, the rules and the menu.

use futures_util::future::join_all;

use super::CommandResult;
use super::board::show_table;
use super::challenge::require_space_in_room;
use super::context::{CommandContext, Invocation};
use super::organiser::is_organiser;
use crate::chat::{
    Audience, Card, CommonPhrase, OrganiserPhrase, RoomCommand, RoomPhrase, RulesTopic,
    SettingOverrides, TableNumber, views,
};
use crate::domain::RoomId;
use crate::domain::table::Table;
use crate::host::{Answer, Host, Request};
use crate::rules::Variant;
use crate::store::{self, Following};

/// The most rooms of one club that a listing asks the platform about.
const MOST_ROOMS: u32 = 20;

pub async fn handle(call: &mut Invocation<'_>, command: &RoomCommand) -> CommandResult {
    match *command {
        RoomCommand::Tables => list_tables(call).await,
        RoomCommand::Watch(number) => watch(call, number).await,
        RoomCommand::Unwatch(number) => unwatch(call.begin_even_if_barred().await?, number).await,
        RoomCommand::Settings(changes) => change_settings(call.begin().await?, changes).await,
        RoomCommand::Setup(changes) => set_up(call.begin().await?, changes).await,
        RoomCommand::Rules(rules, topic) => explain_rules(call.begin().await?, rules, topic),
        RoomCommand::Help => help(call.begin().await?),
        RoomCommand::More => more(call.begin().await?),
    }
}

async fn list_tables(call: &mut Invocation<'_>) -> CommandResult {
    let open_rooms = open_rooms(call.host, call.request).await?;
    let cx = call.begin().await?;
    let here = cx.tx.live_tables(cx.room_id()).await?;
    let mut tables: Vec<_> = here.into_iter().map(|table| (table, true)).collect();
    for room in open_rooms {
        let mut games = cx.tx.live_tables(&room).await?;
        games.retain(|table| table.room == room && table.play().is_some());
        tables.extend(games.into_iter().map(|table| (table, false)));
    }
    Ok(Answer::Reply(views::room::tables(cx.language(), &cx.room.place, &tables)))
}

async fn watch(call: &mut Invocation<'_>, number: u32) -> CommandResult {
    let open_rooms = open_rooms(call.host, call.request).await?;
    let cx = call.begin().await?;
    match cx.tx.table_numbered(&cx.room.place, number).await? {
        Some(table) if table.live_play().is_some() && open_rooms.contains(&table.room) => {
            start_watching(cx, &table, Following::Watching).await
        }
        Some(table) if cx.is_followed_here(&table).await? => show_table(cx, &table, None).await,
        // A table in a private room gets the same answer as one that does not exist.
        _ => Err(cx.refuse(CommonPhrase::NoSuchTable)),
    }
}

pub async fn start_watching(
    cx: &mut CommandContext<'_>,
    table: &Table,
    how: Following,
) -> CommandResult {
    cx.require_posting()?;
    require_space_in_room(cx, Audience::Watchers).await?;
    cx.tx.follow_table(table.id, &cx.room.place, how).await?;
    show_table(cx, table, None).await
}

async fn unwatch(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    let mut watched = cx.tx.watched_tables(cx.room_id()).await?;
    watched.retain(|table| number.is_none_or(|number| number == table.number));
    match &watched[..] {
        [] => Err(cx.refuse(RoomPhrase::NotWatching)),
        [table] => {
            cx.tx.unfollow(table.id.into(), cx.room_id()).await?;
            cx.reply(RoomPhrase::Unwatched(table.number))
        }
        several => Err(views::room::which_to_unwatch(cx.language(), several).into()),
    }
}

async fn change_settings(cx: &mut CommandContext<'_>, changes: SettingOverrides) -> CommandResult {
    store_settings(cx, changes).await?;
    let board = changes.look.map(|_| views::room::sample_board(cx.settings));
    Ok(Answer::Reply(Card { board, ..views::room::settings(cx.settings, &cx.room.place) }))
}

/// An answer to the greeting's questions, which gets a short reply.
async fn set_up(cx: &mut CommandContext<'_>, changes: SettingOverrides) -> CommandResult {
    store_settings(cx, changes).await?;
    Ok(Answer::Reply(views::room::set_up(cx.settings)))
}

async fn store_settings(
    cx: &mut CommandContext<'_>,
    changes: SettingOverrides,
) -> CommandResult<()> {
    if cx.room.is_locked && changes != SettingOverrides::default() && !is_organiser(cx).await? {
        return Err(cx.refuse(OrganiserPhrase::SettingsAreLocked));
    }
    if changes.threads == Some(true) {
        if !cx.room.place.can_have_threads() {
            return Err(cx.refuse(RoomPhrase::NoThreadsHere));
        }
        cx.require_threads()?;
    }

    cx.tx.change_settings(cx.room_id(), changes).await?;
    cx.settings = cx.settings.with(changes);
    Ok(())
}

fn explain_rules(
    cx: &CommandContext<'_>,
    rules: Option<Variant>,
    topic: RulesTopic,
) -> CommandResult {
    Ok(Answer::Reply(views::room::rules(cx.language(), rules.unwrap_or(cx.settings.rules), topic)))
}

fn help(cx: &CommandContext<'_>) -> CommandResult {
    Ok(Answer::Reply(views::room::help(cx.language(), &cx.room.place)))
}

fn more(cx: &CommandContext<'_>) -> CommandResult {
    Ok(Answer::Reply(views::room::more(cx.language(), &cx.room.place)))
}

/// The club's other rooms that have a game and that everyone there can see. It asks the platform,
/// and so comes before the transaction.
async fn open_rooms(host: &Host, request: &Request) -> store::Result<Vec<RoomId>> {
    let place = &request.place;
    let mut rooms = host.store.read().await?.rooms_with_games(&place.club, MOST_ROOMS).await?;
    rooms.retain(|room| *room != place.id);
    let platform = &host.platforms[&place.id.platform].sender;
    let open = join_all(rooms.iter().map(|room| platform.is_open_to_club(room))).await;
    Ok(rooms.into_iter().zip(open).filter_map(|(room, is_open)| is_open.then_some(room)).collect())
}
