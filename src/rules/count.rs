//! The two counts towards a draw: when each starts, its limit, and when it runs out.

use super::{Position, Role, Side};

/// Which of the two counts is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CountKind {
    /// นับศักดิ์กระดาน: the pawns are gone.
    Board,
    /// นับศักดิ์หมาก: the pawns are gone and one side is a lone khun.
    Pieces,
}

/// A count towards a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Count {
    /// Which count it is.
    pub kind: CountKind,
    /// The side that counts.
    pub side: Side,
    /// Goes up by one with each move of that side.
    pub at: u16,
    /// Fixed when the count starts.
    pub limit: u16,
}

/// Why a player cannot start or stop the board count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The count starts and runs by itself: any count under the house rules, and the piece count.
    #[error("this count starts and runs by itself")]
    Automatic,
    /// An unpromoted pawn is on the board.
    #[error("no count runs while an unpromoted pawn is on the board")]
    PawnsRemain,
    /// The player has more material than the opponent.
    #[error("the side that is ahead in material cannot count")]
    Ahead,
    /// A count is running already.
    #[error("a count is running already")]
    Running,
    /// No count is running.
    #[error("no count is running")]
    NotRunning,
}

impl Count {
    /// The count in `position`: one that starts there by itself, or else the one that was
    /// `running`.
    pub(super) fn automatic(position: &Position, running: Option<Self>) -> Option<Self> {
        if !position.role(Role::Pawn).is_empty() {
            return None;
        }
        let lone = Side::BOTH.into_iter().find(|&side| position.is_lone_khun(side));
        match (running, lone) {
            (Some(Self { kind: CountKind::Pieces, .. }), _) => running,
            (_, Some(side)) if position.is_lone_khun(!side) => running,
            (_, Some(side)) => Some(Self::of_pieces(position, side)),
            (None, None) if position.variant().board_count_is_automatic() => {
                Some(Self::automatic_board(position))
            }
            (_, None) => running,
        }
    }

    /// The board count, as the side to move asks for it.
    pub(super) fn asked(position: &Position, running: Option<Self>) -> Result<Self, CountError> {
        let side = position.turn();
        if position.variant().board_count_is_automatic() {
            Err(CountError::Automatic)
        } else if !position.role(Role::Pawn).is_empty() {
            Err(CountError::PawnsRemain)
        } else if running.is_some() {
            Err(CountError::Running)
        } else if position.material(side) > position.material(!side) {
            Err(CountError::Ahead)
        } else {
            Ok(Self { kind: CountKind::Board, side, at: 0, limit: 64 })
        }
    }

    pub(super) fn after_move_by(self, mover: Side) -> Self {
        Self { at: self.at.saturating_add(u16::from(mover == self.side)), ..self }
    }

    /// The moves that the chaser has left in which to mate.
    pub(crate) fn chaser_moves_left(self, position: &Position) -> u16 {
        let last_reply = u16::from(position.variant().chaser_gets_last_reply());
        let left = self.limit.saturating_sub(self.at).saturating_add(last_reply);
        left.saturating_sub(u16::from(position.turn() == self.side))
    }

    /// Whether the count draws the game in `position`.
    pub(crate) fn has_run_out(self, position: &Position) -> bool {
        let awaits_last_reply =
            position.variant().chaser_gets_last_reply() && position.turn() != self.side;
        self.at >= self.limit && !awaits_last_reply
    }

    fn automatic_board(position: &Position) -> Self {
        let mover = position.turn();
        let side =
            if position.material(!mover) < position.material(mover) { !mover } else { mover };
        Self { kind: CountKind::Board, side, at: 0, limit: 64 - position.occupied().len() as u16 }
    }

    fn of_pieces(position: &Position, side: Side) -> Self {
        let rules = position.variant();
        let chasing = |role: Role| position.pieces(!side, role).len();
        let limit = match (chasing(Role::Ruea), chasing(Role::Khon), chasing(Role::Ma)) {
            (2.., _, _) => 8,
            (1, _, _) => 16,
            (_, 2.., _) => 22,
            (_, 1, 2..) => rules.limit_for_two_ma_and_khon(),
            (_, _, 2..) => 32,
            (_, 1, _) => 44,
            _ => 64,
        };
        let pieces = position.occupied().len() as u16;
        let at = if rules.piece_count_starts_from_pieces() { pieces } else { 0 };
        Self { kind: CountKind::Pieces, side, at, limit }
    }
}
