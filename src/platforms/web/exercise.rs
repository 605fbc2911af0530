//! What the page for puzzles, drills and lessons sends: commands in the chat's own words.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::json;

use super::Site;
use super::commands::{new_room, request};
use super::error::WebError;
use super::visitor::Visitor;
use crate::chat::{
    Command, ExerciseCommand, ExerciseView, GameCommand, MenuView, PuzzleCommand, RoomCommand,
    StudyCommand, parse_message,
};
use crate::domain::{ExerciseId, Target};
use crate::host::{Answer, Request};

#[derive(Deserialize)]
pub(super) struct Sent {
    command: String,
    /// The exercise that the page is showing, and its revision.
    #[serde(default)]
    exercise: i64,
    #[serde(default, rename = "turn")]
    revision: u32,
}

/// `POST /puzzle/command`. One that is sent twice finds the exercise changed, and only shows it.
pub(super) async fn command(
    State(site): State<Arc<Site>>,
    visitor: Visitor,
    sent: Result<Json<Sent>, JsonRejection>,
) -> Result<impl IntoResponse, WebError> {
    let Json(sent) = sent?;
    site.limits.exercise(visitor.address)?;
    let shown = Some(Target { subject: ExerciseId(sent.exercise).into(), revision: sent.revision });
    let (command, target) =
        match parse_message(&sent.command, &[], true).map(|parsed| parsed.command) {
            Some(Command::Room(RoomCommand::Help) | Command::Puzzle(PuzzleCommand::Daily(_))) => {
                (PuzzleCommand::Menu(None).into(), None)
            }
            Some(command @ (Command::Puzzle(_) | Command::Lesson(_))) => (command, None),
            Some(
                command @ (Command::Exercise(_)
                | Command::Game(GameCommand::Board(None, _))
                | Command::Study(StudyCommand::Hint(None))),
            ) => (command, shown),
            _ => (ExerciseCommand::Answer(sent.command).into(), shown),
        };
    let is_slow =
        matches!(command, Command::Puzzle(PuzzleCommand::Set(..) | PuzzleCommand::Mistakes));
    let _permit = is_slow.then(|| site.limits.work(visitor.address)).transpose()?;

    let signed_in = visitor.signed_in(&site, &mut site.host.store.read().await?).await?;
    let person = signed_in.unwrap_or_else(|| visitor.named("", visitor.words().guest));
    let place = new_room(visitor.event_id(Some("exercises")));
    let request = Request { target, ..request(&site, &visitor, place, person, command) };
    let body = match site.host.handle(request).await {
        Answer::Exercise(screen) => json!({"exercise": ExerciseView::of(&screen), "notes": []}),
        Answer::Reply(card) => json!({"menu": MenuView::of(&card), "notes": []}),
        _ => return Err(WebError::Internal),
    };
    Ok((visitor.keep_browser(), Json(body)))
}
