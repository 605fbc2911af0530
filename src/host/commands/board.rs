//! A look at a table's board.

use super::CommandResult;
use super::context::CommandContext;
use super::select_table::{Candidates, Relevance, TableQuery, seated, select_table};
use crate::chat::{GamePhrase, Span, TableNumber, Verb, views};
use crate::domain::PersonId;
use crate::domain::table::{Action, Table};
use crate::host::Answer;
use crate::host::services::tables;
use crate::rules::Side;

pub async fn board(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    side: Option<Side>,
) -> CommandResult {
    let relevance = |table: &Table, person: &PersonId| match table.open_challenge() {
        Some(_) if table.involves(person) => Relevance::Challenged,
        _ => seated(table, person),
    };
    let search = &[Candidates::OwnAnywhere, Candidates::AnyLive, Candidates::AnyLastFinished];
    let query = TableQuery { search, relevance: &relevance, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::BOARD, side.map_or("", Side::key)).await?;
    let (person, mut answer) = (&cx.sender().id, show_table(cx, &table, side).await?);
    // Black's choice of side holds for their later boards too.
    let is_shared_board = cx.room.place.is_shared()
        && table.live_play().is_some_and(|play| play.side_against_computer().is_none());
    if let (Some(side), Answer::Reply(card)) = (side, &mut answer)
        && is_shared_board
        && table.side_of(person) == Some(Side::Black)
    {
        cx.tx.set_turns_board(person, side == Side::Black).await?;
        card.text
            .push(Span::Words(format!("\n{}", cx.language().say(GamePhrase::StaysTurned(side)))));
    }
    Ok(answer)
}

/// Posts the room's shared card again, or else answers with the board from one side.
pub async fn show_table(
    cx: &mut CommandContext<'_>,
    table: &Table,
    side: Option<Side>,
) -> CommandResult {
    if (side.is_none() || table.play().is_none()) && cx.is_followed_here(table).await? {
        cx.require_posting()?;
        let person = &cx.sender().id;
        let location = cx.location(table.room_of(person));
        if table.is_live() && table.involves(person) && *table.location_of(person) != location {
            tables::apply(&mut cx.tx, table.id, Action::Locate(person.clone(), location), cx.now)
                .await?;
        }
        cx.tx.enqueue_show_again(table.id.into(), cx.room_id(), cx.now).await?;
        return Ok(cx.done());
    }
    let (play, person) = (cx.play_of(table)?, &cx.sender().id);
    let bottom = side.or(play.side_of(person)).unwrap_or(Side::White);
    let may_vote = table.room == *cx.room_id() && table.awaits(&PersonId::room());
    Ok(Answer::Reply(views::game::view(
        cx.language(),
        table,
        play,
        bottom,
        may_vote
            || table.awaits(person) && !(cx.request.is_public() && table.is_quiet_in(cx.room_id())),
        cx.now,
    )))
}
