//! Every rule set, and each way in which they differ.
//!
//! Each difference is a method that matches exhaustively, so that a new rule set does not compile
//! until it has answered them all. Use these methods instead of comparing with `==`.

use std::fmt;
use std::str::FromStr;

use super::Rules;

/// Any rule set: one of the two [`Rules`], or a game that is based on one. It displays and parses
/// as `house`, `standard` or `makpong`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// [`Rules::House`].
    #[default]
    House,
    /// [`Rules::Standard`].
    Standard,
    /// หมากป้อง: the standard rules, but a khun in check may move only to capture a lone checker.
    Makpong,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::House, Self::Standard, Self::Makpong];

    /// The rules that it is, or that it changes.
    pub const fn base(self) -> Rules {
        match self {
            Self::House => Rules::House,
            Self::Standard | Self::Makpong => Rules::Standard,
        }
    }

    /// Every rule set but this one.
    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&rules| rules != self)
    }

    /// The one that a challenge's switch button goes to. Pressed again and again, it visits them all.
    pub(crate) const fn next(self) -> Self {
        match self {
            Self::House => Self::Standard,
            Self::Standard => Self::Makpong,
            Self::Makpong => Self::House,
        }
    }

    /// Whether clubs play it to break a tie, and not from day to day.
    pub(crate) const fn is_tie_break(self) -> bool {
        match self {
            Self::House | Self::Standard => false,
            Self::Makpong => true,
        }
    }

    /// Whether a pawn captures diagonally ahead, rather than straight ahead.
    pub(crate) const fn pawns_capture_diagonally(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard | Self::Makpong => true,
        }
    }

    /// Whether a khun in check may step away, and not only capture the piece that checks it.
    pub(crate) const fn khun_may_flee_check(self) -> bool {
        match self {
            Self::House | Self::Standard => true,
            Self::Makpong => false,
        }
    }

    /// Whether the board count starts by itself, rather than when a player asks for it.
    pub(crate) const fn board_count_is_automatic(self) -> bool {
        match self {
            Self::House => true,
            Self::Standard | Self::Makpong => false,
        }
    }

    /// Whether the piece count starts from the number of pieces on the board, rather than from 0.
    pub(crate) const fn piece_count_starts_from_pieces(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard | Self::Makpong => true,
        }
    }

    /// The piece count's limit when the chaser's best pieces are two ma and one khon.
    pub(crate) const fn limit_for_two_ma_and_khon(self) -> u16 {
        match self {
            Self::House => 44,
            Self::Standard | Self::Makpong => 32,
        }
    }

    /// Whether the chaser may still move once after a count has reached its limit.
    pub(crate) const fn chaser_gets_last_reply(self) -> bool {
        match self {
            Self::House => false,
            Self::Standard | Self::Makpong => true,
        }
    }

    /// Whether a game is drawn once no sequence of moves can mate. In Makpong any piece can mate.
    pub(crate) const fn draws_without_mating_material(self) -> bool {
        match self {
            Self::Standard => true,
            Self::House | Self::Makpong => false,
        }
    }

    /// The number of plies after which a game is drawn.
    pub(crate) const fn move_limit(self) -> usize {
        match self {
            Self::House => 300,
            Self::Standard | Self::Makpong => 1000,
        }
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::House => Self::House,
            Rules::Standard => Self::Standard,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::House => "house",
            Self::Standard => "standard",
            Self::Makpong => "makpong",
        })
    }
}

/// The text names no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are `house`, `standard` and `makpong`")]
#[non_exhaustive]
pub struct UnknownVariant;

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let named = |rules: &Self| text.eq_ignore_ascii_case(&rules.to_string());
        Self::ALL.into_iter().find(named).ok_or(UnknownVariant)
    }
}
