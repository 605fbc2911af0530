//! A game clock: each side's time for the whole game. `timer.rs` says when it runs.

use std::time::Duration;

use super::{Decision, Location, Outcome, Play, Sender, TurnTimer};
use crate::domain::{Moment, Pace};
use crate::rules::{BySide, Side};

/// A player's allowance for lag is at most one part in this many of the base time.
const LAG_SHARE: u32 = 30;
const MOST_LAG: Duration = Duration::from_secs(20);
/// What each move puts back into that allowance.
const LAG_PER_MOVE: Duration = Duration::from_millis(500);
/// How long after a deadline a move that may be on its way is waited for.
const LONGEST_GRACE: Duration = Duration::from_secs(2);
/// The computer plans for this many more moves, however many it has made.
const MOVES_TO_PLAN_FOR: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub base: Duration,
    pub increment: Duration,
    /// What each side had when their clock last stopped.
    pub left: BySide<Duration>,
    /// What the mover had after each move, increment included.
    pub after_moves: Vec<Duration>,
    /// How much more lag each side may be spared. A page reports its own lag, so this is also all
    /// that a false report can gain.
    pub lag_allowance: BySide<Duration>,
}

impl GameClock {
    pub fn of(pace: Pace) -> Option<Self> {
        let Pace::Clock { base, increment } = pace else { return None };
        let [base, increment] =
            [base, increment].map(|seconds| Duration::from_secs(seconds.into()));
        Some(Self {
            base,
            increment,
            left: BySide([base; 2]),
            after_moves: Vec::new(),
            lag_allowance: BySide([full_lag_allowance(base); 2]),
        })
    }

    /// How long the computer may search for its move.
    pub fn search_time(&self, side: Side) -> Duration {
        let left = self.left[side];
        (left / MOVES_TO_PLAN_FOR + self.increment * 3 / 4).min(left / 2)
    }

    pub(super) fn grace(&self, side: Side) -> Duration {
        self.lag_allowance[side].min(LONGEST_GRACE)
    }

    /// Puts both sides back to what they had after `plies` moves, when `turn` was to move.
    pub(super) fn rewind(&mut self, plies: usize, turn: Side) {
        self.after_moves.truncate(plies);
        let mut latest = self.after_moves.iter().rev().copied();
        for side in [!turn, turn] {
            self.left[side] = latest.next().unwrap_or(self.base);
        }
    }

    /// Spares `side` as much of `lag` as their allowance covers, and says how much that is.
    fn forgive(&mut self, side: Side, lag: Duration) -> Duration {
        let allowance = &mut self.lag_allowance[side];
        let forgiven = lag.min(*allowance);
        *allowance = (*allowance - forgiven + LAG_PER_MOVE).min(full_lag_allowance(self.base));
        forgiven
    }
}

fn full_lag_allowance(base: Duration) -> Duration {
    (base / LAG_SHARE).min(MOST_LAG)
}

impl Play {
    /// What each side's game clock shows.
    pub fn time_left(&self, now: Moment) -> Option<BySide<Duration>> {
        let mut left = self.clock.as_ref()?.left;
        if let (TurnTimer::Running { deadline }, None) = (self.timer, self.outcome) {
            left[self.turn()] = now.until(deadline);
        }
        Some(left)
    }

    pub fn is_game_clock_running(&self) -> bool {
        self.clock.is_some()
            && self.outcome.is_none()
            && matches!(self.timer, TurnTimer::Running { .. })
    }

    /// Keeps what is left of a turn that ends with no move.
    pub(super) fn stop_clock(&mut self, now: Moment) {
        let turn = self.turn();
        if let (Some(clock), TurnTimer::Running { deadline }) = (&mut self.clock, self.timer) {
            clock.left[turn] = now.until(deadline);
        }
    }

    /// The time that a player's move has taken, less the lag that they are spared.
    pub(super) fn time_taken(&mut self, sender: &Sender, now: Moment) -> Duration {
        let turn = self.turn();
        let (Some(clock), TurnTimer::Running { deadline }) = (&mut self.clock, self.timer) else {
            return Duration::ZERO;
        };
        // Counted back from the deadline, which outages have moved.
        let elapsed = deadline.until(now + clock.left[turn]);
        let thought = match sender.location {
            Location::Page => sender.thought,
            Location::Room | Location::Chat(_) => self.seen.map(|seen| seen.until(sender.sent)),
        };
        elapsed - clock.forgive(turn, elapsed.saturating_sub(thought.unwrap_or(elapsed)))
    }

    /// Charges the side on move for a move, and says whether it was made in time.
    pub(super) fn press_clock(&mut self, taken: Duration) -> bool {
        let turn = self.turn();
        let Some(clock) = &mut self.clock else { return true };
        let Some(left) = clock.left[turn].checked_sub(taken) else { return false };
        clock.left[turn] = left + clock.increment;
        clock.after_moves.push(clock.left[turn]);
        true
    }

    pub(super) fn end_on_time(&mut self) -> Decision {
        let side = self.turn();
        if let Some(clock) = &mut self.clock {
            clock.left[side] = Duration::ZERO;
        }
        self.end(Outcome::OutOfTime { side, is_draw: self.game.position().is_lone_khun(!side) })
    }
}
