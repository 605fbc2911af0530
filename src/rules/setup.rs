//! Builds a `Position` from a list of pieces, and refuses an impossible one.

use super::{Piece, Position, Role, Side, Square, Variant};

/// Why a set of pieces is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    /// A side has no khun, or several.
    #[error("{0} must have exactly one khun")]
    KhunCount(Side),
    /// A side has more than 16 pieces.
    #[error("{0} has more than 16 pieces")]
    TooManyPieces(Side),
    /// A side has more than 8 pawns, promoted ones included.
    #[error("{0} has more than 8 pawns")]
    TooManyPawns(Side),
    /// A pawn stands on its back rank, or unflipped on or past its sixth.
    #[error("an unpromoted pawn cannot stand on {0}")]
    MisplacedPawn(Square),
    /// The side that has just moved is in check.
    #[error("{0} is in check but is not to move")]
    CheckOnWaitingSide(Side),
}

impl Position {
    /// `pieces` must name each square at most once.
    pub(crate) fn set_up(
        rules: Variant,
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, ImpossiblePosition> {
        let mut position = Self::empty(rules, turn);
        for (square, piece) in pieces {
            position.toggle(square, piece);
        }
        Side::BOTH.into_iter().try_for_each(|side| position.validate_side(side))?;
        if position.attackers(position.khun(!turn), turn, position.occupied()).is_empty() {
            Ok(position)
        } else {
            Err(ImpossiblePosition::CheckOnWaitingSide(!turn))
        }
    }

    fn validate_side(&self, side: Side) -> Result<(), ImpossiblePosition> {
        let mut pawns = self.pieces(side, Role::Pawn);
        if self.pieces(side, Role::Khun).len() != 1 {
            Err(ImpossiblePosition::KhunCount(side))
        } else if (pawns | self.pieces(side, Role::PromotedPawn)).len() > 8 {
            Err(ImpossiblePosition::TooManyPawns(side))
        } else if self.side(side).len() > 16 {
            Err(ImpossiblePosition::TooManyPieces(side))
        } else if let Some(square) =
            pawns.find(|pawn| !(1..5).contains(&side.own_rank(pawn.rank())))
        {
            Err(ImpossiblePosition::MisplacedPawn(square))
        } else {
            Ok(())
        }
    }
}
