//! A square of the board.

use std::fmt;

use super::Side;

/// One of the 64 squares. It displays in Latin form, as `e4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank, each counted from 0 at White's left corner.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The file, from 0 for ก (a) to 7 for ญ (h).
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 on White's side to 7 on Black's.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Every square in reading order, on a board that has `bottom` at the bottom.
    pub(crate) fn seen_by(bottom: Side) -> impl Iterator<Item = Self> {
        (0..64).map(move |index| Self(index ^ if bottom == Side::White { 56 } else { 7 }))
    }

    pub(crate) fn from_latin(text: &str) -> Option<Self> {
        let &[file, rank] = text.as_bytes() else { return None };
        Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8 % 64)
    }

    /// The remainder lets the compiler drop the bounds check of every table look-up.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// The number of khun steps between two squares.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
