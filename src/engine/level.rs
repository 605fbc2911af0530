//! The computer's levels, and the search limits of each.

use std::fmt;

use super::SearchLimits;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// In the opening every level has at least this much root noise, so that its games differ.
const OPENING_PLIES: usize = 10;
const OPENING_NOISE: i32 = 30;

impl Level {
    /// The level that moves for a player whose time has run out. It is too weak for running out of
    /// time to be a way to get a hint.
    pub(crate) const ASSISTANT: Self = Self(4);

    pub(crate) const HINT: Self = Self(7);

    /// `None` unless `number` is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number))
    }

    /// The number, from 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn limits(self, plies: usize, seed: u64) -> SearchLimits {
        let (depth, nodes, root_noise) = match self.0 {
            1 => (1, 1_000, 1100),
            2 => (1, 1_000, 330),
            3 => (2, 2_000, 150),
            4 => (3, 3_000, 70),
            5 => (5, 5_000, 40),
            6 => (8, 16_000, 22),
            7 => (13, 80_000, 10),
            _ => (60, 800_000, 0),
        };
        let min_noise = if plies < OPENING_PLIES { OPENING_NOISE } else { 0 };
        SearchLimits { depth, nodes, root_noise: root_noise.max(min_noise), seed }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
