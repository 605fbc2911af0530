//! Commands that open a table.

use super::{Command, TableNumber};
use crate::chat::{Mention, ParseError};
use crate::domain::{Pace, Person};
use crate::engine::Level;
use crate::rules::{Rules, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeCommand {
    /// To one person, or to anyone.
    Challenge(Option<Person>, GameOptions),
    Computer(Level, GameOptions),
    Rematch(TableNumber),
}

/// The options of a new game. The room's settings fill the gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub rules: Option<Rules>,
    pub pace: Option<Pace>,
    pub side: Option<Side>,
    pub casual: bool,
    pub fen: Option<String>,
}

/// A challenge to whoever is mentioned. Challenging the bot is playing the computer.
pub fn challenge(opponent: Option<Mention>, options: GameOptions) -> Result<Command, ParseError> {
    let command = match opponent {
        None | Some(Mention::Everyone) => ChallengeCommand::Challenge(None, options),
        Some(Mention::Person(person)) => ChallengeCommand::Challenge(Some(person), options),
        Some(Mention::ThisBot) => ChallengeCommand::Computer(Level::default(), options),
        Some(Mention::Hidden) => return Err(ParseError::HiddenOpponent),
        Some(Mention::OtherBot) => return Err(ParseError::OtherBot),
    };
    Ok(command.into())
}
