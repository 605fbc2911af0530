//! Puzzles for a whole room: turning on the daily one, setting one, and answering either.

use super::CommandResult;
use super::context::{CommandContext, Invocation};
use super::exercise::{resume, unfinished};
use super::fair_play::require_unlike_any_live_game;
use super::organiser::is_organiser;
use super::puzzle::give;
use crate::chat::views::puzzle::{answer_in_private, daily_settings, how_to_set, see_menu};
use crate::chat::{
    Button, CommonPhrase, DailyChange, GamePhrase, OrganiserPhrase, PuzzlePhrase, Setup,
    TimePhrase, Verb, views,
};
use crate::domain::puzzle::{Daily, PostedPuzzle, Source};
use crate::domain::table::Refusal;
use crate::engine::puzzle::compose;
use crate::host::Answer;
use crate::host::runtime::limits::SET_PUZZLES;
use crate::rules::Variant;
use crate::store::Bucket;

pub async fn daily(cx: &mut CommandContext<'_>, change: DailyChange) -> CommandResult {
    let (room, language) = (cx.room_id(), cx.language());
    if change != DailyChange::None && cx.room.is_locked && !is_organiser(cx).await? {
        return Err(cx.refuse(OrganiserPhrase::SettingsAreLocked));
    }
    let latest = cx.tx.last_daily_puzzles(room).await?.into_iter().next();
    match change {
        DailyChange::None => {
            let time = cx.tx.daily_of(room).await?.map(|daily| daily.time);
            let latest = if cx.room.place.is_shared() { latest } else { last_posted(cx).await? };
            Ok(Answer::Reply(daily_settings(language, time, latest.as_ref())))
        }
        DailyChange::On(time) => {
            cx.require_posting()?;
            let today = cx.host.clock.calendar();
            let due = Daily::next_due(time, latest.map(|post| post.posted), today);
            cx.tx.schedule_daily(room, time, cx.now + today.until(due)).await?;
            let card =
                cx.say(PuzzlePhrase::DailyBegins(time, &language.say(TimePhrase::Date(due))));
            Ok(Answer::Reply(card.with_buttons([Button::of(Verb::DAILY, language)])))
        }
        DailyChange::Off => {
            cx.tx.end_daily(room).await?;
            cx.reply(PuzzlePhrase::DailyStopped)
        }
    }
}

/// Outside a shared room, the sender gets it to try, with the words that would set it in one.
pub async fn set(
    call: &mut Invocation<'_>,
    setup: Option<&Setup>,
    rules: Option<Variant>,
) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let rules = host.rules_to_practise(request, rules).await?;
    let start = setup.map(|setup| setup.state(rules));
    let mut composed = None;
    if let Some(Ok(start)) = start {
        composed =
            host.run_for_exercise(request, move |tablebases| compose(start, tablebases)).await;
    }

    let cx = call.begin().await?;
    let (language, origin) = (cx.language(), host.public_url.as_deref());
    let Some(start) = start else { return Ok(Answer::Reply(how_to_set(language, origin))) };
    let again = || [Button::of(Verb::SET_PUZZLE, language)];
    let start = start
        .map_err(|why| cx.say(GamePhrase::Refusal(&Refusal::BadFen(why))).with_buttons(again()))?;
    // Even the reason that it has no solution would be the engine's opinion.
    require_unlike_any_live_game(cx, &start.position).await?;
    let problem = composed.ok_or_else(|| cx.refuse(CommonPhrase::Trouble))?.map_err(|why| {
        cx.say(PuzzlePhrase::NoSolution(why, start.position.turn())).with_buttons(again())
    })?;
    if !cx.room.place.is_shared() {
        return give(cx, Source::Own, problem, None).await;
    }
    cx.require_posting()?;
    let setter = cx.sender();
    if setter.id.platform.capabilities().limits_people
        && !cx.tx.take_token(&Bucket::SetPuzzles.of(&setter.id), SET_PUZZLES, cx.now).await?
    {
        return Err(cx.refuse(CommonPhrase::TooManyTries));
    }
    let post = cx
        .tx
        .post_puzzle(cx.room_id(), &problem, None, Some(&setter.id), host.clock.calendar())
        .await?;
    // Only a person's first answer counts, and its setter knows the solution.
    let member = cx.tx.member(&setter.id).await?;
    cx.tx.add_answer(post.id, &member, None, false, cx.now).await?;
    cx.tx
        .enqueue_card(
            cx.room_id(),
            views::puzzle::set(language, &post, &setter.name, origin),
            cx.now,
        )
        .await?;
    Ok(cx.done())
}

pub async fn solve(cx: &mut CommandContext<'_>, key: Option<&str>) -> CommandResult {
    let post = find(cx, key).await?;
    if cx.request.is_public() {
        return Err(answer_in_private(cx.language(), &post).into());
    } else if let Some(open) =
        unfinished(cx).await?.filter(|it| it.source == Source::Posted(post.id))
    {
        return resume(cx, open).await;
    }
    let member = cx.tx.member(&cx.sender().id).await?;
    let seen = cx.tx.seen_puzzles(&member).await?;
    give(cx, Source::Posted(post.id), post.problem, post.puzzle.filter(|id| !seen.contains(id)))
        .await
}

/// Their names are told only in the puzzle's own room.
pub async fn solvers(cx: &mut CommandContext<'_>, key: Option<&str>) -> CommandResult {
    let post = find(cx, key).await?;
    if post.room != *cx.room_id() {
        return Err(see_menu(cx.language(), PuzzlePhrase::NothingPosted).into());
    }
    let solvers = cx.tx.solvers_of(post.id).await?;
    cx.reply(PuzzlePhrase::Solvers(&solvers))
}

async fn find(cx: &mut CommandContext<'_>, key: Option<&str>) -> CommandResult<PostedPuzzle> {
    let found = match key {
        Some(key) => cx.tx.posted_puzzle_of_key(key).await?.ok_or(PuzzlePhrase::PostIsGone),
        None => last_posted(cx).await?.ok_or(PuzzlePhrase::NothingPosted),
    };
    Ok(found.map_err(|why| see_menu(cx.language(), why))?)
}

/// The room's. In their own chat, it is the last in any room where the sender is known.
async fn last_posted(cx: &mut CommandContext<'_>) -> CommandResult<Option<PostedPuzzle>> {
    let member = cx.tx.member(&cx.sender().id).await?;
    let anywhere = (!cx.room.place.is_shared()).then_some(&member);
    Ok(cx.tx.last_posted_puzzle(cx.room_id(), anywhere).await?)
}
