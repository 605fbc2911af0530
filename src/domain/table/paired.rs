//! A game that a tournament has paired. It allows no undo or pause, and every wait in it has a
//! limit, so that its round cannot hang.

use std::time::Duration;

use super::Play;
use crate::domain::{Moment, Pace, RoomId, TournamentId};
use crate::rules::{BySide, Side};

const SHORTEST_LIMIT: Duration = Duration::from_mins(10);
/// For a player who has not been told of the game, as when their room cannot be posted in.
const UNCALLED_LIMIT: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paired {
    pub tournament: TournamentLink,
    /// Whether each player's room has been told of the game, or they have seen its board.
    pub is_called: BySide<bool>,
}

/// What a game's page and record say of its tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentLink {
    pub id: TournamentId,
    /// The key of the tournament's page.
    pub key: String,
    pub name: Option<String>,
    /// From 0.
    pub round: usize,
}

/// How long a paired game waits for a first move, or for a player to come to their board.
pub fn wait_limit(pace: Pace) -> Duration {
    match pace {
        Pace::Seconds(turn) => SHORTEST_LIMIT.max(Duration::from_secs(turn.into())),
        _ => SHORTEST_LIMIT,
    }
}

impl Paired {
    pub fn new(tournament: TournamentLink) -> Self {
        Self { tournament, is_called: BySide::default() }
    }

    pub(super) fn longest_wait(&self, side: Side, pace: Pace) -> Duration {
        let limit = wait_limit(pace);
        if self.is_called[side] { limit } else { limit.max(UNCALLED_LIMIT) }
    }
}

impl Play {
    /// Whether a paired player has yet to move. No clock runs then, and the assistant does not play.
    pub fn awaits_first_move(&self) -> bool {
        self.paired.is_some() && self.last_ply_of(self.turn()).is_none()
    }

    /// A room has been told of the game.
    pub(super) fn call_room(&mut self, room: &RoomId, now: Moment) {
        for side in Side::BOTH {
            if self.seats[side].room == *room {
                self.call(side, now);
            }
        }
    }

    /// A player's limit counts from when they are first called.
    pub(super) fn call(&mut self, side: Side, now: Moment) {
        let Some(paired) = &mut self.paired else { return };
        if !std::mem::replace(&mut paired.is_called[side], true) && self.turn() == side {
            (self.since, self.waited) = (now, Duration::ZERO);
        }
    }
}
