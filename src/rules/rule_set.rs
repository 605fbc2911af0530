//! The rule sets, and each way in which they differ.
//!
//! Each difference is a method that matches exhaustively, so that a new rule set does not compile
//! until it has answered them all. Use these methods instead of comparing with `==`.

use std::fmt;
use std::str::FromStr;

/// A rule set. It displays and parses as `house` or `standard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// กติกาเบี้ยกินตรง: pawns capture straight ahead, and both counts start by themselves.
    #[default]
    House,
    /// กติกามาตรฐาน: Makruk as clubs play it.
    Standard,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::House, Self::Standard];

    /// Every rule set but this one.
    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&rules| rules != self)
    }

    /// The one that a challenge's switch button goes to. Pressed again and again, it visits them all.
    pub(crate) const fn next(self) -> Self {
        match self {
            Self::House => Self::Standard,
            Self::Standard => Self::House,
        }
    }

    /// Whether a pawn captures diagonally ahead, rather than straight ahead.
    pub(crate) const fn pawns_capture_diagonally(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard => true,
        }
    }

    /// Whether the board count starts by itself, rather than when a player asks for it.
    pub(crate) const fn board_count_is_automatic(self) -> bool {
        match self {
            Self::House => true,
            Self::Standard => false,
        }
    }

    /// Whether the piece count starts from the number of pieces on the board, rather than from 0.
    pub(crate) const fn piece_count_starts_from_pieces(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard => true,
        }
    }

    /// The piece count's limit when the chaser's best pieces are two ma and one khon.
    pub(crate) const fn limit_for_two_ma_and_khon(self) -> u16 {
        match self {
            Self::House => 44,
            Self::Standard => 32,
        }
    }

    /// Whether the chaser may still move once after a count has reached its limit.
    pub(crate) const fn chaser_gets_last_reply(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard => true,
        }
    }

    /// The number of plies after which a game is drawn.
    pub(crate) const fn move_limit(self) -> usize {
        match self {
            Self::House => 300,
            Self::Standard => 1000,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::House => "house",
            Self::Standard => "standard",
        })
    }
}

/// The text names no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are `house` and `standard`")]
#[non_exhaustive]
pub struct UnknownRules;

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let named = |rules: &Self| text.eq_ignore_ascii_case(&rules.to_string());
        Self::ALL.into_iter().find(named).ok_or(UnknownRules)
    }
}
