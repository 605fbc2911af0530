//! Tables, and the tokens that let a browser take a seat at one.

pub mod seat_tokens;
pub mod tables;
