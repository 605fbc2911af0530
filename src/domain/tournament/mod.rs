//! Tournaments: pairing, tie-breaks and files.

mod crosstable;
pub mod pairing;
pub mod tiebreak;

pub use crosstable::{Bye, Cell, Crosstable, Line, Points, Seed};
