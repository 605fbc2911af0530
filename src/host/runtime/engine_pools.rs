//! The pools that searches run in. Each search also has a budget of nodes.

use super::pool::{Pool, cores};
use crate::engine::Level;

/// Searches of different cost never share a pool, so a cheap one never waits for a costly one.
pub struct EnginePools {
    /// Nothing else can hold up a deadline.
    pub assistant: Pool,
    pub reviews: Pool,
    pub study: Pool,
    /// Judging a move, and making a puzzle or a drill.
    pub exercises: Pool,
    /// Milliseconds a move, a tenth of a second, and about a second.
    levels: [Pool; 3],
}

impl EnginePools {
    pub fn new() -> Self {
        let half = cores().div_ceil(2);
        Self {
            assistant: Pool::new(cores()),
            reviews: Pool::new(1),
            study: Pool::new(half),
            exercises: Pool::new(cores()),
            levels: [cores(), half, half].map(Pool::new),
        }
    }

    /// For the computer's moves, and hints.
    pub fn at(&self, level: Level) -> &Pool {
        match level.number() {
            ..=5 => &self.levels[0],
            6 | 7 => &self.levels[1],
            8.. => &self.levels[2],
        }
    }
}
