//! Results, and the standings and stats that follow from them.

pub mod results;
pub mod standings;
pub mod stats;
