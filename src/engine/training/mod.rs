//! Training the evaluations: games of self-play, and fitting weights to them.

mod classical;
mod network;
mod openings;
mod samples;
mod scored_game;
mod self_play;
#[cfg(test)]
mod tests;

pub use classical::fit_weights;
pub use network::Trainer;
pub use openings::balanced_opening;
pub use samples::Sample;
pub use scored_game::{ScoredGame, ScoredMove};
pub use self_play::self_play;
