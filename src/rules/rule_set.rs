//! The rule sets, and each way in which they differ.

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
    pub(crate) const BOTH: [Self; 2] = [Self::House, Self::Standard];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::House => Self::Standard,
            Self::Standard => Self::House,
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
        Self::BOTH.into_iter().find(named).ok_or(UnknownRules)
    }
}
