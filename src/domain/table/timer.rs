//! The clock and the assistant.

use std::time::Duration;

use super::{Decision, Event, Outcome, Play, Refusal};
use crate::domain::{Moment, Outage, Pace, Player, RoomId};
use crate::engine::Level;
use crate::rules::{Move, Side};

/// After a pause, a player's clock waits this long for them to come back.
const LONGEST_ABSENCE: Duration = Duration::from_hours(24);
/// A game that has waited this long on one player may be claimed by the other. One that nobody
/// claims or resumes for this long ends with no result.
const LONGEST_WAIT: Duration = Duration::from_hours(7 * 24);
/// An outage leaves a player at least this long, or the whole turn if that is shorter.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(40);
/// The assistant's moves in a row, for every person at the table, that pause the game.
const MISSES_TO_PAUSE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnTimer {
    /// The board has not yet reached the player on move.
    NotShown,
    Running {
        deadline: Moment,
    },
    /// The player on move has not acted since the last pause.
    AwaitingReturn,
    Paused,
    /// The computer is on move.
    Thinking,
}

impl Play {
    /// The level at which the engine must move now, if it must.
    pub fn engine_level_due(&self, outages: &[Outage], now: Moment) -> Option<Level> {
        let is_owed_time = outages.iter().any(|outage| outage.ended > self.since);
        match (self.timer, &self.on_move().player) {
            _ if self.outcome.is_some() => None,
            (TurnTimer::Thinking, &Player::Computer(level)) => Some(level),
            (TurnTimer::Running { deadline }, _) if deadline <= now && !is_owed_time => {
                Some(Level::ASSISTANT)
            }
            _ => None,
        }
    }

    /// The deadline that a board sent at `now` should show.
    pub fn deadline(&self, pace: Pace, now: Moment) -> Option<Moment> {
        match self.timer {
            TurnTimer::Running { deadline } => Some(deadline),
            TurnTimer::NotShown if !self.on_move().away => Some(now + pace.duration()),
            _ => None,
        }
    }

    /// Whether the pause is over and a player has not yet come back from it.
    pub fn awaits_return(&self) -> bool {
        self.timer != TurnTimer::Paused
            && self.seats.0.iter().any(|seat| seat.away && seat.player.person().is_some())
    }

    /// Whether the clock of the player on move is waiting for them to come back.
    pub fn awaits_mover(&self) -> bool {
        self.on_move().away && matches!(self.timer, TurnTimer::NotShown | TurnTimer::AwaitingReturn)
    }

    pub(super) fn next_wake(&self) -> Moment {
        match self.timer {
            TurnTimer::Running { deadline } => deadline,
            TurnTimer::Thinking => self.since,
            TurnTimer::AwaitingReturn => self.since + LONGEST_ABSENCE.saturating_sub(self.waited),
            TurnTimer::NotShown | TurnTimer::Paused => {
                self.since + LONGEST_WAIT.saturating_sub(self.waited)
            }
        }
    }

    pub(super) fn begin_turn(&mut self, now: Moment) {
        let is_person = self.on_move().player.person().is_some();
        self.set_timer(if is_person { TurnTimer::NotShown } else { TurnTimer::Thinking }, now);
        (self.offer, self.resigning, self.is_overdue) = (None, None, false);
        self.asked.clear();
    }

    pub(super) fn shown(&mut self, room: &RoomId, at: Moment, pace: Pace, now: Moment) {
        if self.on_move().room != *room {
            return;
        }
        self.seen.get_or_insert(at);
        match self.timer {
            TurnTimer::NotShown if self.on_move().away => {
                self.set_timer(TurnTimer::AwaitingReturn, now)
            }
            TurnTimer::NotShown => self.start_clock(pace, now),
            _ => {}
        }
    }

    pub(super) fn wake(
        &mut self,
        outages: &[Outage],
        found: Option<Move>,
        pace: Pace,
        now: Moment,
    ) -> Decision {
        if self.outcome.is_some() {
            return Decision::default();
        } else if let Some(best) = found.filter(|_| self.engine_level_due(outages, now).is_some()) {
            return self.move_by_engine(best, now);
        }
        let before = self.next_wake();
        outages.iter().for_each(|&outage| self.refund(outage, pace));
        match self.timer {
            TurnTimer::Running { deadline } if deadline > before => {
                // A routine reconnect is not worth editing the board of every slow game.
                let is_noticeable = before.until(deadline) >= Duration::from_secs(1)
                    || now.until(deadline) <= LEAST_AFTER_OUTAGE;
                Decision::same_revision(Vec::from_iter(
                    is_noticeable.then_some(Event::TimeGivenBack),
                ))
            }
            TurnTimer::Running { .. } | TurnTimer::Thinking => Decision::default(),
            _ if now < self.next_wake() => Decision::default(),
            TurnTimer::AwaitingReturn => self.note_return(self.turn(), now),
            TurnTimer::NotShown if !self.is_overdue && self.side_against_computer().is_none() => {
                self.set_timer(TurnTimer::NotShown, now);
                self.is_overdue = true;
                Decision::same_revision([Event::Overdue])
            }
            TurnTimer::NotShown | TurnTimer::Paused => self.end(Outcome::Abandoned),
        }
    }

    /// Gives back the time that an outage took. It moves `since` past it, so that none is given twice.
    fn refund(&mut self, Outage { began, ended }: Outage, pace: Pace) {
        if ended <= self.since {
            return;
        }
        let began = began.max(self.since);
        if let TurnTimer::Running { deadline } = &mut self.timer {
            *deadline = ended + began.until(*deadline).max(LEAST_AFTER_OUTAGE.min(pace.duration()));
        }
        self.waited += self.since.until(began);
        self.since = ended;
    }

    pub(super) fn pause(&mut self, now: Moment) {
        self.begin_turn(now);
        self.set_timer(TurnTimer::Paused, now);
        for seat in &mut self.seats.0 {
            (seat.missed, seat.away) = (0, true);
        }
    }

    pub(super) fn resume(&mut self, side: Side, now: Moment) -> Result<Decision, Refusal> {
        if self.timer == TurnTimer::Paused {
            self.begin_turn(now);
            Ok(Decision::new_revision([Event::Resumed]))
        } else if self.seats[side].away {
            Ok(Decision::default())
        } else {
            Err(Refusal::NotPaused)
        }
    }

    /// A player has acted. An act during a pause does not count: they may leave again before it ends.
    pub(super) fn note_presence(&mut self, side: Side, pace: Pace, now: Moment) -> Option<Event> {
        self.seats[side].away &= self.timer == TurnTimer::Paused;
        (self.timer == TurnTimer::AwaitingReturn && self.turn() == side && self.outcome.is_none())
            .then(|| {
                self.start_clock(pace, now);
                Event::ClockRestarted
            })
    }

    /// A player is taken to be back, though they have not acted at this table. Their clock starts
    /// when a board has told them so.
    pub(super) fn note_return(&mut self, side: Side, now: Moment) -> Decision {
        self.seats[side].away &= self.timer == TurnTimer::Paused;
        if self.timer != TurnTimer::AwaitingReturn || self.turn() != side || self.outcome.is_some()
        {
            return Decision::default();
        }
        self.timer = TurnTimer::NotShown;
        self.waited += std::mem::replace(&mut self.since, now).until(now);
        Decision::same_revision([Event::WaitEnded])
    }

    fn move_by_engine(&mut self, best: Move, now: Moment) -> Decision {
        let side = self.turn();
        let call = if self.timer == TurnTimer::Thinking {
            self.call_count_for_computer(side)
        } else {
            self.assisted.push(self.game.plies());
            self.seats[side].missed += 1;
            None
        };
        let mut decision = self.make(best, now);
        decision.events.extend(call);

        let mut people = self.seats.0.iter().filter(|seat| seat.player.person().is_some());
        // The computer replies first, so that the person's own move can resume the game.
        if self.timer == TurnTimer::NotShown
            && self.outcome.is_none()
            && people.all(|seat| seat.missed >= MISSES_TO_PAUSE)
        {
            self.pause(now);
            decision.events.push(Event::PausedAsIdle);
        }
        decision
    }

    /// The computer counts while it is behind, and only then.
    fn call_count_for_computer(&mut self, side: Side) -> Option<Event> {
        let position = self.game.position();
        if position.material(side) < position.material(!side) {
            self.game.start_count().ok().map(|()| Event::CountStarted)
        } else if self.game.count()?.side == side {
            self.game.stop_count().ok().map(|()| Event::CountStopped)
        } else {
            None
        }
    }

    fn start_clock(&mut self, pace: Pace, now: Moment) {
        self.set_timer(TurnTimer::Running { deadline: now + pace.duration() }, now);
    }

    fn set_timer(&mut self, timer: TurnTimer, now: Moment) {
        (self.timer, self.since, self.waited) = (timer, now, Duration::ZERO);
    }
}
