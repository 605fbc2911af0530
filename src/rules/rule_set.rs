//! The two rule sets that every [`Variant`] is based on.

use std::fmt;
use std::str::FromStr;

use super::Variant;

/// A rule set. It displays and parses as `house` or `standard`.
///
/// This enum never grows. Other games, such as Makpong, are each a [`Variant`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// กติกาเบี้ยกินตรง: pawns capture straight ahead, and both counts start by themselves.
    #[default]
    House,
    /// กติกามาตรฐาน: Makruk as clubs play it.
    Standard,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Variant::from(*self).fmt(f)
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
        [Self::House, Self::Standard].into_iter().find(named).ok_or(UnknownRules)
    }
}
