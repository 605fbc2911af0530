//! The neural evaluation (NNUE): one hidden layer, which is updated as pieces move.

mod accumulator;
mod network;
#[cfg(test)]
mod tests;

use accumulator::Accumulator;
use multiversion::multiversion;
pub use network::{HIDDEN, HIDDEN_ONE, INPUTS, Network, OUTPUT_BUCKETS, OUTPUT_ONE};

use crate::engine::LOGIT_CENTIPAWNS;
use crate::rules::{Bitboard, BySide, Position, Role, Side, Square};

/// A network, with the hidden layers of the positions that it saw last.
#[derive(Clone)]
pub struct Nnue<'a> {
    network: &'a Network,
    /// One for each `Perspective`, so that a khun that crosses the middle does not start it afresh.
    accumulators: BySide<[Accumulator; 2]>,
}

/// The board as one side sees it: from its own edge, and mirrored if need be to put its khun on
/// the left. The rules have no left or right, so this halves what there is to learn.
#[derive(Clone, Copy)]
pub struct Perspective {
    side: Side,
    is_mirrored: bool,
}

impl Perspective {
    #[inline(always)]
    pub fn of(position: &Position, side: Side) -> Self {
        Self { side, is_mirrored: position.khun(side).file() >= 4 }
    }

    /// The network's input for the piece on a square.
    #[inline(always)]
    pub fn input(self, position: &Position, square: Square) -> usize {
        let has = |squares: Bitboard| usize::from(squares.has(square));
        // A sum, since a branch on the role is often mispredicted. A pawn is 0.
        let kind = has(position.mets())
            + 2 * has(position.role(Role::Khon))
            + 3 * has(position.role(Role::Ma))
            + 4 * has(position.role(Role::Ruea))
            + 5 * has(position.role(Role::Khun));
        let symmetry = 56 * self.side as usize + 7 * usize::from(self.is_mirrored);
        64 * (6 * has(position.side(!self.side)) + kind) + (square.index() ^ symmetry)
    }
}

/// Which of the output layers scores a position. Each is for a range of the number of pieces.
#[inline(always)]
pub fn output_bucket(position: &Position) -> usize {
    (position.occupied().len() as usize - 1) * OUTPUT_BUCKETS / 32
}

impl<'a> Nnue<'a> {
    pub fn new(network: &'a Network) -> Self {
        let accumulators = BySide::from_fn(|_| [(); 2].map(|()| Accumulator::empty(network)));
        Self { network, accumulators }
    }

    /// In centipawns, for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        evaluate_vectorised(self, position)
    }

    /// All of it is integer arithmetic, so every processor gives the same score.
    #[inline(always)]
    fn evaluate_portable(&mut self, position: &Position) -> i32 {
        let output = &self.network.outputs[output_bucket(position) % OUTPUT_BUCKETS];
        let mut sum = 0;
        for (side, weights) in [position.turn(), !position.turn()].into_iter().zip(&output.weights)
        {
            let perspective = Perspective::of(position, side);
            let accumulator = &mut self.accumulators[side][usize::from(perspective.is_mirrored)];
            accumulator.update(self.network, perspective, position);
            sum += i64::from(accumulator.activated_dot(weights));
        }
        let logit = sum / i64::from(HIDDEN_ONE) + i64::from(output.bias) * i64::from(HIDDEN_ONE);
        (logit * i64::from(LOGIT_CENTIPAWNS) / (i64::from(HIDDEN_ONE) * i64::from(OUTPUT_ONE)))
            as i32
    }
}

/// The same code, compiled again for each of these instruction sets and chosen at run time.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn evaluate_vectorised(nnue: &mut Nnue<'_>, position: &Position) -> i32 {
    nnue.evaluate_portable(position)
}
