//! Records that are fetched or stepped through, and asking the engine for a hint or a review.

use super::challenge::{challenge, play_computer};
use super::context::{CommandContext, Invocation};
use super::fair_play::{Analysed, require_unlike_live_games};
use super::past_games::named_past_game;
use super::select_table::{Candidates, Relevance, TableQuery, seated, select_table};
use super::{CommandError, CommandResult, variation};
use crate::chat::{
    Card, CommonPhrase, GameOptions, Stepping, Study, StudyCommand, StudyPhrase, TableNumber, Verb,
    record_of, views,
};
use crate::domain::table::Table;
use crate::domain::{Bookmark, PersonId, TableId};
use crate::engine::Level;
use crate::host::Answer;
use crate::host::runtime::limits::{JOBS_IN_ALL, JOBS_OF_ONE};
use crate::notation::fen;
use crate::rules::Side;
use crate::store::Job;

/// Where to look for the game whose record is wanted.
const FOR_A_RECORD: &[Candidates] = &[
    Candidates::Own,
    Candidates::OwnLastFinished,
    Candidates::AnyGame,
    Candidates::AnyLastFinished,
];

pub async fn handle(call: &mut Invocation<'_>, command: &StudyCommand) -> CommandResult {
    match command {
        StudyCommand::Record(number) => record(call, *number).await,
        StudyCommand::ShowTable(number) => show_game(call, *number).await,
        StudyCommand::Show(record) => show_pasted(call, record).await,
        StudyCommand::GoTo(table, wanted) => variation::go_to(call, *table, *wanted).await,
        StudyCommand::Try(at, moves) => variation::try_moves(call, at.as_ref(), moves).await,
        StudyCommand::Step(at) => step(call, at).await,
        StudyCommand::PlayFrom(at) => play_from(call, at).await,
        StudyCommand::ReviewTable(number) => review_game(call, *number).await,
        StudyCommand::Review(at) => review_study(call, at).await,
        StudyCommand::Hint(number) => hint(call.begin_at_table().await?, *number).await,
    }
}

async fn record(call: &mut Invocation<'_>, number: TableNumber) -> CommandResult {
    let past_game = named_past_game(call.host, call.request, number).await?;
    let cx = call.begin_at_table().await?;
    let query = TableQuery { search: FOR_A_RECORD, past_game, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::RECORD, "").await?;
    Ok(Answer::Reply(views::record::record(cx.language(), &table, cx.play_of(&table)?)))
}

async fn show_game(call: &mut Invocation<'_>, number: TableNumber) -> CommandResult {
    let past_game = named_past_game(call.host, call.request, number).await?;
    let cx = call.begin_at_table().await?;
    let study = table_study(cx, number, past_game).await?;
    post_study(cx, &study).await
}

/// The game that `show` means, of those at tables.
pub async fn table_study(
    cx: &mut CommandContext<'_>,
    number: TableNumber,
    past_game: Option<TableId>,
) -> CommandResult<Study> {
    let if_none = Some(cx.say(StudyPhrase::NoRecord));
    let query = TableQuery { search: FOR_A_RECORD, past_game, if_none, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::SHOW, "").await?;
    study_of(cx, &table)
}

async fn show_pasted(call: &mut Invocation<'_>, record: &[u8]) -> CommandResult {
    let rules = call.host.settings_for(call.request).await?.rules;
    let slot = call.host.record_readers.wait(&call.request.requester()).await;
    let (record, owners) = (record.to_vec(), vec![call.request.person.id.clone()]);
    let study = slot.run(move || Study::read(&record, rules).owned_by(owners)).await;

    let cx = call.begin().await?;
    post_study(cx, &study.ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?).await
}

async fn post_study(cx: &mut CommandContext<'_>, study: &Study) -> CommandResult {
    let problems = study.problems(cx.language());
    if study.game(0).is_none() {
        return Err(Card::saying(problems.join("\n")).into());
    }
    let key = cx.tx.save_study(study, cx.now).await?;
    post_at(cx, study, &Bookmark { key, game: 0, ply: usize::MAX, bottom: Side::White }, problems)
        .await
}

/// The whole room sees it, even from a slash command, since it is shown to teach.
pub async fn post_at(
    cx: &mut CommandContext<'_>,
    study: &Study,
    at: &Bookmark,
    remarks: Vec<String>,
) -> CommandResult {
    cx.require_posting()?;
    let mut card = look_at(cx, study, at).await?;
    remarks.into_iter().for_each(|remark| card.add_line(remark));
    cx.tx.enqueue_card(cx.room_id(), card, cx.now).await?;
    Ok(cx.done())
}

async fn step(call: &mut Invocation<'_>, at: &Bookmark) -> CommandResult {
    let study = call.host.reopen_study(&at.key, at.game, &call.request.requester()).await?;
    look_at(call.begin().await?, &study, at).await.map(Answer::Replaced)
}

/// The card of a position, which becomes the one that the room is looking at.
async fn look_at(cx: &mut CommandContext<'_>, study: &Study, at: &Bookmark) -> CommandResult<Card> {
    let stepping = match cx.host.public_url.as_deref() {
        Some(origin) if !cx.room_id().platform.capabilities().steps_in_place => {
            Stepping::OnPage(origin)
        }
        origin => Stepping::ByButtons(origin),
    };
    let card =
        study.card(at, stepping, cx.language()).ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?;
    cx.tx.set_open_study(cx.room_id(), at, cx.now).await?;
    Ok(card)
}

/// Whoever asks takes the side to move.
async fn play_from(call: &mut Invocation<'_>, at: &Bookmark) -> CommandResult {
    let study = call.host.reopen_study(&at.key, at.game, &call.request.requester()).await?;
    let cx = call.begin().await?;
    let record = study.game(at.game).ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?;
    let game = record.game().until(at.ply);
    let options = GameOptions {
        rules: Some(game.variant()),
        side: Some(game.position().turn()),
        fen: Some(fen(&game)),
        ..GameOptions::default()
    };
    if cx.request.place.is_one_to_one() {
        play_computer(cx, Level::default(), &options).await
    } else {
        challenge(cx, None, &options).await
    }
}

async fn review_game(call: &mut Invocation<'_>, number: TableNumber) -> CommandResult {
    let past_game = named_past_game(call.host, call.request, number).await?;
    let cx = call.begin_at_table().await?;
    let search = &[Candidates::OwnLastFinished, Candidates::AnyLastFinished, Candidates::Own];
    let if_none = Some(cx.say(CommonPhrase::NothingFinished));
    let query = TableQuery { search, past_game, if_none, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::REVIEW, "").await?;
    let play = cx.play_of(&table)?;
    if play.outcome.is_none() {
        return Err(cx.refuse(CommonPhrase::NotFinished));
    }
    require_unlike_live_games(cx, Analysed::all_of(&play.game)).await?;
    let study = study_of(cx, &table)?;
    let study = cx.tx.save_study(&study, cx.now).await?;
    queue(cx, Job::Review { study, game: 0 }).await
}

async fn review_study(call: &mut Invocation<'_>, at: &Bookmark) -> CommandResult {
    if call.request.parsed.is_unaddressed {
        return Err(CommandError::NotConcerned);
    }
    let study = call.host.reopen_study(&at.key, at.game, &call.request.requester()).await?;
    let cx = call.begin().await?;
    let record = study.game(at.game).ok_or_else(|| cx.refuse(StudyPhrase::NoRecord))?;
    if !record.is_finished() {
        return Err(cx.refuse(CommonPhrase::NotFinished));
    }
    // Anyone can type a result under the first few moves of a live game, so the last position
    // counts in full however early it is.
    let mut positions = Analysed::all_of(record.game());
    positions.push(Analysed::Distinctive(record.game().position()));
    require_unlike_live_games(cx, positions).await?;
    queue(cx, Job::Review { study: at.key.clone(), game: at.game }).await
}

async fn hint(cx: &mut CommandContext<'_>, number: TableNumber) -> CommandResult {
    let relevance = |table: &Table, person: &PersonId| match (seated(table, person), table.play()) {
        (Relevance::Seated, Some(play)) if play.side_against_computer().is_some() => {
            Relevance::Awaited
        }
        (other, _) => other,
    };
    let query = TableQuery { relevance: &relevance, ..TableQuery::own(number) };
    let table = select_table(cx, query, Verb::HINT, "").await?;
    if cx.play_of(&table)?.side_against_computer().is_none() {
        return Err(cx.refuse(StudyPhrase::NoHintsBetweenPeople));
    }
    let current = Analysed::all_of(&cx.own_turn(&table)?.game).pop();
    require_unlike_live_games(cx, Vec::from_iter(current)).await?;
    queue(cx, Job::Hint { table: table.id, revision: table.revision }).await
}

/// A page waits for its own search. In a chat, a worker runs it and posts the answer.
async fn queue(cx: &mut CommandContext<'_>, job: Job) -> CommandResult {
    if cx.request.is_from_page() {
        return Ok(Answer::Allowed(job));
    }
    cx.require_posting()?;
    let (room, person) = (cx.room_id(), &cx.sender().id);
    let waiting = cx.tx.count_jobs(job.queue(), room, person).await?;
    if waiting.in_all >= JOBS_IN_ALL || waiting.of_room_or_person >= JOBS_OF_ONE {
        return Err(cx.refuse(StudyPhrase::EngineBusy));
    }
    cx.tx.add_job(room, person, &job, cx.now).await?;
    cx.job_added = Some(job.queue());
    Ok(Answer::Done(cx.say(StudyPhrase::Thinking)))
}

fn study_of(cx: &CommandContext<'_>, table: &Table) -> CommandResult<Study> {
    let record = record_of(table, cx.play_of(table)?, cx.language());
    Ok(Study::of(record).owned_by(table.person_ids()))
}
