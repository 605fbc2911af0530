//! A game against the computer that follows a live one between people, so that the computer's moves
//! could be copied into it.

use super::Play;
use crate::rules::Position;

/// This far, honest games are often alike.
const COMMON_PLIES: usize = 10;

impl Play {
    /// Whether this game is far enough from the usual start for a likeness to mean anything.
    pub fn is_past_opening(&self) -> bool {
        self.game.plies() > COMMON_PLIES
            || self.game.start().position != Position::start(self.game.rules())
    }

    /// Whether it stands within a few moves of a game between people, mirrored or not.
    pub fn copies(&self, other: &Self) -> bool {
        other.side_against_computer().is_none()
            && self.is_past_opening()
            && other.is_past_opening()
            && self.game.position().resembles(other.game.position())
    }
}
