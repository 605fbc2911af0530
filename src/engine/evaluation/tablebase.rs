//! The exact distance to mate with a ruea, and with a khon and a met.
//!
//! Each table is worked out backwards from the mates, for all 64 squares of the lone khun at once.
//! The chaser is always White here.

use std::sync::LazyLock;

use crate::rules::{Bitboard, Position, Role, Side, Square, attacks};

static RUEA: LazyLock<Tablebase<2>> =
    LazyLock::new(|| Tablebase::generate([Role::Khun, Role::Ruea]));
static KHON_AND_MET: LazyLock<Tablebase<3>> =
    LazyLock::new(|| Tablebase::generate([Role::Khun, Role::Khon, Role::Met]));

/// Builds the tables now, which otherwise delays the first search that needs them.
pub fn init_tablebases() {
    LazyLock::force(&RUEA);
    LazyLock::force(&KHON_AND_MET);
}

/// The chaser's moves to mate with the best few of its pieces, and the material of those few.
pub fn moves_to_mate(position: &Position, chaser: Side) -> Option<(i32, i32)> {
    let as_white = |square: Square| {
        Square::from_index(square.index() as u32 ^ if chaser == Side::White { 0 } else { 56 })
    };
    let (khun, lone) = (as_white(position.khun(chaser)), as_white(position.khun(!chaser)));
    let (chaser_moves, own) = (position.turn() == chaser, position.side(chaser));
    let all = |squares: Bitboard| (squares & own).map(as_white);
    if !position.pieces(chaser, Role::Ruea).is_empty() {
        let moves = all(position.role(Role::Ruea))
            .filter_map(|ruea| RUEA.moves([khun, ruea], lone, chaser_moves));
        // Other pieces may be holding a ruea that would hang, or lifting a stalemate.
        let estimate = (own.len() > 2).then_some(17);
        return Some((moves.min().or(estimate)?, Role::Ruea.material() as i32));
    }
    let pairs = all(position.role(Role::Khon))
        .flat_map(|khon| all(position.mets()).map(move |met| [khun, khon, met]));
    let moves =
        pairs.filter_map(|squares| KHON_AND_MET.moves(squares, lone, chaser_moves)).min()?;
    Some((moves, (Role::Khon.material() + Role::Met.material()) as i32))
}

/// For `N` men, the khun first, none of whom can be spared.
struct Tablebase<const N: usize> {
    roles: [Role; N],
    /// By the men's squares and the lone khun's, with the chaser to move. 0 is no mate.
    moves: Vec<[u8; 64]>,
}

impl<const N: usize> Tablebase<N> {
    fn moves(&self, squares: [Square; N], lone: Square, chaser_moves: bool) -> Option<i32> {
        let row = &self.moves[Self::index(squares)];
        let from = |lone: Square| Some(i32::from(row[lone.index()])).filter(|&moves| moves > 0);
        if chaser_moves {
            return from(lone);
        }
        let attacked = Self::attacked(self.roles, squares);
        let mut flights = attacks::khun(lone) & !attacked;
        if flights.is_empty() {
            return attacked.has(lone).then_some(0);
        }
        flights.try_fold(0, |longest, flight| Some(longest.max(from(flight)?)))
    }

    fn generate(roles: [Role; N]) -> Self {
        let size = 1 << (6 * N);
        let attacked: Vec<_> =
            (0..size).map(|index| Self::attacked(roles, Self::squares(index))).collect();
        // The lone khun's squares: lost with it to move, and won with the chaser to move.
        let (mut lost, mut won) = (vec![Bitboard::EMPTY; size], vec![Bitboard::EMPTY; size]);
        let mut moves = vec![[0; 64]; size];
        let mut changed: Vec<_> = (0..size)
            .filter(|&index| Self::occupied(Self::squares(index)).len() == N as u32)
            .collect();
        for distance in 1..=u8::MAX {
            let mut reached = vec![Bitboard::EMPTY; size];
            for index in changed {
                let (squares, open) = (Self::squares(index), !attacked[index]);
                let occupied = Self::occupied(squares);
                let is_not_stalemate = attacked[index] | open.neighbours();
                let trapped = !(open & !won[index]).neighbours()
                    & is_not_stalemate
                    & !occupied
                    & !attacks::khun(squares[0]);
                let newly = trapped & !lost[index];
                lost[index] = trapped;
                for piece in (0..N).filter(|_| !newly.is_empty()) {
                    // A move taken back is the same piece's move for the other side.
                    for from in
                        attacks_of(roles[piece], Side::Black, squares[piece], occupied) & !occupied
                    {
                        reached[index ^ (squares[piece].index() ^ from.index()) << (6 * piece)] |=
                            newly & !Bitboard::of(from);
                    }
                }
            }
            changed = Vec::new();
            for (index, reached) in reached.into_iter().enumerate() {
                let newly = reached & !attacked[index] & !won[index];
                won[index] |= newly;
                newly.for_each(|lone| moves[index][lone.index()] = distance);
                changed.extend((!newly.is_empty()).then_some(index));
            }
            if changed.is_empty() {
                break;
            }
        }
        Self { roles, moves }
    }

    fn index(squares: [Square; N]) -> usize {
        squares.iter().rev().fold(0, |index, piece| index << 6 | piece.index())
    }

    fn squares(index: usize) -> [Square; N] {
        std::array::from_fn(|piece| Square::from_index((index >> (6 * piece)) as u32))
    }

    fn occupied(squares: [Square; N]) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, |all, piece| all | Bitboard::of(piece))
    }

    fn attacked(roles: [Role; N], squares: [Square; N]) -> Bitboard {
        (0..N).fold(Bitboard::EMPTY, |all, piece| {
            all | attacks_of(roles[piece], Side::White, squares[piece], Self::occupied(squares))
        })
    }
}

fn attacks_of(role: Role, side: Side, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Ruea => attacks::ruea(from, occupied),
        Role::Khon => attacks::khon(side, from),
        Role::Khun => attacks::khun(from),
        _ => attacks::met(from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_mate_with_a_ruea_is_the_well_known_sixteen_moves() {
        assert_eq!(RUEA.moves.as_flattened().iter().max(), Some(&16));
    }
}
