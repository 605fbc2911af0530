//! Tables, and the tokens that let a browser take a seat at one.

pub mod find;
mod own_games;
mod save;
pub mod seat_tokens;
pub mod seeks;
pub mod votes;
