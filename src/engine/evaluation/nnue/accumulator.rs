//! The hidden layer for one side, kept up to date by adding and subtracting the pieces that moved.

use super::Perspective;
use super::network::{HIDDEN_ONE, INPUTS, Network, Row};
use crate::rules::{Bitboard, Position};

#[derive(Clone)]
pub struct Accumulator {
    sums: Row,
    /// The position that `sums` is for. `None` is an empty board.
    position: Option<Position>,
}

impl Accumulator {
    pub fn empty(network: &Network) -> Self {
        Self { sums: network.hidden_biases, position: None }
    }

    /// The work grows with the difference from the last position, which in a search is a move or
    /// two. So the search need not report its moves, or take them back.
    #[inline(always)]
    pub fn update(&mut self, network: &Network, perspective: Perspective, position: &Position) {
        let weights = |position: &Position, square| {
            &network.inputs[perspective.input(position, square) % INPUTS]
        };
        let changed = self.position.map_or(Bitboard::FULL, |last| last.differences(position));
        // A copy, which the compiler can keep in registers throughout.
        let mut sums = self.sums;
        if let Some(last) = &self.position {
            for square in changed & last.occupied() {
                sums.combine(weights(last, square), i16::wrapping_sub);
            }
        }
        for square in changed & position.occupied() {
            sums.combine(weights(position, square), i16::wrapping_add);
        }
        (self.sums, self.position) = (sums, Some(*position));
    }

    /// The dot product of `weights` with the squares of the sums, each clipped to between 0 and 1.
    #[inline(always)]
    pub fn activated_dot(&self, weights: &Row) -> i32 {
        let products = self.sums.0.iter().zip(&weights.0).map(|(&sum, &weight)| {
            let clipped = sum.clamp(0, HIDDEN_ONE);
            // The first product fits in 16 bits, which lets one instruction do the second and add.
            i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped)
        });
        products.fold(0, i32::wrapping_add)
    }
}
