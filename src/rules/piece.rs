//! Sides, roles and pieces.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two sides. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// ฝ่ายขาว, who moves first.
    White,
    /// ฝ่ายดำ.
    Black,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// `rank` as this side counts it, from 0 at its own edge.
    pub(crate) const fn own_rank(self, rank: u8) -> u8 {
        match self {
            Self::White => rank,
            Self::Black => 7 - rank,
        }
    }

    /// `white` or `black`.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// One value for each side, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// What a piece is, whichever side it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// เบี้ย: one step ahead. It flips on its sixth rank.
    Pawn,
    /// เบี้ยหงาย: moves as a met.
    PromotedPawn,
    /// เม็ด: one step diagonally.
    Met,
    /// โคน: one step diagonally or straight ahead.
    Khon,
    /// ม้า: as a chess knight.
    Ma,
    /// เรือ: as a chess rook.
    Ruea,
    /// ขุน: one step in any direction.
    Khun,
}

impl Role {
    pub(crate) const ALL: [Self; 7] =
        [Self::Pawn, Self::PromotedPawn, Self::Met, Self::Khon, Self::Ma, Self::Ruea, Self::Khun];

    /// Its worth where the rules compare material.
    pub(crate) const fn material(self) -> u32 {
        match self {
            Self::Pawn => 2,
            Self::PromotedPawn | Self::Met => 3,
            Self::Khon => 5,
            Self::Ma => 6,
            Self::Ruea => 10,
            Self::Khun => 0,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pawn => "pawn",
            Self::PromotedPawn => "promoted pawn",
            Self::Met => "met",
            Self::Khon => "khon",
            Self::Ma => "ma",
            Self::Ruea => "ruea",
            Self::Khun => "khun",
        })
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}
