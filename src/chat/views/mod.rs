//! From what happened, to the cards that tell of it.

pub mod account;
pub mod analysis;
pub mod board;
pub mod coach;
pub mod code;
pub mod controls;
pub mod exercise;
pub mod game;
pub mod leaderboard;
pub mod lesson;
pub mod organiser;
pub mod own_games;
pub mod page;
pub mod picker;
pub mod puzzle;
pub mod questions;
pub mod ratings;
pub mod record;
pub mod result;
pub mod room;
pub mod sample_game;
pub mod study;
pub mod table;
pub mod tournament;
pub mod vote;
