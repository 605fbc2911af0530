//! A game against the computer, or on the study board, that follows a live one between people, so
//! that the engine's moves could be copied into it.

use super::Play;
use crate::rules::Position;

/// This far, honest games are often alike.
const COMMON_PLIES: usize = 10;

impl Play {
    /// Whether this game is far enough from the usual start for a likeness to mean anything.
    pub fn is_past_opening(&self) -> bool {
        self.game.plies() > COMMON_PLIES
            || self.game.start().position != Position::start_of(self.game.variant())
    }

    /// Whether the engine's opinion of any of these positions would help in this game. In the opening, where
    /// all games are alike, only its very position counts, and not before each side has moved.
    pub fn would_gain_from(&self, studied: &[Position]) -> bool {
        let live = self.game.position();
        if self.is_past_opening() {
            studied.iter().any(|position| position.resembles(live))
        } else {
            self.game.plies() >= 2 && studied.contains(live)
        }
    }

    /// Whether it stands within a few moves of a game between people, mirrored or not.
    pub fn copies(&self, other: &Self) -> bool {
        other.side_against_computer().is_none()
            && self.is_past_opening()
            && other.is_past_opening()
            && self.game.position().resembles(other.game.position())
    }
}
