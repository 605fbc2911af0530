//! The computer's levels, and the search limits of each.

use std::fmt;

use super::{Access, Knowledge, SearchLimits, Tablebases};
use crate::rules::{Game, Role, State, Variant};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// In the opening every level has at least this much root noise, so that its games differ.
const OPENING_PLIES: usize = 10;
const OPENING_NOISE: i32 = 30;
/// The computer resigns at this score, once it has been a ruea behind for this many plies.
const HOPELESS: i32 = -900;
const HOPELESS_PLIES: usize = 6;

impl Level {
    /// The level that moves for a player whose time has run out. It is too weak for running out of
    /// time to be a way to get a hint.
    pub(crate) const ASSISTANT: Self = Self(4);

    /// A hint costs about as much as a move at this level.
    pub(crate) const HINT: Self = Self(7);

    const FIRST_TO_RESIGN: Self = Self(4);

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
        let root_noise = root_noise.max(min_noise);
        SearchLimits { depth, root_noise, seed, ..SearchLimits::of_nodes(nodes) }
    }

    /// Whether the computer gives up, given its search's score. The levels for beginners never do,
    /// so that they get to mate. Nor does a lone khun, since the count may always save it.
    pub(crate) fn resigns(self, game: &Game, score: i32) -> bool {
        let side = game.position().turn();
        let is_far_behind = |state: &State| {
            let position = &state.position;
            position.material(side) + Role::Ruea.material() <= position.material(!side)
        };
        self >= Self::FIRST_TO_RESIGN
            && score <= HOPELESS
            && !game.position().is_lone_khun(side)
            && game
                .plies()
                .checked_sub(HOPELESS_PLIES)
                .is_some_and(|since| game.states().skip(since).all(is_far_behind))
    }

    /// Level 7 has the endgame tables, and level 8 the network too.
    pub(crate) fn knowledge(
        self,
        rules: Variant,
        tablebases: &Tablebases,
        access: Access,
    ) -> Knowledge<'_> {
        match self.0 {
            ..=6 => Knowledge::basic(rules),
            7 => Knowledge { tablebases: Some((tablebases, access)), ..Knowledge::basic(rules) },
            8.. => Knowledge::full(rules, tablebases, access),
        }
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
