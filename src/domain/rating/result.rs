//! A finished game as ratings see it, and what it came to.

use super::{RatedPlayer, Score};
use crate::domain::{Person, RoomId, TableId};
use crate::rules::{BySide, Variant};

/// It may have been played at a table, or on a real board.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub table: Option<TableId>,
    pub rules: Variant,
    /// `None` is the computer.
    pub players: BySide<Option<ResultPlayer>>,
    /// What in the game itself keeps it from being rated. Its players' clubs may do so too.
    pub unrated: Option<Unrated>,
}

#[derive(Clone, Debug)]
pub struct ResultPlayer {
    pub person: Person,
    /// Where they played from, which says which club's game it is.
    pub room: RoomId,
    /// `None` if the game has no result.
    pub score: Option<Score>,
    pub was_assisted_often: bool,
}

/// What a game did to its players' ratings on the day. Voiding an earlier game does not change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingOutcome {
    Rated(BySide<RatingChange>),
    Unrated(Unrated),
}

/// A player's rating before a game and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub from: i32,
    pub to: i32,
}

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    Computer,
    NoResult,
    Casual,
    SetPosition,
    Undo,
    TooShort,
    /// It was played on the page alone.
    NoClub,
    /// Its players' clubs do not share a ladder.
    TwoClubs,
    /// Its players linked their accounts during it.
    SamePerson,
}

impl ResultPlayer {
    pub fn rated_player(&self) -> Option<RatedPlayer> {
        Some(RatedPlayer {
            name: self.person.name.clone(),
            score: self.score?,
            was_assisted_often: self.was_assisted_often,
        })
    }
}

impl RatingOutcome {
    pub fn changes(self) -> Option<BySide<RatingChange>> {
        if let Self::Rated(changes) = self { Some(changes) } else { None }
    }

    pub fn why_unrated(self) -> Option<Unrated> {
        if let Self::Unrated(why) = self { Some(why) } else { None }
    }
}
