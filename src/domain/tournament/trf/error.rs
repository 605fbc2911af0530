//! Why a file is refused.

use std::fmt;

use super::{MOST_BYTES, MOST_ROUNDS};
use crate::domain::tournament::Points;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TrfError {
    /// From 1. `None` if no one line is at fault.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl fmt::Display for TrfError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

/// Players are named by their starting numbers, and rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("there are more than {MOST_ROUNDS} rounds")]
    TooManyRounds,
    #[error("too many pairs are forbidden")]
    TooManyForbiddenPairs,
    #[error("there are no players: a TRF file has a line that starts with 001 for each")]
    NoPlayers,
    #[error("expected {expected}, but found {found:?}")]
    Expected { expected: &'static str, found: String },
    #[error("round {round}: expected a result such as \"  12 w 1\", but found {found:?}")]
    BadCell { round: usize, found: String },
    #[error("{0} are not supported")]
    Unsupported(&'static str),
    #[error("starting number {0} is used twice")]
    DuplicateNumber(usize),
    #[error("there is no player {0}")]
    UnknownPlayer(usize),
    #[error("round {round}: the player is their own opponent")]
    OwnOpponent { round: usize },
    #[error("round {round}: the line of player {opponent} does not have this game")]
    OpponentsDisagree { round: usize, opponent: usize },
    #[error("round {round}: player {opponent} has the same colour")]
    ColoursDisagree { round: usize, opponent: usize },
    #[error("round {round}: the result does not fit that of player {opponent}")]
    ResultsDisagree { round: usize, opponent: usize },
    #[error("round {round}: player {player} has another result there than this bye")]
    ByeDisagrees { round: usize, player: usize },
    #[error("the points are given as {stated}, but the results add up to {}", f64::from(*.counted))]
    PointsDisagree { stated: String, counted: Points },
}

impl Cause {
    pub fn expected(expected: &'static str, found: &str) -> Self {
        Self::Expected { expected, found: found.trim().chars().take(40).collect() }
    }

    pub fn at(self, line: usize) -> TrfError {
        TrfError { line: Some(line), cause: self }
    }
}

impl From<Cause> for TrfError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}
