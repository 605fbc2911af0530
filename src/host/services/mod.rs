//! What can be done to a club, whoever or whatever asks. A service takes a transaction and a
//! time, never a request, so that a timer can call it as a command does.

pub mod accounts;
pub mod board_results;
pub mod board_urls;
pub mod clubs;
pub mod erasure;
pub mod mistakes;
pub mod rating_rebuild;
pub mod ratings;
pub mod tables;
pub mod tournaments;
