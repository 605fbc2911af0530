//! Ratings, and what a club remembers of its players.
//!
//! A ladder is one club's ratings, or those of clubs that have joined. It follows from its games
//! alone, in order, so putting it right after a game is voided is playing them through again.

mod glicko;
mod result;
#[cfg(test)]
mod tests;

pub use glicko::Rating;
pub use result::{GameResult, RatingChange, RatingOutcome, ResultPlayer, Unrated};

use super::table::Table;
use super::{Moment, PersonId};
use crate::rules::{BySide, Side, Variant};

/// The assistant's moves, in one game, from which a player's result is not wholly their own.
pub const ASSISTED_MOVES_LIMIT: usize = 3;

/// A game's result, for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// One player's part in a rated game.
#[derive(Clone, Debug)]
pub struct RatedPlayer {
    pub name: String,
    pub score: Score,
    /// The assistant made too many of their moves.
    pub was_assisted_often: bool,
}

/// A player's line on a ladder, under one rule set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// As of their last rated game.
    pub name: String,
    pub rating: Rating,
    pub tally: Tally,
    pub last_played: Option<Moment>,
}

/// A page of a ladder. Each standing has its place, from 1.
pub struct LeaderboardPage {
    pub rules: Variant,
    pub listed: Vec<(u32, Standing)>,
    /// The asker's, if it is on no line above.
    pub own: Option<(u32, Standing)>,
    pub has_more: bool,
    /// Everyone on its lines.
    pub members: Vec<PersonId>,
}

/// A player's place under one rule set, and their rating after each of their latest games.
pub struct RatingHistory {
    pub rules: Variant,
    pub place: u32,
    pub rating: i32,
    pub history: Vec<i32>,
}

#[derive(Default)]
pub struct PlayerStats {
    pub progress: Vec<RatingHistory>,
    pub against_people: Tally,
    pub against_computer: Tally,
    /// The most played opponents, by name.
    pub rivals: Vec<(String, Tally)>,
}

/// A page of someone's finished games, the latest first.
#[derive(Default)]
pub struct PastGames {
    pub games: Vec<PastGame>,
    /// How many more there are on this page, in rooms that the asker may not look into.
    pub hidden: usize,
    /// Where the next page starts.
    pub next: Option<i64>,
}

pub enum PastGame {
    /// With the side that they played.
    AtTable(Box<Table>, Side),
    OnRealBoard {
        opponent: String,
        score: Score,
        ended: Moment,
    },
}

impl PastGame {
    pub fn table(&self) -> Option<&Table> {
        if let Self::AtTable(table, _) = self { Some(table) } else { None }
    }
}

impl Score {
    pub fn of(side: Side, winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == side { Self::Win } else { Self::Loss })
    }
}

impl Tally {
    fn add(&mut self, score: Score) {
        *match score {
            Score::Win => &mut self.wins,
            Score::Draw => &mut self.draws,
            Score::Loss => &mut self.losses,
        } += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

/// Both standings after a game. A player who was assisted often can lose points but not gain them, and
/// their opponent loses none.
pub fn rate(
    before: &BySide<Standing>,
    parts: &BySide<RatedPlayer>,
    now: Moment,
) -> BySide<Standing> {
    let after_inactivity = BySide::from_fn(|side| {
        let Standing { rating, last_played, .. } = before[side];
        last_played.map_or(rating, |last| rating.after_inactivity(last.until(now)))
    });
    BySide::from_fn(|side| {
        let (old, part) = (after_inactivity[side], &parts[side]);
        let new = old.after(&[(after_inactivity[!side], part.score)]);
        let is_capped = if new.points > old.points {
            part.was_assisted_often
        } else {
            parts[!side].was_assisted_often
        };
        let mut tally = before[side].tally;
        tally.add(part.score);
        Standing {
            name: part.name.clone(),
            rating: if is_capped { old } else { new },
            tally,
            last_played: Some(now),
        }
    })
}
