//! The evaluation against a lone khun: whether a mate can be forced before the piece count ends.

use super::classical::centrality;
use crate::engine::tablebase::Subsets;
use crate::rules::{Bitboard, Count, Position, Role, Side, Square};

/// The base score of a mate that fits in the count. A shorter mate scores more.
const MATE_IN_COUNT: i32 = 2400;

/// The chaser's score.
pub fn score(position: &Position, count: Count, subsets: Subsets) -> i32 {
    let chaser = !count.side;
    let (moves_left, material) =
        (i32::from(count.chaser_moves_left(position)), position.material(chaser) as i32);
    let (moves, spare_material) = match subsets.moves_to_mate(position, chaser) {
        Some((moves, needed_material)) => (moves, material - needed_material),
        // No subset mates while its ruea hangs, but a spare piece may be guarding it.
        None if !position.pieces(chaser, Role::Ruea).is_empty() => (17, material - 10),
        None if can_force_mate(position, chaser) => {
            (30 + mating_net_distance(position, chaser), material - 9)
        }
        // No mate can be forced, but the lone khun may still blunder in a corner.
        None => return 4 * material + 20 - mating_net_distance(position, chaser).min(36) / 2,
    };
    // Spare pieces shorten a mate, though by how much is only a guess.
    let moves_over = (18 * moves / (18 + spare_material.max(0)) - moves_left).max(0);
    // With no spare pieces the distance is exact, so a mate that does not fit is nearly a draw.
    let base =
        if spare_material == 0 && moves_over > 0 { 100 } else { MATE_IN_COUNT / (1 + moves_over) };
    base + (base + 400) * (100 - moves).max(0) / 200 - mating_net_distance(position, chaser) / 2
}

/// A ruea, or a khon with any helper, or three pieces that are not all mets of one colour.
/// Where the khun may not flee, anything but a single met will do.
pub fn can_force_mate(position: &Position, side: Side) -> bool {
    let has = |role: Role| !position.pieces(side, role).is_empty();
    let (helpers, mets) = (position.side(side).len() - 1, position.mets() & position.side(side));
    let has_both_colours =
        !(mets & Bitboard::LIGHT).is_empty() && !(mets & !Bitboard::LIGHT).is_empty();
    if !position.variant().khun_may_flee_check() {
        return helpers > 1 || helpers > mets.len();
    }
    has(Role::Ruea)
        || has(Role::Khon) && helpers >= 2
        || helpers >= 3 && (has(Role::Ma) || has_both_colours)
}

/// A rough measure of the work left. It falls as the lone khun nears a corner and the short-range
/// pieces near it.
fn mating_net_distance(position: &Position, chaser: Side) -> i32 {
    let (khun, lone) = (position.khun(chaser), position.khun(!chaser));
    let manhattan = |square: Square| {
        i32::from(square.file().abs_diff(lone.file()) + square.rank().abs_diff(lone.rank()))
    };
    let short_range = position.side(chaser) & !position.role(Role::Ruea);
    // A khon attacks forwards, so it mates at the far edge.
    let from_far_edge = i32::from(!position.pieces(chaser, Role::Khon).is_empty())
        * i32::from(7 - chaser.own_rank(lone.rank()));
    4 * centrality(lone)
        + 2 * manhattan(khun)
        + 3 * short_range.map(manhattan).sum::<i32>() / short_range.len() as i32
        + from_far_edge
}
