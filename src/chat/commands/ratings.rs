//! Commands that read ratings and past games.

use crate::domain::Person;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RatingsCommand {
    /// One rule set or all, and a page from 0.
    Leaderboard(Option<Rules>, u32),
    /// Someone's, or the sender's own.
    Stats(Option<Person>),
    /// The sender's past games, or the page of someone's that starts at this result.
    History(Option<u32>),
}
