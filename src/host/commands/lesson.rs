//! Starting a lesson, going on to its next step, and the list of them.

use super::CommandResult;
use super::context::{CommandContext, Invocation};
use super::exercise::{open, resume, show};
use super::puzzle::remember_rules;
use crate::chat::views::lesson::{contents, learn_in_private};
use crate::chat::{CommonPhrase, LessonCommand};
use crate::domain::lesson::{self, Lesson};
use crate::domain::puzzle::{Exercise, Source};
use crate::host::Answer;
use crate::rules::Variant;

pub async fn handle(call: &mut Invocation<'_>, command: &LessonCommand) -> CommandResult {
    let (LessonCommand::Learn(_, asked) | LessonCommand::List(_, asked)) = *command;
    let rules = call.host.rules_to_practise(call.request, asked).await?;
    let cx = call.begin().await?;
    match *command {
        LessonCommand::Learn(key, _) if cx.request.is_public() => {
            Ok(Answer::Reply(learn_in_private(cx.language(), key.and_then(lesson::find), rules)))
        }
        LessonCommand::List(..) if cx.request.is_public() => {
            Ok(Answer::Reply(learn_in_private(cx.language(), None, rules)))
        }
        LessonCommand::Learn(key, _) => learn(cx, key.and_then(lesson::find), rules).await,
        LessonCommand::List(chapter, _) => list(cx, chapter, rules).await,
    }
}

/// The step after this one, or else the next lesson. `played_under` are the rules of this one.
pub async fn go_on(
    call: &mut Invocation<'_>,
    key: &str,
    step: usize,
    played_under: Variant,
) -> CommandResult {
    let usual = call.host.rules_to_practise(call.request, None).await?;
    let cx = call.begin().await?;
    let Some(current) = lesson::find(key) else { return list(cx, None, usual).await };
    let rules = if current.is_makpong() { usual } else { played_under };
    match (current.steps(played_under).nth(step + 1), current.next()) {
        (Some(_), _) => start(cx, current, step + 1, rules).await,
        (None, Some(next)) => start(cx, next, 0, rules).await,
        (None, None) => list(cx, None, rules).await,
    }
}

/// With no lesson named, it is the step that the learner was at, or else their first new lesson.
async fn learn(
    cx: &mut CommandContext<'_>,
    named: Option<&Lesson>,
    rules: Variant,
) -> CommandResult {
    remember_rules(cx, rules).await?;
    if let Some(lesson) = named {
        return start(cx, lesson, 0, rules).await;
    }
    let last = cx.tx.exercise_of(&cx.sender().id, cx.room_id()).await?;
    if let Some(last) = &last
        && let Source::Lesson(key, step) = &last.source
        && let Some(lesson) = lesson::find(key)
        && last.start.position.variant() == lesson.rules_for(rules)
    {
        if last.is_open() {
            return resume(cx, last.clone()).await;
        } else if !last.is_last_step() {
            return start(cx, lesson, step + 1, rules).await;
        }
    }
    let member = cx.tx.member(&cx.sender().id).await?;
    let finished = cx.tx.finished_lessons(&member).await?;
    match lesson::all().find(|lesson| !finished.contains(&lesson.key)) {
        Some(lesson) => start(cx, lesson, 0, rules).await,
        None => list(cx, None, rules).await,
    }
}

async fn start(
    cx: &mut CommandContext<'_>,
    lesson: &Lesson,
    step: usize,
    rules: Variant,
) -> CommandResult {
    let rules = lesson.rules_for(rules);
    let board = lesson.steps(rules).nth(step).and_then(|step| step.board(rules));
    let (start, task, line) = board.ok_or_else(|| cx.refuse(CommonPhrase::Trouble))?;
    let source = Source::Lesson(lesson.key.clone(), step);
    let blank = Exercise::new(cx.sender().id.clone(), cx.room_id().clone(), source, start, cx.now);
    let screen = open(cx, Exercise { task, line, ..blank }).await?;
    Ok(show(cx, screen))
}

async fn list(
    cx: &mut CommandContext<'_>,
    chapter: Option<usize>,
    rules: Variant,
) -> CommandResult {
    let member = cx.tx.member(&cx.sender().id).await?;
    let finished = cx.tx.finished_lessons(&member).await?;
    Ok(Answer::Reply(contents(cx.language(), chapter, &finished, rules)))
}
