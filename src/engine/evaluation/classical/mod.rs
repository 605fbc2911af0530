//! The classical evaluation: a weighted sum of features that a player would name.

mod features;
mod terms;

pub use features::{centrality, for_each_feature};
use multiversion::multiversion;
pub use terms::{MAX_FEATURES, Weights};

use super::{FIXED_ONE, chase, count_factor};
use crate::rules::{BySide, Role, Side, State};

/// Both sides' material at the start.
const STARTING_MATERIAL: i32 = 122;

/// Sums the weights of a position's features, and tapers between the opening's sum and the
/// endgame's.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate(state: &State, weights: &Weights) -> i32 {
    let position = &state.position;
    let mut sum = 0;
    let material = for_each_feature(position, |side, feature| {
        let weight = weights.packed(feature);
        sum += if side == Side::White { weight } else { -weight };
    });
    let [opening, endgame] =
        Weights::unpack(if position.turn() == Side::White { sum } else { -sum });
    let phase = phase(material);
    (opening * phase + endgame * (FIXED_ONE - phase)) / FIXED_ONE * scale_factor(state, material)
        / FIXED_ONE
}

/// From `FIXED_ONE` with all the material on the board, down to 0 with none.
pub fn phase(material: BySide<u32>) -> i32 {
    (FIXED_ONE * (material[Side::White] + material[Side::Black]) as i32 / STARTING_MATERIAL)
        .min(FIXED_ONE)
}

/// The fraction of a lead that can become a win. It is small without mating material.
pub fn scale_factor(state: &State, material: BySide<u32>) -> i32 {
    let position = &state.position;
    let leader =
        if material[Side::White] > material[Side::Black] { Side::White } else { Side::Black };
    if position.pieces(leader, Role::Pawn).is_empty()
        && material[leader] < 10
        && !chase::can_force_mate(position, leader)
    {
        return FIXED_ONE / 8;
    }
    count_factor(state)
}
