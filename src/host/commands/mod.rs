//! One handler for each command, in one file for each feature.
//!
//! A handler does anything slow first, such as asking a platform or reading a record. Then it calls
//! [`Invocation::begin`], which opens the command's transaction. Inside that, every check comes
//! before the first write, so that a refusal can be committed with nothing but the event's id and
//! what it has cost in a rate limit.

mod account;
mod board;
mod challenge;
mod code;
mod context;
mod director;
mod exercise;
mod fair_play;
mod game;
mod lesson;
mod organiser;
mod outages;
mod own_games;
mod past_games;
mod pipeline;
mod posted_puzzle;
mod puzzle;
mod ratings;
mod result;
mod room;
mod seek;
mod select_board;
mod select_game;
mod select_table;
mod select_tournament;
mod study;
mod suggest;
mod taps;
mod tournament;
mod variation;
mod vote;

use super::Answer;
use crate::chat::{Card, Command, ParseError, StudyCommand, views};
use crate::store;
use context::Invocation;

pub type CommandResult<T = Answer> = Result<T, CommandError>;

/// Why a command was not carried out.
pub enum CommandError {
    Refused(Box<Card>),
    /// Refused because a board has not arrived, which it may be doing just now.
    Unseen(Box<Card>),
    /// It was not addressed to the bot and does not concern its sender: ordinary chat after all.
    NotConcerned,
    /// The platform has sent this event before.
    Repeated,
    Store(store::Error),
}

impl From<store::Error> for CommandError {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<Card> for CommandError {
    fn from(refusal: Card) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

async fn dispatch(call: &mut Invocation<'_>) -> CommandResult {
    let message = &call.request.parsed;
    match &message.command {
        Command::Account(command) => account::handle(call, command).await,
        Command::Challenge(command) => challenge::handle(call, command).await,
        Command::Code(command) => code::handle(call, command).await,
        Command::Exercise(command) => exercise::handle(call, command).await,
        Command::Game(command) => select_board::handle(call, command).await,
        Command::Lesson(command) => lesson::handle(call, command).await,
        Command::Organiser(command) => organiser::handle(call, command).await,
        Command::OwnGames(command) => own_games::handle(call, command).await,
        Command::Puzzle(command) => puzzle::handle(call, command).await,
        Command::Ratings(command) => ratings::handle(call, command).await,
        Command::Result(command) => result::handle(call, command).await,
        Command::Room(command) => room::handle(call, command).await,
        Command::Study(command @ StudyCommand::Hint(None)) => {
            select_board::hint(call, command).await
        }
        Command::Study(command) => study::handle(call, command).await,
        Command::Tournament(command) => tournament::handle(call, command).await,
        Command::Vote(command) => vote::handle(call, command).await,
        Command::Invalid(_) if message.is_unaddressed => Err(CommandError::NotConcerned),
        Command::Invalid(why) => {
            let cx = call.begin().await?;
            if *why == ParseError::Unknown
                && let Some(answer) = exercise::show_if_in_use(cx).await?
            {
                return Ok(answer);
            }
            Err(views::room::not_understood(cx.language(), &cx.room.place, *why).into())
        }
    }
}
