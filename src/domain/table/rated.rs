//! Whether a table's game counts for a rating.

use super::{Play, Table};
use crate::domain::rating::{ASSISTED_MOVES_LIMIT, GameResult, ResultPlayer, Score, Unrated};
use crate::rules::{BySide, Side};

/// A shorter game says nothing of its players.
const FEWEST_PLIES: usize = 4;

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
    /// `None` until the game has ended.
    pub fn result(&self) -> Option<GameResult> {
        let play = self.play()?;
        let outcome = play.outcome?;
        let result_player = |side: Side| {
            Some(ResultPlayer {
                person: play.seats[side].player.person()?.clone(),
                room: play.seats[side].room.clone(),
                score: outcome.is_result().then(|| Score::of(side, outcome.winner())),
                was_assisted_often: play.assisted_moves(side) >= ASSISTED_MOVES_LIMIT,
            })
        };
        Some(GameResult {
            table: Some(self.id),
            rules: self.terms.rules,
            players: BySide::from_fn(result_player),
            unrated: self.why_unrated(play),
        })
    }

    /// What, in the finished game itself, keeps it from being rated.
    fn why_unrated(&self, play: &Play) -> Option<Unrated> {
        let has_club = self.room.platform.capabilities().has_clubs;
        let reasons = [
            (Unrated::Computer, play.side_against_computer().is_some()),
            (Unrated::NoResult, !play.outcome.is_some_and(|outcome| outcome.is_result())),
            (Unrated::Casual, self.terms.casual),
            (Unrated::SetPosition, self.terms.fen.is_some()),
            (Unrated::Undo, play.had_undo),
            (Unrated::TooShort, play.game.plies() < FEWEST_PLIES),
            (Unrated::TwoClubs, !has_club && play.is_across_rooms()),
            (Unrated::NoClub, !has_club),
        ];
        reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
    }
}
