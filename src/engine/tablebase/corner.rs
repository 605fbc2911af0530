//! Which corner a lone khun should run to.

use super::material::pieces;
use super::table::Goal;
use super::{Access, Tablebases};
use crate::engine::transposition::mix;
use crate::rules::{Bitboard, Piece, Position, Role, Side, Square};

const CORNERS: [Square; 4] =
    [Square::from_index(0), Square::from_index(7), Square::from_index(56), Square::from_index(63)];
/// For each corner.
const SAMPLES: usize = 300;
/// A mate that cannot be forced counts as this many moves, the longest count.
const NO_MATE: u8 = 64;
/// In moves: corners this close are equally safe, and with less than the second between the safest
/// and the worst, the choice does not matter.
const SAME_LENGTH: usize = 2;
const CLEAR_DIFFERENCE: usize = 8;

impl Tablebases {
    /// The nearest of the corners in which these pieces take longest to mate a lone khun. A met
    /// reaches only two corners, and a khon is slow to mate behind itself, so they differ. `None` if
    /// they are alike, as against a ruea.
    pub fn safest_corner(&self, position: &Position) -> Option<Square> {
        let runner = Side::BOTH.into_iter().find(|&side| position.is_lone_khun(side))?;
        let mean_length = |corner: Square| {
            let samples = (0..).filter_map(|seed| cornered(position, !runner, corner, seed));
            let lengths = samples.take(SAMPLES).map(|sample| {
                let distance = self.distance(&sample, !runner, Goal::Mate, Access::Solve)?;
                Some(usize::from(distance.moves().unwrap_or(NO_MATE)))
            });
            Some(lengths.sum::<Option<usize>>()? / SAMPLES)
        };
        let lengths: Vec<_> = CORNERS.into_iter().map(mean_length).collect::<Option<_>>()?;
        let (shortest, longest) = (lengths.iter().min()?, lengths.iter().max()?);
        let safest =
            CORNERS.into_iter().zip(&lengths).filter(|&(_, each)| longest - each <= SAME_LENGTH);
        let (nearest, _) =
            safest.min_by_key(|(corner, _)| corner.distance(position.khun(runner)))?;
        (longest - shortest >= CLEAR_DIFFERENCE).then_some(nearest)
    }
}

/// The lone khun in a corner, with the chaser to move and its pieces at random squares close by.
/// Each met keeps its colour. `None` if that is no legal position.
fn cornered(position: &Position, chaser: Side, corner: Square, seed: u64) -> Option<Position> {
    let mut placed = vec![(corner, Piece { side: !chaser, role: Role::Khun })];
    for (role, was) in
        [(Role::Khun, position.khun(chaser))].into_iter().chain(pieces(position, chaser))
    {
        let is_free = |square: &Square| {
            placed.iter().all(|(taken, _)| taken != square)
                && (2..=if role == Role::Khun { 2 } else { 4 }).contains(&square.distance(corner))
                && (role != Role::Met || Bitboard::LIGHT.has(*square) == Bitboard::LIGHT.has(was))
        };
        let free: Vec<_> = Square::all().filter(is_free).collect();
        let random = mix(mix(seed, placed.len() as u64), 1) as usize;
        placed.push((*free.get(random.checked_rem(free.len())?)?, Piece { side: chaser, role }));
    }
    Position::set_up(position.variant(), chaser, placed).ok()
}
