//! Checks every entry of a table against the entries one move later. It uses the game's own move
//! generator, which the solver does not.

use super::material::Material;
use super::table::{Distance, Goal, Table};
use crate::rules::{Bitboard, Piece, Position, Role, Side, Square, Variant};

/// Of the legal positions with the attacker to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub legal: u64,
    pub won: u64,
    pub longest: u8,
}

impl Table {
    /// The error is a position whose entry is wrong.
    pub fn verify(&self, rules: Variant, goal: Goal) -> Result<Totals, Position> {
        let men = self.layout.slots as u32 + 1;
        let distance = |next: &Position, in_table: &dyn Fn(usize) -> Option<u8>| {
            if next.occupied().len() < men {
                return goal.after_capture(next);
            }
            let (_, squares) = Material::of(next, Side::White)?;
            in_table(self.layout.entry(squares, next.khun(Side::Black)))
        };
        let stored = |entry: usize| Distance::of_entry(self.entries()[entry]).moves();

        // One more than the attacker's moves, with the defender to move. 0 is never.
        let mut defended = vec![0; self.entries().len()];
        for (entry, position) in self.positions(rules, Side::Black) {
            let moves = position.moves_to(Bitboard::FULL);
            let mut later = moves.iter().map(|&each| distance(&position.after(each), &stored));
            let longest = later.try_fold(0, |longest, moves| Some(moves?.max(longest)));
            let is_stalemate = moves.is_empty() && !position.is_check();
            defended[entry] = longest.filter(|_| !is_stalemate).map_or(0, |moves| moves + 1);
        }
        let mut totals = Totals::default();
        for (entry, position) in self.positions(rules, Side::White) {
            let moves = position.moves_to(Bitboard::FULL);
            let later = moves.iter().filter_map(|&each| {
                distance(&position.after(each), &|entry| defended[entry].checked_sub(1))
            });
            let expected = later.min().map(|moves| moves + 1);
            if stored(entry) != expected {
                return Err(position);
            }
            totals.legal += 1;
            totals.won += u64::from(expected.is_some());
            totals.longest = totals.longest.max(expected.unwrap_or(0));
        }
        Ok(totals)
    }

    /// Every legal position, with the index of its entry.
    fn positions(&self, rules: Variant, turn: Side) -> impl Iterator<Item = (usize, Position)> {
        let layout = self.layout;
        (0..layout.rows()).filter(move |&row| layout.is_used(row)).flat_map(move |row| {
            let squares = layout.squares(row);
            (!layout.occupied(squares)).filter_map(move |khun: Square| {
                let pieces = (0..layout.slots).map(|slot| {
                    let side = if slot < layout.defender_slot { Side::White } else { Side::Black };
                    (squares[slot], Piece { side, role: layout.roles[slot] })
                });
                let all = pieces.chain([(khun, Piece { side: Side::Black, role: Role::Khun })]);
                Some((64 * row + khun.index(), Position::set_up(rules, turn, all).ok()?))
            })
        })
    }
}
