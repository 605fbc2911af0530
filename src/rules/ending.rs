//! How the rules end a game.

use std::fmt;

use super::Side;

/// Why the rules end a game. It displays as `checkmate`, `bare-kings` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// รุกจน.
    Checkmate,
    /// อับ: no legal move, and no check.
    Stalemate,
    /// Only the two khun remain.
    BareKings,
    /// The count ran out.
    Count,
    /// The same position for the third time.
    Repetition,
    /// 300 plies under the house rules, 1,000 under the others.
    MoveLimit,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::BareKings => "bare-kings",
            Self::Count => "count",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
        })
    }
}

/// How and when the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ending {
    /// Why.
    pub reason: Reason,
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// The number of moves, of both sides, that had been played.
    pub ply: usize,
}
