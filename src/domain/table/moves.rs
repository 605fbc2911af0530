//! A player's own move, typed or in two taps. It is never made on a board that they have not seen.

use super::{Decision, Location, Play, Refusal, Sender};
use crate::domain::Moment;
use crate::notation::read_move_with_pick;
use crate::rules::{Side, Square};

/// The piece that the player on move tapped last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickedPiece {
    pub from: Square,
    /// By the platform's clock, since taps can arrive out of order.
    pub tapped: Moment,
}

impl Play {
    pub(super) fn move_by_player(
        &mut self,
        side: Side,
        text: &str,
        sender: &Sender,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        self.may_move(side, sender)?;
        let picked = self.picked_piece.map(|piece| piece.from);
        let legal =
            read_move_with_pick(self.game.position(), text, picked).map_err(Refusal::Move)?;
        let taken = self.time_taken(sender, now);
        if !self.press_clock(taken) {
            return Ok(self.end_on_time());
        }
        self.seats[side].missed = 0;
        self.call(side, now);
        let decision = self.make(legal, now);
        // An opponent in the same room can answer a typed move without waiting for its board.
        if sender.revision.is_none()
            && sender.location == Location::Room
            && self.seats[!side].room == sender.room
            && !self.was_assisted(!side)
        {
            self.seen = Some(sender.sent);
        }
        Ok(decision)
    }

    pub(super) fn touch(
        &mut self,
        side: Side,
        square: Square,
        sender: &Sender,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        self.may_move(side, sender)?;
        match self.picked_piece {
            Some(held) if sender.sent < held.tapped => Err(Refusal::StaleButton),
            // Even a piece that cannot move is picked up, or the next tap would move the one before.
            _ if self.game.position().side(side).has(square) => {
                self.picked_piece = Some(PickedPiece { from: square, tapped: sender.sent });
                Ok(Decision::default())
            }
            Some(held) => self.move_by_player(side, &format!("{}{square}", held.from), sender, now),
            None => Err(Refusal::NothingPicked),
        }
    }

    fn may_move(&self, side: Side, sender: &Sender) -> Result<(), Refusal> {
        // A button of this revision proves that the player has seen this board.
        let has_seen =
            sender.revision.is_some() || self.seen.is_some_and(|seen| seen <= sender.sent);
        match self.turn() == side {
            false if self.was_assisted(side) => Err(Refusal::TooLate),
            false => Err(Refusal::NotYourTurn),
            true if !has_seen && (self.was_assisted(side) || self.was_assisted(!side)) => {
                Err(Refusal::Unseen)
            }
            true if !has_seen && sender.is_redelivery => Err(Refusal::Delayed),
            true => Ok(()),
        }
    }
}
