//! Moments, paces and outages. Nothing here reads a clock.

use std::ops::{Add, RangeInclusive, Sub};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::offset;

/// Milliseconds since 1970, in the host's time unless it is said to be by another clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Moment {
    /// Zero if `later` has passed.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0).try_into().unwrap_or(0))
    }

    pub fn in_thailand(self) -> DateTime {
        offset(7).to_datetime(Timestamp::from_millisecond(self.0).unwrap_or_default())
    }

    /// How long ago its month began in Thailand.
    pub fn since_start_of_month(self) -> Duration {
        let now = self.in_thailand();
        now.duration_since(now.first_of_month().start_of_day()).unsigned_abs()
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(span.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// The time that a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// For each move. When it runs out, the assistant plays that move.
    Seconds(u32),
    /// A game clock: `base` seconds for the whole game, and `increment` more after each move.
    Clock {
        base: u32,
        increment: u32,
    },
    Untimed,
}

impl Pace {
    /// Those that have a button, besides the game clocks.
    pub const CHOICES: [Self; 5] = [
        Self::Seconds(40),
        Self::Seconds(120),
        Self::Seconds(600),
        Self::Seconds(86_400),
        Self::Untimed,
    ];
    /// The game clocks that have a button.
    pub const CLOCKS: [Self; 4] = [
        Self::Clock { base: 180, increment: 2 },
        Self::Clock { base: 600, increment: 5 },
        Self::Clock { base: 900, increment: 10 },
        Self::Clock { base: 1800, increment: 20 },
    ];
    /// In seconds, what a player may ask for: for each move, and for a game clock.
    pub const RANGE: RangeInclusive<u32> = 5..=14 * 86_400;
    const BASE_RANGE: RangeInclusive<u32> = 60..=3 * 3600;
    const LONGEST_INCREMENT: u32 = 180;
    /// A game clock is taken to be shared among this many moves.
    const USUAL_MOVES: u32 = 40;

    /// Whether a player may ask for it.
    pub fn is_allowed(self) -> bool {
        match self {
            Self::Seconds(seconds) => Self::RANGE.contains(&seconds),
            Self::Clock { base, increment } => {
                Self::BASE_RANGE.contains(&base) && increment <= Self::LONGEST_INCREMENT
            }
            Self::Untimed => true,
        }
    }

    /// The time for each move, if that is how it is set.
    pub fn turn_length(self) -> Option<Duration> {
        match self {
            Self::Seconds(seconds) => Some(Duration::from_secs(seconds.into())),
            Self::Clock { .. } | Self::Untimed => None,
        }
    }

    /// Whether a move may take longer than `span`, on average.
    pub fn is_longer_than(self, span: Duration) -> bool {
        let seconds = match self {
            Self::Seconds(seconds) => seconds,
            Self::Clock { base, increment } => base / Self::USUAL_MOVES + increment,
            Self::Untimed => return true,
        };
        Duration::from_secs(seconds.into()) > span
    }

    /// Whether it is a game clock that tapping or typing in a chat would use too much of.
    pub fn is_fast_clock(self) -> bool {
        matches!(self, Self::Clock { .. }) && !self.is_longer_than(Duration::from_secs(30))
    }

    /// Whether players put their phones down between moves, and so must be called back.
    pub fn is_slow(self) -> bool {
        self.is_longer_than(Duration::from_mins(2))
    }
}

/// A time in which a platform's messages could not reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began: Moment,
    pub ended: Moment,
}
