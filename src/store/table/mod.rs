//! Tables, and the tokens that let a browser take a seat at one.

pub mod find;
mod save;
pub mod seat_tokens;
