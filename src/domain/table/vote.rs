//! A game in which a whole room plays the computer. The room has a seat as one person would, and
//! when its time is up, its leading vote is played in place of the assistant's move.

use std::cmp::Reverse;

use super::{Decision, Outcome, Play, Table};
use crate::domain::Moment;
use crate::engine::Level;
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    Move(Move),
    Resign,
}

/// The votes of one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// From 0.
    pub ply: usize,
    /// The leader is first. Of equals, it is the one that was voted for first.
    pub counts: Vec<(Vote, u32)>,
}

impl Tally {
    /// `votes` are in the order in which they were cast.
    pub fn of(ply: usize, votes: impl IntoIterator<Item = Vote>) -> Self {
        let mut counts: Vec<(Vote, u32)> = Vec::new();
        for vote in votes {
            match counts.iter_mut().find(|(counted, _)| *counted == vote) {
                Some((_, count)) => *count += 1,
                None => counts.push((vote, 1)),
            }
        }
        // Resigning cannot be undone, so it never wins a tie.
        counts.sort_by_key(|&(vote, count)| (Reverse(count), vote == Vote::Resign));
        Self { ply, counts }
    }
}

impl Table {
    pub fn is_by_vote(&self) -> bool {
        self.play().is_some_and(Play::is_by_vote)
    }
}

impl Play {
    pub fn is_by_vote(&self) -> bool {
        self.seats.0.iter().any(|seat| seat.player.person().is_some_and(|it| it.id.is_room()))
    }

    /// Plays the leading vote, if the time for voting is up and anyone has voted.
    pub(super) fn close_vote(&mut self, tally: Tally, now: Moment) -> Decision {
        let is_due = self.engine_level_due(&[], now) == Some(Level::ASSISTANT)
            && self.on_move().player.person().is_some()
            && tally.ply == self.game.plies();
        let Some(&(leader, _)) = tally.counts.first().filter(|_| is_due) else {
            return Decision::default();
        };
        let side = self.turn();
        (self.tally, self.seats[side].missed) = (Some(tally), 0);
        let Vote::Move(legal) = leader else {
            return self.end(Outcome::Resigned { winner: !side });
        };
        let call = self.count_while_behind(side);
        let mut decision = self.make(legal, now);
        decision.events.extend(call);
        decision
    }
}
