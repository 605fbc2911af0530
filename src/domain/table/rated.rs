//! Whether a game counts for a rating, and what it came to.

use super::{Play, Table};

/// A shorter game says nothing of its players.
const FEWEST_PLIES: usize = 4;

/// A player's rating before a game and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub from: i32,
    pub to: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    Computer,
    NoResult,
    Casual,
    SetPosition,
    Undo,
    TooShort,
    /// Only the store can tell, since clubs can be joined.
    TwoClubs,
}

impl Table {
    /// Whether nothing so far keeps the game from being rated.
    pub fn may_be_rated(&self) -> bool {
        self.play().is_some_and(|play| self.has_rated_terms(play) && !play.had_undo)
    }

    /// Whether it began as a game that could be rated. A page's own room is no club.
    pub fn has_rated_terms(&self, play: &Play) -> bool {
        play.side_against_computer().is_none()
            && !self.terms.casual
            && self.terms.fen.is_none()
            && self.room.platform.capabilities().has_clubs
    }
    /// What, in the finished game itself, keeps it from being rated.
    pub fn why_unrated(&self, play: &Play) -> Option<Unrated> {
        let reasons = [
            (Unrated::Computer, play.side_against_computer().is_some()),
            (Unrated::NoResult, !play.outcome.is_some_and(|outcome| outcome.is_result())),
            (Unrated::Casual, self.terms.casual),
            (Unrated::SetPosition, self.terms.fen.is_some()),
            (Unrated::Undo, play.had_undo),
            (Unrated::TooShort, play.game.plies() < FEWEST_PLIES),
        ];
        reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
    }
}
