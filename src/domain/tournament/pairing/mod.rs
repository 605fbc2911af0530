//! Who plays whom in a round.
//!
//! Articles and criteria such as C6 are those of FIDE's Dutch system, C.04.3 of February 2026.

mod berger;
mod blossom;
mod bracket;
mod candidates;
mod colour;
mod dutch;
mod player;
#[cfg(test)]
pub mod tests;

pub use berger::{berger, berger_rounds};
pub use dutch::dutch;

use super::Seed;
use crate::rules::BySide;

/// The largest field that [`dutch`] pairs.
pub const MOST_PLAYERS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// In board order.
    pub games: Vec<BySide<Seed>>,
    /// Who is left over in an odd field.
    pub bye: Option<Seed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    #[error("the round has no legal pairing")]
    NoLegalPairing,
    #[error("a Swiss can have at most {MOST_PLAYERS} players")]
    TooManyPlayers,
}
