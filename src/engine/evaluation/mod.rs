//! The static evaluation, in centipawns for the side to move.

mod chase;
mod features;
mod tablebase;
mod terms;

pub use features::for_each_feature;
use multiversion::multiversion;
pub use tablebase::init_tablebases;
pub use terms::{MAX_FEATURES, Weights};

use crate::rules::{BySide, CountKind, Role, Side, State};

/// 1.0 in the fixed-point fractions that `phase` and `scale_factor` return.
pub const FIXED_ONE: i32 = 128;
/// Both sides' material at the start.
const STARTING_MATERIAL: i32 = 122;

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

/// Sums the weights of a position's features, and tapers between the opening's sum and the
/// endgame's. A lone khun under the piece count is scored by `chase` instead.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate(state: &State, weights: &Weights) -> i32 {
    let position = &state.position;
    if let Some(count) = state.count.filter(|count| count.kind == CountKind::Pieces) {
        let score = chase::score(position, count);
        return if position.turn() == count.side { -score } else { score };
    }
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

/// The fraction of a lead that can become a win. It is small without mating material, and shrinks
/// as a count runs, which makes the leader hurry.
pub fn scale_factor(state: &State, material: BySide<u32>) -> i32 {
    let position = &state.position;
    let leader =
        if material[Side::White] > material[Side::Black] { Side::White } else { Side::Black };
    if position.pieces(leader, Role::Pawn).is_empty()
        && material[leader] < 10
        && !chase::can_force_mate(position, leader)
    {
        return FIXED_ONE / 8;
    } else if !position.role(Role::Pawn).is_empty() {
        return FIXED_ONE;
    }
    let left = state.count.map_or(64, |count| i32::from(count.limit.saturating_sub(count.at)));
    FIXED_ONE * (16 + left.min(64)) / 84
}
