//! Doing an exercise: its moves, hints and solution, and going on to the next.

use std::time::Duration;

use super::context::{CommandContext, Invocation};
use super::fair_play::require_no_help;
use super::{CommandError, CommandResult, lesson, puzzle};
use crate::chat::views::exercise::{go_on_in_private, not_a_move, start_one};
use crate::chat::{
    Card, ExerciseCommand, ExercisePhrase, GamePhrase, Phrase, PuzzleRequest, Screen, Span, views,
};
use crate::domain::Moment;
use crate::domain::puzzle::{Event, Exercise, Source, catalogue};
use crate::domain::table::Refusal;
use crate::engine::puzzle::{Judgement, judge};
use crate::host::{Answer, Host, ReplyVisibility, Request};
use crate::notation::{MoveError, own_piece_named, read_move_with_pick};
use crate::rules::{Move, Square};
use crate::store::{self, Tx};

const DOUBLE_TAP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Move(&'a str),
    /// A piece from a list.
    Pick(Square),
    /// A tap on the picture: it picks up a piece, or moves the one that was picked up.
    Touch(Square),
    Hint,
    Solution,
    TakeBack,
    Show,
}

/// What an input comes to on a board.
enum Step {
    Pick(Square),
    Play(Move),
    Refuse(MoveError),
    NothingPicked,
    Other,
}

pub async fn handle(call: &mut Invocation<'_>, command: &ExerciseCommand) -> CommandResult {
    match command {
        ExerciseCommand::Answer(text) => act(call, Input::Move(text)).await,
        ExerciseCommand::Solution => act(call, Input::Solution).await,
        ExerciseCommand::TakeBack => act(call, Input::TakeBack).await,
        ExerciseCommand::Next => next(call).await,
        ExerciseCommand::Close => close(call.begin().await?).await,
    }
}

/// A move is judged before the transaction, and counts only if the exercise is then unchanged.
pub async fn act(call: &mut Invocation<'_>, input: Input<'_>) -> CommandResult {
    let (host, request) = (call.host, call.request);
    let read = named(&mut host.store.read().await?, request).await?;
    let step = read.as_ref().map_or(Step::Other, |exercise| step_of(exercise, input));
    let judgement = match (&read, &step) {
        (Some(exercise), &Step::Play(played)) if is_current(request, exercise) => {
            host.judge(exercise, played, request).await
        }
        _ => None,
    };

    let cx = call.begin().await?;
    let mut exercise = require_own(cx).await?;
    if read.as_ref() != Some(&exercise) || !is_current(request, &exercise) {
        return answer_old_button(cx, exercise);
    }
    let before = exercise.clone();
    let event = apply(cx, &mut exercise, input, step, judgement).await?;
    exercise.touched = cx.now;
    cx.tx.save_exercise(&exercise).await?;

    // A group has seen the tap echoed, and gets no second board.
    if event == Event::Picked && matches!(input, Input::Touch(_)) && request.is_public() {
        return Ok(cx.done());
    }
    let mut screen = Screen::new(exercise, event, cx.language());
    record_progress(cx, &before, &mut screen).await?;
    Ok(show(cx, screen))
}

/// Stores a new exercise for the sender, in place of their last in this room.
pub async fn open(cx: &mut CommandContext<'_>, mut exercise: Exercise) -> CommandResult<Screen> {
    if exercise.task.is_some() {
        require_no_help(cx, &exercise.start.position).await?;
    }
    let member = cx.tx.member(&cx.sender().id).await?;
    let is_newcomer = cx.tx.exercise_of(&exercise.person, &exercise.room).await?.is_none()
        && cx.tx.solver(&member).await?.solved == 0;
    exercise.id = cx.tx.add_exercise(&exercise).await?;
    Ok(Screen { is_newcomer, ..Screen::new(exercise, Event::Shown, cx.language()) })
}

/// Shows an exercise again, as the one that its person is using.
pub async fn resume(cx: &mut CommandContext<'_>, mut exercise: Exercise) -> CommandResult {
    exercise.touched = cx.now;
    cx.tx.save_exercise(&exercise).await?;
    Ok(show(cx, Screen::new(exercise, Event::Shown, cx.language())))
}

/// For words that make no command. Someone who is alone with an exercise needs its buttons, not the menu's.
pub async fn show_if_in_use(cx: &mut CommandContext<'_>) -> store::Result<Option<Answer>> {
    let found = cx.tx.exercise_of(&cx.sender().id, cx.room_id()).await?;
    let found = found.filter(|it| it.is_in_use(cx.now) && !cx.room.place.is_shared());
    Ok(found.map(|exercise| show_after(cx, ExercisePhrase::HereItIsAgain, exercise)))
}

/// The sender's exercise in this room, if it is still open.
pub async fn unfinished(cx: &mut CommandContext<'_>) -> store::Result<Option<Exercise>> {
    Ok(cx.tx.exercise_of(&cx.sender().id, cx.room_id()).await?.filter(Exercise::is_open))
}

/// A board that was tapped is replaced, unless that could show a private one to the room.
pub fn show(cx: &CommandContext<'_>, screen: Screen) -> Answer {
    if cx.request.is_from_page() {
        return Answer::Exercise(Box::new(screen));
    }
    let (card, is_private) = (screen.card(), screen.exercise.is_private());
    let card = if cx.room.place.is_shared() && !is_private {
        card.addressed_to(cx.sender())
    } else {
        card
    };
    let is_tapped = cx.request.target.is_some_and(|target| target.subject.exercise().is_some());
    if is_tapped && !is_private { Answer::Replaced(card) } else { Answer::Reply(card) }
}

async fn apply(
    cx: &mut CommandContext<'_>,
    exercise: &mut Exercise,
    input: Input<'_>,
    step: Step,
    judgement: Option<Judgement>,
) -> CommandResult<Event> {
    let game = exercise.game();
    let (position, language) = (game.position(), cx.language());
    let is_help = matches!(step, Step::Play(_)) || matches!(input, Input::Hint | Input::Solution);
    if exercise.task.is_some() && is_help {
        require_no_help(cx, position).await?;
    }
    Ok(match (step, input) {
        (_, Input::TakeBack) if exercise.is_variation() => exercise.take_back(),
        _ if !exercise.is_open() => Event::Shown,
        (Step::Pick(square), _) => match position.role_at(square) {
            Some(role) if position.moves_from(square).is_empty() => {
                // It is picked up all the same, or the next tap would move the piece before it.
                exercise.pick(square);
                cx.tx.save_exercise(exercise).await?;
                return Err(views::game::cannot_move(language, position, role, square).into());
            }
            _ => exercise.pick(square),
        },
        (Step::Play(_), _) if exercise.task.is_some() && judgement.is_none() => Event::Shown,
        (Step::Play(played), _) => exercise.play(played, judgement),
        (Step::Refuse(_), Input::Move(text)) if cx.request.may_be_chat(text) => {
            return Err(CommandError::NotConcerned);
        }
        (Step::Refuse(error), _) => return Err(not_a_move(language, exercise, &error).into()),
        (Step::NothingPicked, _) => {
            return Err(cx.refuse(GamePhrase::Refusal(&Refusal::NothingPicked)));
        }
        (_, Input::Hint) if !exercise.is_variation() => exercise.give_hint(),
        (_, Input::Solution) if !exercise.is_variation() => exercise.reveal(),
        _ => Event::Shown,
    })
}

fn step_of(exercise: &Exercise, input: Input<'_>) -> Step {
    let game = exercise.game();
    let position = game.position();
    let of_text = |text: &str| {
        read_move_with_pick(position, text, exercise.picked).map_or_else(Step::Refuse, Step::Play)
    };
    match input {
        _ if !exercise.is_open() => Step::Other,
        Input::Move(text) => {
            own_piece_named(position, text).map_or_else(|| of_text(text), Step::Pick)
        }
        Input::Pick(square) | Input::Touch(square)
            if position.side(position.turn()).has(square) =>
        {
            Step::Pick(square)
        }
        Input::Touch(to) if let Some(from) = exercise.picked => of_text(&format!("{from}{to}")),
        Input::Pick(_) | Input::Touch(_) => Step::NothingPicked,
        Input::Hint | Input::Solution | Input::TakeBack | Input::Show => Step::Other,
    }
}

/// Stores what the change from `before` means for its person's rating, lessons and answers.
async fn record_progress(
    cx: &mut CommandContext<'_>,
    before: &Exercise,
    screen: &mut Screen,
) -> store::Result<()> {
    let (exercise, sender) = (&screen.exercise, cx.sender());
    let member = cx.tx.member(&sender.id).await?;
    if let (None, Some(score)) = (before.score, exercise.score)
        && let Some(puzzle) = exercise.rated.and_then(catalogue::find)
    {
        let old = cx.tx.solver(&member).await?;
        let new = old.after(puzzle.rating, score);
        cx.tx.save_solver(&sender.id, new, cx.now).await?;
        screen.rated = Some([old, new]);
    }
    let is_solved = exercise.is_solved() && !before.is_solved();
    match &exercise.source {
        &Source::Posted(post) if is_solved || exercise.has_given_move_away() => {
            let is_named = sender.id.platform.capabilities().has_clubs;
            let name = is_named.then_some(sender.name.as_str());
            let is_first = cx.tx.add_answer(post, &member, name, is_solved, cx.now).await?;
            screen.is_listed = is_first && is_solved && is_named;
        }
        Source::Lesson(key, _) if is_solved && exercise.is_last_step() => {
            cx.tx.finish_lesson(&sender.id, key).await?
        }
        _ => {}
    }
    Ok(())
}

async fn next(call: &mut Invocation<'_>) -> CommandResult {
    let (request, now) = (call.request, call.host.clock.now());
    let found = named(&mut call.host.store.read().await?, request).await?;
    let Some(exercise) = found.filter(|it| is_current(request, it) && may_act(request, it, now))
    else {
        return act(call, Input::Show).await;
    };
    let rules = exercise.start.position.variant();
    let another = PuzzleRequest { rules: Some(rules), ..PuzzleRequest::default() };
    match exercise.source.clone() {
        Source::Puzzle(_, filter, difficulty) => {
            puzzle::deal(
                call.begin().await?,
                PuzzleRequest { filter, difficulty, ..another },
                rules,
            )
            .await
        }
        Source::Posted(_) | Source::Own => puzzle::deal(call.begin().await?, another, rules).await,
        Source::Mistake(_) => puzzle::next_mistake(call).await,
        Source::Drill(drill) => puzzle::drill(call, &drill, Some(rules)).await,
        Source::Lesson(key, step) if exercise.is_solved() => {
            lesson::go_on(call, &key, step, rules).await
        }
        Source::Lesson(..) | Source::Variation(_) => act(call, Input::Show).await,
    }
}

/// It costs no rating, and typed moves then go to the sender's other boards.
async fn close(cx: &mut CommandContext<'_>) -> CommandResult {
    let why = if unfinished(cx).await?.is_some() {
        cx.tx.delete_exercise(&cx.sender().id, cx.room_id()).await?;
        ExercisePhrase::Closed
    } else if cx.request.parsed.is_unaddressed {
        return Err(CommandError::NotConcerned);
    } else {
        ExercisePhrase::NoExercise
    };
    Ok(Answer::Reply(start_one(cx.language(), why)))
}

/// That of the button, or else the sender's own.
async fn named(tx: &mut Tx, request: &Request) -> store::Result<Option<Exercise>> {
    if let Some(id) = request.target.and_then(|target| target.subject.exercise())
        && let Some(exercise) = tx.exercise(id).await?.filter(|it| it.room == request.place.id)
    {
        return Ok(Some(exercise));
    }
    tx.exercise_of(&request.person.id, &request.place.id).await
}

/// The exercise that is meant, if the sender may use it here. Anyone may move in a variation.
async fn require_own(cx: &mut CommandContext<'_>) -> CommandResult<Exercise> {
    let (request, language) = (cx.request, cx.language());
    let is_unaddressed = request.parsed.is_unaddressed;
    match named(&mut cx.tx, request).await? {
        Some(exercise) if may_act(request, &exercise, cx.now) => Ok(exercise),
        Some(exercise) if is_unaddressed && !exercise.is_in_use(cx.now) => {
            Err(CommandError::NotConcerned)
        }
        Some(exercise) if exercise.person == request.person.id => {
            Err(go_on_in_private(language, &exercise).into())
        }
        Some(_) => Err(start_one(language, ExercisePhrase::BelongsToAnother).into()),
        None if is_unaddressed => Err(CommandError::NotConcerned),
        None => Err(start_one(language, ExercisePhrase::NoExercise).into()),
    }
}

fn may_act(request: &Request, exercise: &Exercise, now: Moment) -> bool {
    let is_hidden = exercise.is_private() && request.is_public();
    // เฉลย is asked for long after, but ต่อไป is an everyday word.
    let is_talk = request.parsed.is_unaddressed && !exercise.is_open() && !exercise.is_in_use(now);
    (exercise.person == request.person.id || exercise.is_variation()) && !is_hidden && !is_talk
}

fn is_current(request: &Request, exercise: &Exercise) -> bool {
    request.target.is_none_or(|target| target == exercise.target())
}

/// Brings the exercise as it is now, except for the second half of a double tap.
fn answer_old_button(cx: &CommandContext<'_>, exercise: Exercise) -> CommandResult {
    if cx.request.visibility == ReplyVisibility::Room && cx.now < exercise.touched + DOUBLE_TAP {
        return Ok(Answer::Silence);
    }
    Ok(show_after(cx, GamePhrase::OldButton, exercise))
}

/// Shows an exercise again, under a line that says why.
fn show_after(cx: &CommandContext<'_>, why: impl Phrase, exercise: Exercise) -> Answer {
    match show(cx, Screen::new(exercise, Event::Shown, cx.language())) {
        Answer::Reply(card) | Answer::Replaced(card) => {
            let note = Span::Words(cx.language().say(why) + "\n");
            Answer::Reply(Card { text: [vec![note], card.text].concat(), ..card })
        }
        on_page => on_page,
    }
}

impl Host {
    /// `None` if the engine is not this exercise's judge, or has failed.
    async fn judge(
        &self,
        exercise: &Exercise,
        played: Move,
        request: &Request,
    ) -> Option<Judgement> {
        let (problem, plies) = (exercise.problem()?, exercise.plies);
        self.run_for_exercise(request, move |tablebases| judge(&problem, plies, played, tablebases))
            .await
    }
}
