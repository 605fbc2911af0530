//! From what happened, to the cards that tell of it.

pub mod analysis;
pub mod answer;
pub mod board;
pub mod club;
pub mod controls;
pub mod page;
pub mod ratings;
pub mod record;
pub mod sample;
pub mod study;
pub mod table;
