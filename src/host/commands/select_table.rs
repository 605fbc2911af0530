//! Which table a command means: its button's, the one that it numbers, or else the only one that
//! its sender can mean.

use super::context::CommandContext;
use super::{CommandError, CommandResult};
use crate::chat::{Card, CommonPhrase, TableNumber, Verb, views};
use crate::domain::table::Table;
use crate::domain::{PersonId, TableId};

/// What a command would do with a table, as far as choosing one goes.
pub struct TableQuery<'a> {
    pub number: TableNumber,
    /// Where to look if no table is named. The first place that has any is taken.
    pub search: &'a [Candidates],
    pub relevance: &'a (dyn Fn(&Table, &PersonId) -> Relevance + Sync),
    /// A finished game from elsewhere that the sender may see.
    pub past_game: Option<TableId>,
    /// The refusal if there is no table, where it is not the usual one.
    pub if_none: Option<Card>,
}

#[derive(Clone, Copy)]
pub enum Candidates {
    /// The most relevant of the sender's live tables in the room. In their one-to-one chat, those
    /// that they are playing there come before those that they are playing elsewhere.
    Own,
    /// The same, with no such preference.
    OwnAnywhere,
    /// The most relevant of those and the room's challenges.
    OwnOrChallenges,
    OwnLastFinished,
    /// These three are for onlookers, and so are left out unless the bot was addressed.
    AnyLive,
    /// The same without the challenges.
    AnyGame,
    AnyLastFinished,
}

/// How much a table has to do with a command from one person, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relevance {
    None,
    /// They have made or been sent its challenge.
    Challenged,
    Seated,
    /// The command would do something to its challenge.
    Possible,
    /// The table is waiting for just this command from them.
    Awaited,
}

impl TableQuery<'_> {
    /// Any game that the sender is playing in the room.
    pub fn own(number: TableNumber) -> Self {
        Self {
            number,
            search: &[Candidates::Own],
            relevance: &seated,
            past_game: None,
            if_none: None,
        }
    }
}

pub fn seated(table: &Table, person: &PersonId) -> Relevance {
    if table.side_of(person).is_some() { Relevance::Seated } else { Relevance::None }
}

/// The one table that is meant. If several may be, it asks, with buttons that send `verb` and
/// `options`.
pub async fn select_table(
    cx: &mut CommandContext<'_>,
    query: TableQuery<'_>,
    verb: Verb,
    options: &str,
) -> CommandResult<Table> {
    match <[Table; 1]>::try_from(find_tables(cx, query).await?) {
        Ok([table]) => Ok(table),
        Err(several) => {
            Err(views::questions::which_table(cx.language(), &several, verb, options).into())
        }
    }
}

/// The tables that may be meant. There is at least one.
pub async fn find_tables(
    cx: &mut CommandContext<'_>,
    query: TableQuery<'_>,
) -> CommandResult<Vec<Table>> {
    let named = match (cx.request.target_table(), query.number) {
        (Some(id), _) => cx.tx.table_in(id, cx.room_id()).await?,
        (None, Some(number)) => cx.tx.table_numbered(&cx.room.place, number).await?,
        (None, None) => return search(cx, query).await,
    };
    let sender = &cx.sender().id;
    if cx.request.parsed.is_unaddressed {
        let concerns = |table: &Table| {
            table.is_played_in(cx.room_id()) && (query.relevance)(table, sender) > Relevance::None
        };
        return named.filter(concerns).map(|table| vec![table]).ok_or(CommandError::NotConcerned);
    }
    match named {
        Some(table)
            if table.involves(sender)
                || query.past_game == Some(table.id)
                || cx.is_followed_here(&table).await? =>
        {
            Ok(vec![table])
        }
        _ => Err(cx.refuse(CommonPhrase::NoSuchTable)),
    }
}

async fn search(cx: &mut CommandContext<'_>, query: TableQuery<'_>) -> CommandResult<Vec<Table>> {
    let (room, sender) = (cx.room_id(), &cx.sender().id);
    let is_unaddressed = cx.request.parsed.is_unaddressed;
    let most_relevant = |mut tables: Vec<Table>| {
        let relevance = |table: &Table| (query.relevance)(table, sender);
        let most = tables.iter().map(relevance).max().filter(|&most| most > Relevance::None);
        tables.retain(|table| Some(relevance(table)) == most);
        tables
    };
    for candidates in query.search {
        let found = match candidates {
            Candidates::Own => {
                let own = cx.tx.own_tables(room, sender).await?;
                let (here, elsewhere) =
                    own.into_iter().partition(|table| table.plays_in(sender, room));
                Some(most_relevant(here))
                    .filter(|here| !here.is_empty())
                    .unwrap_or_else(|| most_relevant(elsewhere))
            }
            Candidates::OwnAnywhere => most_relevant(cx.tx.own_tables(room, sender).await?),
            Candidates::OwnOrChallenges => {
                let mut tables = cx.tx.own_tables(room, sender).await?;
                tables.retain(|table| table.play().is_some());
                tables.extend(cx.tx.open_challenges(room).await?);
                tables.sort_by_key(|table| table.id);
                most_relevant(tables)
            }
            Candidates::OwnLastFinished => {
                Vec::from_iter(cx.tx.last_finished(room, Some(sender)).await?)
            }
            Candidates::AnyLive | Candidates::AnyGame | Candidates::AnyLastFinished
                if is_unaddressed =>
            {
                continue;
            }
            Candidates::AnyLive | Candidates::AnyGame => {
                let mut tables =
                    [cx.tx.live_tables(room).await?, cx.tx.watched_tables(room).await?].concat();
                tables.retain(|table| {
                    table.play().is_some() || matches!(candidates, Candidates::AnyLive)
                });
                tables
            }
            Candidates::AnyLastFinished => Vec::from_iter(cx.tx.last_finished(room, None).await?),
        };
        if !found.is_empty() {
            return Ok(found);
        }
    }
    if is_unaddressed {
        return Err(CommandError::NotConcerned);
    }
    Err(query.if_none.unwrap_or_else(|| cx.say(CommonPhrase::NotAtATable)).into())
}
