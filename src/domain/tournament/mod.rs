//! Tournaments: pairing, tie-breaks and files.

mod crosstable;

pub use crosstable::{Bye, Cell, Crosstable, Line, Points, Seed};
