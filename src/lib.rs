//! Makruk (Thai chess): rules, notation, an engine and a board picture, and the chat bot built on them.
//!
//! ```
//! use makruk::engine::{Level, choose};
//! use makruk::notation::{read_move, thai};
//! use makruk::render::Picture;
//! use makruk::rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::Standard);
//! let ma = read_move(game.position(), "ม้า ง2")?;
//! assert_eq!(thai(game.position(), ma), "ม้า ข1-ง2");
//! game.play(ma)?;
//!
//! let reply = choose(&game, Level::default(), 1).ok_or("the game is over")?;
//! game.play(reply)?;
//! assert!(Picture::of(&game).names("สมชาย", "บอท").png().starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs, unsafe_code)]

// Pure: no I/O, no clock, no randomness. Each imports only from those above it.
pub mod rules;

pub mod notation;

pub mod engine;

mod domain;

pub mod render;

mod chat;

// I/O, in the same order.
mod tools;

mod store;

mod host;

mod platforms;

mod cli;

#[cfg(test)]
#[path = "../tests/conversations/mod.rs"]
mod conversations;

#[doc(hidden)]
pub use cli::run;
