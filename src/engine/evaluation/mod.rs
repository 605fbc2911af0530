//! The static evaluation, in centipawns for the side to move.

mod chase;
pub mod classical;
pub mod nnue;

pub use classical::Weights;
pub use nnue::Network;
use nnue::Nnue;

use super::tablebase::Subsets;
use crate::rules::{CountKind, Role, State, Variant};

/// 1.0 in fixed-point fractions.
pub const FIXED_ONE: i32 = 128;

/// In centipawns, for move ordering and SEE. The evaluation has tuned values of its own.
pub fn piece_value(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::PromotedPawn | Role::Met => 180,
        Role::Khon => 300,
        Role::Ma => 360,
        Role::Ruea => 620,
        Role::Khun => 0,
    }
}

/// One of the two evaluations.
#[derive(Clone)]
pub enum Evaluator<'a> {
    Classical(&'a Weights),
    Neural(Box<Nnue<'a>>),
}

impl<'a> Evaluator<'a> {
    pub fn classical(rules: Variant) -> Self {
        Self::Classical(Weights::of(rules))
    }

    pub fn neural(network: &'a Network) -> Self {
        Self::Neural(Box::new(Nnue::new(network)))
    }

    /// The rule set's network, if it has one.
    pub fn strongest(rules: Variant) -> Self {
        Network::of(rules).map_or_else(|| Self::classical(rules), Self::neural)
    }

    /// A lone khun under the piece count is scored from the tables for `subsets` instead.
    pub fn evaluate(&mut self, state: &State, subsets: Subsets) -> i32 {
        let position = &state.position;
        match (state.count.filter(|count| count.kind == CountKind::Pieces), self) {
            (Some(count), _) if position.turn() == count.side => {
                -chase::score(position, count, subsets)
            }
            (Some(count), _) => chase::score(position, count, subsets),
            (None, Self::Classical(weights)) => classical::evaluate(state, weights),
            (None, Self::Neural(nnue)) => nnue.evaluate(position) * count_factor(state) / FIXED_ONE,
        }
    }
}

/// The fraction of a lead that is left as the board count runs, which makes the leader hurry.
pub fn count_factor(state: &State) -> i32 {
    if !state.position.role(Role::Pawn).is_empty() {
        return FIXED_ONE;
    }
    let left = state.count.map_or(64, |count| i32::from(count.limit.saturating_sub(count.at)));
    FIXED_ONE * (16 + left.min(64)) / 84
}
