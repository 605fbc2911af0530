//! Moments, paces and outages. Nothing here reads a clock.

use std::ops::{Add, Sub};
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

/// The seconds that a player has for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(pub u32);

impl Pace {
    pub const CHOICES: [Self; 4] = [Self(40), Self(120), Self(600), Self(86_400)];

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

/// A time in which a platform's messages could not reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began: Moment,
    pub ended: Moment,
}
