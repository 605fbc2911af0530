//! Playing at a table: moves, taps, offers, answers to a challenge, and a look at the board.

use super::CommandResult;
use super::challenge::{remember_rules, require_free_seat};
use super::context::{CommandContext, Invocation};
use super::select_table::{Candidates, Relevance, TableQuery, find_tables, seated, select_table};
use crate::chat::{GameCommand, GamePhrase, SquareTap, TableNumber, Verb, verb_of, views};
use crate::domain::table::{Action, PlayerAction, Refusal, Sender, Table};
use crate::domain::{PersonId, Target};
use crate::host::Answer;
use crate::host::services::tables;
use crate::rules::Side;
use crate::store::SeatTokenOwner;

pub async fn handle(call: &mut Invocation<'_>, command: &GameCommand) -> CommandResult {
    match *command {
        GameCommand::Act(number, ref action) => {
            act(call.begin_at_table().await?, number, action).await
        }
        GameCommand::Pick(number, tap) => pick(call.begin_at_table().await?, number, tap).await,
        GameCommand::Touch(number, tap) => touch(call.begin_at_table().await?, number, tap).await,
        GameCommand::Board(number, side) => board(call.begin_at_table().await?, number, side).await,
        GameCommand::Page => page_links(call.begin().await?).await,
    }
}

async fn act(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    action: &PlayerAction,
) -> CommandResult {
    let relevance = |table: &Table, person: &PersonId| relevance_of(action, table, person);
    let mut query = TableQuery { relevance: &relevance, ..TableQuery::own(number) };
    if is_answer(action) {
        query.if_none = Some(cx.say(GamePhrase::Refusal(&Refusal::NothingToAnswer)));
    }
    if let PlayerAction::Accept(_) = action {
        query.search = &[Candidates::OwnOrChallenges];
    }
    let table = if let PlayerAction::Move(text) = action {
        let mut tables = find_tables(cx, query).await?;
        // A move out of turn gets the same answer at any table, so there is no need to ask which.
        if tables.len() > 1 && tables[0].awaits(&cx.sender().id) {
            return Err(views::questions::which_move(cx.language(), &tables, text).into());
        }
        tables.swap_remove(0)
    } else {
        select_table(cx, query, verb_of(action), "").await?
    };
    submit(cx, &table, action.clone(), cx.request.target).await
}

/// Puts the sender's action to a table. `target` is what their button was made for.
pub async fn submit(
    cx: &mut CommandContext<'_>,
    before: &Table,
    action: PlayerAction,
    target: Option<Target>,
) -> CommandResult {
    let person = cx.sender();
    let is_invited =
        before.open_challenge().is_some_and(|challenge| challenge.is_open_to(&person.id));
    if is_invited && matches!(action, PlayerAction::Accept(_)) {
        cx.require_posting()?;
        require_free_seat(cx).await?;
    }
    let sender = Sender {
        person: person.clone(),
        room: before.room_of(&person.id).clone(),
        sent: cx.request.sent,
        is_redelivery: cx.request.is_redelivery,
        revision: target.map(|target| target.revision),
    };
    let locked = cx.tx.lock_loaded_table(before).await?;
    let (table, refusal) =
        tables::apply_to_locked(&mut cx.tx, locked, Action::Player(sender, action.clone()), cx.now)
            .await?;

    if let Some(refusal) = refusal {
        return Err(cx.refuse_at(&table, &refusal));
    }

    let is_resigning = |table: &Table| {
        table.live_play().is_some_and(|play| {
            play.resigning.is_some() && play.resigning == play.side_of(&person.id)
        })
    };
    match action {
        PlayerAction::Resign if is_resigning(&table) => {
            Ok(Answer::Reply(views::game::confirm_resignation(cx.language(), &table)))
        }
        PlayerAction::Cancel if is_resigning(before) => cx.reply(GamePhrase::NotResigned),
        PlayerAction::SwitchRules => {
            remember_rules(cx, Some(table.terms.rules)).await?;
            Ok(cx.done())
        }
        _ => Ok(cx.done()),
    }
}

async fn pick(cx: &mut CommandContext<'_>, number: TableNumber, tap: SquareTap) -> CommandResult {
    let query = TableQuery { relevance: &on_move, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::PICK, &tap.square.to_string()).await?;
    let play = cx.own_turn(&table)?;
    Ok(Answer::InPlace(views::game::picked(
        cx.language(),
        &table,
        play,
        tap.square,
        tap.bottom,
        cx.now,
    )))
}

/// A group gets no second board: the platform has already echoed the tap.
async fn touch(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    SquareTap { square, bottom }: SquareTap,
) -> CommandResult {
    let query = TableQuery { relevance: &on_move, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::TOUCH, &square.to_string()).await?;
    let done = submit(cx, &table, PlayerAction::Touch(square), cx.request.target).await?;

    let play = cx.play_of(&table)?;
    let position = play.game.position();
    match position.piece_at(square).filter(|piece| piece.side == play.turn()) {
        Some(own) if position.moves_from(square).is_empty() => {
            cx.reply(GamePhrase::CannotMove(own.role, square))
        }
        Some(_) if !cx.request.is_public() => Ok(Answer::Reply(views::game::picked(
            cx.language(),
            &table,
            play,
            square,
            bottom,
            cx.now,
        ))),
        _ => Ok(done),
    }
}

async fn board(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    side: Option<Side>,
) -> CommandResult {
    let relevance = |table: &Table, person: &PersonId| match table.open_challenge() {
        Some(_) if table.involves(person) => Relevance::Challenged,
        _ => seated(table, person),
    };
    let search = &[Candidates::Own, Candidates::AnyLive, Candidates::AnyLastFinished];
    let query = TableQuery { search, relevance: &relevance, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::BOARD, side.map_or("", Side::key)).await?;
    show_table(cx, &table, side).await
}

/// Posts the room's shared card again, or else answers with the board from one side.
pub async fn show_table(
    cx: &mut CommandContext<'_>,
    table: &Table,
    side: Option<Side>,
) -> CommandResult {
    if (side.is_none() || table.play().is_none()) && cx.is_followed_here(table).await? {
        cx.require_posting()?;
        cx.tx.enqueue_show_again(table.id.into(), cx.room_id(), cx.now).await?;
        return Ok(cx.done());
    }
    let (play, person) = (cx.play_of(table)?, &cx.sender().id);
    let bottom = side.or(play.side_of(person)).unwrap_or(Side::White);
    Ok(Answer::Reply(views::game::view(
        cx.language(),
        table,
        play,
        bottom,
        table.awaits(person),
        cx.now,
    )))
}

/// A link moves for whoever opens it, so it is never given where others can see.
async fn page_links(cx: &mut CommandContext<'_>) -> CommandResult {
    let origin = cx.host.public_url.as_ref().ok_or_else(|| cx.refuse(GamePhrase::NoPage))?;
    if cx.request.is_public() {
        return Err(cx.refuse(GamePhrase::AskInPrivate(
            cx.room_id().platform.capabilities().private_answers,
        )));
    }
    let (person, mut seats) = (&cx.sender().id, Vec::new());
    let games = cx.tx.games_of_room_or_person(cx.room_id(), person).await?;
    for table in games.into_iter().filter(|table| table.involves(person)) {
        let token = cx.tx.seat_token(table.id, &SeatTokenOwner::Player(person.clone())).await?;
        let url = format!("{origin}/t/{}#seat={token}", table.key);
        seats.push((table, url));
    }
    if seats.is_empty() {
        return Err(cx.refuse(GamePhrase::NoLiveGame));
    }
    Ok(Answer::Reply(views::game::seats(cx.language(), &seats)))
}

fn on_move(table: &Table, person: &PersonId) -> Relevance {
    if table.play().is_some_and(|play| play.side_of(person) == Some(play.turn())) {
        Relevance::Awaited
    } else {
        seated(table, person)
    }
}

fn relevance_of(action: &PlayerAction, table: &Table, person: &PersonId) -> Relevance {
    use PlayerAction::{Accept, Cancel, Confirm, Decline, Move, SwitchRules};
    if let Some(challenge) = table.open_challenge() {
        let is_invited = challenge.is_open_to(person);
        return match action {
            Accept(_) | Decline(_) if is_invited && challenge.to.is_some() => Relevance::Awaited,
            Accept(_) if is_invited => Relevance::Possible,
            Cancel | SwitchRules if challenge.by.id == *person => Relevance::Possible,
            _ => Relevance::None,
        };
    }
    let (Some(play), Some(side)) = (table.play(), table.side_of(person)) else {
        return Relevance::None;
    };
    let offer_by = play.offer.map(|offer| offer.by);
    let has_question = match action {
        Move(_) => return on_move(table, person),
        Accept(_) | Decline(_) => offer_by == Some(!side),
        Confirm => play.resigning == Some(side),
        Cancel => play.resigning == Some(side) || offer_by == Some(side),
        _ => return Relevance::Seated,
    };
    // With nothing to answer, ตกลง and ยกเลิก are just conversation.
    if has_question { Relevance::Awaited } else { Relevance::None }
}

fn is_answer(action: &PlayerAction) -> bool {
    use PlayerAction::{Accept, Cancel, Confirm, Decline};
    matches!(action, Accept(_) | Decline(_) | Confirm | Cancel)
}
