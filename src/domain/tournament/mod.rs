//! Tournaments: pairing, tie-breaks and files.

mod crosstable;
pub mod pairing;
pub mod tiebreak;
pub mod trf;

pub use crosstable::{Bye, Cell, Crosstable, Line, Points, Seed};
