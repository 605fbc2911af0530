//! From what a person typed, tapped or filled in, to a command.

pub mod arguments;
pub mod error;
pub mod message;
pub mod options;
pub mod pasted;
pub mod suggest;
