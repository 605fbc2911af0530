//! Giving someone a puzzle or a drill.

use std::sync::Arc;

use super::context::{CommandContext, Invocation};
use super::exercise::{open, resume, show, unfinished};
use super::{CommandResult, posted_puzzle};
use crate::chat::views::puzzle::{see_menu, which_pieces};
use crate::chat::{PuzzleCommand, PuzzlePhrase, PuzzleRequest, views};
use crate::domain::puzzle::{Drill, Exercise, Puzzle, PuzzleId, Solver, Source, catalogue};
use crate::engine::Tablebases;
use crate::engine::puzzle::{self, Problem};
use crate::host::{Answer, Host, Request};
use crate::rules::Variant;
use crate::store;

pub async fn handle(call: &mut Invocation<'_>, command: &PuzzleCommand) -> CommandResult {
    match command {
        PuzzleCommand::Menu(rules) => menu(call.begin().await?, *rules).await,
        PuzzleCommand::Deal(wanted) => deal_unless_open(call, *wanted).await,
        PuzzleCommand::Mistakes => next_mistake(call).await,
        PuzzleCommand::Drill(wanted, rules) => drill(call, wanted, *rules).await,
        PuzzleCommand::Daily(change) => posted_puzzle::daily(call.begin().await?, *change).await,
        PuzzleCommand::Set(setup, rules) => posted_puzzle::set(call, setup.as_ref(), *rules).await,
        PuzzleCommand::Solve(key) => {
            posted_puzzle::solve(call.begin().await?, key.as_deref()).await
        }
        PuzzleCommand::Solvers(key) => {
            posted_puzzle::solvers(call.begin().await?, key.as_deref()).await
        }
    }
}

async fn menu(cx: &mut CommandContext<'_>, rules: Option<Variant>) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    let solver = cx.tx.solver(&member).await?;
    if let Some(rules) = rules {
        remember_rules(cx, rules).await?;
    }
    Ok(Answer::Reply(views::puzzle::menu(cx.language(), &cx.room.place, solver, rules)))
}

/// Asking again brings the same puzzle, until it has been tried.
async fn deal_unless_open(call: &mut Invocation<'_>, wanted: PuzzleRequest) -> CommandResult {
    let rules = call.host.rules_to_practise(call.request, wanted.rules).await?;
    let cx = call.begin().await?;
    let is_same = |exercise: &Exercise| match exercise.source {
        Source::Puzzle(id, ..) if wanted.id.is_some() => wanted.id == Some(id),
        Source::Puzzle(_, filter, difficulty) => {
            (filter, difficulty) == (wanted.filter, wanted.difficulty)
                && exercise.start.position.variant() == rules
                && exercise.score.is_none()
        }
        _ => false,
    };
    match unfinished(cx).await?.filter(is_same) {
        Some(exercise) => resume(cx, exercise).await,
        None => deal(cx, wanted, rules).await,
    }
}

pub async fn deal(
    cx: &mut CommandContext<'_>,
    wanted: PuzzleRequest,
    rules: Variant,
) -> CommandResult {
    let PuzzleRequest { id, filter, difficulty, .. } = wanted;
    let member = cx.tx.member(&cx.sender().id).await?;
    let (level, seen) =
        (cx.tx.solver(&member).await?.level(difficulty), cx.tx.seen_puzzles(&member).await?);
    let is_empty_kind = || catalogue::of_kind(rules, filter).next().is_none();
    let found = match id {
        Some(id) => catalogue::find(id).ok_or(PuzzlePhrase::NoSuchPuzzle),
        None => catalogue::choose(rules, filter, level, &seen, rand::random::<u32>() as usize)
            .ok_or(if is_empty_kind() { PuzzlePhrase::NoneOfKind } else { PuzzlePhrase::AllSeen }),
    };
    let Puzzle { id, problem, .. } = found.map_err(|why| see_menu(cx.language(), why))?;
    remember_rules(cx, rules).await?;
    let rated = Some(*id).filter(|id| !seen.contains(id));
    give(cx, Source::Puzzle(*id, filter, difficulty), problem.clone(), rated).await
}

pub async fn next_mistake(call: &mut Invocation<'_>) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let mut reader = host.store.read().await?;
    let member = reader.member(&request.person.id).await?;
    let mistake = reader.next_mistake(&member).await?;
    drop(reader);
    let mut problem = None;
    if let Some(mistake) = mistake {
        let compose =
            move |tablebases: &_| puzzle::from_mistake(mistake.before, mistake.played, tablebases);
        problem = host.run_for_exercise(request, compose).await.flatten();
    }

    let cx = call.begin().await?;
    let is_untried = |it: &Exercise| matches!(it.source, Source::Mistake(_)) && it.score.is_none();
    if let Some(exercise) =
        unfinished(cx).await?.filter(is_untried).filter(|_| request.target.is_none())
    {
        return resume(cx, exercise).await;
    }
    let (mistake, problem) =
        mistake.zip(problem).ok_or_else(|| see_menu(cx.language(), PuzzlePhrase::NoMistakes))?;
    let answer = give(cx, Source::Mistake(mistake.played), problem, None).await?;
    cx.tx.mark_practised(&mistake).await?;
    Ok(answer)
}

pub async fn drill(
    call: &mut Invocation<'_>,
    wanted: &Drill,
    rules: Option<Variant>,
) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let rules = host.rules_to_practise(request, rules).await?;
    let mut problem = None;
    if !wanted.pieces.is_empty() {
        let (pieces, task, length) = (wanted.pieces.clone(), wanted.task(), wanted.length());
        // In Makpong any check of a lone khun is mate, which leaves nothing to practise.
        let rules = rules.base().into();
        let find = move |tablebases: &_| {
            puzzle::drill(rules, &pieces, task, length, rand::random(), tablebases)
        };
        problem = host.run_for_exercise(request, find).await.flatten();
    }

    let cx = call.begin().await?;
    remember_rules(cx, rules).await?;
    let five_men = host.tablebases.five_man_chasers(rules);
    let ask = |question| which_pieces(cx.language(), question, wanted, rules, &five_men);
    match problem {
        Some(problem) => give(cx, Source::Drill(wanted.clone()), problem, None).await,
        None if wanted.pieces.is_empty() => {
            Ok(Answer::Reply(ask(PuzzlePhrase::WhichPieces(wanted.runs))))
        }
        // Every chase by two pieces or fewer has a table.
        None if wanted.pieces.len() > 2 => Err(ask(PuzzlePhrase::NoTable).into()),
        None => Err(ask(PuzzlePhrase::NoDrill).into()),
    }
}

/// Opens a problem as the sender's exercise. A puzzle that is `rated` counts as seen from now on.
pub async fn give(
    cx: &mut CommandContext<'_>,
    source: Source,
    problem: Problem,
    rated: Option<PuzzleId>,
) -> CommandResult {
    let blank =
        Exercise::new(cx.sender().id.clone(), cx.room_id().clone(), source, problem.start, cx.now);
    let screen =
        open(cx, Exercise { task: Some(problem.task), line: problem.solution, rated, ..blank })
            .await?;
    if let Some(puzzle) = rated {
        cx.tx.mark_puzzle_seen(&cx.sender().id, puzzle).await?;
    }
    Ok(show(cx, screen))
}

/// So that the sender's own chat, or the page, goes on with the rules that they last practised.
pub async fn remember_rules(cx: &mut CommandContext<'_>, rules: Variant) -> store::Result<()> {
    let member = cx.tx.member(&cx.sender().id).await?;
    let solver = cx.tx.solver(&member).await?;
    if solver.rules != Some(rules) {
        cx.tx.save_solver(&cx.sender().id, Solver { rules: Some(rules), ..solver }, cx.now).await?;
    }
    Ok(())
}

impl Host {
    /// Those that were asked for, or the room's. A person's own room that has chosen none has
    /// those that they last practised.
    pub(super) async fn rules_to_practise(
        &self,
        request: &Request,
        asked: Option<Variant>,
    ) -> store::Result<Variant> {
        let mut reader = self.store.read().await?;
        let chosen = reader.room(&request.place.id).await?.and_then(|room| room.overrides.rules);
        let member = reader.member(&request.person.id).await?;
        let last = reader.solver(&member).await?.rules.filter(|_| !request.place.is_shared());
        Ok(asked.or(chosen).or(last).unwrap_or(self.defaults.rules))
    }

    /// Runs a search that someone is waiting for. `None` if it has failed.
    pub(super) async fn run_for_exercise<T: Send + 'static>(
        &self,
        request: &Request,
        search: impl FnOnce(&Tablebases) -> T + Send + 'static,
    ) -> Option<T> {
        let requester = self.pages.requester(&request.person.id, &request.place.id);
        let tablebases = Arc::clone(&self.tablebases);
        self.engines.exercises.wait(&requester).await.run(move || search(&tablebases)).await
    }
}
