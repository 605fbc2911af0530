//! Playing at a table: moves, offers, and answers to a challenge.

use super::board::board;
use super::challenge::{remember_rules, require_free_seat};
use super::context::{CommandContext, Invocation};
use super::exercise::Input;
use super::select_table::{Candidates, Relevance, TableQuery, find_tables, seated, select_table};
use super::taps::{answer_old_button, pick, pick_by_name, touch};
use super::{CommandError, CommandResult, outages, vote};
use crate::chat::{GameCommand, GamePhrase, Reply, TableNumber, Verb, verb_of, views};
use crate::domain::table::{Action, Challenge, PlayerAction, Refusal, Table};
use crate::domain::{PersonId, Target};
use crate::host::Answer;
use crate::host::services::tables;
use crate::notation::{moves_meant, own_piece_named};

pub async fn handle(call: &mut Invocation<'_>, command: &GameCommand) -> CommandResult {
    match *command {
        GameCommand::Act(number, ref action) => {
            act(call.begin_at_table().await?, number, action).await
        }
        GameCommand::Answer(number, reply) => {
            answer(call.begin_at_table().await?, number, reply).await
        }
        GameCommand::Pick(number, tap) => pick(call.begin_at_table().await?, number, tap).await,
        GameCommand::Touch(number, tap) => touch(call.begin_at_table().await?, number, tap).await,
        GameCommand::Board(number, side) => board(call.begin_at_table().await?, number, side).await,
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
    if let PlayerAction::Accept(_) | PlayerAction::PlayQuietly | PlayerAction::SwitchRules = action
    {
        query.search = &[Candidates::OwnOrChallenges];
    }
    let table = if let PlayerAction::Move(text) = action {
        let mut tables = find_tables(cx, query).await?;
        let may_be_chat = cx.request.may_be_chat(text);
        // A move out of turn gets the same answer at any table, so there is no need to ask which.
        if tables.len() > 1 && tables[0].awaits(&cx.sender().id) {
            return Err(views::questions::which_move(cx.language(), &tables, text).into());
        }
        let table = tables.swap_remove(0);
        if table.is_by_vote() {
            return vote::act(cx, &table, Input::Move(text)).await;
        }
        if let Some(play) = table.live_play().filter(|_| table.awaits(&cx.sender().id)) {
            let position = play.game.position();
            if let Some(square) = own_piece_named(position, text) {
                return pick_by_name(cx, &table, square).await;
            } else if may_be_chat && moves_meant(position, text).is_empty() {
                return Err(CommandError::NotConcerned);
            }
        } else if may_be_chat {
            return Err(CommandError::NotConcerned);
        }
        table
    } else {
        select_table(cx, query, verb_of(action), "").await?
    };
    if cx.request.parsed.only_asks {
        // Like the Resign button, it asks and does not confirm, however often it is said.
        return submit(cx, &table, PlayerAction::Resign, Some(table.target())).await;
    }
    submit(cx, &table, action.clone(), cx.request.target).await
}

/// A general yes or no answers whichever question is open at the table.
async fn answer(cx: &mut CommandContext<'_>, number: TableNumber, reply: Reply) -> CommandResult {
    let action_at = |table: &Table, person: &PersonId| {
        let is_resigning = table.live_play().is_some_and(|play| play.is_resigning(person));
        match (is_resigning, reply) {
            (true, Reply::Yes) => PlayerAction::Confirm,
            (true, Reply::No) => PlayerAction::Cancel,
            (_, Reply::Yes | Reply::Gladly) => PlayerAction::Accept(None),
            (false, Reply::No) => PlayerAction::Decline(None),
        }
    };
    let relevance = |table: &Table, person: &PersonId| match (reply, table.play()) {
        (Reply::Gladly, Some(_)) => Relevance::None,
        _ => relevance_of(&action_at(table, person), table, person),
    };
    let query = TableQuery {
        search: &[Candidates::OwnOrChallenges],
        relevance: &relevance,
        if_none: Some(cx.say(GamePhrase::Refusal(&Refusal::NothingToAnswer))),
        ..TableQuery::own(number)
    };
    let table =
        select_table(cx, query, if reply == Reply::No { Verb::NO } else { Verb::YES }, "").await?;
    submit(cx, &table, action_at(&table, &cx.sender().id), cx.request.target).await
}

/// Puts the sender's action to a table. `target` is what their button was made for.
pub async fn submit(
    cx: &mut CommandContext<'_>,
    before: &Table,
    action: PlayerAction,
    target: Option<Target>,
) -> CommandResult {
    let person = cx.sender();
    let is_guest =
        |challenge: &Challenge| challenge.is_open_to(&person.id) && challenge.by.id != person.id;
    let takes_seat = matches!(
        action,
        PlayerAction::Accept(_) | PlayerAction::PlayQuietly | PlayerAction::SwitchRules
    );
    if takes_seat && before.open_challenge().is_some_and(is_guest) {
        cx.require_posting()?;
        require_free_seat(cx).await?;
    }
    let sender = cx.table_sender(before.room_of(&person.id), target);
    let locked = cx.tx.lock_loaded_table(before).await?;
    let locked = outages::give_back(cx, locked).await?;
    let (table, refusal) =
        tables::apply_to_locked(&mut cx.tx, locked, Action::Player(sender, action.clone()), cx.now)
            .await?;

    match refusal {
        Some(refusal @ (Refusal::StaleButton | Refusal::TooLate)) if target.is_some() => {
            return answer_old_button(cx, &table, &action, &refusal).await;
        }
        Some(refusal) => return Err(cx.refuse_at(&table, &refusal)),
        None => {}
    }

    let is_resigning =
        |table: &Table| table.live_play().is_some_and(|play| play.is_resigning(&person.id));
    match action {
        PlayerAction::Resign | PlayerAction::Confirm if is_resigning(&table) => {
            cx.tx.open_question(cx.room_id(), Some(&person.id), &table, cx.now).await?;
            let is_on_page = cx.request.is_from_page();
            Ok(Answer::Reply(views::game::confirm_resignation(cx.language(), &table, is_on_page)))
        }
        PlayerAction::Cancel if is_resigning(before) => cx.reply(GamePhrase::NotResigned),
        PlayerAction::SwitchRules
            if table.open_challenge().is_some_and(|open| !open.is_countered) =>
        {
            remember_rules(cx, Some(table.terms.rules)).await?;
            Ok(cx.done())
        }
        _ => Ok(cx.done()),
    }
}

pub fn on_move(table: &Table, person: &PersonId) -> Relevance {
    if table.is_by_vote()
        || table.play().is_some_and(|play| play.side_of(person) == Some(play.turn()))
    {
        Relevance::Awaited
    } else {
        seated(table, person)
    }
}

fn relevance_of(action: &PlayerAction, table: &Table, person: &PersonId) -> Relevance {
    use PlayerAction::{Accept, Cancel, Confirm, Decline, Move, PlayQuietly, SwitchRules};
    if let Some(challenge) = table.open_challenge() {
        let is_invited = challenge.is_open_to(person);
        return match action {
            Accept(Some(_)) | Decline(Some(_)) => Relevance::None,
            Accept(_) | Decline(_) | PlayQuietly if is_invited && challenge.to.is_some() => {
                Relevance::Awaited
            }
            PlayQuietly if challenge.by.id == *person => Relevance::Awaited,
            Accept(_) | PlayQuietly if is_invited => Relevance::Possible,
            SwitchRules if table.involves(person) => Relevance::Awaited,
            SwitchRules if is_invited => Relevance::Possible,
            Cancel if challenge.by.id == *person => Relevance::Possible,
            _ => Relevance::None,
        };
    }
    let (Some(play), Some(side)) = (table.play(), table.side_of(person)) else {
        return if let Move(_) = action { on_move(table, person) } else { Relevance::None };
    };
    let offer_by = play.offer.map(|offer| offer.by);
    let has_question = match action {
        Move(_) => return on_move(table, person),
        Accept(named) | Decline(named) => play.offer.is_some_and(|offer| {
            offer.by != side && named.is_none_or(|named| named == offer.proposal)
        }),
        Confirm => play.resigning == Some(side),
        PlayQuietly => false,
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
