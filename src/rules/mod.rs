//! Makruk under each rule set: positions, legal moves, counting and endings.
//!
//! A [`Position`] knows how pieces move. A [`Game`] adds what depends on the past: the count,
//! repetition and the move limit.

pub(crate) mod attacks;
mod bitboard;
mod count;
mod ending;
mod game;
mod legal;
mod moves;
mod piece;
mod position;
mod rule_set;
mod setup;
mod square;
#[cfg(test)]
pub(crate) mod tests;
mod variant;

pub(crate) use bitboard::Bitboard;
pub use count::{Count, CountError, CountKind};
pub use ending::{Ending, Reason};
pub use game::{Game, PlayError};
pub(crate) use game::{GameAction, State};
pub(crate) use legal::{MoveList, Obstacle};
pub use moves::Move;
pub(crate) use piece::BySide;
pub use piece::{Piece, Role, Side};
pub use position::Position;
pub use rule_set::{Rules, UnknownRules};
pub use setup::ImpossiblePosition;
pub use square::Square;
pub use variant::{UnknownVariant, Variant};
