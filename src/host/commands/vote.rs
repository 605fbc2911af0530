//! A game in which the room plays the computer: starting it, and each vote.

use super::board::show_table;
use super::challenge::{against_computer, open, spec_here, terms_of};
use super::context::{CommandContext, Invocation};
use super::exercise::Input;
use super::{CommandError, CommandResult};
use crate::chat::{Button, GameOptions, Verb, VoteCommand, VotePhrase, views};
use crate::domain::table::{
    Action, NoticeKind, Play, PlayerAction, Refusal, Sender, Table, Terms, TurnTimer, Vote,
};
use crate::domain::{Pace, Person, PersonId};
use crate::engine::Level;
use crate::host::services::tables;
use crate::host::{Answer, ReplyVisibility};
use crate::notation::{own_piece_named, read_move_with_pick};
use crate::rules::{Side, Square};
use crate::store::{self, Ballot};

/// For a room whose own pace has no time for each move.
const USUAL_PACE: Pace = Pace::Seconds(40);

pub async fn handle(call: &mut Invocation<'_>, command: &VoteCommand) -> CommandResult {
    match command {
        // People call for a vote on all sorts of things.
        VoteCommand::Menu(_) if call.request.parsed.is_unaddressed => {
            Err(CommandError::NotConcerned)
        }
        VoteCommand::Menu(level) => {
            start(call.begin().await?, level.unwrap_or_default(), None).await
        }
        VoteCommand::Start(level, options) => {
            start(call.begin().await?, *level, Some(options)).await
        }
        VoteCommand::Move(text) => typed(call.begin_at_table().await?, text).await,
        VoteCommand::Resign => {
            let cx = call.begin_at_table().await?;
            let table = require_game(cx).await?;
            let (table, ballot) = ballot_at(cx, &table).await?;
            count(cx, &table, ballot, Vote::Resign).await
        }
    }
}

pub async fn typed(cx: &mut CommandContext<'_>, text: &str) -> CommandResult {
    let table = require_game(cx).await?;
    act(cx, &table, Input::Move(text)).await
}

/// A vote for a move, or a piece that is picked up for one.
pub async fn act(cx: &mut CommandContext<'_>, table: &Table, input: Input<'_>) -> CommandResult {
    let (table, ballot) = ballot_at(cx, table).await?;
    let position = cx.play_of(&table)?.game.position();
    let is_own = |square: Square| position.side(position.turn()).has(square);
    let text = match input {
        Input::Move(text) if let Some(square) = own_piece_named(position, text) => {
            return pick(cx, &table, ballot, square).await;
        }
        Input::Pick(square) | Input::Touch(square) if is_own(square) => {
            return pick(cx, &table, ballot, square).await;
        }
        Input::Move(text) => text.to_owned(),
        Input::Touch(to) if let Some(from) = ballot.picked => format!("{from}{to}"),
        _ => return Err(cx.refuse_at(&table, &Refusal::NothingPicked)),
    };
    match read_move_with_pick(position, &text, ballot.picked) {
        Ok(legal) => count(cx, &table, ballot, Vote::Move(legal)).await,
        Err(_) if cx.request.may_be_chat(&text) => Err(CommandError::NotConcerned),
        Err(error) => Err(cx.refuse_at(&table, &Refusal::Move(error))),
    }
}

/// A room has one such game at a time. With no options, it is asked for them.
async fn start(
    cx: &mut CommandContext<'_>,
    level: Level,
    options: Option<&GameOptions>,
) -> CommandResult {
    if !cx.room.place.is_shared() {
        let levels = Button::of(Verb::LEVELS, cx.language());
        return Err(cx.say(VotePhrase::NeedsRoom).with_buttons([levels]).into());
    } else if let Some(table) = game_of_room(cx).await? {
        return show_table(cx, &table, None).await;
    }
    let Some(options) = options else {
        return Ok(Answer::Reply(views::vote::menu(cx.language(), level)));
    };
    let usual = terms_of(cx, options);
    let pace = Some(usual.pace).filter(|pace| pace.turn_length().is_some()).unwrap_or(USUAL_PACE);
    let side = options.side.or((!options.is_side_random).then_some(Side::White));
    let room = Person::room(&cx.language().say(VotePhrase::TheRoom));
    let start =
        against_computer(&room, &cx.room.place, level, side.unwrap_or_else(tables::random_side));
    open(cx, spec_here(cx, Terms { pace, quiet: false, ..usual }, start)).await
}

async fn game_of_room(cx: &mut CommandContext<'_>) -> store::Result<Option<Table>> {
    Ok(cx.tx.own_tables(cx.room_id(), &PersonId::room()).await?.pop())
}

async fn require_game(cx: &mut CommandContext<'_>) -> CommandResult<Table> {
    match game_of_room(cx).await? {
        Some(table) => Ok(table),
        None if cx.request.parsed.is_unaddressed => Err(CommandError::NotConcerned),
        None => Err(cx
            .say(VotePhrase::NoGame)
            .with_buttons([Button::of(Verb::VOTE_GAME, cx.language())])
            .into()),
    }
}

/// Locks the table, so that the vote cannot close meanwhile, and gives the sender's ballot for this
/// turn. A room is not told of each vote that comes too late.
async fn ballot_at(cx: &mut CommandContext<'_>, table: &Table) -> CommandResult<(Table, Ballot)> {
    if table.room != *cx.room_id() {
        return Err(cx.refuse(VotePhrase::OtherRoom));
    }
    let table = cx.tx.lock_loaded_table(table).await?;
    let Some(play) = table.live_play().filter(|play| is_for_this_turn(cx, &table, play)) else {
        return Err(match cx.request.visibility {
            ReplyVisibility::Room => CommandError::NotConcerned,
            _ if table.is_live() => cx.refuse(VotePhrase::TooLate),
            _ => cx.refuse_at(&table, &Refusal::Over),
        });
    };
    let (ply, voter) = (play.game.plies(), cx.tx.member(&cx.sender().id).await?.id);
    let earlier = cx.tx.ballot(table.id, &voter).await?.filter(|ballot| ballot.ply == ply);
    let ballot = earlier.unwrap_or(Ballot { ply, vote: None, picked: None, voted: cx.now });
    Ok((table, ballot))
}

/// Whether the sender has seen this position. The paused board that the first vote replaces has it too.
fn is_for_this_turn(cx: &CommandContext<'_>, table: &Table, play: &Play) -> bool {
    let has_resumed =
        play.notice.is_some_and(|it| it.kind == NoticeKind::Resumed && it.ply == play.game.plies());
    table.awaits(&PersonId::room())
        && match cx.request.target {
            Some(target) if has_resumed && target.revision + 1 == table.revision => true,
            Some(target) => target == table.target(),
            None => play.seen.is_some_and(|seen| seen <= cx.request.sent),
        }
}

/// A room that has seen the tap echoed gets no answer. Anyone else gets the piece's squares.
async fn pick(
    cx: &mut CommandContext<'_>,
    table: &Table,
    ballot: Ballot,
    square: Square,
) -> CommandResult {
    save(cx, table, Ballot { picked: Some(square), ..ballot }).await?;
    if cx.request.is_public() {
        return Ok(cx.done());
    }
    Ok(Answer::Reply(views::game::picked(
        cx.language(),
        table,
        cx.play_of(table)?,
        square,
        None,
        cx.now,
    )))
}

async fn count(
    cx: &mut CommandContext<'_>,
    table: &Table,
    ballot: Ballot,
    vote: Vote,
) -> CommandResult {
    let play = cx.play_of(table)?;
    let voted = if ballot.vote == Some(vote) { ballot.voted } else { cx.now };
    save(cx, table, Ballot { vote: Some(vote), picked: None, voted, ..ballot }).await?;
    if let Some(room) = table.mover().filter(|_| play.timer == TurnTimer::Paused) {
        let sender = Sender {
            person: room.clone(),
            location: Default::default(),
            ..cx.table_sender(&table.room, None)
        };
        tables::apply(&mut cx.tx, table.id, Action::Player(sender, PlayerAction::Resume), cx.now)
            .await?;
    }
    if cx.request.is_public() {
        return Ok(cx.done());
    }
    cx.reply(VotePhrase::Counted(&views::vote::name_of(vote, play.game.position(), cx.language())))
}

/// It is kept under the member, so that linked accounts have one vote between them.
async fn save(cx: &mut CommandContext<'_>, table: &Table, ballot: Ballot) -> store::Result<()> {
    let voter = cx.tx.member(&cx.sender().id).await?.id;
    cx.tx.save_ballot(table.id, &voter, ballot).await
}
