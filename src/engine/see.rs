//! Static exchange evaluation (SEE): what a move gains once all captures on its square are made.

use super::evaluation::piece_value;
use crate::rules::{Bitboard, Move, Position, Role};

/// The material that a move gains before any recapture: its victim, and a promotion.
pub fn gain(position: &Position, played: Move) -> i32 {
    let flip = if played.flips { piece_value(Role::Met) - piece_value(Role::Pawn) } else { 0 };
    position.role_at(played.to).map_or(0, piece_value) + flip
}

/// Whether the exchange gains at least `threshold`. Pins are ignored.
pub fn gains_at_least(position: &Position, played: Move, threshold: i32) -> bool {
    let mover = if played.flips { Some(Role::Met) } else { position.role_at(played.from) };
    // Both are for the side that captured last: its gain so far, and the piece it may now lose.
    let (mut balance, mut at_stake) =
        (gain(position, played) - threshold, mover.map_or(0, piece_value));
    if balance < 0 {
        return false;
    }
    let mut occupied = position.occupied() ^ Bitboard::of(played.from);
    let mut capturer = position.turn();
    while balance < at_stake {
        let attackers = position.attackers(played.to, !capturer, occupied) & occupied;
        let cheapest = Role::ALL
            .into_iter()
            .find_map(|role| Some((role, (attackers & position.role(role)).next()?)));
        let Some((role, from)) = cheapest else { break };
        occupied ^= Bitboard::of(from);
        // A khun cannot capture on a defended square.
        if role == Role::Khun
            && !(position.attackers(played.to, capturer, occupied) & occupied).is_empty()
        {
            break;
        }
        // The 1 gives an exact tie to the side that made the first move.
        (balance, at_stake, capturer) = (at_stake - balance - 1, piece_value(role), !capturer);
    }
    capturer == position.turn()
}
