//! Claiming the win from a player who has gone.

use super::{Decision, NoticeKind, Outcome, Play, Refusal};
use crate::domain::{Moment, Pace};
use crate::rules::Side;

/// The assistant's moves in a row after which the opponent may claim the win. A paired game is
/// lost then, with no claim.
pub(super) const MISSES_TO_CLAIM: u32 = 3;

impl Play {
    /// What `side` would win by claiming now, if they may.
    pub fn claim(&self, side: Side) -> Option<Outcome> {
        if self.seats[!side].missed >= MISSES_TO_CLAIM {
            Some(Outcome::Claimed { winner: side })
        } else {
            (self.is_overdue && self.turn() != side).then_some(Outcome::Forfeited { winner: side })
        }
    }

    /// Whether one more missed move would let the opponent of `side` claim the win.
    pub fn is_one_miss_from_claim(&self, side: Side) -> bool {
        self.seats[side].missed + 1 == MISSES_TO_CLAIM && self.side_against_computer().is_none()
    }

    /// Whether `side` can hold off a claim by showing that they are back.
    pub fn may_suspend_claim(&self, side: Side) -> bool {
        self.outcome.is_none() && !self.is_claim_suspended && self.claim(!side).is_some()
    }

    pub(super) fn make_claim(&mut self, side: Side) -> Result<Decision, Refusal> {
        match self.claim(side) {
            Some(outcome) => Ok(self.end(outcome)),
            None if self.is_claim_suspended => Err(Refusal::OpponentIsBack),
            None => Err(Refusal::CannotClaim),
        }
    }

    /// A player who has acted gets one chance to move before the win can be claimed. It is given
    /// once a turn.
    pub(super) fn suspend_claim(&mut self, side: Side, pace: Pace, now: Moment) {
        if !self.may_suspend_claim(side) {
            return;
        }
        self.is_claim_suspended = true;
        self.seats[side].missed = self.seats[side].missed.min(MISSES_TO_CLAIM - 1);
        if self.is_overdue && self.turn() == side {
            self.postpone_overdue(pace, now);
        }
        self.set_notice(NoticeKind::Returned, side);
    }
}
