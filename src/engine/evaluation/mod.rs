//! The static evaluation, in centipawns for the side to move.

mod chase;
pub mod classical;
pub mod nnue;
mod tablebase;

pub use classical::Weights;
pub use tablebase::init_tablebases;

use crate::rules::{CountKind, Role, State};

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

pub fn evaluate(state: &State, weights: &Weights) -> i32 {
    match state.count.filter(|count| count.kind == CountKind::Pieces) {
        Some(count) if state.position.turn() == count.side => -chase::score(&state.position, count),
        Some(count) => chase::score(&state.position, count),
        None => classical::evaluate(state, weights),
    }
}
