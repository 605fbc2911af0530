//! A move in two taps, and a tap on a button that is out of date.

use std::time::Duration;

use super::context::CommandContext;
use super::exercise::Input;
use super::game::{on_move, submit};
use super::select_table::{TableQuery, select_table};
use super::{CommandResult, vote};
use crate::chat::{Card, GamePhrase, SquareTap, TableNumber, Verb, views};
use crate::domain::table::{Event, PlayerAction, Refusal, Table};
use crate::host::{Answer, ReplyVisibility};
use crate::rules::{Side, Square};

const DOUBLE_TAP: Duration = Duration::from_secs(3);

pub async fn pick(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    tap: SquareTap,
) -> CommandResult {
    let query = TableQuery { relevance: &on_move, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::PICK, &tap.square.to_string()).await?;
    if table.is_by_vote() {
        return vote::act(cx, &table, Input::Pick(tap.square)).await;
    }
    let is_old = cx.request.target.is_some_and(|target| target != table.target());
    if is_old && table.is_live() && table.involves(&cx.sender().id) {
        let action = PlayerAction::Touch(tap.square);
        return answer_old_button(cx, &table, &action, &Refusal::StaleButton).await;
    }
    let play = cx.own_turn(&table)?;
    if play.may_suspend_claim(play.turn()) {
        submit(cx, &table, PlayerAction::Resume, None).await?;
    }
    Ok(Answer::InPlace(views::game::picked(
        cx.language(),
        &table,
        play,
        tap.square,
        tap.bottom,
        cx.now,
    )))
}

/// A group gets no second board: the platform has already echoed the tap. Nor does a quick game
/// against a person, where the tap's reply token is kept for the opponent's move.
pub async fn touch(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    SquareTap { square, bottom }: SquareTap,
) -> CommandResult {
    let query = TableQuery { relevance: &on_move, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::TOUCH, &square.to_string()).await?;
    if table.is_by_vote() {
        return vote::act(cx, &table, Input::Touch(square)).await;
    }
    let done = submit(cx, &table, PlayerAction::Touch(square), cx.request.target).await?;

    if !matches!(done, Answer::Done(_)) {
        return Ok(done);
    }

    let play = cx.play_of(&table)?;
    let position = play.game.position();
    let keeps_token = cx.request.reply_token.is_some()
        && play.side_against_computer().is_none()
        && !table.terms.pace.is_slow();
    match position.piece_at(square).filter(|piece| piece.side == play.turn()) {
        Some(own) if position.moves_from(square).is_empty() => {
            Ok(Answer::Reply(views::game::cannot_move(cx.language(), position, own.role, square)))
        }
        Some(_) if !cx.request.is_public() && !keeps_token => Ok(Answer::Reply(
            views::game::picked(cx.language(), &table, play, square, bottom, cx.now),
        )),
        _ => Ok(done),
    }
}

/// The label of a piece, typed. Nothing has echoed it as a tap is, so it gets the board.
pub async fn pick_by_name(
    cx: &mut CommandContext<'_>,
    table: &Table,
    square: Square,
) -> CommandResult {
    let play = cx.play_of(table)?;
    let position = play.game.position();
    if let Some(role) = position.role_at(square).filter(|_| position.moves_from(square).is_empty())
    {
        return Err(views::game::cannot_move(cx.language(), position, role, square).into());
    }
    submit(cx, table, PlayerAction::Touch(square), None).await?;
    let mut card = views::game::picked(cx.language(), table, play, square, None, cx.now);
    if table.is_quiet_in(cx.room_id()) {
        (card.board, card.picker) = (None, None);
    }
    Ok(Answer::Reply(card))
}

/// Brings the table as it is now. A page has that already.
pub async fn answer_old_button(
    cx: &mut CommandContext<'_>,
    table: &Table,
    action: &PlayerAction,
    refusal: &Refusal,
) -> CommandResult {
    let (person, room) = (&cx.sender().id, cx.room_id());
    match (cx.request.visibility, table.play()) {
        (ReplyVisibility::Room, _) if is_double_tap(cx, table, action) => Ok(Answer::Silence),
        (ReplyVisibility::Room, _) if *refusal == Refusal::StaleButton => {
            cx.tx.enqueue_event(table.id, Event::OldButtonTapped, room, cx.now).await?;
            Ok(Answer::Silence)
        }
        (ReplyVisibility::Room, _) => {
            cx.tx.enqueue_show_again(table.id.into(), room, cx.now).await?;
            Err(cx.refuse(GamePhrase::Refusal(refusal)))
        }
        (ReplyVisibility::Sender, Some(play)) => {
            let bottom = play.side_of(person).unwrap_or(Side::White);
            let view =
                views::game::view(cx.language(), table, play, bottom, table.awaits(person), cx.now);
            let why = match refusal {
                Refusal::StaleButton => GamePhrase::OldButton,
                _ => GamePhrase::Refusal(refusal),
            };
            Err(Card { text: cx.say(why).text, ..view }.into())
        }
        _ => Err(cx.refuse_at(table, refusal)),
    }
}

/// Whether a tap is on the square that the sender has moved to just now, with the same board.
fn is_double_tap(cx: &CommandContext<'_>, table: &Table, action: &PlayerAction) -> bool {
    let (Some(play), Some(target)) = (table.play(), cx.request.target) else { return false };
    target.revision.checked_add(1) == Some(table.revision)
        && cx.now < play.since + DOUBLE_TAP
        && !table.awaits(&cx.sender().id)
        && play.game.last_move().is_some_and(|last| *action == PlayerAction::Touch(last.to))
}
