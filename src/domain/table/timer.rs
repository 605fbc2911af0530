//! When the time of the player on move runs, and what happens when it runs out.

use std::time::Duration;

use super::claim::MISSES_TO_CLAIM;
use super::{Away, Decision, EngineMove, Event, NoticeKind, Outcome, Play, Refusal};
use crate::domain::{Moment, Outage, Pace, Player};
use crate::engine::Level;
use crate::rules::Side;

/// A player's clock waits this long for them to open a new game, or to come back from a pause.
const LONGEST_ABSENCE: Duration = Duration::from_hours(24);
/// A game that has waited this long on one player may be claimed by the other. One that nobody
/// claims or resumes for this long ends with no result.
const LONGEST_WAIT: Duration = Duration::from_hours(7 * 24);
/// A player who comes back after that, with no clock running, has this long to move.
const TIME_AFTER_OVERDUE: Duration = Duration::from_mins(5);
/// An outage leaves a player at least this long, or the whole turn if that is shorter.
const LEAST_AFTER_OUTAGE: Duration = Duration::from_secs(40);
/// How long a board may take to reach its player before another way is tried, and then before
/// their opponent is told.
const BOARD_WAIT: Duration = Duration::from_secs(15);
/// The same for a quiet game's first board, which its player has to go and open.
const FIRST_QUIET_BOARD_WAIT: Duration = Duration::from_mins(2);
/// A slow turn gets its reminder when one part in this many is left.
const REMINDER_SHARE: u32 = 5;
/// The assistant's moves in a row, for every person at the table, that pause the game.
const MISSES_TO_PAUSE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnTimer {
    /// The board has not yet reached the player on move.
    NotShown,
    Running {
        deadline: Moment,
    },
    /// The board has reached them, in a game with no clock or for a paired game's first move.
    Untimed,
    /// The player on move is away.
    AwaitingReturn,
    Paused,
    /// The computer is on move.
    Thinking,
}

/// What has been done about a board that has not reached the player on move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Delay {
    #[default]
    None,
    Redirected,
    Reported,
}

impl Play {
    /// The level at which the engine must move now, if it must.
    pub fn engine_level_due(&self, outages: &[Outage], now: Moment) -> Option<Level> {
        let is_owed_time = outages.iter().any(|outage| outage.ended > self.since);
        match (self.timer, &self.on_move().player) {
            _ if self.outcome.is_some() => None,
            (TurnTimer::Thinking, &Player::Computer(level)) => Some(level),
            _ if self.clock.is_some() => None,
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
            _ if self.awaits_first_move() => None,
            TurnTimer::NotShown if self.on_move().away.is_none() => {
                Some(now + self.time_for_move(pace)?)
            }
            _ => None,
        }
    }

    /// What the player on move has once their clock starts.
    fn time_for_move(&self, pace: Pace) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock.left[self.turn()]).or(pace.turn_length())
    }

    /// Whether the pause is over and a player has not yet come back from it.
    pub fn awaits_return(&self) -> bool {
        self.timer != TurnTimer::Paused
            && self
                .seats
                .0
                .iter()
                .any(|seat| seat.away == Some(Away::SincePause) && seat.player.person().is_some())
    }

    /// Whether the clock of the player on move is waiting for them, since they are away.
    pub fn awaits_mover(&self, pace: Pace) -> bool {
        pace != Pace::Untimed
            && self.on_move().away.is_some()
            && matches!(self.timer, TurnTimer::NotShown | TurnTimer::AwaitingReturn)
    }

    /// Whether it is time to try the one-to-one chat of the player on move.
    pub fn may_redirect(&self, now: Moment) -> bool {
        self.delay == Delay::None && self.board_due().is_some_and(|due| due <= now)
    }

    pub fn is_board_late(&self) -> bool {
        self.timer == TurnTimer::NotShown && self.delay == Delay::Reported
    }

    /// When something must be done about a board that another person is waiting on.
    fn board_due(&self) -> Option<Moment> {
        let is_first_quiet = self.on_move().is_quiet && self.last_ply_of(self.turn()).is_none();
        let first = self.since + if is_first_quiet { FIRST_QUIET_BOARD_WAIT } else { BOARD_WAIT };
        match self.delay {
            _ if self.timer != TurnTimer::NotShown || self.outcome.is_some() => None,
            _ if self.side_against_computer().is_some() => None,
            Delay::None => Some(first),
            Delay::Redirected => Some(first + BOARD_WAIT),
            Delay::Reported => None,
        }
    }

    /// When a wait with no clock has gone on too long.
    fn wait_ends(&self, pace: Pace) -> Moment {
        self.since + self.longest_wait(pace).saturating_sub(self.waited)
    }

    fn longest_wait(&self, pace: Pace) -> Duration {
        match &self.paired {
            Some(paired) if self.awaits_first_move() => paired.longest_wait(self.turn(), pace),
            // A board that does not arrive must not cost a player the game sooner than one that does.
            Some(paired) => (paired.longest_wait(self.turn(), pace))
                .max(self.time_for_move(pace).unwrap_or_default()),
            None => LONGEST_WAIT.max(pace.turn_length().unwrap_or_default()),
        }
    }

    pub(super) fn postpone_overdue(&mut self, pace: Pace, now: Moment) {
        self.is_overdue = false;
        if let TurnTimer::NotShown | TurnTimer::Untimed = self.timer {
            (self.since, self.waited) = (now, self.longest_wait(pace) - TIME_AFTER_OVERDUE);
        }
    }

    /// Whether the clock runs, with no reminder still to come.
    pub(super) fn is_reminded(&self) -> bool {
        matches!(self.timer, TurnTimer::Running { .. }) && self.reminder.is_none()
    }

    pub(super) fn next_wake(&self, pace: Pace) -> Moment {
        match self.timer {
            TurnTimer::Running { deadline } => match (self.reminder, &self.clock) {
                (Some(before), _) => deadline - before,
                (None, Some(clock)) => deadline + clock.grace(self.turn()),
                (None, None) => deadline,
            },
            TurnTimer::Thinking => self.since,
            TurnTimer::AwaitingReturn => self.since + LONGEST_ABSENCE.saturating_sub(self.waited),
            TurnTimer::NotShown | TurnTimer::Untimed | TurnTimer::Paused => {
                self.board_due().into_iter().fold(self.wait_ends(pace), Moment::min)
            }
        }
    }

    pub(super) fn begin_turn(&mut self, now: Moment) {
        let is_person = self.on_move().player.person().is_some();
        self.set_timer(if is_person { TurnTimer::NotShown } else { TurnTimer::Thinking }, now);
        (self.offer, self.resigning, self.is_overdue) = (None, None, false);
        (self.delay, self.is_claim_suspended) = (Delay::None, false);
        self.asked.clear();
    }

    pub(super) fn shown(&mut self, at: Moment, pace: Pace, now: Moment) {
        self.seen.get_or_insert(at);
        self.call(self.turn(), now);
        match self.timer {
            TurnTimer::NotShown if self.awaits_first_move() => self.timer = TurnTimer::Untimed,
            TurnTimer::NotShown if self.awaits_mover(pace) => {
                self.set_timer(TurnTimer::AwaitingReturn, now)
            }
            TurnTimer::NotShown => self.start_clock(pace, now),
            _ => {}
        }
    }

    pub(super) fn wake(
        &mut self,
        outages: &[Outage],
        found: Option<EngineMove>,
        pace: Pace,
        now: Moment,
    ) -> Decision {
        if self.outcome.is_some() {
            return Decision::default();
        } else if let Some(found) = found.filter(|_| self.engine_level_due(outages, now).is_some())
        {
            return self.move_by_engine(found, now);
        } else if let Some(given_back) = self.give_back(outages, pace, now) {
            return given_back;
        }
        match self.timer {
            _ if now < self.next_wake(pace) => Decision::default(),
            TurnTimer::Running { .. } if self.reminder.is_some() => {
                self.reminder = None;
                Decision::same_revision([Event::Reminded])
            }
            TurnTimer::Running { .. } if self.clock.is_some() => self.end_on_time(),
            TurnTimer::Running { .. } | TurnTimer::Thinking => Decision::default(),
            TurnTimer::AwaitingReturn => self.note_return(self.turn(), now),
            TurnTimer::NotShown if now < self.wait_ends(pace) => {
                self.delay = Delay::Reported;
                Decision::same_revision([Event::BoardLate])
            }
            TurnTimer::NotShown | TurnTimer::Untimed if self.paired.is_some() => {
                self.end(Outcome::Defaulted { winner: !self.turn() })
            }
            TurnTimer::NotShown | TurnTimer::Untimed
                if !self.is_overdue && self.side_against_computer().is_none() =>
            {
                self.set_timer(self.timer, now);
                (self.is_overdue, self.delay) = (true, Delay::Reported);
                Decision::same_revision([Event::Overdue])
            }
            TurnTimer::NotShown | TurnTimer::Untimed | TurnTimer::Paused => {
                self.end(Outcome::Abandoned)
            }
        }
    }

    /// `None` unless the outages have moved a deadline.
    pub(super) fn give_back(
        &mut self,
        outages: &[Outage],
        pace: Pace,
        now: Moment,
    ) -> Option<Decision> {
        let before = self.deadline(pace, now);
        outages.iter().for_each(|&outage| self.refund(outage, pace));
        let TurnTimer::Running { deadline } = self.timer else { return None };
        let given = before.filter(|&before| before < deadline)?.until(deadline);
        // A routine reconnect is not worth editing the board of every slow game.
        if given < Duration::from_secs(1) && now.until(deadline) > LEAST_AFTER_OUTAGE {
            return Some(Decision::default());
        }
        self.set_notice(NoticeKind::TimeGivenBack, self.turn());
        Some(Decision::same_revision([Event::TimeGivenBack]))
    }

    /// Gives back the time that an outage took. It moves `since` past it, so that none is given twice.
    fn refund(&mut self, Outage { began, ended }: Outage, pace: Pace) {
        if ended <= self.since {
            return;
        }
        let began = began.max(self.since);
        if let TurnTimer::Running { deadline } = &mut self.timer {
            *deadline = match pace.turn_length() {
                Some(turn) => ended + began.until(*deadline).max(LEAST_AFTER_OUTAGE.min(turn)),
                None => *deadline + began.until(ended),
            };
        }
        self.waited += self.since.until(began);
        self.since = ended;
    }

    pub(super) fn pause(&mut self, now: Moment) {
        self.stop_clock(now);
        self.begin_turn(now);
        self.set_timer(TurnTimer::Paused, now);
        self.notice = None;
        for seat in &mut self.seats.0 {
            (seat.missed, seat.away) = (0, Some(Away::SincePause));
        }
    }

    pub(super) fn resume(&mut self, side: Side, now: Moment) -> Result<Decision, Refusal> {
        if self.timer == TurnTimer::Paused {
            self.begin_turn(now);
            self.set_notice(NoticeKind::Resumed, side);
            Ok(Decision::new_revision([Event::Resumed]))
        } else if self.seats[side].away.is_some() || self.may_suspend_claim(side) {
            Ok(Decision::default())
        } else {
            Err(Refusal::NotPaused)
        }
    }

    /// A player has acted. An act during a pause does not count: they may leave again before it ends.
    pub(super) fn note_presence(&mut self, side: Side, pace: Pace, now: Moment) -> Option<Event> {
        self.seats[side].away.take_if(|_| self.timer != TurnTimer::Paused);
        (self.timer == TurnTimer::AwaitingReturn && self.turn() == side && self.outcome.is_none())
            .then(|| {
                self.start_clock(pace, now);
                Event::ClockRestarted
            })
    }

    /// A player is taken to be back, though they have not acted at this table. Their clock starts
    /// when a board has told them so.
    pub(super) fn note_return(&mut self, side: Side, now: Moment) -> Decision {
        self.seats[side].away.take_if(|_| self.timer != TurnTimer::Paused);
        if self.timer != TurnTimer::AwaitingReturn || self.turn() != side || self.outcome.is_some()
        {
            return Decision::default();
        }
        (self.timer, self.delay) = (TurnTimer::NotShown, Delay::None);
        self.waited += std::mem::replace(&mut self.since, now).until(now);
        Decision::same_revision([Event::WaitEnded])
    }

    fn move_by_engine(&mut self, found: EngineMove, now: Moment) -> Decision {
        if !self.press_clock(found.took) {
            return self.end_on_time();
        }
        let side = self.turn();
        if let Player::Computer(level) = self.seats[side].player
            && level.resigns(&self.game, found.score)
        {
            return self.end(Outcome::Resigned { winner: !side });
        }
        let call = if self.timer == TurnTimer::Thinking {
            self.count_while_behind(side)
        } else if self.paired.is_some() && self.seats[side].missed + 1 >= MISSES_TO_CLAIM {
            return self.end(Outcome::Claimed { winner: !side });
        } else {
            self.assisted.push(self.game.plies());
            self.seats[side].missed += 1;
            self.notice.take_if(|notice| notice.kind == NoticeKind::Returned);
            Vec::new()
        };
        let mut decision = self.make(found.best, now);
        decision.events.extend(call);

        let mut people = self.seats.0.iter().filter(|seat| seat.player.person().is_some());
        // The computer replies first, so that the person's own move can resume the game.
        if self.timer == TurnTimer::NotShown
            && self.outcome.is_none()
            && self.paired.is_none()
            && people.all(|seat| seat.missed >= MISSES_TO_PAUSE)
        {
            self.pause(now);
            self.set_notice(NoticeKind::PausedAsIdle, self.turn());
            decision.events.push(Event::PausedAsIdle);
        }
        decision
    }

    /// The computer and a voting room count while they are behind, and only then.
    pub(super) fn count_while_behind(&mut self, side: Side) -> Vec<Event> {
        let position = self.game.position();
        let is_behind = position.material(side) < position.material(!side);
        let call = if is_behind { self.start_count(side) } else { self.stop_count(side) };
        call.unwrap_or_default().events
    }

    fn start_clock(&mut self, pace: Pace, now: Moment) {
        let Some(turn) = self.time_for_move(pace) else {
            return self.set_timer(TurnTimer::Untimed, now);
        };
        self.set_timer(TurnTimer::Running { deadline: now + turn }, now);
        // A voting room gets one board a move.
        self.reminder = (pace.is_slow() && !self.is_by_vote()).then(|| turn / REMINDER_SHARE);
    }

    fn set_timer(&mut self, timer: TurnTimer, now: Moment) {
        (self.timer, self.since, self.waited, self.reminder) = (timer, now, Duration::ZERO, None);
    }
}
