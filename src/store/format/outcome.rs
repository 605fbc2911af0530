//! How a game ended, inside `tables.state`.

use serde::{Deserialize, Serialize};

use super::play::StoredSide;
use crate::domain::table::Outcome;
use crate::rules::{Ending, Game, Reason};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredOutcome {
    /// `ending` says which.
    ByRules,
    Resigned {
        winner: StoredSide,
    },
    Claimed {
        winner: StoredSide,
    },
    Forfeited {
        winner: StoredSide,
    },
    Defaulted {
        winner: StoredSide,
    },
    OutOfTime {
        side: StoredSide,
        draw: bool,
    },
    DrawAgreed,
    NoMatePossible,
    Abandoned,
    Stopped,
    Copied,
    Voided,
}

/// What the rules made of the moves when they were played. It is stored so that a corrected rule
/// cannot rewrite history, and so that reading a game need not judge every position again.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredEnding {
    /// An older row, whose moves have to be judged.
    #[default]
    Unknown,
    NotReached,
    Reached {
        reason: StoredReason,
        winner: Option<StoredSide>,
        ply: usize,
    },
}

stored_enum!(StoredReason of Reason {
    Checkmate = "checkmate",
    Stalemate = "stalemate",
    BareKings = "bare_kings",
    Count = "count",
    Repetition = "repetition",
    MoveLimit = "move_limit",
});

impl StoredEnding {
    pub fn of(ending: Option<Ending>) -> Self {
        ending.map_or(Self::NotReached, |Ending { reason, winner, ply }| Self::Reached {
            reason: reason.into(),
            winner: winner.map(Into::into),
            ply,
        })
    }
}

impl StoredOutcome {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::ByRules(_) => Self::ByRules,
            Outcome::Resigned { winner } => Self::Resigned { winner: winner.into() },
            Outcome::Claimed { winner } => Self::Claimed { winner: winner.into() },
            Outcome::Forfeited { winner } => Self::Forfeited { winner: winner.into() },
            Outcome::Defaulted { winner } => Self::Defaulted { winner: winner.into() },
            Outcome::OutOfTime { side, is_draw } => {
                Self::OutOfTime { side: side.into(), draw: is_draw }
            }
            Outcome::DrawAgreed => Self::DrawAgreed,
            Outcome::NoMatePossible => Self::NoMatePossible,
            Outcome::Abandoned => Self::Abandoned,
            Outcome::Stopped => Self::Stopped,
            Outcome::Copied => Self::Copied,
            Outcome::Voided => Self::Voided,
        }
    }

    pub fn restore(self, game: &Game) -> Option<Outcome> {
        Some(match self {
            Self::ByRules => Outcome::ByRules(game.ending()?),
            Self::Resigned { winner } => Outcome::Resigned { winner: winner.into() },
            Self::Claimed { winner } => Outcome::Claimed { winner: winner.into() },
            Self::Forfeited { winner } => Outcome::Forfeited { winner: winner.into() },
            Self::Defaulted { winner } => Outcome::Defaulted { winner: winner.into() },
            Self::OutOfTime { side, draw } => {
                Outcome::OutOfTime { side: side.into(), is_draw: draw }
            }
            Self::DrawAgreed => Outcome::DrawAgreed,
            Self::NoMatePossible => Outcome::NoMatePossible,
            Self::Abandoned => Outcome::Abandoned,
            Self::Stopped => Outcome::Stopped,
            Self::Copied => Outcome::Copied,
            Self::Voided => Outcome::Voided,
        })
    }
}
