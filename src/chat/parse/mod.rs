//! From what a person typed, tapped or filled in, to a command.

pub mod arguments;
pub mod error;
pub mod message;
pub mod names;
pub mod options;
pub mod pace;
pub mod pasted;
pub mod phrase;
pub mod position;
pub mod practice;
pub mod small_talk;
pub mod start_time;
pub mod suggest;
#[cfg(test)]
mod tests;
pub mod tournament;
mod tournament_words;
