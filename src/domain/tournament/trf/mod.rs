//! FIDE's Tournament Report File. TRF-2026 is written, and TRF16 is read too.

mod error;
mod player_line;
mod read;
mod results;
#[cfg(test)]
mod tests;
mod write;

pub use error::Cause;
use jiff::civil::Date;
pub use read::read;
pub use write::write;

use super::{Crosstable, Seed};

/// The longest text that is read.
pub const MOST_BYTES: usize = 4 << 20;
/// The format has room for a score of 99.5.
pub const MOST_ROUNDS: usize = 99;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trf {
    pub name: String,
    pub start: Option<Date>,
    pub end: Option<Date>,
    pub time_control: Option<String>,
    pub crosstable: Crosstable,
    /// The starting numbers by seed, if they have gaps. It is empty if they run from 1.
    pub numbers: Vec<usize>,
}

impl Trf {
    pub fn number(&self, seed: Seed) -> usize {
        self.numbers.get(seed).copied().unwrap_or(seed + 1)
    }
}
