//! A set of squares as 64 bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Side, Square};

/// A set of squares, one bit each, with a1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(!0);
    /// The light squares. A met never leaves its colour.
    pub const LIGHT: Self = Self(0x55aa_55aa_55aa_55aa);

    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * rank))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn has(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Every square moved one rank towards the opponent of `side`.
    pub const fn ahead(self, side: Side) -> Self {
        match side {
            Side::White => Self(self.0 << 8),
            Side::Black => Self(self.0 >> 8),
        }
    }

    /// Every square that touches one of these, and perhaps some of these themselves.
    pub const fn neighbours(self) -> Self {
        let beside = self.east().0 | self.west().0;
        let wide = beside | self.0;
        Self(beside | wide << 8 | wide >> 8)
    }

    /// Every square in front of one of these, as `side` moves.
    pub const fn front_span(self, side: Side) -> Self {
        let mut span = self.ahead(side).0;
        let mut ranks = 8;
        while ranks < 64 {
            span |= if matches!(side, Side::White) { span << ranks } else { span >> ranks };
            ranks *= 2;
        }
        Self(span)
    }

    /// Every square moved one file towards h.
    pub const fn east(self) -> Self {
        Self((self.0 & !Self::file(7).0) << 1)
    }

    /// Every square moved one file towards a.
    pub const fn west(self) -> Self {
        Self((self.0 & !Self::file(0).0) >> 1)
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let lowest = (self.0 != 0).then(|| Square::from_index(self.0.trailing_zeros()))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for Bitboard {
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);
