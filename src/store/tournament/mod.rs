//! Tournaments, and the results from real boards that wait to be confirmed.

mod find;
mod reports;
mod save;
