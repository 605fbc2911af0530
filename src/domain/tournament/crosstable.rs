//! What each player did in each round. Pairing and tie-breaks read nothing else.

use std::fmt;
use std::iter::{self, Sum};
use std::ops::Add;

use crate::domain::rating::Score;
use crate::rules::Side;

/// A player's place in the starting list, from 0. Files and people count from 1.
pub type Seed = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crosstable {
    /// By seed, the strongest first.
    pub players: Vec<Line>,
    /// How many rounds have been paired.
    pub rounds: usize,
    pub planned_rounds: usize,
    /// The top seed's side in the first round.
    pub first_side: Side,
    /// Every round was fixed in advance, as in a round robin, which changes how unplayed games count.
    pub is_round_robin: bool,
    /// Pairs who must not meet.
    pub forbidden: Vec<[Seed; 2]>,
}

/// One player's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: String,
    pub rating: Option<u32>,
    /// One for each round that has been paired, and then any byes that are settled in advance.
    pub rounds: Vec<Cell>,
}

/// One player's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `score` is `None` while the game goes on.
    Game {
        opponent: Seed,
        side: Side,
        score: Option<Score>,
    },
    /// They were paired, and one of them or both did not come.
    Forfeit {
        opponent: Seed,
        side: Side,
        won: bool,
    },
    Bye(Bye),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bye {
    /// For the player who is left over. It scores a win.
    Allocated,
    Full,
    Half,
    /// Also a round before entry or after withdrawal.
    Zero,
}

impl Line {
    /// Byes that are settled in advance are included.
    pub fn points(&self) -> Points {
        self.points_after(self.rounds.len())
    }

    pub fn points_after(&self, rounds: usize) -> Points {
        self.rounds.iter().take(rounds).map(|cell| cell.points()).sum()
    }

    /// The cells of exactly so many rounds. A line that ends early goes on with zero-point byes.
    pub fn cells(&self, rounds: usize) -> impl Iterator<Item = Cell> {
        self.rounds.iter().copied().chain(iter::repeat(Cell::Bye(Bye::Zero))).take(rounds)
    }
}

impl Cell {
    pub fn points(self) -> Points {
        match self {
            Self::Game { score: Some(Score::Win), .. }
            | Self::Forfeit { won: true, .. }
            | Self::Bye(Bye::Allocated | Bye::Full) => Points::WIN,
            Self::Game { score: Some(Score::Draw), .. } | Self::Bye(Bye::Half) => Points::DRAW,
            Self::Game { score: Some(Score::Loss) | None, .. }
            | Self::Forfeit { won: false, .. }
            | Self::Bye(Bye::Zero) => Points::ZERO,
        }
    }

    /// Who they were paired with, whether or not the game was played.
    pub fn opponent(self) -> Option<Seed> {
        match self {
            Self::Game { opponent, .. } | Self::Forfeit { opponent, .. } => Some(opponent),
            Self::Bye(_) => None,
        }
    }

    pub fn side(self) -> Option<Side> {
        match self {
            Self::Game { side, .. } | Self::Forfeit { side, .. } => Some(side),
            Self::Bye(_) => None,
        }
    }

    /// They were among those to be paired, and did not ask for a bye.
    pub fn was_paired(self) -> bool {
        !matches!(self, Self::Bye(Bye::Full | Bye::Half | Bye::Zero))
    }

    pub fn is_in_progress(self) -> bool {
        matches!(self, Self::Game { score: None, .. })
    }
}

/// A score in a tournament, kept as a number of half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const DRAW: Self = Self(1);
    pub const WIN: Self = Self(2);

    pub fn halves(self) -> u32 {
        self.0
    }

    /// Half of the most that so many rounds can give.
    pub fn for_draws(rounds: usize) -> Self {
        Self(u32::try_from(rounds).unwrap_or(u32::MAX))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / 2.0
    }
}

/// `3½`, `½` or `0`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.0 / 2, self.0 % 2) {
            (whole, 0) => whole.to_string(),
            (0, _) => "½".to_owned(),
            (whole, _) => format!("{whole}½"),
        })
    }
}
