//! Where a position is in its table. A row is one placing of every piece but the defender's khun,
//! and has an entry for each square of that khun.

use super::material::{Material, Squares};
use crate::rules::{Bitboard, Role, Square};

#[derive(Clone, Copy)]
pub struct Layout {
    /// How many slots of `Squares` are in use.
    pub slots: usize,
    /// The slots before this one are the attacker's.
    pub defender_slot: usize,
    pub roles: [Role; 4],
    /// Only a khon tells forwards from backwards, so without one the board may be flipped.
    may_flip: bool,
}

/// A reflection of the board, as the bits to toggle in a square's index. It is its own inverse.
#[derive(Clone, Copy)]
pub struct Symmetry(u32);

const MIRROR: u32 = 7;
const FLIP: u32 = 56;

impl Layout {
    pub fn of(material: &Material) -> Self {
        let mut roles = [Role::Khun; 4];
        roles.iter_mut().zip(material.roles()).for_each(|(slot, role)| *slot = role);
        Self {
            slots: material.roles().count(),
            defender_slot: 1 + material.attackers.len(),
            roles,
            may_flip: !roles.contains(&Role::Khon),
        }
    }

    pub fn rows(&self) -> usize {
        (if self.may_flip { 16 } else { 32 }) << (6 * (self.slots - 1))
    }

    /// The row of some squares, which is for the board reflected to put the attacker's khun in its
    /// own left corner.
    #[inline(always)]
    pub fn row(&self, squares: Squares) -> (usize, Symmetry) {
        let is_far = self.may_flip && squares[0].rank() >= 4;
        let symmetry =
            Symmetry(MIRROR * u32::from(squares[0].file() >= 4) + FLIP * u32::from(is_far));
        let mut squares = squares.map(|square| symmetry.square(square));
        // Like pieces are put in order, so that swapping them gives the same row.
        for slot in [2, 3, 2] {
            if slot < self.defender_slot && self.roles[slot - 1] == self.roles[slot] {
                let (one, other) = (squares[slot - 1], squares[slot]);
                (squares[slot - 1], squares[slot]) = (one.min(other), one.max(other));
            }
        }
        let khun = usize::from(4 * squares[0].rank() + squares[0].file());
        let row = squares[1..].iter().fold(khun, |row, square| row << 6 | square.index());
        (row >> (6 * (4 - self.slots)), symmetry)
    }

    /// The index of an entry among all of the table's.
    pub fn entry(&self, squares: Squares, defending_khun: Square) -> usize {
        let (row, symmetry) = self.row(squares);
        64 * row + symmetry.square(defending_khun).index()
    }

    #[inline(always)]
    pub fn squares(&self, row: usize) -> Squares {
        let row = (row as u32) << (6 * (4 - self.slots));
        let khun = row >> 18;
        [khun / 4 * 8 + khun % 4, row >> 12, row >> 6, row].map(Square::from_index)
    }

    #[inline(always)]
    pub fn occupied(&self, squares: Squares) -> Bitboard {
        squares[..self.slots].iter().fold(Bitboard::EMPTY, |all, &each| all | Bitboard::of(each))
    }

    /// Whether any position is in this row. None has two pieces on a square, or like ones out of order.
    pub fn is_used(&self, row: usize) -> bool {
        let squares = self.squares(row);
        self.occupied(squares).len() as usize == self.slots && self.row(squares).0 == row
    }
}

impl Symmetry {
    #[inline(always)]
    pub fn square(self, square: Square) -> Square {
        Square::from_index(square.index() as u32 ^ self.0)
    }

    #[inline(always)]
    pub fn squares(self, Bitboard(squares): Bitboard) -> Bitboard {
        Bitboard(match self.0 {
            0 => squares,
            FLIP => squares.swap_bytes(),
            MIRROR => squares.reverse_bits().swap_bytes(),
            _ => squares.reverse_bits(),
        })
    }
}
