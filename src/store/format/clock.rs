//! A game clock, inside `tables.state`. Times are milliseconds, and a pair is White's and Black's.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::domain::table::GameClock;
use crate::rules::BySide;

#[derive(Serialize, Deserialize)]
pub struct StoredClock {
    base: u64,
    increment: u64,
    left: [u64; 2],
    after_moves: Vec<u64>,
    lag_allowance: [u64; 2],
}

impl From<&GameClock> for StoredClock {
    fn from(clock: &GameClock) -> Self {
        let millis = |span: Duration| span.as_millis() as u64;
        Self {
            base: millis(clock.base),
            increment: millis(clock.increment),
            left: clock.left.0.map(millis),
            after_moves: clock.after_moves.iter().copied().map(millis).collect(),
            lag_allowance: clock.lag_allowance.0.map(millis),
        }
    }
}

impl From<StoredClock> for GameClock {
    fn from(stored: StoredClock) -> Self {
        let span = Duration::from_millis;
        Self {
            base: span(stored.base),
            increment: span(stored.increment),
            left: BySide(stored.left.map(span)),
            after_moves: stored.after_moves.into_iter().map(span).collect(),
            lag_allowance: BySide(stored.lag_allowance.map(span)),
        }
    }
}
